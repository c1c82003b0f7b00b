//! Starting runs: for an event, or by hand.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use super::definition::Definition;
use super::plan::Plan;
use super::progress::{self, Held};
use super::{schedule, triggers, turns};
use crate::events::{Audience, Event, Occurrence, Payload};
use crate::records::{Job, Limit, Progress, Repo, RepoId, Run};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Sha, Tx, View, assets};

/// Who a job's `GITHUB_TOKEN` acts as.
pub const ACTIONS_BOT: &str = "github-actions[bot]";
const LONGEST_EVENT_TYPE: usize = 100;
const MOST_CLIENT_PROPERTIES: usize = 10;
const LARGEST_CLIENT_PAYLOAD: usize = 65_535;
/// How many runs may follow from the jobs of one. Workflows can start one another without end.
const MOST_DESCENDANTS: usize = 100;

/// A run whose jobs have not been looked at yet.
pub struct Queued {
    repo: RepoId,
    pub(super) id: u64,
    actor: String,
}

impl Queued {
    pub fn settle(self, tx: &mut Tx) -> Result<()> {
        tx.on_behalf_of(self.actor, |tx| progress::settle(tx, self.repo, self.id, Held::Stay))
    }
}

/// Queues a run of each workflow that listens for the event.
pub fn queue_runs(tx: &mut Tx, payload: &Payload) -> Result<Vec<Queued>> {
    if let Some(repo) = payload.of.scope.repo().filter(|id| tx.repo_by_id(*id).is_ok()) {
        schedule::note_owners(tx, repo, &payload.of.event)?;
    }
    let Some(repo) = payload.of.scope.repo().and_then(|id| tx.repo_by_id(id).ok()) else {
        return Ok(Vec::new());
    };
    if repo.archived_at.is_some() || !tx.db().runs_workflows(repo) || !may_start_workflows(&payload.of) {
        return Ok(Vec::new());
    }
    let starts = triggers::starts(tx, repo, &payload.of.event)?;
    let repo = repo.id;
    if starts.is_empty() {
        return Ok(Vec::new());
    }
    let kept = keep(tx, payload)?;
    starts.into_iter().map(|(run, workflow)| queue(tx, repo, Run { payload: kept.clone(), ..run }, workflow)).collect()
}

/// What a job does with its own token starts no workflow, unless it asks for one.
fn may_start_workflows(occurrence: &Occurrence) -> bool {
    occurrence.sender != ACTIONS_BOT || matches!(occurrence.event, Event::RepositoryDispatch { .. })
}

/// Stores the payload for a run's jobs and reruns, and returns its hash.
pub(super) fn keep(tx: &Tx, payload: &Payload) -> Result<Option<String>> {
    assets::store(tx.world(), payload.render(tx, Audience::Workflow)?.to_string().as_bytes()).map(Some)
}

/// Runs one workflow by hand, and returns the run's id.
pub struct Dispatch {
    pub repo: RepoId,
    /// As [`View::workflow`] takes it.
    pub workflow: String,
    /// A branch or a tag.
    pub git_ref: String,
    pub inputs: BTreeMap<String, String>,
}

impl Change for Dispatch {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Run, self.repo, format!("workflow {}", self.workflow)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let refuse = |message: &str| Error::Unprocessable(message.into());
        let repo = tx.repo_by_id(self.repo)?;
        let git = tx.git(repo)?;
        let workflow = tx.workflow(repo, &self.workflow)?;
        tx.check_runs_workflows(repo)?;
        if workflow.disabled {
            return Err(refuse("Cannot trigger a 'workflow_dispatch' on a disabled workflow"));
        }
        let (branch, tag, target) =
            branch_or_tag(repo, &self.git_ref).ok_or_else(|| refuse(&format!("No ref found for: {}", self.git_ref)))?;
        let sha = Some(Sha(git.commit_at(target)?.id()));
        let no_trigger = || refuse("Workflow does not have 'workflow_dispatch' trigger");
        let definition = Definition::find(git, sha, &workflow.file).ok_or_else(no_trigger)?;
        if let Some(error) = &definition.error {
            return Err(refuse(&format!("Invalid Argument - failed to parse workflow: {error}")));
        }
        let inputs = definition.trigger("workflow_dispatch").ok_or_else(no_trigger)?.complete_inputs(self.inputs)?;
        let run = Run { event: "workflow_dispatch".into(), branch: branch.into(), tag, sha, inputs, ..Run::default() };
        let event =
            Event::WorkflowDispatch { path: workflow.path(), git_ref: run.git_ref(), inputs: run.inputs.clone() };
        let payload = keep(tx, &Payload::now(tx, self.repo.into(), event.clone())?)?;
        tx.emit(self.repo, event)?;
        let queued = queue(tx, self.repo, Run { payload, ..run }, definition)?;
        let id = queued.id;
        queued.settle(tx)?;
        Ok(id)
    }
}

/// Starts the default branch's workflows that listen for an event of the caller's own.
pub struct RepositoryDispatch {
    pub repo: RepoId,
    pub event_type: String,
    pub client_payload: Map<String, Value>,
}

impl Change for RepositoryDispatch {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Run, self.repo, format!("event {}", self.event_type)).to(crate::Part::Code))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let Self { repo, event_type, client_payload } = self;
        let length = event_type.chars().count();
        let count = client_payload.len();
        let problem = if length == 0 {
            "At least 1 character is required; only 0 were supplied.".into()
        } else if length > LONGEST_EVENT_TYPE {
            format!("Only {LONGEST_EVENT_TYPE} characters are allowed; {length} were supplied.")
        } else if count > MOST_CLIENT_PROPERTIES {
            format!("No more than {MOST_CLIENT_PROPERTIES} properties are allowed; {count} were supplied.")
        } else if serde_json::json!(client_payload).to_string().chars().count() > LARGEST_CLIENT_PAYLOAD {
            return Err(Error::Unprocessable("client_payload is too large.".into()));
        } else {
            return tx.emit(repo, Event::RepositoryDispatch { event_type, client_payload });
        };
        Err(Error::Unprocessable(format!("Invalid request.\n\n{problem}")))
    }
}

/// The short name, whether it is a tag, and what it points at.
fn branch_or_tag<'a>(repo: &Repo, name: &'a str) -> Option<(&'a str, bool, Sha)> {
    let short = |prefix| name.strip_prefix(prefix).unwrap_or(name);
    let branch = short("refs/heads/");
    let tag = short("refs/tags/");
    repo.branch(branch).map(|sha| (branch, false, sha)).or_else(|| Some((tag, true, repo.tag(tag)?)))
}

/// `known`, and what binds the call at hand. It matters only where jobs are executed.
pub(super) fn limits_of_call(tx: &Tx, mut known: Vec<Limit>) -> Vec<Limit> {
    if tx.world().asks_to_execute() {
        tx.session().permits().add_to(&mut known);
    }
    known
}

pub(super) fn queue(tx: &mut Tx, repo: RepoId, mut run: Run, definition: Definition) -> Result<Queued> {
    let state = tx.repo_mut(repo)?.workflows.entry(definition.file.clone()).or_default();
    state.last_number += 1;
    run.number = state.last_number;
    run.id = tx.new_id();
    run.actor = tx.actor()?;
    run.created_at = tx.now();
    run.workflow = definition.file.clone();
    run.name = Some(definition.name());
    run.limits = limits_of_call(tx, run.limits);
    run.origin = tx.session().forge().job().map(|job| job.origin);
    let plan = Plan::new(tx, tx.repo_by_id(repo)?, &run, definition)?;
    run.title = plan.title().or(run.title);
    match first_jobs(tx, repo, &run, &plan) {
        Err(Error::Unprocessable(why)) => run.error = Some(why),
        jobs => run.jobs = jobs?,
    }

    let queued = Queued { repo, id: run.id, actor: run.actor.clone() };
    let runs = &mut *tx.repo_mut(repo)?.runs;
    // Loading sorts runs by date, which a fixed clock may have put before the fixture's.
    runs.insert(runs.partition_point(|other| other.created_at <= run.created_at), run);
    Ok(queued)
}

fn first_jobs(tx: &mut Tx, repo: RepoId, run: &Run, plan: &Plan) -> Result<Vec<Job>> {
    if let Some(error) = &plan.error {
        return Err(Error::Unprocessable(error.clone()));
    }
    if let Some(origin) = run.origin {
        let runs = tx.db().repos().flat_map(|repo| &repo.runs);
        if runs.filter(|other| other.origin == run.origin).count() >= MOST_DESCENDANTS {
            let why = format!("standin: the jobs of run {origin} have already led to {MOST_DESCENDANTS} runs");
            return Err(Error::Unprocessable(why));
        }
    }
    let turns = turns::of_attempt(tx, repo, plan)?;
    Ok(plan.workflow(None).jobs.keys().map(|key| Job { turns: turns.clone(), ..queued(tx, key) }).collect())
}

pub(super) fn queued(tx: &mut Tx, name: &str) -> Job {
    Job { name: name.into(), id: tx.new_id(), status: Progress::Queued, started_at: tx.now(), ..Job::default() }
}
