//! The experiment's arms, and what the model is told in all of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::tool::Tools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Arm {
    /// One tool, run_command
    Shell,
    /// All 48 typed tools
    Typed,
    /// The 8 typed tools nearest the conversation, and request_more_tools
    Semantic,
}

impl Arm {
    pub fn tools(self) -> Tools {
        match self {
            Self::Shell => Tools::Shell,
            Self::Typed | Self::Semantic => Tools::Typed,
        }
    }
}

impl fmt::Display for Arm {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Shell => "shell",
            Self::Typed => "typed",
            Self::Semantic => "semantic",
        })
    }
}

/// The same for every arm. What varies comes last, to keep a cached prefix long.
pub fn system_prompt(instructions: &str) -> String {
    format!(
        "Do the task with your tools, without asking questions, and change nothing that it does not ask for. \
         Then reply briefly, with only what was asked. {instructions}"
    )
}
