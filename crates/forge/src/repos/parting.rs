//! A repository that leaves its owner, its network of forks, or the world.

use super::create::receiving_account;
use super::edit::rename;
use crate::events::{Event, RepoAction};
use crate::records::{Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Tx, View, pulls};

/// To the user's own account, or to one of their organisations.
pub struct TransferRepo {
    pub repo: RepoId,
    pub owner: String,
    pub name: Option<String>,
}

impl Change for TransferRepo {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, format!("transfer to {}", self.owner)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let actor = tx.actor()?;
        if tx.db().user(&self.owner).is_some_and(|user| user.login != actor) {
            return Err(Error::gap("a transfer to another user, who would have to accept it"));
        }
        let owner = receiving_account(tx, Some(&self.owner))?;
        let repo = tx.repo_by_id(self.repo)?;
        if repo.owner() == owner {
            return Err(Error::invalid(
                "Repository",
                "new_owner",
                "custom",
                "Repositories cannot be transferred to the original owner",
            ));
        }
        let name = self.name.unwrap_or_else(|| repo.name().to_owned());
        rename(tx, self.repo, &owner, &name)?;
        withdraw_from_owner(tx, self.repo);
        let roles = &mut tx.repo_mut(self.repo)?.roles;
        if owner == actor {
            roles.remove(&actor);
        } else {
            roles.insert(actor, Role::Admin);
        }
        Ok(())
    }
}

/// A private repository takes its forks with it.
pub struct DeleteRepo(pub RepoId);

impl Change for DeleteRepo {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoDelete, self.0, "repository"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let goes_too = |repo: &&Repo| repo.private && tx.ancestors(repo).any(|ancestor| ancestor.id == self.0);
        let forks: Vec<RepoId> = tx.db().repos().filter(goes_too).map(|repo| repo.id).collect();
        for fork in forks {
            tx.record(Intent::on_repo(ChangeKind::RepoDelete, fork, "repository"));
            remove(tx, fork)?;
        }
        remove(tx, self.0)
    }
}

fn remove(tx: &mut Tx, id: RepoId) -> Result<()> {
    tx.emit_before_removal(id, Event::Repository(RepoAction::Deleted))?;
    pulls::close_from(tx, id)?;
    crate::projects::forget_repository(tx, id)?;
    leave_network(tx, id)?;
    withdraw_from_owner(tx, id);
    let db = tx.db_mut();
    db.repositories.retain(|repo| repo.id != id);
    if db.primary.id == id {
        // `db.json` always has a primary repository's keys at its top.
        let Repo { full_name, store, mut job_rules, .. } = std::mem::take(&mut db.primary);
        job_rules.retain(|rule| *rule == crate::records::JobRule::passing_all());
        db.primary = Repo { full_name, id, store, job_rules, deleted: true, ..Repo::default() };
    }
    Ok(())
}

fn withdraw_from_owner(tx: &mut Tx, id: RepoId) {
    for project in &mut tx.db_mut().projects {
        project.repositories.retain(|linked| *linked != id);
    }
    for team in tx.db_mut().orgs.iter_mut().flat_map(|org| &mut org.teams) {
        team.roles.remove(&id);
    }
}

/// A commit can be asked for by its SHA through any repository that shares its store. So one that
/// changes its visibility moves to a store of its own, which pull requests cannot cross into.
pub(super) fn take_own_store(tx: &mut Tx, id: RepoId) -> Result<()> {
    let store = tx.repo_mut(id)?.store;
    let network: Vec<RepoId> = tx.db().repos().filter(|repo| repo.store == store).map(|repo| repo.id).collect();
    if network == [id] {
        return Ok(());
    }
    network.into_iter().try_for_each(|member| pulls::close_from(tx, member))?;
    let own = tx.new_id();
    let repo = tx.db().repo(id).ok_or_else(Error::not_found)?;
    // What turns public leaves behind whatever else its private forks have put there.
    let wanted = (!repo.private).then(|| repo.refs.values().copied().collect());
    tx.git(&Repo { store: own, ..Repo::default() })?.copy_objects(tx.git(repo)?, wanted)?;
    tx.repo_mut(id)?.store = own;
    Ok(())
}

/// Hands the forks of `id` to its parent, or else to the oldest of them.
pub(super) fn leave_network(tx: &mut Tx, id: RepoId) -> Result<()> {
    let mut heir = tx.repo_mut(id)?.parent.take();
    for fork in tx.db_mut().stored_repos_mut().filter(|repo| repo.parent == Some(id)) {
        fork.parent = heir;
        heir = heir.or(Some(fork.id));
    }
    Ok(())
}
