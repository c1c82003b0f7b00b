//! Notifications, and the feeds of events.

use serde_json::json;

use super::prelude::*;
use super::pulls::shape;
use forge::activity::{self, Activity, Deed, MarkRead, Notification, NotificationFilter};
use forge::pulls::Pull;
use forge::records::{Account, Issue, Repo};
use forge::remarks::Said;
use forge::{Sha, Time};

pub const ROUTES: &[Route] = &[
    get("/notifications", |cx| notifications(cx, None)),
    get("~/notifications", |cx| notifications(cx, Some(cx.repo()?))),
    put("/notifications", |cx| mark_all(cx, None)),
    put("~/notifications", |cx| mark_all(cx, Some(cx.repo()?))),
    get("/notifications/threads/{id}", |cx| cx.ok(thread(cx, activity::notification(cx, cx.number("id")?)?))),
    patch("/notifications/threads/{id}", |cx| mark_one(cx, false)),
    delete("/notifications/threads/{id}", |cx| mark_one(cx, true)),
    get("/events", |cx| events(cx, |repo| !repo.private, |_| true)),
    get("~/events", repository_events),
    get("/orgs/{org}/events", organization_events),
    get("/users/{user}/events", |cx| own_events(cx, false)),
    get("/users/{user}/events/public", |cx| own_events(cx, true)),
    get("/users/{user}/received_events", |cx| received_events(cx, false)),
    get("/users/{user}/received_events/public", |cx| received_events(cx, true)),
];

fn notifications(cx: &Context, repo: Option<&Repo>) -> Result<Response> {
    let filter = NotificationFilter {
        repo: repo.map(|repo| repo.id),
        with_read: cx.query_as("all")?.unwrap_or(false),
        participating: cx.query_as("participating")?.unwrap_or(false),
        after: cx.query_as("since")?,
        before: cx.query_as("before")?,
    };
    cx.page(activity::notifications(cx, &filter)?, |found| found.map(|found| thread(cx, found)))
}

fn mark_all(cx: &Context, repo: Option<&Repo>) -> Result<Response> {
    let until = cx.body()?.optional("last_read_at")?.unwrap_or(cx.now());
    if cx.body()?.optional("read")? == Some(false) {
        return Err(Error::gap("marking notifications as unread"));
    }
    let unread =
        NotificationFilter { repo: repo.map(|repo| repo.id), before: Some(Time(until.0 + 1)), ..Default::default() };
    let threads = activity::notifications(cx, &unread)?.map(|found| Ok(found?.issue.id)).collect::<Result<_>>()?;
    cx.change(MarkRead { threads, until, is_done: false })?;
    reset_content()
}

fn mark_one(cx: &Context, is_done: bool) -> Result<Response> {
    let found = activity::notification(cx, cx.number("id")?)?;
    cx.change(MarkRead { threads: vec![found.issue.id], until: cx.now().max(found.updated_at), is_done })?;
    if is_done { no_content() } else { reset_content() }
}

fn reset_content() -> Result<Response> {
    let mut response = no_content()?;
    *response.status_mut() = http::StatusCode::RESET_CONTENT;
    Ok(response)
}

fn thread(cx: &Context, found: Notification) -> impl Json {
    let issue = found.issue;
    let url = cx.api_url(found.repo).to_string();
    let subject = format!("{url}/{}/{}", if issue.is_pull() { "pulls" } else { "issues" }, issue.number);
    let comment = found.latest_comment().map_or(subject.clone(), |remark| match remark.record {
        Said::Inline(..) => format!("{url}/pulls/comments/{}", remark.id),
        _ => format!("{url}/issues/comments/{}", remark.id),
    });
    object! {
        "id": shown(issue.id),
        "unread": found.is_unread(),
        "reason": found.reason.word(),
        "updated_at": found.updated_at,
        "last_read_at": found.last_read_at,
        "subject": object! {
            "title": &issue.title,
            "url": subject,
            "latest_comment_url": comment,
            "type": if issue.is_pull() { "PullRequest" } else { "Issue" },
        },
        "repository": shapes::minimal_repository(cx, found.repo),
        "url": text!("{}/notifications/threads/{}", cx.api(), issue.id),
        "subscription_url": text!("{}/notifications/threads/{}/subscription", cx.api(), issue.id),
    }
}

fn repository_events(cx: &Context) -> Result<Response> {
    let id = cx.repo()?.id;
    events(cx, |repo| repo.id == id, |_| true)
}

fn organization_events(cx: &Context) -> Result<Response> {
    let org = cx.org(cx.param("org"))?;
    events(cx, |repo| repo.owner() == org.login && !repo.private, |_| true)
}

/// The path's user, and whether their private events are shown: only to themselves.
fn whose<'a>(cx: &'a Context, is_public: bool) -> Result<(&'a String, bool)> {
    let user = cx.user(cx.param("user"))?;
    Ok((&user.login, !is_public && cx.may_read_private_events_of(user)))
}

fn own_events(cx: &Context, is_public: bool) -> Result<Response> {
    let (login, shows_private) = whose(cx, is_public)?;
    events(cx, |repo| shows_private || !repo.private, |actor| actor == login)
}

fn received_events(cx: &Context, is_public: bool) -> Result<Response> {
    let (login, shows_private) = whose(cx, is_public)?;
    events(cx, |repo| repo.watchers.contains(login) && (shows_private || !repo.private), |actor| actor != login)
}

fn events(cx: &Context, within: impl Fn(&Repo) -> bool, by: impl Fn(&str) -> bool) -> Result<Response> {
    cx.page(activity::feed(cx, cx.repos().filter(|repo| within(repo)), by)?, |it| event(cx, it))
}

fn event(cx: &Context, event: Activity) -> impl Json {
    object! {
        let repo = event.repo;
        let (kind, payload) = payload(cx, repo, event.deed);
        "id": shown(event.id),
        "type": kind,
        "actor": actor(cx, cx.account(event.actor)?),
        "repo": object! { "id": repo.id, "name": &repo.full_name, "url": cx.api_url(repo) },
        "payload": payload,
        "public": !repo.private,
        "created_at": event.created_at,
        "org": only(cx.find_org(repo.owner()).map(|org| actor(cx, Account::Org(org)))),
    }
}

fn actor(cx: &Context, account: Account) -> impl Json {
    object! {
        let id = account.node_id().id;
        let login = account.login();
        "id": id,
        "login": login,
        "display_login": login,
        "gravatar_id": "",
        "url": text!("{}/{}/{}", cx.api(), if matches!(account, Account::Org(_)) { "orgs" } else { "users" }, urls::segment(login)),
        "avatar_url": shapes::avatar(id),
    }
}

/// An event's type and payload.
fn payload<'a>(cx: &'a Context, repo: &'a Repo, deed: Deed<'a>) -> (&'static str, super::json::Boxed<'a>) {
    match deed {
        Deed::Changed(pull, action) if pull.is_pull() => ("PullRequestEvent", object! { "action": action, "number": pull.number, "pull_request": brief_pull(cx, pull) }.boxed()),
        Deed::Changed(issue, action) => ("IssuesEvent", object! { "action": action, "issue": shapes::issue(cx, issue) }.boxed()),
        Deed::Said(issue, remark) => match remark.record {
            Said::Comment(comment) => ("IssueCommentEvent", object! { "action": "created", "issue": shapes::issue(cx, issue), "comment": shapes::issue_comment(cx, issue, comment) }.boxed()),
            Said::Review(review) => ("PullRequestReviewEvent", object! { "action": "created", "review": shape::review_saying(cx, Pull::new(cx, issue)?, review, review.state.word()), "pull_request": brief_pull(cx, issue) }.boxed()),
            Said::Inline(thread, _) => ("PullRequestReviewCommentEvent", object! { let pull = Pull::new(cx, issue)?; "action": "created", "comment": pull.notes_of(thread).find(|note| note.comment.id == remark.id).map(|note| shape::comment(cx, pull, note)), "pull_request": brief_pull(cx, issue) }.boxed()),
        },
        Deed::Released(release) => ("ReleaseEvent", object! { "action": "published", "release": super::releases::release(cx, repo, release) }.boxed()),
        Deed::Forked(fork) => ("ForkEvent", object! { "action": "forked", "forkee": shapes::listed_repository(cx, fork) }.boxed()),
        Deed::Starred => ("WatchEvent", object! { "action": "started" }.boxed()),
    }
}

fn brief_pull(cx: &Context, pull: &Issue) -> impl Json {
    object! {
        let pull = &Pull::new(cx, pull)?;
        let end = |name: &str, sha: Option<Sha>, repo: &Repo| serialized(json!({
            "ref": name, "sha": sha, "repo": {"id": repo.id, "url": cx.api_url(repo).to_string(), "name": repo.name()},
        }));
        "url": text!("{}/pulls/{}", cx.api_url(pull.repo), pull.number),
        "id": pull.id,
        "number": pull.number,
        "title": &pull.title,
        "head": end(&pull.head, pull.head_sha(), pull.head_repo().unwrap_or(pull.repo)),
        "base": end(&pull.base, pull.base_sha(), pull.repo),
    }
}
