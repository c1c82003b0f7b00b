//! Checking a task itself: its reference solution passes, and doing nothing does not.

use super::{Result, Stage, Task};
use shell::{Cancel, Outcome};

/// What is wrong with the task, if anything.
pub fn check(stage: &Stage, task: &Task) -> Result<Vec<String>> {
    let (scene, tool) = stage.set(task)?;
    let mut problems = Vec::new();
    if task.faults(&scene.forge, "")?.is_empty() {
        problems.push("doing nothing passes".to_owned());
    }
    let (cancel, mut answer) = (Cancel::new()?, String::new());
    for command in task.solution.chunks(1) {
        for report in tool.run(&scene.caller, command, &cancel) {
            if report.outcome != Outcome::Ok && !report.stderr.is_empty() {
                problems.push(format!("`{}` failed: {}", report.command, report.stderr.trim_end()));
            }
            answer = report.stdout;
        }
    }
    let faults = task.faults(&scene.forge, &answer)?;
    problems.extend(faults.iter().map(|fault| format!("after the solution, {fault}")));
    Ok(problems)
}
