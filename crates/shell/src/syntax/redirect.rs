//! Redirections: input from a file or text, and output to the other stream or /dev/null.

use super::cursor::Cursor;
use super::heredoc::Header;
use super::word::{self, Unit, Word};
use super::{Command, Input, Refusal, Sink, excerpt, refuse};

/// Here-documents in the order named; those not yet in `bodies` wait for a newline.
#[derive(Default)]
pub struct Documents {
    pub headers: Vec<Header>,
    pub bodies: Vec<Vec<u8>>,
}

pub fn comes_next(cursor: &Cursor) -> bool {
    cursor.sees("<") || cursor.sees(">") || cursor.sees("&>")
}

/// Whether `word`, written right before `<` or `>`, says which descriptor is meant.
pub fn names_descriptor(word: &Word) -> bool {
    let is_variable = match word.0.as_slice() {
        [Unit::Bare(b'{'), name @ .., Unit::Bare(b'}')] => {
            let assignment = Word([name, &[Unit::Bare(b'=')]].concat()).assignment();
            assignment.is_some_and(|(_, value)| value.0.is_empty())
        }
        _ => false,
    };
    is_variable || word.0.iter().all(|unit| matches!(unit, Unit::Bare(b'0'..=b'9')))
}

/// Reads one redirection of `descriptor` (empty for the default) into `command`.
pub fn read(
    cursor: &mut Cursor,
    descriptor: &[u8],
    command: &mut Command,
    documents: &mut Documents,
) -> Result<(), Refusal> {
    if cursor.sees("<(") || cursor.sees(">(") {
        return refuse(
            "process substitution is not supported: pipe one input in and name it `-`, or run each command on its own",
        );
    }
    if !cursor.eat("<") {
        return redirect_output(cursor, descriptor, command);
    }
    if !matches!(descriptor, b"" | b"0") || cursor.sees("&") || cursor.sees(">") {
        return other_descriptor();
    }
    let input = if cursor.eat("<<") {
        Input::Text(target(cursor)?)
    } else if cursor.eat("<") {
        documents.headers.push(Header::read(cursor)?);
        Input::Document(documents.headers.len() - 1)
    } else {
        Input::File(target(cursor)?, command.output.stderr)
    };
    match command.input.replace(input) {
        Some(_) => refuse("a command has one input: remove all but one `<`"),
        None => Ok(()),
    }
}

fn redirect_output(cursor: &mut Cursor, descriptor: &[u8], command: &mut Command) -> Result<(), Refusal> {
    let mut both = cursor.eat("&");
    let duplicates = !both && cursor.eat(">&");
    if !duplicates {
        let _ = cursor.eat(">>") || (!both && cursor.eat(">|")) || cursor.eat(">");
    }
    let outputs = &mut command.output;
    let target = target(cursor)?;
    if target.names_a_file() {
        return refuse(word::SUBSTITUTION);
    }
    let sink = match (duplicates, target.text().as_slice()) {
        (true, b"1") | (false, b"/dev/stdout") => outputs.stdout,
        (true, b"2") | (false, b"/dev/stderr") => outputs.stderr,
        (false, b"/dev/null") => Sink::Null,
        (true, b"-") if descriptor == b"2" => Sink::Null,
        (true, b"/dev/null") if matches!(descriptor, b"" | b"1") => {
            both = true;
            Sink::Null
        }
        (true, _) => return other_descriptor(),
        (false, file) => {
            return refuse(format!(
                "files cannot be written (`> {}`): read the output here or pipe it on; gh takes a body from `--body-file -`",
                excerpt(file)
            ));
        }
    };
    match descriptor {
        _ if both => (outputs.stdout, outputs.stderr) = (sink, sink),
        b"" | b"1" => outputs.stdout = sink,
        b"2" => outputs.stderr = sink,
        _ => return other_descriptor(),
    }
    Ok(())
}

fn target(cursor: &mut Cursor) -> Result<Word, Refusal> {
    cursor.skip_blanks();
    if cursor.sees("<(") || cursor.sees(">(") {
        return refuse("process substitution is not supported: use a pipe");
    }
    let word = word::read(cursor)?;
    if word.0.is_empty() {
        return refuse("syntax error: a redirection has no target; quote `<` and `>` to pass them as text");
    }
    Ok(word)
}

fn other_descriptor<T>() -> Result<T, Refusal> {
    refuse("that redirection is not supported: use `< FILE`, `2>&1`, `>&2` or `>/dev/null`")
}
