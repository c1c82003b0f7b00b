//! `gh project list`.

use serde_json::{Value, json};

use super::lookup::Owner;
use super::output::Format;
use super::shapes;
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result};

/// List a user's or an organisation's projects
#[derive(clap::Args)]
#[command(after_help = "$ gh project list --owner acme --closed")]
pub struct Args {
    /// List the closed ones too
    #[arg(long)]
    closed: bool,
    /// The most projects to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Whose projects; by default yours
    #[arg(long, default_value = "")]
    owner: String,
    /// Print the address of the list's page
    #[arg(short, long)]
    web: bool,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let owner = Owner::find(gh, if self.owner.is_empty() { "@me" } else { &self.owner })?;
        if self.web {
            return Ok(writeln!(
                gh.out(),
                "{}{}",
                owner.url(gh)?,
                if self.closed { "?query=is%3Aclosed" } else { "" }
            )?);
        }
        let (mut projects, total) = owner.projects(gh, self.limit)?;
        projects.retain(|project| self.closed || !project.at("closed").flag());
        output.json_or(
            json!({"projects": projects.iter().map(shapes::project).collect::<Value>(), "totalCount": total}),
            || {
                if projects.is_empty() {
                    return Err(Error::no_results(format!("No projects found for {}", owner.login)));
                }
                let mut table = gh.table(&["Number", "Title", "State", "ID"]);
                for project in &projects {
                    let state = if project.at("closed").flag() {
                        Cell::new("closed").color(Color::Muted)
                    } else {
                        Cell::new("open").color(Color::Green)
                    };
                    table.row([
                        Cell::new(project.at("number")).whole(),
                        Cell::new(project.at("title").text()),
                        state,
                        Cell::new(project.at("id").text()).whole(),
                    ]);
                }
                gh.print_table(&table)
            },
        )
    }
}
