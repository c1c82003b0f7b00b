//! A repository's labels, milestones and people: found by name, or chosen from a menu.

use serde_json::{Value, json};

use super::display;
use super::fields::PAGE_INFO;
use crate::gh::{Context, Error, Json, Repo, Result};

const NO_MILESTONE: &str = "(none)";

fn all(gh: &Context, repo: &Repo, connection: &str, arguments: &str, selection: &str) -> Result<Vec<Value>> {
    let document = format!(
        "query($owner:String!,$name:String!,$limit:Int,$endCursor:String){{repository(owner:$owner,name:$name){{\
         {connection}(first:$limit,after:$endCursor,{arguments}){{nodes{{{selection}}},{PAGE_INFO}}}}}}}"
    );
    let pointer = format!("/repository/{connection}");
    Ok(gh.api().graphql_all(&document, repo.variables(json!({})), &pointer, usize::MAX)?.nodes)
}

fn labels(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    all(gh, repo, "labels", "orderBy:{field:NAME,direction:ASC}", "id,name")
}

fn milestones(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    all(gh, repo, "milestones", "states:[OPEN]", "id,title")
}

fn id_of(records: &[Value], key: &str, name: &str) -> Result<Value> {
    let found = records.iter().find(|record| record[key].text().to_lowercase() == name.to_lowercase());
    found.map(|record| record["id"].clone()).ok_or_else(|| Error::new(format!("'{name}' not found")))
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
    let login = |name: &String| match name.eq_ignore_ascii_case("@copilot") {
        true => Ok("copilot-swe-agent[bot]".to_owned()),
        false => gh.api().resolve_me(name),
    };
    names.iter().map(login).collect()
}

/// Makes exactly these users the assignees.
pub fn assign(gh: &Context, id: &str, logins: &[String]) -> Result {
    gh.api().perform("replaceActorsForAssignable", json!({"assignableId": id, "actorLogins": logins}))
}

/// Asks for users, with `current` ticked, and returns their logins. `question` is `Assignees` or `Reviewers`.
/// A few users are offered, and the first option searches for others.
pub fn ask_people(gh: &Context, repo: &Repo, question: &str, current: &[String]) -> Result<Vec<String>> {
    let author = if question == "Reviewers" { gh.api().viewer()? } else { String::new() };
    let (mut chosen, mut query) = (current.to_vec(), String::new());
    loop {
        let selection = format!(
            "all:assignableUsers{{totalCount}},users:assignableUsers(first:10,query:{}){{nodes{{login,name}}}}",
            json!(query)
        );
        let found = gh.repository(repo, &selection)?;
        let users = &found["users"];
        let label = |login: &String| {
            users.nodes().iter().find(|user| user["login"] == *login).map_or(login.clone(), display::user)
        };
        let others = users
            .node_texts("login")
            .into_iter()
            .map(str::to_owned)
            .filter(|login| *login != author && !chosen.contains(login));
        let logins: Vec<_> = chosen.iter().cloned().chain(others).collect();
        let search = format!("Search ({} more)", found["all"]["totalCount"]);
        let options: Vec<_> = [search].into_iter().chain(logins.iter().map(label)).collect();
        let ticked = gh.select_many(question, &options, &options[1..=chosen.len()])?;
        chosen = ticked.iter().filter_map(|at| Some(logins[at.checked_sub(1)?].clone())).collect();
        if ticked.first() != Some(&0) {
            return Ok(chosen);
        }
        query = gh.input(&format!("Search {}", question.to_lowercase()), "")?;
    }
}

pub fn ask_labels(gh: &Context, repo: &Repo, current: &[String]) -> Result<Vec<String>> {
    let labels = labels(gh, repo)?;
    let names: Vec<_> = labels.iter().map(|label| label["name"].text()).collect();
    if names.is_empty() {
        writeln!(gh.err(), "warning: no labels in the repository")?;
        return Ok(Vec::new());
    }
    Ok(gh.select_many("Labels", &names, current)?.into_iter().map(|at| names[at].to_owned()).collect())
}

/// Returns the milestone's title, which is empty for none.
pub fn ask_milestone(gh: &Context, repo: &Repo, current: &str) -> Result<String> {
    let milestones = milestones(gh, repo)?;
    let titles: Vec<_> =
        [NO_MILESTONE].into_iter().chain(milestones.iter().map(|milestone| milestone["title"].text())).collect();
    let default = titles.iter().position(|title| *title == current).unwrap_or(0);
    match gh.select("Milestone", &titles, default)? {
        0 => Ok(String::new()),
        at => Ok(titles[at].to_owned()),
    }
}
