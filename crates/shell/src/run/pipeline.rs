//! Joining stages with pipes, collecting their output, and waiting for all of them.

use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd};
use std::thread::{self, Scope, ScopedJoinHandle};

use super::launch::{Launcher, Streams};
use crate::budget::Capture;
use crate::cancel::{Stop, Watch};
use crate::plan::{Input, Stage, Work};
use crate::report::{Ending, Outcome};
use crate::syntax::Sink;
use sandbox::{Child, Exit, FILE_SIZE_LIMIT, MEMORY_LIMIT};

enum Running<'scope> {
    Process(Child),
    Xargs(ScopedJoinHandle<'scope, Result<Ending, Stop>>),
}

/// The status is the last stage's. A stage that is dropped on the way out is killed.
pub fn run(launcher: &Launcher, stages: &[Stage], captures: Option<&mut [Capture; 2]>) -> Result<Ending, Stop> {
    thread::scope(|scope| {
        let running = match captures {
            None => start_all(scope, launcher, stages, io::stdout().as_fd(), io::stderr().as_fd())?,
            Some(captures) => {
                let (output, output_writer) = io::pipe()?;
                let (errors, errors_writer) = io::pipe()?;
                let running = start_all(scope, launcher, stages, output_writer.as_fd(), errors_writer.as_fd())?;
                drop([output_writer, errors_writer]);
                collect([output, errors], captures, launcher.watch)?;
                running
            }
        };
        // The last stage usually ends last, so the others are then waited for without sleeping.
        let mut endings = running.into_iter().rev().map(|stage| finish(launcher, stage));
        let mut last = endings.next().unwrap_or(Ok(Ending::exited(0)))?;
        for ending in endings {
            match ending? {
                refused if refused.outcome == Outcome::Refused => last = refused,
                other => last.message = other.message.or(last.message),
            }
        }
        Ok(last)
    })
}

fn start_all<'scope>(
    scope: &'scope Scope<'scope, '_>,
    launcher: &'scope Launcher,
    stages: &'scope [Stage],
    output: BorrowedFd,
    errors: BorrowedFd,
) -> io::Result<Vec<Running<'scope>>> {
    let mut running = Vec::new();
    // The next stage's input.
    let mut previous = launcher.may_prompt.then(|| io::stdin().as_fd().try_clone_to_owned()).transpose()?;
    for (index, stage) in stages.iter().enumerate() {
        let pipe = (index + 1 < stages.len()).then(io::pipe).transpose()?;
        let sink = |sink| match sink {
            Sink::Stdout => pipe.as_ref().map_or(output, |(_, writer)| writer.as_fd()),
            Sink::Stderr => errors,
            Sink::Null => launcher.null.as_fd(),
        };
        let mut input_file = None;
        match &stage.input {
            Some(Input::Bytes(bytes)) => previous = Some(sandbox::readable_bytes(bytes)?),
            Some(Input::File(path, errors)) => input_file = Some((path.as_slice(), sink(*errors))),
            None => {}
        }
        let streams = Streams {
            input: previous.as_ref().map_or(launcher.null.as_fd(), AsFd::as_fd),
            input_file,
            output: sink(stage.outputs.stdout),
            errors: sink(stage.outputs.stderr),
        };
        running.push(match &stage.work {
            Work::Job(job) => Running::Process(launcher.start(scope, job, streams)?),
            Work::Xargs(xargs) => {
                let own = [streams.input, streams.output, streams.errors].map(|stream| stream.try_clone_to_owned());
                let file = input_file
                    .map(|(path, errors)| errors.try_clone_to_owned().map(|errors| (path, errors)))
                    .transpose()?;
                Running::Xargs(thread::Builder::new().spawn_scoped(scope, move || {
                    let [input, output, errors] = own;
                    let input = input?;
                    let output = output?;
                    let errors = errors?;
                    let input_file = file.as_ref().map(|(path, errors)| (*path, errors.as_fd()));
                    xargs.run(
                        launcher,
                        Streams { input: input.as_fd(), input_file, output: output.as_fd(), errors: errors.as_fd() },
                    )
                })?)
            }
        });
        previous = pipe.map(|(reader, _)| reader.into());
    }
    Ok(running)
}

/// Reads both pipes to their end.
fn collect(readers: [PipeReader; 2], captures: &mut [Capture; 2], watch: &Watch) -> Result<(), Stop> {
    let mut open: Vec<_> = readers.into_iter().zip(captures).collect();
    let mut buffer = vec![0; 32 << 10];
    while !open.is_empty() {
        let ready = watch.readable(&open.iter().map(|(reader, _)| reader.as_fd()).collect::<Vec<_>>())?;
        for index in (0..open.len()).rev().filter(|&index| ready[index]) {
            match open[index].0.read(&mut buffer)? {
                0 => drop(open.remove(index)),
                count => open[index].1.push(&buffer[..count]),
            }
        }
    }
    Ok(())
}

fn finish(launcher: &Launcher, stage: Running) -> Result<Ending, Stop> {
    let exit = match stage {
        Running::Process(child) => launcher.wait(child)?,
        Running::Xargs(thread) => {
            return thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        }
    };
    let message = match exit {
        Exit::Code(_) | Exit::Signal(libc::SIGPIPE) => return Ok(Ending::exited(exit.status())),
        Exit::Signal(libc::SIGXCPU) => "a command used up its processor time".into(),
        Exit::Signal(libc::SIGXFSZ) => {
            format!("a command reached the file size limit of {} MiB", FILE_SIZE_LIMIT >> 20)
        }
        Exit::Signal(signal) => {
            format!("a command was killed by signal {signal}; each may use {} MiB of memory", MEMORY_LIMIT >> 20)
        }
    };
    Ok(Ending::failed(exit.status(), message))
}
