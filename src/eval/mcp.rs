//! The `mcp` arm: the tools of any MCP server that speaks on its standard streams.

use std::fs::File;
use std::os::fd::OwnedFd;
use std::time::Duration;
use std::{fmt, io};

use rmcp::model::{CallToolRequestParams, CallToolResult};
use rmcp::service::RunningService;
use rmcp::{RoleClient, ServiceError, ServiceExt};
use serde_json::{Map, Value};
use tokio::net::unix::pipe;
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;

use super::agent::logged;
use super::conversation::Kit;
use super::program::{Group, Program, last_words, text_of};
use super::stage::Scene;
use super::{Error, Result};
use crate::exec::Detour;
use crate::gateway::{Gateway, load_policy};
use crate::tool::{Answer, DEFAULT_BUDGET, Definition, ToolArgs};
use shell::{Capture, Outcome};

/// A package runner may first have to fetch the server.
const START: Duration = Duration::from_secs(120);

pub struct Server<'a> {
    scene: &'a Scene,
    args: &'a ToolArgs,
    definitions: Vec<Definition>,
    errors: File,
    client: RunningService<RoleClient, ()>,
    _group: Group,
    _detour: Detour,
    runtime: Runtime,
}

impl<'a> Server<'a> {
    pub fn start(program: &Program, scene: &'a Scene, args: &'a ToolArgs) -> Result<Self> {
        let policy = load_policy(scene.forge.world(), args.policy.as_deref())?;
        let gateway = Gateway::new(scene.forge.clone()).limited_by(&policy, args.read_only)?;
        let (mut command, detour) = program.command(scene, &gateway)?;
        let (its_input, requests) = io::pipe()?;
        let (replies, its_output) = io::pipe()?;
        let errors = tempfile::tempfile()?;
        command.stdin(its_input).stdout(its_output).stderr(errors.try_clone()?);
        let group = Group::spawn(command)?;

        let runtime = Builder::new_current_thread().enable_all().build()?;
        let connect = async {
            let replies = pipe::Receiver::from_owned_fd(OwnedFd::from(replies))?;
            let requests = pipe::Sender::from_owned_fd(OwnedFd::from(requests))?;
            let client = ().serve((replies, requests)).await.map_err(io::Error::other)?;
            let tools = client.list_all_tools().await.map_err(io::Error::other)?;
            io::Result::Ok((client, tools))
        };
        let connected = runtime.block_on(async { timeout(START, connect).await? });
        let (client, tools) = connected.map_err(|error| Error::Unusable(failure("did not start", error, &errors)))?;
        let define = |tool: rmcp::model::Tool| Definition {
            name: tool.name.into(),
            description: tool.description.unwrap_or_default().into(),
            schema: (*tool.input_schema).clone(),
            is_read_only: tool.annotations.is_some_and(|hints| hints.read_only_hint == Some(true)),
        };
        let definitions = tools.into_iter().map(define).collect();
        Ok(Self { scene, args, definitions, errors, client, _group: group, _detour: detour, runtime })
    }

    /// The server says only that a call failed. The log says whether that was standin's doing.
    fn blame(&self, calls_before: usize) -> Result<Outcome> {
        let mut outcomes = logged(self.scene)?.into_iter().skip(calls_before).map(|entry| entry.outcome);
        Ok(outcomes.find(|outcome| !matches!(outcome, Outcome::Ok | Outcome::Failed)).unwrap_or(Outcome::Failed))
    }
}

impl Kit for Server<'_> {
    fn definitions(&self) -> &[Definition] {
        &self.definitions
    }

    fn call(&self, name: &str, arguments: &Map<String, Value>) -> Result<Answer> {
        let calls_before = logged(self.scene)?.len();
        let request = CallToolRequestParams::new(name.to_owned()).with_arguments(arguments.clone());
        let limit = self.args.timeout();
        let (text, is_error) = match self
            .runtime
            .block_on(async { timeout(limit, self.client.call_tool(request)).await })
        {
            Ok(Ok(result)) => (text_in(&result), result.is_error == Some(true)),
            Ok(Err(ServiceError::McpError(error))) => (error.message.into(), true),
            Ok(Err(error)) => return Err(Error::Request(failure("stopped answering", error, &self.errors))),
            Err(_) => {
                return Ok(Answer::ended(Outcome::TimedOut, format!("no reply after {} seconds", limit.as_secs_f64())));
            }
        };
        let outcome = if is_error { self.blame(calls_before)? } else { Outcome::Ok };
        let cut = Capture::cut(&text, self.args.budget.unwrap_or(DEFAULT_BUDGET), "ask for less");
        let mut answer = Answer::ended(outcome, cut);
        answer.steps[0].truncated = answer.text != text;
        Ok(answer)
    }
}

/// GitHub's server sends a file as an embedded resource.
fn text_in(result: &CallToolResult) -> String {
    let describe = |block: Value| match block["text"].as_str().or(block["resource"]["text"].as_str()) {
        Some(text) => text.to_owned(),
        None => format!("[{} that is not text]", block["type"].as_str().unwrap_or("content")),
    };
    let texts: Vec<_> = result.content.iter().map(|block| describe(serde_json::json!(block))).collect();
    match &result.structured_content {
        Some(structured) if texts.is_empty() => structured.to_string(),
        _ => texts.join("\n"),
    }
}

fn failure(what: &str, error: impl fmt::Display, errors: &File) -> String {
    format!("the MCP server {what} ({error}){}", last_words(&text_of(errors).unwrap_or_default()))
}
