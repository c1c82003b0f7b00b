//! `gh alias delete`.

use crate::{Command, Context, Error, Result};

/// Forget an alias, or all of them
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<alias> | --all}")]
    name: Option<String>,
    /// Forget them all
    #[arg(long)]
    all: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        match (&self.name, self.all) {
            (None, false) => return Err(Error::usage("specify an alias to delete or `--all`")),
            (Some(_), true) => return Err(Error::usage("cannot use `--all` with alias name")),
            _ => {}
        }
        let deleted = gh.edit_settings(|settings| match &self.name {
            Some(name) => settings.aliases.remove_entry(name).into_iter().collect(),
            None => std::mem::take(&mut settings.aliases),
        })?;
        if deleted.is_empty() {
            return Err(match self.name {
                Some(name) => Error::new(format!("no such alias {name}")),
                None => Error::no_results("no aliases configured"),
            });
        }
        let icon = gh.colors().red('✓');
        deleted
            .iter()
            .try_for_each(|(name, expansion)| super::note(gh, format!("{icon} Deleted alias {name}; was {expansion}")))
    }
}
