//! The lists of pull requests that other objects have.

use crate::api::graphql::objects::issue_list::{narrowed, order, page};
use crate::api::graphql::prelude::*;
use crate::forge::issues::Filter;
use crate::forge::records::{Issue, Repo, State};
use crate::forge::{Sha, pulls};

/// `Ref.associatedPullRequests`: those that lead from the ref, to any repository.
pub fn from_ref<'a>(source: &'a Repo, full_name: &str, f: &Field<'a>) -> Resolved<'a> {
    let (filter, order, mut entries) = (narrowed(Filter::default(), f), order(f), Vec::new());
    let leads_from =
        |pull: &Issue| pull.head_repo_id() == source.id && full_name.strip_prefix("refs/heads/") == Some(&pull.head);
    for repo in f.view.repos().filter(|repo| repo.store == source.store) {
        entries.extend(
            filter.select(repo.pulls.entries())?.into_iter().filter(|entry| entry.load().is_ok_and(leads_from)),
        );
    }
    order.arrange(&mut entries);
    page(entries, order, f)
}

/// `Commit.associatedPullRequests`.
pub fn with_commit<'a>(repo: &'a Repo, commit: Sha, f: &Field<'a>) -> Resolved<'a> {
    let (found, order) = (pulls::with_commit(f.view, repo, commit)?, order(f));
    let mut entries: Vec<_> = found.iter().filter_map(|pull| repo.pulls.entry_of(pull.number)).collect();
    order.arrange(&mut entries);
    page(entries, order, f)
}

/// `Issue.closedByPullRequestsReferences`.
pub fn closing<'a>(issue: &'a Issue, f: &Field<'a>) -> Resolved<'a> {
    let (wants_linked, wants_named) = (!f.flag("excludeUserLinked"), !f.flag("userLinkedOnly"));
    let wants_closed = f.flag("includeClosedPrs");
    let mut found = pulls::closing(f.view, issue);
    found.retain(|pull| wants_closed || pull.state != State::Closed);
    found.retain(|pull| if pull.linked_issues.contains(&issue.key()) { wants_linked } else { wants_named });
    if f.flag("orderByState") {
        found.sort_by_key(|pull| (!pull.is_open(), pull.state == State::Closed));
    }
    f.connection(found, |pull| pull.record)
}
