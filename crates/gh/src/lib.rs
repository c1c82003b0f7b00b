//! standin's gh. Like the real one it is only a client: each request goes to a [`protocol::Backend`].
//!
//! [`run`] reads the command line with [`syntax`], finds the command under [`ROOT`], and runs it with a
//! `Context`, which holds the API client, the repository and the terminal. The folders are gh's command
//! tree, with one file for each command. `issue/close.rs` is a good one to copy.
//!
//! | to add | go to |
//! |---|---|
//! | a command | a file in its group's folder, whose `Args` implements `Command`; list it in that `mod.rs` |
//! | a group of commands | a folder, listed in `root.rs` |
//! | a flag | a field of the command's `Args`; [`syntax`] says which type gives which kind of flag |
//! | a `--json` field | the group's `fields.rs`, or the command's own list of fields |
//! | something that issues and pull requests share | `conversation/` |
//! | a kind of request | `client/` |
//! | a prompt, or anything else that needs the terminal | `term/` |
//! | a jq or template function, or Markdown | the crate `standin-format` |
//!
//! Read a reply with `reply.at("key")`, never by indexing: tests then fail on a key that was not asked for.
//! What gh has and this crate lacks fails with `Error::gap`. It is never ignored.

// What commands are built from.
mod agent;
mod checkout;
mod client;
mod context;
mod conversation;
mod dispatch;
mod error;
mod export;
mod json;
mod keys;
mod remotes;
mod repository;
mod root;
mod settings;
pub mod syntax;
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
mod discussion;
mod gist;
mod gpg_key;
mod help;
mod issue;
mod label;
mod org;
mod pr;
mod project;
mod release;
mod repo;
mod ruleset;
mod run;
mod search;
mod secret;
mod ssh_key;
mod status;
mod variable;
mod version;
mod workflow;

pub use completion::for_completion;
pub use dispatch::{main, run};
pub use error::GAP_PREFIX;
pub use root::ROOT;
pub use settings::Settings;
pub use version::VERSION;

// What nearly every command imports.
use checkout::Checkout;
use client::Client;
use context::Context;
use error::{Error, ErrorKind, Result, at_most_one, positive_limit};
use export::Export;
use format::{Cell, Color, Colors, Table, Theme, text};
use json::Json;
use protocol::{Backend, MaxAge, Surroundings};
use remotes::Remote;
use repository::Repo;
use syntax::{Arity, Command, Node};
use term::markdown;
