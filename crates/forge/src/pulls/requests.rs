//! Asking people and teams to review.

use crate::issues::Edit;
use crate::records::{Db, Happened, IssueKey, Repo};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

const MOST_REQUESTS: usize = 15;

pub struct RequestReviews {
    pub key: IssueKey,
    pub edit: Edit,
    /// A team is `ORG/SLUG`.
    pub logins: Vec<String>,
}

impl Change for RequestReviews {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::PullRequestReview, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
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
            tx.check_not_copilot(&login)?;
            let asked_before = before.iter().find(|asked| asked.eq_ignore_ascii_case(&login)).cloned();
            let login = asked_before.or_else(|| eligible(tx, pull.repo, &login)).ok_or_else(|| {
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

/// The proper spelling of a user's or team's name, if they have a role in `repo`.
fn eligible(view: &View, repo: &Repo, name: &str) -> Option<String> {
    match view.team_named(name) {
        Some((org, team)) => team.roles.contains_key(&repo.id).then(|| team.full_name(org)),
        None => view.granted_role(repo, name).and(view.db().user(name)).map(|user| user.login.clone()),
    }
}

impl Db {
    /// Whether a request of `reviewer` is one of `login`: it names them, or a team of theirs.
    pub fn is_asked(&self, reviewer: &str, login: &str) -> bool {
        reviewer == login || self.team(reviewer).is_some_and(|(_, team)| team.has_member(login))
    }
}
