//! `gh release upload`.

use super::{assets, fetch};
use crate::text::pluralize;
use crate::{Command, Context, Error, Json, Result};

/// Add files to a release
///
/// `FILE#LABEL` gives a file a label to be shown in place of its name.
#[derive(clap::Args)]
#[command(after_help = "$ gh release upload v2.3.1 'dist/*.whl' 'checksums.txt#Checksums'")]
pub struct Args {
    #[arg(value_name = "<tag>")]
    tag: String,
    #[arg(value_name = "<files>...", required = true)]
    files: Vec<String>,
    /// Replace the assets that have the same names
    #[arg(long)]
    clobber: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let files = assets::read(&self.files)?;
        let release = fetch(gh, &gh.repo()?, Some(&self.tag))?;
        let replaced =
            |file: &assets::LocalAsset| release.at("assets").items().iter().find(|asset| file.clashes_with(asset));
        let taken: Vec<_> = files.iter().filter_map(replaced).map(|asset| asset.at("name").text()).collect();
        if !self.clobber && !taken.is_empty() {
            return Err(Error::new(format!("asset under the same name already exists: [{}]", taken.join(" "))));
        }
        let count = pluralize(files.len(), "asset");
        for file in files {
            let old = replaced(&file);
            file.upload(gh, &release, old)?;
        }
        gh.tell(format!("Successfully uploaded {count} to {}", gh.colors().bold(release.at("tag_name").text())))
    }
}
