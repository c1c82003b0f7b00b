//! The gh stand-in: a client of the API, as the real gh is.
//!
//! The folders are gh's command tree, with one file for each command. A command is a struct that
//! implements [`Command`]; [`syntax`] says how its fields become flags.

// What commands are built from.
mod agent;
mod checkout;
pub mod client;
mod context;
pub mod conversation;
mod dispatch;
mod error;
mod export;
mod golang;
pub mod jq;
pub mod json;
mod limits;
pub mod markdown;
#[cfg(test)]
mod recorded;
mod remotes;
pub mod repository;
mod root;
mod settings;
pub mod syntax;
pub mod template;
mod term;
mod worktree;

// The commands.
mod alias;
mod api;
mod auth;
mod browse;
mod cache;
mod completion;
mod config;
mod help;
mod issue;
mod label;
mod org;
mod pr;
mod release;
mod repo;
mod run;
mod search;
mod secret;
mod status;
mod variable;
mod version;
mod workflow;

pub use checkout::Checkout;
pub use client::Client;
pub use completion::for_completion;
pub use context::Context;
pub use dispatch::{main, run};
pub use error::{Error, ErrorKind, GAP_PREFIX, Result, at_most_one, positive_limit};
pub use export::Export;
pub use json::Json;
use protocol::{Backend, MaxAge, Surroundings};
pub use remotes::Remote;
pub use repository::Repo;
pub use root::ROOT;
pub use settings::Settings;
pub use syntax::{Arity, Command, Node};
pub use term::{Cell, Color, Colors, Stream, Table, Theme, text};
pub use version::VERSION;
