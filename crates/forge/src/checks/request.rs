//! Asking an App to check a commit: at a push, or again.

use super::report::suite_of;
use crate::events::{CheckAction, Event, Occurrence};
use crate::records::{Progress, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

/// Gives a pushed commit a suite for each App that may write checks, and tells that App.
pub(crate) fn request_suites(tx: &mut Tx, of: &Occurrence) -> Result<()> {
    let (Some(id), Event::Push { name, before, after: Some(after) }) = (of.scope.repo(), &of.event) else {
        return Ok(());
    };
    let (Some(repo), Some(branch)) = (tx.db().repo(id), name.strip_prefix("refs/heads/")) else {
        return Ok(());
    };
    let apps = tx.db().apps.iter().filter(|app| app.writes_checks() && app.works_in(repo));
    for app in apps.map(|app| app.slug.clone()).collect::<Vec<_>>() {
        if let (suite_id, true) = suite_of(tx, id, &app, *after)? {
            let suite = tx.repo_mut(id)?.check_suite_mut(suite_id)?;
            suite.branch = Some(branch.into());
            suite.before = *before;
            tx.emit(id, Event::CheckSuite { id: suite_id, app, action: CheckAction::Requested })?;
        }
    }
    Ok(())
}

/// Asks the App for a suite again, or for one `run` of it. A writer may too, as by the button on GitHub's page.
pub struct Rerequest {
    pub repo: RepoId,
    pub suite: u64,
    pub run: Option<u64>,
}

impl Change for Rerequest {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Check, self.repo, format!("check suite {}", self.suite)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let repo = tx.repo_by_id(self.repo)?;
        let suite = repo.check_suite(self.suite)?;
        if tx.is_integration() {
            tx.check_owns(suite)?;
        }
        let app = suite.app_slug().to_owned();
        let action = CheckAction::Rerequested;
        let event = match self.run {
            Some(id) if repo.check_run(id)?.record.status != Progress::Completed => {
                return Err(Error::Unprocessable("This check run is not rerequestable".into()));
            }
            Some(id) => Event::CheckRun { id, app, action },
            None => Event::CheckSuite { id: self.suite, app, action },
        };
        // The App is told how things stood.
        tx.emit_before_removal(self.repo, event)?;
        tx.repo_mut(self.repo)?.check_suite_mut(self.suite)?.rerequested = true;
        Ok(())
    }
}
