//! What a repository's git holds: files, commits, branches, refs and objects.

pub mod archives;
pub mod branches;
pub mod comments;
pub mod commits;
pub mod contents;
pub mod objects;
pub mod refs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;

use super::prelude::*;
use forge::git::Person;
use forge::records::Repo;
use forge::{Sha, Time};

/// The repository, for the routes that have nothing to say of one without commits.
fn with_commits<'a>(cx: &'a Context) -> Result<&'a Repo> {
    Some(cx.repo()?).filter(|repo| !repo.refs.is_empty()).ok_or_else(|| Error::new(409, "Git Repository is empty."))
}

/// The commit that the path's `{ref}` names.
fn named_commit(cx: &Context, repo: &Repo) -> Result<Sha> {
    let revision = cx.param("ref");
    cx.git(repo)?.resolve(repo, revision).map_err(|_| Error::new(422, format!("No commit found for SHA: {revision}")))
}

fn full_sha(text: &str, field: &str) -> Result<Sha> {
    text.parse().map_err(|_| {
        Error::new(422, format!("The {field} parameter must be exactly 40 characters and contain only [0-9a-f]."))
    })
}

/// The body's `author`, `committer` or `tagger`, else `default`, else the user.
fn person(cx: &Context, field: &'static str, default: Option<&Person>) -> Result<Person> {
    #[derive(Deserialize)]
    struct Given {
        name: String,
        email: String,
        date: Option<Time>,
    }
    Ok(match (cx.body()?.optional(field)?, default) {
        (Some(Given { name, email, date }), _) => Person { name, email, date: date.unwrap_or(cx.now()) },
        (None, Some(person)) => person.clone(),
        (None, None) => Person::user(cx.viewer()?, cx.now()),
    })
}

/// Base64 in lines of 60 characters, as GitHub writes it.
fn encode(bytes: &[u8]) -> String {
    bytes.chunks(45).map(|line| BASE64_STANDARD.encode(line) + "\n").collect()
}

fn decode(text: &str) -> Result<Vec<u8>> {
    crate::decode_base64(text).ok_or_else(|| Error::new(422, "content is not valid Base64"))
}

/// A file's own bytes.
fn raw(cx: &Context, bytes: &[u8]) -> Result<Response> {
    let is_text = str::from_utf8(bytes).is_ok() && !bytes.contains(&0);
    cx.bytes(if is_text { "text/plain; charset=utf-8" } else { "application/octet-stream" }, bytes)
}
