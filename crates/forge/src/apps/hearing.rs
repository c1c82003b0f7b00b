//! Which events reach an App's webhook.

use crate::events::{Event, Scope};
use crate::records::{Db, GithubApp, Installation};
use crate::{Level, Part};

/// Each part, with the permission to name for it and the events that take reading it.
const EVENTS: &[(Part, &str, &str)] = &[
    (Part::Metadata, "metadata", "installation_target label meta public repository security_advisory star watch"),
    (
        Part::Code,
        "contents",
        "commit_comment create delete fork gollum push release repository_dispatch workflow_dispatch",
    ),
    (Part::Issues, "issues", "issue_dependencies issues sub_issues"),
    (Part::Conversations, "issues or pull_requests", "issue_comment milestone"),
    (
        Part::Pulls,
        "pull_requests",
        "merge_group pull_request pull_request_review pull_request_review_comment pull_request_review_thread",
    ),
    (Part::Checks, "checks", "check_run check_suite"),
    (Part::Statuses, "statuses", "status"),
    (Part::Actions, "actions", "workflow_job workflow_run"),
    (Part::Deployments, "deployments", "deployment deployment_protection_rule deployment_review deployment_status"),
    (Part::Discussions, "discussions", "discussion discussion_comment"),
    (Part::Administration, "administration", "branch_protection_rule deploy_key repository_ruleset"),
    (Part::Members, "members", "member membership organization team team_add"),
    (Part::Projects, "organization_projects", "projects_v2 projects_v2_item"),
];

/// Why `app` cannot ask for `event`, if it cannot.
pub(super) fn obstacle(app: &GithubApp, event: &str) -> Option<String> {
    // Every App gets these unasked.
    if matches!(event, "installation" | "installation_repositories") {
        return None;
    }
    match EVENTS.iter().find(|(.., events)| events.split(' ').any(|known| known == event)) {
        None => Some(format!("an App has no event {event:?}")),
        Some((part, ..)) if part.is_opened_by(&app.permissions, Level::Read) => None,
        Some((_, permission, _)) => Some(format!("the event {event} needs the permission {permission}")),
    }
}

fn wants(app: &GithubApp, event: &Event) -> bool {
    let name = event.name();
    match event.addressee() {
        Some(slug) => app.slug == slug,
        None => {
            app.events.iter().any(|wanted| wanted == name)
                || (matches!(name, "check_run" | "check_suite") && app.writes_checks())
        }
    }
}

/// The Apps that are to hear of an event, each with the installation through which it does.
pub(crate) fn listeners<'a>(
    db: &'a Db,
    scope: &'a Scope,
    event: &'a Event,
) -> impl Iterator<Item = (&'a GithubApp, Option<&'a Installation>)> {
    db.apps.iter().filter_map(move |app| {
        let is_there = |installation: &&Installation| match scope {
            Scope::Repo(id) => db.repo(*id).is_some_and(|repo| installation.covers(repo)),
            Scope::Org(login) => installation.account.eq_ignore_ascii_case(login),
            Scope::App(_) => false,
        };
        if *scope == Scope::App(app.id) {
            return Some((app, None));
        }
        let installation = app.installations.iter().find(is_there).filter(|each| each.is_active())?;
        wants(app, event).then_some((app, Some(installation)))
    })
}
