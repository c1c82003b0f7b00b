//! `standin report`

use std::io::{self, Write};

use console::style;

use super::log::Filter;
use super::{Globals, Result, table};
use forge::world::audit::{Failures, Summary};

/// Sum up the audit log: refusals, standin's gaps and the caller's mistakes
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    filter: Filter,
    /// How many of the most frequent causes to show for each
    #[arg(long, value_name = "N", default_value_t = 5)]
    top: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let mut summary = Summary::default();
    args.filter.each(globals, |entry| {
        summary.add(entry);
        Ok(())
    })?;
    summary.rank(args.top);
    let mut out = io::stdout().lock();
    if args.json {
        writeln!(out, "{}", table::printable_json(&serde_json::to_string_pretty(&summary)?))?;
    } else {
        write_tables(&mut out, &summary)?;
    }
    Ok(0)
}

fn write_tables(out: &mut impl Write, summary: &Summary) -> io::Result<()> {
    let classes: [(&str, &Failures); 5] = [
        ("refusals", &summary.refusals),
        ("gaps", &summary.gaps),
        ("mistakes", &summary.mistakes),
        ("timeouts", &summary.timeouts),
        ("faults", &summary.faults),
    ];
    let counts = [("calls", summary.calls), ("ok", summary.ok), ("answered no", summary.answered_no)]
        .into_iter()
        .chain(classes.map(|(name, failures)| (name, failures.count)))
        .chain([("changes", summary.changes.values().sum())]);
    table::write(out, &counts.map(|(name, count)| vec![name.into(), count.to_string()]).collect::<Vec<_>>())?;

    for (name, failures) in classes.iter().filter(|(_, failures)| !failures.most_frequent.is_empty()) {
        writeln!(out, "\n{}", style(format!("Most frequent {name}")).bold().yellow())?;
        let mut rows = Vec::new();
        for cause in &failures.most_frequent {
            rows.push(vec![cause.count.to_string(), cause.reason.clone()]);
            if cause.example != cause.reason {
                rows.push(vec![String::new(), format!("$ {}", cause.example)]);
            }
        }
        table::write(out, &rows)?;
    }
    Ok(())
}
