//! `standin advance`.

use std::io::{self, Write};

use forge::ci::{Advance, MOST_SCHEDULED};
use forge::records::{Progress, RepoId};
use forge::world::World;
use forge::{Forge, HostSession, Permits, View};
use jiff::SignedDuration;

use super::{Globals, Result, duration};
use crate::worker;

/// Move the clock, finish the CI jobs that the fixture holds, and wait until nothing is left to do
#[derive(clap::Args)]
pub struct Args {
    /// First move the world's clock forward, such as by 90m or 10d, running each schedule that it passes
    #[arg(long, value_name = "TIME", value_parser = duration::parse)]
    by: Option<SignedDuration>,
}

/// A run's repository and id.
type RunKey = (RepoId, u64);

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let forge = globals.forge()?;
    let mut runs = unfinished(&forge.session(globals.identity(&forge)?, Permits::READ_ONLY).view()?);
    if let Some(by) = args.by {
        runs.extend(globals.audited(format!("standin advance --by {by:#}"), |session| pass_time(session, by))?);
        writeln!(io::stdout(), "The time is now {:.0}", forge.now()?)?;
    }
    globals.audited("standin advance".into(), |session| finish(session, &runs))?;
    if runs.is_empty() && args.by.is_none() {
        writeln!(io::stderr(), "no job is held")?;
    }
    let db = forge.store().load()?;
    for attempt in runs.iter().filter_map(|&(repo, run)| db.repo(repo)?.run(run).ok()) {
        let state = attempt.conclusion().map_or(attempt.status().word(), |conclusion| conclusion.word());
        writeln!(io::stdout(), "{} run {}: {state}", attempt.repo.full_name, attempt.run.id)?;
    }
    Ok(0)
}

/// The world's worker, which standin starts by itself.
pub fn work(globals: &Globals) -> Result<u8> {
    sandbox::use_built_in_name_services();
    worker::main(&Forge::new(World::locate(globals.world.as_deref())?, api::payload))?;
    Ok(0)
}

fn unfinished(view: &View) -> Vec<RunKey> {
    let attempts = view.repos().flat_map(|repo| repo.latest_attempts().rev());
    let unfinished = attempts.filter(|attempt| attempt.status() != Progress::Completed);
    unfinished.map(|attempt| (attempt.repo.id, attempt.run.id)).collect()
}

/// The clock stops at each time that a schedule names, until the jobs of that time have ended.
fn pass_time(session: &HostSession, by: SignedDuration) -> forge::Result<Vec<RunKey>> {
    let forge = session.forge();
    let start = forge.now()?;
    forge.check_advance(by)?;
    let until = start.saturating_add(by).unwrap_or(start);
    let ((due, has_left_out), _) = session.transact(|tx| tx.due_runs(start, until))?;
    if has_left_out {
        writeln!(io::stderr(), "standin: of the scheduled runs, only the last {MOST_SCHEDULED} are started").ok();
    }
    let mut runs = Vec::new();
    let mut passed = SignedDuration::ZERO;
    for together in due.chunk_by(|one, other| one.time == other.time) {
        worker::wait_until_idle(forge)?;
        // The clock moves by whole seconds, and must not stop short of the time.
        let seconds = together[0].time.as_second() - start.as_second();
        let reached = SignedDuration::from_secs(seconds).min(by);
        forge.advance_clock(reached - passed)?;
        passed = reached;
        for each in together {
            runs.extend(session.transact(|tx| tx.start_due(each))?.0);
        }
    }
    if !due.is_empty() {
        worker::wait_until_idle(forge)?;
    }
    forge.advance_clock(by - passed)?;
    Ok(runs)
}

/// A run that this itself starts, through an auto-merge, stays held.
fn finish(session: &HostSession, runs: &[RunKey]) -> forge::Result<()> {
    let forge = session.forge();
    let mut is_first_round = true;
    let mut last_state = Vec::new();
    loop {
        let view = session.view()?;
        // Later rounds are for the held jobs that needed an executed one.
        let needs_it = |&(repo, run): &RunKey| {
            let attempt = view.repo_by_id(repo).and_then(|repo| repo.run(run));
            attempt.is_ok_and(|attempt| attempt.is_held() || (is_first_round && attempt.is_idle()))
        };
        let held: Vec<_> = runs.iter().copied().filter(needs_it).collect();
        // A file that was edited by hand can have a job that nothing moves.
        let record = |&(repo, run): &RunKey| Some(view.repo_by_id(repo).ok()?.run(run).ok()?.run.clone());
        let state: Vec<_> = held.iter().map(record).collect();
        if !held.is_empty() && state != last_state {
            last_state = state;
            session.transact(|tx| held.iter().try_for_each(|&(repo, run)| tx.apply(Advance { repo, run })))?;
        } else if !is_first_round {
            return Ok(());
        }
        worker::wait_until_idle(forge)?;
        is_first_round = false;
    }
}
