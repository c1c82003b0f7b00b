//! `gh secret delete`.

use super::{APPS, Store, check_place};
use crate::gh::client::escape_segment;
use crate::gh::text::capitalize;
use crate::gh::variable::place::Place;
use crate::gh::{Command, Context, Result};

/// Delete a secret
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<secret-name>")]
    name: String,
    /// One of this app
    #[arg(short, long, value_parser = APPS)]
    app: Option<String>,
    /// One of this environment
    #[arg(short, long, default_value = "")]
    env: String,
    /// One of this organisation
    #[arg(short, long, default_value = "")]
    org: String,
    /// One of your own, for Codespaces
    #[arg(short, long)]
    user: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["remove"];

    fn run(self, gh: &Context) -> Result {
        check_place(&self.org, &self.env, self.user)?;
        let (store, name) = (Store::new(gh, &self.org, &self.env, self.user, self.app.as_deref())?, self.name);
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
