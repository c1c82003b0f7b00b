//! The lists of pull requests that other objects have.

use crate::graphql::objects::issue_list::{narrowed, order, page};
use crate::graphql::prelude::*;
use forge::issues::{self, Filter, Part};
use forge::records::{Issue, Kind, Repo, State};
use forge::{Sha, pulls};

/// `Ref.associatedPullRequests`: those that lead from the ref, to any repository.
pub fn from_ref<'a>(source: &'a Repo, full_name: &str, f: &Field<'a>) -> Resolved<'a> {
    let asked = narrowed(Filter::default(), f);
    let branch = full_name.strip_prefix("refs/heads/").unwrap_or_default();
    let from_it = Filter { head: Some(branch.to_owned()), states: asked.states.clone(), ..Filter::default() };
    let network = f.view.repos().filter(|repo| repo.store == source.store);
    let parts: Vec<_> =
        network.map(|repo| Part { further: Some(asked.clone()), ..from_it.part(repo, Kind::Pull) }).collect();
    let mut listed = issues::list(f.view, &parts, order(f))?.to_vec();
    listed.retain(|item| f.view.issue(item.key).is_ok_and(|pull| pull.head_repo_id() == source.id));
    page(&listed, f)
}

/// `Commit.associatedPullRequests`.
pub fn with_commit<'a>(repo: &'a Repo, commit: Sha, f: &Field<'a>) -> Resolved<'a> {
    let keys: Vec<_> = pulls::with_commit(f.view, repo, commit)?.iter().map(|pull| pull.key()).collect();
    page(&issues::ordered(f.view, &keys, order(f)), f)
}

/// `Issue.closedByPullRequestsReferences`.
pub fn closing<'a>(issue: &'a Issue, f: &Field<'a>) -> Resolved<'a> {
    let wants_linked = !f.flag("excludeUserLinked");
    let wants_named = !f.flag("userLinkedOnly");
    let wants_closed = f.flag("includeClosedPrs");
    let mut found = pulls::closing(f.view, issue);
    found.retain(|pull| wants_closed || pull.state != State::Closed);
    found.retain(|pull| if pull.linked_issues.contains(&issue.key()) { wants_linked } else { wants_named });
    if f.flag("orderByState") {
        found.sort_by_key(|pull| (!pull.is_open(), pull.state == State::Closed));
    }
    f.connection(found, |pull| pull.record)
}
