//! HTTP and MCP: the only async code.
