//! `gh pr checks`.

mod report;

use serde_json::Value;

use self::report::{Bucket, Check};
use super::fields;
use super::lookup::{Pull, Selector};
use crate::{Command, Context, Error, Json, Result};

const PENDING_EXIT_CODE: u8 = 8;

/// Show the checks of a pull request
///
/// With no argument, it is the current branch's. The exit code is 1 if a check has failed, and 8
/// if one is still pending. In JSON, `bucket` is `pass`, `fail`, `pending`, `skipping` or `cancel`.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr checks 21
$ gh pr checks 21 --json name,bucket --jq '.[] | select(.bucket == \"fail\").name'")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// With --watch, stop at the first failure
    #[arg(long)]
    fail_fast: bool,
    /// With --watch, the seconds between looks (default 10)
    #[arg(short, long)]
    interval: Option<i64>,
    /// Only the checks that the base branch requires
    #[arg(long)]
    required: bool,
    /// Wait until no check is pending
    #[arg(long)]
    watch: bool,
    /// Print the address of the checks' page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] =
        &["bucket", "completedAt", "description", "event", "link", "name", "startedAt", "state", "workflow"];

    fn run(self, gh: &Context) -> Result {
        self.check(gh)?;
        let pull = self.selector.find(gh, &[])?;
        if self.web {
            return gh.browse(&format!("{}/checks", pull.text("url")));
        }
        let mut checks = self.fetch(gh, &pull)?;
        if let Some(export) = gh.export() {
            return export.list(gh, &checks, Check::export);
        }
        if self.watch {
            checks = self.follow(gh, &pull, checks)?;
        } else {
            gh.start_pager()?;
        }
        write!(gh.out(), "{}", report::render(gh, &checks)?)?;
        match (Bucket::Fail.count(&checks), Bucket::Pending.count(&checks)) {
            (0, 0) => Ok(()),
            (0, _) => Err(Error::silent(PENDING_EXIT_CODE)),
            _ => Err(Error::silent(1)),
        }
    }
}

impl Args {
    fn check(&self, gh: &Context) -> Result {
        if self.watch && gh.export().is_some() {
            return Err(Error::usage("cannot use `--watch` with `--json` flag"));
        }
        if self.selector.check(gh).is_err() {
            return Err(Error::usage("argument required when using the `--repo` flag"));
        }
        let needs_watch = [("fail-fast", self.fail_fast), ("interval", self.interval.is_some())];
        match needs_watch.into_iter().find(|(_, given)| *given && !self.watch) {
            Some((flag, _)) => Err(Error::usage(format!("cannot use `--{flag}` flag without `--watch` flag"))),
            None => Ok(()),
        }
    }

    fn fetch(&self, gh: &Context, pull: &Pull) -> Result<Vec<Check>> {
        let mut records = fields::fetch_checks(gh, pull.record.at("id"))?;
        let none = |kind| Err(Error::new(format!("no {kind} reported on the '{}' branch", pull.text("headRefName"))));
        if records.is_empty() {
            return none("checks");
        }
        records = report::latest_attempts(records);
        records.retain(|record: &Value| !self.required || record.at("isRequired").flag());
        if records.is_empty() {
            return none("required checks");
        }
        Ok(records.into_iter().map(Check).collect())
    }

    /// Shows the checks again and again until they are settled, and returns them as they end.
    fn follow(&self, gh: &Context, pull: &Pull, mut checks: Vec<Check>) -> Result<Vec<Check>> {
        let seconds = self.interval.unwrap_or(10);
        let notice = format!("Refreshing checks status every {seconds} seconds. Press Ctrl+C to quit.\n");
        let mut is_stale = false;
        gh.watch(seconds, || {
            if std::mem::replace(&mut is_stale, true) {
                checks = self.fetch(gh, pull)?;
            }
            if Bucket::Pending.count(&checks) == 0 || (self.fail_fast && Bucket::Fail.count(&checks) > 0) {
                // gh shows the last screen too, so a pipe gets the result twice.
                write!(gh.out(), "{}", report::render(gh, &checks)?)?;
                return Ok(None);
            }
            Ok(Some(format!("{}\n{}", gh.colors().bold(&notice), report::render(gh, &checks)?)))
        })?;
        Ok(checks)
    }
}
