//! `standin eval report`

use std::io::{self, Write};
use std::path::PathBuf;

use crate::cli::Result;
use crate::cli::table::{self, printable};
use crate::eval::{self, Prices, Summary};

pub const DEFAULT_FOLDER: &str = "eval-results";

/// Sum up the trials of `eval run`, for each model and arm
#[derive(clap::Args)]
pub struct Args {
    /// Folders of results, such as those of several shards
    #[arg(value_name = "DIR", default_value = DEFAULT_FOLDER)]
    folders: Vec<PathBuf>,
    /// How to print it
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Dollars for a million input tokens
    #[arg(long, value_name = "DOLLARS", value_parser = price, requires = "output_price")]
    input_price: Option<f64>,
    /// Dollars for a million cached input tokens [default: --input-price]
    #[arg(long, value_name = "DOLLARS", value_parser = price, requires = "input_price")]
    cached_price: Option<f64>,
    /// Dollars for a million output tokens
    #[arg(long, value_name = "DOLLARS", value_parser = price, requires = "input_price")]
    output_price: Option<f64>,
    /// Dollars for a million embedded tokens [default: 0]
    #[arg(long, value_name = "DOLLARS", value_parser = price, requires = "input_price")]
    embedding_price: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Markdown,
    /// One offline page, with a chart and every trial
    Html,
}

/// A row's heading, and its cell for one arm.
type Figure = (&'static str, fn(&Summary) -> Option<String>);

const FIGURES: [Figure; 15] = [
    ("passes", |arm| Some(format!("{}/{}", arm.passes, arm.trials))),
    ("pass rate, 95% interval", |arm| {
        arm.pass_interval.map(|[low, high]| format!("{:.0}-{:.0}%", 100.0 * low, 100.0 * high))
    }),
    ("unfinished", |arm| Some(arm.unfinished.to_string())),
    ("cut off (length)", |arm| Some(arm.cut_off.to_string())),
    ("tokens a task", |arm| Some(format!("{:.0}", arm.tokens_per_task?))),
    ("input cached", |arm| Some(format!("{:.0}%", 100.0 * arm.cached_share?))),
    ("model calls a task", |arm| Some(format!("{:.2}", arm.model_calls_per_task?))),
    ("tool calls a task", |arm| Some(format!("{:.2}", arm.tool_calls_per_task?))),
    ("median seconds", |arm| Some(format!("{:.1}", arm.median_seconds?))),
    ("help calls", |arm| Some(arm.help_calls.to_string())),
    ("refusals", |arm| Some(arm.errors.refusals.to_string())),
    ("gaps", |arm| Some(arm.errors.gaps.to_string())),
    ("mistakes", |arm| Some(arm.errors.mistakes.to_string())),
    ("timeouts", |arm| Some(arm.errors.timeouts.to_string())),
    ("$ per 100 tasks", |arm| Some(format!("{:.3}", arm.dollars_per_100_tasks?))),
];

pub fn run(args: Args) -> Result<u8> {
    let prices = args.input_price.zip(args.output_price).map(|(input, output)| Prices {
        input,
        cached: args.cached_price.unwrap_or(input),
        output,
        embedding: args.embedding_price.unwrap_or(0.0),
    });
    let trials = eval::read_trials(&args.folders)?;
    let mut out = io::stdout().lock();
    if args.format == Format::Html {
        let trials = trials.collect::<eval::Result<Vec<_>>>()?;
        let summaries = eval::summarize(trials.iter().map(Ok), prices.as_ref())?;
        writeln!(out, "{}", eval::page(&summaries, &rows(&summaries)[1..], &trials)?)?;
        return Ok(0);
    }
    let summaries = eval::summarize(trials, prices.as_ref())?;
    if args.json || args.format == Format::Json {
        writeln!(out, "{}", table::printable_json(&serde_json::to_string_pretty(&summaries)?))?;
        return Ok(0);
    }
    for (index, arms) in summaries.chunk_by(|left, right| left.model == right.model).enumerate() {
        if index > 0 {
            writeln!(out)?;
        }
        match args.format {
            Format::Markdown => write_markdown(&mut out, &rows(arms))?,
            _ => table::write(&mut out, &rows(arms))?,
        }
    }
    Ok(0)
}

/// One model's table, with a column for each arm.
fn rows(arms: &[Summary]) -> Vec<Vec<String>> {
    let row = |heading: &str, cell: fn(&Summary) -> Option<String>| {
        let cells = arms.iter().map(|arm| cell(arm).unwrap_or_else(|| "-".into()));
        [heading.to_owned()].into_iter().chain(cells).collect()
    };
    let header = [arms[0].model.clone()].into_iter().chain(arms.iter().map(|arm| arm.heading(arms))).collect();
    [header].into_iter().chain(FIGURES.map(|(heading, cell)| row(heading, cell))).collect()
}

fn write_markdown(out: &mut impl Write, rows: &[Vec<String>]) -> io::Result<()> {
    for (index, row) in rows.iter().enumerate() {
        let cells: Vec<_> = row.iter().map(|cell| printable(cell).replace('|', "\\|")).collect();
        writeln!(out, "| {} |", cells.join(" | "))?;
        if index == 0 {
            writeln!(out, "|---|{}", "--:|".repeat(row.len() - 1))?;
        }
    }
    Ok(())
}

fn price(text: &str) -> std::result::Result<f64, &'static str> {
    let dollars = text.trim_start_matches('$').parse().ok();
    dollars.filter(|dollars: &f64| dollars.is_finite() && *dollars >= 0.0).ok_or("expected dollars, such as 0.25")
}
