//! `standin advance`.

use std::io::{self, Write};

use super::{Globals, Result, duration};
use crate::worker;
use forge::ci::Advance;
use forge::records::Progress;
use forge::world::World;
use forge::{Forge, Tx};

/// Move the clock, finish the CI jobs that the fixture holds, and wait until nothing is left to do
#[derive(clap::Args)]
pub struct Args {
    /// First move the world's clock forward, such as by 90m or 10d; `reset` takes it back
    #[arg(long, value_name = "TIME", value_parser = duration::parse)]
    by: Option<jiff::SignedDuration>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    if let Some(by) = args.by {
        globals.audited(format!("standin advance --by {by:#}"), |session| session.forge().advance_clock(by))?;
        writeln!(io::stdout(), "The time is now {:.0}", globals.forge()?.now()?)?;
    }
    let (lines, _) = globals.audited("standin advance".into(), |session| session.transact(advance))?;
    worker::wait_until_idle(&globals.forge()?)?;
    if lines.is_empty() && args.by.is_none() {
        writeln!(io::stderr(), "no job is held")?;
    }
    for line in lines {
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(0)
}

/// The world's worker, which standin starts by itself.
pub fn work(globals: &Globals) -> Result<u8> {
    sandbox::use_built_in_name_services();
    worker::main(&Forge::new(World::locate(globals.world.as_deref())?, api::payload))?;
    Ok(0)
}

/// Says how each run ended. A run that this itself starts, through an auto-merge, stays held.
fn advance(tx: &mut Tx) -> forge::Result<Vec<String>> {
    let attempts = tx.repos().flat_map(|repo| repo.latest_attempts().rev());
    let unfinished = attempts.filter(|attempt| attempt.status() != Progress::Completed);
    let unfinished: Vec<_> = unfinished.map(|attempt| (attempt.repo.id, attempt.run.id)).collect();
    let finish = |(repo, run)| {
        tx.apply(Advance { repo, run })?;
        let repo = tx.repo_by_id(repo)?;
        let conclusion = repo.run(run)?.conclusion().unwrap_or_default();
        Ok(format!("{} run {run}: {conclusion}", repo.full_name))
    };
    unfinished.into_iter().map(finish).collect()
}
