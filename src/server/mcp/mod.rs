//! `standin mcp`: a [`Toolbox`] over the Model Context Protocol.

pub mod http;

use std::io;
use std::sync::LazyLock;
use std::time::Duration;

use nix::sys::resource::{Resource, getrlimit};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, Implementation, ListToolsResult,
    PaginatedRequestParams, ServerCapabilities, ServerConfig,
};
use rmcp::service::{RequestContext, ServerInitializeError};
use rmcp::{ErrorData, RoleServer, ServerHandler, ServiceExt};
use serde_json::json;
use tokio::runtime::Builder;
use tokio::sync::Semaphore;

use super::listen;
use crate::gateway::Caller;
use crate::tool::{self, Answer, Format, Toolbox};
use forge::Identity;
use forge::world::audit::Surface;
use shell::Cancel;

/// Where a result's `_meta` says how each command ended. Clients do not show that to the model.
const STEPS_KEY: &str = "standin/steps";
/// How long killed commands get to reach the audit log when the server stops.
const LAST_WRITES: Duration = Duration::from_secs(1);
/// More than the pipes, sockets and processes of a long pipeline take.
const DESCRIPTORS_PER_CALL: u64 = 64;

/// Calls wait for one of these, so that together they cannot run out of descriptors.
static TURNS: LazyLock<Semaphore> = LazyLock::new(|| {
    let descriptors = getrlimit(Resource::RLIMIT_NOFILE).map_or(0, |(soft, _)| soft);
    Semaphore::new((descriptors / DESCRIPTORS_PER_CALL).clamp(1, 64) as usize)
});

/// One user's view of the server.
#[derive(Clone)]
struct Handler {
    toolbox: Toolbox,
    caller: Caller,
}

/// Kills the call's pipeline however its request ends: cancelled, disconnected or shut down.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Serves one client on stdin and stdout, until it closes stdin or a signal comes.
pub fn serve_stdio(toolbox: Toolbox, identity: Identity) -> io::Result<()> {
    let serve = async {
        match Handler::new(toolbox, identity).serve(rmcp::transport::io::stdio_pipes()).await {
            Ok(service) => service.waiting().await.map(drop).map_err(io::Error::other),
            Err(ServerInitializeError::ConnectionClosed(_)) => Ok(()),
            Err(error) => Err(io::Error::other(error)),
        }
    };
    // A worker drops its calls as soon as it is shut down, which is what kills their pipelines.
    let runtime = listen::runtime(Builder::new_multi_thread().worker_threads(1))?;
    let served = runtime.block_on(listen::until_signal(serve));
    // Dropping the runtime would wait for a read of stdin that may never end.
    runtime.shutdown_timeout(LAST_WRITES);
    served
}

impl Handler {
    fn new(toolbox: Toolbox, identity: Identity) -> Self {
        Self { toolbox, caller: Caller { identity, surface: Surface::Mcp } }
    }
}

impl ServerHandler for Handler {
    fn get_info(&self) -> ServerConfig {
        let instructions = tool::instructions(self.toolbox.forge(), &self.caller.identity);
        ServerConfig::new(ServerCapabilities::builder().enable_tools().build())
            .with_server_info(Implementation::new("standin", env!("CARGO_PKG_VERSION")))
            .with_instructions(instructions.unwrap_or_else(|error| format!("standin: {error}")))
    }

    async fn list_tools(
        &self,
        _: Option<PaginatedRequestParams>,
        _: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        let tools = self.toolbox.definitions().iter().map(|tool| serde_json::from_value(tool.to_json(Format::Mcp)));
        Ok(ListToolsResult::with_all_items(tools.collect::<Result<_, _>>().map_err(internal)?))
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        let turn = context.ct.run_until_cancelled(TURNS.acquire()).await.ok_or_else(|| internal("cancelled"))?;
        let Self { toolbox, caller } = self.clone();
        let is_known = toolbox.has(&request.name);
        let cancel = Cancel::new().map_err(internal)?;
        let _guard = CancelOnDrop(cancel.clone());
        let call = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            toolbox.call(&caller, &request.name, &request.arguments.unwrap_or_default(), &cancel)
        });
        let answer =
            context.ct.run_until_cancelled(call).await.ok_or_else(|| internal("cancelled"))?.map_err(internal)?;
        if !is_known {
            return Err(ErrorData::invalid_params(answer.text, None));
        }
        Ok(result(answer).into())
    }
}

fn result(answer: Answer) -> CallToolResult {
    let make = if answer.is_error() { CallToolResult::error } else { CallToolResult::success };
    let mut result = make(vec![ContentBlock::text(answer.text)]);
    result.structured_content = answer.error;
    result.meta.get_or_insert_default().insert(STEPS_KEY.into(), json!(answer.steps));
    result
}

fn internal(error: impl ToString) -> ErrorData {
    ErrorData::internal_error(error.to_string(), None)
}
