//! `node(id:)`: the object behind any global id.

use super::comment::IssueComment;
use super::git_object::GitObject;
use super::git_ref::Ref;
use super::issue_type;
use super::label::RepoLabel;
use super::milestone::RepoMilestone;
use super::pull::PullCommit;
use super::pull::protection::Rule;
use super::pull::review::{PullReview, ReviewRequest};
use super::pull::thread::{ReviewComment, ReviewThread};
use super::timeline::IssueEvent;
use super::{discussion, project, release, workflow};
use crate::graphql::prelude::*;
use forge::issues::is_visible;
use forge::{NodeId, NodeKind, View};

pub fn node<'a>(view: &'a View, id: &str) -> Resolved<'a> {
    let kind = NodeId::parse(id).ok_or_else(|| ids::unknown(id))?.kind;
    let kinds = &[kind];
    Ok(match kind {
        NodeKind::User | NodeKind::Organization => ids::account(view, id)?.into(),
        NodeKind::Team => super::team::find(view, id)?.into(),
        NodeKind::CommitComment => ids::find(id, kinds, |id| {
            let repo = view.repo_by_id(id.repo)?;
            Ok(Some(super::commit_comment::CommentOn(repo, repo.commit_comment(id.id)?)))
        })?
        .into(),
        NodeKind::Repository => ids::repo(view, id)?.into(),
        NodeKind::Issue | NodeKind::PullRequest => ids::issue(view, id, kinds)?.into(),
        NodeKind::IssueComment => IssueComment::find(view, id)?.into(),
        NodeKind::Event => ids::inside_issue(view, id, kinds, |issue, id| {
            issue
                .events
                .iter()
                .find(|event| event.id == id.id && is_visible(view, event))
                .map(|event| IssueEvent { issue, event })
        })?
        .into(),
        NodeKind::Project => project::find(view, id)?.into(),
        NodeKind::ProjectItem => project::item::find(view, id, kind)?.into(),
        NodeKind::DraftIssue => project::item::content(view, project::item::find(view, id, kind)?),
        NodeKind::ProjectField | NodeKind::ProjectSelectField | NodeKind::ProjectIterationField => {
            project::field::find(view, id)?.into()
        }
        NodeKind::Discussion => discussion::find(view, id)?.into(),
        NodeKind::DiscussionComment => discussion::find_comment(view, id)?.into(),
        NodeKind::DiscussionCategory => discussion::find_category(view, id)?.into(),
        NodeKind::Label => RepoLabel::find(view, id)?.into(),
        NodeKind::Milestone => RepoMilestone::find(view, id)?.into(),
        NodeKind::IssueType => issue_type::find(view, id)?.into(),
        NodeKind::Review => PullReview::find(view, id)?.into(),
        NodeKind::ReviewRequest => ReviewRequest::find(view, id)?.into(),
        NodeKind::ReviewThread => ReviewThread::find(view, id)?.into(),
        NodeKind::ReviewComment => ReviewComment::find(view, id)?.into(),
        NodeKind::PullRequestCommit => PullCommit::find(view, id)?.into(),
        NodeKind::BranchProtectionRule => Rule::find(view, id)?.into(),
        NodeKind::Gist => ids::find(id, kinds, |id| view.gist(&id.name).map(Some))?.into(),
        NodeKind::Ruleset => super::ruleset::find(view, id)?.into(),
        NodeKind::Deployment => super::deployment::DeploymentOf::find(view, id)?.into(),
        NodeKind::DeploymentStatus => super::deployment::StatusOf::find(view, id)?.into(),
        NodeKind::VulnerabilityAlert => super::alert::AlertOf::find(view, id)?.into(),
        NodeKind::Release | NodeKind::ReleaseAsset => ids::find(id, kinds, |id| release::node(view, id))?,
        NodeKind::Workflow
        | NodeKind::WorkflowRun
        | NodeKind::CheckSuite
        | NodeKind::CheckRun
        | NodeKind::Status
        | NodeKind::Rollup
        | NodeKind::CombinedStatus
        | NodeKind::Environment => ids::find(id, kinds, |id| workflow::node(view, id))?,
        NodeKind::Ref => ids::find(id, kinds, |id| Ok(Ref::named(view.repo_by_id(id.repo)?, &id.name)))?.into(),
        NodeKind::Commit | NodeKind::Tree | NodeKind::Blob | NodeKind::Tag => ids::find(id, kinds, |id| {
            let Ok(sha) = id.name.parse() else {
                return Ok(None);
            };
            GitObject::find(view, view.repo_by_id(id.repo)?, sha)
        })?
        .into(),
        _ => return Err(Error::Gap(format!("finding a {kind:?} by its global id"))),
    })
}
