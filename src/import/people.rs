//! Reads the users, their roles, and the organisation that owns the repository.

use serde_json::{Map, Value, json};

use super::fields::pick;
use super::records::{ALL, Draft};
use forge::world::Result;
use forge::{Role, names};

const MOST_PROFILES: usize = 100;
const MOST_MEMBERS: usize = 1000;
/// The viewer of an import without a token.
const NOBODY: &str = "viewer";

impl Draft<'_> {
    pub fn read_people(&mut self, owner: &Value) -> Result<()> {
        let me = self.source.one("/user")?.unwrap_or_default();
        let viewer = me["login"].as_str().unwrap_or(NOBODY);
        let roles = self.read_roles(viewer)?;
        let has_profile = |login: &&String| names::is_login(login) && !login.contains('[') && *login != NOBODY;
        let mut users = Vec::new();
        for login in roles.keys().filter(has_profile).take(MOST_PROFILES) {
            let profile = self.source.one(&format!("/users/{login}"))?;
            users.extend(profile.map(|profile| pick(&profile, "login name email created_at")));
        }
        let login = owner["login"].as_str().unwrap_or_default();
        if owner["type"] == "Organization" {
            let owners = self.read_members(login, "admin")?;
            let members = self.read_members(login, "member")?;
            let types = self.read_issue_types(login)?;
            self.db["orgs"] = json!([{ "login": login, "owners": owners, "members": members, "issue_types": types }]);
        } else if !users.iter().any(|user| user["login"] == login) {
            users.push(pick(owner, "login"));
        }
        self.db["viewer"] = viewer.into();
        self.db["users"] = users.into();
        self.db["roles"] = roles.into();
        Ok(())
    }

    /// Only those who can push may list the roles. For others, whoever can be assigned can write.
    fn read_roles(&mut self, viewer: &str) -> Result<Map<String, Value>> {
        let collaborators = self.source.list("~/collaborators", ALL, "id login role_name", |_| true)?;
        let mut roles = Map::from_iter([(viewer.to_owned(), "admin".into())]);
        let people = if collaborators.is_readable {
            self.left_out.extend(collaborators.left_out);
            collaborators.items
        } else {
            self.list("~/assignees", ALL, "id login")?
        };
        for person in people {
            let Some(login) = person["login"].as_str() else {
                continue;
            };
            let role = roles.entry(login).or_insert("write".into());
            if let Some(listed) = person["role_name"].as_str().filter(|role| role.parse::<Role>().is_ok()) {
                *role = listed.into();
            }
        }
        Ok(roles)
    }

    /// The organisation's types, which not everyone may list, and any other that an issue has.
    fn read_issue_types(&self, org: &str) -> Result<Vec<Value>> {
        let listed =
            self.source.list(&format!("/orgs/{org}/issue-types"), ALL, "id name description color", |_| true)?;
        let mut types = listed.items;
        for issue in self.db["issues"].as_array().into_iter().flatten() {
            if issue["type"].is_string() && !types.iter().any(|known| known["name"] == issue["type"]) {
                types.push(json!({ "name": issue["type"] }));
            }
        }
        Ok(types)
    }

    fn read_members(&self, org: &str, role: &str) -> Result<Vec<Value>> {
        let members =
            self.source.list(&format!("/orgs/{org}/members?role={role}"), MOST_MEMBERS, "id login", |_| true)?;
        Ok(members.items.into_iter().map(|mut member| member["login"].take()).collect())
    }
}
