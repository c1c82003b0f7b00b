//! A workflow file.

use std::collections::HashSet;

use indexmap::IndexMap;

use crate::read::{self, Node};
use crate::{
    Computed, Concurrency, Error, Job, Names, Permissions, Result, RunDefaults, Text, Trigger, Variables, invalid,
    triggers,
};

/// Ours, since GitHub states none.
const MOST_JOBS: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Workflow {
    /// Empty if it has none.
    pub name: String,
    pub run_name: Text,
    /// By the event's name.
    pub on: IndexMap<String, Trigger>,
    pub permissions: Option<Permissions>,
    pub env: Variables,
    pub defaults: RunDefaults,
    pub concurrency: Computed<Option<Concurrency>>,
    /// By their keys, in the file's order. Each job that one needs is here, and there is no cycle.
    pub jobs: IndexMap<String, Job>,
}

impl Workflow {
    /// Fails on a file that GitHub would not run.
    pub fn parse(content: &[u8]) -> Result<Self> {
        read::file(content, Self::read)
    }

    fn read(node: Node) -> Result<Self> {
        if node.value.is_null() {
            return invalid("The file is empty");
        }
        node.record(|fields| {
            fields.read::<String>("description")?;
            Ok(Self {
                name: fields.read("name")?,
                run_name: fields.computed("run-name", Names::WORKFLOW)?,
                on: fields.required("on", triggers::read)?,
                permissions: fields.read("permissions")?,
                env: fields.computed("env", Names::WORKFLOW_ENV)?,
                defaults: fields.or_default("defaults", |node| node.record(|defaults| defaults.read("run")))?,
                concurrency: fields.computed("concurrency", Names::WORKFLOW)?,
                jobs: fields.required("jobs", read_jobs)?,
            })
        })
    }

    /// The keys of the jobs that the job `key` needs, of those that they need, and so on.
    pub fn ancestors(&self, key: &str) -> HashSet<&str> {
        let mut ancestors = HashSet::new();
        let mut unvisited = Vec::from_iter(self.jobs.get(key));
        while let Some(job) = unvisited.pop() {
            for need in &job.needs {
                if ancestors.insert(need.as_str()) {
                    unvisited.extend(self.jobs.get(need));
                }
            }
        }
        ancestors
    }
}

fn read_jobs(node: Node) -> Result<IndexMap<String, Job>> {
    let mut jobs = node.entries(|key, node| read::check_id(key).and_then(|()| Job::read(node)))?;
    if jobs.is_empty() {
        return invalid("No jobs defined in `jobs`");
    }
    if jobs.len() > MOST_JOBS {
        return invalid(format!("The workflow has more than {MOST_JOBS} jobs"));
    }
    // A need may spell its job's key in another case.
    let keys: Vec<String> = jobs.keys().cloned().collect();
    for (key, job) in &mut jobs {
        for need in &mut job.needs {
            let found = keys.iter().find(|other| other.eq_ignore_ascii_case(need));
            *need = found.ok_or_else(|| Error::new(format!("Job '{key}' depends on unknown job '{need}'")))?.clone();
        }
    }
    check_for_cycle(&jobs)?;
    Ok(jobs)
}

fn check_for_cycle(jobs: &IndexMap<String, Job>) -> Result<()> {
    let mut waiting: Vec<_> = jobs.iter().collect();
    let mut ended = HashSet::new();
    while let Some(&(first, _)) = waiting.first() {
        let ended_before = ended.len();
        for (key, job) in &waiting {
            if job.needs.iter().all(|need| ended.contains(need)) {
                ended.insert(*key);
            }
        }
        if ended.len() == ended_before {
            return invalid(format!("Job '{first}' waits for a cycle of jobs"));
        }
        waiting.retain(|(key, _)| !ended.contains(key));
    }
    Ok(())
}
