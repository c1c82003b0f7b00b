//! Planting a task's starting state.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

use super::bench::Bench;
use super::grade::settle;
use super::{Error, Result, Task};
use crate::fixture::snapshots;
use crate::gateway::Gateway;
use forge::Forge;

/// Runs the task's `setup`, and saves the result as the snapshot that it is graded against.
/// Of `policy` only the grants count, since its limits are for the agent.
pub fn plant(forge: &Forge, task: &Task, policy: Option<&Path>) -> Result<()> {
    if task.setup.is_empty() {
        return Ok(());
    }
    let unusable = |why: String| Error::Unusable(format!("task {}: setup: {why}", task.id));
    let mut benches = BTreeMap::new();
    for line in &task.setup {
        let (user, line) = line.parts();
        let bench = match benches.entry(user) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => entry.insert(Bench::new(Gateway::new(forge.clone()), policy, task, user)?),
        };
        if let Some(failure) = bench.run(line)?.failure() {
            return Err(unusable(failure));
        }
    }
    if !settle(forge, task.timeout())? {
        return Err(unusable("its CI did not settle in time".into()));
    }
    Ok(snapshots::take(forge.world(), &task.start(), true)?)
}
