//! The events of the activity API, newest first.

use std::cmp::Reverse;

use crate::records::{Happened, Issue, Release, Repo, State};
use crate::remarks::Remark;
use crate::{Result, Time, View};

/// A feed ends here, as GitHub's do.
const MAX_EVENTS: usize = 300;

#[derive(Clone, Copy)]
pub struct Activity<'a> {
    pub id: u64,
    pub repo: &'a Repo,
    pub actor: &'a str,
    pub created_at: Time,
    pub deed: Deed<'a>,
}

#[derive(Clone, Copy)]
pub enum Deed<'a> {
    /// With the action: `opened`, `closed`, `merged` or `reopened`.
    Changed(&'a Issue, &'static str),
    Said(&'a Issue, Remark<'a>),
    Released(&'a Release),
    Forked(&'a Repo),
    Starred,
}

/// The latest events in `repos` by the users whom `by` accepts.
pub fn feed<'a>(
    view: &'a View,
    repos: impl Iterator<Item = &'a Repo>,
    by: impl Fn(&str) -> bool,
) -> Result<Vec<Activity<'a>>> {
    let mut events = Vec::new();
    let mut entries = Vec::new();
    for repo in repos {
        events.extend(of_repo(view, repo).filter(|event| by(event.actor)));
        entries.extend(repo.issues.entries().chain(repo.pulls.entries()).map(|entry| (repo, entry)));
    }
    entries.sort_by_key(|(_, entry)| Reverse((entry.brief().updated_at, entry.brief().id)));
    let mut entries = entries.chunks(MAX_EVENTS);
    loop {
        events.sort_by_key(|event| Reverse((event.created_at, event.id)));
        events.truncate(MAX_EVENTS);
        // Nothing happens to an issue after its last update, so older issues need not be loaded.
        let oldest_shown = events.get(MAX_EVENTS - 1).map(|event| event.created_at);
        let Some(batch) = entries.next().filter(|batch| Some(batch[0].1.brief().updated_at) > oldest_shown) else {
            return Ok(events);
        };
        for (repo, entry) in batch {
            events.extend(of_issue(repo, entry.load()?).filter(|event| by(event.actor)));
        }
    }
}

fn of_repo<'a>(view: &'a View, repo: &'a Repo) -> impl Iterator<Item = Activity<'a>> {
    let event = move |id, actor, created_at, deed| Activity { id, repo, actor, created_at, deed };
    let published = repo.releases.iter().filter(|release| !release.draft);
    let releases =
        published.filter_map(move |it| Some(event(it.id, &*it.author, it.published_at?, Deed::Released(it))));
    let forks = view.forks(repo).map(move |fork| event(fork.id, fork.owner(), fork.created_at, Deed::Forked(fork)));
    let star_id = move |login: &str| xxhash_rust::xxh3::xxh3_64_with_seed(login.as_bytes(), repo.id) >> 28;
    releases.chain(forks).chain(
        repo.stars.iter().map(move |star| event(star_id(&star.user), &star.user, star.created_at, Deed::Starred)),
    )
}

fn of_issue<'a>(repo: &'a Repo, issue: &'a Issue) -> impl Iterator<Item = Activity<'a>> {
    let event = move |id, actor, created_at, deed| Activity { id, repo, actor, created_at, deed };
    let changes = issue.events.iter().filter_map(move |it| {
        let action = match it.what {
            Happened::Closed { .. } if issue.state != State::Merged || Some(it.created_at) != issue.closed_at => {
                "closed"
            }
            Happened::Merged { .. } => "merged",
            Happened::Reopened => "reopened",
            _ => return None,
        };
        Some(event(it.id, &*it.actor, it.created_at, Deed::Changed(issue, action)))
    });
    let remarks = issue.remarks().map(move |it| event(it.id, it.author, it.created_at, Deed::Said(issue, it)));
    changes.chain(remarks).chain([event(issue.id, &issue.author, issue.created_at, Deed::Changed(issue, "opened"))])
}
