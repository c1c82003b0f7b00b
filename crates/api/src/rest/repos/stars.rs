//! Starring and watching.

use crate::rest::prelude::*;
use forge::records::Repo;
use forge::repos::{SetStar, SetWatching};

pub const ROUTES: &[Route] = &[
    get("~/stargazers", stargazers),
    get("/user/starred", starred),
    get("/users/{login}/starred", starred),
    get("/user/starred/{owner}/{repo}", is_starred),
    put("/user/starred/{owner}/{repo}", |cx| star(cx, true)),
    delete("/user/starred/{owner}/{repo}", |cx| star(cx, false)),
    get("~/subscribers", watchers),
    get("/user/subscriptions", watched),
    get("/users/{login}/subscriptions", watched),
    get("~/subscription", subscription),
    put("~/subscription", watch),
    delete("~/subscription", unwatch),
];

fn stargazers(cx: &Context) -> Result<Response> {
    let stars = &cx.repo()?.stars;
    if cx.wants("star") {
        return cx.page(stars, |star| object! { "starred_at": star.created_at, "user": shapes::user(cx, &star.user) });
    }
    cx.page(stars, |star| shapes::user(cx, &star.user))
}

fn starred(cx: &Context) -> Result<Response> {
    let login = &cx.path_user()?.login;
    let star_on = |repo: &Repo| repo.stars.iter().find(|star| star.user == *login).map(|star| star.created_at);
    let mut starred: Vec<_> = cx.repos().filter_map(|repo| Some((star_on(repo)?, repo))).collect();
    let by_push = cx.query_choice("sort", &["created", "updated"])? == "updated";
    starred.sort_by_key(|(at, repo)| if by_push { repo.pushed_at } else { *at });
    if cx.descending(true)? {
        starred.reverse();
    }
    if cx.wants("star") {
        return cx
            .page(starred, |(at, repo)| object! { "starred_at": at, "repo": shapes::listed_repository(cx, repo) });
    }
    cx.page(starred, |(_, repo)| shapes::listed_repository(cx, repo))
}

fn is_starred(cx: &Context) -> Result<Response> {
    let login = &cx.viewer()?.login;
    exists(cx.repo()?.stars.iter().any(|star| star.user == *login))
}

fn star(cx: &Context, starred: bool) -> Result<Response> {
    cx.change(SetStar { repo: cx.repo()?.id, starred })?;
    no_content()
}

fn watchers(cx: &Context) -> Result<Response> {
    cx.page(&cx.repo()?.watchers, |login| shapes::user(cx, login))
}

fn watched(cx: &Context) -> Result<Response> {
    let login = &cx.path_user()?.login;
    cx.page(cx.repos().filter(|repo| repo.watchers.contains(login)), |repo| shapes::listed_repository(cx, repo))
}

fn subscription(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    if !repo.watchers.contains(&cx.viewer()?.login) {
        return Err(Error::not_found());
    }
    cx.ok(object! {
        "subscribed": true,
        "ignored": false,
        "reason": NULL,
        "created_at": repo.created_at,
        "url": cx.api_url(repo).with("/subscription"),
        "repository_url": cx.api_url(repo),
    })
}

fn watch(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    if body.optional("ignored")? == Some(true) || body.optional("subscribed")? == Some(false) {
        return Err(Error::gap("ignoring a repository; DELETE the subscription to stop watching"));
    }
    subscription(&cx.change(SetWatching { repo: cx.repo()?.id, watching: true })?.1)
}

fn unwatch(cx: &Context) -> Result<Response> {
    cx.change(SetWatching { repo: cx.repo()?.id, watching: false })?;
    no_content()
}
