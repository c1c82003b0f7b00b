//! `standin run`: command lines in the sandbox.

use std::ffi::OsString;
use std::io::{self, Write};

use super::{Error, Globals, Result};
use crate::gateway::Caller;
use crate::tool::{self, Tool, ToolArgs, Tools};
use forge::Identity;
use forge::world::audit::Surface;
use shell::{Cancel, Ending, Policy, Report, WorkspaceError, bridge};

/// Run command lines in the sandbox
///
/// Each COMMAND is one pipeline, in quotes. Several are a batch: they run in order, and a failure
/// does not stop the rest. The exit code is that of the last one to fail: 126 if it was refused,
/// 124 if it timed out, 125 if standin could not run it. With --bash a COMMAND is any bash script.
#[derive(clap::Args, Default)]
pub struct Args {
    /// Print one JSON object for each command
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    tool: ToolArgs,
    /// A pipeline, such as 'gh issue list | head -5'
    #[arg(required = true, value_name = "COMMAND")]
    commands: Vec<String>,
}

impl Args {
    /// Reads the words after `run` without clap, where that is quicker or gives a better error.
    pub fn shortcut(words: &[OsString]) -> Option<Self> {
        let commands: Vec<String> = words.iter().map(|word| word.to_str().map(String::from)).collect::<Option<_>>()?;
        if let [option, line] = &commands[..]
            && option == "--bash"
            && !line.starts_with('-')
        {
            let tool = ToolArgs { bash: true, ..ToolArgs::default() };
            return Some(Args { commands: vec![line.clone()], tool, json: false });
        }
        let has_options = commands.iter().any(|word| word.starts_with('-'));
        let is_understood = !commands.is_empty() && (!has_options || is_one_unquoted_command(&commands));
        is_understood.then(|| Args { commands, ..Args::default() })
    }
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    // To bash any word may be a command.
    let is_plain = !args.tool.bash || matches!(args.commands[0].as_str(), "gh" | "git");
    if is_plain && is_one_unquoted_command(&args.commands) {
        let line = shlex::try_join(args.commands.iter().map(String::as_str)).unwrap_or_default();
        let hint = format!("put quotes around it: standin run {}", shlex::try_quote(&line).unwrap_or_default());
        return Err(Error::new("each argument of `run` is a whole command line").hint(hint).exit_code(2));
    }
    let mut runner = Runner::new(globals, &args.tool, Surface::Run)?;
    let exit_code = match args.json {
        true => runner.print_json(&args.commands)?,
        false => runner.print_plain(&args.commands)?,
    };
    let exit_code = runner.interruption.map_or(exit_code, |signal| 128 + signal);
    // The process is about to end, which closes its descriptors at no cost.
    std::mem::forget(runner);
    Ok(exit_code)
}

/// What the standin binary does as a gh stage.
pub fn confined_gh(words: Vec<OsString>) -> Result<u8> {
    sandbox::trust_any_repository_owner()?;
    Ok(gh::main(words, &bridge::Confined::connect()?))
}

/// Refuses the options that mean nothing with `--bash`.
pub(super) fn check_options(args: &ToolArgs, tools: Tools) -> Result<()> {
    if args.bash && args.workspace.is_some() {
        let hint = "make a world of your repository: standin init --git PATH DIR";
        return Err(Error::new("--bash works in a clone of its own, so it takes no --workspace")
            .hint(hint)
            .exit_code(2));
    }
    if args.bash && tools == Tools::Typed {
        return Err(Error::new("the typed tools run no commands, so they take no --bash").exit_code(2));
    }
    Ok(())
}

/// The tool for the chosen world, and the chosen user.
pub(super) fn open_tool(globals: &Globals, args: &ToolArgs) -> Result<(Tool, Identity)> {
    check_options(args, Tools::Shell)?;
    let own_failure = |error: Error| error.exit_code(Ending::OWN_FAILURE);
    let forge = globals.forge().map_err(own_failure)?;
    let identity = globals.identity(&forge).map_err(own_failure)?;
    let tool = Tool::new(forge, args).map_err(|error| match error {
        tool::Error::Workspace(WorkspaceError::Unsafe { .. }) => Error::from(error).exit_code(Ending::REFUSED),
        _ => own_failure(error.into()),
    })?;
    Ok((tool, identity))
}

/// The tool, in the hands of the user who started this process.
pub(super) struct Runner {
    pub tool: Tool,
    pub caller: Caller,
    /// The signal that stopped the latest command, if one did.
    pub interruption: Option<u8>,
    has_budget: bool,
}

impl Runner {
    pub fn new(globals: &Globals, args: &ToolArgs, surface: Surface) -> Result<Self> {
        let (tool, identity) = open_tool(globals, args)?;
        let caller = Caller { identity, surface };
        Ok(Runner { tool, caller, interruption: None, has_budget: args.budget.is_some() })
    }

    pub fn print_plain(&mut self, commands: &[String]) -> Result<u8> {
        let heading = |index: usize| print(shell::heading(index, commands.len(), &commands[index]).as_bytes());
        let mut exit_codes = Vec::new();
        if self.has_budget {
            for (index, report) in self.capture(commands)?.iter().enumerate() {
                heading(index)?;
                print(report.stdout.as_bytes())?;
                io::stderr().write_all(report.stderr.as_bytes())?;
                exit_codes.push(report.exit_code);
            }
            return Ok(last_failure(exit_codes));
        }
        for (index, command) in commands.iter().enumerate() {
            heading(index)?;
            let ending;
            (ending, self.interruption) =
                Cancel::on_interrupt(|cancel| self.tool.stream(&self.caller, command, cancel))?;
            io::stderr().write_all(ending.error_line().unwrap_or_default().as_bytes())?;
            exit_codes.push(ending.exit_code);
            if self.interruption.is_some() {
                break;
            }
        }
        Ok(last_failure(exit_codes))
    }

    fn print_json(&mut self, commands: &[String]) -> Result<u8> {
        let reports = self.capture(commands)?;
        for report in &reports {
            print((super::table::printable_json(&serde_json::to_string(report)?) + "\n").as_bytes())?;
        }
        Ok(last_failure(reports.iter().map(|report| report.exit_code)))
    }

    fn capture(&mut self, commands: &[String]) -> io::Result<Vec<Report>> {
        let reports;
        (reports, self.interruption) = Cancel::on_interrupt(|cancel| self.tool.run(&self.caller, commands, cancel))?;
        Ok(reports)
    }
}

/// Flushes, since stages write to the same descriptor.
fn print(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())
}

fn last_failure(exit_codes: impl IntoIterator<Item = u8>) -> u8 {
    exit_codes.into_iter().filter(|&code| code != 0).last().unwrap_or(0)
}

/// Tells `run gh issue list` and `run ls src` from batches such as `run ls pwd`.
fn is_one_unquoted_command(words: &[String]) -> bool {
    let is_one_word = |word: &str| !word.contains(char::is_whitespace);
    let [first, rest @ ..] = words else {
        return false;
    };
    if rest.is_empty() || first.starts_with('-') || !is_one_word(first) {
        return false;
    }
    if matches!(first.as_str(), "gh" | "git") {
        return true;
    }
    let commands = Policy::default().commands();
    let starts_with_command =
        |word: &str| word.split_whitespace().next().is_some_and(|name| commands.iter().any(|known| known == name));
    let needs_no_arguments = matches!(first.as_str(), "ls" | "pwd" | "date" | "true" | "false" | "yes");
    let mut before_options = rest.iter().take_while(|word| !word.starts_with("--"));
    before_options.any(|word| !starts_with_command(word) && (is_one_word(word) || !needs_no_arguments))
}
