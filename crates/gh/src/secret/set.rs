//! `gh secret set`.

use serde_json::json;

use super::seal::seal;
use super::{APPS, Store, check_place};
use crate::client::escape_segment;
use crate::text::{capitalize, quote};
use crate::variable::input::{self, VISIBILITIES};
use crate::{Command, Context, Error, Json, Result, at_most_one};

/// Store a secret
///
/// A world that executes jobs keeps the value, encrypted. Any other keeps only the name.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh secret set DEPLOY_KEY < key.pem
$ gh secret set API_TOKEN --org acme --repos webshop
$ gh secret set --env-file .env")]
pub struct Args {
    #[arg(value_name = "<secret-name>")]
    name: Option<String>,
    /// The app that it is for
    #[arg(short, long, value_parser = APPS)]
    app: Option<String>,
    /// The value, which is otherwise read from stdin
    #[arg(short, long, default_value = "")]
    body: String,
    /// Store it in this environment
    #[arg(short, long, value_name = "environment", default_value = "")]
    env: String,
    /// Read names and values from this dotenv file
    #[arg(short = 'f', long, value_name = "file", default_value = "")]
    env_file: String,
    /// Share an organisation's secret with no repository
    #[arg(long)]
    no_repos_selected: bool,
    /// Print the encrypted value in base64, and store nothing
    #[arg(long)]
    no_store: bool,
    /// Store it in this organisation
    #[arg(short, long, value_name = "organization", default_value = "")]
    org: String,
    /// The repositories that may use an organisation's or your own secret
    #[arg(short, long, value_name = "repositories", value_delimiter = ',')]
    repos: Vec<String>,
    /// Store it as your own, for Codespaces
    #[arg(short, long)]
    user: bool,
    /// Which of an organisation's repositories may use it
    #[arg(short, long, value_parser = VISIBILITIES, default_value = "private")]
    visibility: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let visibility = self.check_flags(gh)?;
        let store = Store::new(gh, &self.org, &self.env, self.user, self.app.as_deref())?;
        let secrets = input::entries(gh, "secret", self.name.as_deref(), &self.body, &self.env_file)?;
        let key = gh
            .api()
            .get(&format!("{}/public-key", store.path()))
            .map_err(|error| error.context("failed to fetch public key"))?;
        let mut body = input::sharing(gh, &store.place, visibility, &self.repos)?;
        body["key_id"] = key.at("key_id").clone();
        let set = |(name, value): (String, String)| {
            let sealed = seal(gh, key.at("key").text(), value.as_bytes())?;
            if self.no_store {
                return Ok(writeln!(gh.out(), "{sealed}")?);
            }
            body["encrypted_value"] = json!(sealed);
            let stored = gh.api().put(&format!("{}/{}", store.path(), escape_segment(&name)), &body);
            stored.map_err(|error| error.context(format!("failed to set secret {}", quote(&name))))?;
            gh.tell(format!(
                "{} Set {} secret {name} for {}",
                gh.colors().success_icon(),
                capitalize(&store.app),
                store.place.owner()
            ))
        };
        input::all_of(secrets.into_iter().map(set))
    }
}

impl Args {
    /// Returns the visibility that the flags come to.
    fn check_flags(&self, gh: &Context) -> Result<&str> {
        let has_file = !self.env_file.is_empty();
        let has_repos = !self.repos.is_empty();
        check_place(&self.org, &self.env, self.user)?;
        at_most_one("specify only one of `--body` or `--env-file`", [!self.body.is_empty(), has_file])?;
        at_most_one("specify only one of `--env-file` or `--no-store`", [has_file, self.no_store])?;
        at_most_one("specify only one of `--repos` or `--no-repos-selected`", [has_repos, self.no_repos_selected])?;
        at_most_one(
            "`--no-repos-selected` must be omitted when used with `--user`",
            [self.user, self.no_repos_selected],
        )?;
        if self.name.is_none() && !has_file && !self.no_store {
            return Err(Error::usage("must pass name argument"));
        }
        let selector =
            if has_repos { Some("--repos") } else { self.no_repos_selected.then_some("--no-repos-selected") };
        input::visibility(gh, &self.visibility, &self.org, selector, "`--repos` or `--no-repos-selected`")
    }
}
