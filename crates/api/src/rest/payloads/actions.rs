//! The payloads of runs and jobs.

use serde_json::{Value, json};

use super::value;
use crate::rest::actions::{checks, jobs, runs, workflows};
use crate::rest::prelude::*;
use forge::ci::{Attempt, JobRef};
use forge::events::Stage;

pub fn run(cx: &Context, attempt: Attempt, stage: Stage) -> Result<Value> {
    Ok(json!({
        "workflow_run": as_at(stage, value(runs::run(cx, attempt, true))?),
        "workflow": value(workflows::workflow(cx, attempt.repo, attempt.workflow(cx)?))?,
    }))
}

pub fn job(cx: &Context, of: JobRef, stage: Stage) -> Result<Value> {
    Ok(json!({ "workflow_job": as_at(stage, value(jobs::job(cx, of, &of.attempt.plan(cx)?))?) }))
}

pub fn check_run(cx: &Context, of: JobRef, completed: bool) -> Result<Value> {
    let stage = if completed { Stage::Completed } else { Stage::Queued };
    let mut check = as_at(stage, value(checks::check_run(cx, of))?);
    let mut suite = value(checks::check_suite(cx, of.attempt))?;
    let details = ["rerequestable", "runs_rerequestable", "latest_check_runs_count", "check_runs_url", "head_commit"];
    if let Some(fields) = suite.as_object_mut() {
        fields.retain(|key, _| !details.contains(&key.as_str()));
    }
    check["check_suite"] = if completed { suite } else { as_at(stage, suite) };
    Ok(json!({ "check_run": check }))
}

pub fn check_suite(cx: &Context, attempt: Attempt) -> Result<Value> {
    value(object! { "check_suite": checks::check_suite(cx, attempt) })
}

/// A job that a rule decides passes all its stages in one change, so the record is put back to an earlier one.
fn as_at(stage: Stage, mut record: Value) -> Value {
    if record["status"] == stage.word() {
        return record;
    }
    record["status"] = stage.word().into();
    for (key, earlier) in [("conclusion", Value::Null), ("completed_at", Value::Null), ("steps", json!([]))] {
        if let Some(field) = record.get_mut(key) {
            *field = earlier;
        }
    }
    record
}
