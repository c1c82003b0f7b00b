//! `Workflow`, `WorkflowRun` and `Environment`.

use super::rollup::{Rollup, StatusContext};
use crate::graphql::prelude::*;
use crate::rest::urls;
use forge::checks::Suite;
use forge::ci::{self, Attempt};
use forge::records::{self, Repo};
use forge::{NodeId, NodeKind, View};

/// What an id of a kind that belongs to Actions or to checks leads to.
pub fn node<'a>(view: &'a View, NodeId { kind, repo, id, name, .. }: NodeId) -> forge::Result<Option<Value<'a>>> {
    let repo = view.repo_by_id(repo)?;
    let status = |status| StatusContext { repo, status }.into();
    let environment = |environment| Environment { repo, environment }.into();
    Ok(match kind {
        NodeKind::Workflow => Some(Workflow { repo, workflow: view.workflow(repo, &id.to_string())? }.into()),
        NodeKind::WorkflowRun => Some(repo.run(id)?.into()),
        NodeKind::CheckSuite => Some(repo.check_suite(id)?.into()),
        NodeKind::CheckRun => Some(repo.check_run(id)?.into()),
        NodeKind::Status => repo.statuses.iter().find(|each| each.id == id).map(status),
        NodeKind::Rollup => name.parse().ok().and_then(|sha| Rollup::of(repo, sha)).map(Into::into),
        NodeKind::CombinedStatus => name.parse().ok().and_then(|sha| Rollup::of_statuses(repo, sha)).map(Into::into),
        NodeKind::Environment => repo.environments.iter().find(|each| each.id == id).map(environment),
        _ => None,
    })
}

impl Object for Attempt<'_> {
    fn type_name(&self) -> &'static str {
        "WorkflowRun"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = self.repo;
        let run = self.run;
        Ok(match f.name {
            "id" => self.node_id(NodeKind::WorkflowRun).into(),
            "databaseId" => run.id.into(),
            "displayTitle" => self.title(f.view)?.into(),
            "event" => (&run.event).into(),
            "runAttempt" => self.number.into(),
            "runNumber" => run.number.into(),
            "createdAt" => run.created_at.into(),
            "updatedAt" => self.updated_at().into(),
            "url" | "resourcePath" => f.link(self.page()),
            "checkSuite" => Suite::OfRun(*self).into(),
            "workflow" => Workflow { repo, workflow: self.workflow(f.view)? }.into(),
            "file" => record([("path", self.workflow_path().into()), ("run", (*self).into())]),
            "deploymentReviews" | "pendingDeploymentRequests" => f.empty_connection()?,
            _ => return Err(f.gap()),
        })
    }
}

struct Workflow<'a> {
    repo: &'a Repo,
    workflow: ci::Workflow,
}

impl Object for Workflow<'_> {
    fn type_name(&self) -> &'static str {
        "Workflow"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = self.repo;
        let workflow = &self.workflow;
        Ok(match f.name {
            "id" => workflow.node_id.clone().into(),
            "databaseId" => workflow.id.into(),
            "name" => (&workflow.name).into(),
            "state" => Value::upper(workflow.state()),
            "createdAt" => workflow.created_at.into(),
            "updatedAt" => workflow.updated_at.into(),
            "url" | "resourcePath" => {
                f.link(format_args!("{}/actions/workflows/{}", repo.full_name, urls::segment(&workflow.file)))
            }
            "runs" => {
                let mut runs: Vec<_> =
                    repo.latest_attempts().filter(|each| each.run.workflow == workflow.file).collect();
                if f.order().is_some_and(|(_, is_descending)| !is_descending) {
                    runs.reverse();
                }
                f.connection(runs, |run| run)?
            }
            _ => return Err(f.gap()),
        })
    }
}

pub struct Environment<'a> {
    pub repo: &'a Repo,
    pub environment: &'a records::Environment,
}

pub fn environments<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let names = f.strs("names").unwrap_or_default();
    let wants_pinned = f.str("pinnedEnvironmentFilter") == Some("ONLY");
    let is_wanted =
        |each: &&records::Environment| !wants_pinned && (names.is_empty() || names.contains(&each.name.as_str()));
    let mut environments: Vec<_> = repo.environments.iter().filter(is_wanted).collect();
    environments.sort_by_key(|each| each.name.to_lowercase());
    if f.order().is_some_and(|(_, is_descending)| is_descending) {
        environments.reverse();
    }
    f.connection(environments, |environment| Environment { repo, environment })
}

impl Object for Environment<'_> {
    fn type_name(&self) -> &'static str {
        "Environment"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "id" => self.environment.node_id(self.repo).into(),
            "databaseId" => self.environment.id.into(),
            "name" => (&self.environment.name).into(),
            "isPinned" => false.into(),
            "pinnedPosition" => Value::Null,
            "latestCompletedDeployment" => {
                super::deployment::latest_completed(self.repo, &self.environment.name).into()
            }
            "protectionRules" => f.empty_connection()?,
            _ => return Err(f.gap()),
        })
    }
}
