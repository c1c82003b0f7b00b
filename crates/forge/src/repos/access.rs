//! Collaborators and deploy keys.

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::events::{Event, Revision};
use crate::records::{DeployKey, Repo, RepoId, User};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Role, Tx, View};

/// Which of those with access to a repository are meant.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Affiliation {
    All,
    /// Those who were added to the repository itself.
    Direct,
    /// Those who are not members of its organisation.
    Outside,
}

impl View {
    /// Those with a role, or with one that is `at_least` some role.
    pub fn collaborators<'a>(
        &'a self,
        repo: &'a Repo,
        affiliation: Affiliation,
        at_least: Option<Role>,
    ) -> impl ExactSizeIterator<Item = &'a User> {
        let org = self.db().org(repo.owner());
        let is_meant = move |user: &User| match affiliation {
            Affiliation::All => true,
            Affiliation::Direct => repo.roles.contains_key(&user.login) || repo.owner() == user.login,
            Affiliation::Outside => org.is_some_and(|org| !org.has_member(&user.login)),
        };
        let has_role =
            move |user: &User| self.granted_role(repo, &user.login).is_some_and(|role| Some(role) >= at_least);
        self.arranged("collaborators", (repo.id, affiliation, at_least), self.users(), move |users| {
            users.retain(|user| is_meant(user) && has_role(user))
        })
    }
}

/// Takes effect at once: nobody in a world is there to accept an invitation.
pub struct SetCollaborator {
    pub repo: RepoId,
    pub login: String,
    /// None removes them.
    pub role: Option<Role>,
}

impl Change for SetCollaborator {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, format!("collaborator {}", self.login)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let login = tx.user(&self.login)?.login.clone();
        let repo = tx.repo_mut(self.repo)?;
        if repo.owner() == login {
            return Err(Error::invalid("Repository", "", "custom", "Repository owner cannot be a collaborator"));
        }
        let before = match self.role {
            Some(role) => repo.roles.insert(login.clone(), role),
            None => repo.roles.remove(&login),
        };
        if before == self.role { Ok(()) } else { tx.emit(self.repo, Event::Member { login, before, after: self.role }) }
    }
}

pub struct AddDeployKey {
    pub repo: RepoId,
    /// A line of `authorized_keys`. Its comment is the title if there is no other.
    pub key: String,
    pub title: Option<String>,
    pub can_write: bool,
}

impl Change for AddDeployKey {
    type Output = DeployKey;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, "deploy key"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<DeployKey> {
        let refuse = |message| Error::invalid("PublicKey", "key", "custom", message);
        let (key, comment) = public_key(&self.key)
            .ok_or_else(|| refuse("key is invalid. You must supply a key in OpenSSH public key format"))?;
        if tx.db().has_key_for_access(&key) {
            return Err(refuse("key is already in use"));
        }
        let title = self.title.filter(|title| !title.is_empty()).unwrap_or(comment);
        let added = DeployKey {
            id: tx.new_id(),
            key,
            title,
            can_write: self.can_write,
            added_by: tx.actor()?,
            created_at: tx.now(),
        };
        tx.retarget(format_args!("deploy key {}", added.id));
        tx.repo_mut(self.repo)?.deploy_keys.push(added.clone());
        tx.emit(self.repo, Event::DeployKey(added.clone(), Revision::Created))?;
        Ok(added)
    }
}

/// The key's type and data, and its comment. A private key is not one, so it is never stored.
pub(crate) fn public_key(line: &str) -> Option<(String, String)> {
    let mut words = line.trim_start_matches('\u{feff}').split_whitespace();
    let kind = words.next()?;
    let data = words.next()?;
    // The data starts with the type again, after its length.
    let is_key = ["ssh-", "ecdsa-sha2-", "sk-"].iter().any(|family| kind.starts_with(family))
        && BASE64_STANDARD.decode(data).ok()?.get(4..)?.starts_with(kind.as_bytes());
    is_key.then(|| (format!("{kind} {data}"), words.collect::<Vec<_>>().join(" ")))
}

pub struct DeleteDeployKey {
    pub repo: RepoId,
    pub id: u64,
}

impl Change for DeleteDeployKey {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, format!("deploy key {}", self.id)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let keys = &mut tx.repo_mut(self.repo)?.deploy_keys;
        let key = keys.remove(keys.iter().position(|key| key.id == self.id).ok_or_else(Error::not_found)?);
        tx.emit(self.repo, Event::DeployKey(key, Revision::Deleted))
    }
}
