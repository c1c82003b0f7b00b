//! Sorts checks into gh's buckets, and prints them.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde_json::Value;

use crate::pr::display::check_state;
use crate::text::duration;
use crate::{Cell, Color, Context, Json, Result};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bucket {
    Pass,
    Fail,
    Pending,
    Skipping,
    Cancel,
}

impl Bucket {
    pub fn count(self, checks: &[Check]) -> usize {
        checks.iter().filter(|check| check.bucket() == self).count()
    }

    fn name(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Fail => "fail",
            Self::Pending => "pending",
            Self::Skipping => "skipping",
            Self::Cancel => "cancel",
        }
    }

    fn mark(self) -> Cell {
        match self {
            Self::Pass => Cell::new('✓').color(Color::Green),
            Self::Fail => Cell::new('X').color(Color::Red),
            Self::Pending => Cell::new('*').color(Color::Yellow),
            Self::Skipping | Self::Cancel => Cell::new('-').color(Color::Muted),
        }
    }
}

/// A check run or a commit status.
pub struct Check(pub Value);

impl Check {
    fn name(&self) -> &str {
        self.0.at("name").as_str().unwrap_or(self.0.at("context").text())
    }

    fn link(&self) -> &str {
        self.0.at("detailsUrl").as_str().unwrap_or(self.0.at("targetUrl").text())
    }

    fn workflow(&self) -> &str {
        self.0.at("checkSuite").at("workflowRun").at("workflow").at("name").text()
    }

    fn event(&self) -> &str {
        self.0.at("checkSuite").at("workflowRun").at("event").text()
    }

    fn bucket(&self) -> Bucket {
        match check_state(&self.0) {
            "SUCCESS" => Bucket::Pass,
            "SKIPPED" | "NEUTRAL" => Bucket::Skipping,
            "ERROR" | "FAILURE" | "TIMED_OUT" | "ACTION_REQUIRED" => Bucket::Fail,
            "CANCELLED" => Bucket::Cancel,
            _ => Bucket::Pending,
        }
    }

    fn elapsed(&self) -> Option<String> {
        let seconds = self.0.at("completedAt").time()?.duration_since(self.0.at("startedAt").time()?).as_secs();
        (seconds > 0).then(|| duration(seconds))
    }

    pub fn export(&self, field: &str) -> Value {
        match field {
            "bucket" => self.bucket().name().into(),
            "completedAt" | "startedAt" => self.0.at(field).or_zero_time(),
            "event" => self.event().into(),
            "link" => self.link().into(),
            "name" => self.name().into(),
            "state" => check_state(&self.0).into(),
            "workflow" => self.workflow().into(),
            _ => self.0.at(field).text().into(),
        }
    }

    fn title(&self) -> String {
        let slash = if self.workflow().is_empty() { "" } else { "/" };
        let event = if self.event().is_empty() { String::new() } else { format!(" ({})", self.event()) };
        format!("{}{slash}{}{event}", self.workflow(), self.name())
    }

    fn row(&self, on_terminal: bool) -> [Cell; 5] {
        let description = Cell::new(self.0.at("description").text());
        let link = Cell::new(self.link());
        if on_terminal {
            return [
                self.bucket().mark(),
                Cell::new(self.title()),
                description,
                Cell::new(self.elapsed().unwrap_or_default()),
                link,
            ];
        }
        let bucket = if self.bucket() == Bucket::Cancel { Bucket::Fail } else { self.bucket() };
        let elapsed = self.elapsed().unwrap_or("0".to_owned());
        [Cell::new(self.name()), Cell::new(bucket.name()), Cell::new(elapsed), link, description]
    }
}

/// Newest first, without the earlier attempts of a check that was run again.
pub fn latest_attempts(mut records: Vec<Value>) -> Vec<Value> {
    records.sort_by_key(|record| Reverse(record.at("startedAt").time()));
    let mut seen = BTreeSet::new();
    records.retain(|record| seen.insert(["context", "name", "checkSuite"].map(|key| record.at(key).to_string())));
    records
}

/// gh's order is not a total one: failures come first, and names only order neighbours of one
/// bucket. Sorting by insertion, as Go does for short lists, gives the same result.
fn in_order(checks: &[Check]) -> Vec<&Check> {
    let precedes = |a: &Check, b: &Check| {
        if a.bucket() == b.bucket() { (a.name(), a.link()) < (b.name(), b.link()) } else { a.bucket() == Bucket::Fail }
    };
    let mut sorted: Vec<&Check> = Vec::new();
    for check in checks {
        let after = sorted.iter().rposition(|earlier| !precedes(check, earlier));
        sorted.insert(after.map_or(0, |at| at + 1), check);
    }
    sorted
}

fn summary(gh: &Context, checks: &[Check]) -> String {
    let buckets = [Bucket::Cancel, Bucket::Fail, Bucket::Pass, Bucket::Skipping, Bucket::Pending];
    let [cancelled, failing, passing, skipped, pending] = buckets.map(|bucket| bucket.count(checks));
    let verdict = match () {
        _ if cancelled == checks.len() => return String::new(),
        _ if failing > 0 => "Some checks were not successful",
        _ if pending > 0 => "Some checks are still pending",
        _ if cancelled > 0 => "Some checks were cancelled",
        _ => "All checks were successful",
    };
    format!(
        "{}\n{cancelled} cancelled, {failing} failing, {passing} successful, {skipped} skipped, and {pending} pending checks",
        gh.colors().bold(verdict)
    )
}

pub fn render(gh: &Context, checks: &[Check]) -> Result<String> {
    let mut text = if gh.is_terminal() { summary(gh, checks) + "\n\n" } else { String::new() }.into_bytes();
    let mut table = gh.table(&["", "Name", "Description", "Elapsed", "URL"]);
    in_order(checks).into_iter().for_each(|check| table.row(check.row(gh.is_terminal())));
    table.write(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
