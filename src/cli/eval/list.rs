//! `standin eval list`

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use crate::cli::{Globals, Result, table};
use crate::eval::Tasks;

/// List the world's tasks, for a harness of your own to pose
#[derive(clap::Args)]
pub struct Args {
    /// The file of tasks [default: the world's tasks.toml]
    #[arg(long, value_name = "FILE")]
    tasks_file: Option<PathBuf>,
    /// Print one JSON object for each task
    #[arg(long)]
    json: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let tasks = Tasks::read(&args.tasks_file.unwrap_or(globals.forge()?.world().tasks_path()))?;
    let (tasks, mut out) = (tasks.select(&[])?, io::stdout().lock());
    if !args.json {
        table::write(
            &mut out,
            &tasks.iter().map(|task| vec![task.id.clone(), task.prompt.clone()]).collect::<Vec<_>>(),
        )?;
        return Ok(0);
    }
    for task in tasks {
        let listed = json!({"id": task.id, "prompt": task.prompt, "user": task.user});
        writeln!(out, "{}", table::printable_json(&listed.to_string()))?;
    }
    Ok(0)
}
