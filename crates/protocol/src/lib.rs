//! What a client of GitHub and a server of it share, so that neither depends on the other.
//!
//! gh sends each [`Request`] through a [`Backend`]. [`documented`] and [`schema`] are tables of what
//! GitHub's REST and GraphQL APIs have, whether or not standin has it. Both are generated.

mod backend;
pub mod documented;
pub mod pattern;
pub mod schema;

pub use backend::{Backend, MaxAge, Surroundings};
use serde::{Deserialize, Serialize};

/// The URI is absolute (`https://api.github.com/...`) or has a `Host` header beside it.
pub type Request = http::Request<Vec<u8>>;
pub type Response = http::Response<Vec<u8>>;

/// The largest body of any request, which only an uploaded file may reach.
pub const LARGEST_UPLOAD: usize = 256 << 20;

/// The OAuth scopes of a token that a world issued.
pub const ALL_SCOPES: &str = "admin:org, delete_repo, gist, notifications, project, repo, user, workflow";

/// How a call ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
#[value(rename_all = "snake_case")]
pub enum Outcome {
    Ok,
    Failed,
    Refused,
    Gap,
    TimedOut,
    // It failed on a fault that the test had asked for.
    Fault,
}
