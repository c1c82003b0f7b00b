//! `gh repo autolink create`.

use serde_json::json;

use crate::{Arity, Command, Context, Json, Result};

/// Make a prefix stand for an address
///
/// `<num>` in the address stands for what follows the prefix.
#[derive(clap::Args)]
#[command(after_help = "$ gh repo autolink create TICKET- 'https://example.com/tickets/<num>'")]
pub struct Args {
    #[arg(value_name = "<keyPrefix>")]
    prefix: String,
    #[arg(value_name = "<urlTemplate>")]
    template: String,
    /// Let only digits follow the prefix
    #[arg(short, long)]
    numeric: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["new"];
    const ARITY: Arity = Arity::Needs("Cannot create autolink: keyPrefix and urlTemplate arguments are both required");

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let body = json!({"key_prefix": self.prefix, "url_template": self.template, "is_alphanumeric": !self.numeric});
        let link = gh.api().post(&repo.path("autolinks"), &body).map_err(|mut error| {
            error.message = error.message.replacen("404: Not Found", "404: Must have admin rights to Repository.", 1);
            error.context("error creating autolink")
        })?;
        let colors = gh.colors();
        let id = colors.cyan(link.at("id"));
        Ok(writeln!(gh.out(), "{} Created repository autolink {id} on {}", colors.success_icon(), colors.bold(repo))?)
    }
}
