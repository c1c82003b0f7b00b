//! The integration tests: one binary, so that it is linked once.

#[cfg(target_os = "linux")]
mod audit;
#[cfg(target_os = "linux")]
mod eval;
mod graphql;
mod init;
#[cfg(target_os = "linux")]
mod mcp;
#[cfg(target_os = "linux")]
mod policy;
#[cfg(target_os = "linux")]
mod run;
#[cfg(target_os = "linux")]
mod sandbox;
mod search;
mod support;
#[cfg(target_os = "linux")]
mod workspace;
mod agreement;
mod fixtures;
mod import;
mod issues;
mod snapshots;
mod store;
#[cfg(target_os = "linux")]
mod tasks;
