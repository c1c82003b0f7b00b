//! `gh variable set`.

use serde_json::Value;

use super::input::{self, VISIBILITIES};
use super::place::Place;
use super::{list_path, place};
use crate::client::escape_segment;
use crate::text::quote;
use crate::{Command, Context, Error, Json, Result, at_most_one};

/// Create or change a variable
#[derive(clap::Args)]
#[command(after_help = "\
$ gh variable set REGION --body eu-west-1
$ gh variable set --env staging --env-file staging.env")]
pub struct Args {
    #[arg(value_name = "<variable-name>")]
    name: Option<String>,
    /// The value, which is otherwise read from stdin
    #[arg(short, long, default_value = "")]
    body: String,
    /// Store it in this environment
    #[arg(short, long, value_name = "environment", default_value = "")]
    env: String,
    /// Read names and values from this dotenv file
    #[arg(short = 'f', long, value_name = "file", default_value = "")]
    env_file: String,
    /// Store it in this organisation
    #[arg(short, long, value_name = "organization", default_value = "")]
    org: String,
    /// The repositories that may use an organisation's variable
    #[arg(short, long, value_name = "repositories", value_delimiter = ',')]
    repos: Vec<String>,
    /// Which of an organisation's repositories may use it
    #[arg(short, long, value_parser = VISIBILITIES, default_value = "private")]
    visibility: String,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let place = place(gh, &self.org, &self.env)?;
        at_most_one(
            "specify only one of `--body` or `--env-file`",
            [!self.body.is_empty(), !self.env_file.is_empty()],
        )?;
        if self.name.is_none() && self.env_file.is_empty() {
            return Err(Error::usage("must pass name argument"));
        }
        let selector = (!self.repos.is_empty()).then_some("--repos");
        let visibility = input::visibility(gh, &self.visibility, &self.org, selector, "`--repos` list")?;
        let variables = input::entries(gh, "variable", self.name.as_deref(), &self.body, &self.env_file)?;
        let sharing = input::sharing(gh, &place, visibility, &self.repos)?;
        input::all_of(variables.into_iter().map(|(name, value)| set(gh, &place, &name, value, sharing.clone())))
    }
}

fn set(gh: &Context, place: &Place, name: &str, value: String, mut body: Value) -> Result {
    for (key, text) in [("name", name), ("value", &value)].into_iter().filter(|(_, text)| !text.is_empty()) {
        body[key] = text.into();
    }
    // gh names an environment's repository by its id here, which shows in its errors.
    let list = match place {
        Place::Environment(repo, env) => {
            let id = gh.repository(repo, "databaseId")?.at("databaseId").int();
            format!("repositories/{id}/environments/{}/variables", escape_segment(env))
        }
        _ => list_path(place),
    };
    let done = match gh.api().post(&list, &body) {
        Err(error) if error.status() == Some(409) => {
            gh.api().patch(&format!("{list}/{}", escape_segment(name)), &body).map(|_| "Updated")
        }
        created => created.map(|_| "Created"),
    };
    let verb = done.map_err(|error| error.context(format!("failed to set variable {}", quote(name))))?;
    let target = match place {
        Place::Environment(repo, env) => format!("{repo} environment {env}"),
        _ => place.owner(),
    };
    gh.tell(format!("{} {verb} variable {name} for {target}", gh.colors().success_icon()))
}
