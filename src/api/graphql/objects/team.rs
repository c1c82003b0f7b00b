//! `Team`.

use super::account::matching;
use crate::api::graphql::prelude::*;
use crate::forge::records::{Org, Team};

pub struct TeamOf<'a>(pub &'a Org, pub &'a Team);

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
            "combinedSlug" => format!("{}/{}", org.login, team.slug()).into(),
            "description" => (&team.description).into(),
            "privacy" => if team.secret { "SECRET" } else { "VISIBLE" }.into(),
            "createdAt" | "updatedAt" => team.created_at.into(),
            "url" | "resourcePath" => f.link(format_args!("orgs/{}/teams/{}", org.login, team.slug())),
            "organization" => org.into(),
            "members" => {
                let members = matching(f, f.view.db().users.iter().filter(|user| team.has_member(&user.login)));
                let role = |login| if team.maintainers.contains(login) { "MAINTAINER" } else { "MEMBER" };
                f.window()?.page(members, |user| Edge::new(user).with("role", role(&user.login))).into()
            }
            "repositories" => {
                let repos = f.view.repos().filter_map(|repo| Some((repo, team.roles.get(&repo.id)?)));
                f.window()?.page(repos, |(repo, role)| Edge::new(repo).with("permission", Value::upper(role.word()))).into()
            }
            "parentTeam" => Value::Null,
            "childTeams" => f.empty_connection()?,
            _ => return Err(f.gap()),
        })
    }
}
