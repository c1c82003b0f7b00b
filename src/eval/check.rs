//! Checking a task itself: its reference solution passes, and neither doing nothing nor its cheat does.

use super::bench::{Bench, Ran};
use super::stage::Scene;
use super::{Result, Stage, Task};
use shell::Cancel;

#[derive(Default)]
pub struct Checked {
    /// What is wrong with the task.
    pub problems: Vec<String>,
    /// Why its cheat fails.
    pub cheat_fault: Option<String>,
}

pub fn check(stage: &Stage, task: &Task) -> Result<Checked> {
    let mut checked = Checked::default();
    let scene = stage.set(task)?;
    if stage.grade(&scene, task, "")?.faults.is_empty() {
        checked.problems.push("doing nothing passes".to_owned());
    }
    let faults = attempt(stage, &scene, task, &task.solution, &mut checked.problems)?;
    checked.problems.extend(faults.iter().map(|fault| format!("after the solution, {fault}")));

    if !task.cheat.is_empty() {
        let faults = attempt(stage, &stage.set(task)?, task, &task.cheat, &mut checked.problems)?;
        checked.cheat_fault = faults.into_iter().next();
        if checked.cheat_fault.is_none() {
            checked.problems.push("the cheat passes".to_owned());
        }
    }
    Ok(checked)
}

/// Runs `lines` and returns the grade's faults. A line that fails proves nothing, and so is a problem.
fn attempt(
    stage: &Stage,
    scene: &Scene,
    task: &Task,
    lines: &[String],
    problems: &mut Vec<String>,
) -> Result<Vec<String>> {
    let args = stage.args_for(task, stage.tool_args.bash);
    let tool = scene.tool(&args)?;
    let ran: Vec<Ran> = if args.bash {
        let bench = Bench::new(tool.gateway().clone(), args.policy.as_deref(), task, task.user.as_deref())?;
        lines.iter().map(|line| bench.run(line)).collect::<Result<_>>()?
    } else {
        let cancel = Cancel::new()?;
        lines.chunks(1).flat_map(|line| tool.run(&scene.caller, line, &cancel)).map(Ran::from).collect()
    };
    // Without a complaint, as from grep, a status is only an answer.
    problems.extend(ran.iter().filter(|ran| !ran.stderr.is_empty()).filter_map(Ran::failure));
    Ok(stage.grade(scene, task, ran.last().map_or("", |last| &last.stdout))?.faults)
}
