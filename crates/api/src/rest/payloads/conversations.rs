//! The payloads of issues, pull requests, their comments and reviews, and milestones.

use serde_json::{Value, json};

use super::{changes, join, revised, value};
use crate::rest::accounts::teams;
use crate::rest::prelude::*;
use crate::rest::pulls::shape;
use forge::events::{IssueAction, Link, MilestoneAction, ReviewAction, Revision};
use forge::records::{Comment, IssueKey, Kind, Milestone, Repo};
use forge::{NodeId, NodeKind};

pub fn issue(cx: &Context, key: IssueKey, action: &IssueAction) -> Result<Value> {
    let mut payload = match key.kind {
        Kind::Issue => value(object! { "issue": shapes::issue(cx, cx.issue(key)?) })?,
        Kind::Pull => value(object! { "number": key.number, "pull_request": shape::full(cx, cx.pull(key)?) })?,
    };
    join(&mut payload, details(cx, cx.repo_by_id(key.repo)?, action)?);
    Ok(payload)
}

fn details(cx: &Context, repo: &Repo, action: &IssueAction) -> Result<Value> {
    use IssueAction::*;
    match action {
        Edited(edit) => value(object! { "changes": changes(edit) }),
        BaseChanged(name, tip) => {
            Ok(json!({ "changes": { "base": { "ref": { "from": name }, "sha": { "from": tip } } } }))
        }
        Transferred(to) => Ok(json!({ "changes": placed(cx, *to, ["new_issue", "new_repository"])? })),
        Arrived(from) => Ok(json!({ "changes": placed(cx, *from, ["old_issue", "old_repository"])? })),
        Labeled(name) | Unlabeled(name) => {
            value(object! { "label": repo.label(name).map(|label| shapes::label(cx, repo, label)) })
        }
        Assigned(login) | Unassigned(login) => value(object! { "assignee": shapes::user(cx, login) }),
        Milestoned(title) | Demilestoned(title) => {
            value(object! { "milestone": repo.milestone(title).map(|found| shapes::milestone(cx, repo, found)) })
        }
        Typed(name) | Untyped(name) => {
            let found = cx.issue_types(repo).iter().find(|known| known.name == *name);
            value(object! { "type": found.map(shapes::issue_type) })
        }
        Synchronize(before, after) => Ok(json!({ "before": before, "after": after })),
        ReviewRequested(name) | ReviewRequestRemoved(name) => match cx.team_named(name) {
            Some(team) => value(object! { "requested_team": teams::as_reviewer(cx, team) }),
            None => value(object! { "requested_reviewer": shapes::user(cx, name) }),
        },
        AutoMergeEnabled => Ok(json!({ "reason": "Auto-merge was enabled" })),
        AutoMergeDisabled => Ok(json!({ "reason": "Auto-merge was disabled" })),
        Opened | Closed | Reopened | Deleted | Locked | Unlocked | Pinned | Unpinned | ReadyForReview
        | ConvertedToDraft => Ok(json!({})),
    }
}

/// An issue and its repository, under these two keys.
fn placed(cx: &Context, key: IssueKey, [issue, repository]: [&str; 2]) -> Result<Value> {
    Ok(json!({
        issue: value(shapes::issue(cx, cx.issue(key)?))?,
        repository: value(shapes::repository(cx, cx.repo_by_id(key.repo)?))?,
    }))
}

pub fn comment(cx: &Context, key: IssueKey, comment: &Comment, revision: &Revision) -> Result<Value> {
    let issue = cx.issue(key)?;
    value(object! {
        "changes": revised(revision),
        "issue": shapes::issue(cx, issue),
        "comment": shapes::issue_comment(cx, issue, comment),
    })
}

/// The other issue is left out if it is in another private repository.
pub fn link(cx: &Context, link: Link, issue: IssueKey, other: IssueKey) -> Result<Value> {
    let (own_role, other_role) = match link {
        Link::SubIssue => ("parent_issue", "sub_issue"),
        Link::Parent => ("sub_issue", "parent_issue"),
        Link::BlockedBy => ("blocked_issue", "blocking_issue"),
        Link::Blocking => ("blocking_issue", "blocked_issue"),
    };
    let issue = cx.issue(issue)?;
    let mut payload = json!({ format!("{own_role}_id"): issue.id, own_role: value(shapes::issue(cx, issue))? });
    if let Ok(found) = cx.issue(other) {
        payload[format!("{other_role}_id")] = found.id.into();
        join(&mut payload, placed(cx, other, [other_role, &format!("{other_role}_repo")])?);
    }
    Ok(payload)
}

pub fn review(cx: &Context, key: IssueKey, id: u64, action: &ReviewAction) -> Result<Value> {
    let pull = cx.pull(key)?;
    let review = pull.review(id)?;
    value(object! {
        "changes": only(if let ReviewAction::Edited(edit) = action { Some(changes(edit)) } else { None }),
        "review": shape::review_saying(cx, pull, review, review.state.word()),
        "pull_request": shape::listed(cx, pull),
    })
}

pub fn review_comment(cx: &Context, key: IssueKey, id: u64, revision: &Revision) -> Result<Value> {
    let pull = cx.pull(key)?;
    value(object! {
        "changes": revised(revision),
        "comment": shape::comment(cx, pull, pull.note(id)?),
        "pull_request": shape::listed(cx, pull),
    })
}

pub fn thread(cx: &Context, key: IssueKey, id: u64) -> Result<Value> {
    let pull = cx.pull(key)?;
    let notes = pull.notes().into_iter().filter(|note| note.thread.id == id);
    value(object! {
        "thread": object! {
            "node_id": NodeId::in_issue(NodeKind::ReviewThread, key, id),
            "comments": list(notes, |note| shape::comment(cx, pull, note)),
        },
        "pull_request": shape::listed(cx, pull),
    })
}

pub fn milestone(cx: &Context, repo: &Repo, milestone: &Milestone, action: &MilestoneAction) -> Result<Value> {
    value(object! {
        "changes": only(if let MilestoneAction::Edited(edit) = action { Some(changes(edit)) } else { None }),
        "milestone": shapes::milestone(cx, repo, milestone),
    })
}
