//! An offline `gh` over a JSON fixture, and a sandboxed shell tool for AI agents.

#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod eval;
#[doc(hidden)]
pub mod fixture;
#[doc(hidden)]
pub mod forge;
#[doc(hidden)]
pub mod gh;
mod import;
#[doc(hidden)]
pub mod outbound;
#[doc(hidden)]
pub mod remote;
#[doc(hidden)]
#[allow(unsafe_code)]
pub mod sandbox;
#[doc(hidden)]
pub mod server;
#[doc(hidden)]
pub mod shell;
#[doc(hidden)]
pub mod tool;
#[doc(hidden)]
pub mod world;
mod yaml;
