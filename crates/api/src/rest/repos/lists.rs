//! Lists of repositories.

use crate::rest::prelude::*;
use forge::repos::{RepoFilter, RepoOrder, RepoSort, Tie};

pub const ROUTES: &[Route] = &[
    get("/user/repos", of_viewer),
    get("/users/{login}/repos", of_user),
    get("/orgs/{org}/repos", of_org),
    get("/repositories", public),
    get("~/forks", forks),
];

fn of_viewer(cx: &Context) -> Result<Response> {
    let login = cx.viewer()?.login.as_str();
    let visibility = cx.query_choice("visibility", &["all", "public", "private"])?;
    let affiliation = cx.query("affiliation");
    if cx.query("type").is_some() && (cx.query("visibility").is_some() || affiliation.is_some()) {
        return Err(Error::new(422, "If you specify visibility or affiliation, you cannot specify type."));
    }
    let kind = cx.query_choice("type", &["all", "owner", "public", "private", "member"])?;
    let ties = match (kind, affiliation) {
        ("owner", _) => vec![Tie::Owner],
        ("member", _) => vec![Tie::Collaborator],
        (_, Some(words)) => words.split(',').filter_map(|word| Tie::named(word.trim())).collect(),
        (_, None) => vec![Tie::Owner, Tie::Collaborator, Tie::Member],
    };
    let filter = RepoFilter {
        ties: vec![(login, ties)],
        visibilities: [visibility, kind].into_iter().filter(|word| matches!(*word, "public" | "private")).collect(),
        updated_after: cx.query_as("since")?,
        updated_before: cx.query_as("before")?,
        ..RepoFilter::default()
    };
    sorted(cx, &filter, "full_name")
}

fn of_user(cx: &Context) -> Result<Response> {
    let login = cx.account(cx.param("login"))?.login();
    let ties = match cx.query_choice("type", &["owner", "all", "member"])? {
        "owner" => vec![Tie::Owner],
        "member" => vec![Tie::Collaborator],
        _ => vec![Tie::Owner, Tie::Collaborator],
    };
    let filter = RepoFilter { ties: vec![(login, ties)], visibilities: vec!["public"], ..RepoFilter::default() };
    sorted(cx, &filter, "full_name")
}

fn of_org(cx: &Context) -> Result<Response> {
    let org = cx.org(cx.param("org"))?;
    let mut filter = RepoFilter { ties: vec![(org.login.as_str(), vec![Tie::Owner])], ..RepoFilter::default() };
    match cx.query_choice("type", &["all", "public", "private", "forks", "sources", "member"])? {
        "all" => {}
        "forks" => filter.is_fork = Some(true),
        "sources" => filter.is_fork = Some(false),
        "member" => filter.ties.push((cx.login().unwrap_or_default(), vec![Tie::Collaborator, Tie::Member])),
        visibility => filter.visibilities.push(visibility),
    }
    sorted(cx, &filter, "created")
}

fn sorted(cx: &Context, filter: &RepoFilter, default: &'static str) -> Result<Response> {
    let word = cx.query_choice("sort", &[default, "created", "updated", "pushed", "full_name"])?;
    let sort = match word {
        "full_name" => RepoSort::FullName,
        "updated" => RepoSort::Updated,
        "pushed" => RepoSort::Pushed,
        _ => RepoSort::Created,
    };
    let order = RepoOrder { sort, descending: cx.descending(word != "full_name")? };
    cx.page(cx.list_repos(cx.repos(), filter, Some(order)), |repo| shapes::listed_repository(cx, repo))
}

fn public(cx: &Context) -> Result<Response> {
    cx.page_by_id(cx.repos().filter(|repo| !repo.private), |repo| repo.id, |repo| shapes::minimal_repository(cx, repo))
}

fn forks(cx: &Context) -> Result<Response> {
    let forks = cx.forks(cx.repo()?);
    let order = match cx.query_choice("sort", &["newest", "oldest", "stargazers", "watchers"])? {
        "newest" => RepoOrder { sort: RepoSort::Created, descending: true },
        "oldest" => RepoOrder { sort: RepoSort::Created, descending: false },
        _ => RepoOrder { sort: RepoSort::Stars, descending: true },
    };
    let forks = cx.list_repos(forks, &RepoFilter::default(), Some(order));
    cx.page(forks, |fork| shapes::listed_repository(cx, fork))
}
