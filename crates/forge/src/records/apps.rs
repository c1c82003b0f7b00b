//! GitHub Apps, and where they are installed.

use std::collections::BTreeMap;

use super::{Hook, Repo, RepoId, record};
use crate::{Permissions, Time};

record! {
    GithubApp {
        required {
            /// It acts as `SLUG[bot]`.
            slug: String,
            /// The RSA key that its JWTs are checked with, as `openssl rsa -RSAPublicKey_out` writes it.
            public_key: String,
        }
        optional {
            id: u64,
            name: String,
            /// A user or an organisation; by default the primary repository's owner.
            owner: String,
            /// Each `read` or `write`, by GitHub's name for it: `pull_requests`.
            permissions: Permissions,
            /// The names of the events that its webhook is sent.
            events: Vec<String>,
            /// Its own list of events is not used.
            hook: Option<Hook>,
            installations: Vec<Installation>,
            created_at: Time,
        }
    }
}

record! {
    Installation {
        required { account: String }
        optional {
            id: u64,
            /// The ids of the repositories that it is limited to; by default all of the account's.
            repositories: Option<Vec<RepoId>>,
            created_at: Time,
            suspended_at: Option<Time>,
            /// When each token that this state has issued expires, by its hash.
            tokens: BTreeMap<String, Time>,
        }
    }
}

impl GithubApp {
    pub fn login(&self) -> String {
        format!("{}[bot]", self.slug)
    }

    pub fn client_id(&self) -> String {
        format!("Iv23{:016x}", self.id)
    }

    pub fn node_id(&self) -> String {
        older_node_id("App", self.id)
    }
}

impl Installation {
    pub fn covers(&self, repo: &Repo) -> bool {
        repo.owner() == self.account && self.repositories.as_ref().is_none_or(|ids| ids.contains(&repo.id))
    }

    pub fn is_active(&self) -> bool {
        self.suspended_at.is_none()
    }

    pub fn node_id(&self) -> String {
        older_node_id("IntegrationInstallation", self.id)
    }
}

/// GitHub's first format, which these two still have.
fn older_node_id(kind: &str, id: u64) -> String {
    base64::Engine::encode(&base64::prelude::BASE64_STANDARD, format!("0{}:{kind}{id}", kind.len()))
}
