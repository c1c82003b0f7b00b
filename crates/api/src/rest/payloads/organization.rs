//! The payloads of an organisation's members and teams.

use serde_json::{Value, json};

use super::value;
use crate::rest::accounts::teams;
use crate::rest::prelude::*;
use forge::Role;
use forge::events::TeamAction;
use forge::records::{Repo, Team};

pub fn member(cx: &Context, org: &str, login: &str, is_owner: bool) -> Result<Value> {
    let org = cx.org(org)?;
    let membership = object! {
        "url": text!("{}/orgs/{}/memberships/{login}", cx.api(), org.login),
        "state": if org.has_member(login) { "active" } else { "inactive" },
        "role": if is_owner { "admin" } else { "member" },
        "organization_url": text!("{}/orgs/{}", cx.api(), org.login),
        "user": shapes::user(cx, login),
    };
    value(object! { "membership": membership })
}

pub fn team_member(cx: &Context, org: &str, team: &Team, login: &str) -> Result<Value> {
    value(object! {
        "scope": "team",
        "member": shapes::user(cx, login),
        "team": teams::shape(cx, cx.org(org)?, team, Role::Read),
    })
}

pub fn team(cx: &Context, org: &str, repo: Option<&Repo>, team: &Team, action: Option<&TeamAction>) -> Result<Value> {
    let role = repo.and_then(|repo| team.roles.get(&repo.id)).copied().unwrap_or(Role::Read);
    let mut payload = value(object! { "team": teams::shape(cx, cx.org(org)?, team, role) })?;
    if let Some(TeamAction::RoleChanged(former)) = action {
        let from = json!({ "admin": *former >= Role::Admin, "push": *former >= Role::Write, "pull": true });
        payload["changes"] = json!({ "repository": { "permissions": { "from": from } } });
    }
    Ok(payload)
}
