//! `standin eval`

mod check;
mod grade;
mod list;
mod report;
mod run;
mod setup;
mod tokens;

use std::path::PathBuf;

use super::{Globals, Result};
use crate::eval::{Stage, Tasks};
use crate::fixture::Fixture;
use crate::tool::ToolArgs;

/// Grade tasks, and pose them to your model or agent
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    List(list::Args),
    Check(check::Args),
    Setup(setup::Args),
    Grade(grade::Args),
    Run(Box<run::Args>),
    Report(report::Args),
    Tokens(tokens::Args),
}

// The options of the commands that make a fresh world for each task.
#[derive(clap::Args)]
struct StageArgs {
    /// A fixture's folder, or its db.json [default: the built-in acme/webshop]
    #[arg(long, value_name = "PATH")]
    fixture: Option<PathBuf>,
    /// A local git repository whose branches and tags become the history, as for init
    #[arg(long, value_name = "REPO")]
    git: Option<PathBuf>,
    /// The file of tasks [default: the fixture's tasks.toml]
    #[arg(long, value_name = "FILE")]
    tasks_file: Option<PathBuf>,
    /// Only these tasks; R* is all that start with R
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    tasks: Vec<String>,
    #[command(flatten)]
    tool: ToolArgs,
}

// The option of the commands that work on the current world.
#[derive(clap::Args)]
struct TasksArgs {
    /// The file of tasks [default: the world's tasks.toml]
    #[arg(long, value_name = "FILE")]
    tasks_file: Option<PathBuf>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    match args.command {
        Command::List(args) => list::run(globals, args),
        Command::Check(args) => check::run(args),
        Command::Setup(args) => setup::run(globals, args),
        Command::Grade(args) => grade::run(globals, args),
        Command::Run(args) => run::run(*args),
        Command::Report(args) => report::run(args),
        Command::Tokens(args) => tokens::run(globals, args),
    }
}

impl TasksArgs {
    fn read(&self, globals: &Globals) -> Result<Tasks> {
        Ok(match &self.tasks_file {
            Some(path) => Tasks::read(path)?,
            None => Tasks::of_world(globals.forge()?.world())?,
        })
    }
}

impl StageArgs {
    fn stage(&self) -> Result<Stage> {
        let fixture = Fixture::chosen(self.fixture.as_deref(), self.git.as_deref())?;
        Ok(Stage::new(fixture, self.tasks_file.as_deref(), self.tool.clone())?)
    }
}
