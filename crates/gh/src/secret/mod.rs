//! `gh secret`.

mod delete;
mod list;
mod seal;
mod set;

use super::variable::place::Place;
use super::{Context, Error, Node, Result, at_most_one};

pub const GROUP: Node = Node::group("secret", "Work with secrets", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] =
    &[Node::command::<delete::Args>("delete"), Node::command::<list::Args>("list"), Node::command::<set::Args>("set")];

const APPS: [&str; 4] = ["actions", "agents", "codespaces", "dependabot"];

/// The secrets that one app has in one place.
struct Store {
    place: Place,
    app: String,
}

#[derive(clap::Args)]
struct StoreFlags {
    /// Use this app's secrets
    #[arg(short, long, value_parser = APPS)]
    app: Option<String>,
    /// Use this environment's secrets
    #[arg(short, long, default_value = "")]
    env: String,
    /// Use this organisation's secrets
    #[arg(short, long, default_value = "")]
    org: String,
    /// Use your own secrets, for Codespaces
    #[arg(short, long)]
    user: bool,
}

impl StoreFlags {
    fn find(&self, gh: &Context) -> Result<Store> {
        check_place(&self.org, &self.env, self.user)?;
        Store::new(gh, &self.org, &self.env, self.user, self.app.as_deref())
    }
}

fn check_place(org: &str, env: &str, user: bool) -> Result {
    at_most_one("specify only one of `--org`, `--env`, or `--user`", [!org.is_empty(), !env.is_empty(), user])
}

impl Store {
    fn new(gh: &Context, org: &str, env: &str, user: bool, app: Option<&str>) -> Result<Self> {
        let place = if user {
            Place::User
        } else if org.is_empty() {
            Place::in_repo(unambiguous_repo(gh)?, env)
        } else {
            Place::Org(org.into())
        };
        let app = app.unwrap_or(if user { "codespaces" } else { "actions" }).to_lowercase();
        match (&place, app.as_str()) {
            (Place::User, "codespaces") | (Place::Environment(..), "actions") | (Place::Repo(_) | Place::Org(_), _) => {
                Ok(Self { place, app })
            }
            _ => Err(Error::new(format!("{} secrets are not supported for {app}", place.noun()))),
        }
    }

    fn path(&self) -> String {
        self.place.path(&self.app, "secrets")
    }
}

/// A secret must not go to a repository that was merely guessed among several remotes.
fn unambiguous_repo(gh: &Context) -> Result<super::Repo> {
    let remotes = gh
        .checkout()
        .ok()
        .filter(|_| gh.repo_override().is_none())
        .map(|checkout| checkout.remotes())
        .unwrap_or_default();
    if remotes.len() < 2 {
        return gh.repo();
    }
    if !gh.can_prompt() {
        return Err(Error::new(
            "multiple remotes detected. please specify which repo to use by providing the -R, --repo argument",
        ));
    }
    let warning = "Multiple remotes detected. Due to the sensitive nature of secrets, requiring disambiguation.";
    writeln!(gh.out(), "{} {warning}", gh.colors().warning_icon())?;
    let names: Vec<_> = remotes.iter().map(|remote| remote.repo.to_string()).collect();
    Ok(remotes[gh.select("Select a repo", &names, 0)?].repo.clone())
}
