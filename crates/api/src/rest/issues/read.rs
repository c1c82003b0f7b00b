//! Reading issues.

use super::named;
use crate::rest::prelude::*;
use forge::issues::{self, Filter, Order, Sort, Wanted};
use forge::records::{IssueKey, Kind, State};

pub fn view(cx: &Context) -> Result<Response> {
    cx.ok(shapes::issue(cx, named(cx)?))
}

pub fn list_in_repo(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let (filter, order) = common_parameters(cx)?;
    let filter = Filter {
        milestone: Wanted::milestone(repo, cx.query("milestone"))?,
        assignee: Wanted::parse(cx.query("assignee")),
        author: Wanted::parse(cx.query("creator")),
        mentioned: cx.query("mentioned").map(str::to_owned),
        ..filter
    };
    if matches!(&filter.assignee, Wanted::Named(login) if cx.find_user(login).is_none()) {
        return Err(forge::Error::invalid("Issue", "assignee", "invalid", "").into());
    }
    let kinds = if repo.settings.has_issues { Kind::ALL } else { &[Kind::Pull] };
    cx.page(filter.list(cx, repo, kinds, order)?.iter(), |item| {
        cx.issue(item.key).map(|issue| shapes::issue(cx, issue))
    })
}

pub fn list_for_viewer(cx: &Context) -> Result<Response> {
    let me = cx.viewer()?.login.clone();
    let (mut filter, order) = common_parameters(cx)?;
    match cx.query_choice("filter", &["assigned", "created", "mentioned", "subscribed", "repos", "all"])? {
        "assigned" => filter.assignee = Wanted::Named(me.clone()),
        "created" => filter.author = Wanted::Named(me.clone()),
        "mentioned" => filter.mentioned = Some(me.clone()),
        "subscribed" => return Err(Error::gap("listing issues with filter=subscribed")),
        _ => {}
    }
    let org = Some(cx.param("org")).filter(|org| !org.is_empty());
    let org = org.map(|login| cx.find_org(login).ok_or_else(Error::not_found)).transpose()?;
    let repos = cx
        .repos()
        .filter(|repo| cx.granted_role(repo, &me).is_some() && org.is_none_or(|org| org.login == repo.owner()));
    let parts: Vec<_> =
        repos.flat_map(|repo| [filter.part(repo, Kind::Issue), filter.part(repo, Kind::Pull)]).collect();
    cx.page(issues::list(cx, &parts, order)?.iter(), |item| with_repository(cx, item.key))
}

fn with_repository(cx: &Context, key: IssueKey) -> impl Json {
    lazy(move |out| {
        let issue = cx.issue(key)?;
        shapes::issue(cx, issue)
            .and(object! { "repository": shapes::repository(cx, cx.repo_by_id(issue.repo)?) })
            .write(out)
    })
}

fn common_parameters(cx: &Context) -> Result<(Filter, Order)> {
    let states = match cx.query_choice("state", &["open", "closed", "all"])? {
        "open" => vec![State::Open],
        "closed" => vec![State::Closed, State::Merged],
        _ => Vec::new(),
    };
    let sort = match cx.query_choice("sort", &["created", "updated", "comments"])? {
        "created" => Sort::Created,
        "updated" => Sort::Updated,
        _ => Sort::Comments,
    };
    let filter = Filter {
        states,
        updated_since: cx.query_as("since")?,
        all_labels: cx
            .query("labels")
            .iter()
            .flat_map(|names| names.split(','))
            .map(|name| name.trim().to_owned())
            .collect(),
        issue_type: Wanted::parse(cx.query("type")),
        ..Filter::default()
    };
    Ok((filter, Order { sort, descending: cx.descending(true)? }))
}

pub fn list_types(cx: &Context) -> Result<Response> {
    cx.ok(list(&cx.org(cx.param("org"))?.issue_types, shapes::issue_type))
}

pub fn list_assignable(cx: &Context) -> Result<Response> {
    cx.page(issues::assignable_users(cx, cx.repo()?), |user| shapes::person(cx, user))
}

pub fn check_assignable(cx: &Context) -> Result<Response> {
    let is_assignable = match cx.param("number") {
        "" => cx.granted_role(cx.repo()?, cx.param("login")).is_some(),
        _ => issues::is_assignable(cx, named(cx)?.key(), cx.param("login")),
    };
    if is_assignable { no_content() } else { Err(Error::not_found()) }
}
