//! Deployments and their statuses.

use serde_json::Value;

use super::{choice, record};
use crate::{Sha, Time};

choice! {
    DeploymentState {
        Pending = "pending", Queued = "queued", InProgress = "in_progress", Success = "success",
        Failure = "failure", Error = "error", Inactive = "inactive",
    }
}

record! {
    Deployment {
        required {
            /// A branch, a tag or a SHA.
            #[serde(rename = "ref")]
            git_ref: String,
        }
        optional {
            id: u64,
            /// The commit that `ref` led to.
            sha: Option<Sha>,
            /// `production` by default. A status can name another.
            environment: String,
            /// `deploy` by default.
            task: String,
            payload: Value,
            description: Option<String>,
            creator: String,
            transient: bool,
            production: bool,
            created_at: Time,
            /// Oldest first.
            statuses: Vec<DeploymentStatus>,
        }
    }
}

record! {
    DeploymentStatus {
        required { state: DeploymentState }
        optional {
            id: u64,
            creator: String,
            description: String,
            environment: String,
            environment_url: String,
            log_url: String,
            created_at: Time,
        }
    }
}
