//! All that gh needs from outside itself.

use std::ffi::OsString;
use std::io;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::{Request, Response};

/// Where gh finds itself.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Surroundings {
    /// `OWNER/NAME` of the repository to use when nothing names another.
    pub primary_repository: String,
    pub now: Timestamp,
    /// Whether `STANDIN_NOW` is set, under which nothing may be random.
    pub is_clock_fixed: bool,
}

/// A request's extension: an answer younger than this may be reused. The sandbox keeps none.
#[derive(Clone, Copy)]
pub struct MaxAge {
    pub seconds: f64,
}

/// The world, called in process or, from the sandbox, through the executor's socket.
/// What needs a user fails with [`io::ErrorKind::NotConnected`] when nobody is logged in.
pub trait Backend {
    /// Answers as `standin serve` does, as the user that the backend has fixed.
    fn send(&self, request: Request) -> io::Result<Response>;

    /// Cuts short the requests under way. Once this returns, none of them saves anything more.
    fn stop(&self) {}

    fn surroundings(&self) -> io::Result<Surroundings>;

    /// The user's token; a placeholder in the sandbox.
    fn token(&self) -> io::Result<String>;

    /// The token of a user who has logged in; a placeholder in the sandbox.
    fn token_of(&self, _login: &str) -> io::Result<String> {
        self.token()
    }

    /// The user that the world issued `token` to. The sandbox cannot tell.
    fn token_owner(&self, _token: &str) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Who would be signed in to github.com in the user's browser. The sandbox cannot tell.
    fn browser_user(&self) -> io::Result<Option<String>> {
        Ok(None)
    }

    /// Forgets the answers that [`MaxAge`] has had kept.
    fn clear_cache(&self) -> io::Result<()> {
        Ok(())
    }

    /// gh's configuration and aliases as last saved; empty at first.
    fn settings(&self) -> io::Result<String>;

    /// Replaces the settings with `edit`'s result, under the world's lock.
    fn edit_settings(&self, edit: &mut dyn FnMut(&str) -> io::Result<String>) -> io::Result<()>;

    /// Records that the command asked for something that standin lacks.
    fn report_gap(&self, what: &str);

    /// Records that the sandbox rules the command out.
    fn report_refusal(&self, why: &str);

    /// Records that the command line may hold a secret's value, which an alias can hide.
    fn report_secret(&self);

    /// The variables that keep a git process offline and lead it to the world's origins.
    /// `None` in the sandbox, where gh can neither start a program nor write a file.
    fn git_environment(&self) -> Option<io::Result<Vec<(OsString, OsString)>>>;

    /// Whether gh runs in the sandbox.
    fn is_confined(&self) -> bool;
}
