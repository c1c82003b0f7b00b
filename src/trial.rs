//! The library's API: a throwaway world for a Rust test.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use tempfile::TempDir;

use crate::fixture::{Fixture, link_helper, snapshots};
use crate::gateway::Caller;
use crate::tool::{Tool, ToolArgs};
use crate::{Difference, Report, worker};
use forge::world::audit::Surface;
use forge::{Forge, Identity, difference};
use shell::Cancel;

/// Why a world could not be made, run or read. A command that fails is not an error: see its [`Report`].
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A world in a temporary folder, which goes when this is dropped. Trials share nothing, and
/// ignore `STANDIN_WORLD`, `GHDB` and the other variables.
pub struct Trial {
    forge: Forge,
    identity: Identity,
    program: Option<PathBuf>,
    _folder: TempDir,
}

impl Trial {
    /// From the built-in fixture, acme/webshop.
    pub fn new() -> Result<Self, Error> {
        Self::of(&Fixture::built_in()?)
    }

    /// From a fixture's folder, or its `db.json`.
    pub fn from_fixture(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::of(&Fixture::read(path.as_ref())?)
    }

    fn of(fixture: &Fixture) -> Result<Self, Error> {
        let folder = TempDir::new()?;
        let path = env::var_os("PATH").unwrap_or_default();
        let program = env::split_paths(&path)
            .map(|dir| dir.join("standin"))
            .find(|program| program.is_absolute() && program.is_file());
        let forge = Forge::new(fixture.create(&folder.path().join("world"), program.as_deref())?, api::payload);
        // Without the program no line can run, so there is no work either.
        let forge = if program.is_some() { worker::attach(forge, program.clone()) } else { forge };
        Ok(Self { forge, identity: Identity::Viewer, program, _folder: folder })
    }

    /// Runs later lines as `login` rather than as the fixture's viewer.
    pub fn with_user(self, login: &str) -> Self {
        Self { identity: Identity::User(login.to_owned()), ..self }
    }

    /// Names the `standin` program, which is what runs as `gh` in the sandbox. By default it is the
    /// one on `PATH`.
    pub fn with_program(self, path: impl Into<PathBuf>) -> Self {
        let program = path.into();
        // If the folder cannot be written, the first command says so.
        link_helper(self.forge.world(), &program).ok();
        Self { forge: worker::attach(self.forge, Some(program.clone())), program: Some(program), ..self }
    }

    /// The world's folder, for `standin --world`.
    pub fn dir(&self) -> &Path {
        self.forge.world().dir()
    }

    /// Runs one pipeline in the sandbox, as `standin run --json` does.
    pub fn run(&self, line: &str) -> Result<Report, Error> {
        let absent = || io::Error::other("standin is not on PATH; install it, or call `with_program`");
        let tool =
            Tool::new(self.forge.clone(), &ToolArgs::default())?.with_binary(self.program.as_ref().ok_or_else(absent)?);
        let caller = Caller { identity: self.identity.clone(), surface: Surface::Run };
        Ok(tool.run(&caller, &[line.to_owned()], &Cancel::new()?).remove(0))
    }

    /// The whole of `db.json`.
    pub fn state(&self) -> Result<serde_json::Value, Error> {
        Ok(serde_json::from_slice(&fs::read(self.forge.world().db_path())?)?)
    }

    /// What has changed since the start.
    pub fn diff(&self) -> Result<Vec<Difference>, Error> {
        let start = snapshots::load(self.forge.world(), snapshots::START)?;
        Ok(difference::between(&start, &*self.forge.store().load()?)?)
    }

    /// Goes back to the start.
    pub fn reset(&self) -> Result<(), Error> {
        Ok(snapshots::reset(self.forge.world(), snapshots::START).map(drop)?)
    }
}
