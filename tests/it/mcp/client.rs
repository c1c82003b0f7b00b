//! Just enough of an MCP client, for each transport.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::support::{STANDIN, TestWorld};

pub const STATELESS: &str = "2026-07-28";
pub const HANDSHAKE: &str = "2025-06-18";

/// A running `standin ... mcp ...`, killed when dropped.
pub struct Server {
    process: Child,
    output: BufReader<ChildStdout>,
}

impl Server {
    pub fn start(world: &TestWorld, line: &str) -> Self {
        let mut process = world.process(STANDIN);
        let mut process =
            process.args(shlex::split(line).unwrap()).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    pub fn read_line(&mut self) -> String {
        let mut line = String::new();
        self.output.read_line(&mut line).unwrap();
        line.trim_end().to_owned()
    }

    pub fn send(&mut self, message: &Value) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{message}").unwrap();
    }

    pub fn ask(&mut self, message: &Value) -> Value {
        self.send(message);
        serde_json::from_str(&self.read_line()).unwrap()
    }

    /// Calls a tool by the stateless protocol, and returns the result.
    pub fn call(&mut self, tool: &str, arguments: Value) -> Value {
        self.ask(&stateless(call(1, tool, arguments)))["result"].take()
    }

    pub fn close(mut self) -> Option<i32> {
        self.process.stdin.take();
        self.process.wait().unwrap().code()
    }

    pub fn terminate(mut self) -> Option<i32> {
        kill(Pid::from_raw(self.process.id() as i32), Signal::SIGTERM).unwrap();
        let _still_open = self.process.stdin.take();
        self.process.wait().unwrap().code()
    }

    /// Waits until this many of its commands' processes exist.
    #[track_caller]
    pub fn wait_for_stages(&self, count: usize) {
        let parent = format!("\nPPid:\t{}\n", self.process.id());
        let is_stage = |process: &fs::DirEntry| {
            fs::read_to_string(process.path().join("status")).is_ok_and(|status| status.contains(&parent))
        };
        let started = Instant::now();
        while fs::read_dir("/proc").unwrap().flatten().filter(is_stage).count() != count {
            assert!(started.elapsed() < Duration::from_secs(60), "there were never {count} stages");
            std::thread::sleep(Duration::from_millis(20));
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub fn request(id: u64, method: &str, params: Value) -> Value {
    json!({"jsonrpc": "2.0", "id": id, "method": method, "params": params})
}

pub fn call(id: u64, tool: &str, arguments: Value) -> Value {
    request(id, "tools/call", json!({"name": tool, "arguments": arguments}))
}

pub fn run(id: u64, command: &str) -> Value {
    call(id, "run_command", json!({ "command": command }))
}

pub fn initialize() -> Value {
    request(
        0,
        "initialize",
        json!({"protocolVersion": HANDSHAKE, "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}),
    )
}

pub fn cancelled(id: u64) -> Value {
    json!({"jsonrpc": "2.0", "method": "notifications/cancelled", "params": {"requestId": id}})
}

/// Adds what the stateless protocol sends in place of a handshake.
pub fn stateless(mut request: Value) -> Value {
    request["params"]["_meta"] = json!({
        "io.modelcontextprotocol/protocolVersion": STATELESS,
        "io.modelcontextprotocol/clientCapabilities": {},
        "io.modelcontextprotocol/clientInfo": {"name": "test", "version": "1"},
    });
    request
}

#[track_caller]
pub fn text(result: &Value) -> &str {
    result["content"][0]["text"].as_str().unwrap_or_else(|| panic!("{result}"))
}
