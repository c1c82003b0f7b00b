//! The payloads of rulesets, deployments and alerts.

use serde_json::{Value, json};

use super::{revised, value};
use crate::rest::alerts::{Kind, instance};
use crate::rest::prelude::*;
use crate::rest::{deployments, rulesets};
use forge::events::Revision;
use forge::records::{Alert, AlertKind, CodeAlert, DependabotAlert, Repo, Ruleset, SecretAlert};
use forge::rulesets::{Held, Source};

pub fn ruleset(cx: &Context, source: &Source, ruleset: &Ruleset, revision: &Revision) -> Result<Value> {
    let held = Held { holder: cx.holder(source)?, ruleset };
    value(object! { "repository_ruleset": rulesets::shape(cx, held, true), "changes": revised(revision) })
}

pub fn deployment(cx: &Context, repo: &Repo, id: u64, status: Option<u64>) -> Result<Value> {
    let deployment = repo.deployment(id)?;
    let shape = value(deployments::shape(cx, repo, deployment))?;
    let Some(status) = status else {
        return Ok(json!({ "deployment": shape, "workflow": null, "workflow_run": null }));
    };
    let mut status = value(deployments::status_shape(cx, repo, deployment, deployment.status(status)?))?;
    if status["log_url"] == "" {
        leave_out(&mut status, &["log_url"]);
    }
    Ok(json!({ "deployment_status": status, "deployment": shape }))
}

pub fn alert(cx: &Context, repo: &Repo, kind: AlertKind, number: u64) -> Result<Value> {
    match kind {
        AlertKind::Dependabot => value(object! { "alert": repo.alert::<DependabotAlert>(number)?.shape(cx, repo) }),
        AlertKind::Code => code_alert(cx, repo, repo.alert(number)?),
        AlertKind::Secret => {
            let mut alert = value(repo.alert::<SecretAlert>(number)?.shape(cx, repo))?;
            leave_out(&mut alert, &["secret"]);
            if alert["state"] == "open" {
                leave_out(&mut alert, &["created_at", "updated_at", "url", "html_url", "state"]);
                leave_out(&mut alert, &["secret_type_display_name", "resolution_comment"]);
            }
            Ok(json!({ "alert": alert }))
        }
    }
}

fn code_alert(cx: &Context, repo: &Repo, record: &CodeAlert) -> Result<Value> {
    let mut alert = value(record.shape(cx, repo))?;
    leave_out(&mut alert, &["updated_at", "fixed_at", "instances_url", "dismissed_comment"]);
    leave_out(&mut alert["rule"], &["name", "security_severity_level"]);
    leave_out(&mut alert["tool"], &["guid"]);
    alert["instances"] = value([instance(repo, record, record.state().word())])?;
    // GitHub leaves the last two empty when a user has caused the event.
    Ok(json!({ "alert": alert, "ref": "", "commit_oid": "" }))
}

fn leave_out(record: &mut Value, keys: &[&str]) {
    if let Some(fields) = record.as_object_mut() {
        fields.retain(|key, _| !keys.contains(&key.as_str()));
    }
}
