//! The one error type of standin's own commands.

use std::io::{self, Write};

use super::table::printable;

pub type Result<T> = std::result::Result<T, Error>;

#[derive(Debug)]
pub struct Error {
    message: String,
    hint: Option<String>,
    exit_code: u8,
    is_broken_pipe: bool,
}

impl Error {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), hint: None, exit_code: 1, is_broken_pipe: false }
    }

    /// Adds what to do about it.
    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    pub fn message(&self) -> &str {
        &self.message
    }

    pub fn exit_code(self, exit_code: u8) -> Self {
        Self { exit_code, ..self }
    }

    /// Prints the error and returns the exit code. A reader that has had enough is no error.
    pub(super) fn report(self) -> u8 {
        if self.is_broken_pipe {
            return 141;
        }
        let hint = self.hint.map(|hint| format!("\nhint: {hint}")).unwrap_or_default();
        let text = format!("standin: {}{hint}", self.message.trim_start_matches("standin: "));
        for line in text.lines() {
            writeln!(io::stderr(), "{}", printable(&line.replace('\t', "    "))).ok();
        }
        self.exit_code
    }
}

impl<E: std::error::Error + 'static> From<E> for Error {
    fn from(error: E) -> Self {
        let as_io = (&error as &dyn std::error::Error).downcast_ref::<io::Error>();
        let is_broken_pipe = as_io.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe);
        Self { is_broken_pipe, ..Self::new(error.to_string()) }
    }
}
