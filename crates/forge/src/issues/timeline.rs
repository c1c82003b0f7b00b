//! An issue's or pull request's history, in order.

use std::cmp::Reverse;

use crate::pulls::Pull;
use crate::records::{Comment, Event, Happened, Issue, Repo, Review, ReviewState};
use crate::{Result, Sha, Time, View};

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Comment(&'a Comment),
    Event(&'a Event),
    Review(&'a Review),
    Commit(Sha),
}

/// Where an item is in its issue.
enum Place {
    Comment(usize),
    Event(usize),
    Review(usize),
    Commit(Sha),
}

pub fn timeline<'a>(view: &'a View, issue: &'a Issue) -> Result<impl ExactSizeIterator<Item = (Time, Item<'a>)>> {
    let places = view.remembered("timeline", issue.key(), || places(view, issue))?;
    Ok(places.opened(move |(time, _, place)| {
        let item = match *place {
            Place::Comment(index) => Item::Comment(&issue.comments[index]),
            Place::Event(index) => Item::Event(&issue.events[index]),
            Place::Review(index) => Item::Review(&issue.reviews[index]),
            Place::Commit(sha) => Item::Commit(sha),
        };
        (*time, item)
    }))
}

/// With each item's time and id.
fn places(view: &View, issue: &Issue) -> Result<Vec<(Time, u64, Place)>> {
    let commits = if issue.is_pull() { Pull::new(view, issue)?.commits()? } else { Vec::new().into() };
    let mut items = Vec::new();
    for &sha in commits.iter() {
        let date = view.git(view.repo_by_id(issue.repo)?)?.commit_at(sha)?.time().seconds();
        items.push((Time(date), 0, Place::Commit(sha)));
    }
    items.extend(issue.comments.iter().enumerate().map(|(index, it)| (it.created_at, it.id, Place::Comment(index))));
    let events = issue.events.iter().enumerate().filter(|(_, event)| is_visible(view, event));
    items.extend(events.map(|(index, it)| (it.created_at, it.id, Place::Event(index))));
    let submitted = issue.reviews.iter().enumerate().filter(|(_, review)| review.state != ReviewState::Pending);
    items.extend(submitted.map(|(index, it)| (it.created_at, it.id, Place::Review(index))));
    // Ids rise with each change, so they order what happened within one second.
    items.sort_by_key(|(time, id, _)| (*time, *id));
    Ok(items)
}

/// The events that are not only in the timeline, as cross-references are.
pub fn plain_events<'a>(view: &'a View, issue: &'a Issue) -> impl ExactSizeIterator<Item = &'a Event> {
    view.arranged("events of an issue", issue.key(), &issue.events, |events| {
        events.retain(|event| is_plain(view, event))
    })
}

/// The same for a whole repository, the newest first.
pub fn events_in<'a>(
    view: &'a View,
    repo: &'a Repo,
) -> Result<impl ExactSizeIterator<Item = Result<(&'a Issue, &'a Event)>>> {
    let places = view.remembered("events of a repository", repo.id, || -> Result<_> {
        let mut found = Vec::new();
        for issue in repo.issues_and_pulls()? {
            let events = issue.events.iter().enumerate().filter(|(_, event)| is_plain(view, event));
            found.extend(events.map(|(index, event)| (Reverse((event.created_at, event.id)), (issue.key(), index))));
        }
        found.sort();
        Ok(found.into_iter().map(|(_, place)| place).collect())
    })?;
    Ok(places.opened(move |&(key, index)| view.issue(key).map(|issue| (issue, &issue.events[index]))))
}

fn is_plain(view: &View, event: &Event) -> bool {
    !matches!(event.what, Happened::CrossReferenced { .. }) && is_visible(view, event)
}

/// Not if it is about an issue or a project that is gone or hidden from the user.
pub fn is_visible(view: &View, event: &Event) -> bool {
    match event.what {
        Happened::CrossReferenced { source: other }
        | Happened::MarkedAsDuplicate { canonical: other }
        | Happened::SubIssueAdded { issue: other }
        | Happened::SubIssueRemoved { issue: other }
        | Happened::ParentIssueAdded { issue: other }
        | Happened::ParentIssueRemoved { issue: other } => {
            view.repo_by_id(other.repo).is_ok_and(|repo| repo.of_kind(other.kind).contains(other.number))
        }
        _ => event.what.project().is_none_or(|id| view.project(id).is_ok()),
    }
}

/// The logins of those who wrote, reviewed or are assigned, each once.
pub fn participants(issue: &Issue) -> Vec<&str> {
    let commenters = issue.comments.iter().map(|comment| &comment.author);
    let reviewers =
        issue.reviews.iter().filter(|review| review.state != ReviewState::Pending).map(|review| &review.author);
    let everyone = [&issue.author].into_iter().chain(commenters).chain(reviewers).chain(&issue.assignees);
    everyone.map(String::as_str).collect::<indexmap::IndexSet<_>>().into_iter().collect()
}
