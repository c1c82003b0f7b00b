//! `refs/pull/N/merge`: the trial merge of an open pull request. It follows from the other refs, so
//! `db.json` does not hold it, and its commit is written when someone asks for it.

use std::collections::BTreeMap;

use super::{Git, Person, Sha};
use crate::records::{Repo, State};
use crate::{Result, Time};

/// git is told of so many at most, since every fetch has to work each one out.
const MOST_OFFERED: usize = 30;

impl Git {
    /// The same two commits always give the same one. None stands for a conflict.
    pub fn trial_merge(&self, base: Sha, head: Sha) -> Result<Option<Sha>> {
        let date = self.commit_at(base)?.time().seconds().max(self.commit_at(head)?.time().seconds());
        let github = Person::github(Time(date));
        let message = format!("Merge {head} into {base}");
        let commit = |tree| self.write_commit(tree, &[base, head], &message, &github, &github);
        self.merge_tree(base, head)?.map(commit).transpose()
    }

    /// What `name` leads to, if it is `pull/N/merge`, with or without `refs/`.
    pub fn merge_ref(&self, repo: &Repo, name: &str) -> Result<Option<Sha>> {
        let name = name.strip_prefix("refs/").unwrap_or(name);
        let number = name.strip_prefix("pull/").and_then(|rest| rest.strip_suffix("/merge")?.parse().ok());
        let pull = number.map(|number| repo.pulls.get(number)).transpose()?.flatten().filter(|pull| pull.is_open());
        match pull.and_then(|pull| repo.branch(&pull.base).zip(repo.refs.get(&pull.head_ref()))) {
            Some((base, head)) => self.trial_merge(base, *head),
            None => Ok(None),
        }
    }

    /// What a fetch may ask for: the stored refs, and the trial merges of the newest pull requests.
    pub fn offered_refs(&self, repo: &Repo) -> BTreeMap<String, Sha> {
        let open = repo.pulls.entries().map(|entry| entry.brief()).filter(|brief| brief.state == State::Open);
        let mut numbers: Vec<_> = open.map(|brief| brief.number).collect();
        numbers.sort_unstable();
        let names = numbers.iter().rev().take(MOST_OFFERED).map(|number| format!("refs/pull/{number}/merge"));
        // One that cannot be made, as in a world that is read-only, must not stop a clone.
        let merges = names.filter_map(|name| self.merge_ref(repo, &name).ok()?.map(|sha| (name, sha)));
        repo.refs.clone().into_iter().chain(merges).collect()
    }
}
