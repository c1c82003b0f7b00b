//! `standin init`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Globals, Result};
use crate::fixture::{Fixture, this_program};
use crate::gateway::live;

/// Make a world from a fixture, or a live one
#[derive(clap::Args)]
pub struct Args {
    /// A new or empty folder [default: --world, else ./world]
    dir: Option<PathBuf>,
    /// A fixture's folder, or its db.json [default: the built-in acme/webshop]
    #[arg(long, value_name = "PATH")]
    fixture: Option<PathBuf>,
    /// A local git repository whose branches and tags become the history; alone, it also gives the name
    #[arg(long, value_name = "REPO")]
    git: Option<PathBuf>,
    /// Execute the CI jobs that no rule of the fixture decides, in the sandbox of --bash
    #[arg(long)]
    actions: bool,
    /// Make a live world: its gh works on this repository of the real GitHub, with your token
    #[arg(long, value_name = "OWNER/REPO", conflicts_with_all = ["fixture", "git", "actions"])]
    live: Option<String>,
    /// The REST API of a live world [default: https://api.github.com]
    #[arg(long, value_name = "URL", requires = "live")]
    api_url: Option<String>,
}

pub fn run(globals: &Globals, args: Args) -> Result<u8> {
    let dir = args.dir.or_else(|| globals.world.clone()).unwrap_or_else(|| "world".into());
    if let Some(repository) = &args.live {
        return make_live(&dir, repository, args.api_url.as_deref().unwrap_or("https://api.github.com"));
    }
    let mut fixture = Fixture::chosen(args.fixture.as_deref(), args.git.as_deref())?;
    if args.actions {
        fixture = fixture.executing_jobs();
    }
    let world = fixture.create(&dir, Some(&this_program()?))?;
    writeln!(
        io::stdout(),
        "Made a world in {}, with a checkout in {}",
        world.dir().display(),
        world.checkout()?.display()
    )?;
    Ok(0)
}

fn make_live(dir: &Path, repository: &str, api_url: &str) -> Result<u8> {
    let world = live::checkout::create(dir, repository, api_url, &this_program()?)?;
    let mut out = io::stdout();
    writeln!(
        out,
        "Made a live world in {}, with a checkout in {}",
        world.dir().display(),
        world.checkout()?.display()
    )?;
    writeln!(
        out,
        "It works on the real {repository}, and changes nothing until {} allows it",
        world.policy_path().display()
    )?;
    Ok(0)
}
