//! `gh repo autolink view`.

use crate::{Command, Context, Json, Result};

/// Show an autolink
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "<id>")]
    id: String,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = super::FIELDS;

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let link = super::fetch(gh, &super::path(&repo, &self.id), "error viewing autolink:")?;
        if let Some(export) = gh.export() {
            return export.one(gh, &link, super::field);
        }
        let colors = gh.colors();
        writeln!(gh.out(), "Autolink in {}\n", colors.bold(repo))?;
        for (label, value) in [
            ("ID: ", colors.cyan(link.at("id"))),
            ("Key Prefix: ", link.at("key_prefix").text().to_owned()),
            ("URL Template: ", link.at("url_template").text().to_owned()),
            ("Alphanumeric: ", link.at("is_alphanumeric").to_string()),
        ] {
            writeln!(gh.out(), "{}{value}", colors.bold(label))?;
        }
        Ok(())
    }
}
