//! `gh secret delete`.

use super::StoreFlags;
use crate::client::escape_segment;
use crate::text::capitalize;
use crate::variable::place::Place;
use crate::{Command, Context, Result};

/// Delete a secret
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<secret-name>")]
    name: String,
    #[command(flatten)]
    store: StoreFlags,
}

impl Command for Args {
    const ALIASES: &[&str] = &["remove"];

    fn run(self, gh: &Context) -> Result {
        let store = self.store.find(gh)?;
        let name = self.name;
        let deleted = gh.api().delete(&format!("{}/{}", store.path(), escape_segment(&name)));
        deleted.map_err(|error| error.context(format!("failed to delete secret {name}")))?;
        let what = match &store.place {
            Place::Environment(repo, env) => {
                format!("secret {name} from {env} environment on {repo}")
            }
            place => format!("{} secret {name} from {}", capitalize(&store.app), place.owner()),
        };
        gh.tell(format!("{} Deleted {what}", gh.colors().red("✓")))
    }
}
