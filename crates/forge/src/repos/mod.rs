//! Repositories: making, forking, editing and deleting them, and who has a part in them.

mod access;
mod branches;
mod community;
mod create;
mod edit;
mod following;
mod list;
mod parting;
mod survey;

pub(crate) use access::public_key;
pub use access::{AddDeployKey, Affiliation, DeleteDeployKey, SetCollaborator};
pub(super) use branches::advance;
pub use branches::{CreateRef, MergeBranch, MoveRef, RenameBranch, SyncFork};
pub use create::{CreateRepo, FirstContent, ForkRepo};
pub use edit::{EditRepo, SetArchived, SetTopics, SettingsEdit, is_private};
pub use following::{SetStar, SetWatching};
pub use list::{RepoFilter, RepoOrder, RepoSort, Tie};
pub use parting::{DeleteRepo, TransferRepo};
pub use survey::{Language, License, Survey};

use std::convert::Infallible;

use super::View;
use super::records::{Repo, with_key};

impl View {
    /// The direct forks of `repo` that the user can see, oldest first.
    pub fn forks<'a>(&'a self, repo: &'a Repo) -> impl Iterator<Item = &'a Repo> {
        self.repos().filter(|other| other.parent == Some(repo.id))
    }

    /// How many repositories descend from `repo`, whoever can see them.
    pub fn fork_count(&self, repo: &Repo) -> usize {
        let Ok(ancestors) = self.remembered("ancestors of forks", (), || {
            let mut all: Vec<_> =
                self.db().repos().flat_map(|fork| self.ancestors(fork)).map(|it| (it.id, ())).collect();
            all.sort_unstable();
            Ok::<_, Infallible>(all)
        });
        with_key(&ancestors, repo.id).len()
    }

    /// The repository that `repo` is a fork of, however indirectly; else itself.
    pub fn network_root<'a>(&'a self, repo: &'a Repo) -> &'a Repo {
        self.ancestors(repo).last().unwrap_or(repo)
    }

    /// Bounded, since a hand-written file can make forks of each other.
    fn ancestors<'a>(&'a self, repo: &Repo) -> impl Iterator<Item = &'a Repo> + use<'a> {
        let parent = |repo: &Repo| self.db().repo(repo.parent?);
        std::iter::successors(parent(repo), move |repo| parent(repo)).take(self.db().repositories.len())
    }
}
