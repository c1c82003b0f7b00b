//! `standin eval check`

use std::io::{self, Write};

use super::StageArgs;
use crate::cli::Result;
use crate::cli::table::printable;
use crate::eval;

/// Show that each task's reference solution passes it, and that doing nothing and its cheat do not
///
/// Each task gets a fresh world from the fixture. Your own world is not touched.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    stage: StageArgs,
}

pub fn run(args: Args) -> Result<u8> {
    let stage = args.stage.stage()?;
    let tasks = stage.tasks.select(&args.stage.tasks)?;
    let mut out = io::stdout().lock();
    let mut sound = 0;
    for task in &tasks {
        let checked = eval::check(&stage, task)?;
        if checked.problems.is_empty() {
            sound += 1;
            let cheat = checked.cheat_fault.map(|fault| format!(", the cheat fails ({fault})")).unwrap_or_default();
            writeln!(out, "ok    {}  the solution passes, doing nothing fails{}", task.id, printable(&cheat))?;
        }
        for problem in checked.problems {
            writeln!(out, "FAIL  {}  {}", task.id, printable(&problem))?;
        }
    }
    writeln!(out, "{sound} of {} tasks are sound", tasks.len())?;
    Ok(u8::from(sound < tasks.len()))
}
