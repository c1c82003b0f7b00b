//! `gh release delete`.

use super::{confirm, fetch, remark};
use crate::client::escape_segment;
use crate::{Command, Context, Json, Result};

/// Delete a release
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<tag>")]
    tag: String,
    /// Delete its tag too
    #[arg(long)]
    cleanup_tag: bool,
    /// Do not ask first
    #[arg(short, long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let colors = gh.colors();
        let release = fetch(gh, &repo, Some(&self.tag))?;
        let tag = release.at("tag_name").text();
        confirm(gh, self.yes, &format!("Delete release {tag} in {repo}?"))?;
        gh.api().delete(release.at("url").text())?;
        if self.cleanup_tag {
            gh.api().delete(&repo.path(format!("git/refs/{}", escape_segment(&format!("tags/{tag}")))))?;
            if let Some(checkout) = gh.checkout().ok().filter(|_| !gh.has_repo_flag() && !gh.backend.is_confined()) {
                // The checkout may never have fetched it.
                checkout.git.tag_delete(tag).ok();
            }
        }
        remark(
            gh,
            colors.red("✓"),
            &format!("Deleted release{} {tag}", if self.cleanup_tag { " and tag" } else { "" }),
        )?;
        if !self.cleanup_tag && !release.at("draft").flag() {
            remark(gh, colors.warning_icon(), &format!("Note that the {tag} git tag still remains in the repository"))?;
        }
        Ok(())
    }
}
