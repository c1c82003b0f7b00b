//! Reading and changing what a repository or an organisation allows of GitHub Actions.

use crate::records::{ActionsPolicy, Repo, RepoId, TokenDefault};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Level, Part, Restricted, Result, Tx, View};

/// Whose policy it is.
#[derive(Clone)]
pub enum Holder {
    Repo(RepoId),
    /// By its login.
    Org(String),
}

impl View {
    /// The policy as it takes effect: a repository's with what its organisation has set. Only admins may see it.
    pub fn actions_policy(&self, holder: &Holder) -> Result<ActionsPolicy> {
        match holder {
            Holder::Repo(id) => {
                let db = self.db();
                let repo = self.repo_by_id(*id)?;
                self.check_read(repo, Restricted::ActionsPolicy)?;
                Ok(ActionsPolicy {
                    disabled: !db.runs_workflows(repo),
                    only_repositories: None,
                    token_default: Some(db.token_default(repo)),
                    token_approves: Some(db.token_approves(repo)),
                })
            }
            Holder::Org(login) => {
                let org = self.org(login)?;
                self.viewer()?;
                if self.is_owner(org) || self.bot_opens_org(org, Part::OrgAdministration, Level::Read) {
                    Ok(org.actions.clone())
                } else if self.is_integration() {
                    Err(Error::not_for_integration())
                } else {
                    Err(Error::Forbidden("You must be an org admin to manage its Actions policies.".into()))
                }
            }
        }
    }

    /// For starting a run by hand.
    pub(crate) fn check_runs_workflows(&self, repo: &Repo) -> Result<()> {
        if self.db().runs_workflows(repo) {
            return Ok(());
        }
        Err(Error::Unprocessable("Actions has been disabled for this repository.".into()))
    }
}

pub struct EditActionsPolicy {
    pub holder: Holder,
    pub edit: PolicyEdit,
}

pub enum PolicyEdit {
    Enable(bool),
    /// For an organisation: in these of its repositories only.
    EnableIn(Vec<RepoId>),
    /// Adds to that list, or removes from it.
    EnableOne(RepoId, bool),
    /// What is absent stays as it is.
    Token {
        default: Option<TokenDefault>,
        approves: Option<bool>,
    },
}

impl PolicyEdit {
    fn newly_enabled(&self) -> &[RepoId] {
        match self {
            Self::EnableIn(ids) => ids,
            Self::EnableOne(id, true) => std::slice::from_ref(id),
            _ => &[],
        }
    }

    /// A repository cannot allow what its organisation has turned off.
    fn check_against_org(&self, view: &View, repo: &Repo) -> Result<()> {
        let Some(org) = view.db().org(repo.owner()).map(|org| &org.actions) else {
            return Ok(());
        };
        let what = match self {
            Self::Enable(true) if !view.db().org_lets_run(repo) => "GitHub Actions",
            Self::Token { default: Some(TokenDefault::Write), .. } if org.token_default == Some(TokenDefault::Read) => {
                "Write permission for workflows"
            }
            Self::Token { approves: Some(true), .. } if org.token_approves == Some(false) => {
                "Creating or approving pull requests from workflows"
            }
            _ => return Ok(()),
        };
        Err(Error::Conflict(format!("{what} is disabled by the organization")))
    }
}

impl Change for EditActionsPolicy {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        view.actions_policy(&self.holder)?;
        Ok(match &self.holder {
            Holder::Repo(id) => Intent::on_repo(ChangeKind::RepoAdminister, *id, "Actions permissions"),
            Holder::Org(login) => Intent::on_account(ChangeKind::Account, format!("{login} Actions permissions"))
                .in_org(login, Part::OrgAdministration),
        })
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let policy = match &self.holder {
            Holder::Repo(id) => {
                self.edit.check_against_org(tx, tx.repo_by_id(*id)?)?;
                &mut tx.repo_mut(*id)?.actions
            }
            Holder::Org(login) => {
                let is_own = |id| tx.db().repo(id).is_some_and(|repo| repo.owner().eq_ignore_ascii_case(login));
                if let Some(id) = self.edit.newly_enabled().iter().find(|id| !is_own(**id)) {
                    return Err(Error::Unprocessable(format!("The organization has no repository {id}")));
                }
                &mut tx.org_mut(login).ok_or_else(Error::not_found)?.actions
            }
        };
        match self.edit {
            PolicyEdit::Enable(enabled) => {
                policy.disabled = !enabled;
                policy.only_repositories = None;
            }
            PolicyEdit::EnableIn(ids) => {
                policy.disabled = false;
                policy.only_repositories = Some(ids);
            }
            PolicyEdit::EnableOne(id, is_enabled) => {
                let ids = policy.only_repositories.get_or_insert_default();
                ids.retain(|other| *other != id);
                ids.extend(is_enabled.then_some(id));
            }
            PolicyEdit::Token { default, approves } => {
                policy.token_default = default.or(policy.token_default);
                policy.token_approves = approves.or(policy.token_approves);
            }
        }
        Ok(())
    }
}
