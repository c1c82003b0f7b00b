//! The commands that bash has built in, and whose programs behave otherwise.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use super::Job;
use crate::syntax::escapes::{Dialect, decode};

pub fn run(name: &str, arguments: &[Vec<u8>], logical: &Path, physical: &Path) -> Option<Job> {
    Some(match name {
        "true" => Job::Print(Vec::new(), 0),
        "false" => Job::Print(Vec::new(), 1),
        "echo" => Job::Print(echo(arguments), 0),
        "printf" => Job::Print(super::printf::printf(arguments)?, 0),
        "pwd" => {
            let folder = if arguments.last().is_some_and(|flag| flag == b"-P") { physical } else { logical };
            Job::Print([folder.as_os_str().as_bytes(), b"\n"].concat(), 0)
        }
        _ => return None,
    })
}

fn echo(arguments: &[Vec<u8>]) -> Vec<u8> {
    let is_option = |argument: &&Vec<u8>| {
        let letters = argument.strip_prefix(b"-").unwrap_or_default();
        !letters.is_empty() && letters.iter().all(|letter| b"neE".contains(letter))
    };
    let (options, words) = arguments.split_at(arguments.iter().take_while(is_option).count());
    let letters = options.concat();
    let decodes = letters.iter().rfind(|letter| b"eE".contains(letter)) == Some(&b'e');
    let mut output = Vec::new();
    for (index, word) in words.iter().enumerate() {
        if index > 0 {
            output.push(b' ');
        }
        if !decodes {
            output.extend(word);
        } else if !decode(word, Dialect::Echo, &mut output) {
            return output;
        }
    }
    if !letters.contains(&b'n') {
        output.push(b'\n');
    }
    output
}
