//! Setting up a fresh world for each trial.

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use tempfile::TempDir;

use super::{Error, Grade, Result, Task, Tasks, bench, grade, plant, scratch_folder};
use crate::fixture::{Fixture, HIDDEN, snapshots, this_program};
use crate::gateway::Caller;
use crate::tool::{Tool, ToolArgs};
use forge::Forge;
use forge::world::storage::remove_folder;
use forge::world::{self, AtPath};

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
    /// Holds the world.
    pub folder: TempDir,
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
            None => Tasks::of_world(&world).map_err(|error| {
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

    pub fn set(&self, task: &Task) -> Result<Scene> {
        let folder = scratch_folder()?;
        let earlier = task.commit.as_deref().map(|commit| self.fixture.until(commit)).transpose();
        let earlier = earlier.map_err(|error| Error::Unusable(format!("task {}: {error}", task.id)))?;
        let fixture = earlier.as_ref().unwrap_or(&self.fixture);
        let mut world = fixture.create(&folder.path().join("world"), Some(&this_program()?))?;
        // An unconfined agent is told where its world is, and must not find the answers there.
        if world.tasks_path().exists() {
            fs::remove_file(world.tasks_path()).at(world.tasks_path())?;
        }
        remove_folder(&world.dir().join(HIDDEN))?;
        if task.actions {
            world.ask_to_execute()?;
        }
        if let Some(now) = self.now {
            world = world.with_clock(now);
        }
        let forge = crate::worker::attach(Forge::new(world, api::payload), None);
        let caller = bench::caller(&forge, task, task.user.as_deref())?;
        if !task.setup.is_empty() {
            plant(&forge, task, self.tool_args.policy.as_deref())?;
            // This brings the checkout up to date.
            snapshots::reset(forge.world(), &task.start())?;
        }
        Ok(Scene { forge, caller, folder })
    }

    /// The shell is bash if the task or the caller asks for it.
    pub fn args_for(&self, task: &Task, wants_bash: bool) -> ToolArgs {
        ToolArgs { bash: wants_bash || task.needs_bash(), ..self.tool_args.clone() }
    }

    pub fn grade(&self, scene: &Scene, task: &Task, answer: &str) -> Result<Grade> {
        grade(&scene.forge, task, answer, self.tool_args.policy.as_deref())
    }
}

impl Scene {
    pub fn tool(&self, args: &ToolArgs) -> Result<Tool> {
        Ok(Tool::new(self.forge.clone(), args)?)
    }
}
