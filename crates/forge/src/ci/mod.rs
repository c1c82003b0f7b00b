//! GitHub Actions, all but the runner.
//!
//! Workflows are read from git, and events start runs as they would on GitHub. The fixture's job rules
//! decide the jobs that they name. In a world that executes jobs, each other job gets a [`Ticket`] when its
//! turn comes, and the world's worker executes it as [`Running`]. Checks, steps and logs are views of a run.

mod artifacts;
mod assignment;
mod caches;
mod checks;
mod context;
mod control;
mod definition;
mod evaluate;
mod handover;
mod logs;
mod pattern;
mod plan;
mod planned;
mod progress;
mod published;
mod results;
mod rules;
mod running;
mod runs;
mod schedule;
mod start;
mod stopping;
mod tickets;
mod transcript;
mod triggers;
mod turns;
mod workflows;

pub use artifacts::{ArtifactRef, DeleteArtifact};
pub use assignment::Assignment;
pub use caches::{DeleteCaches, caches_matching};
pub use checks::{Check, CreateStatus, DEFAULT_CONTEXT, checks, combined, latest_statuses, rollup};
pub use control::{Advance, CancelRun, DeleteLogs, DeleteRun, RerunJobs, RerunScope};
pub use logs::Step;
pub use plan::Plan;
pub use published::PublishedFile;
pub use running::{Ending, InJob, Running};
pub use runs::{Attempt, JobRef};
pub use schedule::{Due, MOST_SCHEDULED};
pub(super) use start::queue_runs;
pub use start::{ACTIONS_BOT, Dispatch, RepositoryDispatch};
pub use tickets::{Disowned, Ticket};
pub use transcript::{RecordedStep, Recording, stamped};
pub use workflows::{EnableWorkflow, Workflow, is_workflow_file, workflow_id};

/// Whoever can see the run reads this, so it names no file.
pub const NOT_OWN: &str =
    "standin: this world was not made here, so it executes no job; its user can allow that with `standin trust`";

/// The id of the GitHub Actions app, which owns the check runs of jobs.
pub const APP_ID: u64 = 15368;
