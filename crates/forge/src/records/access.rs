//! A repository's stars, deploy keys and commit comments, and the teams that may work on it.

use std::collections::BTreeMap;

use super::{Org, RepoId, record};
use crate::{NodeId, NodeKind, Role, Sha, Time};

record! {
    Star {
        required { user: String }
        optional { created_at: Time }
    }
}

record! {
    DeployKey {
        required {
            /// The public key's type and data.
            key: String,
        }
        optional { id: u64, title: String, can_write: bool, added_by: String, created_at: Time }
    }
}

record! {
    CommitComment {
        required { commit: Option<Sha>, body: String }
        optional {
            id: u64,
            author: String,
            path: Option<String>,
            /// The line's place in the file's diff.
            position: Option<u64>,
            line: Option<u64>,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    Team {
        required { name: String }
        optional {
            id: u64,
            description: Option<String>,
            /// Whether only its members and the organisation's owners can see it.
            secret: bool,
            members: Vec<String>,
            /// The members who may change it.
            maintainers: Vec<String>,
            /// The role that its members have in each repository, by the repository's id.
            roles: BTreeMap<RepoId, Role>,
            created_at: Time,
        }
    }
}

impl Team {
    /// The name as addresses and mentions have it.
    pub fn slug(&self) -> String {
        crate::names::slug(&self.name)
    }

    /// `ORG/SLUG`.
    pub fn full_name(&self, org: &Org) -> String {
        format!("{}/{}", org.login, self.slug())
    }

    pub fn node_id(&self) -> NodeId {
        NodeId::account(NodeKind::Team, self.id)
    }

    pub fn has_member(&self, login: &str) -> bool {
        self.maintainers.iter().chain(&self.members).any(|member| member.eq_ignore_ascii_case(login))
    }
}
