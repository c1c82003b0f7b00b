//! `standin shell`: a prompt for a person, with the rules of `run`.

mod completion;
mod place;

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use super::run::Runner;
use super::table::printable;
use super::{Globals, Result};
use crate::gateway::hides_a_secret;
use crate::tool::{Profile, ToolArgs};
use completion::Completion;
use forge::Permits;
use forge::world::audit::{self, Surface};
use place::Place;

const HISTORY_LENGTH: usize = 1000;

/// Type command lines at a prompt, with the rules of `run`
///
/// Tab completes commands, gh's flags and paths. Ctrl-C stops the running pipeline; Ctrl-D or
/// `exit` leaves.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    tool: ToolArgs,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let mut runner = Runner::new(globals, &args.tool, Surface::Shell)?;
    let forge = runner.tool.forge().clone();
    let config = Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LENGTH)?;
    let mut editor: Editor<Completion, FileHistory> = Editor::with_config(config.build())?;
    let top = match runner.tool.profile() {
        Profile::Pipelines(executor) => {
            executor.let_gh_prompt();
            executor.workspace.root().to_owned()
        }
        Profile::Bash(bash) => bash.desk(&runner.tool.gateway().open(&runner.caller, ""))?.start(),
    };
    editor.set_helper(Some(Completion::new(runner.tool.policy(), &top)));
    // There is no history at first, nor ever in a read-only world.
    let history = io::stdin().is_terminal().then(|| forge.world().shell_history_path());
    history.iter().for_each(|path| drop(editor.load_history(path)));

    let user = forge.session(runner.caller.identity.clone(), Permits::READ_ONLY).login()?.unwrap_or_default();
    let mut place = Place::default();
    let mut status = 0;
    loop {
        let folder: PathBuf = top.file_name().into_iter().chain(&place.current).collect();
        let shown = printable(&format!("{user}@{}", folder.display()));
        let prompt = if status == 0 { format!("{shown}$ ") } else { format!("{shown} [{status}]$ ") };
        if let Some(completion) = editor.helper_mut() {
            completion.folder = top.join(&place.current);
        }
        let line = match editor.readline(&prompt) {
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(status),
            line => line?,
        };
        match line.trim() {
            "" => continue,
            "exit" | "quit" => return Ok(status),
            "help" => status = help(&runner)?,
            "clear" => editor.clear_screen()?,
            comment if comment.lines().all(|line| line.trim_start().starts_with('#')) => {}
            _ => {
                let command = match runner.tool.profile() {
                    Profile::Pipelines(executor) => place.command_for(&line, executor),
                    Profile::Bash(_) => line.clone(),
                };
                status = runner.print_plain(&[command])?;
            }
        }
        let is_secret = audit::holds_a_secret(&line) || hides_a_secret(runner.tool.forge().world(), &line);
        if let Some(path) = history.as_ref().filter(|_| !is_secret) {
            editor.add_history_entry(line)?;
            drop(editor.append_history(path));
        }
        if let Some(signal) = runner.interruption.take().filter(|&signal| signal != libc::SIGINT as u8) {
            return Ok(128 + signal);
        }
    }
}

fn help(runner: &Runner) -> io::Result<u8> {
    if matches!(runner.tool.profile(), Profile::Bash(_)) {
        writeln!(io::stdout(), "Each line gets a new bash, in your clone. Only files last. `exit` or Ctrl-D leaves.")?;
        return Ok(0);
    }
    let commands = runner.tool.policy().commands().join(" ");
    writeln!(
        io::stdout(),
        "Each line is one pipeline of: {commands}\n`cd DIR` and `clear` work too. `exit` or Ctrl-D leaves."
    )?;
    Ok(0)
}
