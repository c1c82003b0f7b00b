//! `Deployment` and `DeploymentStatus`.

use super::account::actor;
use super::git_object::GitObject;
use super::git_ref::Ref;
use crate::graphql::prelude::*;
use forge::records::{Deployment, DeploymentState, DeploymentStatus, Repo};
use forge::{NodeKind, Sha, View};

#[derive(Clone, Copy)]
pub struct DeploymentOf<'a>(pub &'a Repo, pub &'a Deployment);

pub struct StatusOf<'a>(pub DeploymentOf<'a>, pub &'a DeploymentStatus);

/// A repository's, or those of one of its commits.
pub fn connection<'a>(repo: &'a Repo, commit: Option<Sha>, f: &Field<'a>) -> Resolved<'a> {
    f.view.check_token_reads(repo, forge::Part::Deployments)?;
    let environments = f.strs("environments").unwrap_or_default();
    let is_meant = |each: &&Deployment| {
        commit.is_none_or(|commit| each.commit(repo) == commit)
            && (environments.is_empty() || environments.iter().any(|name| each.is_in(name)))
    };
    let mut all: Vec<_> = repo.deployments.iter().filter(is_meant).collect();
    if f.order().is_some_and(|(_, is_descending)| is_descending) {
        all.reverse();
    }
    f.connection(all, |deployment| DeploymentOf(repo, deployment))
}

pub fn latest_completed<'a>(repo: &'a Repo, environment: &str) -> Option<DeploymentOf<'a>> {
    use DeploymentState::*;
    let is_completed = |each: &Deployment| matches!(each.state(), Some(Success | Failure | Error | Inactive));
    let latest = repo.deployments.iter().rfind(|each| each.is_in(environment) && is_completed(each));
    latest.map(|deployment| DeploymentOf(repo, deployment))
}

impl<'a> DeploymentOf<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::find(id, &[NodeKind::Deployment], |id| {
            let repo = view.repo_by_id(id.repo)?;
            Ok(Some(Self(repo, repo.deployment(id.id)?)))
        })
    }
}

impl<'a> StatusOf<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::find(id, &[NodeKind::DeploymentStatus], |id| {
            let repo = view.repo_by_id(id.repo)?;
            Ok(repo.deployments.iter().find_map(|each| Some(Self(DeploymentOf(repo, each), each.status(id.id).ok()?))))
        })
    }
}

impl Object for DeploymentOf<'_> {
    fn type_name(&self) -> &'static str {
        "Deployment"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(repo, deployment) = *self;
        Ok(match f.name {
            "id" => deployment.node_id(repo).into(),
            "databaseId" => deployment.id.into(),
            "commit" => GitObject::find(f.view, repo, deployment.commit(repo))?.into(),
            "commitOid" => deployment.commit(repo).into(),
            "ref" => deployment.full_ref(repo).and_then(|name| Ref::named(repo, &name)).into(),
            "repository" => repo.into(),
            "creator" => actor(f.view, &deployment.creator),
            "createdAt" => deployment.created_at.into(),
            "updatedAt" => deployment.updated_at().into(),
            "description" => (&deployment.description).into(),
            "environment" | "latestEnvironment" => deployment.latest_environment().into(),
            "originalEnvironment" => (&deployment.environment).into(),
            "task" => (&deployment.task).into(),
            "payload" => (!deployment.payload.is_null()).then(|| deployment.payload.to_string()).into(),
            "latestStatus" => deployment.statuses.last().map(|status| StatusOf(*self, status)).into(),
            "statuses" => f.connection(deployment.statuses.iter().rev(), |status| StatusOf(*self, status))?,
            "state" => match deployment.state().unwrap_or_default() {
                DeploymentState::Success => "ACTIVE".into(),
                DeploymentState::Inactive if deployment.transient => "DESTROYED".into(),
                state => Value::upper(state.word()),
            },
            _ => return Err(f.gap()),
        })
    }
}

impl Object for StatusOf<'_> {
    fn type_name(&self) -> &'static str {
        "DeploymentStatus"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(deployment, status) = *self;
        let unless_empty = |text: &'a String| Some(text).filter(|text| !text.is_empty()).into();
        Ok(match f.name {
            "id" => status.node_id(deployment.0).into(),
            "state" => Value::upper(status.state.word()),
            "creator" => actor(f.view, &status.creator),
            "createdAt" | "updatedAt" => status.created_at.into(),
            "deployment" => deployment.into(),
            "description" => unless_empty(&status.description),
            "environment" => (&status.environment).into(),
            "environmentUrl" => unless_empty(&status.environment_url),
            "logUrl" => unless_empty(&status.log_url),
            _ => return Err(f.gap()),
        })
    }
}
