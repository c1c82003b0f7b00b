//! Which repositories can be read, and which changed.
//!
//! The named ones can be changed. They and the public ones can be read. A repository is judged by the
//! name that it has now, so a former name leads nowhere.

use forge::names;
use serde_json::{Map, Value};

use super::Guard;
use super::stop::{Result, Stop, refuse};

const LOOKUPS_AT_ONCE: usize = 100;
/// What [`Repository::read`] needs.
pub const REPOSITORY_FIELDS: &str = "{nameWithOwner isPrivate}";

/// The world's repository, and those that its policy adds. Either half of a name may be `*`.
#[derive(Clone, Debug, Default)]
pub struct Named(pub Vec<String>);

#[derive(Clone)]
pub struct Repository {
    pub name: String,
    pub is_private: bool,
}

impl Named {
    pub fn has(&self, repository: &str) -> bool {
        let Some((owner, name)) = split(repository) else { return false };
        let fits = |pattern: &str, word: &str| pattern == "*" || pattern.eq_ignore_ascii_case(word);
        self.0.iter().filter_map(|entry| entry.split_once('/')).any(|named| fits(named.0, owner) && fits(named.1, name))
    }

    /// Those without a `*`.
    pub(super) fn exact(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(String::as_str).filter(|name| !name.contains('*'))
    }

    pub(super) fn shows(&self, repository: &Repository) -> bool {
        !repository.is_private || self.has(&repository.name)
    }

    pub(super) fn require(&self, repository: &str) -> Result<()> {
        if self.has(repository) {
            return Ok(());
        }
        refuse(format!("only {} can be changed here; the policy's `repositories` can name more", self.0.join(", ")))
    }
}

impl Repository {
    pub fn read(value: &Value) -> Option<Self> {
        Some(Self { name: value["nameWithOwner"].as_str()?.to_owned(), is_private: value["isPrivate"] != false })
    }
}

/// The owner and the name, if both are well formed.
pub fn split(repository: &str) -> Option<(&str, &str)> {
    repository.split_once('/').filter(|(owner, name)| names::is_login(owner) && names::is_repo_name(name))
}

impl Guard<'_> {
    /// Asks GitHub about those of `repositories` that are not yet known, many at a time.
    pub fn look_up<'n>(&self, repositories: impl IntoIterator<Item = &'n str>) -> Result<()> {
        let mut unknown: Vec<_> = repositories.into_iter().map(str::to_lowercase).collect();
        unknown.retain(|name| split(name).is_some() && !self.repositories.borrow().contains_key(name));
        unknown.sort();
        unknown.dedup();
        for names in unknown.chunks(LOOKUPS_AT_ONCE) {
            let mut fields = String::new();
            for (index, (owner, name)) in names.iter().filter_map(|name| split(name)).enumerate() {
                fields += &format!("r{index}:repository(owner:\"{owner}\",name:\"{name}\"){REPOSITORY_FIELDS}");
            }
            let data = self.ask(&format!("{{{fields}}}"), Map::new().into())?;
            for (index, name) in names.iter().enumerate() {
                self.repositories.borrow_mut().insert(name.clone(), Repository::read(&data[format!("r{index}")]));
            }
        }
        Ok(())
    }

    /// None if it does not exist or may not be read.
    pub fn visible(&self, repository: &str) -> Result<Option<Repository>> {
        self.look_up([repository])?;
        let found = self.repositories.borrow().get(&repository.to_lowercase()).cloned().flatten();
        Ok(found.filter(|found| self.named.shows(found)))
    }

    pub fn require_visible(&self, repository: &str) -> Result<Repository> {
        self.visible(repository)?.ok_or_else(|| Stop::OutOfSight(repository.to_owned()))
    }

    /// The name that the repository with this number has.
    pub fn name_of(&self, id: &str) -> Result<String> {
        let found = match id.parse::<u64>() {
            Ok(id) => self.get(&format!("/repositories/{id}"))?.unwrap_or_default(),
            Err(_) => Value::Null,
        };
        let name = found["full_name"].as_str().filter(|name| found["private"] == false || self.named.has(name));
        name.map(str::to_owned).ok_or_else(|| Stop::OutOfSight(format!("repository {id}")))
    }

    /// A revision such as `OWNER:BRANCH` lies in a fork of `base`. Those of a public repository are public.
    pub fn check_fork_is_visible(&self, base: &str, revision: &str) -> Result<()> {
        if !revision.contains(':') || !self.require_visible(base)?.is_private {
            return Ok(());
        }
        self.named_fork(base, revision).map(drop)
    }

    /// The named repository that `BRANCH`, `OWNER:BRANCH` or `OWNER:NAME:BRANCH` lies in, seen from `base`.
    pub fn named_fork(&self, base: &str, revision: &str) -> Result<String> {
        let parts: Vec<_> = revision.split(':').collect();
        let (base_owner, _) = base.split_once('/').unwrap_or_default();
        let candidates: Vec<_> = match parts[..] {
            [_] => return Ok(base.to_owned()),
            [owner, _] if owner.eq_ignore_ascii_case(base_owner) => return Ok(base.to_owned()),
            [fork, _] if fork.contains('/') => vec![fork.to_owned()],
            [owner, name, _] => vec![format!("{owner}/{name}")],
            [owner, _] => {
                let names = self.named.exact().chain([base]).filter_map(split).map(|(_, name)| name);
                names.map(|name| format!("{owner}/{name}")).collect()
            }
            _ => Vec::new(),
        };
        // GitHub takes the owner's fork whatever its name, so a namesake that is no fork proves nothing.
        let network = |name: &str| -> Result<Option<Value>> {
            let found = self.get(&format!("/repos/{name}"))?;
            Ok(found.map(|repo| repo.pointer("/source/id").unwrap_or(&repo["id"]).clone()))
        };
        for fork in candidates.into_iter().filter(|fork| self.named.has(fork)) {
            if network(&fork)?.is_some_and(|root| network(base).is_ok_and(|ours| ours == Some(root))) {
                return Ok(fork);
            }
        }
        refuse(format!("{revision} is not in a fork that the policy's `repositories` names"))
    }
}
