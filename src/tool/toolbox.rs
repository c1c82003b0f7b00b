//! The tools that a model is offered, and calls to them. MCP and `eval` both go through here.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Definition, Tool, ToolArgs, command, typed};
use crate::gateway::{Caller, Gateway};
use forge::{Forge, Identity, Permits};
use shell::{Cancel, Outcome, Policy, Report};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Tools {
    /// One tool, run_command
    #[default]
    Shell,
    /// 48 tools, after GitHub's MCP server of August 2025
    Typed,
}

/// Clones share one [`Tool`].
#[derive(Clone)]
pub struct Toolbox {
    tool: Arc<Tool>,
    tools: Tools,
    definitions: Arc<[Definition]>,
}

/// What a call gives back.
pub struct Answer {
    /// For the model.
    pub text: String,
    /// One for each command of a batch, or one for any other call.
    pub steps: Vec<Step>,
    /// A typed tool's failure, which `text` holds too.
    pub error: Option<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Step {
    pub outcome: Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub exit_code: Option<u8>,
    pub truncated: bool,
    /// A command that fails without an error message, as grep does, has only answered no.
    pub has_error_message: bool,
}

impl Tools {
    pub fn definitions(self, policy: &Policy, args: &ToolArgs) -> Vec<Definition> {
        match self {
            Self::Shell => vec![command::definition(policy, args)],
            Self::Typed => typed::definitions(),
        }
    }
}

impl Toolbox {
    pub fn new(tool: Tool, tools: Tools, args: &ToolArgs) -> Self {
        let definitions = tools.definitions(tool.policy(), args).into();
        Self { tool: Arc::new(tool), tools, definitions }
    }

    pub fn forge(&self) -> &Forge {
        self.tool.forge()
    }

    pub fn gateway(&self) -> &Gateway {
        self.tool.gateway()
    }

    pub fn definitions(&self) -> &[Definition] {
        &self.definitions
    }

    pub fn has(&self, name: &str) -> bool {
        self.definitions.iter().any(|definition| definition.name == name)
    }

    /// Blocks until the call has ended and is in the audit log.
    pub fn call(&self, caller: &Caller, name: &str, arguments: &Map<String, Value>, cancel: &Cancel) -> Answer {
        if !self.has(name) {
            return self.reject(caller, name, format!("there is no tool named {name:?}"));
        }
        if self.tools == Tools::Typed {
            return typed::call(&self.tool, caller, name, arguments);
        }
        let reports = match command::command_lines(arguments) {
            Ok(commands) => self.tool.run(caller, &commands, cancel),
            Err(complaint) => return self.reject(caller, name, complaint),
        };
        Answer { text: shell::render(&reports), steps: reports.iter().map(Step::from).collect(), error: None }
    }

    fn reject(&self, caller: &Caller, name: &str, complaint: String) -> Answer {
        let logged = self.gateway().open(caller, name).finish(Outcome::Failed, Some(complaint.clone()));
        Answer::mistake(&complaint).noting(logged)
    }
}

impl Answer {
    /// For a call that was not understood, so that nothing ran.
    pub fn mistake(complaint: &str) -> Self {
        Self::ended(Outcome::Failed, format!("standin: {complaint}"))
    }

    /// For a call that ran no command.
    pub fn ended(outcome: Outcome, text: String) -> Self {
        let step = Step { outcome, exit_code: None, truncated: false, has_error_message: outcome != Outcome::Ok };
        Self { text, steps: vec![step], error: None }
    }

    pub fn is_error(&self) -> bool {
        self.steps.iter().any(|step| step.outcome != Outcome::Ok)
    }

    /// The call has been carried out, so its answer stands even if the log could not be written.
    pub(super) fn noting(mut self, logged: forge::world::Result<()>) -> Self {
        if let Err(error) = logged {
            self.text += &format!("\nstandin: the call is missing from the audit log: {error}");
        }
        self
    }
}

impl From<&Report> for Step {
    fn from(report: &Report) -> Self {
        Self {
            outcome: report.outcome,
            exit_code: Some(report.exit_code),
            truncated: report.truncated,
            has_error_message: report.outcome != Outcome::Ok && !report.stderr.is_empty(),
        }
    }
}

/// What changes from one conversation to the next, and so stays out of the definitions.
pub fn instructions(forge: &Forge, identity: &Identity) -> forge::Result<String> {
    let session = forge.session(identity.clone(), Permits::READ_ONLY);
    if forge.world().is_live() {
        return Ok(format!(
            "You work on the GitHub repository {} as the user {}. It is live: this is the real GitHub, and \
             changes are real. Only those that the policy allows go through, and other private data is left out. \
             The checkout may be behind GitHub. The time is {:.0}.",
            forge.primary_name()?,
            session.login()?.unwrap_or_default(),
            forge.now()?,
        ));
    }
    let view = session.view()?;
    Ok(format!(
        "You work on the GitHub repository {} as the user {}. The time is {:.0}.",
        view.primary_name(),
        view.viewer()?.login,
        view.now().timestamp(),
    ))
}
