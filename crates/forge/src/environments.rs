//! Environments, which hold secrets and variables of their own.

use super::records::{Environment, Repo, RepoId};
use super::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Tx, View};

impl Repo {
    pub fn environment(&self, name: &str) -> Result<&Environment> {
        self.environments.iter().find(|each| each.name.eq_ignore_ascii_case(name)).ok_or_else(Error::not_found)
    }
}

impl Environment {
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
        let is_refused = |symbol: char| symbol.is_control() || "'\"`,;\\".contains(symbol);
        if self.name.trim().is_empty() || self.name.len() > 255 || self.name.contains(is_refused) {
            return Err(Error::invalid("Environment", "name", "invalid", "Name is invalid"));
        }
        if tx.repo_by_id(self.repo)?.environment(&self.name).is_err() {
            let (id, now) = (tx.new_id(), tx.now());
            let environment =
                Environment { name: self.name, id, created_at: now, updated_at: now, ..Environment::default() };
            tx.repo_mut(self.repo)?.environments.push(environment);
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
