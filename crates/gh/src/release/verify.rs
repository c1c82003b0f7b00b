//! `gh release verify`.

use super::attestation::{self, Subject, VerifyFlags};
use crate::{Command, Context, Result};

/// Check the attestation of a release; without a tag, of the latest
///
/// Only GitHub can sign one, so a world's releases have none, and this fails as it does for any
/// release that is not immutable.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<tag>]")]
    tag: Option<String>,
    #[command(flatten)]
    flags: VerifyFlags,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.flags.check()?;
        attestation::verify(gh, &Subject::find(gh, self.tag)?, "no attestations")
    }
}
