//! The integration tests: one binary, so that it is linked once.

mod actions;
#[cfg(target_os = "linux")]
mod actions_steps;
mod agreement;
#[cfg(target_os = "linux")]
mod apps;
mod audit;
#[cfg(target_os = "linux")]
mod bash;
mod bots;
mod bounds;
mod ci;
#[cfg(target_os = "linux")]
mod crashes;
#[cfg(target_os = "linux")]
mod deployments;
mod discussions;
mod eval;
mod events;
mod exec;
mod faults;
mod fidelity;
mod fixtures;
mod formats;
#[cfg(target_os = "linux")]
mod gateway;
mod gh;
mod gists;
mod git;
mod git_http;
mod graphql;
mod import;
mod import_troubles;
mod init;
mod issues;
mod large;
#[cfg(target_os = "linux")]
mod live;
#[cfg(target_os = "linux")]
mod mcp;
mod mock;
mod names;
mod outbound;
#[cfg(target_os = "linux")]
mod policy;
mod projects;
mod protection;
mod pulls;
#[cfg(target_os = "linux")]
mod readme;
#[cfg(target_os = "linux")]
mod redaction;
mod releases;
mod repositories;
mod rest;
mod reviews;
mod roles;
mod rulesets;
#[cfg(target_os = "linux")]
mod run;
#[cfg(target_os = "linux")]
mod sandbox;
mod search;
mod secrets;
mod serve;
mod snapshots;
mod states;
mod store;
mod support;
#[cfg(target_os = "linux")]
mod tasks;
mod webhooks;
#[cfg(target_os = "linux")]
mod workflows;
mod workspace;
