//! The events that start runs.

use std::collections::BTreeMap;

use super::definition::{Definition, Trigger};
use super::plan::Plan;
use super::progress::{self, Held};
use crate::records::{IssueKey, Job, Progress, Release, Repo, RepoId, Run};
use crate::{Allowed, Change, ChangeKind, Error, Git, Intent, Result, Sha, Tx, View};

const SKIP_MARKS: [&str; 5] = ["[skip ci]", "[ci skip]", "[no ci]", "[skip actions]", "[actions skip]"];

/// Starts what a branch or tag that has moved from `old` to `new` starts.
pub fn on_push(tx: &mut Tx, repo: RepoId, name: &str, old: Option<Sha>, new: Sha) -> Result<()> {
    let tag = name.strip_prefix("refs/tags/");
    let Some(branch) = tag.or(name.strip_prefix("refs/heads/")) else {
        return Ok(());
    };
    let record = tx.repo_by_id(repo)?;
    let git = tx.git(record)?;
    let Some(sha) = checked_commit(git, new) else {
        return Ok(());
    };
    let changed = || match (old, record.branch(&record.default_branch).filter(|tip| *tip != sha)) {
        (None, Some(default)) => changed_paths(git, git.common_ancestor(default, sha)?, sha),
        _ => changed_paths(git, old, sha),
    };
    let takes = |on: Trigger| Ok(on.takes_ref(branch, tag.is_some()) && (tag.is_some() || on.takes_paths(changed)?));
    let listeners = listeners(git, record, sha, "push", takes)?;
    let run = Run { event: "push".into(), branch: branch.into(), tag: tag.is_some(), sha: Some(sha), ..Run::default() };
    start_all(tx, repo, &run, listeners)
}

/// Starts what `action`, such as `opened` or `synchronize`, starts for a pull request.
pub fn on_pull(tx: &mut Tx, key: IssueKey, action: &str) -> Result<()> {
    let (repo, pull) = (tx.repo_by_id(key.repo)?, tx.issue(key)?);
    let git = tx.git(repo)?;
    let head = repo.refs.get(&pull.head_ref()).and_then(|head| checked_commit(git, *head));
    let Some((sha, base)) = head.zip(pull.base_sha.or_else(|| repo.branch(&pull.base))) else {
        return Ok(());
    };
    let changed = || changed_paths(git, git.common_ancestor(base, sha)?, sha);
    let mut starts = Vec::new();
    for event in ["pull_request", "pull_request_target"] {
        let takes = |on: Trigger| {
            Ok(on.takes_action(event, action) && on.takes_ref(&pull.base, false) && on.takes_paths(changed)?)
        };
        let run = Run {
            event: event.into(),
            action: Some(action.into()),
            title: Some(pull.title.clone()),
            pull: Some(pull.number),
            branch: pull.head.clone(),
            sha: Some(sha),
            ..Run::default()
        };
        starts.push((run, listeners(git, repo, sha, event, takes)?));
    }
    starts.into_iter().try_for_each(|(run, listeners)| start_all(tx, key.repo, &run, listeners))
}

/// Starts what `action`, such as `published`, starts for a release that has its tag.
pub fn on_release(tx: &mut Tx, repo: RepoId, release: &Release, action: &str) -> Result<()> {
    let record = tx.repo_by_id(repo)?;
    let git = tx.git(record)?;
    let sha = git.resolve(record, &format!("refs/tags/{}", release.tag))?;
    let listeners = listeners(git, record, sha, "release", |on| Ok(on.takes_action("release", action)))?;
    let run = Run {
        event: "release".into(),
        action: Some(action.into()),
        title: release.name.clone().filter(|name| !name.is_empty()).or(Some(release.tag.clone())),
        branch: release.tag.clone(),
        tag: true,
        sha: Some(sha),
        ..Run::default()
    };
    start_all(tx, repo, &run, listeners)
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
        let (git, workflow) = (tx.git(repo)?, tx.workflow(repo, &self.workflow)?);
        if workflow.disabled {
            return Err(refuse("Cannot trigger a 'workflow_dispatch' on a disabled workflow"));
        }
        let (branch, tag, target) =
            branch_or_tag(repo, &self.git_ref).ok_or_else(|| refuse(&format!("No ref found for: {}", self.git_ref)))?;
        let sha = Some(Sha(git.commit_at(target)?.id()));
        let no_trigger = || refuse("Workflow does not have 'workflow_dispatch' trigger");
        let definition = Definition::find(git, sha, &workflow.file).ok_or_else(no_trigger)?;
        let inputs = definition.trigger("workflow_dispatch").ok_or_else(no_trigger)?.complete_inputs(self.inputs)?;
        if let Some(error) = &definition.error {
            return Err(refuse(&format!("Invalid Argument - failed to parse workflow: {error}")));
        }
        let run = Run { event: "workflow_dispatch".into(), branch: branch.into(), tag, sha, inputs, ..Run::default() };
        start(tx, self.repo, run, definition)
    }
}

/// Starts the default branch's workflows that listen for an event of the caller's own.
pub struct RepositoryDispatch {
    pub repo: RepoId,
    pub event_type: String,
}

impl Change for RepositoryDispatch {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::Run, self.repo, format!("event {}", self.event_type)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let (event, repo) = ("repository_dispatch", tx.repo_by_id(self.repo)?);
        let Some(sha) = repo.branch(&repo.default_branch) else {
            return Ok(());
        };
        let listeners = listeners(tx.git(repo)?, repo, sha, event, |on| Ok(on.takes_action(event, &self.event_type)))?;
        let (branch, action) = (repo.default_branch.clone(), Some(self.event_type));
        let run = Run { event: event.into(), title: action.clone(), action, branch, sha: Some(sha), ..Run::default() };
        start_all(tx, self.repo, &run, listeners)
    }
}

/// The short name, whether it is a tag, and what it points at.
fn branch_or_tag<'a>(repo: &Repo, name: &'a str) -> Option<(&'a str, bool, Sha)> {
    let short = |prefix| name.strip_prefix(prefix).unwrap_or(name);
    let (branch, tag) = (short("refs/heads/"), short("refs/tags/"));
    repo.branch(branch).map(|sha| (branch, false, sha)).or_else(|| Some((tag, true, repo.tag(tag)?)))
}

/// The commit that `target` is or tags, unless its message asks for no runs.
fn checked_commit(git: &Git, target: Sha) -> Option<Sha> {
    let commit = git.commit_at(target).ok()?;
    let message = String::from_utf8_lossy(commit.message_bytes()).to_lowercase();
    (!SKIP_MARKS.iter().any(|mark| message.contains(mark))).then(|| Sha(commit.id()))
}

fn changed_paths(git: &Git, old: Option<Sha>, new: Sha) -> Result<Vec<String>> {
    let diff = git.diff(old, new)?;
    let paths = diff.deltas().flat_map(|delta| [delta.old_file().path_bytes(), delta.new_file().path_bytes()]);
    Ok(paths.flatten().map(|path| String::from_utf8_lossy(path).into_owned()).collect())
}

/// The enabled workflows of `sha` that take this event. A faulty one fails on every push.
fn listeners(
    git: &Git,
    repo: &Repo,
    sha: Sha,
    event: &str,
    takes: impl Fn(Trigger) -> Result<bool>,
) -> Result<Vec<Definition>> {
    let mut listeners = Vec::new();
    for definition in Definition::all(git, sha)? {
        let listens = match definition.error {
            _ if repo.workflows.get(&definition.file).is_some_and(|state| state.disabled) => false,
            Some(_) => event == "push",
            None => definition.trigger(event).map_or(Ok(false), &takes)?,
        };
        listeners.extend(listens.then_some(definition));
    }
    Ok(listeners)
}

fn start_all(tx: &mut Tx, repo: RepoId, run: &Run, workflows: Vec<Definition>) -> Result<()> {
    let mut started = Vec::new();
    for definition in workflows {
        started.push(queue(tx, repo, run.clone(), definition)?);
    }
    // All are queued first, so that the first to pass is not taken for all of the commit's checks.
    started.into_iter().try_for_each(|id| progress::settle(tx, repo, id, Held::Stay))
}

fn start(tx: &mut Tx, repo: RepoId, run: Run, definition: Definition) -> Result<u64> {
    let id = queue(tx, repo, run, definition)?;
    progress::settle(tx, repo, id, Held::Stay)?;
    Ok(id)
}

fn queue(tx: &mut Tx, repo: RepoId, mut run: Run, definition: Definition) -> Result<u64> {
    let state = tx.repo_mut(repo)?.workflows.entry(definition.file.clone()).or_default();
    state.last_number += 1;
    run.number = state.last_number;
    (run.id, run.actor, run.created_at) = (tx.new_id(), tx.actor()?, tx.now());
    (run.workflow, run.name) = (definition.file.clone(), Some(definition.name()));
    let plan = Plan::new(tx, tx.repo_by_id(repo)?, &run, definition)?;
    run.title = plan.title().or(run.title);
    run.jobs = plan.names().map(|name| queued(tx, name)).collect();
    run.error = plan.error;

    let (id, runs) = (run.id, &mut *tx.repo_mut(repo)?.runs);
    // Loading sorts runs by date, which a fixed clock may have put before the fixture's.
    runs.insert(runs.partition_point(|other| other.created_at <= run.created_at), run);
    Ok(id)
}

pub(super) fn queued(tx: &mut Tx, name: &str) -> Job {
    Job { name: name.into(), id: tx.new_id(), status: Progress::Queued, started_at: tx.now(), ..Job::default() }
}
