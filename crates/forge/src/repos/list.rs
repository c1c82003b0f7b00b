//! Lists of repositories, for REST and GraphQL alike.

use crate::records::Repo;
use crate::{Time, View};

/// What an account has to do with a repository.
#[derive(Clone, Copy, PartialEq)]
pub enum Tie {
    Owner,
    Collaborator,
    /// A member of the organisation that owns it.
    Member,
}

impl Tie {
    /// By GitHub's word for it, in either case.
    pub fn named(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "owner" => Some(Self::Owner),
            "collaborator" => Some(Self::Collaborator),
            "organization_member" => Some(Self::Member),
            _ => None,
        }
    }
}

/// Which repositories are wanted. What is `None` does not matter.
#[derive(Default)]
pub struct RepoFilter<'a> {
    /// Each of these logins must have one of the ties beside it.
    pub ties: Vec<(&'a str, Vec<Tie>)>,
    /// Each must be the repository's, in either case: `public`, `private` or `internal`.
    pub visibilities: Vec<&'a str>,
    pub is_fork: Option<bool>,
    pub is_archived: Option<bool>,
    pub is_locked: Option<bool>,
    pub has_issues: Option<bool>,
    pub updated_after: Option<Time>,
    pub updated_before: Option<Time>,
}

#[derive(Clone, Copy)]
pub enum RepoSort {
    Created,
    Updated,
    Pushed,
    Name,
    FullName,
    Stars,
}

#[derive(Clone, Copy)]
pub struct RepoOrder {
    pub sort: RepoSort,
    pub descending: bool,
}

impl View {
    /// Those of `repos` that pass `filter`. Without an `order` they keep theirs.
    pub fn list_repos<'a>(
        &self,
        repos: impl Iterator<Item = &'a Repo>,
        filter: &RepoFilter,
        order: Option<RepoOrder>,
    ) -> Vec<&'a Repo> {
        let mut repos: Vec<_> = repos.filter(|repo| self.is_listed(repo, filter)).collect();
        let Some(RepoOrder { sort, descending }) = order else {
            return repos;
        };
        match sort {
            RepoSort::Created => repos.sort_by_key(|repo| repo.created_at),
            RepoSort::Updated => repos.sort_by_key(|repo| repo.updated_at),
            RepoSort::Pushed => repos.sort_by_key(|repo| repo.pushed_at),
            RepoSort::Name => repos.sort_by_cached_key(|repo| repo.name().to_lowercase()),
            RepoSort::FullName => repos.sort_by_cached_key(|repo| repo.full_name.to_lowercase()),
            RepoSort::Stars => repos.sort_by_key(|repo| repo.stars.len()),
        }
        if descending {
            repos.reverse();
        }
        repos
    }

    fn is_listed(&self, repo: &Repo, filter: &RepoFilter) -> bool {
        let agrees = |wanted: Option<bool>, actual: bool| wanted.is_none_or(|wanted| wanted == actual);
        filter.ties.iter().all(|(login, ties)| ties.iter().any(|tie| self.has_tie(repo, login, *tie)))
            && filter.visibilities.iter().all(|wanted| wanted.eq_ignore_ascii_case(repo.visibility()))
            && agrees(filter.is_fork, repo.parent.is_some())
            && agrees(filter.is_archived, repo.archived_at.is_some())
            && agrees(filter.is_locked, false)
            && agrees(filter.has_issues, repo.settings.has_issues)
            && filter.updated_after.is_none_or(|after| repo.updated_at > after)
            && filter.updated_before.is_none_or(|before| repo.updated_at < before)
    }

    fn has_tie(&self, repo: &Repo, login: &str, tie: Tie) -> bool {
        match tie {
            Tie::Owner => repo.owner() == login,
            Tie::Collaborator => repo.roles.contains_key(login),
            Tie::Member => self.find_org(repo.owner()).is_some_and(|org| org.has_member(login)),
        }
    }
}
