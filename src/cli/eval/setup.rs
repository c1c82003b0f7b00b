//! `standin eval setup`

use std::io::{self, Write};

use super::TasksArgs;
use crate::cli::reset::{PUT_ASIDE, reset_to};
use crate::cli::table::printable;
use crate::cli::{Error, Globals, Result};
use crate::eval;
use crate::fixture::snapshots::START;

/// Reset the world to a task's starting state and print its prompt, for a harness of your own
///
/// What the task's setup lines plant is saved as the snapshot task-ID, which `eval grade` compares with.
#[derive(clap::Args)]
pub struct Args {
    /// The task's id, such as C03
    id: String,
    #[command(flatten)]
    tasks: TasksArgs,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let tasks = args.tasks.read(globals)?;
    let task = tasks.get(&args.id)?;
    if task.commit.is_some() {
        return Err(Error::new(format!("{} has a `commit`, and so needs a world of its own", task.id))
            .hint("`standin eval run --git REPO` makes one"));
    }
    task.check_world(globals.forge()?.world())?;
    for path in reset_to(globals, START)? {
        writeln!(io::stderr(), "{PUT_ASIDE} {}", path.display())?;
    }
    if task.start() != START {
        eval::plant(&globals.forge()?, task, None)?;
        reset_to(globals, &task.start())?;
    }
    task.prompt.lines().try_for_each(|line| writeln!(io::stdout(), "{}", printable(line)))?;
    Ok(0)
}
