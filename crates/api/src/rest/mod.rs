//! GitHub's REST API: the tables of routes, and the way from a request to its handler.

mod body;
mod context;
mod error;
mod headers;
pub mod json;
mod paging;
use protocol::{documented, pattern};
mod reply;
mod route;
pub mod shapes;
pub mod urls;

mod accounts;
mod actions;
mod activity;
mod alerts;
mod apps;
mod bots;
mod deployments;
mod discussions;
mod gists;
mod git;
mod hooks;
mod issues;
mod meta;
mod payloads;
mod projects;
mod pulls;
mod releases;
mod repos;
mod rulesets;
mod search;
mod web;

pub use error::Error;
pub(super) use headers::add_usual_headers;
pub use payloads::payload;
pub use route::routes;

use http::Method;

use self::context::{Call, Context};
use self::documented::Documented;
use self::route::Route;
use super::target::Target;
use super::{Request, Response};
use forge::records::Repo;
use forge::{Session, View};

/// What a file of routes needs.
pub mod prelude {
    pub use super::body::Body;
    pub use super::context::Context;
    pub use super::error::{Error, Result};
    pub use super::json::{EMPTY, Json, NULL, lazy, list, map, only, repeated, serialized, shown};
    pub(crate) use super::json::{object, text};
    pub use super::paging::Page;
    pub use super::reply::{Attachment, exists, no_content};
    pub use super::route::{Route, delete, get, patch, post, put};
    pub use super::{shapes, urls};
    pub use protocol::Response;
}

const TABLES: &[&[Route]] = &[
    accounts::keys::ROUTES,
    accounts::orgs::ROUTES,
    accounts::teams::ROUTES,
    accounts::users::ROUTES,
    git::archives::ROUTES,
    git::branches::ROUTES,
    git::comments::ROUTES,
    git::commits::ROUTES,
    git::contents::ROUTES,
    git::objects::ROUTES,
    git::refs::ROUTES,
    actions::artifacts::ROUTES,
    actions::caches::ROUTES,
    actions::checks::ROUTES,
    actions::environments::ROUTES,
    actions::jobs::ROUTES,
    actions::policy::ROUTES,
    actions::runs::ROUTES,
    actions::settings::ROUTES,
    actions::statuses::ROUTES,
    actions::workflows::ROUTES,
    activity::ROUTES,
    discussions::ROUTES,
    alerts::ROUTES,
    deployments::ROUTES,
    gists::ROUTES,
    hooks::ROUTES,
    apps::ROUTES,
    bots::ROUTES,
    issues::ROUTES,
    issues::attachments::ROUTES,
    issues::comments::ROUTES,
    issues::labels::ROUTES,
    issues::links::ROUTES,
    issues::milestones::ROUTES,
    issues::reactions::ROUTES,
    issues::timeline::ROUTES,
    meta::ROUTES,
    projects::ROUTES,
    pulls::ROUTES,
    pulls::comments::ROUTES,
    pulls::protection::ROUTES,
    pulls::reviews::ROUTES,
    releases::ROUTES,
    repos::access::ROUTES,
    repos::autolinks::ROUTES,
    repos::lists::ROUTES,
    repos::settings::ROUTES,
    repos::stars::ROUTES,
    rulesets::ROUTES,
    search::ROUTES,
    web::ROUTES,
];

pub(super) fn handle(session: &Session, request: &Request, target: &Target) -> Response {
    let (repo_name, path) = split_repository(&target.path);
    let method = route::listed_method(request.method());
    let route = route::find(method, &path);
    let answer = || {
        let view = session.view()?;
        let repo = repo_name.map(|name| find_repository(&view, name)).transpose()?;
        if let Some((repo, name)) = repo.zip(repo_name).filter(|(repo, name)| has_moved(repo, name)) {
            let below = &target.path["/repos/".len() + name.len()..];
            return reply::moved(request, &format!("{}/repositories/{}{below}", target.api, repo.id));
        }
        let route = route.ok_or_else(Error::not_found)?;
        if view.login().is_none() && method != "GET" && !path.starts_with("/markdown") {
            return Err(forge::Error::Anonymous.into());
        }
        let call = Call::new(session, request, target, route, &path, repo.map(|repo| repo.id));
        let cx = Context::new(&call, view);
        bots::check_route(&cx)?;
        let response = (route.handler)(&cx)?;
        call.refuse_unread_parameters()?;
        Ok(response)
    };
    answer().unwrap_or_else(|error: Error| {
        let documented = Documented::find(method, &path);
        let is_visible =
            || repo_name.is_none_or(|name| session.view().is_ok_and(|view| find_repository(&view, name).is_ok()));
        match documented {
            Some(lacking) if error.may_be_misrouted() && is_lacking(&lacking, route) && is_visible() => {
                Error::gap(format!("{method} {}", lacking.template())).into_response(session, Some(lacking.page))
            }
            documented => error.into_response(session, documented.map(|route| route.page)),
        }
    })
}

/// Whether GitHub has a route that fits the request better than any of ours.
fn is_lacking(documented: &Documented, ours: Option<&Route>) -> bool {
    ours.is_none_or(|ours| pattern::specificity(ours.pattern) < pattern::specificity(documented.pattern))
}

/// For a repository's path, its `OWNER/NAME` or id, and the path with `~` in its place.
fn split_repository(path: &str) -> (Option<&str>, String) {
    let split = |prefix: &str, segments: usize| {
        let rest = path.strip_prefix(prefix).filter(|rest| rest.split('/').count() >= segments)?;
        Some(rest.split_at(rest.match_indices('/').nth(segments - 1).map_or(rest.len(), |(at, _)| at)))
    };
    match split("/repos/", 2).or_else(|| split("/repositories/", 1)) {
        Some((name, below)) => (Some(name), format!("~{below}")),
        None => (None, path.to_owned()),
    }
}

fn find_repository<'v>(view: &'v View, name_or_id: &str) -> forge::Result<&'v Repo> {
    match name_or_id.split_once('/') {
        Some((owner, name)) => view.repo(owner, name),
        None => view.repo_by_id(name_or_id.parse().map_err(|_| forge::Error::not_found())?),
    }
}

fn has_moved(repo: &Repo, name_or_id: &str) -> bool {
    name_or_id.contains('/') && !repo.full_name.eq_ignore_ascii_case(name_or_id)
}

fn is_read(request: &Request) -> bool {
    matches!(*request.method(), Method::GET | Method::HEAD)
}
