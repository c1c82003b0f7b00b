//! Tasks, grading, and the experiment that sets one shell tool against typed tools.

mod agent;
mod answer;
mod arm;
mod bench;
mod chat;
mod check;
mod conversation;
mod evidence;
mod experiment;
mod grade;
mod mcp;
mod nearest;
mod page;
mod pattern;
mod program;
mod results;
mod setup;
mod stage;
mod summary;
mod tasks;
mod tokens;
mod vocabulary;
mod wording;

use std::path::Path;

pub use agent::Agent;
pub use arm::Arm;
pub use chat::{Endpoint, Model};
pub use check::check;
pub use experiment::{Experiment, Player, Shard};
pub use grade::{Grade, grade};
pub use page::page;
pub use program::Program;
pub use results::{Trial, read_trials};
pub use setup::plant;
pub use stage::Stage;
pub use summary::{Prices, Summary, summarize};
pub use tasks::{Task, Tasks};
use tempfile::TempDir;
pub use tokens::{TOKENIZER, fixed_costs};

use crate::{outbound, tool};
use forge::world::{self, AtPath};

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
    Policy(#[from] shell::PolicyError),
    #[error(transparent)]
    Template(#[from] minijinja::Error),
    #[error(transparent)]
    Io(#[from] std::io::Error),
    #[error(transparent)]
    Unreachable(#[from] outbound::Error),
    /// The endpoint or the MCP server would not answer one request, though it may answer others.
    #[error("{0}")]
    Request(String),
    #[error("{0}")]
    Unusable(String),
}

fn scratch_folder() -> Result<TempDir> {
    Ok(TempDir::with_prefix("standin-eval-").at(std::env::temp_dir())?)
}

/// `path` as one word of a shell.
fn quoted(path: &Path) -> Result<String> {
    let word = path.to_str().and_then(|path| shlex::try_quote(path).ok());
    word.map(String::from).ok_or_else(|| Error::Unusable(format!("{} is not UTF-8", path.display())))
}
