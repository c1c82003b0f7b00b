//! The check runs and check suites that an App reports.

use super::Mutation;
use crate::graphql::args::Args;
use crate::graphql::prelude::*;
use forge::NodeKind;
use forge::checks::{CreateCheckRun, CreateCheckSuite, Output, Report, Rerequest, Suite, UpdateCheckRun};
use forge::ci::{RerunJobs, RerunScope};
use forge::records::{CheckAction, CheckAnnotation, CheckImage, RepoId};

fn repo(m: &Mutation) -> Result<RepoId, Error> {
    Ok(ids::repo(m.view, m.text("repositoryId"))?.id)
}

pub fn create_run<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = repo(m)?;
    let (id, view) = m.change(CreateCheckRun { repo, head_sha: m.text("headSha").into(), report: report(m)? })?;
    Ok(record([("checkRun", view.repo_by_id(repo)?.check_run(id)?.into())]))
}

pub fn update_run<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = repo(m)?;
    let id = ids::find(m.text("checkRunId"), &[NodeKind::CheckRun], |id| Ok((id.repo == repo).then_some(id.id)))?;
    let (_, view) = m.change(UpdateCheckRun { repo, id, report: report(m)? })?;
    Ok(record([("checkRun", view.repo_by_id(repo)?.check_run(id)?.into())]))
}

pub fn create_suite<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = repo(m)?;
    let ((id, _), view) = m.change(CreateCheckSuite { repo, head_sha: m.text("headSha").into() })?;
    Ok(record([("checkSuite", view.repo_by_id(repo)?.check_suite(id)?.into())]))
}

pub fn rerequest_suite<'a>(m: &'a Mutation) -> Resolved<'a> {
    let repo = repo(m)?;
    let id = ids::find(m.text("checkSuiteId"), &[NodeKind::CheckSuite], |id| Ok((id.repo == repo).then_some(id.id)))?;
    let view = match m.view.repo_by_id(repo)?.check_suite(id)? {
        Suite::OfRun(_) => m.change(RerunJobs { repo, run: id, scope: RerunScope::All, debug: false })?.1,
        Suite::OfApp(..) => m.change(Rerequest { repo, suite: id, run: None })?.1,
    };
    Ok(record([("checkSuite", view.repo_by_id(repo)?.check_suite(id)?.into())]))
}

fn report(input: &Args) -> Result<Report, Error> {
    for name in ["status", "conclusion"] {
        if let Some(word @ ("WAITING" | "PENDING" | "STALE" | "STARTUP_FAILURE")) = input.str(name) {
            return Err(Error::unprocessable(format!("Only GitHub can set the {name} {word}")));
        }
    }
    Ok(Report {
        name: input.string("name"),
        status: input.choice("status"),
        conclusion: input.choice("conclusion"),
        started_at: input.time("startedAt"),
        completed_at: input.time("completedAt"),
        external_id: input.string("externalId"),
        details_url: input.string("detailsUrl"),
        output: input.object("output").map(output),
        actions: each(input, "actions", action),
    })
}

fn each<T>(input: &Args, name: &str, read: fn(&Args) -> T) -> Option<Vec<T>> {
    Some(input.objects(name)?.into_iter().map(read).collect())
}

fn output(input: &Args) -> Output {
    Output {
        title: input.string("title"),
        summary: input.text("summary").into(),
        text: input.string("text"),
        annotations: each(input, "annotations", annotation).unwrap_or_default(),
        images: each(input, "images", image),
    }
}

fn annotation(input: &Args) -> CheckAnnotation {
    let place = |name| input.object("location")?.int(name)?.try_into().ok();
    CheckAnnotation {
        path: input.text("path").into(),
        start_line: place("startLine").unwrap_or_default(),
        end_line: place("endLine").unwrap_or_default(),
        start_column: place("startColumn"),
        end_column: place("endColumn"),
        annotation_level: input.choice("annotationLevel").unwrap_or_default(),
        message: input.text("message").into(),
        title: input.string("title"),
        raw_details: input.string("rawDetails"),
    }
}

fn image(input: &Args) -> CheckImage {
    CheckImage {
        alt: input.text("alt").into(),
        image_url: input.text("imageUrl").into(),
        caption: input.string("caption"),
    }
}

fn action(input: &Args) -> CheckAction {
    let [label, description, identifier] = ["label", "description", "identifier"].map(|name| input.text(name).into());
    CheckAction { label, description, identifier }
}
