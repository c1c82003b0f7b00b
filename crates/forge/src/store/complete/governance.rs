//! Completes rulesets, deployments and alerts.

use std::collections::HashSet;

use super::{Checked, Context, mistake};
use crate::Time;
use crate::deployments::{DEFAULT_ENVIRONMENT, DEFAULT_TASK};
use crate::records::{Alert, CodeAlert, Db, DependabotAlert, Environment, Repo, Ruleset, SecretAlert};

pub(super) fn complete_repo(repo: &mut Repo, context: &mut Context) -> Checked {
    complete_rulesets(&mut repo.rulesets, &repo.full_name, repo.created_at, context)?;
    complete_deployments(repo, context);
    complete_alerts::<DependabotAlert>(repo, "dependabot_alerts", context)?;
    complete_alerts::<CodeAlert>(repo, "code_scanning_alerts", context)?;
    complete_alerts::<SecretAlert>(repo, "secret_scanning_alerts", context)?;
    let tip = repo.branch(&repo.default_branch);
    for alert in &mut repo.code_scanning_alerts {
        fill(&mut alert.tool, "CodeQL");
        alert.commit = alert.commit.or(tip);
    }
    Ok(())
}

pub(super) fn complete_orgs(db: &mut Db, context: &mut Context) -> Checked {
    for (position, org) in db.orgs.iter_mut().enumerate() {
        complete_rulesets(&mut org.rulesets, &org.login, org.created_at, context)
            .map_err(|mistake| mistake.under(format_args!("orgs[{position}]")))?;
    }
    Ok(())
}

fn fill(text: &mut String, fallback: &str) {
    if text.is_empty() {
        fallback.clone_into(text);
    }
}

fn complete_rulesets(rulesets: &mut [Ruleset], owner: &str, since: Time, context: &mut Context) -> Checked {
    for (position, ruleset) in rulesets.iter_mut().enumerate() {
        context.ids.fill(&mut ruleset.id, format_args!("{owner} rulesets"), position);
        ruleset.created_at.fill(since);
        ruleset.updated_at.fill(ruleset.created_at);
        if let Some(fault) = ruleset.fault(!owner.contains('/')) {
            return mistake(format!("rulesets[{position}]"), fault);
        }
    }
    Ok(())
}

fn complete_deployments(repo: &mut Repo, context: &mut Context) {
    let mut deployments = std::mem::take(&mut repo.deployments);
    for (position, deployment) in deployments.iter_mut().enumerate() {
        let is_fresh = deployment.id == 0;
        context.ids.fill(&mut deployment.id, format_args!("{} deployments", repo.full_name), position);
        context.person(&mut deployment.creator);
        fill(&mut deployment.environment, DEFAULT_ENVIRONMENT);
        fill(&mut deployment.task, DEFAULT_TASK);
        deployment.sha = deployment.sha.or_else(|| deployment.target(repo));
        deployment.created_at.fill(repo.created_at);
        for (position, status) in deployment.statuses.iter_mut().enumerate() {
            context.ids.fill(&mut status.id, format_args!("deployment {} statuses", deployment.id), position);
            fill(&mut status.creator, &deployment.creator);
            context.person(&mut status.creator);
            fill(&mut status.environment, &deployment.environment);
            status.created_at.fill(deployment.created_at);
        }
        if is_fresh && repo.environment(&deployment.environment).is_err() {
            let mut environment = Environment::new(&deployment.environment, deployment.created_at);
            context.ids.fill(&mut environment.id, format_args!("{} deployed to", repo.full_name), position);
            repo.environments.push(environment);
        }
    }
    repo.deployments = deployments;
}

fn complete_alerts<A: Alert>(repo: &mut Repo, key: &str, context: &mut Context) -> Checked {
    let since = repo.created_at;
    let mut last_number = A::all(repo).iter().map(A::number).max().unwrap_or(0);
    let mut numbers = HashSet::new();
    for (position, alert) in A::all_mut(repo).iter_mut().enumerate() {
        let fields = alert.common_mut();
        if *fields.number == 0 {
            last_number += 1;
            *fields.number = last_number;
        }
        if !numbers.insert(*fields.number) {
            return mistake(format!("{key}[{position}].number"), format!("there is another alert {}", fields.number));
        }
        fields.created_at.fill(since);
        fields.updated_at.fill(*fields.created_at);
        if let Some(dismissal) = fields.dismissal {
            context.person(&mut dismissal.by);
            dismissal.at.fill(*fields.updated_at);
            if !A::KIND.reasons().contains(&dismissal.reason.as_str()) {
                let cause = format!("{:?} is not one of {}", dismissal.reason, A::KIND.reasons().join(", "));
                return mistake(format!("{key}[{position}].dismissal.reason"), cause);
            }
        }
    }
    Ok(())
}
