//! One call: its requests, and its line in the audit log.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use forge::world::audit::{Outcome, Surface};
use forge::{HostSession, Session, world};
use http::Method;
use protocol::{Request, Response};

use super::{faults, live};

/// Clones are the same call, for other threads.
#[derive(Clone)]
pub struct Call {
    session: HostSession,
    surface: Surface,
    /// In a live world, the repositories that it may change.
    live: Option<Arc<live::Named>>,
    /// None once it is in the log.
    command: Arc<Mutex<Option<String>>>,
    relay: Option<Arc<Relay>>,
}

type Relay = dyn Fn(Request) -> io::Result<Response> + Send + Sync;

impl Call {
    pub(super) fn new(session: HostSession, surface: Surface, command: String, live: Option<live::Named>) -> Self {
        Self { session, surface, live: live.map(Arc::new), command: Arc::new(Mutex::new(Some(command))), relay: None }
    }

    /// The same call, whose requests `relay` makes calls of their own, as a job's are.
    pub fn relayed_to(self, relay: impl Fn(Request) -> io::Result<Response> + Send + Sync + 'static) -> Self {
        Self { relay: Some(Arc::new(relay)), ..self }
    }

    /// The same call, which stops by itself after `timeout`.
    pub fn within(self, timeout: Duration) -> Self {
        Self { session: self.session.until(Instant::now() + timeout), ..self }
    }

    pub fn session(&self) -> &HostSession {
        &self.session
    }

    /// Answers a request on any of GitHub's hosts, as the call's user whatever token it carries.
    /// An error stands for a connection that gave no reply.
    pub fn send(&self, request: Request) -> io::Result<Response> {
        if let Some(relay) = &self.relay {
            return relay(request);
        }
        // A client that only watches a run would otherwise wait for a killed worker for ever.
        self.session.forge().wake_if_needed();
        // Any client can set a secret, with a body that the command's text does not give away.
        if request.method() == Method::PUT && request.uri().path().contains("/secrets/") {
            self.session.note_secret();
        }
        match &self.live {
            Some(named) => Ok(live::answer(&self.session, named, request)),
            None => self.pass(request, api::handle),
        }
    }

    /// The same for a request that `answer` carries out in its own way, as git's helper does over a pipe.
    pub fn pass(&self, request: Request, answer: impl FnOnce(&Session, Request) -> Response) -> io::Result<Response> {
        faults::answer_or_fail(&self.session, request, answer)
    }

    /// Once this returns the call saves nothing more, and its requests end soon.
    pub fn stop(&self) {
        self.session.stop();
    }

    /// Stops the call and logs it, with the changes that it saved. `reason` is an error's first line.
    pub fn finish(&self, outcome: Outcome, reason: Option<String>) -> world::Result<()> {
        self.log(&mut self.unlogged(), outcome, reason)
    }

    /// While this is held, no other thread can finish the call.
    pub(super) fn unlogged(&self) -> MutexGuard<'_, Option<String>> {
        self.command.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn log(
        &self,
        command: &mut Option<String>,
        outcome: Outcome,
        reason: Option<String>,
    ) -> world::Result<()> {
        self.stop();
        match command.take() {
            Some(command) => self.session.audit(forge::Call { surface: self.surface, command, outcome, reason }),
            None => Ok(()),
        }
    }
}
