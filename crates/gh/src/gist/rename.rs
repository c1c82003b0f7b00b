//! `gh gist rename`.

use serde_json::json;

use crate::{Command, Context, Error, Json, Result};

/// Rename a file in one of your gists
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "{<id> | <url>}")]
    gist: String,
    #[arg(value_name = "<old-filename>")]
    old: String,
    #[arg(value_name = "<new-filename>")]
    new: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let Self { gist, old, new } = self;
        let gist = super::fetch_own(gh, &gist)?;
        let names = super::file_names(&gist);
        if !names.contains(&old.as_str()) {
            return Err(Error::new(format!("File {old} not found in gist")));
        }
        if names.contains(&new.as_str()) {
            return Err(Error::new(format!("File {new} already exists in gist")));
        }
        gh.api().post(&super::path(gist.at("id").text()), &json!({"files": {old: {"filename": new}}})).map(drop)
    }
}
