//! `standin import`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Result;
use super::table::printable;
use crate::import::{Api, Imported, import};

/// Read a real repository into a fixture
///
/// It only reads, and never stores the token. That comes from GH_TOKEN or GITHUB_TOKEN, or for
/// a company's own server from GH_ENTERPRISE_TOKEN. If it is cut short, run it again and it goes
/// on from there.
#[derive(clap::Args)]
pub struct Args {
    /// The repository to read
    #[arg(value_name = "OWNER/REPO")]
    repo: String,
    /// A new or empty folder for the fixture
    dir: PathBuf,
    /// The REST API to read from
    #[arg(long, value_name = "URL", default_value = "https://api.github.com")]
    api_url: String,
    /// Take only the newest N issues, pull requests, releases and runs
    #[arg(long, value_name = "N")]
    limit: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> Result<u8> {
    let api = Api::new(&args.api_url)?;
    let style = ProgressStyle::with_template("{spinner} {pos} requests, {elapsed}: {wide_msg}")?;
    let progress = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    progress.enable_steady_tick(Duration::from_millis(120));
    let Imported { db, left_out } = import(&api, &args.repo, &args.dir, args.limit.map(NonZeroUsize::get), &progress)?;
    progress.finish_and_clear();

    let repo = &db.primary;
    let dir = args.dir.display();
    let mut out = io::stdout();
    let issues = repo.issues.len();
    let pulls = repo.pulls.len();
    let releases = repo.releases.len();
    let runs = repo.runs.len();
    writeln!(
        out,
        "Imported {} into {dir}: {issues} issues, {pulls} pull requests, {releases} releases, {runs} runs",
        repo.full_name
    )?;
    for what in left_out {
        writeln!(out, "Left out: {}", printable(&what))?;
    }
    writeln!(out, "Make a world from it: standin init --fixture {dir}")?;
    Ok(0)
}
