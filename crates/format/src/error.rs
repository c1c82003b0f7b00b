//! Why a filter or a template stopped.

use std::fmt::Display;
use std::io;

pub type Result<T = (), E = Error> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The program or its input is at fault. The message is the one that gh prints.
    #[error("{0}")]
    Failed(String),
    /// The output could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

impl Error {
    pub(crate) fn new(message: impl Display) -> Self {
        Self::Failed(message.to_string())
    }
}
