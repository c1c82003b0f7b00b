//! `standin eval`

mod check;
mod grade;
mod list;
mod report;
mod run;
mod tokens;

use std::path::PathBuf;

use super::{Globals, Result};
use crate::eval::Stage;
use crate::fixture::Fixture;
use crate::tool::ToolArgs;

/// Grade tasks, and compare one shell tool with typed tools on your model
#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    List(list::Args),
    Check(check::Args),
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
    /// The file of tasks [default: the fixture's tasks.toml]
    #[arg(long, value_name = "FILE")]
    tasks_file: Option<PathBuf>,
    /// Only these tasks; R* is all that start with R
    #[arg(long, value_name = "IDS", value_delimiter = ',')]
    tasks: Vec<String>,
    #[command(flatten)]
    tool: ToolArgs,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    match args.command {
        Command::List(args) => list::run(globals, args),
        Command::Check(args) => check::run(args),
        Command::Grade(args) => grade::run(globals, args),
        Command::Run(args) => run::run(*args),
        Command::Report(args) => report::run(args),
        Command::Tokens(args) => tokens::run(globals, args),
    }
}

impl StageArgs {
    fn stage(&self) -> Result<Stage> {
        let fixture = self.fixture.as_deref().map_or_else(Fixture::built_in, Fixture::read)?;
        Ok(Stage::new(fixture, self.tasks_file.as_deref(), self.tool.clone())?)
    }
}
