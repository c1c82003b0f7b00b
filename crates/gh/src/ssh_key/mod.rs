//! `gh ssh-key`.

mod add;
mod delete;
mod list;

use crate::{Context, Error, Node, Result};

pub const GROUP: Node = Node::group("ssh-key", "Work with your SSH keys", COMMANDS);

const COMMANDS: &[Node] =
    &[Node::command::<add::Args>("add"), Node::command::<delete::Args>("delete"), Node::command::<list::Args>("list")];

fn path(kind: &str) -> &'static str {
    if kind == "signing" { "user/ssh_signing_keys" } else { "user/keys" }
}

/// The key in a file, or on stdin. `absence` is the complaint where that is a person.
pub fn read_key(gh: &Context, file: Option<&str>, absence: &str) -> Result<String> {
    if file.is_none() && gh.is_terminal() && gh.stdin_is_terminal() {
        return Err(Error::usage(absence));
    }
    gh.read_text(file.unwrap_or("-"))
}
