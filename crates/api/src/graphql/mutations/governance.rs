//! Rulesets, deployments and Dependabot's alerts.

use std::marker::PhantomData;

use serde_json::{Value as Json, json};

use super::Mutation;
use crate::graphql::args::Args;
use crate::graphql::objects::alert::AlertOf;
use crate::graphql::objects::deployment::{DeploymentOf, StatusOf};
use crate::graphql::objects::ruleset;
use crate::graphql::prelude::*;
use forge::alerts::SettleAlert;
use forge::deployments::{CreateDeployment, DEFAULT_ENVIRONMENT, DeleteDeployment, Deployed, ReportDeployment};
use forge::records::{Account, DependabotAlert, Deployment, DeploymentStatus};
use forge::rulesets::{DeleteRuleset, SaveRuleset, Source};
use forge::{NodeId, NodeKind};

pub fn create_ruleset<'a>(m: &'a Mutation) -> Resolved<'a> {
    let id = m.text("sourceId");
    let source = match ids::account(m.view, id) {
        Ok(Account::Org(org)) => Source::Org(org.login.clone()),
        _ => Source::Repo(ids::repo(m.view, id)?.id),
    };
    save_ruleset(m, source, None)
}

pub fn update_ruleset<'a>(m: &'a Mutation) -> Resolved<'a> {
    let held = ruleset::find(m.view, m.text("repositoryRulesetId"))?;
    save_ruleset(m, held.holder.source(), Some(held.ruleset.id))
}

pub fn delete_ruleset<'a>(m: &'a Mutation) -> Resolved<'a> {
    let held = ruleset::find(m.view, m.text("repositoryRulesetId"))?;
    m.change(DeleteRuleset { source: held.holder.source(), id: held.ruleset.id })?;
    Ok(record([]))
}

fn save_ruleset<'a>(m: &'a Mutation, source: Source, id: Option<u64>) -> Resolved<'a> {
    let mut conditions = m.in_rest_form("conditions");
    let repos = conditions.pointer_mut("/repository_id/repository_ids").and_then(Json::as_array_mut);
    for repo in repos.into_iter().flatten() {
        *repo = ids::repo(m.view, repo.as_str().unwrap_or_default())?.id.into();
    }
    let actors = m.objects("bypassActors").map(|all| all.into_iter().map(bypass_actor).collect::<Result<Vec<_>, _>>());
    let fields = json!({
        "name": m.str("name"),
        "target": m.str("target").map(str::to_lowercase),
        "enforcement": m.str("enforcement"),
        "conditions": conditions,
        "rules": m.objects("rules").map(|rules| rules.into_iter().map(rule).collect::<Vec<_>>()),
        "bypass_actors": actors.transpose()?,
    });
    let (id, view) = m.change(SaveRuleset { source: source.clone(), id, fields })?;
    Ok(record([("ruleset", view.ruleset(view.holder(&source)?, id, false)?.into())]))
}

/// The input has each type's parameters under that type's name.
fn rule(input: &Args) -> Json {
    input.accept("id");
    let kind = input.text("type").to_lowercase();
    json!({ "type": kind, "parameters": input.in_rest_form("parameters")[&kind] })
}

fn bypass_actor(input: &Args) -> Result<Json, Error> {
    let is_admin = input.flag("organizationAdmin");
    let is_key = input.flag("deployKey");
    let (kind, id) = match (input.str("actorId"), input.int("repositoryRoleDatabaseId")) {
        (Some(id), _) => match NodeId::parse(id) {
            Some(NodeId { kind: NodeKind::Team, id, .. }) => ("Team", json!(id)),
            Some(NodeId { kind: NodeKind::User, id, .. }) => ("User", json!(id)),
            _ => return Err(ids::unknown(id)),
        },
        _ if is_admin => ("OrganizationAdmin", Json::Null),
        _ if is_key => ("DeployKey", Json::Null),
        (None, role) => ("RepositoryRole", json!(role)),
    };
    Ok(json!({ "actor_type": kind, "actor_id": id, "bypass_mode": input.text("bypassMode") }))
}

pub fn create_deployment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = ids::repo(m.view, m.text("repositoryId"))?.id;
    let name = ids::find(m.text("refId"), &[NodeKind::Ref], |id| Ok((id.repo == repo).then_some(id.name)))?;
    let payload = m.str("payload").filter(|text| *text != "{}");
    let deployment = Deployment {
        git_ref: name.splitn(3, '/').last().unwrap_or_default().into(),
        environment: m.text("environment").into(),
        production: m.text("environment") == DEFAULT_ENVIRONMENT,
        task: m.text("task").into(),
        description: m.string("description"),
        payload: payload.map_or(Json::Null, |text| text.parse().ok().filter(Json::is_object).unwrap_or(text.into())),
        ..Deployment::default()
    };
    let auto_merge = m.flag("autoMerge");
    let required_contexts = m.strings("requiredContexts");
    let (deployed, view) = m.change(CreateDeployment { repo, deployment, auto_merge, required_contexts })?;
    let repo = view.repo_by_id(repo)?;
    let made = match deployed {
        Deployed::Created(id) => Some(DeploymentOf(repo, repo.deployment(id)?)),
        Deployed::Merged(_) => None,
    };
    Ok(record([("autoMerged", made.is_none().into()), ("deployment", made.into())]))
}

pub fn report_deployment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let DeploymentOf(repo, old) = DeploymentOf::find(m.view, m.text("deploymentId"))?;
    let status = DeploymentStatus {
        state: m.choice("state").ok_or_else(|| Error::Gap(format!("the deployment status {}", m.text("state"))))?,
        description: m.text("description").into(),
        environment: m.text("environment").into(),
        environment_url: m.text("environmentUrl").into(),
        log_url: m.text("logUrl").into(),
        ..DeploymentStatus::default()
    };
    let auto_inactive = m.flag("autoInactive");
    let (id, view) = m.change(ReportDeployment { repo: repo.id, deployment: old.id, status, auto_inactive })?;
    let deployment = DeploymentOf::find(view, m.text("deploymentId"))?;
    Ok(record([("deploymentStatus", StatusOf(deployment, deployment.1.status(id)?).into())]))
}

pub fn delete_deployment<'a>(m: &'a Mutation) -> Resolved<'a> {
    let DeploymentOf(repo, deployment) = DeploymentOf::find(m.view, m.text("id"))?;
    m.change(DeleteDeployment { repo: repo.id, id: deployment.id })?;
    Ok(record([]))
}

pub fn dismiss_alert<'a>(m: &'a Mutation) -> Resolved<'a> {
    let id = m.text("repositoryVulnerabilityAlertId");
    let AlertOf(repo, alert) = AlertOf::find(m.view, id)?;
    let ((), view) = m.change(SettleAlert::<DependabotAlert> {
        repo: repo.id,
        number: alert.number,
        reason: Some(m.text("dismissReason").to_lowercase()),
        comment: None,
        kind: PhantomData,
    })?;
    Ok(record([("repositoryVulnerabilityAlert", AlertOf::find(view, id)?.into())]))
}
