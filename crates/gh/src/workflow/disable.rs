//! `gh workflow disable`.

use super::{Wanted, switch};
use crate::{Color, Command, Context, Result};

/// Stop events from starting a workflow
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<workflow-id> | <workflow-name>]")]
    workflow: Option<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        switch(gh, self.workflow.as_deref(), Wanted::Active, "disable", Color::Red)
    }
}
