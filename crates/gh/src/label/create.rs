//! `gh label create`.

use serde_json::json;

use super::edit::update;
use super::is_name_taken;
use crate::text::quote;
use crate::{Arity, Command, Context, Error, Repo, Result};

const PALETTE: [&str; 8] = ["B60205", "D93F0B", "FBCA04", "0E8A16", "006B75", "1D76DB", "0052CC", "5319E7"];

/// Make a label
#[derive(clap::Args)]
#[command(after_help = "$ gh label create regression --color B60205 --description \"Worked before\"")]
pub struct Args {
    #[arg(value_name = "<name>")]
    name: String,
    /// Six hex digits; without them, gh picks a colour
    #[arg(short, long, default_value = "")]
    color: String,
    /// What the label is for
    #[arg(short, long, default_value = "")]
    description: String,
    /// Change the label if it exists
    #[arg(short, long)]
    force: bool,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("cannot create label: name argument required");

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let color = match self.color.strip_prefix('#').unwrap_or(&self.color) {
            // gh picks at random. Picking by the name makes a run repeatable.
            "" => PALETTE[self.name.bytes().map(usize::from).sum::<usize>() % PALETTE.len()],
            given => given,
        };
        if !create(gh, &repo, [&self.name, color, &self.description], self.force)? {
            let name = quote(&self.name);
            return Err(Error::new(format!(
                "label with name {name} already exists; use `--force` to update its color and description"
            )));
        }
        super::report(gh, &repo, &self.name, "created in")
    }
}

/// Returns false if the label exists and `force` does not allow changing it.
pub fn create(gh: &Context, repo: &Repo, [name, color, description]: [&str; 3], force: bool) -> Result<bool> {
    let body = json!({"name": name, "color": color, "description": description});
    match gh.api().post(&repo.path("labels"), &body) {
        Err(error) if is_name_taken(&error) && force => {
            update(gh, repo, name, &[("color", color), ("description", description)]).map(|()| true)
        }
        Err(error) if is_name_taken(&error) => Ok(false),
        created => created.map(|_| true),
    }
}
