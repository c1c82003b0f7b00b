//! The languages of GitHub Actions: workflow files, `action.yml` and `${{ }}` expressions.
//!
//! [`Workflow::parse`] and [`Action::parse`] check a file as GitHub does and give typed definitions.
//! A part that may hold expressions is a [`Computed`], a [`Text`] or a [`Condition`], which the caller
//! evaluates in a [`Scope`] once it has the contexts. Nothing here reads a file or runs anything.

mod action;
mod computed;
mod condition;
mod cron;
mod expression;
mod job;
mod names;
mod permissions;
mod read;
mod settings;
mod step;
mod strategy;
mod template;
mod triggers;
mod workflow;

pub use action::{Action, ActionInput, Docker, Hook, Runs};
pub use computed::{Computed, Text, Variables};
pub use condition::Condition;
pub use expression::{Expression, Scope, Status, unknown};
pub use job::{Call, Job, Secrets, StepsJob, Work};
pub use names::Names;
pub use permissions::{Level, Permissions};
pub use settings::{Concurrency, Container, Environment, RunDefaults, RunsOn};
pub use step::{Reference, Step, StepKind};
pub use strategy::{Leg, Strategy};
pub use triggers::{Filter, Input, InputType, Schedule, Trigger};
pub use workflow::Workflow;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Error {
    /// `place` is the way from the top of the file, such as `jobs.test.steps[0].if`. It may be empty.
    #[error("{place}{}{cause}", if place.is_empty() { "" } else { ": " })]
    Invalid { place: String, cause: String },
    /// The result depends on a context that the scope lacks, or on an [`unknown`] value.
    #[error("only executing the workflow could tell this value")]
    Unknown,
}

pub type Result<T> = std::result::Result<T, Error>;

impl Error {
    fn new(cause: impl Into<String>) -> Self {
        Self::Invalid { place: String::new(), cause: cause.into() }
    }

    /// The same error, as seen from one level up in the file.
    pub fn under(self, parent: &str) -> Self {
        let Self::Invalid { place, cause } = self else {
            return self;
        };
        let separator = if place.is_empty() || place.starts_with('[') { "" } else { "." };
        Self::Invalid { place: format!("{parent}{separator}{place}"), cause }
    }
}

fn invalid<T>(cause: impl Into<String>) -> Result<T> {
    Err(Error::new(cause))
}
