//! Why a step did not succeed.

use std::io;

use serde::{Deserialize, Serialize};

#[derive(Debug, Serialize, Deserialize)]
pub enum Fault {
    Error(String),
    /// What standin lacks, and the way out. No `continue-on-error` hides it.
    Gap(String),
    Exit(u8),
    /// The log has the cause already.
    Reported,
    Cancelled,
    /// By the step's own `timeout-minutes`.
    TimedOut,
}

pub type Result<T = ()> = std::result::Result<T, Fault>;

pub fn error<T>(message: impl Into<String>) -> Result<T> {
    Err(Fault::Error(message.into()))
}

pub fn gap<T>(what: impl Into<String>) -> Result<T> {
    Err(Fault::Gap(what.into()))
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Error(error.to_string())
    }
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Self {
        Self::Error(error.to_string())
    }
}

impl From<zip::result::ZipError> for Fault {
    fn from(error: zip::result::ZipError) -> Self {
        Self::Error(error.to_string())
    }
}

impl From<workflow::Error> for Fault {
    fn from(error: workflow::Error) -> Self {
        Self::Error(format!("The template is not valid. {error}"))
    }
}
