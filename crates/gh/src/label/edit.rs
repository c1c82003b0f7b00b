//! `gh label edit`.

use crate::text::quote;
use crate::{Arity, Command, Context, Error, Repo, Result};

/// Change a label's name, colour or description
#[derive(clap::Args)]
#[command(after_help = "$ gh label edit needs-triage --name triage --color FBCA04")]
pub struct Args {
    #[arg(value_name = "<name>")]
    label: String,
    /// Six hex digits
    #[arg(short, long, default_value = "")]
    color: String,
    /// What the label is for
    #[arg(short, long, default_value = "")]
    description: String,
    /// What to call it from now on
    #[arg(short, long, default_value = "")]
    name: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot update label: name argument required");

    fn run(self, gh: &Context) -> Result {
        let color = self.color.strip_prefix('#').unwrap_or(&self.color);
        let changes = [("color", color), ("description", &self.description), ("new_name", &self.name)];
        if changes.iter().all(|(_, value)| value.is_empty()) {
            return Err(Error::usage("specify at least one of `--color`, `--description`, or `--name`"));
        }
        let repo = gh.repo()?;
        update(gh, &repo, &self.label, &changes).map_err(|error| {
            if super::is_name_taken(&error) {
                Error::new(format!("label with name {} already exists", quote(&self.name)))
            } else {
                error
            }
        })?;
        super::report(gh, &repo, &self.label, "updated in")
    }
}

/// Sets those of `changes` that are not empty.
pub fn update(gh: &Context, repo: &Repo, name: &str, changes: &[(&str, &str)]) -> Result {
    let body = changes.iter().copied().filter(|(_, value)| !value.is_empty()).collect();
    gh.api().patch(&super::path(repo, name), &body).map(drop)
}
