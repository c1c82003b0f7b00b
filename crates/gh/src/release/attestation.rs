//! Looking for a release's attestation, for `release verify` and `release verify-asset`.

use super::{fetch, unless_missing};
use crate::client::escape_segment;
use crate::{Context, Error, Json, Repo, Result};

/// They shape the report of a verified release. A failure is the same with any of them.
#[derive(clap::Args)]
pub struct VerifyFlags {
    #[arg(long, hide = true)]
    custom_trusted_root: Option<String>,
    /// Print a verified attestation in this format
    #[arg(long, value_parser = ["json"])]
    format: Option<String>,
    /// Pass the JSON through a jq filter
    #[arg(short = 'q', long, value_name = "expression")]
    jq: Option<String>,
    /// Print the JSON through a Go template (see "gh help formatting")
    #[arg(short, long)]
    template: Option<String>,
}

impl VerifyFlags {
    pub fn check(&self) -> Result {
        let filter = [("jq", &self.jq), ("template", &self.template)].into_iter().find(|(_, given)| given.is_some());
        match (filter, &self.format) {
            (Some((flag, _)), None) => {
                Err(Error::new(format!("cannot use `--{flag}` without specifying `--format json`")))
            }
            _ => Ok(()),
        }
    }
}

/// The release that is to be verified.
pub struct Subject {
    repo: Repo,
    tag: String,
}

impl Subject {
    /// Without a tag, the latest release.
    pub fn find(gh: &Context, tag: Option<String>) -> Result<Self> {
        let repo = gh.repo().map_err(|error| error.context("failed to determine base repository"))?;
        let tag = match tag.filter(|tag| !tag.is_empty()) {
            Some(tag) => tag,
            None => fetch(gh, &repo, None)?.at("tag_name").text().to_owned(),
        };
        Ok(Self { repo, tag })
    }
}

/// Never succeeds: the release has no attestation, which `none` starts to say, or it has one that
/// we cannot check.
pub fn verify(gh: &Context, Subject { repo, tag }: &Subject, none: &str) -> Result {
    let found =
        unless_missing(gh.api().get(&repo.path(format!("git/ref/{}", escape_segment(&format!("tags/{tag}"))))))?;
    let digest =
        format!("sha1:{}", found.ok_or_else(|| Error::new("release not found"))?.at("object").at("sha").text());
    match gh.api().get(&repo.path(format!("attestations/{digest}?per_page=100&predicate_type=release"))) {
        Ok(_) => Err(Error::gap("checking a Sigstore signature")),
        Err(error) => Err(error.reworded(format!("{none} for tag {tag} ({digest})"))),
    }
}
