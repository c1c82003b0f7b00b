//! Users and organisations.

use std::collections::BTreeMap;

use super::{Hook, Indexed, Setting, Team, name_key, record};
use crate::{NodeId, NodeKind, Time};

record! {
    /// A person, or a bot if the login ends in `[bot]`.
    User {
        required { login: String }
        optional {
            id: u64,
            name: Option<String>,
            /// Links commits to the user.
            email: Option<String>,
            bio: Option<String>,
            company: Option<String>,
            location: Option<String>,
            blog: Option<String>,
            created_at: Time,
            /// When they last read the notifications of each issue or pull request, by its id.
            read_threads: BTreeMap<u64, Time>,
            /// When they marked them as done.
            done_threads: BTreeMap<u64, Time>,
            ssh_keys: Vec<super::SshKey>,
            gpg_keys: Vec<super::GpgKey>,
            /// For Codespaces.
            secrets: Vec<Setting>,
        }
    }
}

record! {
    Org {
        required { login: String }
        optional {
            id: u64,
            name: Option<String>,
            description: Option<String>,
            created_at: Time,
            /// They are admins of all its repositories.
            owners: Vec<String>,
            /// They can read all its repositories.
            members: Indexed<String>,
            teams: Vec<Team>,
            rulesets: Vec<super::Ruleset>,
            hooks: Vec<Hook>,
            actions: super::ActionsPolicy,
            issue_types: Vec<IssueType>,
            secrets: Vec<Setting>,
            variables: Vec<Setting>,
        }
    }
}

record! {
    IssueType {
        required { name: String }
        optional { id: u64, description: Option<String>, color: Option<String> }
    }
}

impl User {
    pub fn is_bot(&self) -> bool {
        self.login.ends_with("[bot]")
    }

    pub fn node_id(&self) -> NodeId {
        NodeId::account(NodeKind::User, self.id)
    }

    pub fn commit_name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.login)
    }

    pub fn commit_email(&self) -> String {
        self.email.clone().unwrap_or_else(|| self.noreply_email())
    }

    pub fn noreply_email(&self) -> String {
        format!("{}+{}@users.noreply.github.com", self.id, self.login)
    }
}

impl IssueType {
    pub fn node_id(&self) -> NodeId {
        NodeId::account(NodeKind::IssueType, self.id)
    }
}

impl Org {
    pub fn node_id(&self) -> NodeId {
        NodeId::account(NodeKind::Organization, self.id)
    }

    pub fn has_owner(&self, login: &str) -> bool {
        self.owners.iter().any(|owner| owner.eq_ignore_ascii_case(login))
    }

    pub fn has_member(&self, login: &str) -> bool {
        self.owners
            .iter()
            .chain(self.members.candidates(|| name_key(login)))
            .any(|member| member.eq_ignore_ascii_case(login))
    }
}

/// Whoever can own a repository.
#[derive(Clone, Copy, Debug)]
pub enum Account<'a> {
    User(&'a User),
    Org(&'a Org),
}

impl<'a> Account<'a> {
    pub fn login(self) -> &'a str {
        match self {
            Self::User(user) => &user.login,
            Self::Org(org) => &org.login,
        }
    }

    pub fn node_id(self) -> NodeId {
        match self {
            Self::User(user) => user.node_id(),
            Self::Org(org) => org.node_id(),
        }
    }
}
