//! Security alerts: who may read them, and dismissing and reopening one.

use std::marker::PhantomData;

use crate::events::Event;
use crate::records::{Alert, AlertKind, AlertState, Dismissal, Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Part, Restricted, Result, Tx, View};

const LONGEST_COMMENT: usize = 280;

impl AlertKind {
    /// Why one can be dismissed.
    pub fn reasons(self) -> &'static [&'static str] {
        match self {
            Self::Dependabot => &["fix_started", "inaccurate", "no_bandwidth", "not_used", "tolerable_risk"],
            Self::Code => &["false positive", "won't fix", "used in tests", "mitigated"],
            Self::Secret => &["false_positive", "wont_fix", "revoked", "used_in_tests"],
        }
    }

    pub(crate) fn part(self) -> Part {
        match self {
            Self::Dependabot => Part::DependabotAlerts,
            Self::Code => Part::CodeAlerts,
            Self::Secret => Part::SecretAlerts,
        }
    }

    pub(crate) fn event_and_action(self, is_dismissed: bool) -> (&'static str, &'static str) {
        let (name, dismissed, reopened) = match self {
            Self::Dependabot => ("dependabot_alert", "dismissed", "reopened"),
            Self::Code => ("code_scanning_alert", "closed_by_user", "reopened_by_user"),
            Self::Secret => ("secret_scanning_alert", "resolved", "reopened"),
        };
        (name, if is_dismissed { dismissed } else { reopened })
    }
}

impl Repo {
    /// Whoever may read it.
    pub fn alert<A: Alert>(&self, number: u64) -> Result<&A> {
        A::all(self).iter().find(|alert| alert.number() == number).ok_or_else(Error::not_found)
    }
}

impl View {
    pub fn alerts<'a, A: Alert>(&self, repo: &'a Repo) -> Result<&'a [A]> {
        self.viewer()?;
        match A::KIND {
            kind if self.may_read(repo, Restricted::Alerts(kind)) => {}
            _ if self.is_integration() => return Err(Error::not_for_integration()),
            AlertKind::Secret => return Err(Error::not_found()),
            _ => return Err(Error::Forbidden("You are not authorized to perform this operation.".into())),
        }
        if A::KIND == AlertKind::Dependabot && repo.dependabot_off {
            return Err(Error::Forbidden("Dependabot alerts are disabled for this repository.".into()));
        }
        Ok(A::all(repo))
    }

    pub fn alert<'a, A: Alert>(&self, repo: &'a Repo, number: u64) -> Result<&'a A> {
        self.alerts::<A>(repo)?;
        repo.alert(number)
    }
}

/// Dismisses an alert, or without a reason reopens it.
pub struct SettleAlert<A> {
    pub repo: RepoId,
    pub number: u64,
    pub reason: Option<String>,
    pub comment: Option<String>,
    pub kind: PhantomData<A>,
}

impl<A: Alert> Change for SettleAlert<A> {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        let target = format!("{} alert {}", A::KIND, self.number);
        Ok(Intent::on_repo(ChangeKind::Alert, self.repo, target).to(A::KIND.part()))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let Self { repo, number, reason, comment, .. } = self;
        let is_dismissed = reason.is_some();
        match tx.alert::<A>(tx.repo_by_id(repo)?, number)?.state() {
            AlertState::Fixed => return Err(Error::Conflict("The alert is already fixed.".into())),
            AlertState::Open if !is_dismissed => return Ok(()),
            AlertState::Dismissed if is_dismissed => {
                return Err(Error::Conflict("The alert is already closed.".into()));
            }
            _ => {}
        }
        let reasons = A::KIND.reasons();
        if let Some(reason) = reason.as_deref().filter(|reason| !reasons.contains(reason)) {
            return Err(Error::Unprocessable(format!("Invalid request.\n\n{reason} is not a member of {reasons:?}.")));
        }
        if comment.as_ref().is_some_and(|comment| comment.chars().count() > LONGEST_COMMENT) {
            return Err(Error::Unprocessable(format!(
                "Invalid request.\n\nOnly {LONGEST_COMMENT} characters are allowed."
            )));
        }
        let by = tx.actor()?;
        let at = tx.now();
        let alert = A::all_mut(tx.repo_mut(repo)?).iter_mut().find(|alert| alert.number() == number);
        let fields = alert.ok_or_else(Error::not_found)?.common_mut();
        *fields.dismissal = reason.map(|reason| Dismissal { reason, by, at, comment });
        *fields.updated_at = at;
        tx.emit(repo, Event::Alert { kind: A::KIND, number, is_dismissed })
    }
}

pub struct SwitchDependabot {
    pub repo: RepoId,
    pub is_on: bool,
}

impl Change for SwitchDependabot {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoAdminister, self.repo, "Dependabot alerts"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        tx.repo_mut(self.repo)?.dependabot_off = !self.is_on;
        Ok(())
    }
}
