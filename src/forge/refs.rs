//! Moving a repository's refs. Every push, commit, merge and tag ends here.

use super::records::RepoId;
use super::{Change, ChangeKind, Error, Intent, Result, Sha, Tx, View, names};

/// Creates, moves or deletes one ref, as a push does.
pub struct UpdateRef {
    pub repo: RepoId,
    /// The full name: `refs/heads/main`.
    pub name: String,
    /// An object that is already in the repository's store, or none to delete the ref.
    pub target: Option<Sha>,
    pub force: bool,
}

impl Change for UpdateRef {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Push, self.repo, &self.name))
    }

    fn perform(self, tx: &mut Tx) -> Result<()> {
        if !names::is_ref(&self.name) {
            return Err(Error::Unprocessable(format!(
                "{} is not a valid ref name.",
                self.name
            )));
        }
        let repo = tx.repo_by_id(self.repo)?;
        if let (Some(old), Some(new), false) = (repo.refs.get(&self.name), self.target, self.force)
            && !tx.git(repo)?.contains(new, *old)?
        {
            return Err(Error::Unprocessable("Update is not a fast forward".into()));
        }
        move_ref(tx, self.repo, &self.name, self.target)
    }
}

/// Moves a ref without asking whether that is allowed, and does what follows from it.
pub(super) fn move_ref(tx: &mut Tx, repo: RepoId, name: &str, target: Option<Sha>) -> Result<()> {
    let now = tx.now();
    let repo = tx.repo_mut(repo)?;
    repo.pushed_at = now;
    match target {
        Some(sha) => repo.refs.insert(name.to_owned(), sha),
        None => repo.refs.remove(name),
    };
    Ok(())
}
