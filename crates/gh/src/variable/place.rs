//! Where secrets and variables are kept.

use crate::Repo;
use crate::client::escape_segment;

pub enum Place {
    Repo(Repo),
    Environment(Repo, String),
    Org(String),
    User,
}

impl Place {
    /// The repository itself if `environment` is empty.
    pub fn in_repo(repo: Repo, environment: &str) -> Self {
        if environment.is_empty() { Self::Repo(repo) } else { Self::Environment(repo, environment.into()) }
    }

    /// The REST path of `app`'s `secrets` or `variables` here.
    pub fn path(&self, app: &str, things: &str) -> String {
        match self {
            Self::Repo(repo) => repo.path(format!("{app}/{things}")),
            Self::Environment(repo, name) => repo.path(format!("environments/{}/{things}", escape_segment(name))),
            Self::Org(login) => format!("orgs/{}/{app}/{things}", escape_segment(login)),
            Self::User => format!("user/{app}/{things}"),
        }
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Repo(_) => "repository",
            Self::Environment(..) => "environment",
            Self::Org(_) => "organization",
            Self::User => "user",
        }
    }

    /// Whose they are, for a message.
    pub fn owner(&self) -> String {
        match self {
            Self::Repo(repo) | Self::Environment(repo, _) => repo.to_string(),
            Self::Org(login) => login.clone(),
            Self::User => "your user".into(),
        }
    }

    /// Whether what is kept here is shared with some repositories and not others.
    pub fn shares(&self) -> bool {
        matches!(self, Self::Org(_) | Self::User)
    }
}
