//! `gh workflow enable`.

use super::{Wanted, switch};
use crate::{Color, Command, Context, Result};

/// Let events start a workflow again
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<workflow-id> | <workflow-name>]")]
    workflow: Option<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        switch(gh, self.workflow.as_deref(), Wanted::Disabled, "enable", Color::Green)
    }
}
