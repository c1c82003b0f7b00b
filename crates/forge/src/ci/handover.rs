//! What becomes of a job that no rule names, in a world that executes jobs.

use std::sync::Arc;

use serde_json::Map;
use workflow::{Reference, Scope, Secrets, Work, Workflow};

use super::evaluate::{MOST_JOBS, fault};
use super::plan::Plan;
use super::progress::failed;
use super::{JobRef, published, turns};
use crate::records::{Call, Environment, Execution, Job, Progress, RepoId};
use crate::{ChangeKind, Error, Result, Tx, View};

/// As on GitHub, with the run's own workflow.
const DEEPEST_CALL: usize = 10;

/// The job waiting for a runner, or the jobs of the workflow that it calls, or the job failed.
pub fn hand_over(tx: &mut Tx, plan: &mut Plan, repo: RepoId, run: u64, job: Job) -> Result<Vec<Job>> {
    match try_hand_over(tx, plan, repo, run, job.clone()) {
        Err(Error::Unprocessable(why)) => Ok(vec![failed(job, &why, tx.now())]),
        Err(gap @ Error::Gap(_)) => Ok(vec![failed(job, &gap.to_string(), tx.now())]),
        handed => handed,
    }
}

fn try_hand_over(tx: &mut Tx, plan: &mut Plan, repo: RepoId, run: u64, mut job: Job) -> Result<Vec<Job>> {
    if !tx.world().is_own() {
        return Err(Error::Unprocessable(super::NOT_OWN.into()));
    }
    let attempt = tx.repo_by_id(repo)?.run(run)?;
    let level = plan.level(&job).ok_or_else(Error::not_found)?;
    let planned = plan.in_leg(attempt, level).ok_or_else(Error::not_found)?;
    let scope = Scope::new(&planned.contexts);
    let faulty = |part| move |error| Error::Unprocessable(fault(part, planned.key, error));
    let concurrency = planned.source.concurrency.evaluate(&scope).map_err(faulty("concurrency"))?;
    job.leg = level.leg.cloned();
    job.key = (job.name != planned.key).then(|| planned.key.to_owned());
    job.status = Progress::Queued;
    match &planned.source.work {
        Work::Steps(steps) => {
            let may_fail = steps.continue_on_error.evaluate(&scope).map_err(faulty("continue-on-error"))?;
            let environment = steps.environment.name.evaluate(&scope).map_err(faulty("environment"))?;
            let environment = Some(environment).filter(|name| !name.is_empty());
            turns::join(tx, repo, concurrency, &mut job.turns)?;
            if let Some(name) = &environment {
                add_environment(tx, repo, name)?;
            }
            Ok(vec![Job { execution: Some(Execution { may_fail, environment, ..Execution::default() }), ..job }])
        }
        Work::Call(written) => {
            let of = JobRef { attempt, job: &job };
            let (mut call, workflow) = find(tx, plan, of, &written.uses)?;
            call.inputs = inputs(written, &workflow, &scope).map_err(faulty("uses"))?;
            let mut contexts = planned.contexts.clone();
            contexts["inputs"] = call.inputs.clone().into();
            let own = workflow.concurrency.evaluate(&Scope::new(&contexts)).map_err(faulty("concurrency"))?;
            turns::join(tx, repo, concurrency, &mut job.turns)?;
            turns::join(tx, repo, own, &mut job.turns)?;
            tx.repo_mut(repo)?.run_mut(run)?.calls.push(call.clone());
            let workflow = Arc::new(workflow);
            let call = Some(plan.add_call(call, workflow.clone()));
            let inner = |key: &String| Job {
                name: format!("{} / {key}", job.name),
                key: Some(key.clone()),
                call,
                leg: None,
                step: None,
                run_cancelled: false,
                ..job.clone()
            };
            Ok(workflow.jobs.keys().map(inner).collect())
        }
    }
}

/// As on GitHub, naming an environment makes it.
fn add_environment(tx: &mut Tx, repo: RepoId, name: &str) -> Result<()> {
    let is_permitted = tx.session().permits().check(ChangeKind::Environment).is_ok();
    if is_permitted && tx.repo_by_id(repo)?.environment(name).is_err() {
        let id = tx.new_id();
        let now = tx.now();
        let environment =
            Environment { name: name.into(), id, created_at: now, updated_at: now, ..Environment::default() };
        tx.repo_mut(repo)?.environments.push(environment);
    }
    Ok(())
}

/// The workflow that the job calls, and the call without its inputs.
fn find(view: &View, plan: &Plan, of: JobRef, uses: &Reference) -> Result<(Call, Workflow)> {
    let refuse = |why: &str| Error::Unprocessable(format!("Error calling workflow '{uses}'. {why}"));
    if plan.levels(of.job).count() >= DEEPEST_CALL {
        return Err(refuse(&format!("Workflows may be nested at most {DEEPEST_CALL} deep")));
    }
    let ((repo, sha), path) = match uses {
        Reference::Remote { repo, path, git_ref } => {
            let lacking =
                || Error::gap(format!("the workflow {uses}, which this world lacks; `standin actions fetch` gets it"));
            ((repo.clone(), published::resolve(view, of.attempt, repo, git_ref)?.ok_or_else(lacking)?), path)
        }
        Reference::Local(path) | Reference::Own(path) => (of.source(plan), path),
        Reference::Docker(_) => return Err(refuse("It is not a workflow")),
    };
    let content = published::file(view, &repo, sha, path)?.ok_or_else(|| refuse("The workflow was not found"))?;
    let workflow = Workflow::parse(&content).map_err(|error| refuse(&error.to_string()))?;
    if !workflow.on.contains_key("workflow_call") {
        return Err(refuse("The workflow is not reusable, as it has no `on.workflow_call` trigger"));
    }
    if of.attempt.jobs().count() + workflow.jobs.len() - 1 > MOST_JOBS {
        return Err(refuse(&format!("The run has more than {MOST_JOBS} jobs")));
    }
    let Job { name, key, call: parent, leg, .. } = of.job.clone();
    let key = key.unwrap_or_else(|| name.clone());
    Ok((Call { key, name, repo, sha, path: path.clone(), parent, leg, inputs: Map::new() }, workflow))
}

/// The called workflow's `inputs` context. It also checks which secrets are passed.
fn inputs(call: &workflow::Call, called: &Workflow, scope: &Scope) -> workflow::Result<Map<String, serde_json::Value>> {
    let invalid = |cause: String| workflow::Error::Invalid { place: String::new(), cause };
    let trigger = &called.on["workflow_call"];
    let stranger = |given: Vec<&String>, declared: Vec<&String>| {
        given.into_iter().find(|name| !declared.iter().any(|known| known.eq_ignore_ascii_case(name))).cloned()
    };
    if let Some(name) = stranger(call.with.keys().collect(), trigger.inputs.keys().collect()) {
        return Err(invalid(format!("Invalid input, {name} is not defined in the referenced workflow.")));
    }
    if let Secrets::Given(given) = &call.secrets {
        if let Some(name) = stranger(given.keys().collect(), trigger.secrets.keys().collect()) {
            return Err(invalid(format!("Invalid secret, {name} is not defined in the referenced workflow.")));
        }
        let required = trigger.secrets.iter().filter(|(_, is_required)| **is_required).map(|(name, _)| name);
        if let Some(name) = stranger(required.collect(), given.keys().collect()) {
            return Err(invalid(format!("Secret {name} is required, but not provided while calling.")));
        }
    }
    let mut inputs = Map::new();
    for (name, input) in &trigger.inputs {
        let text = match call.with.iter().find(|(given, _)| given.eq_ignore_ascii_case(name)) {
            Some((_, given)) => given.evaluate(scope)?,
            None if input.required => {
                return Err(invalid(format!("Input {name} is required, but not provided while calling.")));
            }
            None => input.default.evaluate(scope)?,
        };
        let text = match input.kind {
            workflow::InputType::Boolean if text.is_empty() => "false",
            workflow::InputType::Number if text.is_empty() => "0",
            _ => &text,
        };
        let value = input.kind.value(text).ok_or_else(|| invalid(format!("Unexpected value '{text}' for {name}")))?;
        inputs.insert(name.clone(), value);
    }
    Ok(inputs)
}
