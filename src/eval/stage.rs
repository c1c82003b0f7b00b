//! Setting up a fresh world for each trial.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use tempfile::TempDir;

use super::{Error, Result, Task, Tasks};
use crate::fixture::{Fixture, this_program};
use crate::gateway::Caller;
use crate::tool::{Tool, ToolArgs};
use forge::world::audit::Surface;
use forge::world::{self, AtPath};
use forge::{Forge, Identity};

/// What every trial starts from.
pub struct Stage {
    fixture: Fixture,
    pub tasks: Tasks,
    pub tool_args: ToolArgs,
    now: Option<Timestamp>,
    /// Of the starting state and the policy, so that results from other ones are not resumed.
    pub fingerprint: u64,
}

/// One trial's world, which is removed when this is dropped.
pub struct Scene {
    pub forge: Forge,
    pub caller: Caller,
    _folder: TempDir,
}

impl Stage {
    /// The tasks are those of `tasks_file`, else the fixture's.
    pub fn new(fixture: Fixture, tasks_file: Option<&Path>, tool_args: ToolArgs) -> Result<Self> {
        if tool_args.workspace.is_some() {
            return Err(Error::Unusable("--workspace cannot be used here: each trial has its own checkout".into()));
        }
        let folder = scratch_folder()?;
        let world = fixture.create(&folder.path().join("world"), None)?;
        let own_tasks = world.tasks_path();
        if tasks_file.is_none() && !own_tasks.exists() {
            return Err(Error::Unusable(
                "the fixture has no tasks.toml; add one to its folder, or pass --tasks-file".into(),
            ));
        }
        let tasks = match tasks_file {
            Some(path) => Tasks::read(path)?,
            None => Tasks::read(&own_tasks).map_err(|error| {
                Error::Unusable(error.to_string().replace(&*own_tasks.to_string_lossy(), "the fixture's tasks.toml"))
            })?,
        };
        let mut start = Vec::new();
        for path in [world.db_path(), &world.policy_path()]
            .into_iter()
            .filter(|path| path.exists())
            .chain(tool_args.policy.as_deref())
        {
            start.extend(fs::read(path).at(path)?);
        }
        let now = world::fixed_time()?.or(tasks.now);
        start.extend(format!("{now:?} {:?} {:?} {}", tool_args.timeout, tool_args.budget, tool_args.read_only).bytes());
        Ok(Self { fixture, tasks, tool_args, now, fingerprint: xxhash_rust::xxh3::xxh3_64(&start) })
    }

    pub fn set(&self, task: &Task) -> Result<(Scene, Tool)> {
        let folder = scratch_folder()?;
        let world = self.fixture.create(&folder.path().join("world"), Some(&this_program()?))?;
        let forge = Forge::new(self.now.into_iter().fold(world, world::World::with_clock), api::payload);
        let forge = crate::worker::attach(forge, None);
        let identity = match &task.user {
            Some(login) if forge.store().load()?.user(login).is_none() => {
                return Err(Error::Unusable(format!("task {}: the fixture has no user {login:?}", task.id)));
            }
            Some(login) => Identity::User(login.clone()),
            None => Identity::Viewer,
        };
        let tool = Tool::new(forge.clone(), &self.tool_args)?;
        Ok((Scene { forge, caller: Caller { identity, surface: Surface::Run }, _folder: folder }, tool))
    }
}

fn scratch_folder() -> Result<TempDir> {
    Ok(tempfile::Builder::new().prefix("standin-eval-").tempdir().at(std::env::temp_dir())?)
}
