//! Taking out of a REST reply all that belongs to a repository that may not be read.
//!
//! An object tells where it belongs by its own addresses. One that is hidden takes with it the
//! objects that hold it, up to the nearest list.

use std::collections::HashSet;

use http::header::CONTENT_TYPE;
use protocol::Response;
use serde_json::{Map, Value};

use super::Place;
use crate::gateway::live::stop::{Result, Stop, refuse};
use crate::gateway::live::{Guard, mark_filtered};

const TEXT_ROUTES: [&str; 4] = ["/gitignore/", "/markdown", "/octocat", "/zen"];
const OWN_ADDRESSES: [&str; 3] = ["url", "repository_url", "commit_url"];
/// What holds a hidden repository under one of these names stays, with null in its place.
const OPTIONAL_REPOSITORIES: [&str; 5] = ["parent", "source", "template_repository", "repo", "head_repository"];
/// What anyone can see of an account. Other addresses, which end in `url`, stay too.
#[rustfmt::skip]
const PROFILE: &[&str] = &[
    "archived_at", "bio", "blog", "company", "created_at", "description", "email", "followers", "following",
    "gravatar_id", "has_organization_projects", "has_repository_projects", "hireable", "id", "is_verified", "location",
    "login", "name", "node_id", "public_gists", "public_repos", "site_admin", "twitter_username", "type", "updated_at",
    "user_view_type",
];

struct Filter<'a> {
    guard: &'a Guard<'a>,
    /// The repositories that the reply mentions and that may not be read, in lower case.
    hidden: HashSet<String>,
    has_filtered: bool,
}

pub fn apply(guard: &Guard, place: &Place, response: &mut Response) -> Result<()> {
    if response.body().is_empty() || !response.status().is_success() {
        return Ok(());
    }
    let Ok(mut body) = serde_json::from_slice::<Value>(response.body()) else {
        let kind = response.headers().get(CONTENT_TYPE).and_then(|kind| kind.to_str().ok()).unwrap_or_default();
        let is_file_or_diff = place.repo.is_some() && !kind.starts_with("application/json");
        let is_text = TEXT_ROUTES.iter().any(|start| place.path.starts_with(start));
        return if is_file_or_diff || is_text {
            Ok(())
        } else {
            refuse("GitHub's reply is not JSON, so it cannot be filtered")
        };
    };
    if clear(guard, &mut body)? {
        mark_filtered(response);
    }
    *response.body_mut() = body.to_string().into_bytes();
    Ok(())
}

/// Returns whether anything was taken out.
pub fn clear(guard: &Guard, body: &mut Value) -> Result<bool> {
    let mut mentioned = HashSet::new();
    readdress(guard, body, &mut mentioned);
    mentioned.retain(|name| !guard.named.has(name));
    guard.look_up(mentioned.iter().map(String::as_str))?;
    mentioned.retain(|name| !guard.visible(name).is_ok_and(|found| found.is_some()));
    let mut filter = Filter { guard, hidden: mentioned, has_filtered: false };
    if !filter.keeps(body) {
        return Err(Stop::OutOfSight("what was asked for".into()));
    }
    Ok(filter.has_filtered)
}

/// Rewrites the site's addresses as github.com's, and collects the repositories that need looking up.
fn readdress(guard: &Guard, value: &mut Value, mentioned: &mut HashSet<String>) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| readdress(guard, item, mentioned)),
        Value::Object(object) => {
            for (key, field) in object.iter_mut() {
                match field {
                    Value::String(address) if key.ends_with("url") || key == "href" => {
                        if let Some(rewritten) = guard.site.as_github(address) {
                            *address = rewritten;
                        }
                    }
                    other => readdress(guard, other, mentioned),
                }
            }
            if !is_repository(object) {
                mentioned.extend(OWN_ADDRESSES.iter().chain(&["parent_issue_url"]).filter_map(|key| home(object, key)));
            }
        }
        _ => {}
    }
}

fn is_repository(object: &Map<String, Value>) -> bool {
    object.contains_key("full_name") && object.contains_key("private")
}

/// The repository in the API address under `key`, whatever host the server gives itself.
fn home(object: &Map<String, Value>, key: &str) -> Option<String> {
    let path = object.get(key)?.as_str()?.splitn(4, '/').nth(3)?;
    let below =
        path.trim_start_matches("api/v3/").strip_prefix("repos/").filter(|below| !below.starts_with("{owner}"))?;
    let mut segments = below.split(['/', '?', '{']);
    Some(format!("{}/{}", segments.next()?, segments.next()?).to_lowercase())
}

impl Filter<'_> {
    fn keeps(&mut self, value: &mut Value) -> bool {
        match value {
            Value::Array(items) => {
                let before = items.len();
                items.retain_mut(|item| self.keeps(item));
                self.has_filtered |= items.len() < before;
                true
            }
            Value::Object(object) => !self.is_hidden(object) && self.keeps_fields(object),
            _ => true,
        }
    }

    fn is_hidden(&self, object: &Map<String, Value>) -> bool {
        let is = |key: &str, value: Value| object.get(key) == Some(&value);
        if is_repository(object) {
            return !is("private", false.into())
                && !object["full_name"].as_str().is_some_and(|name| self.guard.named.has(name));
        }
        let is_named = home(object, "url").is_some_and(|name| self.guard.named.has(&name));
        let is_others_draft = object.contains_key("tag_name") && is("draft", true.into()) && !is_named;
        let is_secret_gist = object.contains_key("git_pull_url") && !is("public", true.into());
        let is_secret_team = object.contains_key("slug") && is("privacy", "secret".into());
        is_others_draft
            || is_secret_gist
            || is_secret_team
            || OWN_ADDRESSES.iter().any(|key| self.leads_out(object, key))
    }

    fn leads_out(&self, object: &Map<String, Value>, key: &str) -> bool {
        home(object, key).is_some_and(|name| self.hidden.contains(&name))
    }

    fn keeps_fields(&mut self, object: &mut Map<String, Value>) -> bool {
        object.shift_remove("temp_clone_token");
        if self.leads_out(object, "parent_issue_url") {
            object["parent_issue_url"] = Value::Null;
            self.has_filtered = true;
        }
        if object.contains_key("login") && object.contains_key("public_repos") {
            object.retain(|key, _| key.ends_with("url") || PROFILE.contains(&key.as_str()));
            object.insert("email".into(), Value::Null);
        }
        for (key, field) in object {
            if self.keeps(field) {
                continue;
            }
            if !(OPTIONAL_REPOSITORIES.contains(&key.as_str()) && field.as_object().is_some_and(is_repository)) {
                return false;
            }
            *field = Value::Null;
            self.has_filtered = true;
        }
        true
    }
}
