//! What `issue list` and `pr list` share: most of their flags, and how a list is announced.

use serde_json::Value;

use super::filter::{Filter, names_a_state};
use super::{Kind, display};
use crate::{Context, Repo, Result, at_most_one};

const MOST_SEARCH_RESULTS: i64 = 1000;

#[derive(clap::Args)]
pub struct ListFlags {
    /// Only those opened by this GitHub App
    #[arg(long)]
    app: Option<String>,
    /// Only those assigned to this user
    #[arg(short, long, default_value = "")]
    pub assignee: String,
    /// Only those opened by this user
    #[arg(short = 'A', long)]
    author: Option<String>,
    /// Only those with all of these labels
    #[arg(short, long, value_delimiter = ',')]
    pub label: Vec<String>,
    /// The most to list
    #[arg(short = 'L', long, default_value_t = 30)]
    pub limit: i64,
    /// Only those that this search finds
    #[arg(short = 'S', long, value_name = "query", default_value = "")]
    pub search: String,
    /// Print the address of the list's page
    #[arg(short, long)]
    pub web: bool,
}

/// The issues or pull requests that were fetched.
pub struct Found {
    pub records: Vec<Value>,
    /// How many there are beyond the limit too.
    pub total: i64,
    pub by_search: bool,
}

impl ListFlags {
    pub fn check(&self) -> Result {
        at_most_one("specify only `--author` or `--app`", [self.author.is_some(), self.app.is_some()])
    }

    /// Empty for anyone.
    pub fn author(&self) -> String {
        self.app.as_ref().map(|app| format!("app/{app}")).or(self.author.clone()).unwrap_or_default()
    }

    /// The default `--state` gives way to one in the search.
    pub fn filter(&self, kind: Kind, state: &str) -> Filter {
        let state = if state == "open" && names_a_state(&self.search) { "" } else { state };
        let mut filter = Filter::new(kind.command(), state, &self.search);
        filter.add("assignee", [&self.assignee]);
        filter.add("author", [self.author()]);
        filter.add("label", &self.label);
        filter
    }

    /// Says what there is to say above the table, and fails if there is no table to print.
    pub fn announce(&self, gh: &Context, repo: &Repo, kind: Kind, filter: &Filter, found: &Found) -> Result {
        let filtered = filter.query() != Filter::new(kind.command(), "open", "").query();
        if found.records.is_empty() && gh.export().is_none() {
            return Err(display::empty_list(repo, kind.noun(), filtered));
        }
        gh.start_pager()?;
        if gh.export().is_some() {
            return Ok(());
        }
        if found.by_search && self.limit > MOST_SEARCH_RESULTS {
            writeln!(gh.err(), "warning: this query uses the Search API which is capped at 1000 results maximum")?;
        }
        gh.tell(format!("\n{}\n", display::list_header(repo, kind.noun(), found.records.len(), found.total, filtered)))
    }
}
