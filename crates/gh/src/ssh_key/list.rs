//! `gh ssh-key list`.

use crate::repo::deploy_key::without_middle;
use crate::{Arity, Cell, Command, Context, Error, Json, Result};

/// List your SSH keys
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let mut keys = Vec::new();
        let mut failures = 0;
        for kind in ["authentication", "signing"] {
            match gh.api().get(&format!("{}?per_page=100", super::path(kind))) {
                Ok(found) => keys.extend(found.items().iter().map(|key| (kind, key.clone()))),
                Err(error) if error.status().is_none() => return Err(error),
                Err(error) => {
                    writeln!(gh.err(), "warning:  {error}")?;
                    failures += 1;
                }
            }
        }
        if failures == 2 {
            return Err(Error::silent(1));
        }
        if keys.is_empty() {
            return Err(Error::no_results("no SSH keys present in the GitHub account"));
        }
        let mut table = gh.table(&["Title", "ID", "Key", "Type", "Added"]);
        for (kind, key) in keys {
            let [title, id, kind] = [key.at("title").text(), &key.at("id").to_string(), kind].map(Cell::new);
            let data = Cell::new(key.at("key").text()).cut_with(without_middle);
            let added = gh.time_cell(key.at("created_at").time())?;
            table.row(if gh.is_terminal() { [title, id, data, kind, added] } else { [title, data, added, id, kind] });
        }
        gh.print_table(&table)
    }
}
