//! An issue's or pull request's history, in order.

use crate::forge::pulls::Pull;
use crate::forge::records::{Comment, Event, Happened, Issue, Review, ReviewState};
use crate::forge::{Result, Sha, Time, View};

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Comment(&'a Comment),
    Event(&'a Event),
    Review(&'a Review),
    Commit(Sha),
}

pub fn timeline<'a>(view: &'a View, issue: &'a Issue) -> Result<Vec<(Time, Item<'a>)>> {
    let commits = if issue.is_pull() { Pull::new(view, issue)?.commits()? } else { Vec::new() };
    let mut items: Vec<(Time, u64, Item)> = Vec::new();
    for sha in commits {
        let date = view.git(view.repo_by_id(issue.repo)?)?.commit_at(sha)?.time().seconds();
        items.push((Time(date), 0, Item::Commit(sha)));
    }
    items.extend(issue.comments.iter().map(|comment| (comment.created_at, comment.id, Item::Comment(comment))));
    items.extend(visible_events(view, issue).map(|event| (event.created_at, event.id, Item::Event(event))));
    let submitted = issue.reviews.iter().filter(|review| review.state != ReviewState::Pending);
    items.extend(submitted.map(|review| (review.created_at, review.id, Item::Review(review))));
    // Ids rise with each change, so they order what happened within one second.
    items.sort_by_key(|(time, id, _)| (*time, *id));
    Ok(items.into_iter().map(|(time, _, item)| (time, item)).collect())
}

/// Leaves out events about an issue that is gone or hidden from the user.
pub fn visible_events<'a>(view: &'a View, issue: &'a Issue) -> impl Iterator<Item = &'a Event> {
    issue.events.iter().filter(|event| match event.what {
        Happened::CrossReferenced { source: other }
        | Happened::MarkedAsDuplicate { canonical: other }
        | Happened::SubIssueAdded { issue: other }
        | Happened::SubIssueRemoved { issue: other }
        | Happened::ParentIssueAdded { issue: other }
        | Happened::ParentIssueRemoved { issue: other } => {
            view.repo_by_id(other.repo).is_ok_and(|repo| repo.of_kind(other.kind).contains(other.number))
        }
        _ => true,
    })
}

/// The logins of those who wrote, reviewed or are assigned, each once.
pub fn participants(issue: &Issue) -> Vec<&str> {
    let commenters = issue.comments.iter().map(|comment| &comment.author);
    let reviewers =
        issue.reviews.iter().filter(|review| review.state != ReviewState::Pending).map(|review| &review.author);
    let everyone = [&issue.author].into_iter().chain(commenters).chain(reviewers).chain(&issue.assignees);
    everyone.map(String::as_str).collect::<indexmap::IndexSet<_>>().into_iter().collect()
}
