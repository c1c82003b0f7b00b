//! `gh repo deploy-key list`.

use crate::{Arity, Cell, Command, Context, Error, Json, Result};

/// List a repository's deploy keys
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &["createdAt", "id", "key", "readOnly", "title"];
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let found = gh.api().get(&repo.path("keys?per_page=100"))?;
        if found.items().is_empty() {
            return Err(Error::no_results(format!("no deploy keys found in {repo}")));
        }
        if let Some(export) = gh.export() {
            // gh prints these five, under the API's names, whichever were asked for.
            let keys = found.items().iter().map(|key| key.pick(&["id", "key", "title", "created_at", "read_only"]));
            return export.write(gh, &keys.collect());
        }
        let mut table = gh.table(&["ID", "Title", "Type", "Key", "Created at"]);
        for key in found.items() {
            table.row([
                Cell::new(key.at("id").int()),
                Cell::new(key.at("title").text()),
                Cell::new(if key.at("read_only").flag() { "read-only" } else { "read-write" }),
                Cell::new(key.at("key").text()).cut_with(without_middle),
                gh.time_cell(key.at("created_at").time())?,
            ]);
        }
        gh.print_table(&table)
    }
}

/// A key's two ends are what tells it from others.
pub fn without_middle(width: usize, key: &str) -> String {
    let letters: Vec<char> = key.chars().collect();
    if letters.len() <= width || width < 5 {
        return letters.iter().take(width).collect();
    }
    let tail = (width - 3) / 2;
    let part = |letters: &[char]| letters.iter().collect::<String>();
    format!("{}...{}", part(&letters[..width - 3 - tail]), part(&letters[letters.len() - tail..]))
}
