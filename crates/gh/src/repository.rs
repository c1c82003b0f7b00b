//! Names of repositories, and which one a command works on.

use std::fmt::{self, Display};

use serde_json::{Value, json};

use super::client::escape_segment;
use super::context::variable;
use super::text::quote;
use super::{Context, Error, Json, Result};

pub const HOST: &str = "github.com";

/// Displays as `OWNER/NAME`, and compares without regard to case.
#[derive(Clone, Debug, Eq)]
pub struct Repo {
    pub owner: String,
    pub name: String,
}

impl Display for Repo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.owner, self.name)
    }
}

impl PartialEq for Repo {
    fn eq(&self, other: &Self) -> bool {
        self.owner.eq_ignore_ascii_case(&other.owner) && self.name.eq_ignore_ascii_case(&other.name)
    }
}

/// Fails as a gap for any host but github.com.
pub fn require_github(host: &str) -> Result {
    let lower = host.to_lowercase();
    match lower.strip_prefix("www.").or(lower.strip_prefix("ssh.")).unwrap_or(&lower) {
        HOST => Ok(()),
        _ => Err(Error::gap(format!("hosts other than {HOST} ({})", quote(host)))),
    }
}

/// The host and path of a URL, which may be in git's `user@host:path` form.
pub fn split_url(url: &str) -> Option<(&str, &str)> {
    let (authority, path) = match url.split_once("://") {
        Some((_scheme, rest)) => rest.split_once('/').unwrap_or((rest, "")),
        None => url.split_once(':').filter(|(authority, _)| authority.contains('@'))?,
    };
    let host = authority.rsplit('@').next()?.split(':').next()?;
    Some((host, path.split(['?', '#']).next()?))
}

impl Repo {
    pub fn new(owner: &str, name: &str) -> Self {
        Self { owner: owner.to_owned(), name: name.to_owned() }
    }

    /// Reads `[HOST/]OWNER/REPO` or a URL.
    pub fn parse(text: &str) -> Result<Self> {
        if let Some((host, path)) = split_url(text) {
            let [owner, name] = path.trim_matches('/').split('/').collect::<Vec<_>>()[..] else {
                return Err(Error::new(format!("invalid path: /{path}")));
            };
            require_github(host)?;
            return Ok(Self::new(owner, name.strip_suffix(".git").unwrap_or(name)));
        }
        let parts: Vec<_> = text.split('/').collect();
        match (&parts[..], parts.contains(&"")) {
            ([owner, name], false) => Ok(Self::new(owner, name)),
            ([host, owner, name], false) => require_github(host).map(|()| Self::new(owner, name)),
            _ => Err(Error::new(format!("expected the \"[HOST/]OWNER/REPO\" format, got {}", quote(text)))),
        }
    }

    /// The REST path `repos/OWNER/NAME` with `rest` after it, such as `labels`.
    pub fn path(&self, rest: impl Display) -> String {
        format!("repos/{}/{}{}", escape_segment(&self.owner), escape_segment(&self.name), below(rest))
    }

    /// The address of its page `rest`, such as `issues`.
    pub fn url(&self, rest: impl Display) -> String {
        format!("https://{HOST}/{self}{}", below(rest))
    }

    /// GraphQL variables: the object `others`, with `owner` and `name`.
    pub fn variables(&self, mut others: Value) -> Value {
        others["owner"] = self.owner.as_str().into();
        others["name"] = self.name.as_str().into();
        others
    }
}

fn below(rest: impl Display) -> String {
    let rest = rest.to_string();
    if rest.is_empty() { rest } else { format!("/{rest}") }
}

impl Context<'_> {
    /// The repository to work on: `-R`, else `GH_REPO`, else [`local_repo`](Self::local_repo).
    pub fn repo(&self) -> Result<Repo> {
        match self.repo_override() {
            Some(name) => Repo::parse(&name),
            None => self.local_repo(),
        }
    }

    /// Like [`repo`](Self::repo), with the error of gh's commands for runs and caches.
    pub fn base_repo(&self) -> Result<Repo> {
        self.repo().map_err(|error| error.context("failed to determine base repo"))
    }

    /// Whether `-R` names a repository.
    pub fn has_repo_flag(&self) -> bool {
        self.repo_flag().is_some()
    }

    /// The text of `-R`, else of `GH_REPO`.
    pub fn repo_override(&self) -> Option<String> {
        self.repo_flag().map(str::to_owned).or_else(|| variable("GH_REPO"))
    }

    /// The checkout's GitHub remote, else the world's primary repository.
    pub fn local_repo(&self) -> Result<Repo> {
        super::repo::set_default::require_choice(self)?;
        self.likeliest_repo()
    }

    /// Like [`local_repo`](Self::local_repo), but it never has a person choose among remotes.
    pub fn likeliest_repo(&self) -> Result<Repo> {
        let primary = Repo::parse(&self.surroundings()?.primary_repository)?;
        let Some(repo) = self.repo_of_checkout() else {
            return Ok(primary);
        };
        if repo == primary {
            return Ok(repo);
        }
        match self.repository(&repo, "id") {
            Err(error) if error.is_not_found() => Err(Error::new(format!(
                "{error}\nThis folder is a checkout of {repo}, which the world does not have. \
                 Pass `-R {primary}`, or make a world of it with `standin import`."
            ))),
            found => found.map(|_| repo),
        }
    }

    /// The GraphQL `selection` of a repository, such as `id,defaultBranchRef{name}`.
    pub fn repository(&self, repo: &Repo, selection: &str) -> Result<Value> {
        let document =
            format!("query($owner:String!,$name:String!){{repository(owner:$owner,name:$name){{{selection}}}}}");
        Ok(self.api().graphql(&document, repo.variables(json!({})))?.at_mut("repository").take())
    }
}
