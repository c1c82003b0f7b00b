//! `standin eval check`

use std::io::{self, Write};

use super::StageArgs;
use crate::cli::Result;
use crate::cli::table::printable;
use crate::eval;

/// Show that each task's reference solution passes it, and that doing nothing does not
///
/// Each task gets a fresh world from the fixture. Your own world is not touched.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    stage: StageArgs,
}

pub fn run(args: Args) -> Result<u8> {
    let (stage, mut out) = (args.stage.stage()?, io::stdout().lock());
    let (tasks, mut sound) = (stage.tasks.select(&args.stage.tasks)?, 0);
    for task in &tasks {
        let problems = eval::check(&stage, task)?;
        if problems.is_empty() {
            sound += 1;
            writeln!(out, "ok    {}  the solution passes, doing nothing fails", task.id)?;
        }
        for problem in problems {
            writeln!(out, "FAIL  {}  {}", task.id, printable(&problem))?;
        }
    }
    writeln!(out, "{sound} of {} tasks are sound", tasks.len())?;
    Ok(u8::from(sound < tasks.len()))
}
