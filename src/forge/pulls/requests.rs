//! Asking people to review.

use crate::forge::issues::Edit;
use crate::forge::records::{Happened, IssueKey};
use crate::forge::{Change, ChangeKind, Error, Intent, Result, Tx, View};

const MOST_REQUESTS: usize = 15;

pub struct RequestReviews {
    pub key: IssueKey,
    pub edit: Edit,
    pub logins: Vec<String>,
}

impl Change for RequestReviews {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullRequestReview, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx) -> Result<()> {
        let pull = tx.pull(self.key)?;
        let before = pull.requested_reviewers.clone();
        let (mut after, added) = match self.edit {
            Edit::Add => (before.clone(), self.logins),
            Edit::Replace => (Vec::new(), self.logins),
            Edit::Remove => {
                let stays = |login: &&String| !self.logins.iter().any(|gone| gone.eq_ignore_ascii_case(login));
                (before.iter().filter(stays).cloned().collect(), Vec::new())
            }
        };
        for login in added {
            let is_eligible = |login: &String| before.contains(login) || tx.granted_role(pull.repo, login).is_some();
            let login = tx.db().user(&login).map(|user| user.login.clone()).filter(is_eligible).ok_or_else(|| {
                Error::Unprocessable(format!(
                    "Reviews may only be requested from collaborators. One or more of the users or teams you specified is not a collaborator of the {} repository.",
                    pull.repo.full_name
                ))
            })?;
            if login == pull.author {
                return Err(Error::Unprocessable("Review cannot be requested from pull request author.".into()));
            }
            if !after.contains(&login) {
                after.push(login);
            }
            if after.len() > MOST_REQUESTS {
                return Err(Error::Unprocessable(format!(
                    "Reviews may be requested from at most {MOST_REQUESTS} reviewers."
                )));
            }
        }
        for reviewer in before.iter().filter(|login| !after.contains(login)).cloned() {
            tx.add_event(self.key, Happened::ReviewRequestRemoved { reviewer })?;
        }
        for reviewer in after.iter().filter(|login| !before.contains(login)).cloned() {
            tx.add_event(self.key, Happened::ReviewRequested { reviewer })?;
        }
        tx.issue_mut(self.key)?.requested_reviewers = after;
        Ok(())
    }
}
