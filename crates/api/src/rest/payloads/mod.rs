//! The payloads of events, which workflows and webhooks share. They are made of the REST shapes.

mod actions;
mod apps;
mod conversations;
mod discussions;
mod fit;
mod governance;
mod hook;
mod organization;
mod projects;
mod repository;

use serde_json::{Value, json};

use super::context::Call;
use super::prelude::*;
use crate::Request;
use crate::target::Target;
use forge::discussions::Topic;
use forge::events::{Audience, Changes, Event, Occurrence, Revision, Scope};
use forge::records::Repo;
use forge::{Session, View};

/// The [`Render`](forge::events::Render) function that a [`Forge`](forge::Forge) is given.
pub fn payload(session: &Session, view: View, of: &Occurrence, audience: Audience) -> forge::Result<Value> {
    // Shapes take their addresses and formats from a request, so they are given a plain one.
    let request = Request::new(Vec::new());
    let target = Target::of(&request);
    let call = Call::new(session, &request, &target, &get("/", |_| no_content()), "/", None);
    Ok(whole(&Context::new(&call, view), of, audience)?)
}

fn whole(cx: &Context, of: &Occurrence, audience: Audience) -> Result<Value> {
    let (repo, owner) = match &of.scope {
        Scope::Repo(id) => cx.repo_by_id(*id).map(|repo| (Some(repo), repo.owner()))?,
        Scope::Org(login) => (None, login.as_str()),
        Scope::App(_) => (None, ""),
    };
    let org = cx.find_org(owner).filter(|_| !matches!(of.event, Event::HookDeleted(_)));
    let mut payload = of.event.action().map_or_else(|| json!({}), |action| json!({ "action": action }));
    join(&mut payload, own_fields(cx, repo, owner, of, audience)?);
    let common = value(object! {
        "repository": only(repo.map(|repo| shapes::repository(cx, repo))),
        "organization": only(org.map(|org| shapes::organization(cx, org))),
        "sender": shapes::user(cx, &of.sender),
    })?;
    join(&mut payload, common);
    Ok(payload)
}

/// What the payload has beside the action, the repository, the organisation and the sender.
fn own_fields(cx: &Context, repo: Option<&Repo>, owner: &str, of: &Occurrence, audience: Audience) -> Result<Value> {
    let repo = || repo.ok_or_else(Error::not_found);
    match &of.event {
        Event::Issue(key, action) => conversations::issue(cx, *key, action),
        Event::Comment(key, comment, revision) => conversations::comment(cx, *key, comment, revision),
        Event::Link { link, issue, other, .. } => conversations::link(cx, *link, *issue, *other),
        Event::Review(key, id, action) => conversations::review(cx, *key, *id, action),
        Event::ReviewComment(key, id, revision) => conversations::review_comment(cx, *key, *id, revision),
        Event::Thread { pull, id, .. } => conversations::thread(cx, *pull, *id),
        Event::Label(label, revision) => {
            value(object! { "label": shapes::label(cx, repo()?, label), "changes": revised(revision) })
        }
        Event::Milestone(milestone, action) => conversations::milestone(cx, repo()?, milestone, action),

        Event::Push { name, before, after } => {
            repository::push(cx, repo()?, &of.sender, name, [*before, *after], audience)
        }
        Event::Create(name, _) => repository::created_ref(repo()?, name),
        Event::Delete(name) => value(repository::named_ref(name)),
        Event::CommitComment(comment) => {
            value(object! { "comment": super::git::comments::shape(cx, repo()?, comment) })
        }
        Event::Status(status) => repository::status(cx, repo()?, status),
        Event::Release(release, action) => repository::release(cx, repo()?, release, action),

        Event::Repository(action) => repository::repository(cx, action),
        Event::Public | Event::Watch => Ok(json!({})),
        Event::Fork(fork) => value(object! { "forkee": shapes::repository(cx, cx.repo_by_id(*fork)?) }),
        Event::Star { starred } => value(object! { "starred_at": starred.then(|| cx.now()) }),
        Event::Member { login, before, after } => repository::member(cx, login, after.and(*before)),
        Event::DeployKey(key, _) => value(object! { "key": super::repos::access::key_shape(cx, repo()?, key) }),
        Event::Protection { pattern, before, after } => {
            repository::protection(cx, repo()?, pattern, before.as_ref(), after.as_ref())
        }

        Event::Ruleset(source, ruleset, revision) => governance::ruleset(cx, source, ruleset, revision),
        Event::Deployment(id) => governance::deployment(cx, repo()?, *id, None),
        Event::DeploymentStatus { deployment, status } => {
            governance::deployment(cx, repo()?, *deployment, Some(*status))
        }
        Event::Alert { kind, number, .. } => governance::alert(cx, repo()?, *kind, *number),

        Event::OrgMember { login, is_owner, .. } => organization::member(cx, owner, login, *is_owner),
        Event::TeamMember { team, login, .. } => organization::team_member(cx, owner, team, login),
        Event::Team(team, action) => organization::team(cx, owner, repo().ok(), team, Some(action)),
        Event::TeamAdd(team) => organization::team(cx, owner, repo().ok(), team, None),

        Event::Project(project, action) => projects::project(cx, &of.sender, project, action),
        Event::ProjectItem { item, id, project, content, action } => {
            projects::item(cx, item, [id, project, content], action)
        }
        Event::Discussion(record, action) => discussions::discussion(cx, Topic { repo: repo()?, record }, action),
        Event::DiscussionComment(record, id, revision) => {
            discussions::comment(cx, Topic { repo: repo()?, record }, *id, revision)
        }
        Event::Ping(own) => hook::ping(cx, &of.scope, own),
        Event::HookDeleted(own) => hook::deleted(cx, &of.scope, own),

        Event::Run(id, stage) => actions::run(cx, repo()?.run(*id)?, *stage),
        Event::Job(id, stage) => actions::job(cx, repo()?.job(*id)?, *stage),
        Event::JobCheck { job, completed } => actions::job_check(cx, repo()?.job(*job)?, *completed),
        Event::CheckRun { id, .. } => actions::check_run(cx, repo()?.check_run(*id)?),
        Event::CheckSuite { id, action: forge::events::CheckAction::Rerequested, .. } => {
            actions::rerequested_suite(cx, repo()?.check_suite(*id)?)
        }
        Event::RunSuite(id) | Event::CheckSuite { id, .. } => actions::check_suite(cx, repo()?.check_suite(*id)?),
        Event::Installation { installation, action, repos } => {
            apps::installation(cx, &of.scope, installation, *action, repos)
        }
        Event::WorkflowDispatch { path, git_ref, inputs } => {
            Ok(json!({ "inputs": Some(inputs).filter(|inputs| !inputs.is_empty()), "ref": git_ref, "workflow": path }))
        }
        Event::Schedule { path, cron } => Ok(json!({ "schedule": cron, "workflow": path })),
        Event::RepositoryDispatch { client_payload, .. } => {
            Ok(json!({ "branch": repo()?.default_branch, "client_payload": client_payload }))
        }
    }
}

/// A REST shape, as a payload has it.
fn value(shape: impl Json) -> Result<Value> {
    let mut value = serde_json::from_slice(&shape.into_bytes()?).map_err(Error::internal)?;
    fit::to_webhook(&mut value);
    Ok(value)
}

fn join(object: &mut Value, more: Value) {
    if let (Some(fields), Value::Object(more)) = (object.as_object_mut(), more) {
        fields.extend(more);
    }
}

fn changes(changes: &Changes) -> impl Json {
    serialized(&changes.0)
}

/// `changes`, which only an edit has.
fn revised(revision: &Revision) -> impl Json {
    only(match revision {
        Revision::Edited(edit) => Some(changes(edit)),
        _ => None,
    })
}
