//! `gh workflow list`.

use super::{Wanted, fetch_all};
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result, positive_limit};

/// List a repository's workflows
#[derive(clap::Args)]
pub struct Args {
    /// List the disabled ones too
    #[arg(short, long)]
    all: bool,
    /// The most workflows to list
    #[arg(short = 'L', long, default_value_t = 50)]
    limit: i64,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &["id", "name", "path", "state"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        let mut workflows =
            fetch_all(gh, &gh.repo()?, limit).map_err(|error| error.context("could not get workflows"))?;
        workflows.retain(|workflow| self.all || Wanted::Active.admits(workflow));
        if workflows.is_empty() {
            return Err(Error::no_results("no workflows found"));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &workflows, |workflow, field| workflow.at(field).clone());
        }
        let mut table = gh.table(&["Name", "State", "ID"]);
        for workflow in &workflows {
            table.row([
                Cell::new(workflow.at("name").text()),
                Cell::new(workflow.at("state").text()),
                Cell::new(workflow.at("id")).color(Color::Cyan),
            ]);
        }
        gh.print_table(&table)
    }
}
