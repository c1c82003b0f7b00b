//! Tasks, grading, and the experiment that sets one shell tool against typed tools.

mod answer;
mod arm;
mod changes;
mod chat;
mod check;
mod conversation;
mod experiment;
mod nearest;
mod pattern;
mod results;
mod stage;
mod summary;
mod tasks;
mod tokens;

pub use arm::Arm;
pub use chat::{Endpoint, Model};
pub use check::check;
pub use experiment::{Experiment, Shard};
pub use results::{Trial, read_trials};
pub use stage::Stage;
pub use summary::{Prices, Summary, summarize};
pub use tasks::{Task, Tasks};
pub use tokens::{TOKENIZER, fixed_costs};

use crate::{outbound, tool};
use forge::world;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    World(#[from] world::Error),
    #[error(transparent)]
    Forge(#[from] forge::Error),
    #[error(transparent)]
    Tool(#[from] tool::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Unreachable(#[from] outbound::Error),
    /// The endpoint would not answer one request, though it may answer others.
    #[error("{0}")]
    Request(String),
    #[error("{0}")]
    Unusable(String),
}
