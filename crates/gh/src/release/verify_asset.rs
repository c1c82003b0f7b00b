//! `gh release verify-asset`.

use std::fs::File;
use std::io::Read;

use format::golang::path;

use super::attestation::{self, Subject, VerifyFlags};
use crate::{Command, Context, Error, Result};

/// Check a file against the attestation of a release; without a tag, of the latest
///
/// Only GitHub can sign one, so a world's releases have none, and this fails as it does for any
/// release that is not immutable.
#[derive(clap::Args)]
#[command(override_usage = "gh release verify-asset [<tag>] <file-path> [flags]")]
pub struct Args {
    #[arg(value_name = "[<tag>]")]
    first: Option<String>,
    #[arg(value_name = "<file-path>")]
    second: Option<String>,
    #[command(flatten)]
    flags: VerifyFlags,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.flags.check()?;
        let (tag, file) = match (self.first, self.second) {
            (tag, Some(file)) => (tag, file),
            (Some(file), None) => (None, file),
            (None, None) => return Err(Error::usage("you must specify an asset filepath")),
        };
        let subject = Subject::find(gh, tag)?;
        require_readable(&path::clean(&file))?;
        attestation::verify(gh, &subject, "no attestations found")
    }
}

fn require_readable(path: &str) -> Result {
    let mut file =
        File::open(path).map_err(|error| Error::file("open", path, &error).context("failed to open local artifact"))?;
    file.read(&mut [0]).map(drop).map_err(|error| {
        Error::file("read", path, &error)
            .context("failed to calculate local artifact digest: failed to calculate digest")
    })
}
