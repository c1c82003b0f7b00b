//! Secrets, variables and environments.

use super::{RepoId, choice, record};
use crate::Time;

choice! { App { Actions = "actions", Dependabot = "dependabot", Codespaces = "codespaces", Agents = "agents" } }
choice! { Sharing { Private = "private", All = "all", Selected = "selected" } }

record! {
    /// A variable or a secret.
    Setting {
        required { name: String }
        optional {
            /// Variables only: a secret's value is never kept in clear.
            value: String,
            /// Where jobs are executed, a secret's value as it was sealed to the world's key.
            sealed: Option<String>,
            app: App,
            /// Which of an organisation's or a user's repositories may use it.
            visibility: Sharing,
            /// The ids of those that are selected.
            repos: Vec<RepoId>,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    Environment {
        required { name: String }
        optional {
            id: u64,
            created_at: Time,
            updated_at: Time,
            secrets: Vec<Setting>,
            variables: Vec<Setting>,
        }
    }
}
