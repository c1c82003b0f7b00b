//! The executor: parse, expand, check the policy, run, cut to the budget.
//!
//! | to change | see |
//! |---|---|
//! | what a line may say | `syntax`, `expand` |
//! | which commands and flags are allowed | `policy`, and its `builtin.toml` |
//! | how a command is adapted to the sandbox | `plan` |
//! | what is hidden, and how git's configuration is read | `workspace` |
//! | which files a stage can reach | `grants` |
//! | how stages are started and joined | `run` |

pub mod bridge;
mod budget;
mod cancel;
mod expand;
mod grants;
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
pub use policy::{BashRules, Policy, PolicyError, Trust, WriteLimits};
pub use report::{Ending, Finished, Outcome, Report, heading, render};
pub use run::Executor;
pub use syntax::{is_only_cd, is_unfinished};
pub use workspace::{Visible, Workspace, WorkspaceError};
