//! Events and the timeline.

use super::named;
use crate::rest::accounts::teams;
use crate::rest::json::Boxed;
use crate::rest::prelude::*;
use crate::rest::pulls;
use forge::issues::{Item, events_in, plain_events, timeline};
use forge::pulls::Pull;
use forge::records::{Event, Happened, Issue, IssueKey, LockReason, Repo, StateReason};
use forge::{NodeId, NodeKind, names};

pub const ROUTES: &[Route] = &[
    get("~/issues/events", list_in_repo),
    get("~/issues/events/{id}", view),
    get("~/issues/{number}/events", list_on_issue),
    get("~/issues/{number}/timeline", list_timeline),
];

fn list_in_repo(cx: &Context) -> Result<Response> {
    cx.page(events_in(cx, cx.repo()?)?, |found| found.map(|(issue, event)| with_issue(cx, issue, event)))
}

fn view(cx: &Context) -> Result<Response> {
    let id = cx.number("id")?;
    let found = events_in(cx, cx.repo()?)?.flatten().find(|(_, event)| event.id == id);
    let (issue, event) = found.ok_or_else(Error::not_found)?;
    cx.ok(with_issue(cx, issue, event))
}

fn list_on_issue(cx: &Context) -> Result<Response> {
    let issue = named(cx)?;
    cx.page(plain_events(cx, issue), |event| shape(cx, issue, event))
}

fn list_timeline(cx: &Context) -> Result<Response> {
    let issue = named(cx)?;
    cx.page(timeline(cx, issue)?, |(_, item)| timeline_item(cx, issue, item))
}

fn timeline_item<'a>(cx: &'a Context, issue: &'a Issue, item: Item<'a>) -> Boxed<'a> {
    match item {
        Item::Comment(comment) => {
            let more = object! { "event": "commented", "actor": shapes::user(cx, &comment.author) };
            shapes::issue_comment(cx, issue, comment).and(more).boxed()
        }
        Item::Event(event) => match event.what {
            Happened::CrossReferenced { source } => cross_reference(cx, event, source).boxed(),
            _ => shape(cx, issue, event).boxed(),
        },
        Item::Review(review) => {
            let shape =
                Pull::new(cx, issue).map(|pull| pulls::shape::review_saying(cx, pull, review, review.state.word()));
            Json::and(shape, object! { "event": "reviewed" }).boxed()
        }
        Item::Commit(sha) => {
            let shape = cx.repo_by_id(issue.repo).map(|repo| shapes::git_commit(cx, repo, sha));
            Json::and(shape, object! { "event": "committed" }).boxed()
        }
    }
}

fn cross_reference(cx: &Context, event: &Event, source: IssueKey) -> impl Json {
    object! {
        let repository = object! { "repository": shapes::repository(cx, cx.repo_by_id(source.repo)?) };
        "actor": shapes::user(cx, &event.actor),
        "created_at": event.created_at,
        "updated_at": event.created_at,
        "source": object! { "type": "issue", "issue": shapes::issue(cx, cx.issue(source)?).and(repository) },
        "event": "cross-referenced",
    }
}

fn with_issue(cx: &Context, issue: &Issue, event: &Event) -> impl Json {
    shape(cx, issue, event).and(object! { "issue": shapes::issue(cx, issue) })
}

fn shape(cx: &Context, issue: &Issue, event: &Event) -> impl Json {
    lazy(move |out| {
        let repo = cx.repo_by_id(issue.repo)?;
        let commit = match event.what {
            Happened::Closed { commit, .. } | Happened::Merged { commit } => commit,
            Happened::Referenced { commit } | Happened::HeadRefForcePushed { after: commit, .. } => Some(commit),
            _ => None,
        };
        let common = object! {
            "id": event.id,
            "node_id": NodeId::in_issue(NodeKind::Event, issue.key(), event.id),
            "url": text!("{}/issues/events/{}", cx.api_url(repo), event.id),
            "actor": shapes::user(cx, &event.actor),
            "event": event.what.word(),
            "commit_id": commit,
            "commit_url": commit.map(|sha| format!("{}/commits/{sha}", cx.api_url(repo))),
            "created_at": event.created_at,
            "performed_via_github_app": NULL,
        };
        common.and(details(cx, repo, event)).write(out)
    })
}

fn details<'a>(cx: &'a Context, repo: &'a Repo, event: &'a Event) -> Boxed<'a> {
    use Happened::*;
    let person = move |login| shapes::user(cx, login);
    match &event.what {
        Closed { reason, .. } => object! { "state_reason": reason.map(StateReason::word) }.boxed(),
        Renamed { from, to } => object! { "rename": object! { "from": from, "to": to } }.boxed(),
        Labeled { label } | Unlabeled { label } => {
            let color = repo.label(label).map_or(names::DEFAULT_COLOR, |label| &label.color);
            object! { "label": object! { "name": label, "color": color } }.boxed()
        }
        Assigned { assignee } | Unassigned { assignee } => object! { "assignee": person(assignee), "assigner": person(&event.actor) }.boxed(),
        Milestoned { milestone } | Demilestoned { milestone } => object! { "milestone": object! { "title": milestone } }.boxed(),
        Locked { reason } => object! { "lock_reason": reason.map(LockReason::word) }.boxed(),
        ReviewRequested { reviewer } | ReviewRequestRemoved { reviewer } if reviewer.contains('/') => {
            let team = cx.team_named(reviewer).map(|team| teams::as_reviewer(cx, team));
            object! { "review_requester": person(&event.actor), "requested_team": only(team) }.boxed()
        }
        ReviewRequested { reviewer } | ReviewRequestRemoved { reviewer } => {
            object! { "review_requester": person(&event.actor), "requested_reviewer": person(reviewer) }.boxed()
        }
        ReviewDismissed { review, message } => {
            object! { "dismissed_review": object! { "state": "dismissed", "review_id": review, "dismissal_message": message } }.boxed()
        }
        _ => NULL.boxed(),
    }
}
