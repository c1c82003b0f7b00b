//! The executor: parse, expand, check the policy, run, cut to the budget.

pub mod bridge;
mod budget;
mod cancel;
mod expand;
mod plan;
mod policy;
mod report;
mod run;
mod syntax;
mod workspace;
mod xargs;

#[cfg(test)]
mod tests;

pub use budget::Capture;
pub use cancel::Cancel;
pub use policy::{Policy, PolicyError, Trust, WriteLimits};
pub use report::{Ending, Finished, Outcome, Report, heading, render};
pub use run::Executor;
pub use syntax::is_unfinished;
pub use workspace::{Visible, Workspace, WorkspaceError};
