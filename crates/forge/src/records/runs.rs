//! Workflow runs, the rules that decide their jobs, and commit statuses.

use std::collections::BTreeMap;

use super::{Call, Execution, Limit, Severity, Turn, choice, record};
use crate::{Sha, Time};

choice! { Progress { Completed = "completed", Queued = "queued", InProgress = "in_progress", Pending = "pending" } }
choice! {
    Conclusion {
        Success = "success", Failure = "failure", Cancelled = "cancelled", Skipped = "skipped",
        TimedOut = "timed_out", Neutral = "neutral", ActionRequired = "action_required",
    }
}
choice! { StatusState { Success = "success", Pending = "pending", Failure = "failure", Error = "error" } }

record! {
    /// One run of a workflow. Its steps and logs follow from the workflow file at `sha`.
    Run {
        optional {
            id: u64,
            /// The workflow's file in `.github/workflows`; `ci.yml` by default.
            workflow: String,
            /// The workflow's name; by default, what its file says.
            name: Option<String>,
            /// Counts the runs of its workflow.
            number: u64,
            /// By default, the pull request's title or the commit's subject.
            title: Option<String>,
            /// What started it; `push`, or `pull_request` if it has a `pull`.
            event: String,
            /// The kind of event, such as `synchronize`.
            action: Option<String>,
            /// The pull request's number.
            pull: Option<u64>,
            /// The branch or tag; by default the pull request's, or the default branch.
            branch: String,
            /// Whether `branch` is a tag.
            tag: bool,
            /// The commit; by default the tip of the pull request or of `branch`.
            sha: Option<Sha>,
            /// The ref that its jobs see, if that follows from neither `pull` nor `branch`.
            own_ref: Option<String>,
            /// The commit that has its workflow and that its jobs see, if not `sha`: a trial merge, say.
            own_sha: Option<Sha>,
            /// The hash of its event's payload, which names a file among the world's assets.
            payload: Option<String>,
            /// How many runs led to it through `workflow_run`.
            depth: u32,
            /// The run whose job led to it, or to the run that did, and so on.
            origin: Option<u64>,
            limits: Vec<Limit>,
            /// Those of all its attempts.
            calls: Vec<Call>,
            /// What it was dispatched with.
            inputs: BTreeMap<String, String>,
            actor: String,
            created_at: Time,
            /// Short for one job, `build`, that ended in this way.
            conclusion: Option<Conclusion>,
            /// The jobs of the first attempt.
            jobs: Vec<Job>,
            reruns: Vec<Rerun>,
            artifacts: Vec<Artifact>,
            /// What is wrong with the workflow file. Such a run fails without jobs.
            error: Option<String>,
            logs_deleted: bool,
        }
    }
}

record! {
    /// A further attempt at a run.
    Rerun {
        required { jobs: Vec<Job> }
        optional { actor: String, started_at: Time, debug: bool }
    }
}

record! {
    /// A job, which is also a check run.
    Job {
        required { name: String }
        optional {
            id: u64,
            /// Its key in the workflow file, if that is not its name.
            key: Option<String>,
            leg: Option<Leg>,
            /// The place in its run's `calls` of the call that it is part of.
            call: Option<usize>,
            /// An unfinished job that is not executed waits for `standin advance`.
            status: Progress,
            /// By default a failure if it has annotations, else a success.
            conclusion: Option<Conclusion>,
            started_at: Time,
            /// How long it took.
            seconds: u32,
            /// The step that decides the job; by default the last that runs a command.
            step: Option<String>,
            /// What that step printed.
            log: Option<String>,
            annotations: Vec<Annotation>,
            execution: Option<Execution>,
            /// The concurrency groups that it needs.
            turns: Vec<Turn>,
            /// Whether its run was cancelled before it had ended.
            run_cancelled: bool,
            /// Whether it was cancelled because another leg had failed.
            failed_fast: bool,
        }
    }
}

record! {
    /// Which of a matrix's jobs a job is.
    Leg {
        required {
            /// From 0.
            index: usize,
            total: usize,
            /// Its `matrix` context.
            matrix: serde_json::Map<String, serde_json::Value>,
        }
        optional { max_parallel: Option<usize>, no_fail_fast: bool }
    }
}

record! {
    /// A line that a job failed on.
    Annotation {
        required { path: String, line: u32, message: String }
        optional {
            level: Severity,
            title: Option<String>,
            end_line: Option<u32>,
            column: Option<u32>,
            end_column: Option<u32>,
        }
    }
}

record! {
    Artifact {
        required { name: String }
        optional {
            id: u64,
            /// Each file's text, by its name.
            files: BTreeMap<String, String>,
            /// Patterns for files of the run's commit that it also holds.
            paths: Vec<String>,
            /// If a job has uploaded it: the hash of its archive, which names a file among the world's assets.
            zip: Option<String>,
            /// That archive's, in bytes.
            size: u64,
            /// The attempt that uploaded it.
            attempt: usize,
            created_at: Option<Time>,
        }
    }
}

record! {
    /// Decides a job in place of its commands, which are then not executed. With only `job`, it passes the job.
    JobRule {
        required {
            /// The job's key or name in the workflow file, or a pattern for it.
            job: String,
        }
        optional {
            /// The workflow's file; by default any.
            workflow: Option<String>,
            /// A pattern for the files to look at, such as `src/**/*.py`; by default all.
            files: Option<String>,
            /// The job fails on each line that has this text.
            contains: Option<String>,
            /// The job fails on each file that does not have this text.
            lacks: Option<String>,
            /// Whether those two are regular expressions.
            regex: bool,
            /// What the log and the annotation say of such a line or file.
            message: Option<String>,
            /// The name of the step that fails.
            step: Option<String>,
            /// Keeps the job in progress until `standin advance` or a cancel.
            hold: bool,
        }
    }
}

record! {
    /// What is known of a workflow beyond its file.
    WorkflowState {
        optional {
            disabled: bool,
            /// The highest run number given out so far.
            last_number: u64,
            updated_at: Option<Time>,
            /// If it has a schedule: who last changed it, and so causes those runs, and within what limits.
            scheduled_by: Option<String>,
            limits: Vec<Limit>,
        }
    }
}

record! {
    /// What a service outside Actions has said of a commit.
    CommitStatus {
        required { sha: Sha }
        always { context: String, state: StatusState }
        optional {
            id: u64,
            description: Option<String>,
            target_url: Option<String>,
            creator: String,
            created_at: Time,
        }
    }
}

record! {
    /// An Actions cache.
    Cache {
        required { key: String }
        optional {
            id: u64,
            /// The full name of the ref that saved it; by default the default branch.
            #[serde(rename = "ref")]
            git_ref: String,
            version: String,
            /// In bytes.
            size: u64,
            /// If an executed job has saved it: the hash of its content, which names a file among the world's assets.
            content: Option<String>,
            created_at: Time,
            last_accessed_at: Time,
        }
    }
}

impl JobRule {
    /// Among the primary repository's rules, this one holds for every repository of the world.
    pub fn passing_all() -> Self {
        Self { job: "*".into(), ..Self::default() }
    }
}

impl Conclusion {
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Success | Self::Skipped | Self::Neutral)
    }
}

impl Job {
    pub fn is_finished(&self) -> bool {
        self.status == Progress::Completed
    }

    pub fn has_started(&self) -> bool {
        !matches!(self.status, Progress::Queued | Progress::Pending)
    }

    /// Its conclusion as it counts for its run, and for the jobs that need it.
    pub fn outcome(&self) -> Option<Conclusion> {
        let may_fail = self.execution.as_ref().is_some_and(|execution| execution.may_fail);
        Some(match self.conclusion? {
            Conclusion::Failure if may_fail => Conclusion::Success,
            Conclusion::Cancelled if self.failed_fast => Conclusion::Failure,
            conclusion => conclusion,
        })
    }

    pub fn has_failed(&self) -> bool {
        self.conclusion.is_some_and(Conclusion::is_failure)
    }

    pub fn completed_at(&self) -> Option<Time> {
        self.is_finished().then(|| Time(self.started_at.0 + i64::from(self.seconds)))
    }
}

impl Run {
    /// The full name of the ref that the run sees as its own.
    pub fn git_ref(&self) -> String {
        if let Some(name) = &self.own_ref {
            return name.clone();
        }
        match self.pull {
            Some(number) => format!("refs/pull/{number}/merge"),
            None if self.tag => format!("refs/tags/{}", self.branch),
            None => format!("refs/heads/{}", self.branch),
        }
    }

    /// `GITHUB_SHA`: the commit that its workflow is read from.
    pub fn workflow_sha(&self) -> Option<Sha> {
        self.own_sha.or(self.sha)
    }

    pub(crate) fn job_mut(&mut self, id: u64) -> crate::Result<&mut Job> {
        self.latest_jobs_mut().iter_mut().find(|job| job.id == id).ok_or_else(crate::Error::not_found)
    }

    pub(crate) fn latest_jobs_mut(&mut self) -> &mut Vec<Job> {
        self.reruns.last_mut().map_or(&mut self.jobs, |rerun| &mut rerun.jobs)
    }
}
