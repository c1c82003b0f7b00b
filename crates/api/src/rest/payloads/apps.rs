//! The payloads of an App's installations.

use serde_json::Value;

use super::value;
use crate::rest::apps;
use crate::rest::prelude::*;
use forge::events::{InstallationAction, Scope};
use forge::records::{Installation, Repo};

pub fn installation(
    cx: &Context,
    scope: &Scope,
    installation: &Installation,
    action: InstallationAction,
    repos: &[Repo],
) -> Result<Value> {
    let Scope::App(app) = scope else {
        return Err(Error::not_found());
    };
    let own = object! { "installation": apps::installation(cx, cx.app_by_id(*app)?, installation) };
    let repos = list(repos, repository);
    match action {
        InstallationAction::RepositoriesAdded => value(own.and(object! {
            "repository_selection": apps::selection(installation.repositories.is_some()),
            "repositories_added": repos,
            "repositories_removed": EMPTY,
            "requester": NULL,
        })),
        InstallationAction::Created | InstallationAction::Deleted => value(own.and(object! { "repositories": repos })),
        InstallationAction::Suspend | InstallationAction::Unsuspend => value(own),
    }
}

fn repository(repo: &Repo) -> impl Json {
    object! {
        "id": repo.id,
        "node_id": repo.node_id(),
        "name": repo.name(),
        "full_name": &repo.full_name,
        "private": repo.private,
    }
}
