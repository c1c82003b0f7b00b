//! Autolinks: the prefixes, such as `TICKET-`, that stand for addresses elsewhere.

use crate::records::{Autolink, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

impl Autolink {
    /// The field that GitHub would refuse, and why.
    pub(crate) fn fault(&self) -> Option<(&'static str, &'static str)> {
        let is_allowed = |letter: char| letter.is_ascii_alphanumeric() || ".-_+=:/#".contains(letter);
        if self.key_prefix.is_empty() || !self.key_prefix.chars().all(is_allowed) {
            return Some(("key_prefix", "key_prefix must only contain letters, numbers, or .-_+=:/#"));
        }
        if !self.url_template.starts_with("https://") && !self.url_template.starts_with("http://") {
            return Some(("url_template", "url_template must be an absolute URL"));
        }
        (!self.url_template.contains("<num>")).then_some(("url_template", "url_template is missing a <num> token"))
    }
}

pub struct AddAutolink {
    pub repo: RepoId,
    pub link: Autolink,
}

impl Change for AddAutolink {
    type Output = Autolink;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, format!("autolink {}", self.link.key_prefix)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Autolink> {
        if let Some((field, message)) = self.link.fault() {
            return Err(Error::invalid("KeyLink", field, "custom", message));
        }
        let link = Autolink { id: tx.new_id(), ..self.link };
        let links = &mut tx.repo_mut(self.repo)?.autolinks;
        if links.iter().any(|known| known.key_prefix.eq_ignore_ascii_case(&link.key_prefix)) {
            return Err(Error::invalid("KeyLink", "key_prefix", "already_exists", "Key prefix has already been taken"));
        }
        links.push(link.clone());
        Ok(link)
    }
}

pub struct DeleteAutolink {
    pub repo: RepoId,
    pub id: u64,
}

impl Change for DeleteAutolink {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, format!("autolink {}", self.id)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let links = &mut tx.repo_mut(self.repo)?.autolinks;
        links.remove(links.iter().position(|link| link.id == self.id).ok_or_else(Error::not_found)?);
        Ok(())
    }
}
