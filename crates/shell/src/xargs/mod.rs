//! xargs. A stage cannot start a process, so the executor does this itself, and holds each command
//! that it builds against the policy. It behaves as GNU's does, but runs one command at a time.

mod items;
mod options;

use std::io;
use std::os::fd::AsFd;
use std::thread;

use super::cancel::Stop;
use super::plan::{Job, Variables};
use super::report::Ending;
use super::run::{Launcher, Streams};
use items::{Halt, Items};
pub use options::Problem;
use options::{Grouping, Options};
use sandbox::Exit;

/// The status when some command failed.
const SOME_FAILED: u8 = 123;

pub struct Xargs {
    options: Options,
    /// How many of the arguments were its own.
    pub option_count: usize,
    /// Never empty.
    pub command: Vec<Vec<u8>>,
    pub variables: Variables,
}

impl Xargs {
    pub fn new(arguments: &[Vec<u8>], variables: Variables) -> Result<Self, Problem> {
        let (options, command) = Options::parse(arguments)?;
        let option_count = arguments.len() - command.len();
        let command = if command.is_empty() { vec![b"echo".to_vec()] } else { command.to_vec() };
        Ok(Xargs { options, option_count, command, variables })
    }

    pub fn run(&self, launcher: &Launcher, streams: Streams) -> Result<Ending, Stop> {
        let listed = self.options.file.as_deref().filter(|file| *file != b"-").map(|file| (file, streams.errors));
        let for_commands = match listed {
            Some(_) => streams,
            None => Streams { input: launcher.null.as_fd(), input_file: None, ..streams },
        };
        let runner = Runner { xargs: self, launcher, streams: for_commands, status: 0 };
        let Some(file) = listed.or(streams.input_file) else {
            return runner.run(Items::new(streams.input, &self.options, launcher.watch), || Ok(true));
        };
        let cat = match launcher.planner.copier() {
            Ok(cat) => cat,
            Err(ending) => return Ok(ending),
        };
        thread::scope(|scope| {
            let (reader, writer) = io::pipe()?;
            let copying = Streams { input_file: Some(file), output: writer.as_fd(), ..streams };
            let copier = launcher.start(scope, &cat, copying)?;
            drop(writer);
            runner.run(Items::new(reader.as_fd(), &self.options, launcher.watch), || {
                Ok(launcher.wait(copier)? == Exit::Code(0))
            })
        })
    }
}

struct Runner<'a> {
    xargs: &'a Xargs,
    launcher: &'a Launcher<'a>,
    streams: Streams<'a>,
    status: u8,
}

impl Runner<'_> {
    /// `was_read` is asked when the input turns out empty: whether that is so, or it failed.
    fn run(mut self, items: Items, was_read: impl FnOnce() -> Result<bool, Stop>) -> Result<Ending, Stop> {
        match self.run_all(items, was_read) {
            Ok(()) => Ok(Ending::exited(self.status)),
            Err(Halt::Stopped(stop)) => Err(stop),
            Err(Halt::Ended(ending)) => Ok(ending),
            Err(Halt::Error(message, status)) => {
                self.say(format!("xargs: {message}\n")).map(|()| Ending::exited(status))
            }
        }
    }

    fn run_all(&mut self, mut items: Items, was_read: impl FnOnce() -> Result<bool, Stop>) -> Result<(), Halt> {
        let options = &self.xargs.options;
        options.warnings.iter().try_for_each(|warning| self.say(format!("xargs: warning: {warning}\n")))?;
        let fixed_size = size(&self.xargs.command);
        let mut group = Vec::new();
        let mut group_size = fixed_size;
        let mut lines = 0;
        let mut has_read = false;
        loop {
            let item = match items.next() {
                Ok(Some(item)) => item,
                Ok(None) => break,
                Err(halt @ Halt::Error(..)) => return self.run_group(&mut group).and(Err(halt)),
                Err(halt) => return Err(halt),
            };
            has_read = true;
            if items.take_nul_warning() {
                self.say("xargs: WARNING: a NUL character occurred in the input; use -0 for such input\n".into())?;
            }
            if group_size + item.text.len() >= options.max_size {
                if group.is_empty() || options.is_exact() {
                    return Err(Halt::too_long());
                }
                self.run_group(&mut group)?;
                (group_size, lines) = (fixed_size, 0);
            }
            group_size += item.text.len() + 1;
            lines += usize::from(item.ends_line);
            group.push(item.text);
            if options.grouping.is_full(group.len(), lines) {
                self.run_group(&mut group)?;
                (group_size, lines) = (fixed_size, 0);
            }
        }
        if has_read {
            return self.run_group(&mut group);
        }
        if items.has_ended() && !was_read()? {
            return Err(Halt::Ended(Ending::exited(1)));
        }
        if options.skips_empty || matches!(options.grouping, Grouping::Replace(_)) {
            return Ok(());
        }
        self.run_command(self.xargs.command.clone())
    }

    /// Runs the command on `group`, if that is not empty, and empties it.
    fn run_group(&mut self, group: &mut Vec<Vec<u8>>) -> Result<(), Halt> {
        let Some(first) = group.first() else {
            return Ok(());
        };
        let mut words = self.xargs.command.clone();
        match &self.xargs.options.grouping {
            Grouping::Replace(marker) => {
                let mut room = self.xargs.options.max_size;
                for word in &mut words[1..] {
                    *word = replace(word, marker, first, room).ok_or_else(Halt::too_long)?;
                    room -= word.len();
                }
                group.clear();
            }
            _ => words.append(group),
        }
        self.run_command(words)
    }

    fn run_command(&mut self, words: Vec<Vec<u8>>) -> Result<(), Halt> {
        let name = String::from_utf8_lossy(&words[0]).into_owned();
        if self.xargs.options.is_verbose {
            let words: Vec<_> = words.iter().map(|word| String::from_utf8_lossy(word)).collect();
            self.say(shlex::try_join(words.iter().map(AsRef::as_ref)).unwrap_or_default() + "\n")?;
        }
        let job = self.launcher.planner.job(words, &self.xargs.variables).map_err(Halt::Ended)?;
        match self.launcher.run(&job, self.streams)? {
            Exit::Code(0) => {}
            Exit::Code(255) => {
                return Err(Halt::Error(format!("{name}: exited with status 255; aborting"), 124));
            }
            Exit::Code(_) => self.status = SOME_FAILED,
            Exit::Signal(signal) => {
                return Err(Halt::Error(format!("{name}: terminated by signal {signal}"), 125));
            }
        }
        Ok(())
    }

    /// Through a process, so that a full pipe cannot hold this thread past the deadline.
    fn say(&self, message: String) -> Result<(), Stop> {
        self.launcher.run(&Job::Complain(message, 0), self.streams).map(drop)
    }
}

fn size(words: &[Vec<u8>]) -> usize {
    words.iter().map(|word| word.len() + 1).sum()
}

/// `None` if the result would be longer than `room`.
fn replace(word: &[u8], marker: &[u8], item: &[u8], room: usize) -> Option<Vec<u8>> {
    let mut result = Vec::new();
    let mut copied = 0;
    for index in memchr::memmem::find_iter(word, marker) {
        result.extend(&word[copied..index]);
        result.extend(item);
        copied = index + marker.len();
        if result.len() > room {
            return None;
        }
    }
    result.extend(&word[copied..]);
    (result.len() <= room).then_some(result)
}
