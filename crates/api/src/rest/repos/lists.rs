//! Lists of repositories.

use crate::rest::prelude::*;
use forge::Time;
use forge::records::Repo;

pub const ROUTES: &[Route] = &[
    get("/user/repos", of_viewer),
    get("/users/{login}/repos", of_user),
    get("/orgs/{org}/repos", of_org),
    get("/repositories", public),
    get("~/forks", forks),
];

fn of_viewer(cx: &Context) -> Result<Response> {
    let login = &cx.viewer()?.login;
    let (visibility, affiliation) =
        (cx.query_choice("visibility", &["all", "public", "private"])?, cx.query("affiliation"));
    if cx.query("type").is_some() && (cx.query("visibility").is_some() || affiliation.is_some()) {
        return Err(Error::new(422, "If you specify visibility or affiliation, you cannot specify type."));
    }
    let (visibility, affiliation) = match cx.query_choice("type", &["all", "owner", "public", "private", "member"])? {
        "owner" => ("all", Some("owner")),
        "member" => ("all", Some("collaborator")),
        "all" => (visibility, affiliation),
        visibility => (visibility, None),
    };
    let affiliations: Vec<&str> =
        affiliation.unwrap_or("owner,collaborator,organization_member").split(',').map(str::trim).collect();
    let is_affiliated = |repo: &Repo| {
        affiliations.iter().any(|affiliation| match *affiliation {
            "owner" => repo.owner() == login,
            "collaborator" => repo.roles.contains_key(login),
            "organization_member" => cx.db().org(repo.owner()).is_some_and(|org| org.has_member(login)),
            _ => false,
        })
    };
    let (since, before) = (cx.query_as::<Time>("since")?, cx.query_as::<Time>("before")?);
    let repos = cx.repos().filter(|repo| is_affiliated(repo) && ["all", repo.visibility()].contains(&visibility));
    let is_recent = |repo: &&Repo| {
        since.is_none_or(|since| repo.updated_at > since) && before.is_none_or(|before| repo.updated_at < before)
    };
    sorted(cx, repos.filter(is_recent).collect(), "full_name")
}

fn of_user(cx: &Context) -> Result<Response> {
    let login = cx.account(cx.param("login"))?.login();
    let kind = cx.query_choice("type", &["owner", "all", "member"])?;
    let is_meant = |repo: &Repo| {
        (kind != "member" && repo.owner() == login) || (kind != "owner" && repo.roles.contains_key(login))
    };
    sorted(cx, cx.repos().filter(|repo| !repo.private && is_meant(repo)).collect(), "full_name")
}

fn of_org(cx: &Context) -> Result<Response> {
    let org = cx.org(cx.param("org"))?;
    let kind = cx.query_choice("type", &["all", "public", "private", "forks", "sources", "member"])?;
    let is_meant = |repo: &Repo| match kind {
        "all" => true,
        "forks" => repo.parent.is_some(),
        "sources" => repo.parent.is_none(),
        "member" => cx.login().is_some_and(|login| cx.granted_role(repo, login).is_some()),
        visibility => repo.visibility() == visibility,
    };
    sorted(cx, cx.repos().filter(|repo| repo.owner() == org.login && is_meant(repo)).collect(), "created")
}

fn sorted(cx: &Context, mut repos: Vec<&Repo>, default: &'static str) -> Result<Response> {
    let sort = cx.query_choice("sort", &[default, "created", "updated", "pushed", "full_name"])?;
    match sort {
        "full_name" => repos.sort_by_cached_key(|repo| repo.full_name.to_lowercase()),
        "updated" => repos.sort_by_key(|repo| repo.updated_at),
        "pushed" => repos.sort_by_key(|repo| repo.pushed_at),
        _ => repos.sort_by_key(|repo| repo.created_at),
    }
    if cx.descending(sort != "full_name")? {
        repos.reverse();
    }
    cx.page(repos, |repo| shapes::listed_repository(cx, repo))
}

fn public(cx: &Context) -> Result<Response> {
    cx.page_by_id(cx.repos().filter(|repo| !repo.private), |repo| repo.id, |repo| shapes::minimal_repository(cx, repo))
}

fn forks(cx: &Context) -> Result<Response> {
    let mut forks: Vec<&Repo> = cx.forks(cx.repo()?).collect();
    match cx.query_choice("sort", &["newest", "oldest", "stargazers", "watchers"])? {
        "newest" => forks.reverse(),
        "oldest" => {}
        _ => forks.sort_by_key(|fork| std::cmp::Reverse(fork.stars.len())),
    }
    cx.page(forks, |fork| shapes::listed_repository(cx, fork))
}
