//! `gh release edit`.

use serde_json::json;

use super::{fetch, verify_tag};
use crate::{Command, Context, Error, Json, Result};

/// Change a release
#[derive(clap::Args)]
#[command(override_usage = "gh release edit <tag>")]
#[command(after_help = "\
$ gh release edit v2.4.0 --draft=false
$ gh release edit v2.3.1 --notes-file notes.md")]
pub struct Args {
    #[arg(value_name = "<tag>")]
    release: String,
    /// Start a discussion in this category
    #[arg(long)]
    discussion_category: Option<String>,
    /// Whether it is a draft
    #[arg(long)]
    draft: Option<bool>,
    /// Whether it is the latest release
    #[arg(long)]
    latest: Option<bool>,
    /// The notes
    #[arg(short, long)]
    notes: Option<String>,
    /// Read the notes from this file, or from stdin for "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    notes_file: String,
    /// Whether it is a pre-release
    #[arg(long)]
    prerelease: Option<bool>,
    /// The tag that it is to have
    #[arg(long, default_value = "")]
    tag: String,
    /// The branch or full SHA to tag, if the tag does not exist
    #[arg(long, value_name = "branch", default_value = "")]
    target: String,
    /// The title
    #[arg(short, long)]
    title: Option<String>,
    /// Fail unless the new tag exists already
    #[arg(long)]
    verify_tag: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        if !gh.has_flags() {
            return Err(Error::usage("use flags to specify properties to edit"));
        }

        let notes = if self.notes_file.is_empty() { self.notes } else { Some(gh.read_text(&self.notes_file)?) };
        let repo = gh.repo()?;
        let release = fetch(gh, &repo, Some(&self.release))?;
        if self.verify_tag && !self.tag.is_empty() {
            verify_tag(gh, &repo, &self.tag)?;
        }
        let fields = json!({
            "tag_name": if self.tag.is_empty() { release.at("tag_name").text() } else { &self.tag },
            "target_commitish": self.target,
            "name": self.title,
            "body": notes,
            "draft": self.draft,
            "prerelease": self.prerelease,
            "discussion_category_name": self.discussion_category,
            "make_latest": self.latest.map(|latest| latest.to_string()),
        });
        let edited = gh.api().patch(release.at("url").text(), &fields)?;
        Ok(writeln!(gh.out(), "{}", edited.at("html_url").text())?)
    }
}
