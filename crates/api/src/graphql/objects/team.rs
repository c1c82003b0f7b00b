//! `Team`.

use super::account::{actor, matching};
use crate::graphql::prelude::*;
use forge::records::{Org, Team};
use forge::{NodeKind, View};

pub struct TeamOf<'a>(pub &'a Org, pub &'a Team);

/// `Organization.teams`.
pub fn connection<'a>(org: &'a Org, f: &Field<'a>) -> Resolved<'a> {
    let query = f.text("query").to_lowercase();
    let logins = f.strs("userLogins");
    let privacy = f.str("privacy");
    let mut teams: Vec<_> = f
        .view
        .teams(org)
        .filter(|team| team.name.to_lowercase().contains(&query) || team.slug().contains(&query))
        .collect();
    teams.retain(|team| logins.as_ref().is_none_or(|logins| logins.iter().any(|login| team.has_member(login))));
    teams.retain(|team| privacy.is_none_or(|privacy| team.secret == (privacy == "SECRET")));
    teams.sort_by_key(|team| team.slug());
    if f.order().is_some_and(|(_, is_descending)| is_descending) {
        teams.reverse();
    }
    f.accept("rootTeamsOnly");
    f.connection(teams, |team| TeamOf(org, team))
}

pub fn find<'a>(view: &'a View, id: &str) -> Result<TeamOf<'a>, Error> {
    let mut all = view.orgs().iter().flat_map(|org| view.teams(org).map(move |team| TeamOf(org, team)));
    ids::find(id, &[NodeKind::Team], |id| Ok(all.find(|TeamOf(_, team)| team.id == id.id)))
}

/// A `RequestedReviewer`. A team that the user cannot see is null.
pub fn reviewer<'a>(view: &'a View, name: &'a str) -> Value<'a> {
    match name.contains('/') {
        true => view.team_named(name).map(|(org, team)| TeamOf(org, team)).into(),
        false => actor(view, name),
    }
}

impl Object for TeamOf<'_> {
    fn type_name(&self) -> &'static str {
        "Team"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(org, team) = *self;
        Ok(match f.name {
            "id" => team.node_id().into(),
            "databaseId" => team.id.into(),
            "name" => (&team.name).into(),
            "slug" => team.slug().into(),
            "combinedSlug" => team.full_name(org).into(),
            "description" => (&team.description).into(),
            "privacy" => if team.secret { "SECRET" } else { "VISIBLE" }.into(),
            "createdAt" | "updatedAt" => team.created_at.into(),
            "url" | "resourcePath" => f.link(format_args!("orgs/{}/teams/{}", org.login, team.slug())),
            "organization" => org.into(),
            "members" => {
                let members = matching(f, f.view.users().iter().filter(|user| team.has_member(&user.login)));
                let role = |login| {
                    if team.maintainers.contains(login) { "MAINTAINER" } else { "MEMBER" }
                };
                f.window()?.page(members, |user| Edge::new(user).with("role", role(&user.login))).into()
            }
            "repositories" => {
                let repos = f.view.repos().filter_map(|repo| Some((repo, team.roles.get(&repo.id)?)));
                f.window()?
                    .page(repos, |(repo, role)| Edge::new(repo).with("permission", Value::upper(role.word())))
                    .into()
            }
            "projectV2" | "projectsV2" => {
                super::project::among(f, f.view.projects().filter(|project| project.teams.contains_key(&team.id)))?
            }
            "parentTeam" => Value::Null,
            "childTeams" => f.empty_connection()?,
            _ => return Err(f.gap()),
        })
    }
}
