//! `CheckRun` and `CheckSuite`, which are a run's jobs and the run itself.

use super::commit::Commit;
use super::git_ref::Ref;
use super::rollup::is_required;
use crate::graphql::args::Args;
use crate::graphql::prelude::*;
use forge::ci::{APP_ID, Attempt, JobRef, Step};
use forge::records::{Annotation, Conclusion, Repo};
use forge::{NodeKind, Sha};

fn conclusion<'a>(conclusion: Option<Conclusion>) -> Value<'a> {
    conclusion.map(|conclusion| Value::upper(conclusion.word())).into()
}

impl Object for JobRef<'_> {
    fn type_name(&self) -> &'static str {
        "CheckRun"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let JobRef { attempt, job, .. } = *self;
        Ok(match f.name {
            "id" => self.node_id().into(),
            "databaseId" => job.id.into(),
            "externalId" => job.id.to_string().into(),
            "name" => (&job.name).into(),
            "status" => Value::upper(job.status.word()),
            "conclusion" => conclusion(job.conclusion),
            "startedAt" => job.started_at.into(),
            "completedAt" => job.completed_at().into(),
            "url" | "resourcePath" | "detailsUrl" | "permalink" => f.link(self.page()),
            "checkSuite" => CheckSuite(attempt).into(),
            "repository" => attempt.repo.into(),
            "isRequired" => is_required(attempt.repo, &job.name, f)?,
            "annotations" => f.connection(&job.annotations, |each| annotation(attempt, each, f))?,
            "steps" => {
                let number = f.int("number");
                let steps = self.steps(f.view, &attempt.plan(f.view)?).into_iter();
                f.connection(steps.filter(|each| number.is_none_or(|number| number == each.number as i64)), step)?
            }
            // A job of Actions writes no report, and none deploys here.
            "title" | "summary" | "text" | "deployment" | "pendingDeploymentRequest" => Value::Null,
            _ => return Err(f.gap()),
        })
    }
}

fn annotation<'a>(attempt: Attempt, annotation: &'a Annotation, f: &Field<'a>) -> Value<'a> {
    let position = |line: u32, column: Option<u32>| record([("line", line.into()), ("column", column.into())]);
    let end = position(annotation.end_line.unwrap_or(annotation.line), annotation.end_column);
    let (sha, path) = (attempt.run.sha.unwrap_or_default(), crate::rest::urls::path(&annotation.path));
    record([
        ("annotationLevel", Value::upper(annotation.level.word())),
        ("blobUrl", f.link(format_args!("{}/blob/{sha}/{path}", attempt.repo.full_name))),
        ("location", record([("start", position(annotation.line, annotation.column)), ("end", end)])),
        ("message", (&annotation.message).into()),
        ("path", (&annotation.path).into()),
        ("rawDetails", "".into()),
        ("title", annotation.title.as_deref().unwrap_or_default().into()),
    ])
}

fn step<'a>(step: Step) -> Value<'a> {
    record([
        ("name", step.name.into()),
        ("number", step.number.into()),
        ("status", Value::upper(step.status.word())),
        ("conclusion", conclusion(step.conclusion)),
        ("startedAt", step.started_at.into()),
        ("completedAt", step.completed_at.into()),
        ("secondsToCompletion", step.completed_at.zip(step.started_at).map(|(end, start)| end.0 - start.0).into()),
    ])
}

pub struct CheckSuite<'a>(pub Attempt<'a>);

pub fn suites_of<'a>(repo: &'a Repo, sha: Sha, f: &Field<'a>) -> Resolved<'a> {
    let (is_ours, name) = common_filters(f.object("filterBy"));
    let is_wanted = |suite: &Attempt| is_ours && name.is_none_or(|name| suite.jobs().any(|each| each.job.name == name));
    f.connection(repo.runs_at(sha).rev().filter(is_wanted), CheckSuite)
}

/// Whether the filter admits Actions, and the check that it names.
fn common_filters(filter: Option<&Args>) -> (bool, Option<&str>) {
    filter.map_or((true, None), |filter| {
        (filter.int("appId").is_none_or(|id| id == APP_ID as i64), filter.str("checkName"))
    })
}

impl<'a> CheckSuite<'a> {
    fn check_runs(&self, f: &Field<'a>) -> Resolved<'a> {
        let filter = f.object("filterBy");
        let (is_ours, name) = common_filters(filter);
        let wants_all = filter.and_then(|filter| filter.str("checkType")) == Some("ALL");
        let status = filter.and_then(|filter| filter.str("status")).map(|status| vec![status]);
        let [statuses, conclusions] = ["statuses", "conclusions"].map(|name| filter?.strs(name));
        let admits = |words: &Option<Vec<&str>>, word: &str| {
            words.as_ref().is_none_or(|words| words.iter().any(|each| each.eq_ignore_ascii_case(word)))
        };
        let is_wanted = |JobRef { job, .. }: &JobRef| {
            is_ours
                && name.is_none_or(|name| job.name == name)
                && admits(&status, job.status.word())
                && admits(&statuses, job.status.word())
                && admits(&conclusions, job.conclusion.map_or("", Conclusion::word))
        };
        let attempts = self.0.all().filter(|each| wants_all || each.number == self.0.number);
        f.connection(attempts.flat_map(Attempt::jobs).filter(is_wanted), |job| job)
    }
}

impl Object for CheckSuite<'_> {
    fn type_name(&self) -> &'static str {
        "CheckSuite"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let (attempt, repo, run) = (self.0, self.0.repo, self.0.run);
        let sha = run.sha.unwrap_or_default();
        Ok(match f.name {
            "id" => attempt.node_id(NodeKind::CheckSuite).into(),
            "databaseId" => run.id.into(),
            "status" => Value::upper(attempt.status().word()),
            "conclusion" => conclusion(attempt.conclusion()),
            "createdAt" => run.created_at.into(),
            "updatedAt" => attempt.updated_at().into(),
            "creator" => f.view.find_user(&run.actor).into(),
            "branch" => Ref::branch(repo, &run.branch).into(),
            "commit" => Commit::at(f.view, repo, sha)?.into(),
            "repository" => repo.into(),
            "workflowRun" => attempt.into(),
            "checkRuns" => self.check_runs(f)?,
            "url" | "resourcePath" => {
                f.link(format_args!("{}/commit/{sha}/checks?check_suite_id={}", repo.full_name, run.id))
            }
            "app" => record([
                ("id", "MDM6QXBwMTUzNjg=".into()),
                ("databaseId", APP_ID.into()),
                ("name", "GitHub Actions".into()),
                ("slug", "github-actions".into()),
                ("url", f.link("apps/github-actions")),
            ]),
            _ => return Err(f.gap()),
        })
    }
}
