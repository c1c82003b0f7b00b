//! Grading an answer and a world's state. The audit log plays no part, so any harness will do.

use std::path::Path;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::bench::{Bench, Ran};
use super::pattern::{Pattern, pair_up};
use super::{Error, Result, Task};
use crate::fixture::snapshots;
use crate::gateway::Gateway;
use crate::worker;
use forge::Forge;
use forge::difference::{Comparison, Difference};
use shell::Policy;

#[derive(Default, Serialize, Deserialize)]
pub struct Grade {
    /// Why it did not pass.
    pub faults: Vec<String>,
    /// The task's `verify` lines, up to the first that failed.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub verified: Vec<Ran>,
}

/// `policy` may grant the `verify` lines a toolchain or a host.
pub fn grade(forge: &Forge, task: &Task, answer: &str, policy: Option<&Path>) -> Result<Grade> {
    task.check_world(forge.world())?;
    let mut grade = Grade { faults: task.answer.faults(answer, &task.prompt), verified: Vec::new() };
    if !settle(forge, task.timeout())? {
        grade.faults.push(format!("CI had not settled after {} seconds", task.timeout().as_secs()));
        return Ok(grade);
    }
    grade.faults.extend(unwanted_state(&since_start(forge, task)?, task)?);
    if task.verify.is_empty() {
        return Ok(grade);
    }
    let gateway = Gateway::new(forge.clone()).limited_by(&Policy::default(), true)?;
    let bench = Bench::new(gateway, policy, task, task.user.as_deref())?;
    for line in &task.verify {
        let ran = bench.run(line)?;
        let failure = ran.failure();
        grade.verified.push(ran);
        if let Some(failure) = failure {
            grade.faults.push(format!("verify: {failure}"));
            break;
        }
    }
    Ok(grade)
}

/// Waits for executed jobs and deliveries, and says whether they ended in time. A held job stays held.
pub fn settle(forge: &Forge, limit: Duration) -> Result<bool> {
    let (sender, receiver) = mpsc::channel();
    let forge = forge.clone();
    thread::Builder::new().spawn(move || sender.send(worker::wait_until_idle(&forge)).ok())?;
    Ok(receiver.recv_timeout(limit).ok().transpose()?.is_some())
}

/// The state that the task began with, beside the present one.
pub fn since_start(forge: &Forge, task: &Task) -> Result<Comparison> {
    if !task.setup.is_empty() && !snapshots::exists(forge.world(), &task.start()) {
        let id = &task.id;
        return Err(Error::Unusable(format!("{id} has not been set up here; begin with `standin eval setup {id}`")));
    }
    Ok(snapshots::compare(forge, &task.start())?)
}

/// Each of `changes` must have happened exactly once, and nothing else but what is `allowed`.
fn unwanted_state(comparison: &Comparison, task: &Task) -> Result<Vec<String>> {
    let found = match comparison.with_files() {
        Err(forge::Error::TooLarge(what)) => return Ok(vec![format!("the changes cannot be compared: {what}")]),
        found => found?,
    };
    let fits = |pattern: &Pattern, difference: &Difference| pattern.fits(difference, comparison.then.primary_name());
    let owners = pair_up(&task.changes, &found, fits);

    let mut faults = Vec::new();
    for (index, pattern) in task.changes.iter().enumerate() {
        if !owners.contains(&Some(index)) {
            faults.push(format!("a change is missing: {pattern}"));
        }
    }
    for (difference, owner) in found.iter().zip(&owners) {
        if owner.is_none() && !task.allowed.iter().any(|pattern| fits(pattern, difference)) {
            faults.push(format!("a change was not asked for: {}", comparison.line(difference)));
        }
    }
    Ok(faults)
}
