//! `standin log`

use std::collections::VecDeque;
use std::io::{self, BufWriter, Write};

use clap::ValueEnum;
use console::style;
use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::table::{printable, printable_json};
use super::{Globals, Result};
use forge::ChangeKind;
use forge::world::World;
use forge::world::audit::{self, Entry, Outcome, Surface};

/// Show the audit log, oldest call first
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
    /// Only the latest N of the calls that match
    #[arg(short = 'n', long, value_name = "N")]
    last: Option<usize>,
    /// Print one JSON object for each call
    #[arg(long)]
    json: bool,
}

// The options that `log` and `report` share.
#[derive(clap::Args)]
pub struct Filter {
    /// Only this user's calls
    #[arg(long, value_name = "LOGIN")]
    user: Option<String>,
    /// Only calls that ended so
    #[arg(long, value_delimiter = ',')]
    outcome: Vec<Outcome>,
    /// Only calls that came this way
    #[arg(long, value_delimiter = ',')]
    surface: Vec<Surface>,
    /// Only calls from this time on: 2026-06-01, or 2026-06-01T09:00:00Z
    #[arg(long, value_name = "TIME", value_parser = time)]
    since: Option<Timestamp>,
    /// Only calls after the last `standin reset`
    #[arg(long)]
    since_reset: bool,
    /// Only calls before this time
    #[arg(long, value_name = "TIME", value_parser = time)]
    until: Option<Timestamp>,
    /// Only calls that changed something
    #[arg(long)]
    changed: bool,
    /// Only calls that made this kind of change, such as issue.close
    #[arg(long, value_name = "KIND", value_delimiter = ',')]
    kind: Vec<ChangeKind>,
    /// Only calls whose command holds this text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    grep: Option<String>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut print = |entry: Entry| -> Result<()> {
        let text = if args.json { printable_json(&serde_json::to_string(&entry)?) } else { describe(&entry) };
        Ok(writeln!(out, "{text}")?)
    };
    if let Some(last) = args.last {
        let mut latest = VecDeque::new();
        args.filter.each(globals, |entry| {
            latest.push_back(entry);
            latest.drain(..latest.len().saturating_sub(last));
            Ok(())
        })?;
        latest.into_iter().try_for_each(print)?;
    } else {
        args.filter.each(globals, &mut print)?;
    }
    out.flush()?;
    Ok(0)
}

impl Filter {
    /// Visits the world's entries that match.
    pub fn each(&self, globals: &Globals, mut visit: impl FnMut(Entry) -> Result<()>) -> Result<()> {
        let forge = globals.forge()?;
        let skipped = if self.since_reset { calls_through_last_reset(forge.world())? } else { 0 };
        let mut count = 0;
        let damaged = audit::read(forge.world(), |entry| {
            count += 1;
            if count > skipped && self.matches(&entry) { visit(entry) } else { Ok(()) }
        })?;
        if damaged > 0 {
            let path = forge.world().audit_path();
            writeln!(io::stderr(), "standin: {}: damaged lines skipped: {damaged}", path.display())?;
        }
        Ok(())
    }

    fn matches(&self, entry: &Entry) -> bool {
        let is_by = |login: &String| entry.user.as_ref().is_some_and(|user| user.eq_ignore_ascii_case(login));
        let made = |kind: &ChangeKind| entry.changes.iter().any(|change| change.kind == kind.name());
        self.user.as_ref().is_none_or(is_by)
            && (self.outcome.is_empty() || self.outcome.contains(&entry.outcome))
            && (self.surface.is_empty() || self.surface.contains(&entry.surface))
            && self.since.is_none_or(|since| entry.time >= since)
            && self.until.is_none_or(|until| entry.time < until)
            && !(self.changed && entry.changes.is_empty())
            && (self.kind.is_empty() || self.kind.iter().any(made))
            && self.grep.as_ref().is_none_or(|text| entry.command.contains(text))
    }
}

/// Counted, since a fixed clock gives every call the same time.
fn calls_through_last_reset(world: &World) -> Result<u64> {
    let mut count = 0;
    let mut last_reset = 0;
    audit::read(world, |entry| -> Result<()> {
        count += 1;
        if entry.surface == Surface::Standin
            && entry.outcome == Outcome::Ok
            && entry.command.starts_with("standin reset")
        {
            last_reset = count;
        }
        Ok(())
    })?;
    Ok(last_reset)
}

/// A time without an offset is in UTC, as the log is.
fn time(text: &str) -> std::result::Result<Timestamp, jiff::Error> {
    text.parse().or_else(|_| TimeZone::UTC.to_timestamp(text.parse::<DateTime>()?))
}

fn describe(entry: &Entry) -> String {
    let outcome = style(format!("{:<9}", name(&entry.outcome)));
    let outcome = match entry.outcome {
        Outcome::Ok => outcome.green(),
        Outcome::Refused | Outcome::Gap | Outcome::Fault => outcome.yellow(),
        Outcome::Failed | Outcome::TimedOut => outcome.red(),
    };
    let mut text = format!(
        "{}  {:<8}  {:<7}  {outcome}  {:>7.1} ms  {}",
        style(format!("{:.0}", entry.time)).dim(),
        printable(entry.user.as_deref().unwrap_or("-")),
        name(&entry.surface),
        entry.duration_ms,
        printable(&entry.command)
    );
    if let Some(reason) = &entry.reason {
        text += &format!("\n    {}", style(printable(&format!("! {reason}"))).red());
    }
    for change in &entry.changes {
        let place = if change.repo.is_empty() { String::new() } else { format!(" in {}", change.repo) };
        text += &format!("\n    {}", style(printable(&format!("+ {}: {}{place}", change.kind, change.target))).green());
    }
    text
}

fn name(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}
