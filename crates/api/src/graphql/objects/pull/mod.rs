//! `PullRequest`. What it shares with `Issue` is in [`conversation`].

pub mod list;
pub mod protection;
pub mod review;
pub mod thread;

use self::review::{PullReview, ReviewRequest};
use self::thread::ReviewThread;
use super::account::{actor, matching};
use super::commit::Commit;
use super::git_ref::Ref;
use super::rollup::Rollup;
use super::{conversation, issue_list};
use crate::graphql::prelude::*;
use forge::git::{FileDiff, FileStatus};
use forge::pulls::{MergeState, Pull};
use forge::records::{AutoMerge, Issue, ReviewState, State};
use forge::{ChangeKind, NodeId, NodeKind, Sha, View, issues};

pub fn field<'a>(issue: &'a Issue, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let pull = Pull::new(f.view, issue)?;
    let link = |tab| f.link(format_args!("{}{tab}", issue.web_path(pull.repo)));
    Ok(match f.name {
        "permalink" => link(""),
        "checksUrl" | "checksResourcePath" => link("/checks"),
        "revertUrl" | "revertResourcePath" => link("/revert"),
        "isDraft" => issue.draft.into(),
        "baseRefName" => (&issue.base).into(),
        "baseRefOid" => pull.base_sha().unwrap_or(Sha::ZERO).into(),
        "baseRef" => Ref::branch(pull.repo, &issue.base).into(),
        "baseRepository" => pull.repo.into(),
        "headRefName" => (&issue.head).into(),
        "headRefOid" => pull.head_or_zeros().into(),
        "headRef" => pull.head_repo().and_then(|repo| Ref::branch(repo, &issue.head)).into(),
        "headRepository" => pull.head_repo().into(),
        "headRepositoryOwner" => view.find_account(pull.head_owner()).into(),
        "isCrossRepository" => pull.is_from_fork().into(),
        "maintainerCanModify" => issue.maintainer_can_modify.into(),
        "additions" => pull.additions()?.into(),
        "deletions" => pull.deletions()?.into(),
        "changedFiles" => pull.files()?.len().into(),
        "files" => f.connection(pull.files()?.iter(), changed_file)?,
        "statusCheckRollup" => pull.head_sha().and_then(|head| Rollup::of(pull.repo, head)).into(),
        "commits" => f.connection(pull.commits()?.iter().copied(), |sha| PullCommit { pull, sha })?,
        "closingIssuesReferences" => closing_issues(pull, f)?,
        "totalCommentsCount" => {
            let reviews =
                pull.reviews().filter(|review| review.state != ReviewState::Pending && !review.body.is_empty());
            (issue.comments.len() + reviews.count() + pull.notes().iter().filter(|note| !note.is_pending()).count())
                .into()
        }
        _ => return merge_field(pull, f),
    })
}

fn merge_field<'a>(pull: Pull<'a>, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let may = |kind| view.may(pull.repo, kind, Some(&pull.author));
    Ok(match f.name {
        "merged" => (pull.state == State::Merged).into(),
        "mergedAt" => pull.merged_at().into(),
        "mergedBy" => pull.merged_by().map(|login| actor(view, login)).into(),
        "mergeCommit" => commit(pull, pull.merge_commit),
        // Its name alone needs no write, which a read-only world would refuse.
        "potentialMergeCommit" if f.selects_only("oid") => {
            pull.test_merge()?.map(|sha| record([("oid", sha.into())])).into()
        }
        "potentialMergeCommit" => commit(pull, pull.stored_test_merge()?),
        "mergeable" | "mergeStateStatus" if pull.view.hides_mergeability() => "UNKNOWN".into(),
        "mergeable" => {
            pull.mergeable()?.map_or("UNKNOWN", |is_clean| if is_clean { "MERGEABLE" } else { "CONFLICTING" }).into()
        }
        "mergeStateStatus" => Value::upper(pull.merge_state()?.word()),
        "canBeRebased" => pull.rebaseable()?.unwrap_or(false).into(),
        "autoMergeRequest" => pull.record.auto_merge.as_ref().map(|request| auto_merge(pull, request)).into(),
        // No world has merge queues or stacks.
        "isInMergeQueue" | "isMergeQueueEnabled" => false.into(),
        "mergeQueue" | "mergeQueueEntry" | "stack" | "stackEntry" => Value::Null,
        "viewerMergeHeadlineText" => pull.merge_title(f.choice("mergeType").unwrap_or_default())?.into(),
        "viewerMergeBodyText" => pull.merge_message(f.choice("mergeType").unwrap_or_default())?.into(),
        "viewerCanMergeAsAdmin" => pull.may_bypass()?.into(),
        "viewerCanEnableAutoMerge" => {
            (may(ChangeKind::PullMerge) && pull.auto_merge.is_none() && pull.obstacle_to_auto_merge()?.is_none()).into()
        }
        "viewerCanDisableAutoMerge" => (pull.auto_merge.is_some() && may(ChangeKind::PullEdit)).into(),
        "viewerCanEditFiles" | "viewerCanApplySuggestion" => (pull.is_open() && pull.may_push()).into(),
        "viewerCanDeleteHeadRef" => (!pull.is_open() && pull.head_tip().is_some() && pull.may_push()).into(),
        "viewerCanUpdateBranch" => {
            let is_offered = pull.repo.settings.allow_update_branch || pull.merge_state()? == MergeState::Behind;
            (is_offered && pull.is_open() && pull.may_push() && pull.is_behind()?).into()
        }
        "viewerCanReopen" => (issues::may_reopen(view, pull.record)? && pull.obstacle_to_reopening()?.is_none()).into(),
        _ => return review_field(pull, f),
    })
}

fn review_field<'a>(pull: Pull<'a>, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let object = |review| PullReview { pull, review };
    let requests = pull.record.requested_reviewers.iter().map(|login| ReviewRequest { pull, login });
    Ok(match f.name {
        "reviewDecision" => pull.review_decision().map(|decision| Value::upper(decision.word())).into(),
        "reviews" => {
            let states = f.strs("states");
            let author = f.str("author");
            let reviews = pull.reviews().filter(|review| {
                states.as_ref().is_none_or(|states| states.iter().any(|state| state.parse() == Ok(review.state)))
                    && author.is_none_or(|author| author.eq_ignore_ascii_case(&review.author))
            });
            f.connection(reviews, object)?
        }
        "latestReviews" => f.connection(pull.latest_reviews(), object)?,
        "latestOpinionatedReviews" => {
            let is_narrowed = f.flag("writersOnly");
            f.connection(
                pull.opinions().into_iter().filter(|review| !is_narrowed || pull.is_by_writer(review)),
                object,
            )?
        }
        "viewerLatestReview" => pull.reviews().rfind(|review| view.login() == Some(&review.author)).map(object).into(),
        "reviewRequests" => f.connection(requests, |request| request)?,
        "viewerLatestReviewRequest" => requests.into_iter().find(|request| view.login() == Some(request.login)).into(),
        "reviewThreads" => f.connection(pull.threads(), |thread| ReviewThread { pull, thread })?,
        "suggestedReviewerActors" => {
            let others = issues::assignable_users(view, pull.repo).filter(move |user| user.login != pull.author);
            f.connection(matching(f, others), |user| {
                let is_commenter = pull.comments.iter().any(|comment| comment.author == user.login);
                record([("reviewer", user.into()), ("isAuthor", false.into()), ("isCommenter", is_commenter.into())])
            })?
        }
        _ => conversation::field(pull.record, f)?,
    })
}

/// Null where there is no git behind the pull request.
fn commit(pull: Pull<'_>, sha: Option<Sha>) -> Value<'_> {
    sha.and_then(|sha| Commit::at(pull.view, pull.repo, sha).ok()).into()
}

fn changed_file<'a>(file: &FileDiff) -> Value<'a> {
    let change = if file.status == FileStatus::Removed { "deleted" } else { file.status.word() };
    record([
        ("path", file.path.clone().into()),
        ("additions", file.additions.into()),
        ("deletions", file.deletions.into()),
        ("changeType", Value::upper(change)),
        ("viewerViewedState", "UNVIEWED".into()),
    ])
}

fn auto_merge<'a>(pull: Pull<'a>, request: &'a AutoMerge) -> Value<'a> {
    record([
        ("authorEmail", (&request.author_email).into()),
        ("commitHeadline", (&request.title).into()),
        ("commitBody", (&request.message).into()),
        ("enabledAt", request.enabled_at.into()),
        ("enabledBy", actor(pull.view, &request.enabled_by)),
        ("mergeMethod", Value::upper(request.method.word())),
        ("pullRequest", pull.record.into()),
    ])
}

fn closing_issues<'a>(pull: Pull<'a>, f: &Field<'a>) -> Resolved<'a> {
    let wants_linked = !f.flag("excludeUserLinked");
    let wants_named = !f.flag("userLinkedOnly");
    let mut keys = pull.closing_issues();
    keys.retain(|key| if pull.linked_issues.contains(key) { wants_linked } else { wants_named });
    issue_list::page(&issues::ordered(f.view, &keys, issue_list::order(f)), f)
}

pub struct PullCommit<'a> {
    pub pull: Pull<'a>,
    pub sha: Sha,
}

impl<'a> PullCommit<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::inside_issue(view, id, &[NodeKind::PullRequestCommit], |record, id| {
            let pull = Pull::new(view, record).ok()?;
            let sha = id.name.parse().ok()?;
            pull.commits().ok()?.contains(&sha).then_some(Self { pull, sha })
        })
    }
}

impl Object for PullCommit<'_> {
    fn type_name(&self) -> &'static str {
        "PullRequestCommit"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { pull, sha } = *self;
        Ok(match f.name {
            "id" => {
                NodeId { name: sha.to_string(), ..NodeId::in_issue(NodeKind::PullRequestCommit, pull.key(), 0) }.into()
            }
            "commit" => commit(pull, Some(sha)),
            "pullRequest" => pull.record.into(),
            "url" | "resourcePath" => f.link(format_args!("{}/commits/{sha}", pull.web_path(pull.repo))),
            _ => return Err(f.gap()),
        })
    }
}
