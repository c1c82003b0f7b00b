//! The answers that `gh api --cache` keeps, in the world.

use std::io::{self, Write};
use std::{fs, iter};

use http::{Method, StatusCode};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use forge::Forge;
use forge::assets::sha256;
use forge::world::World;
use protocol::MaxAge;
use protocol::{Request, Response};

/// The first line of a file, whose rest is the body.
#[derive(Serialize, Deserialize)]
struct Head {
    kept_at: Timestamp,
    status: u16,
    headers: Vec<(String, String)>,
}

/// The place for one user's answer to one request.
pub struct Entry<'a> {
    world: &'a World,
    now: Timestamp,
    name: String,
}

impl<'a> Entry<'a> {
    /// As in gh, reads and all of GraphQL can be kept.
    pub fn of(forge: &'a Forge, login: &str, request: &Request) -> Option<Self> {
        let world = forge.world();
        let now = forge.now().ok()?;
        let method = request.method();
        let uri = request.uri();
        let is_kept = matches!(*method, Method::GET | Method::HEAD) || uri.path() == "/graphql";
        let accept = request.headers().get_all(http::header::ACCEPT).iter().map(|value| value.as_bytes());
        let line = format!("{login} {method} {uri}");
        let key: Vec<_> = iter::once(line.as_bytes()).chain(accept).chain([&request.body()[..]]).collect();
        is_kept.then(|| Self { world, now, name: sha256(&key.join(&0)) })
    }

    pub fn read(&self, max_age: MaxAge) -> Option<Response> {
        let mut head = fs::read(self.world.current_gh_cache_dir().join(&self.name)).ok()?;
        let body = head.split_off(memchr::memchr(b'\n', &head)? + 1);
        let Head { kept_at, status, headers } = serde_json::from_slice(&head).ok()?;
        let age = self.now.duration_since(kept_at).as_secs_f64();
        let builder = http::Response::builder().status(status);
        let builder = headers.into_iter().fold(builder, |builder, (name, value)| builder.header(name, value));
        builder.body(body).ok().filter(|_| (0.0..max_age.seconds).contains(&age))
    }

    pub fn write(&self, response: &Response) -> io::Result<()> {
        if response.status().is_server_error() || response.status() == StatusCode::FORBIDDEN {
            return Ok(());
        }
        let headers = response.headers().iter();
        let headers = headers.filter_map(|(name, value)| Some((name.to_string(), value.to_str().ok()?.to_owned())));
        let head = Head { kept_at: self.now, status: response.status().as_u16(), headers: headers.collect() };
        let dir = self.world.current_gh_cache_dir();
        if !dir.exists() {
            // What is there belongs to a state that has been replaced.
            self.world.clear_gh_cache().map_err(io::Error::other)?;
            fs::create_dir_all(&dir)?;
        }
        let mut draft = tempfile::NamedTempFile::new_in(&dir)?;
        draft.write_all(&[&serde_json::to_vec(&head)?[..], b"\n", response.body()].concat())?;
        Ok(draft.persist(dir.join(&self.name)).map(drop)?)
    }
}
