//! `standin eval list`

use std::io::{self, Write};

use serde_json::json;

use super::TasksArgs;
use crate::cli::{Globals, Result, table};

/// List the world's tasks, for a harness of your own to pose
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tasks: TasksArgs,
    /// Print one JSON object for each task
    #[arg(long)]
    json: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let tasks = args.tasks.read(globals)?;
    let tasks = tasks.select(&[])?;
    let mut out = io::stdout().lock();
    if !args.json {
        table::write(
            &mut out,
            &tasks.iter().map(|task| vec![task.id.clone(), task.prompt.clone()]).collect::<Vec<_>>(),
        )?;
        return Ok(0);
    }
    for task in tasks {
        let listed = json!({"id": task.id, "prompt": task.prompt, "user": task.user, "shell": task.shell});
        writeln!(out, "{}", table::printable_json(&listed.to_string()))?;
    }
    Ok(0)
}
