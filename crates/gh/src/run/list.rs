//! `gh run list`.

use super::{FIELDS, display, fetch_many, field};
use crate::workflow::{self, Wanted};
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result, positive_limit};

/// List a repository's workflow runs, the newest first
#[derive(clap::Args)]
#[command(after_help = "\
$ gh run list --branch main --status failure
$ gh run list --workflow ci.yml --json databaseId,conclusion")]
pub struct Args {
    /// Let `--workflow` name a disabled workflow
    #[arg(short, long)]
    all: bool,
    /// Only the runs of this branch
    #[arg(short, long, default_value = "")]
    branch: String,
    /// Only the runs of this commit
    #[arg(short, long, value_name = "SHA", default_value = "")]
    commit: String,
    /// Only those started on this date, or in this range
    #[arg(long, value_name = "date", default_value = "")]
    created: String,
    /// Only those started by this event
    #[arg(short, long, value_name = "event", default_value = "")]
    event: String,
    /// The most runs to list
    #[arg(short = 'L', long, default_value_t = 20)]
    limit: i64,
    /// Only those with this status or conclusion
    #[arg(short, long, value_parser = [
        "queued", "completed", "in_progress", "requested", "waiting", "pending", "action_required", "cancelled",
        "failure", "neutral", "skipped", "stale", "startup_failure", "success", "timed_out",
    ])]
    status: Option<String>,
    /// Only those started by this user
    #[arg(short, long, default_value = "")]
    user: String,
    /// Only the runs of this workflow
    #[arg(short, long, default_value = "")]
    workflow: String,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = FIELDS.split_at(FIELDS.len() - 1).0;
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        let repo = gh.base_repo()?;
        let wanted = if self.all { Wanted::Any } else { Wanted::Active };
        let workflow = (!self.workflow.is_empty())
            .then(|| workflow::resolve(gh, &repo, Some(&self.workflow), wanted))
            .transpose()?;
        let filters = [
            ("actor", self.user.as_str()),
            ("branch", &self.branch),
            ("created", &self.created),
            ("event", &self.event),
            ("head_sha", &self.commit),
            ("status", self.status.as_deref().unwrap_or_default()),
        ];
        let runs = fetch_many(gh, &repo, workflow.as_ref(), &filters, limit)
            .map_err(|error| error.context("failed to get runs"))?;
        if runs.is_empty() && gh.export().is_none() {
            return Err(Error::no_results("no runs found"));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &runs, field);
        }
        let mut table = gh.table(&["Status", "Title", "Workflow", "Branch", "Event", "ID", "Elapsed", "Age"]);
        for run in &runs {
            let rest = [
                Cell::new(run.at("id")).color(Color::Cyan),
                Cell::new(display::elapsed(gh, run)?),
                gh.time_cell(run.at("run_started_at").time())?,
            ];
            table.row(display::leading_cells(gh, run).into_iter().chain(rest));
        }
        gh.print_table(&table)
    }
}
