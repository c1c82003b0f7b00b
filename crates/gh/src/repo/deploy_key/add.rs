//! `gh repo deploy-key add`.

use serde_json::json;

use crate::{Command, Context, Result};

/// Add a public SSH key to a repository
#[derive(clap::Args)]
#[command(after_help = "$ gh repo deploy-key add deploy.pub --title production")]
pub struct Args {
    #[arg(value_name = "<key-file>")]
    file: String,
    /// Let the key push
    #[arg(short = 'w', long)]
    allow_write: bool,
    /// What to call it (the key's comment if not given)
    #[arg(short, long, default_value = "")]
    title: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let key = gh.read_text(&self.file)?;
        let repo = gh.repo()?;
        gh.api().post(&repo.path("keys"), &json!({"title": self.title, "key": key, "read_only": !self.allow_write}))?;
        gh.tell(format!("{} Deploy key added to {}", gh.colors().success_icon(), gh.colors().bold(repo)))
    }
}
