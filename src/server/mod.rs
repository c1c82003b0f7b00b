//! HTTP and MCP: the only async code.

pub mod http;
pub mod listen;
pub mod mcp;
mod signed;
