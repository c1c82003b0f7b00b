//! Users' SSH and GPG keys. They are kept and listed; nothing in a world signs in or is verified by one.

mod openpgp;

use base64::prelude::{BASE64_STANDARD, Engine};

pub use openpgp::{Certificate, PublicKey};

use crate::records::{Db, GpgKey, SshKey, User};
use crate::repos::public_key;
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

impl SshKey {
    pub fn fingerprint(&self) -> String {
        let data = self.key.split(' ').nth(1).and_then(|data| BASE64_STANDARD.decode(data).ok()).unwrap_or_default();
        let digest = ring::digest::digest(&ring::digest::SHA256, &data);
        format!("SHA256:{}", BASE64_STANDARD.encode(digest).trim_end_matches('='))
    }
}

impl GpgKey {
    pub fn certificate(&self) -> Result<Certificate> {
        Certificate::parse(&self.armored)
            .ok_or_else(|| Error::invalid("GpgKey", "", "custom", "We got an error doing that."))
    }
}

impl Db {
    /// A key signs in as one user or to one repository.
    pub(crate) fn has_key_for_access(&self, key: &str) -> bool {
        self.repos().flat_map(|repo| &repo.deploy_keys).any(|known| known.key == key)
            || self.users.iter().flat_map(|user| &user.ssh_keys).any(|known| !known.signing && known.key == key)
    }
}

fn own_record<'a>(tx: &'a mut Tx) -> Result<&'a mut User> {
    let login = tx.actor()?;
    tx.db_mut().users.iter_mut().find(|user| user.login == login).ok_or_else(Error::not_found)
}

pub struct AddSshKey {
    /// A line of `authorized_keys`. Its comment is the title if there is no other.
    pub line: String,
    pub title: Option<String>,
    pub signing: bool,
}

impl Change for AddSshKey {
    type Output = SshKey;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Key, "SSH key"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<SshKey> {
        let refuse = |message| Error::invalid("PublicKey", "key", "custom", message);
        let (key, comment) = public_key(&self.line)
            .ok_or_else(|| refuse("key is invalid. You must supply a key in OpenSSH public key format"))?;
        let signs_already = || tx.users().iter().flat_map(|user| &user.ssh_keys).any(|it| it.signing && it.key == key);
        let is_in_use = if self.signing { signs_already() } else { tx.db().has_key_for_access(&key) };
        if is_in_use {
            return Err(refuse("key is already in use"));
        }
        let title = self.title.filter(|title| !title.is_empty()).unwrap_or(comment);
        let added = SshKey { id: tx.new_id(), key, title, signing: self.signing, created_at: tx.now() };
        own_record(tx)?.ssh_keys.push(added.clone());
        Ok(added)
    }
}

pub struct AddGpgKey {
    pub armored: String,
    pub name: Option<String>,
}

impl Change for AddGpgKey {
    type Output = GpgKey;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_account(ChangeKind::Key, "GPG key"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<GpgKey> {
        let name = self.name.filter(|name| !name.is_empty());
        let mut added = GpgKey { id: 0, armored: self.armored, name, created_at: tx.now() };
        let certificate = added.certificate()?;
        for known in &tx.viewer()?.gpg_keys {
            if known.certificate()?.primary.key_id == certificate.primary.key_id {
                return Err(Error::invalid("GpgKey", "key_id", "custom", "key_id already exists"));
            }
        }
        // Whatever else was pasted with it might be a private key.
        added.armored = certificate.armored;
        added.id = tx.new_id();
        // Its subkeys have the ids that follow.
        tx.db_mut().last_id += certificate.subkeys.len() as u64;
        own_record(tx)?.gpg_keys.push(added.clone());
        Ok(added)
    }
}

/// Removes one of the user's own.
pub enum DeleteKey {
    Ssh(u64),
    Gpg(u64),
}

impl Change for DeleteKey {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        let (Self::Ssh(id) | Self::Gpg(id)) = self;
        Ok(Intent::on_account(ChangeKind::Key, format!("key {id}")))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let user = own_record(tx)?;
        let removed = match self {
            Self::Ssh(id) => user.ssh_keys.extract_if(.., |key| key.id == id).count(),
            Self::Gpg(id) => user.gpg_keys.extract_if(.., |key| key.id == id).count(),
        };
        if removed == 0 { Err(Error::not_found()) } else { Ok(()) }
    }
}
