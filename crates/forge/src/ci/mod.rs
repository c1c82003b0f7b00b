//! GitHub Actions without a runner.
//!
//! Workflows are read from git, and events start runs as they would on GitHub. No workflow code
//! is executed: the fixture's job rules decide each job. Checks, steps and logs are views of a run.

mod artifacts;
mod caches;
mod checks;
mod context;
mod control;
mod definition;
mod evaluate;
mod logs;
mod pattern;
mod plan;
mod progress;
mod rules;
mod runs;
mod start;
mod triggers;
mod workflows;

pub use artifacts::{ArtifactRef, DeleteArtifact};
pub use caches::{DeleteCaches, caches_matching};
pub use checks::{Check, CreateStatus, DEFAULT_CONTEXT, checks, combined, latest_statuses, rollup};
pub use control::{Advance, CancelRun, DeleteLogs, DeleteRun, RerunJobs, RerunScope};
pub use logs::Step;
pub use plan::Plan;
pub use runs::{Attempt, JobRef};
pub(super) use start::queue_runs;
pub use start::{ACTIONS_BOT, Dispatch, RepositoryDispatch};
pub use workflows::{EnableWorkflow, Workflow, is_workflow_file, workflow_id};

/// The id of the GitHub Actions app, which owns every check run here.
pub const APP_ID: u64 = 15368;
