//! stdout and stderr, the pager, and what the environment says about the terminal.

use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::process::{Child, Command, Stdio};

use super::colors;
use crate::context::variable;
use crate::{Colors, Context, Result};

const DEFAULT_WIDTH: usize = 80;

pub struct Streams {
    out: RefCell<BufWriter<Box<dyn Write>>>,
    pager: RefCell<Option<Child>>,
    paging: Cell<bool>,
    terminal: bool,
    colors: OnceCell<Colors>,
}

/// stdout or stderr. `write!` works on it with no import.
pub struct Stream<'a> {
    streams: &'a Streams,
    is_stderr: bool,
}

impl Streams {
    pub fn of_process() -> Self {
        Self {
            out: RefCell::new(BufWriter::with_capacity(1 << 16, Box::new(io::stdout()))),
            pager: RefCell::new(None),
            paging: Cell::new(false),
            terminal: variable("GH_FORCE_TTY").is_some() || io::stdout().is_terminal(),
            colors: OnceCell::new(),
        }
    }

    /// Buffered until the command ends or writes to stderr.
    pub fn out(&self) -> Stream<'_> {
        Stream { streams: self, is_stderr: false }
    }

    pub fn err(&self) -> Stream<'_> {
        Stream { streams: self, is_stderr: true }
    }

    /// Whether stdout is a terminal, or `GH_FORCE_TTY` says to treat it as one.
    pub fn is_terminal(&self) -> bool {
        self.terminal
    }

    pub fn stderr_is_terminal(&self) -> bool {
        io::stderr().is_terminal()
    }

    pub fn stdin_is_terminal(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// The terminal's columns.
    pub fn width(&self) -> usize {
        let forced = variable("GH_FORCE_TTY").unwrap_or_default();
        if let Ok(columns @ 1..) = forced.parse::<u16>() {
            return columns.into();
        }
        let Some((terminal_size::Width(columns @ 1..), _)) = terminal_size::terminal_size() else {
            return DEFAULT_WIDTH;
        };
        let percent = forced.strip_suffix('%').and_then(|share| share.parse::<u16>().ok());
        usize::from(columns) * usize::from(percent.unwrap_or(100)) / 100
    }

    /// Sends what is left of stdout on its way, and waits for the pager.
    pub fn finish_output(&self) -> io::Result<()> {
        let flushed = self.out.borrow_mut().flush();
        let Some(mut pager) = self.pager.take() else {
            return flushed;
        };
        self.out.replace(BufWriter::new(Box::new(io::stdout())));
        pager.wait().map(drop)
    }

    /// Whether stdout has gone to a pager, which its reader may quit at any time.
    pub fn was_paged(&self) -> bool {
        self.paging.get()
    }

    fn page_through(&self, program: &str, arguments: &[String]) -> io::Result<()> {
        self.out.borrow_mut().flush()?;
        let mut command = Command::new(program);
        command.args(arguments).env_remove("PAGER").stdin(Stdio::piped());
        for (name, value) in [("LESS", "FRX"), ("LV", "-c")] {
            command.env(name, std::env::var_os(name).unwrap_or(value.into()));
        }
        let mut pager = command.spawn()?;
        if let Some(pipe) = pager.stdin.take() {
            self.out.replace(BufWriter::new(Box::new(pipe)));
        }
        self.pager.replace(Some(pager));
        self.paging.set(true);
        Ok(())
    }
}

impl Context<'_> {
    pub fn colors(&self) -> Colors {
        *self.colors.get_or_init(|| colors::detect(self))
    }

    /// On a terminal, sends the rest of stdout through `GH_PAGER` or `PAGER`.
    /// The pager never comes from the world, whose files must not be able to start a program.
    pub fn start_pager(&self) -> Result {
        if !self.is_terminal() || self.backend.is_confined() || self.was_paged() {
            return Ok(());
        }
        let line = std::env::var("GH_PAGER").ok().or_else(|| variable("PAGER")).filter(|line| line != "cat");
        let words = line.and_then(|line| shlex::split(&line)).unwrap_or_default();
        if let Some((program, arguments)) = words.split_first()
            && let Err(error) = self.page_through(program, arguments)
        {
            writeln!(self.err(), "failed to start pager: {program}: {error}")?;
        }
        Ok(())
    }
}

impl Stream<'_> {
    pub fn write_fmt(&mut self, text: fmt::Arguments) -> io::Result<()> {
        if self.is_stderr {
            self.write_all(text.to_string().as_bytes())
        } else {
            self.streams.out.borrow_mut().write_fmt(text)
        }
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        Write::write_all(self, bytes)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.streams.out.borrow_mut().flush()
    }
}

impl Write for Stream<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if !self.is_stderr {
            return self.streams.out.borrow_mut().write(bytes);
        }
        // Keeps the two streams in order. A failure shows again when stdout is next used.
        _ = Stream::flush(self);
        io::stderr().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Stream::flush(self)
    }
}
