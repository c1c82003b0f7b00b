//! `gh gpg-key list`.

use crate::repo::deploy_key::without_middle;
use crate::{Arity, Cell, Color, Command, Context, Error, Json, Result};

/// List your GPG keys
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        let keys = gh.api().get(super::ALL_KEYS)?;
        if keys.items().is_empty() {
            return Err(Error::no_results("no GPG keys present in the GitHub account"));
        }
        let mut table = gh.table(&["Email", "Key ID", "Public key", "Added", "Expires"]);
        for key in keys.items() {
            let emails: Vec<_> = key.at("emails").items().iter().map(|entry| entry.at("email").text()).collect();
            let expiry = match key.at("expires_at").time() {
                _ if !gh.is_terminal() => key.at("expires_at").or_zero_time().text().to_owned(),
                Some(time) => time.strftime("%F").to_string(),
                None => "Never".to_owned(),
            };
            table.row([
                Cell::new(emails.join(", ")),
                Cell::new(key.at("key_id").text()),
                Cell::new(key.at("public_key").text()).cut_with(without_middle),
                gh.time_cell(key.at("created_at").time())?,
                Cell::new(expiry).color(Color::Muted),
            ]);
        }
        gh.print_table(&table)
    }
}
