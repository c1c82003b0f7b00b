//! One job in its tree: its folder, its way to GitHub, and its runner.

use std::os::fd::{AsFd, BorrowedFd};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fs, io};

use forge::ci::{Assignment, Ending, InJob, NOT_OWN, Running};
use forge::world::World;
use forge::world::audit::Surface;
use forge::{Forge, Identity};
use runner::{Machine, Order};
use sandbox::tree::{Program, Stop, Stream};

use super::Signals;
use super::host::JobHost;
use crate::confine::{Confined, Confinement, OWN_TOKEN_VARIABLE, Room};
use crate::gateway::{Caller, Gateway, load_policy};
use crate::server::http::Api;

/// Kept from job to job while the policy's `[bash]` stays the same.
static CONFINEMENT: Mutex<Option<Arc<Confinement>>> = Mutex::new(None);

/// No process of the job is left when this returns. An error's text goes to the job's log.
pub fn execute(forge: &Forge, running: &Running, signals: &Signals) -> io::Result<Ending> {
    let world = forge.world();
    if !world.is_own() {
        return Err(io::Error::other(NOT_OWN));
    }
    if !world.asks_to_execute() {
        return Err(io::Error::other("standin: the world's policy no longer has [actions] execute = true"));
    }
    let confinement = confinement(world)?;
    let tree = confinement.start()?;
    let assignment = running.assignment().map_err(io::Error::other)?;
    let job = bounds(forge, running, &assignment);
    let gateway = Gateway::new(forge.for_job(job.clone()));
    let api = Api::new(gateway.clone())?;
    let caller = Caller { identity: assignment.token.identity.clone(), surface: Surface::Api };
    let call = gateway
        .open(&caller, &running.description)
        .relayed_to(move |request| api.answer(api.identify(&request), request));

    let home = fs::canonicalize(running.job.ticket.folder(world))?.join("home");
    let shelf = home.with_file_name("shelf");
    fs::create_dir(&home)?;
    fs::create_dir(&shelf)?;
    let mut confined = confinement.open(tree, Room { home: &home, shelf: &shelf, is_full: false }, &call)?;
    confined.environment.insert(OWN_TOKEN_VARIABLE.into(), "1".into());
    let Assignment { contexts, source: (repo, sha), .. } = &assignment;
    let order = Order {
        name: &assignment.name,
        job: &assignment.job,
        workflow_env: &assignment.workflow_env,
        workflow_defaults: &assignment.workflow_defaults,
        contexts: contexts.as_object().cloned().unwrap_or_default(),
        secrets: assignment.secrets.clone(),
        masks: assignment.masks.clone(),
        permissions: assignment.permissions.clone(),
        source: (repo.clone(), sha.to_string()),
        debug: assignment.debug,
        home: &home,
        binary: &env::current_exe()?,
        environment: confined.environment.clone(),
        cancel: signals.cancel.as_fd(),
        force_cancel: signals.force.as_fd(),
    };
    let host = JobHost::new(&gateway, running)?;
    let mut machine = Tree(confined);
    let report = runner::execute(&order, &mut machine, &host);
    let refusal = machine.0.end();
    if let Identity::Bot(grant) = &assignment.token.identity {
        forge.revoke(grant).map_err(io::Error::other)?;
    }

    let report = report?;
    for name in &assignment.valueless {
        host.warn(1, &format!("The secret {name} has no value in this world; give it one with `gh secret set`."));
    }
    if let Some(why) = refusal {
        let failed = report.steps.iter().find(|step| step.conclusion == Some(runner::Conclusion::Failure));
        let why = job.masked(&why);
        host.warn(failed.map_or(1, |step| step.number), &format!("standin: the sandbox refused a connection: {why}"));
    }
    if let Some(gap) = report.gap.clone().or_else(|| call.session().gap()) {
        running.session().note_gap(&job.masked(&gap));
    }
    Ok(host.ending(report))
}

/// Whichever token a request shows, it gets no more than the policy gives those who caused the run.
fn bounds(forge: &Forge, running: &Running, assignment: &Assignment) -> InJob {
    let outside = Gateway::new(forge.clone());
    let mut job = running.job.clone();
    for actor in &running.actors {
        job.permits = job.permits.and(outside.permits(&Identity::User(actor.clone())));
    }
    job.masks.clone_from(&assignment.masks);
    job
}

fn confinement(world: &World) -> io::Result<Arc<Confinement>> {
    let policy = load_policy(world, None).map_err(|_| io::Error::other("standin: the world's policy has a mistake"))?;
    let mut kept = CONFINEMENT.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(confinement) = kept.as_ref().filter(|kept| kept.rules == policy.bash()) {
        return Ok(confinement.clone());
    }
    let sandbox = crate::tool::sandbox().map_err(io::Error::other)?;
    Ok(kept.insert(Arc::new(Confinement::new(sandbox, world, &policy))).clone())
}

struct Tree(Confined);

impl Machine for Tree {
    fn run(
        &mut self,
        program: Program,
        cancel: BorrowedFd,
        output: &mut dyn FnMut(Stream, &[u8]) -> io::Result<()>,
    ) -> io::Result<Stop> {
        self.0.run(program, cancel, output)
    }
}
