//! Running many trials: which are due, in parallel, each in a fresh world.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Instant;
use std::{fs, panic, thread};

use serde_json::{Map, json};

use super::conversation::{Conversation, Kit, OwnKit};
use super::evidence::Evidence;
use super::mcp::Server;
use super::nearest::Nearest;
use super::program::end_groups_with_this_process;
use super::results::{Attempt, Ending};
use super::stage::Scene;
use super::{Agent, Arm, Error, Grade, Model, Program, Result, Stage, Task, Trial};
use crate::tool::{self, Toolbox, Tools};
use forge::world::AtPath;
use shell::{Capture, Policy};

const KEPT_ANSWER: usize = 256 << 10;

pub struct Experiment {
    pub stage: Stage,
    pub player: Player,
    /// The semantic arm needs one.
    pub embedder: Option<Model>,
    /// The mcp arm needs one, and an agent is told of it.
    pub server: Option<Program>,
    pub arms: BTreeSet<Arm>,
    pub repeats: NonZeroUsize,
    pub shard: Shard,
    pub folder: PathBuf,
}

/// Who is given the tasks.
pub enum Player {
    Model { model: Box<Model>, most_turns: NonZeroUsize },
    Agent(Agent),
}

/// `I/N`: every Nth trial, starting with the Ith.
#[derive(Clone, Copy)]
pub struct Shard {
    index: usize,
    count: usize,
}

/// A trial that is yet to run.
pub struct Planned<'a> {
    arm: Arm,
    task: &'a Task,
    repeat: usize,
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let shard = text
            .split_once('/')
            .and_then(|(index, count)| Some(Self { index: index.parse().ok()?, count: count.parse().ok()? }));
        shard.filter(|shard| (1..=shard.count).contains(&shard.index)).ok_or("expected I/N, with I from 1 to N")
    }
}

impl Experiment {
    /// This shard's trials that the folder does not hold a result for.
    pub fn due<'a>(&self, tasks: &[&'a Task]) -> Result<Vec<Planned<'a>>> {
        // The arms take turns, so that a slow hour at the endpoint falls on all alike.
        let rounds = (1..=self.repeats.get()).flat_map(|repeat| tasks.iter().map(move |&task| (task, repeat)));
        let all = rounds.flat_map(|(task, repeat)| self.arms.iter().map(move |&arm| Planned { arm, task, repeat }));
        let mut due = Vec::new();
        for planned in all.skip(self.shard.index - 1).step_by(self.shard.count) {
            if !self.is_done(&planned)? {
                due.push(planned);
            }
        }
        Ok(due)
    }

    fn is_done(&self, planned: &Planned) -> Result<bool> {
        let path = Trial::path(&self.folder, planned.arm, &planned.task.id, planned.repeat);
        let Some(trial) = path.exists().then(|| Trial::read(&path)).transpose()?.filter(|trial| trial.error.is_none())
        else {
            return Ok(false);
        };
        if trial.setup != self.setup(planned) {
            return Err(Error::Unusable(format!(
                "{} was run with another model, task or settings; give --out a new folder",
                path.display()
            )));
        }
        Ok(true)
    }

    fn setup(&self, planned: &Planned) -> String {
        let embedder = self.embedder.as_ref().filter(|_| planned.arm == Arm::Semantic).map(|model| &model.name);
        let fingerprint = self.stage.fingerprint;
        let task = planned.task;
        let mut setup = match &self.player {
            Player::Model { model, most_turns } => {
                json!([model.name, model.parameters, embedder, most_turns, fingerprint, task])
            }
            Player::Agent(agent) => {
                json!([agent.name, agent.program.line, agent.timeout, self.stage.tool_args.bash, fingerprint, task])
            }
        };
        if let Some(server) = self.server_of(planned.arm) {
            setup = json!([setup, server.line]);
        }
        format!("{:016x}", xxhash_rust::xxh3::xxh3_64(setup.to_string().as_bytes()))
    }

    fn server_of(&self, arm: Arm) -> Option<&Program> {
        self.server.as_ref().filter(|_| matches!(arm, Arm::Mcp | Arm::Agent))
    }

    /// Saves each trial as it ends, and then calls `finished`. An error that every trial would
    /// meet, such as a wrong key, stops the run.
    pub fn run(&self, due: &[Planned], jobs: NonZeroUsize, finished: impl Fn(&Trial) + Sync) -> Result<()> {
        fs::create_dir_all(&self.folder).at(&self.folder)?;
        end_groups_with_this_process()?;
        let embedder = self.embedder.as_ref().filter(|_| due.iter().any(|planned| planned.arm == Arm::Semantic));
        let nearest = embedder
            .map(|model| Nearest::new(model, &Tools::Typed.definitions(&Policy::default(), &self.stage.tool_args)))
            .transpose()?;
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(planned) = due.get(next.fetch_add(1, Ordering::Relaxed)) {
                let trial =
                    self.trial(planned, nearest.as_ref()).and_then(|trial| trial.write(&self.folder).map(|()| trial));
                finished(&trial.inspect_err(|_| next.store(due.len(), Ordering::Relaxed))?);
            }
            Ok(())
        };
        thread::scope(|scope| {
            let spawn =
                |_| thread::Builder::new().stack_size(crate::server::listen::STACK_BYTES).spawn_scoped(scope, work);
            let workers: Vec<_> = (0..jobs.get().min(due.len())).map(spawn).collect();
            workers
                .into_iter()
                .try_for_each(|worker| worker?.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    }

    fn trial(&self, planned: &Planned, nearest: Option<&Nearest>) -> Result<Trial> {
        let &Planned { arm, task, repeat } = planned;
        let scene = self.stage.set(task)?;
        let (Attempt { ending, trace }, seconds) = self.attempt(&scene, planned, nearest)?;
        let mut grade = Grade::default();
        let mut error = None;
        let mut kept_answer = None;
        match ending {
            Ending::Answered { answer, trouble } => {
                grade = self.stage.grade(&scene, task, &answer)?;
                if let Some(trouble) = trouble.filter(|_| !grade.faults.is_empty()) {
                    grade.faults.insert(0, trouble);
                }
                kept_answer = Some(Capture::cut(&answer, KEPT_ANSWER, "too long to keep"));
            }
            Ending::Stopped(why) => grade.faults.push(why),
            Ending::Unfinished(why) => error = Some(why),
        }
        let (model, parameters) = match &self.player {
            Player::Model { model, .. } => (model.name.clone(), model.parameters.clone()),
            Player::Agent(agent) => (agent.name.clone(), Map::new()),
        };
        Ok(Trial {
            model,
            parameters,
            arm,
            server: self.server_of(arm).map(|server| server.line.clone()),
            task: task.id.clone(),
            prompt: task.prompt.clone(),
            repeat,
            setup: self.setup(planned),
            passed: grade.faults.is_empty() && error.is_none(),
            grade,
            error,
            answer: kept_answer,
            seconds,
            evidence: Evidence::gather(&scene.forge, task)?,
            trace,
        })
    }

    /// With the seconds that it took, once its tools were ready.
    fn attempt(&self, scene: &Scene, planned: &Planned, nearest: Option<&Nearest>) -> Result<(Attempt, f64)> {
        let &Planned { arm, task, .. } = planned;
        let mut args = self.stage.args_for(task, arm == Arm::Bash || (arm == Arm::Agent && self.stage.tool_args.bash));
        args.bash &= arm.tools() == Tools::Shell;
        match &self.player {
            Player::Agent(agent) => timed(|| agent.attempt(scene, &task.prompt, &args, self.server_of(arm))),
            Player::Model { model, most_turns } => {
                let kit: Box<dyn Kit> = match self.server_of(arm) {
                    Some(program) => Box::new(Server::start(program, scene, &args)?),
                    None => Box::new(OwnKit {
                        toolbox: Toolbox::new(scene.tool(&args)?, arm.tools(), &args),
                        caller: &scene.caller,
                    }),
                };
                let instructions = tool::instructions(&scene.forge, &scene.caller.identity)?;
                let conversation = Conversation::new(model, &*kit, nearest.filter(|_| arm == Arm::Semantic));
                timed(|| conversation.hold(&instructions, &task.prompt, most_turns.get()))
            }
        }
    }
}

fn timed(attempt: impl FnOnce() -> Result<Attempt>) -> Result<(Attempt, f64)> {
    let started = Instant::now();
    Ok((attempt()?, started.elapsed().as_secs_f64()))
}
