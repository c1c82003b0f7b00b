//! Deployments: requests to deploy a commit, and what has been reported of each.

use crate::events::Event;
use crate::records::{Deployment, DeploymentState, DeploymentStatus, Repo, RepoId, StatusState};
use crate::repos::MergeBranch;
use crate::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Sha, Time, Tx, View, ci, pulls};

pub const DEFAULT_ENVIRONMENT: &str = "production";
pub const DEFAULT_TASK: &str = "deploy";
const LONGEST_DESCRIPTION: usize = 140;

impl Repo {
    pub fn deployment(&self, id: u64) -> Result<&Deployment> {
        self.deployments.iter().find(|deployment| deployment.id == id).ok_or_else(Error::not_found)
    }

    pub(crate) fn is_deployed(&self, commit: Sha, environment: &str) -> bool {
        let is_it = |each: &Deployment| each.is_active() && each.is_in(environment) && each.commit(self) == commit;
        self.deployments.iter().any(is_it)
    }
}

impl Deployment {
    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::Deployment, repo.id, self.id)
    }

    /// Zeros if a fixture names a ref that it lacks.
    pub fn commit(&self, repo: &Repo) -> Sha {
        self.sha.or_else(|| self.target(repo)).unwrap_or(Sha::ZERO)
    }

    /// Where its ref leads now.
    pub(crate) fn target(&self, repo: &Repo) -> Option<Sha> {
        self.full_ref(repo).map(|name| repo.refs[&name]).or_else(|| self.git_ref.parse().ok())
    }

    /// None if it names a commit.
    pub fn full_ref(&self, repo: &Repo) -> Option<String> {
        let names = ["", "refs/heads/", "refs/tags/"].map(|prefix| format!("{prefix}{}", self.git_ref));
        names.into_iter().find(|name| repo.refs.contains_key(name))
    }

    pub fn state(&self) -> Option<DeploymentState> {
        self.statuses.last().map(|status| status.state)
    }

    pub fn is_active(&self) -> bool {
        self.state() == Some(DeploymentState::Success)
    }

    pub fn latest_environment(&self) -> &str {
        self.statuses.last().map_or(&self.environment, |status| &status.environment)
    }

    pub fn is_in(&self, environment: &str) -> bool {
        self.latest_environment().eq_ignore_ascii_case(environment)
    }

    pub fn updated_at(&self) -> Time {
        self.statuses.last().map_or(self.created_at, |status| status.created_at)
    }

    pub fn status(&self, id: u64) -> Result<&DeploymentStatus> {
        self.statuses.iter().find(|status| status.id == id).ok_or_else(Error::not_found)
    }
}

impl DeploymentStatus {
    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::DeploymentStatus, repo.id, self.id)
    }
}

pub struct CreateDeployment {
    pub repo: RepoId,
    /// Its id, commit, creator and time are filled in.
    pub deployment: Deployment,
    /// Whether a branch that is behind the default one gets a merge in place of a deployment.
    pub auto_merge: bool,
    /// The checks that must have passed; all of the commit's if there is no list.
    pub required_contexts: Option<Vec<String>>,
}

pub enum Deployed {
    Created(u64),
    /// With GitHub's message.
    Merged(String),
}

impl Change for CreateDeployment {
    type Output = Deployed;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Deployment, self.repo, format!("deployment of {}", self.deployment.git_ref)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Deployed> {
        let repo = tx.repo_by_id(self.repo)?;
        let git = tx.git(repo)?;
        let name = &self.deployment.git_ref;
        let commit = match git.resolve(repo, name) {
            Err(Error::NotFound(_) | Error::Unprocessable(_)) => {
                return Err(Error::Unprocessable(format!("No ref found for: {name}")));
            }
            resolved => resolved?,
        };
        if let Some(tip) = repo.branch(&repo.default_branch).filter(|_| self.auto_merge)
            && !git.contains(commit, tip)?
        {
            return self.catch_up(tx);
        }
        let checks = ci::checks(repo, commit);
        let has_passed = |context: &str| {
            let states = checks.iter().filter(|check| check.name() == context).map(|check| check.state());
            ci::combined(states) == Some(StatusState::Success)
        };
        let is_ready = match &self.required_contexts {
            Some(contexts) => contexts.iter().all(|context| has_passed(context)),
            None => checks.iter().all(|check| check.state() == StatusState::Success),
        };
        if !is_ready {
            return Err(Error::Conflict(format!("Conflict: Commit status checks failed for {name}.")));
        }
        tx.add_environment(self.repo, &self.deployment.environment)?;
        let id = tx.new_id();
        let made = Deployment { id, sha: Some(commit), creator: tx.actor()?, created_at: tx.now(), ..self.deployment };
        tx.repo_mut(self.repo)?.deployments.push(made);
        tx.emit(self.repo, Event::Deployment(id))?;
        Ok(Deployed::Created(id))
    }
}

impl CreateDeployment {
    fn catch_up(&self, tx: &mut Tx) -> Result<Deployed> {
        let repo = tx.repo_by_id(self.repo)?;
        let default = repo.default_branch.clone();
        let name = &self.deployment.git_ref;
        let conflict = || Error::Conflict(format!("Conflict merging {default} into {name}."));
        let base = name.strip_prefix("refs/heads/").unwrap_or(name).to_owned();
        repo.branch(&base).ok_or_else(conflict)?;
        let message = format!("Auto-merged {default} into {name} on deployment.");
        match tx.apply(MergeBranch { repo: self.repo, base, head: default.clone(), message: Some(message.clone()) }) {
            Err(Error::Conflict(_)) => Err(conflict()),
            merged => merged.map(|_| Deployed::Merged(message)),
        }
    }
}

pub struct ReportDeployment {
    pub repo: RepoId,
    pub deployment: u64,
    /// Its id, creator and time are filled in, and its environment if that is empty.
    pub status: DeploymentStatus,
    /// Whether a success makes the earlier deployments to its environment inactive.
    pub auto_inactive: bool,
}

impl Change for ReportDeployment {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Deployment, self.repo, format!("deployment {}", self.deployment)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let Self { repo, deployment, mut status, auto_inactive } = self;
        let record = tx.repo_by_id(repo)?;
        let current = record.deployment(deployment)?.latest_environment();
        if status.description.chars().count() > LONGEST_DESCRIPTION {
            let message = format!("description is too long (maximum is {LONGEST_DESCRIPTION} characters)");
            return Err(Error::invalid("DeploymentStatus", "description", "custom", message));
        }
        if status.environment.is_empty() {
            status.environment = current.to_owned();
        }
        let state = status.state;
        let environment = status.environment.clone();
        let earlier = record.deployments.iter().take_while(|other| other.id != deployment);
        let is_replaced = |other: &&Deployment| {
            other.is_active() && other.is_in(&environment) && !other.transient && !other.production
        };
        let replaced: Vec<_> = earlier.filter(is_replaced).map(|other| other.id).collect();
        tx.add_environment(repo, &environment)?;
        let id = add_status(tx, repo, deployment, status)?;
        if auto_inactive && state == DeploymentState::Success {
            let inactive = DeploymentStatus { state: DeploymentState::Inactive, environment, ..Default::default() };
            for other in replaced {
                add_status(tx, repo, other, inactive.clone())?;
            }
        }
        if state != DeploymentState::Inactive {
            tx.emit(repo, Event::DeploymentStatus { deployment, status: id })?;
        }
        pulls::merge_waiting(tx, repo)?;
        Ok(id)
    }
}

fn add_status(tx: &mut Tx, repo: RepoId, deployment: u64, status: DeploymentStatus) -> Result<u64> {
    let id = tx.new_id();
    let status = DeploymentStatus { id, creator: tx.actor()?, created_at: tx.now(), ..status };
    let mut all = tx.repo_mut(repo)?.deployments.iter_mut();
    all.find(|each| each.id == deployment).ok_or_else(Error::not_found)?.statuses.push(status);
    Ok(id)
}

pub struct DeleteDeployment {
    pub repo: RepoId,
    pub id: u64,
}

impl Change for DeleteDeployment {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Deployment, self.repo, format!("deployment {}", self.id)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let repo = tx.repo_mut(self.repo)?;
        let gone = repo.deployment(self.id)?;
        let has_company = repo.deployments.iter().any(|it| it.id != self.id && it.is_in(gone.latest_environment()));
        if gone.is_active() && has_company {
            let message =
                "We cannot delete an active deployment unless it is the only deployment in a given environment.";
            return Err(Error::invalid("Deployment", "", "custom", message));
        }
        repo.deployments.retain(|deployment| deployment.id != self.id);
        Ok(())
    }
}
