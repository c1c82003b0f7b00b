//! `standin advance`.

use std::io::{self, Write};

use super::{Globals, Result};
use crate::worker;
use forge::ci::Advance;
use forge::records::Progress;
use forge::world::World;
use forge::{Forge, Tx};

/// Finish the CI jobs that the fixture holds pending, and wait for webhook deliveries
#[derive(clap::Args)]
pub struct Args {}

pub fn run(globals: &Globals, _: Args) -> Result<u8> {
    let (lines, _) = globals.audited("standin advance".into(), |session| session.transact(advance))?;
    worker::wait_until_idle(&globals.forge()?)?;
    if lines.is_empty() {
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
