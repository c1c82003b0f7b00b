//! What runs keep only in a world that executes jobs.

use super::{Leg, choice, record};
use crate::Sha;

choice! { Stopping { Cancel = "cancel", Force = "force" } }
choice! { Severity { Failure = "failure", Warning = "warning", Notice = "notice" } }

record! {
    /// How a job is executed.
    Execution {
        optional {
            /// While it is in progress, the name of its folder in `state/jobs`.
            ticket: Option<String>,
            /// What its runner has been told.
            stopping: Option<Stopping>,
            /// Its `continue-on-error`.
            may_fail: bool,
            environment: Option<String>,
            /// The hash of its steps and their logs, which names a file among the world's assets.
            transcript: Option<String>,
            outputs: std::collections::BTreeMap<String, String>,
        }
    }
}

record! {
    /// A place in the queue of a concurrency group.
    Turn {
        required {
            group: String,
            /// The same for all jobs that take the turn together. The lowest goes first.
            holder: u64,
        }
    }
}

record! {
    /// A job's call of a reusable workflow, whose jobs take its place.
    Call {
        required {
            /// The calling job's key and name.
            key: String,
            name: String,
            /// Where the called workflow is.
            repo: String,
            sha: Sha,
            path: String,
        }
        optional {
            /// The place in `calls` of the call that the calling job is part of.
            parent: Option<usize>,
            leg: Option<Leg>,
            inputs: serde_json::Map<String, serde_json::Value>,
        }
    }
}

record! {
    /// One of the policy's limits on the call that caused a run. It binds the run's jobs too.
    Limit {
        optional {
            /// The only kinds of change.
            changes: Option<Vec<String>>,
            /// The only refs that a push may move.
            branches: Option<Vec<String>>,
            no_force_push: bool,
            no_delete_branches: bool,
        }
    }
}
