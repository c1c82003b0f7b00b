//! The payloads of runs, jobs and checks.

use serde_json::{Value, json};

use super::value;
use crate::rest::actions::{checks, jobs, runs, workflows};
use crate::rest::prelude::*;
use forge::checks::{RunRef, Suite};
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

pub fn job_check(cx: &Context, of: JobRef, completed: bool) -> Result<Value> {
    let mut payload = check_run(cx, of.into())?;
    if !completed {
        let check = &mut payload["check_run"];
        check["check_suite"] = as_at(Stage::Queued, check["check_suite"].take());
        *check = as_at(Stage::Queued, check.take());
    }
    Ok(payload)
}

pub fn check_run(cx: &Context, run: RunRef) -> Result<Value> {
    let mut suite = value(checks::check_suite(cx, run.suite))?;
    let details = ["rerequestable", "runs_rerequestable", "latest_check_runs_count", "check_runs_url", "head_commit"];
    if let Some(fields) = suite.as_object_mut() {
        fields.retain(|key, _| !details.contains(&key.as_str()));
    }
    let mut check = value(checks::check_run(cx, run))?;
    check["check_suite"] = suite;
    Ok(json!({ "check_run": check }))
}

pub fn check_suite(cx: &Context, suite: Suite) -> Result<Value> {
    value(object! { "check_suite": checks::check_suite(cx, suite) })
}

pub fn rerequested_suite(cx: &Context, suite: Suite) -> Result<Value> {
    let mut payload = check_suite(cx, suite)?;
    if let Some(fields) = payload["check_suite"].as_object_mut() {
        fields.retain(|key, _| !key.ends_with("rerequestable"));
    }
    Ok(payload)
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
