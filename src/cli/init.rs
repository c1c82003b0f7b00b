//! `standin init`

use std::io::{self, Write};
use std::path::PathBuf;

use super::{Globals, Result};
use crate::fixture::{Fixture, this_program};

/// Make a world from a fixture
#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder [default: --world, else ./world]
    dir: Option<PathBuf>,
    /// A fixture's folder, or its db.json [default: the built-in acme/webshop]
    #[arg(long, value_name = "PATH")]
    fixture: Option<PathBuf>,
    /// A local git repository whose branches and tags become the history
    #[arg(long, value_name = "REPO")]
    git: Option<PathBuf>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let mut fixture = match (&args.fixture, &args.git) {
        (Some(path), _) => Fixture::read(path)?,
        (None, Some(_)) => Fixture::built_in_without_history()?,
        (None, None) => Fixture::built_in()?,
    };
    if let Some(repository) = &args.git {
        fixture = fixture.with_history(repository)?;
    }
    let dir = args.dir.or_else(|| globals.world.clone()).unwrap_or_else(|| "world".into());
    let world = fixture.create(&dir, Some(&this_program()?))?;
    writeln!(
        io::stdout(),
        "Made a world in {}, with a checkout in {}",
        world.dir().display(),
        world.checkout()?.display()
    )?;
    Ok(0)
}
