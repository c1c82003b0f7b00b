//! `standin eval run`

use std::collections::BTreeSet;
use std::env;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::Value;

use super::StageArgs;
use crate::cli::table::printable;
use crate::cli::{Error, Result};
use crate::eval::{Agent, Arm, Endpoint, Experiment, Model, Player, Program, Shard, Trial};
use crate::tool::seconds;

/// Pose the tasks to a model behind an OpenAI-compatible endpoint, or to any agent
///
/// Each trial has a fresh world, and is saved with its trace as it ends. The same command
/// resumes a run that was stopped. The programs of --agent and --mcp are NOT confined: they run as
/// under `standin exec`, and can read and write your files, the tasks among them.
#[derive(clap::Args)]
pub struct Args {
    /// The API's address, such as http://127.0.0.1:8080/v1 [default: OPENAI_BASE_URL]
    #[arg(long, value_name = "URL")]
    endpoint: Option<String>,
    /// The model's name at that endpoint, or what the report calls an --agent
    #[arg(long, value_name = "NAME", required_unless_present = "agent")]
    model: Option<String>,
    /// A command line to be the agent, unconfined: it gets the prompt on stdin, and prints its answer
    ///
    /// It starts in the trial's checkout, so give its arguments absolute paths. $STANDIN_MCP_CONFIG
    /// names a file with the trial's MCP server, for an agent that takes one.
    #[arg(long, value_name = "COMMAND")]
    #[arg(conflicts_with_all = ["endpoint", "key_env", "parameters", "arms", "embedding_model", "max_turns", "read_only"])]
    agent: Option<String>,
    /// Fail a trial whose agent has not ended after this long, and kill its process group [default: 900]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    agent_timeout: Option<Duration>,
    /// A command line that starts a stdio MCP server, unconfined: the mcp arm, or the server that an --agent is told of
    #[arg(long, value_name = "COMMAND")]
    mcp: Option<String>,
    /// The environment variable that holds the key [default: OPENAI_API_KEY, if it is set]
    #[arg(long, value_name = "VARIABLE")]
    key_env: Option<String>,
    /// A further field of each request, such as temperature=0
    #[arg(long = "param", value_name = "NAME=VALUE", value_parser = parameter)]
    parameters: Vec<(String, Value)>,
    /// Which arms to run [default: shell, typed, and semantic with --embedding-model]; --bash and --mcp add theirs
    #[arg(long, value_delimiter = ',')]
    arms: Vec<Arm>,
    /// The model that chooses the semantic arm's tools
    #[arg(long, value_name = "NAME")]
    embedding_model: Option<String>,
    /// Its API's address, if not --endpoint
    #[arg(long, value_name = "URL", requires = "embedding_model")]
    embedding_endpoint: Option<String>,
    /// The environment variable that holds the key for --embedding-endpoint, which otherwise gets none
    #[arg(long, value_name = "VARIABLE", requires = "embedding_endpoint")]
    embedding_key_env: Option<String>,
    /// How many times to pose each task in each arm
    #[arg(long, value_name = "N", default_value = "1")]
    repeats: NonZeroUsize,
    /// Fail a trial that has not answered after this many model calls
    #[arg(long, value_name = "N", default_value = "20")]
    max_turns: NonZeroUsize,
    /// How many trials to run at once
    #[arg(short, long, value_name = "N", default_value = "4")]
    jobs: NonZeroUsize,
    /// Run only the Ith of N equal parts, counted from 1
    #[arg(long, value_name = "I/N", default_value = "1/1")]
    shard: Shard,
    /// The folder for the results
    #[arg(long, value_name = "DIR", default_value = super::report::DEFAULT_FOLDER)]
    out: PathBuf,
    #[command(flatten)]
    stage: StageArgs,
}

pub fn run(args: Args) -> Result<u8> {
    let experiment = args.experiment()?;
    let due = experiment.due(&experiment.stage.tasks.select(&args.stage.tasks)?)?;
    let progress = ProgressBar::new(due.len() as u64)
        .with_style(ProgressStyle::with_template("{wide_bar} {pos}/{len} trials, {eta} left")?);
    let unfinished = AtomicUsize::new(0);
    let ran = experiment.run(&due, args.jobs, |trial| {
        unfinished.fetch_add(usize::from(trial.error.is_some()), Ordering::Relaxed);
        // The trial is saved, whether or not anyone reads this.
        progress.suspend(|| writeln!(io::stdout(), "{}", describe(trial)).ok());
        progress.inc(1);
    });
    progress.finish_and_clear();
    ran?;
    let unfinished = unfinished.into_inner();
    if unfinished > 0 {
        return Err(Error::new(format!(
            "the endpoint or the MCP server did not let {unfinished} of {} trials finish",
            due.len()
        ))
        .hint("the same command runs those again"));
    }
    writeln!(io::stdout(), "Trials run: {}. For the figures: standin eval report {}", due.len(), args.out.display())?;
    Ok(0)
}

impl Args {
    fn experiment(&self) -> Result<Experiment> {
        let (player, embedder) = match &self.agent {
            Some(line) => (self.agent(line)?, None),
            None => self.models()?,
        };
        Ok(Experiment {
            arms: self.arms()?,
            stage: self.stage.stage()?,
            player,
            embedder,
            server: self.mcp.as_deref().map(Program::new).transpose()?,
            repeats: self.repeats,
            shard: self.shard,
            folder: self.out.clone(),
        })
    }

    fn agent(&self, line: &str) -> Result<Player> {
        Ok(Player::Agent(Agent {
            program: Program::new(line)?,
            name: self.model.as_deref().unwrap_or(line).into(),
            timeout: self.agent_timeout.unwrap_or(Duration::from_secs(900)),
        }))
    }

    /// The model that is given the tasks, and the one that embeds.
    fn models(&self) -> Result<(Player, Option<Model>)> {
        if self.agent_timeout.is_some() {
            return Err(Error::new("--agent-timeout needs --agent").exit_code(2));
        }
        let url = self.endpoint.clone().or_else(|| env::var("OPENAI_BASE_URL").ok());
        let url = url.ok_or_else(|| Error::new("--model needs --endpoint, or OPENAI_BASE_URL").exit_code(2))?;
        let key = key_in(self.key_env.as_deref())?.or_else(|| env::var("OPENAI_API_KEY").ok());
        let endpoint = Endpoint::new(&url, key)?;
        let embedding_endpoint = match &self.embedding_endpoint {
            Some(url) => Endpoint::new(url, key_in(self.embedding_key_env.as_deref())?)?,
            None => endpoint.clone(),
        };
        let embedder = self.embedding_model.clone().map(|name| Model {
            endpoint: embedding_endpoint,
            name,
            parameters: Default::default(),
        });
        let name = self.model.clone().unwrap_or_default();
        let model = Box::new(Model { endpoint, name, parameters: self.parameters.iter().cloned().collect() });
        Ok((Player::Model { model, most_turns: self.max_turns }, embedder))
    }

    fn arms(&self) -> Result<BTreeSet<Arm>> {
        if self.agent.is_some() {
            return Ok([Arm::Agent].into());
        }
        let mut arms: BTreeSet<_> = self.arms.iter().copied().collect();
        if arms.is_empty() {
            arms.extend([Arm::Shell, Arm::Typed]);
            arms.extend(self.embedding_model.as_ref().map(|_| Arm::Semantic));
        }
        arms.extend(self.stage.tool.bash.then_some(Arm::Bash));
        arms.extend(self.mcp.as_ref().map(|_| Arm::Mcp));
        if arms.contains(&Arm::Semantic) && self.embedding_model.is_none() {
            return Err(Error::new("the semantic arm needs --embedding-model").exit_code(2));
        }
        if arms.contains(&Arm::Mcp) && self.mcp.is_none() {
            return Err(Error::new("the mcp arm needs --mcp").exit_code(2));
        }
        Ok(arms)
    }
}

/// The message leaves the name out, since a key may have been typed in its place.
fn key_in(variable: Option<&str>) -> Result<Option<String>> {
    let unset = |_| Error::new("the variable named for the key is not set").hint("give its name, without $");
    variable.map(|name| env::var(name).map_err(unset)).transpose()
}

/// A value that is not JSON is a string.
fn parameter(text: &str) -> std::result::Result<(String, Value), &'static str> {
    match text.split_once('=').ok_or("expected NAME=VALUE")? {
        ("model" | "messages" | "tools" | "stream", _) => Err("standin sets that field itself"),
        (name, value) => Ok((name.to_owned(), serde_json::from_str(value).unwrap_or_else(|_| value.into()))),
    }
}

fn describe(trial: &Trial) -> String {
    let (verdict, why) = match &trial.error {
        Some(error) => ("error", error.clone()),
        None => (if trial.passed { "pass" } else { "fail" }, trial.grade.faults.join("; ")),
    };
    let line = format!("{verdict:<5}  {:<8}  {} #{}  {why}", trial.arm.to_string(), trial.task, trial.repeat);
    printable(line.trim_end())
}
