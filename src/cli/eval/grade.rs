//! `standin eval grade`

use std::io::{self, Write};

use serde_json::json;

use super::TasksArgs;
use crate::cli::table::{printable, printable_json};
use crate::cli::{Globals, Result};
use crate::eval::{self, Grade};

/// Grade an answer, and the world's changes since its start, against a task
///
/// It waits for CI to settle, runs the task's verify lines in the sandbox, and changes nothing.
/// It exits 0 for a pass, 1 for a fail, and 2 if it could not grade.
#[derive(clap::Args)]
pub struct Args {
    /// The task's id, such as R01
    id: String,
    /// The agent's last message
    #[arg(long, value_name = "TEXT", default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    answer: String,
    #[command(flatten)]
    tasks: TasksArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let Grade { faults, verified } = grade(globals, &args).map_err(|error| error.exit_code(2))?;
    let mut out = io::stdout().lock();
    if args.json {
        let grade = json!({"task": args.id, "passed": faults.is_empty(), "faults": faults, "verified": verified});
        writeln!(out, "{}", printable_json(&grade.to_string()))?;
    } else if faults.is_empty() {
        writeln!(out, "pass")?;
    } else {
        faults.iter().try_for_each(|fault| writeln!(out, "fail: {}", printable(fault)))?;
    }
    Ok(u8::from(!faults.is_empty()))
}

fn grade(globals: &Globals, args: &Args) -> Result<Grade> {
    let tasks = args.tasks.read(globals)?;
    Ok(eval::grade(&globals.forge()?, tasks.get(&args.id)?, &args.answer, None)?)
}
