//! `gh variable delete`.

use super::place::Place;
use super::{PlaceFlags, path};
use crate::{Command, Context, Result};

/// Delete a variable
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<variable-name>")]
    name: String,
    #[command(flatten)]
    place: PlaceFlags,
}

impl Command for Args {
    const ALIASES: &[&str] = &["remove"];

    fn run(self, gh: &Context) -> Result {
        let place = self.place.find(gh)?;
        let name = self.name;
        gh.api()
            .delete(&path(&place, &name))
            .map_err(|error| error.context(format!("failed to delete variable {name}")))?;
        let source = match &place {
            Place::Environment(repo, env) => format!("{env} environment on {repo}"),
            _ => place.owner(),
        };
        gh.tell(format!("{} Deleted variable {name} from {source}", gh.colors().red("✓")))
    }
}
