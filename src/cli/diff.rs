//! `standin diff`

use std::io::{self, BufWriter, Write};

use console::style;

use super::table::{printable, printable_json};
use super::{Globals, Result};
use crate::fixture::snapshots::{self, START};
use forge::difference;

/// Say what has changed since the start or a snapshot
#[derive(clap::Args)]
pub struct Args {
    /// The snapshot to compare with
    #[arg(default_value = START)]
    name: String,
    /// Print an array of changes, each with its values before and after
    #[arg(long)]
    json: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    let (before, after) = (snapshots::load(forge.world(), &args.name)?, forge.store().load()?);
    let differences = difference::between(&before, &after)?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.json {
        writeln!(out, "{}", printable_json(&serde_json::to_string_pretty(&differences)?))?;
    } else {
        for difference in differences {
            let is_elsewhere = !difference.repo.is_empty() && difference.repo != after.primary.full_name;
            let repo = if is_elsewhere { format!("{} ", difference.repo) } else { String::new() };
            let line = style(printable(&format!("{repo}{difference}")));
            let line = match (difference.what.as_str(), &difference.before, &difference.after) {
                ("deleted", ..) | (_, Some(_), None) => line.red(),
                ("created", ..) | (_, None, _) => line.green(),
                _ => line.yellow(),
            };
            writeln!(out, "{line}")?;
        }
    }
    out.flush()?;
    Ok(0)
}
