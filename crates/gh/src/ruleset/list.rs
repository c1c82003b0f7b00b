//! `gh ruleset list`.

use super::Level;
use crate::{Arity, Cell, Color, Command, Context, Json, Result, positive_limit};

/// List the rulesets of a repository or an organization
#[derive(clap::Args)]
#[command(after_help = "$ gh ruleset list --org acme")]
pub struct Args {
    /// The most rulesets to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// List those of this organization
    #[arg(short, long, default_value = "")]
    org: String,
    /// Also those that hold here and are set higher up (default true)
    #[arg(short, long)]
    parents: Option<bool>,
    /// Open the page of the rulesets
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        Level::check_flags(gh, &self.org)?;
        let limit = positive_limit(self.limit)?;
        let level = Level::of(gh, &self.org)?;
        if self.web {
            return gh.browse_on_stdout(&match level {
                Level::Repo(repo) => repo.url("rules"),
                Level::Org(login) => format!("https://github.com/organizations/{login}/settings/rules"),
            });
        }
        let with_parents = self.parents.unwrap_or(true);
        let found = level.rulesets(gh, with_parents, limit)?;
        let total = found.data.at("level").at("rulesets").at("totalCount");
        let parents = if with_parents { " and its parents" } else { "" };
        gh.start_pager()?;
        gh.tell(format!("\nShowing {} of {total} rulesets in {}{parents}\n", found.nodes.len(), level.name()))?;
        let mut table = gh.table(&["ID", "Name", "Source", "Status", "Rules"]);
        for ruleset in &found.nodes {
            table.row([
                Cell::new(ruleset.at("databaseId")).color(Color::Cyan),
                Cell::new(ruleset.at("name").text()).color(Color::Bold),
                Cell::new(super::source(ruleset)),
                Cell::new(ruleset.at("enforcement").text().to_lowercase()),
                Cell::new(ruleset.at("rules").at("totalCount")),
            ]);
        }
        gh.print_table(&table)
    }
}
