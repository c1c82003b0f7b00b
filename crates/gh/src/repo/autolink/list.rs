//! `gh repo autolink list`.

use crate::text::pluralize;
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result};

/// List a repository's autolinks
#[derive(clap::Args)]
pub struct Args {
    /// Open their page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = super::FIELDS;
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        if self.web {
            return gh.browse(&repo.url("settings/key_links"));
        }
        let path = repo.path("autolinks");
        let links = gh.api().get(&path).map_err(|error| super::explain(error, &path, "error getting autolinks: "))?;
        let name = gh.colors().bold(repo);
        if links.items().is_empty() {
            return Err(Error::no_results(format!("no autolinks found in {name}")));
        }
        if let Some(export) = gh.export() {
            return export.list(gh, links.items(), super::field);
        }
        gh.tell(format!("\nShowing {} in {name}\n", pluralize(links.items().len(), "autolink reference")))?;
        let mut table = gh.table(&["ID", "Key prefix", "URL template", "Alphanumeric"]);
        for link in links.items() {
            table.row([
                Cell::new(gh.colors().paint(Color::Cyan, link.at("id"))),
                Cell::new(link.at("key_prefix").text()),
                Cell::new(link.at("url_template").text()),
                Cell::new(link.at("is_alphanumeric")),
            ]);
        }
        gh.print_table(&table)
    }
}
