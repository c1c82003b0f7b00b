//! A repository's workflows: those on its default branch, and those that have runs.

use std::collections::BTreeMap;

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Attempt;
use super::definition::Definition;
use crate::records::{Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Time, Tx, View};

pub(super) const FOLDER: &str = ".github/workflows";

#[derive(Clone, Debug)]
pub struct Workflow {
    pub id: u64,
    pub node_id: NodeId,
    pub file: String,
    pub name: String,
    pub disabled: bool,
    pub created_at: Time,
    pub updated_at: Time,
}

impl Attempt<'_> {
    /// With the name that it had for this run.
    pub fn workflow(self, view: &View) -> Result<Workflow> {
        Ok(Workflow::new(self.repo, self.run.workflow.clone(), self.workflow_name(view)?))
    }
}

impl Workflow {
    fn new(repo: &Repo, file: String, name: String) -> Self {
        let id = workflow_id(repo, &file);
        let state = repo.workflows.get(&file).cloned().unwrap_or_default();
        let created_at = repo.created_at;
        let updated_at = state.updated_at.unwrap_or(repo.created_at);
        let node_id = NodeId::in_repo(NodeKind::Workflow, repo.id, id);
        Self { id, node_id, file, name, disabled: state.disabled, created_at, updated_at }
    }

    pub fn path(&self) -> String {
        path(&self.file)
    }

    /// As REST spells it.
    pub fn state(&self) -> &'static str {
        if self.disabled { "disabled_manually" } else { "active" }
    }
}

pub(super) fn path(file: &str) -> String {
    format!("{FOLDER}/{file}")
}

pub fn is_workflow_file(name: &str) -> bool {
    !name.contains('/') && (name.ends_with(".yml") || name.ends_with(".yaml"))
}

/// Eight digits that follow from the file's name, so that a workflow needs no record.
pub fn workflow_id(repo: &Repo, file: &str) -> u64 {
    10_000_000 + xxh3_64_with_seed(file.as_bytes(), repo.id) % 90_000_000
}

impl View {
    /// In the order of their files.
    pub fn workflows(&self, repo: &Repo) -> Result<Vec<Workflow>> {
        let mut names = BTreeMap::new();
        if let Some(tip) = repo.branch(&repo.default_branch) {
            names.extend(
                Definition::all(self.git(repo)?, tip)?.into_iter().map(|each| (each.file.clone(), each.name())),
            );
        }
        for attempt in repo.latest_attempts() {
            if !names.contains_key(&attempt.run.workflow) {
                names.insert(attempt.run.workflow.clone(), attempt.workflow_name(self)?);
            }
        }
        Ok(names.into_iter().map(|(file, name)| Workflow::new(repo, file, name)).collect())
    }

    /// By its id, its file's name or its path.
    pub fn workflow(&self, repo: &Repo, name: &str) -> Result<Workflow> {
        let is_it = |each: &Workflow| each.file == name || each.path() == name || name.parse() == Ok(each.id);
        self.workflows(repo)?.into_iter().find(is_it).ok_or_else(Error::not_found)
    }
}

pub struct EnableWorkflow {
    pub repo: RepoId,
    /// As [`View::workflow`] takes it.
    pub workflow: String,
    pub enabled: bool,
}

impl Change for EnableWorkflow {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let workflow = view.workflow(view.repo_by_id(self.repo)?, &self.workflow)?;
        Ok(Intent::on_repo(ChangeKind::Workflow, self.repo, format!("workflow {}", workflow.file)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let workflow = tx.workflow(tx.repo_by_id(self.repo)?, &self.workflow)?;
        let now = tx.now();
        if workflow.disabled && !self.enabled {
            return Err(Error::Forbidden("Unable to disable a workflow that is not active.".into()));
        }
        let state = tx.repo_mut(self.repo)?.workflows.entry(workflow.file).or_default();
        (state.disabled, state.updated_at) = (!self.enabled, Some(now));
        Ok(())
    }
}
