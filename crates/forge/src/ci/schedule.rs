//! The workflows that the clock starts.

use jiff::Timestamp;

use super::definition::Definition;
use super::start;
use crate::events::{Event, Payload};
use crate::records::{RepoId, Run};
use crate::{ChangeKind, Intent, Result, Tx, View};

/// How many runs one move of the clock starts. A schedule of every five minutes has 288 in a day.
pub const MOST_SCHEDULED: usize = 300;

/// One time at which a schedule starts its workflow.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Due {
    pub time: Timestamp,
    repo: RepoId,
    file: String,
    cron: String,
}

impl Tx<'_> {
    /// What is due after `after` and up to `until`, in order, and whether earlier times were left out.
    pub fn due_runs(&mut self, after: Timestamp, until: Timestamp) -> Result<(Vec<Due>, bool)> {
        self.see_all();
        let mut due = Vec::new();
        for repo in self.repos() {
            for definition in scheduled(self, repo.id)? {
                for schedule in &definition.workflow.on["schedule"].schedules {
                    let times = schedule.times_back(after, until).take(MOST_SCHEDULED + 1);
                    let file = &definition.file;
                    let cron = &schedule.cron;
                    due.extend(times.map(|time| Due { time, repo: repo.id, file: file.clone(), cron: cron.clone() }));
                }
            }
        }
        due.sort();
        due.dedup();
        let left_out = due.len().saturating_sub(MOST_SCHEDULED);
        Ok((due.split_off(left_out), left_out > 0))
    }

    /// Starts the run, if the default branch still has that schedule, and returns its repository and id.
    pub fn start_due(&mut self, due: &Due) -> Result<Option<(RepoId, u64)>> {
        self.see_all();
        let has_it = |definition: &Definition| {
            let mut schedules = definition.workflow.on["schedule"].schedules.iter();
            definition.file == due.file && schedules.any(|schedule| schedule.cron == due.cron)
        };
        let Some(definition) = scheduled(self, due.repo)?.into_iter().find(has_it) else {
            return Ok(None);
        };
        let repo = self.repo_by_id(due.repo)?;
        let branch = repo.default_branch.clone();
        let state = repo.workflows.get(&due.file).cloned().unwrap_or_default();
        let run =
            Run { event: "schedule".into(), sha: repo.branch(&branch), branch, limits: state.limits, ..Run::default() };
        let actor = state.scheduled_by.unwrap_or_else(|| self.db().viewer.clone());
        self.record(Intent::on_repo(ChangeKind::Run, due.repo, format!("workflow {}", due.file)));
        self.on_behalf_of(actor, |tx| {
            let event = Event::Schedule { path: super::workflows::path(&due.file), cron: due.cron.clone() };
            let payload = start::keep(tx, &Payload::now(tx, due.repo.into(), event)?)?;
            let queued = start::queue(tx, due.repo, Run { payload, ..run }, definition)?;
            let id = queued.id;
            queued.settle(tx)?;
            Ok(Some((due.repo, id)))
        })
    }
}

/// The enabled workflows of the default branch that have a schedule. As on GitHub, a fork's are off.
fn scheduled(view: &View, repo: RepoId) -> Result<Vec<Definition>> {
    let is_active = |repo: &&crate::records::Repo| {
        repo.archived_at.is_none() && repo.parent.is_none() && view.db().runs_workflows(repo)
    };
    let Some(repo) = view.db().repo(repo).filter(is_active) else {
        return Ok(Vec::new());
    };
    let git = view.git(repo)?;
    let Some(tip) = repo.branch(&repo.default_branch).filter(|tip| git.commit_at(*tip).is_ok()) else {
        return Ok(Vec::new());
    };
    let mut workflows = Definition::all(git, tip)?;
    workflows.retain(|each| {
        each.trigger("schedule").is_some() && !repo.workflows.get(&each.file).is_some_and(|state| state.disabled)
    });
    Ok(workflows)
}

/// After a push to the default branch: whoever has changed a scheduled workflow causes its runs from now on.
pub(super) fn note_owners(tx: &mut Tx, repo: RepoId, event: &Event) -> Result<()> {
    let record = tx.repo_by_id(repo)?;
    let Event::Push { name, before, after: Some(after) } = event else {
        return Ok(());
    };
    if name.strip_prefix("refs/heads/") != Some(&record.default_branch) {
        return Ok(());
    }
    let git = tx.git(record)?;
    let content = |commit: Option<_>, file: &str| git.read_file(commit?, &super::workflows::path(file)).ok()?;
    let mut files: Vec<_> = scheduled(tx, repo)?.into_iter().map(|definition| definition.file).collect();
    files.retain(|file| content(*before, file) != content(Some(*after), file));
    let actor = tx.actor()?;
    let limits = start::limits_of_call(tx, Vec::new());
    for file in files {
        let state = tx.repo_mut(repo)?.workflows.entry(file).or_default();
        state.scheduled_by = Some(actor.clone());
        state.limits.clone_from(&limits);
    }
    Ok(())
}
