//! A title and a body made from a branch's commits.

use git2::{Oid, Repository, Sort};

use super::Route;
use crate::{Context, Error, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Fill {
    Subjects,
    Messages,
    First,
}

struct Message {
    subject: String,
    body: String,
}

impl Fill {
    pub fn text(self, gh: &Context, route: &Route) -> Result<(String, String)> {
        let checkout = gh.checkout()?;
        let base = match checkout.remote_for(&route.repo) {
            Some(remote) => format!("{}/{}", remote.name, route.base),
            None => route.base.clone(),
        };
        let branch = route.head.branch();
        let mut messages = messages(&checkout.git, &base, branch)?;
        if messages.is_empty() {
            return Err(Error::new(format!("could not find any commits between {base} and {branch}")));
        }
        if messages.len() == 1 || self == Self::First {
            let Message { subject, body } = messages.swap_remove(0);
            return Ok((subject, body));
        }
        let items = messages.iter().map(|Message { subject, body }| match self {
            Self::Messages => format!("- **{subject}**\n  {}", body.replace('\n', "\n  ")),
            _ => format!("- **{subject}**\n"),
        });
        let separator = if self == Self::Messages { "\n\n" } else { "" };
        Ok((branch.replace(['-', '_'], " "), items.collect::<Vec<_>>().join(separator)))
    }
}

/// The messages of what `git log --cherry base...head` lists, oldest first.
fn messages(git: &Repository, base: &str, head: &str) -> Result<Vec<Message>> {
    let resolve = |name| -> Result<Oid> {
        let commit = git.revparse_single(name).and_then(|object| object.peel_to_commit());
        commit.map(|commit| commit.id()).map_err(|_| {
            Error::new(format!(
                "failed to run git: fatal: ambiguous argument '{base}...{head}': unknown revision or path not in the working tree.\n\
                 Use '--' to separate paths from revisions, like this:\n'git <command> [<revision>...] -- [<file>...]'\n"
            ))
        })
    };
    let mut walk = git.revwalk()?;
    walk.set_sorting(Sort::TOPOLOGICAL | Sort::TIME | Sort::REVERSE)?;
    walk.push(resolve(head)?)?;
    walk.hide(resolve(base)?)?;
    let mut messages = Vec::new();
    for id in walk {
        let commit = git.find_commit(id?)?;
        if commit.parent_count() < 2 {
            let message = String::from_utf8_lossy(commit.message_bytes());
            let (subject, body) = message.split_once("\n\n").unwrap_or((&message, ""));
            let subject = subject.trim_end().replace('\n', " ");
            messages.push(Message { subject, body: body.trim_start_matches('\n').to_owned() });
        }
    }
    Ok(messages)
}
