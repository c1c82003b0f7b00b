//! standin's own commands, which wire the other parts together.

mod actions;
mod advance;
mod app;
mod diff;
mod duration;
mod env;
mod error;
mod eval;
mod exec;
mod fault;
mod gh;
mod git;
mod globals;
mod import;
mod info;
mod init;
mod log;
mod mcp;
mod report;
mod reset;
mod run;
mod serve;
mod shell;
mod snapshot;
mod table;
mod token;
mod tool_spec;
mod trust;
mod update;

use std::ffi::OsString;
use std::path::Path;

use clap::{Parser, Subcommand};
use forge::world::World;

pub use error::{Error, Result};
pub use globals::Globals;

/// An offline gh over a JSON fixture, and a sandboxed shell tool for AI agents
#[derive(Parser)]
#[command(name = "standin", version)]
pub struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Run(run::Args),
    Gh(gh::Args),
    Exec(exec::Args),
    Shell(shell::Args),
    Mcp(mcp::Args),
    ToolSpec(tool_spec::Args),
    Init(init::Args),
    Update(update::Args),
    Env(env::Args),
    Snapshot(snapshot::Args),
    Reset(reset::Args),
    Diff(diff::Args),
    Import(import::Args),
    Advance(advance::Args),
    Actions(actions::Args),
    Fault(fault::Args),
    Info(info::Args),
    Serve(serve::Args),
    Token(token::Args),
    App(app::Args),
    Trust(trust::Args),
    Log(log::Args),
    Report(report::Args),
    Eval(eval::Args),
}

impl Command {
    /// Its name, if it works on a world's own records, which a live world lacks.
    fn needing_records(&self) -> Option<&'static str> {
        match self {
            Self::Advance(_) => Some("advance"),
            Self::Diff(_) => Some("diff"),
            Self::Eval(_) => Some("eval"),
            Self::Fault(_) => Some("fault"),
            Self::Reset(_) => Some("reset"),
            Self::Serve(_) => Some("serve"),
            Self::Snapshot(_) => Some("snapshot"),
            Self::Token(_) => Some("token"),
            _ => None,
        }
    }
}

/// Runs the program, and returns its exit code. Started through a link named `gh`, it is gh.
pub fn main(args: Vec<OsString>) -> u8 {
    let program = args.first().and_then(|path| Path::new(path).file_name()).and_then(|name| name.to_str());
    let result = match (program, args.get(1).and_then(|word| word.to_str())) {
        (Some("gh"), _) => gh::run(&Globals::from_environment(), args[1..].to_vec()),
        (Some(program), _) if crate::remote::is_program(program) => git::run(program, &args),
        // The everyday call does not pay for building clap's tree.
        (_, Some("gh")) => gh::run(&Globals::from_environment(), args[2..].to_vec()),
        (_, Some("run")) => match run::Args::shortcut(&args[2..]) {
            Some(args) => run::run(&Globals::from_environment(), args),
            None => dispatch(Cli::parse_from(args)),
        },
        (_, Some(::shell::bridge::ENTRY)) => run::confined_gh(args[2..].to_vec()),
        (_, Some(sandbox::tree::ENTRY)) => Ok(sandbox::tree::keep()),
        (_, Some(runner::ENTRY)) => Ok(runner::perform_task(&crate::confine::send_from_tree)),
        (_, Some(crate::worker::ENTRY)) => advance::work(&Globals::from_environment()),
        _ => dispatch(Cli::parse_from(args)),
    };
    result.unwrap_or_else(Error::report)
}

/// Each command returns its exit code.
fn dispatch(Cli { globals, command }: Cli) -> Result<u8> {
    sandbox::use_built_in_name_services();
    // A world that cannot be located is for the command to report.
    if let (Some(name), Ok(world)) = (command.needing_records(), World::locate(globals.world.as_deref())) {
        world.require_offline(name)?;
    }
    match command {
        Command::Gh(args) => gh::run(&globals, args.words),
        Command::Run(args) => run::run(&globals, args),
        Command::Exec(args) => exec::run(&globals, args),
        Command::Shell(args) => shell::run(&globals, args),
        Command::Actions(args) => actions::run(&globals, args),
        Command::Advance(args) => advance::run(&globals, args),
        Command::Fault(args) => fault::run(&globals, args),
        Command::Info(args) => info::run(&globals, args),
        Command::Init(args) => init::run(&globals, args),
        Command::Update(args) => update::run(&globals, args),
        Command::Snapshot(args) => snapshot::run(&globals, args),
        Command::Reset(args) => reset::run(&globals, args),
        Command::Diff(args) => diff::run(&globals, args),
        Command::Import(args) => import::run(args),
        Command::Env(args) => env::run(&globals, args),
        Command::Serve(args) => serve::run(&globals, args),
        Command::Log(args) => log::run(&globals, args),
        Command::Report(args) => report::run(&globals, args),
        Command::Mcp(args) => mcp::run(&globals, args),
        Command::ToolSpec(args) => tool_spec::run(&globals, args),
        Command::Eval(args) => eval::run(&globals, args),
        Command::Trust(args) => trust::run(&globals, args),
        Command::App(args) => app::run(&globals, args),
        Command::Token(args) => token::run(&globals, args),
    }
}
