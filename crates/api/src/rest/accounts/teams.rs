//! An organisation's teams, their members and their repositories.

use super::orgs::profile;
use crate::rest::prelude::*;
use crate::rest::repos::access::role_named;
use forge::accounts::{CreateTeam, EditTeam, Standing, TeamEdit};
use forge::records::{Org, Team};
use forge::{Restricted, Role};

pub const ROUTES: &[Route] = &[
    get("/user/teams", of_viewer),
    get("~/teams", of_repository),
    get("/orgs/{org}/teams", of_org),
    post("/orgs/{org}/teams", create),
    get("/orgs/{org}/teams/{slug}", view),
    delete("/orgs/{org}/teams/{slug}", |cx| edit(cx, TeamEdit::Delete)),
    get("/orgs/{org}/teams/{slug}/members", members),
    get("/orgs/{org}/teams/{slug}/memberships/{login}", membership),
    put("/orgs/{org}/teams/{slug}/memberships/{login}", set_membership),
    delete("/orgs/{org}/teams/{slug}/memberships/{login}", remove_member),
    get("/orgs/{org}/teams/{slug}/repos", repositories),
    put("/orgs/{org}/teams/{slug}/repos/{owner}/{repo}", add_repository),
    delete("/orgs/{org}/teams/{slug}/repos/{owner}/{repo}", remove_repository),
];

/// `role` is the team's in the repository that the reply is about.
pub fn shape(cx: &Context, org: &Org, team: &Team, role: Role) -> impl Json {
    object! {
        let slug = team.slug();
        let url = format!("{}/orgs/{}/teams/{}", cx.api(), org.login, urls::segment(&slug));
        "name": &team.name,
        "id": team.id,
        "node_id": team.node_id(),
        "slug": &slug,
        "description": &team.description,
        "privacy": if team.secret { "secret" } else { "closed" },
        "notification_setting": "notifications_enabled",
        "url": &url,
        "html_url": text!("{}/orgs/{}/teams/{}", urls::WEB, org.login, urls::segment(&slug)),
        "members_url": text!("{url}/members{{/member}}"),
        "repositories_url": text!("{url}/repos"),
        "type": "organization",
        "organization_id": org.id,
        "permission": match role {
            Role::Read => "pull",
            Role::Write => "push",
            role => role.word(),
        },
        "parent": NULL,
    }
}

fn full_shape(cx: &Context, org: &Org, team: &Team) -> impl Json {
    shape(cx, org, team, Role::Read).and(object! {
        "created_at": team.created_at,
        "updated_at": team.created_at,
        "members_count": team.maintainers.len() + team.members.len(),
        "repos_count": team.roles.len(),
        "organization": profile(cx, org),
    })
}

fn named<'a>(cx: &'a Context) -> Result<(&'a Org, &'a Team)> {
    let org = cx.org(cx.param("org"))?;
    Ok((org, cx.team(org, cx.param("slug"))?))
}

fn of_viewer(cx: &Context) -> Result<Response> {
    cx.page(cx.own_teams()?, |(org, team)| full_shape(cx, org, team))
}

fn of_repository(cx: &Context) -> Result<Response> {
    let repo = cx.repo_to_read(Restricted::Teams)?;
    let teams = cx.find_org(repo.owner()).into_iter().flat_map(|org| cx.teams(org).map(move |team| (org, team)));
    let with_access = teams.filter_map(|(org, team)| Some((org, team, *team.roles.get(&repo.id)?)));
    cx.page(with_access, |(org, team, role)| shape(cx, org, team, role))
}

fn of_org(cx: &Context) -> Result<Response> {
    let org = cx.org_from_inside(cx.param("org"))?;
    cx.page(cx.teams(org), |team| shape(cx, org, team, Role::Read))
}

fn view(cx: &Context) -> Result<Response> {
    let (org, team) = named(cx)?;
    cx.ok(full_shape(cx, org, team))
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let (slug, cx) = cx.change(CreateTeam {
        org: cx.param("org").into(),
        name: body.required("name")?,
        description: body.optional("description")?,
        secret: body.choice("privacy", &["secret", "closed"])? == "secret",
    })?;
    let org = cx.org(cx.param("org"))?;
    cx.created(full_shape(&cx, org, cx.team(org, &slug)?))
}

fn edit(cx: &Context, edit: TeamEdit) -> Result<Response> {
    cx.change(EditTeam { org: cx.param("org").into(), slug: cx.param("slug").into(), edit })?;
    no_content()
}

fn members(cx: &Context) -> Result<Response> {
    let (_, team) = named(cx)?;
    let role = cx.query_choice("role", &["all", "member", "maintainer"])?;
    let maintainers = team.maintainers.iter().filter(|_| role != "member");
    cx.page(maintainers.chain(team.members.iter().filter(|_| role != "maintainer")), |login| shapes::user(cx, login))
}

fn membership(cx: &Context) -> Result<Response> {
    let (org, team) = named(cx)?;
    let login = &cx.path_user()?.login;
    if !team.has_member(login) {
        return Err(Error::not_found());
    }
    cx.ok(object! {
        "state": "active",
        "role": if team.maintainers.contains(login) { "maintainer" } else { "member" },
        "url": text!("{}/orgs/{}/teams/{}/memberships/{login}", cx.api(), org.login, urls::segment(&team.slug())),
    })
}

fn set_membership(cx: &Context) -> Result<Response> {
    let standing = if cx.body()?.choice("role", &["member", "maintainer"])? == "member" {
        Standing::Member
    } else {
        Standing::Leader
    };
    let edit = TeamEdit::Member(cx.param("login").into(), standing);
    membership(&cx.change(EditTeam { org: cx.param("org").into(), slug: cx.param("slug").into(), edit })?.1)
}

fn remove_member(cx: &Context) -> Result<Response> {
    edit(cx, TeamEdit::Member(cx.param("login").into(), Standing::Outsider))
}

fn repositories(cx: &Context) -> Result<Response> {
    let repos = named(cx)?.1.roles.iter().filter_map(|(id, role)| Some((cx.repo_by_id(*id).ok()?, *role)));
    cx.page(repos, |(repo, role)| {
        shapes::repository(cx, repo)
            .and(object! { "permissions": shapes::permissions(Some(role)), "role_name": role.word() })
    })
}

fn add_repository(cx: &Context) -> Result<Response> {
    let role = role_named(cx.body()?.optional("permission")?.unwrap_or("pull"))?;
    edit(cx, TeamEdit::Repo(cx.repo()?.id, Some(role)))
}

fn remove_repository(cx: &Context) -> Result<Response> {
    edit(cx, TeamEdit::Repo(cx.repo()?.id, None))
}

pub fn as_reviewer(cx: &Context, (org, team): (&Org, &Team)) -> impl Json {
    shape(cx, org, team, Role::Read)
}
