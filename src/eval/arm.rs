//! The experiment's arms, and what the model is told in all of them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::tool::Tools;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Arm {
    /// One tool, run_command, which is bash only for a task that says so
    Shell,
    /// All 48 typed tools
    Typed,
    /// The 8 typed tools nearest the conversation, and request_more_tools
    Semantic,
    /// run_command with the real bash, for every task
    Bash,
    /// The tools of the server that --mcp starts
    Mcp,
    /// The program of --agent, with tools of its own
    #[value(skip)]
    Agent,
}

impl Arm {
    /// Which of standin's own tools it offers.
    pub fn tools(self) -> Tools {
        if matches!(self, Self::Typed | Self::Semantic) { Tools::Typed } else { Tools::Shell }
    }
}

impl fmt::Display for Arm {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Shell => "shell",
            Self::Typed => "typed",
            Self::Semantic => "semantic",
            Self::Bash => "bash",
            Self::Mcp => "mcp",
            Self::Agent => "agent",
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
