//! `gh auth status`.

use serde_json::{Value, json};

use crate::repository::HOST;
use crate::{Arity, Command, Context, Error, Json, Result};

/// Where a token comes from when no variable gives it.
const WORLD: &str = "standin";

/// Show who gh acts as, and who else has logged in
#[derive(clap::Args)]
pub struct Args {
    /// Show only the user that gh acts as
    #[arg(short, long)]
    active: bool,
    /// Show only this host
    #[arg(short, long, default_value = "")]
    hostname: String,
    /// Show tokens in full
    #[arg(short = 't', long)]
    show_token: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = &["hosts"];
    const ARITY: Arity = Arity::Zero;

    fn run(self, gh: &Context) -> Result {
        if super::is_signed_out(gh) {
            let login = gh.colors().bold("gh auth login");
            return nobody(gh, format!("You are not logged into any GitHub hosts. To log in, run: {login}"));
        }
        if !matches!(self.hostname.as_str(), "" | HOST) {
            return nobody(gh, format!("You are not logged into any accounts on {}", self.hostname));
        }
        let entries = self.entries(gh)?;
        if let Some(export) = gh.export() {
            return export.one(gh, &entries, |entries, _| json!({HOST: entries}));
        }
        let blocks: Vec<_> = entries.iter().map(|entry| describe(gh, entry)).collect();
        let text = format!("{}\n{}", gh.colors().bold(HOST), blocks.join("\n"));
        if entries.iter().all(|entry| entry.at("state") == "success") {
            return Ok(write!(gh.out(), "{text}")?);
        }
        write!(gh.err(), "{text}")?;
        Err(Error::silent(1))
    }
}

fn nobody(gh: &Context, message: String) -> Result {
    let Some(export) = gh.export() else {
        return Err(Error::new(message));
    };
    writeln!(gh.err(), "{message}")?;
    export.one(gh, &(), |(), _| json!({}))
}

impl Args {
    /// The accounts as `--json` prints them, the active one first.
    fn entries(&self, gh: &Context) -> Result<Vec<Value>> {
        let (source, token) = match super::token_variable(gh) {
            Some(variable) => variable,
            None => (WORLD, gh.backend.token()?),
        };
        let viewer = gh.api().viewer();
        let mut others = super::accounts(gh)?;
        others.retain(|login| !self.active && (source != WORLD || viewer.as_ref().ok() != Some(login)));
        let mut entries = vec![self.entry(gh, viewer, true, source, &token)?];
        for login in others {
            let token = gh.backend.token_of(&login)?;
            entries.push(self.entry(gh, Ok(login), false, WORLD, &token)?);
        }
        Ok(entries)
    }

    fn entry(&self, gh: &Context, login: Result<String>, active: bool, source: &str, token: &str) -> Result<Value> {
        let settings = gh.settings()?;
        let scopes = match login.as_ref().ok().and_then(|login| settings.scopes.get(login)) {
            _ if active => super::current_scopes(gh)?,
            limited => limited.map_or_else(|| protocol::ALL_SCOPES.to_owned(), |scopes| scopes.join(", ")),
        };
        let token = if self.show_token {
            Some(token.to_owned())
        } else if gh.export().is_none() {
            Some("*".repeat(token.len()))
        } else {
            None
        };
        let entry = [
            ("state", json!(if login.is_ok() { "success" } else { "error" })),
            ("error", json!(login.as_ref().err().map(ToString::to_string))),
            ("active", json!(active)),
            ("host", json!(HOST)),
            ("login", json!(login.unwrap_or_default())),
            ("tokenSource", json!(source)),
            ("token", json!(token)),
            ("scopes", json!(Some(scopes).filter(|scopes| !scopes.is_empty()))),
            ("gitProtocol", json!(settings.git_protocol())),
        ];
        Ok(entry.into_iter().filter(|(_, value)| !value.is_null()).collect())
    }
}

fn describe(gh: &Context, entry: &Value) -> String {
    let colors = gh.colors();
    let source = entry.at("tokenSource").text();
    let active = format!("  - Active account: {}", colors.bold(entry.at("active")));
    if entry.at("state") != "success" {
        let icon = colors.failure_icon();
        return format!(
            "  {icon} Failed to log in to {HOST} using token ({source})\n{active}\n  - The token in {source} is invalid.\n"
        );
    }
    let [login, protocol, token] = ["login", "gitProtocol", "token"].map(|key| colors.bold(entry.at(key).text()));
    // gh lists scopes only for a token that has come through the browser.
    let scopes = match entry.optional("scopes").text() {
        "" | protocol::ALL_SCOPES => String::new(),
        scopes => format!("  - Token scopes: {}\n", colors.bold(format!("'{}'", scopes.replace(", ", "', '")))),
    };
    format!(
        "  {} Logged in to {HOST} account {login} ({source})\n{active}\n  - Git operations protocol: {protocol}\n  - Token: {token}\n{scopes}",
        colors.success_icon()
    )
}
