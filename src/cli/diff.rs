//! `standin diff`

use std::io::{self, BufWriter, IsTerminal, Write};

use console::style;

use super::table::{printable, printable_json};
use super::{Globals, Result};
use crate::fixture::snapshots::{self, START};

/// Say what has changed since the start or a snapshot
#[derive(clap::Args)]
pub struct Args {
    /// The snapshot to compare with
    #[arg(default_value = START)]
    name: String,
    /// Print all that `eval grade` compares, files included: an array of changes with their values before and after
    #[arg(long)]
    json: bool,
    /// Show the code that was pushed, beneath each branch
    #[arg(short, long, conflicts_with = "json")]
    patch: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let comparison = snapshots::compare(&globals.forge()?, &args.name)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(out, "{}", printable_json(&serde_json::to_string_pretty(&comparison.with_files()?)?))?;
    } else {
        for difference in comparison.of_records()? {
            let line = style(printable(&comparison.line(&difference)));
            let line = match (difference.what.as_str(), &difference.before, &difference.after) {
                ("deleted", ..) | (_, Some(_), None) => line.red(),
                ("created", ..) | (_, None, _) => line.green(),
                _ => line.yellow(),
            };
            writeln!(out, "{line}")?;
            if args.patch {
                write_patch(&mut out, &comparison.patch(&difference)?.unwrap_or_default())?;
            }
        }
    }
    out.flush()?;
    Ok(0)
}

/// A pipe gets the bytes as they are, for `git apply`.
fn write_patch(out: &mut impl Write, patch: &[u8]) -> io::Result<()> {
    if !io::stdout().is_terminal() {
        return out.write_all(patch);
    }
    for line in String::from_utf8_lossy(patch).lines() {
        let shown = style(line.split('\t').map(printable).collect::<Vec<_>>().join("\t"));
        let shown = match line.as_bytes().first() {
            Some(b'+') => shown.green(),
            Some(b'-') => shown.red(),
            Some(b'@') => shown.cyan(),
            Some(b' ') => shown,
            _ => shown.bold(),
        };
        writeln!(out, "{shown}")?;
    }
    Ok(())
}
