//! `gh completion`.

use clap::{Arg, ArgAction};
use clap_complete::Shell;

use super::{Arity, Command, Context, Error, ROOT, Result};

/// Print a script that completes gh's commands and flags
#[derive(clap::Args)]
#[command(override_usage = "gh completion -s <shell>", after_help = "$ eval \"$(gh completion -s bash)\"")]
pub struct Args {
    /// The shell that will read it
    #[arg(short, long, value_parser = ["bash", "zsh", "fish", "powershell"])]
    shell: Option<String>,
}

impl Command for Args {
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let shell = match self.shell {
            Some(name) => name.parse().map_err(|_| Error::new(format!("unsupported shell type \"{name}\"")))?,
            None if gh.is_terminal() => {
                return Err(Error::usage("error: the value for `--shell` is required"));
            }
            None => Shell::Bash,
        };
        // clap_complete panics if a write fails, as it does when the reader leaves early.
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut for_completion(), ROOT.name, &mut script);
        Ok(gh.out().write_all(&script)?)
    }
}

/// gh's whole tree as a clap command, to make completion scripts from.
pub fn for_completion() -> clap::Command {
    let help = Arg::new("help").long("help").action(ArgAction::Help).help("Explain this command");
    ROOT.to_clap().disable_help_flag(true).disable_help_subcommand(true).arg(help.global(true))
}
