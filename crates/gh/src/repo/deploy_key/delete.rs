//! `gh repo deploy-key delete`.

use crate::client::escape_segment;
use crate::{Command, Context, Result};

/// Remove a deploy key
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<key-id>")]
    id: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let colors = gh.colors();
        gh.api().delete(&repo.path(format!("keys/{}", escape_segment(&self.id))))?;
        gh.tell(format!("{} Deploy key deleted from {}", colors.red("✓"), colors.bold(repo)))
    }
}
