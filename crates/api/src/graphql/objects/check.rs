//! `CheckRun`, `CheckSuite` and `App`.

use super::commit::Commit;
use super::git_ref::Ref;
use super::rollup::is_required;
use crate::graphql::args::Args;
use crate::graphql::prelude::*;
use forge::Sha;
use forge::checks::{RunRef, Suite};
use forge::ci::Step;
use forge::records::{CheckAnnotation, Conclusion, GithubApp, Repo};

fn conclusion<'a>(conclusion: Option<Conclusion>) -> Value<'a> {
    conclusion.map(|conclusion| Value::upper(conclusion.word())).into()
}

impl Object for RunRef<'_> {
    fn type_name(&self) -> &'static str {
        "CheckRun"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let suite = self.suite;
        let run = &*self.record;
        Ok(match f.name {
            "id" => self.node_id().into(),
            "databaseId" => run.id.into(),
            "externalId" => (&run.external_id).into(),
            "name" => (&run.name).into(),
            "status" => Value::upper(run.status.word()),
            "conclusion" => conclusion(run.conclusion),
            "startedAt" => run.started_at.into(),
            "completedAt" => run.completed_at.into(),
            "title" => (&run.title).into(),
            "summary" => (&run.summary).into(),
            "text" => (&run.text).into(),
            "url" | "resourcePath" | "permalink" => f.link(self.page()),
            "detailsUrl" => self.details_url().into(),
            "checkSuite" => suite.into(),
            "repository" => suite.repo().into(),
            "isRequired" => is_required(suite.repo(), &run.name, f)?,
            "annotations" => f.connection(&run.annotations, |each| annotation(suite, each, f))?,
            "steps" => {
                let number = f.int("number");
                let steps = match self.job {
                    Some(job) => job.steps(f.view, &job.attempt.plan(f.view)?),
                    None => Vec::new(),
                };
                let is_wanted = |each: &Step| number.is_none_or(|number| number == each.number as i64);
                f.connection(steps.into_iter().filter(is_wanted), step)?
            }
            // No check deploys here.
            "deployment" | "pendingDeploymentRequest" => Value::Null,
            _ => return Err(f.gap()),
        })
    }
}

fn annotation<'a>(suite: Suite, annotation: &'a CheckAnnotation, f: &Field<'a>) -> Value<'a> {
    let position = |line: u32, column: Option<u32>| record([("line", line.into()), ("column", column.into())]);
    let start = position(annotation.start_line, annotation.start_column);
    let end = position(annotation.end_line, annotation.end_column);
    let path = crate::rest::urls::path(&annotation.path);
    record([
        ("annotationLevel", Value::upper(annotation.annotation_level.word())),
        ("blobUrl", f.link(format_args!("{}/blob/{}/{path}", suite.repo().full_name, suite.sha()))),
        ("location", record([("start", start), ("end", end)])),
        ("message", (&annotation.message).into()),
        ("path", (&annotation.path).into()),
        ("rawDetails", (&annotation.raw_details).into()),
        ("title", (&annotation.title).into()),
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

pub fn suites_of<'a>(repo: &'a Repo, sha: Sha, f: &Field<'a>) -> Resolved<'a> {
    let (app, name) = common_filters(f.object("filterBy"));
    f.connection(repo.suites_at(sha).into_iter().filter(|suite| suite.matches(f.view, app, name)), |suite| suite)
}

/// The App and the check that the filter names.
fn common_filters(filter: Option<&Args>) -> (Option<u64>, Option<&str>) {
    filter.map_or((None, None), |filter| (filter.int("appId").map(i64::cast_unsigned), filter.str("checkName")))
}

fn check_runs<'a>(suite: Suite<'a>, f: &Field<'a>) -> Resolved<'a> {
    let filter = f.object("filterBy");
    let (app, name) = common_filters(filter);
    let is_of_app = suite.matches(f.view, app, None);
    let wants_all = filter.and_then(|filter| filter.str("checkType")) == Some("ALL");
    let status = filter.and_then(|filter| filter.str("status")).map(|status| vec![status]);
    let [statuses, conclusions] = ["statuses", "conclusions"].map(|name| filter?.strs(name));
    let admits = |words: &Option<Vec<&str>>, word: &str| {
        words.as_ref().is_none_or(|words| words.iter().any(|each| each.eq_ignore_ascii_case(word)))
    };
    let is_wanted = |RunRef { record, .. }: &RunRef| {
        is_of_app
            && name.is_none_or(|name| record.name == name)
            && admits(&status, record.status.word())
            && admits(&statuses, record.status.word())
            && admits(&conclusions, record.conclusion.map_or("", Conclusion::word))
    };
    f.connection(suite.runs(wants_all).into_iter().filter(is_wanted), |run| run)
}

impl Object for Suite<'_> {
    fn type_name(&self) -> &'static str {
        "CheckSuite"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = self.repo();
        Ok(match f.name {
            "id" => self.node_id().into(),
            "databaseId" => self.id().into(),
            "status" => Value::upper(self.status().word()),
            "conclusion" => conclusion(self.conclusion()),
            "createdAt" => self.created_at().into(),
            "updatedAt" => self.updated_at().into(),
            "creator" => self.attempt().and_then(|attempt| f.view.find_user(&attempt.run.actor)).into(),
            "branch" => self.branch().and_then(|name| Ref::branch(repo, name)).into(),
            "commit" => Commit::at(f.view, repo, self.sha())?.into(),
            "repository" => repo.into(),
            "workflowRun" => self.attempt().into(),
            "checkRuns" => check_runs(*self, f)?,
            "url" | "resourcePath" => {
                f.link(format_args!("{}/commit/{}/checks?check_suite_id={}", repo.full_name, self.sha(), self.id()))
            }
            "app" => app(f.view.app(self.app_slug())?, f),
            _ => return Err(f.gap()),
        })
    }
}

fn app<'a>(app: &'a GithubApp, f: &Field<'a>) -> Value<'a> {
    record([
        ("id", app.node_id().into()),
        ("databaseId", app.id.into()),
        ("clientId", app.client_id().into()),
        ("name", (&app.name).into()),
        ("slug", (&app.slug).into()),
        ("description", Value::Null),
        ("createdAt", app.created_at.into()),
        ("updatedAt", app.created_at.into()),
        ("url", f.link(format_args!("apps/{}", app.slug))),
    ])
}
