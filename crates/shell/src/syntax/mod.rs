//! The language: one pipeline, read as bash reads it. What is not in it is refused, with a hint.

mod cursor;
pub mod escapes;
mod heredoc;
mod parser;
mod redirect;
mod substitution;
mod word;

pub use parser::parse;
pub use word::{Unit, Word, starts_expansion};

pub const MAX_LENGTH: usize = 1 << 20;
pub const MAX_STAGES: usize = 64;

/// Why a line does not run, and what to do instead, in one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

pub fn refuse<T>(message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal(message.into()))
}

const UNFINISHED: &str = "the command is unfinished";

/// A syntax error that more input could mend.
fn unfinished<T>(what: &str) -> Result<T, Refusal> {
    refuse(format!("{UNFINISHED}: {what}"))
}

/// Whether a prompt should read another line.
pub fn is_unfinished(text: &str) -> bool {
    ends_in_backslash(text) || parse(text).is_err_and(|refusal| refusal.0.starts_with(UNFINISHED))
}

/// Whether it is `cd DIR` with no command after it, which means something only at a prompt.
pub fn is_only_cd(text: &str) -> bool {
    text.starts_with("cd") && parse(&format!("{text} && :")).is_ok()
}

fn ends_in_backslash(text: &str) -> bool {
    (text.len() - text.trim_end_matches('\\').len()) % 2 == 1
}

/// The caller's text, made short and harmless enough to quote in a message.
pub fn excerpt(text: &[u8]) -> String {
    excerpt_of(text, 60)
}

pub fn excerpt_of(text: &[u8], longest: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let printable = |c: char| if c.is_control() { '?' } else { c };
    let mut shown: String = text.chars().take(longest).map(printable).collect();
    if text.chars().nth(longest).is_some() {
        shown.push_str("...");
    }
    shown
}

/// `cd A && cd B && FIRST | SECOND || FALLBACK`
#[derive(Debug, Default, PartialEq)]
pub struct Line {
    pub directories: Vec<Command>,
    /// Empty if the line is blank or a comment.
    pub pipeline: Vec<Command>,
    pub fallback: Option<Command>,
    /// The bodies of the here-documents, which come after the commands that name them.
    pub documents: Vec<Vec<u8>>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Command {
    pub assignments: Vec<(String, Word)>,
    /// Never empty.
    pub words: Vec<Word>,
    pub input: Option<Input>,
    pub output: Outputs,
}

impl Line {
    /// Every word of the pipeline and the fallback.
    pub fn words_mut(&mut self) -> Vec<&mut Word> {
        let mut words = Vec::new();
        for command in self.pipeline.iter_mut().chain(&mut self.fallback) {
            words.extend(command.assignments.iter_mut().map(|(_, value)| value));
            words.extend(&mut command.words);
            if let Some(Input::File(word, _) | Input::Text(word)) = &mut command.input {
                words.push(word);
            }
        }
        words
    }
}

#[derive(Debug, PartialEq)]
pub enum Input {
    /// `< FILE`, and where errors were going at that point in the command.
    File(Word, Sink),
    Text(Word),
    /// An index into [`Line::documents`].
    Document(usize),
}

/// Where a command's streams go, once all its redirections have been applied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outputs {
    pub stdout: Sink,
    pub stderr: Sink,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sink {
    /// The next stage, or the pipeline's output.
    Stdout,
    Stderr,
    Null,
}

impl Default for Outputs {
    fn default() -> Self {
        Outputs { stdout: Sink::Stdout, stderr: Sink::Stderr }
    }
}
