//! Starring and watching a repository.

use crate::events::Event;
use crate::records::{RepoId, Star};
use crate::{Allowed, Change, ChangeKind, Intent, Result, Tx, View};

pub struct SetStar {
    pub repo: RepoId,
    pub starred: bool,
}

impl Change for SetStar {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoStar, self.repo, if self.starred { "star" } else { "unstar" }))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let user = tx.actor()?;
        let created_at = tx.now();
        let stars = &mut tx.repo_mut(self.repo)?.stars;
        if stars.iter().any(|star| star.user == user) == self.starred {
            return Ok(());
        }
        if self.starred {
            stars.push(Star { user, created_at });
            tx.emit(self.repo, Event::Watch)?;
        } else {
            stars.retain(|star| star.user != user);
        }
        tx.emit(self.repo, Event::Star { starred: self.starred })
    }
}

pub struct SetWatching {
    pub repo: RepoId,
    pub watching: bool,
}

impl Change for SetWatching {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoStar, self.repo, if self.watching { "watch" } else { "unwatch" }))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let user = tx.actor()?;
        let watchers = &mut tx.repo_mut(self.repo)?.watchers;
        watchers.retain(|watcher| *watcher != user);
        watchers.extend(self.watching.then_some(user));
        Ok(())
    }
}
