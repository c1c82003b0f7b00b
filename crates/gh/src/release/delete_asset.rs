//! `gh release delete-asset`.

use super::{confirm, fetch, remark};
use crate::{Command, Context, Error, Json, Result};

/// Delete a file of a release
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<tag>")]
    tag: String,
    #[arg(value_name = "<asset-name>")]
    name: String,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let release = fetch(gh, &repo, Some(&self.tag))?;
        let name = self.name;
        let tag = release.at("tag_name").text();
        confirm(gh, self.yes, &format!("Delete asset {name} in release {tag} in {repo}?"))?;
        let asset = release.at("assets").items().iter().find(|asset| asset.at("name") == name.as_str());
        let asset = asset.ok_or_else(|| Error::new(format!("asset {name} not found in release {tag}")))?;
        gh.api().delete(asset.at("url").text())?;
        remark(gh, gh.colors().red("✓"), &format!("Deleted asset {name} from release {tag}"))
    }
}
