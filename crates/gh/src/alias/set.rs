//! `gh alias set`.

use super::{Saved, describe, note, save};
use crate::{Command, Context, Error, Result};

/// Make a word stand for a gh command
///
/// `$1`, `$2` and so on in the expansion take the arguments that follow the word, and any others
/// are added at the end. An expansion of `-` is read from stdin.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh alias set bugs 'issue list --label bug'
$ gh alias set 'issue by' 'issue list --author \"$1\"'")]
pub struct Args {
    #[arg(value_name = "<alias>")]
    name: String,
    #[arg(value_name = "<expansion>")]
    expansion: String,
    /// Replace an alias of the same name
    #[arg(long)]
    clobber: bool,
    /// Run the expansion in a shell (not in standin)
    #[arg(short, long)]
    shell: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let expansion = if self.expansion == "-" { gh.read_text("-")? } else { self.expansion };
        gh.lacks("--shell", self.shell || expansion.starts_with('!'))?;
        gh.require_disk()?;
        note(gh, format!("- Creating alias for {}: {}", gh.colors().bold(&self.name), gh.colors().bold(&expansion)))?;
        let saved = gh.edit_settings(|settings| save(settings, &self.name, &expansion, self.clobber))?;
        let line = describe(gh, &saved, &self.name, "create");
        match saved {
            Saved::Added | Saved::Changed => note(gh, line),
            Saved::NameTaken => Err(Error::new(line + ", use the --clobber flag to overwrite it")),
            Saved::Refused(_) => Err(Error::new(line)),
        }
    }
}
