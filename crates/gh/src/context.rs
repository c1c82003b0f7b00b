//! What a command is given: the API, the streams, the clock, and the flags that all commands share.

use std::cell::OnceCell;
use std::fmt::Display;
use std::io::Read;
use std::ops::Deref;
use std::os::fd::AsFd;
use std::{env, fs, io};

use jiff::Timestamp;

use super::syntax::Parsed;
use super::term::Streams;
use super::{Backend, Client, Error, Export, Result, Surroundings};

/// No request can take more from a file or from stdin.
const LARGEST_INPUT: u64 = protocol::LARGEST_UPLOAD as u64;

/// A file that is too large is refused unread, and a stream as soon as it passes the limit.
pub fn read_within_limit(file: fs::File, name: impl Display) -> Result<Vec<u8>> {
    let too_large = || Error::new(format!("standin: refused: {name} is larger than {} MiB", LARGEST_INPUT >> 20));
    if file.metadata().is_ok_and(|metadata| metadata.len() > LARGEST_INPUT) {
        return Err(too_large());
    }
    let mut bytes = Vec::new();
    file.take(LARGEST_INPUT + 1).read_to_end(&mut bytes).map_err(|error| Error::file("read", &name, &error))?;
    if bytes.len() as u64 > LARGEST_INPUT { Err(too_large()) } else { Ok(bytes) }
}

/// Dereferences to its [`Streams`], so that commands write `gh.out()`.
pub struct Context<'a> {
    pub backend: &'a dyn Backend,
    streams: Streams,
    surroundings: OnceCell<Surroundings>,
    /// Such as `gh issue list`.
    command: String,
    line: Parsed,
    export: Option<Export>,
}

impl Deref for Context<'_> {
    type Target = Streams;

    fn deref(&self) -> &Streams {
        &self.streams
    }
}

/// An environment variable that is set and not empty.
pub fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl<'a> Context<'a> {
    pub(super) fn new(backend: &'a dyn Backend) -> Self {
        Self {
            backend,
            streams: Streams::of_process(),
            surroundings: OnceCell::new(),
            command: String::new(),
            line: Parsed::default(),
            export: None,
        }
    }

    pub(super) fn begin(&mut self, command: String, line: Parsed, export: Option<Export>) {
        self.command = command;
        self.line = line;
        self.export = export;
    }

    pub fn api(&self) -> Client<'a> {
        Client::new(self.backend)
    }

    pub fn surroundings(&self) -> Result<&Surroundings> {
        if let Some(known) = self.surroundings.get() {
            return Ok(known);
        }
        let surroundings = self.backend.surroundings()?;
        Ok(self.surroundings.get_or_init(|| surroundings))
    }

    /// The world's time.
    pub fn now(&self) -> Result<Timestamp> {
        Ok(self.surroundings()?.now)
    }

    /// What `--json` asked for, if it was given.
    pub fn export(&self) -> Option<&Export> {
        self.export.as_ref()
    }

    /// The fields that `--json` asked for, else `usual`.
    pub fn fields_or<'f>(&'f self, usual: &[&'f str]) -> Vec<&'f str> {
        self.export().map_or_else(|| usual.to_vec(), Export::fields)
    }

    /// Whether `--long` was given, even if with its default.
    pub fn has_flag(&self, long: &str) -> bool {
        self.line.values(long).is_some()
    }

    pub fn has_flags(&self) -> bool {
        self.line.has_flags()
    }

    pub(super) fn repo_flag(&self) -> Option<&str> {
        self.line.value("repo").filter(|name| !name.is_empty())
    }

    /// How many positional arguments came before `--`, if it was given.
    pub fn arguments_before_dash(&self) -> Option<usize> {
        self.line.dash
    }

    /// Fails as a gap if `given`: this command has `flag` in gh, and not here.
    pub fn lacks(&self, flag: &str, given: bool) -> Result {
        if given { Err(Error::gap(format!("{} {flag}", self.command))) } else { Ok(()) }
    }

    /// Fails in the sandbox. Whatever writes to disk calls this before it changes anything.
    pub fn require_disk(&self) -> Result {
        if !self.backend.is_confined() {
            return Ok(());
        }
        Err(Error::refused(format!(
            "standin: refused: `{}` would write to disk, which the sandbox does not allow",
            self.command
        )))
    }

    /// The bytes of a file, or of stdin for `-`.
    pub fn read_bytes(&self, path: &str) -> Result<Vec<u8>> {
        let file = match path {
            "-" => io::stdin().as_fd().try_clone_to_owned().map(fs::File::from),
            _ => fs::File::open(path),
        };
        read_within_limit(file.map_err(|error| Error::file("open", path, &error))?, path)
    }

    /// The text of a file, or of stdin for `-`.
    pub fn read_text(&self, path: &str) -> Result<String> {
        Ok(String::from_utf8_lossy(&self.read_bytes(path)?).into_owned())
    }

    /// Prints a line on stdout for a person, and nothing for a pipe.
    pub fn tell(&self, line: impl Display) -> Result {
        if self.is_terminal() {
            writeln!(self.out(), "{line}")?;
        }
        Ok(())
    }

    /// Stands in for a browser: the page is not real, so its address is printed.
    pub fn browse(&self, url: &str) -> Result {
        self.browse_announcing(url, self.is_terminal())
    }

    /// The same for the commands that go by stderr, and not stdout, to tell whether a person is there.
    pub fn browse_by_stderr(&self, url: &str) -> Result {
        self.browse_announcing(url, self.stderr_is_terminal())
    }

    fn browse_announcing(&self, url: &str, announces: bool) -> Result {
        if announces {
            writeln!(self.err(), "{}", opening(url))?;
        }
        Ok(writeln!(self.out(), "{url}")?)
    }

    /// The same for the few commands that announce the page on stdout.
    pub fn browse_on_stdout(&self, url: &str) -> Result {
        self.tell(opening(url))?;
        Ok(writeln!(self.out(), "{url}")?)
    }
}

fn opening(url: &str) -> String {
    let page = url.split(['?', '#']).next().unwrap_or(url);
    let page = super::client::sanitize(percent_encoding::percent_decode_str(page).collect(), false);
    format!("Opening {} in your browser.", String::from_utf8_lossy(&page))
}
