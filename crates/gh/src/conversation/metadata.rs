//! A repository's labels, milestones and people: found by name, or chosen from a menu.

use serde_json::{Value, json};

use super::display;
use super::fields::PAGE_INFO;
use crate::{Context, Error, Json, Repo, Result};

/// Copilot's logins as GraphQL lists them. It takes them with `[bot]` at the end.
pub const COPILOT_ASSIGNEE: &str = "copilot-swe-agent";
pub const COPILOT_REVIEWER: &str = "copilot-pull-request-reviewer";
const NO_MILESTONE: &str = "(none)";

fn all(gh: &Context, repo: &Repo, connection: &str, arguments: &str, selection: &str) -> Result<Vec<Value>> {
    let document = format!(
        "query($owner:String!,$name:String!,$limit:Int,$endCursor:String){{repository(owner:$owner,name:$name){{\
         {connection}(first:$limit,after:$endCursor,{arguments}){{nodes{{{selection}}},{PAGE_INFO}}}}}}}"
    );
    let pointer = format!("/repository/{connection}");
    Ok(gh.api().graphql_all(&document, repo.variables(json!({})), &pointer, usize::MAX)?.nodes)
}

pub fn labels(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    all(gh, repo, "labels", "orderBy:{field:NAME,direction:ASC}", "id,name")
}

fn milestones(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    all(gh, repo, "milestones", "states:[OPEN]", "id,title")
}

pub fn id_of(records: &[Value], key: &str, name: &str) -> Result<Value> {
    let found = records.iter().find(|record| record.at(key).text().to_lowercase() == name.to_lowercase());
    found.map(|record| record.at("id").clone()).ok_or_else(|| Error::new(format!("'{name}' not found")))
}

pub fn label_ids(gh: &Context, repo: &Repo, names: &[String]) -> Result<Value> {
    let labels = labels(gh, repo)?;
    names.iter().map(|name| id_of(&labels, "name", name)).collect()
}

/// The id of the open milestone with this title; null for no title.
pub fn milestone_id(gh: &Context, repo: &Repo, title: &str) -> Result<Value> {
    if title.is_empty() { Ok(Value::Null) } else { id_of(&milestones(gh, repo)?, "title", title) }
}

/// Spells out `@me` and `@copilot`.
pub fn assignee_logins(gh: &Context, names: &[String]) -> Result<Vec<String>> {
    let login = |name: &String| {
        if name.eq_ignore_ascii_case("@copilot") || name == COPILOT_ASSIGNEE {
            Ok(format!("{COPILOT_ASSIGNEE}[bot]"))
        } else {
            gh.api().resolve_me(name)
        }
    };
    names.iter().map(login).collect()
}

/// Makes exactly these users the assignees.
pub fn assign(gh: &Context, id: &str, logins: &[String]) -> Result {
    gh.api().perform("replaceActorsForAssignable", json!({"assignableId": id, "actorLogins": logins}))
}

/// Who can be chosen from a menu.
#[derive(Clone, Copy)]
pub enum People<'a> {
    Assignees,
    /// The users other than this author, and the teams.
    Reviewers {
        author: &'a str,
    },
}

impl People<'_> {
    /// A few that match `query`, each as a name and a label, and how many there are in all.
    fn find(self, gh: &Context, repo: &Repo, query: &str) -> Result<(Vec<(String, String)>, i64)> {
        let matching = format!("(first:10,query:{})", json!(query));
        let mut selection =
            format!("all:assignableUsers{{totalCount}},users:assignableUsers{matching}{{nodes{{login,name}}}}");
        let mut author = "";
        if let Self::Reviewers { author: login } = self {
            author = login;
            selection += &format!(
                ",owner{{...on Organization{{all:teams{{totalCount}},teams{matching}{{nodes{{combinedSlug}}}}}}}}"
            );
        }
        let found = gh.repository(repo, &selection)?;
        let users = found.at("users").nodes().iter().filter(|user| user.at("login") != author);
        let users = users.map(|user| (user.at("login").text().to_owned(), display::user(user)));
        let teams =
            found.at("owner").at("teams").node_texts("combinedSlug").into_iter().map(|name| (name.into(), name.into()));
        Ok((
            users.chain(teams).collect(),
            found.at("all").at("totalCount").int() + found.at("owner").at("all").at("totalCount").int(),
        ))
    }

    /// Asks for some, with `current` ticked. A few are offered, and the first option searches for others.
    pub fn ask(self, gh: &Context, repo: &Repo, current: &[String]) -> Result<Vec<String>> {
        let question = if matches!(self, Self::Assignees) { "Assignees" } else { "Reviewers" };
        let mut chosen = current.to_vec();
        let mut query = String::new();
        loop {
            let (found, total) = self.find(gh, repo, &query)?;
            let label =
                |name: &String| found.iter().find(|(known, _)| known == name).map_or(name, |(_, label)| label).clone();
            let others = found.iter().map(|(name, _)| name).filter(|name| !chosen.contains(name));
            let names: Vec<_> = chosen.iter().chain(others).cloned().collect();
            let options: Vec<_> =
                [format!("Search ({total} more)")].into_iter().chain(names.iter().map(label)).collect();
            let ticked = gh.select_many(question, &options, &options[1..=chosen.len()])?;
            chosen = ticked.iter().filter_map(|at| Some(names[at.checked_sub(1)?].clone())).collect();
            if ticked.first() != Some(&0) {
                return Ok(chosen);
            }
            query = gh.input(&format!("Search {}", question.to_lowercase()), "")?;
        }
    }
}

pub fn ask_labels(gh: &Context, repo: &Repo, current: &[String]) -> Result<Vec<String>> {
    let labels = labels(gh, repo)?;
    let names: Vec<_> = labels.iter().map(|label| label.at("name").text()).collect();
    if names.is_empty() {
        writeln!(gh.err(), "warning: no labels in the repository")?;
        return Ok(Vec::new());
    }
    Ok(gh.select_many("Labels", &names, current)?.into_iter().map(|at| names[at].to_owned()).collect())
}

/// Returns the milestone's title, which is empty for none. Without a `current` one, it suggests the first.
pub fn ask_milestone(gh: &Context, repo: &Repo, current: Option<&str>) -> Result<String> {
    let milestones = milestones(gh, repo)?;
    let titles: Vec<_> =
        [NO_MILESTONE].into_iter().chain(milestones.iter().map(|milestone| milestone.at("title").text())).collect();
    let default = current.map_or(1, |current| titles.iter().position(|title| *title == current).unwrap_or(0));
    match gh.select("Milestone", &titles, default)? {
        0 => Ok(String::new()),
        at => Ok(titles[at].to_owned()),
    }
}
