//! Running a task in the tree, within the time that the step and the job have left.

use std::ffi::OsString;
use std::os::fd::BorrowedFd;
use std::time::{Duration, Instant};

use nix::poll::{PollFd, PollFlags, PollTimeout, poll};
use sandbox::tree::{Limit, Program, Stop};
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::contexts::{Frame, Values};
use crate::fault::{Fault, Result, error};
use crate::home::{TEMP, read_text};
use crate::job::Runner;
use crate::task::{Task, Work};
use crate::{Conclusion, ENTRY};

const LONGEST_LINE: usize = 1 << 20;
const LARGEST_ANSWER: u64 = 4 << 20;
/// Linux's limits, with room to spare in the second. A program that cannot start would end the whole tree.
const LONGEST_VARIABLE: usize = 128 << 10;
const LARGEST_ENVIRONMENT: usize = 1800 << 10;

/// The part of a line that has come so far.
#[derive(Default)]
struct Unfinished {
    bytes: Vec<u8>,
    is_cut: bool,
    follows_return: bool,
}

pub fn is_readable(descriptor: BorrowedFd) -> bool {
    poll(&mut [PollFd::new(descriptor, PollFlags::POLLIN)], PollTimeout::ZERO).is_ok_and(|ready| ready > 0)
}

impl Runner<'_> {
    pub fn task<T: DeserializeOwned>(&mut self, frame: &Frame, work: Work) -> Result<T> {
        Ok(serde_json::from_value(self.task_with(frame, work, Values::new())?)?)
    }

    /// The answer is null if the task has turned into another program.
    pub fn task_with(&mut self, frame: &Frame, work: Work, variables: Values) -> Result<Value> {
        let answer_file = format!("{TEMP}/_runner_file_commands/answer");
        self.home.create(&answer_file)?;
        let task = Task {
            work,
            home: self.home.path.clone().into(),
            workspace: self.home.workspace.clone().into(),
            answer_file: self.home.absolute(&answer_file).into(),
        };
        let mut environment = self.environment(frame, variables);
        environment.extend(task.to_variables()?);
        let status = self.run(frame, checked(environment)?);
        let answer = read_text(self.home.take(&answer_file)?, LARGEST_ANSWER)?;
        match status? {
            _ if !answer.is_empty() => serde_json::from_str(&answer)?,
            0 => Ok(Value::Null),
            code => Err(Fault::Exit(code)),
        }
    }

    fn run(&mut self, frame: &Frame, environment: Vec<(OsString, OsString)>) -> Result<u8> {
        let is_cancelled = self.status == Conclusion::Cancelled;
        let job_deadline =
            if frame.outlives_cancel && !is_cancelled { self.deadline + self.grace } else { self.deadline };
        let deadline = frame.deadline.map_or(job_deadline, |own| own.min(job_deadline));
        let program = Program {
            path: self.order.binary.into(),
            arguments: vec!["standin".into(), ENTRY.into()],
            environment,
            folder: "/".into(),
            timeout: deadline.saturating_duration_since(Instant::now()),
            is_last: false,
        };
        let cancel = if frame.outlives_cancel || is_cancelled { self.order.force_cancel } else { self.order.cancel };
        self.log.flush();
        let mut line = Unfinished::default();
        let machine = self.machine.clone();
        let stop = machine.borrow_mut().run(program, cancel, &mut |_, bytes| {
            self.take_output(frame, &mut line, bytes);
            Ok(())
        });
        if !line.bytes.is_empty() {
            self.take_output(frame, &mut line, b"\n");
        }
        self.is_over |= matches!(stop, Err(_) | Ok(Stop::Exceeded(_)));
        match stop? {
            Stop::Exited(exit) => Ok(exit.status()),
            Stop::TimedOut if deadline < job_deadline => Err(Fault::TimedOut),
            Stop::TimedOut | Stop::Cancelled => Err(Fault::Cancelled),
            Stop::Exceeded(limit) => {
                let key = match limit {
                    Limit::Processes => "max_processes",
                    Limit::Memory => "max_memory_mb",
                    Limit::Disk => "max_disk_mb",
                };
                error(format!("standin: the job was ended for passing the policy's [bash] {key}"))
            }
        }
    }

    /// Only whole lines are logged, so a secret is masked however it was written. A return also ends a line.
    fn take_output(&mut self, frame: &Frame, line: &mut Unfinished, bytes: &[u8]) {
        for &byte in bytes {
            let follows_return = std::mem::replace(&mut line.follows_return, byte == b'\r');
            match byte {
                b'\n' if follows_return => {}
                b'\n' | b'\r' => {
                    let text = String::from_utf8_lossy(&line.bytes);
                    if std::mem::take(&mut line.is_cut) {
                        self.log
                            .line(&format!("{} [the rest of the line is left out]", self.log.masker.mask_start(&text)));
                    } else {
                        self.hear(frame, &text);
                    }
                    line.bytes.clear();
                }
                _ if line.bytes.len() == LONGEST_LINE => line.is_cut = true,
                _ => line.bytes.push(byte),
            }
        }
        self.log.flush();
    }

    /// Takes note of a cancellation, or of the end of the job's time.
    pub fn check_for_cancel(&mut self) {
        let is_late = Instant::now() >= self.deadline;
        if self.status == Conclusion::Cancelled {
            self.is_over |= is_late;
        } else if is_late || is_readable(self.order.cancel) {
            self.status = Conclusion::Cancelled;
            self.timed_out = is_late;
            self.deadline = self.deadline.min(Instant::now()) + self.grace;
            if is_late {
                self.log
                    .error(&format!("The job has exceeded the maximum execution time of {} minutes.", self.minutes));
            }
        }
        self.is_over |= self.status == Conclusion::Cancelled && is_readable(self.order.force_cancel);
    }
}

/// GitHub ends any job after six hours, or after five days on a runner of one's own.
pub fn duration_of(minutes: f64) -> Duration {
    Duration::try_from_secs_f64(minutes.min(5.0 * 24.0 * 60.0) * 60.0).unwrap_or_default()
}

fn checked(environment: impl IntoIterator<Item = (String, String)>) -> Result<Vec<(OsString, OsString)>> {
    let mut checked = Vec::new();
    let mut total = 0;
    for (name, value) in environment {
        let size = name.len() + value.len() + 2;
        total += size + size_of::<usize>();
        if size > LONGEST_VARIABLE || total > LARGEST_ENVIRONMENT {
            return error(format!("Argument list too long: the environment has no room for {name:.100}"));
        }
        if name.contains('\0') || value.contains('\0') {
            return error(format!("The variable {name:.100} holds a null character"));
        }
        checked.push((name.into(), value.into()));
    }
    Ok(checked)
}
