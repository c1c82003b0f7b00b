//! `timelineItems` and its events.

use super::account::actor;
use super::comment::IssueComment;
use super::commit::Commit;
use super::git_ref::Ref;
use super::issue::linked;
use super::label::RepoLabel;
use super::pull::PullCommit;
use super::pull::review::PullReview;
use crate::graphql::prelude::*;
use forge::issues::{Item, timeline};
use forge::pulls::Pull;
use forge::records::{Event, Happened, Issue, Kind, ReviewState};
use forge::{NodeId, NodeKind};

pub fn connection<'a>(issue: &'a Issue, f: &Field<'a>) -> Resolved<'a> {
    let since = f.time("since");
    let skipped = f.number("skip") as usize;
    // `CROSS_REFERENCED_EVENT` stands for `CrossReferencedEvent`.
    let types: Option<Vec<_>> =
        f.strs("itemTypes").map(|types| types.iter().map(|name| name.replace('_', "")).collect());
    let is_wanted = |item: &Item| {
        types.as_ref().is_none_or(|types| types.iter().any(|name| name.eq_ignore_ascii_case(type_name(*item))))
    };
    let total = timeline(f.view, issue)?.len();
    let wanted =
        f.view.remembered("wanted timeline items", (issue.key(), since, skipped, &types), || -> Result<_, Error> {
            let all = timeline(f.view, issue)?.enumerate();
            Ok(all
                .filter(|(_, (time, item))| Some(*time) >= since && is_wanted(item))
                .map(|(index, _)| index)
                .skip(skipped)
                .collect())
        })?;
    let filtered = wanted.len();
    let mut shown = 0_usize;
    let page = f.window()?.page(wanted.iter(), |index| {
        shown += 1;
        Edge::new(timeline(f.view, issue).map(|mut all| all.nth(*index).map(|(_, item)| object(issue, item, f))))
    });
    Ok(page
        .with("totalCount", total)
        .with("filteredCount", filtered)
        .with("pageCount", shown)
        .with("updatedAt", issue.updated_at)
        .into())
}

fn object<'a>(issue: &'a Issue, item: Item<'a>, f: &Field<'a>) -> Value<'a> {
    match item {
        Item::Comment(comment) => IssueComment { issue, comment }.into(),
        Item::Event(event) => IssueEvent { issue, event }.into(),
        Item::Review(review) => Pull::new(f.view, issue).map(|pull| PullReview { pull, review }).into(),
        Item::Commit(sha) => Pull::new(f.view, issue).map(|pull| PullCommit { pull, sha }).into(),
    }
}

fn type_name(item: Item) -> &'static str {
    let event = match item {
        Item::Comment(_) => return "IssueComment",
        Item::Review(_) => return "PullRequestReview",
        Item::Commit(_) => return "PullRequestCommit",
        Item::Event(event) => event,
    };
    match event.what {
        Happened::Closed { .. } => "ClosedEvent",
        Happened::Reopened => "ReopenedEvent",
        Happened::Renamed { .. } => "RenamedTitleEvent",
        Happened::Labeled { .. } => "LabeledEvent",
        Happened::Unlabeled { .. } => "UnlabeledEvent",
        Happened::Assigned { .. } => "AssignedEvent",
        Happened::Unassigned { .. } => "UnassignedEvent",
        Happened::Milestoned { .. } => "MilestonedEvent",
        Happened::Demilestoned { .. } => "DemilestonedEvent",
        Happened::Locked { .. } => "LockedEvent",
        Happened::Unlocked => "UnlockedEvent",
        Happened::Pinned => "PinnedEvent",
        Happened::Unpinned => "UnpinnedEvent",
        Happened::Transferred { .. } => "TransferredEvent",
        Happened::MarkedAsDuplicate { .. } => "MarkedAsDuplicateEvent",
        Happened::CrossReferenced { .. } => "CrossReferencedEvent",
        Happened::Referenced { .. } => "ReferencedEvent",
        Happened::SubIssueAdded { .. } => "SubIssueAddedEvent",
        Happened::SubIssueRemoved { .. } => "SubIssueRemovedEvent",
        Happened::ParentIssueAdded { .. } => "ParentIssueAddedEvent",
        Happened::ParentIssueRemoved { .. } => "ParentIssueRemovedEvent",
        Happened::Merged { .. } => "MergedEvent",
        Happened::ReadyForReview => "ReadyForReviewEvent",
        Happened::ConvertToDraft => "ConvertToDraftEvent",
        Happened::ReviewRequested { .. } => "ReviewRequestedEvent",
        Happened::ReviewRequestRemoved { .. } => "ReviewRequestRemovedEvent",
        Happened::ReviewDismissed { .. } => "ReviewDismissedEvent",
        Happened::BaseRefChanged { .. } => "BaseRefChangedEvent",
        Happened::BaseRefDeleted => "BaseRefDeletedEvent",
        Happened::HeadRefDeleted => "HeadRefDeletedEvent",
        Happened::HeadRefRestored => "HeadRefRestoredEvent",
        Happened::HeadRefForcePushed { .. } => "HeadRefForcePushedEvent",
        Happened::AutoMergeEnabled => "AutoMergeEnabledEvent",
        Happened::AutoMergeDisabled => "AutoMergeDisabledEvent",
        Happened::AddedToProjectV2 { .. } => "AddedToProjectV2Event",
        Happened::RemovedFromProjectV2 { .. } => "RemovedFromProjectV2Event",
        Happened::ConvertedFromDraft { .. } => "ConvertedFromDraftEvent",
        Happened::ProjectV2ItemStatusChanged { .. } => "ProjectV2ItemStatusChangedEvent",
    }
}

pub struct IssueEvent<'a> {
    pub issue: &'a Issue,
    pub event: &'a Event,
}

impl Object for IssueEvent<'_> {
    fn type_name(&self) -> &'static str {
        type_name(Item::Event(self.event))
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        use Happened::*;
        let Self { issue, event } = *self;
        let view = f.view;
        let repo = f.view.repo_by_id(issue.repo)?;
        let commit_at = |sha: Option<_>| -> Value { sha.and_then(|sha| Commit::at(view, repo, sha).ok()).into() };
        Ok(match (f.name, &event.what) {
            ("id", _) => NodeId::in_issue(NodeKind::Event, issue.key(), event.id).into(),
            ("databaseId", _) => event.id.into(),
            ("actor" | "enabler" | "disabler", _) => actor(view, &event.actor),
            ("createdAt" | "referencedAt", _) => event.created_at.into(),
            ("url" | "resourcePath", _) => f.link(format_args!("{}#event-{}", issue.web_path(repo), event.id)),
            (
                "closable" | "labelable" | "assignable" | "lockable" | "subject" | "target" | "issue" | "duplicate"
                | "pullRequest",
                _,
            ) => issue.into(),

            ("stateReason", Closed { reason, .. }) => reason.map(|reason| Value::upper(reason.word())).into(),
            ("stateReason", Reopened) => (!issue.is_pull()).then_some("REOPENED").into(),
            ("closer", Closed { closer: None, commit, .. }) => commit_at(*commit),
            ("closer", Closed { closer, .. }) => linked(view, *closer),
            ("duplicateOf", _) => linked(view, issue.duplicate_of),
            ("previousTitle" | "previousRefName", Renamed { from, .. } | BaseRefChanged { from, .. }) => from.into(),
            ("currentTitle" | "currentRefName", Renamed { to, .. } | BaseRefChanged { to, .. }) => to.into(),
            ("label", Labeled { label } | Unlabeled { label }) => match RepoLabel::named(repo, label) {
                Some(label) => label.into(),
                None => record([("name", label.into())]),
            },
            ("assignee" | "user", Assigned { assignee } | Unassigned { assignee }) => actor(view, assignee),
            ("milestoneTitle", Milestoned { milestone } | Demilestoned { milestone }) => milestone.into(),
            ("lockReason", Locked { reason }) => reason.map(|reason| Value::upper(reason.word())).into(),
            ("fromRepository", Transferred { from }) => {
                from.split_once('/').and_then(|(owner, name)| view.repo(owner, name).ok()).into()
            }
            ("source" | "canonical", CrossReferenced { source: other } | MarkedAsDuplicate { canonical: other }) => {
                linked(view, Some(*other))
            }
            ("isCrossRepository", CrossReferenced { source: other } | MarkedAsDuplicate { canonical: other }) => {
                (other.repo != issue.repo).into()
            }
            ("subIssue", SubIssueAdded { issue } | SubIssueRemoved { issue }) => linked(view, Some(*issue)),
            ("parent", ParentIssueAdded { issue } | ParentIssueRemoved { issue }) => linked(view, Some(*issue)),

            ("commit", Referenced { commit }) => commit_at(Some(*commit)),
            ("willCloseTarget", CrossReferenced { source }) => {
                let is_closer = |pull: Pull| pull.is_open() && pull.closes(issue.key());
                (source.kind == Kind::Pull && issue.is_open() && view.pull(*source).is_ok_and(is_closer)).into()
            }
            ("review" | "previousReviewState", ReviewDismissed { review, .. }) => {
                let pull = Pull::new(view, issue)?;
                let review = pull.review(*review)?;
                match f.name {
                    "review" => PullReview { pull, review }.into(),
                    _ => Value::upper(review.dismissed_from.unwrap_or(ReviewState::Approved).word()),
                }
            }
            ("project", what) => what.project().map(|id| view.project(id)).into(),
            ("wasAutomated", what) => matches!(what, ProjectV2ItemStatusChanged { automated: true, .. }).into(),
            ("previousStatus", ProjectV2ItemStatusChanged { from, .. }) => from.into(),
            ("status", ProjectV2ItemStatusChanged { to, .. }) => to.into(),
            // The event does not say which other repository a commit is in.
            ("commitRepository", Referenced { commit }) if view.git(repo)?.kind_of(*commit).is_none() => {
                return Err(f.gap());
            }
            ("commitRepository", _) => repo.into(),
            ("isCrossRepository", Referenced { commit }) => view.git(repo)?.kind_of(*commit).is_none().into(),
            ("isDirectReference", _) => true.into(),
            ("commit", Merged { commit }) => commit_at(*commit),
            ("mergeRefName" | "baseRefName", _) => (&issue.base).into(),
            ("mergeRef", _) => Ref::branch(repo, &issue.base).into(),
            ("headRefName", _) => (&issue.head).into(),
            ("requestedReviewer", ReviewRequested { reviewer } | ReviewRequestRemoved { reviewer }) => {
                super::team::reviewer(view, reviewer)
            }
            ("dismissalMessage", ReviewDismissed { message, .. }) => message.into(),
            ("beforeCommit", HeadRefForcePushed { before, .. }) => commit_at(Some(*before)),
            ("afterCommit", HeadRefForcePushed { after, .. }) => commit_at(Some(*after)),
            _ => return Err(f.gap()),
        })
    }
}
