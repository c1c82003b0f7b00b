//! Environments, which hold secrets and variables of their own.

use super::records::{Environment, Repo, RepoId};
use super::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Tx, View};

impl Repo {
    pub fn environment(&self, name: &str) -> Result<&Environment> {
        self.environments.iter().find(|each| each.name.eq_ignore_ascii_case(name)).ok_or_else(Error::not_found)
    }
}

impl Environment {
    pub(crate) fn new(name: &str, now: crate::Time) -> Self {
        Self { name: name.into(), created_at: now, updated_at: now, ..Self::default() }
    }

    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::Environment, repo.id, self.id)
    }
}

/// Creates the environment unless it exists.
pub struct SaveEnvironment {
    pub repo: RepoId,
    pub name: String,
}

impl Change for SaveEnvironment {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Environment, self.repo, format!("environment {}", self.name)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.add_environment(self.repo, &self.name)
    }
}

impl Tx<'_> {
    /// Unless it exists.
    pub(crate) fn add_environment(&mut self, repo: RepoId, name: &str) -> Result<()> {
        let is_refused = |symbol: char| symbol.is_control() || "'\"`,;\\".contains(symbol);
        if name.trim().is_empty() || name.len() > 255 || name.contains(is_refused) {
            return Err(Error::invalid("Environment", "name", "invalid", "Name is invalid"));
        }
        if self.repo_by_id(repo)?.environment(name).is_err() {
            let environment = Environment { id: self.new_id(), ..Environment::new(name, self.now()) };
            self.repo_mut(repo)?.environments.push(environment);
        }
        Ok(())
    }
}

pub struct DeleteEnvironment {
    pub repo: RepoId,
    pub name: String,
}

impl Change for DeleteEnvironment {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Environment, self.repo, format!("environment {}", self.name)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let id = tx.repo_by_id(self.repo)?.environment(&self.name)?.id;
        tx.repo_mut(self.repo)?.environments.retain(|environment| environment.id != id);
        Ok(())
    }
}
