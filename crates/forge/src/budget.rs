//! How long a request may take, and how much work it may ask for.
//!
//! Anything whose cost the caller decides, such as a walk through a tree, calls [`Budget::spend`] as it goes.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use crate::{Error, Result};

/// As on GitHub.
pub const REQUEST_TIME: Duration = Duration::from_secs(10);
/// A step is about the cost of visiting one entry of a tree.
const REQUEST_STEPS: u64 = 5_000_000;
const STEPS_BETWEEN_CHECKS: u64 = 256;

/// Clones draw on the same budget.
#[derive(Clone)]
pub struct Budget {
    call: Arc<CallLimits>,
    request: Arc<RequestLimits>,
}

/// What holds for all the requests of one command.
struct CallLimits {
    deadline: Option<Instant>,
    is_stopped: AtomicBool,
}

struct RequestLimits {
    started: Instant,
    time: Duration,
    steps: u64,
    steps_taken: AtomicU64,
    /// Time spent waiting for other writers, which is not the request's own doing.
    waited_micros: AtomicU64,
    /// Why it ran out, once it has.
    failure: OnceLock<String>,
}

impl RequestLimits {
    fn new(time: Duration, steps: u64) -> Arc<Self> {
        Arc::new(Self {
            started: Instant::now(),
            time,
            steps,
            steps_taken: 0.into(),
            waited_micros: 0.into(),
            failure: OnceLock::new(),
        })
    }
}

impl Budget {
    /// For a whole call, which has no limit but its `deadline`.
    pub(crate) fn for_call(deadline: Option<Instant>) -> Self {
        let call = Arc::new(CallLimits { deadline, is_stopped: false.into() });
        Self { call, request: RequestLimits::new(Duration::MAX, u64::MAX) }
    }

    /// For one request of the call, which may take `time`. The steps allowed grow with it.
    pub(crate) fn for_request(&self, time: Duration) -> Self {
        let steps = REQUEST_STEPS.saturating_mul(time.as_secs()) / REQUEST_TIME.as_secs();
        Self { call: self.call.clone(), request: RequestLimits::new(time, steps) }
    }

    /// Counts `steps` of work, and fails once the request has had its share or its time.
    pub fn spend(&self, steps: u64) -> Result<()> {
        let before = self.request.steps_taken.fetch_add(steps, Ordering::Relaxed);
        let after = before.saturating_add(steps);
        if after > self.request.steps {
            return Err(self.fail("this request needs more work than one request may do".into()));
        }
        if before / STEPS_BETWEEN_CHECKS == after / STEPS_BETWEEN_CHECKS { Ok(()) } else { self.check() }
    }

    /// Fails if the call has been stopped, or it or the request has run out of time.
    pub fn check(&self) -> Result<()> {
        self.outcome()?;
        let now = Instant::now();
        if self.call.is_stopped.load(Ordering::SeqCst) || self.call.deadline.is_some_and(|deadline| now >= deadline) {
            return Err(self.fail("the call was stopped".into()));
        }
        if self.time_taken() > self.request.time {
            return Err(self.fail(format!("this request took over {} seconds", self.request.time.as_secs())));
        }
        Ok(())
    }

    /// Fails if anything has been refused for want of budget. Whoever was refused may have taken
    /// that for "not found", so no result counts until this has passed.
    pub fn outcome(&self) -> Result<()> {
        match self.request.failure.get() {
            Some(why) => Err(Error::OverBudget(why.clone())),
            None => Ok(()),
        }
    }

    /// Whether work that can do without the rest should end now, to leave enough for the reply.
    pub(crate) fn is_running_low(&self) -> bool {
        let steps_taken = self.request.steps_taken.load(Ordering::Relaxed);
        self.time_taken() > self.request.time / 2 || steps_taken > self.request.steps / 2
    }

    fn fail(&self, why: String) -> Error {
        Error::OverBudget(self.request.failure.get_or_init(|| why).clone())
    }

    fn time_taken(&self) -> Duration {
        let waited = Duration::from_micros(self.request.waited_micros.load(Ordering::Relaxed));
        self.request.started.elapsed().saturating_sub(waited)
    }

    /// Does `wait` without counting its time against the request. The call's deadline still runs.
    pub(crate) fn excusing<T>(&self, wait: impl FnOnce() -> T) -> T {
        let started = Instant::now();
        let output = wait();
        self.request.waited_micros.fetch_add(started.elapsed().as_micros() as u64, Ordering::Relaxed);
        output
    }

    pub(crate) fn stop(&self) {
        self.call.is_stopped.store(true, Ordering::SeqCst);
    }
}
