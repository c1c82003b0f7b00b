//! A repository's labels, milestones and people: found by name, or chosen from a menu.

use serde_json::{Value, json};

use super::display;
use super::fields::PAGE_INFO;
use crate::gh::{Context, Error, Json, Repo, Result};

const NO_MILESTONE: &str = "(none)";

fn all(
    gh: &Context,
    repo: &Repo,
    connection: &str,
    arguments: &str,
    selection: &str,
) -> Result<Vec<Value>> {
    let document = format!(
        "query($owner:String!,$name:String!,$limit:Int,$endCursor:String){{repository(owner:$owner,name:$name){{\
         {connection}(first:$limit,after:$endCursor,{arguments}){{nodes{{{selection}}},{PAGE_INFO}}}}}}}"
    );
    let pointer = format!("/repository/{connection}");
    Ok(gh
        .api()
        .graphql_all(&document, repo.variables(json!({})), &pointer, usize::MAX)?
        .nodes)
}

fn labels(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    all(
        gh,
        repo,
        "labels",
        "orderBy:{field:NAME,direction:ASC}",
        "id,name",
    )
}

fn milestones(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    all(gh, repo, "milestones", "states:[OPEN]", "id,title")
}

fn id_of(records: &[Value], key: &str, name: &str) -> Result<Value> {
    let found = records
        .iter()
        .find(|record| record[key].text().to_lowercase() == name.to_lowercase());
    found
        .map(|record| record["id"].clone())
        .ok_or_else(|| Error::new(format!("'{name}' not found")))
}

pub fn label_ids(gh: &Context, repo: &Repo, names: &[String]) -> Result<Value> {
    let labels = labels(gh, repo)?;
    names
        .iter()
        .map(|name| id_of(&labels, "name", name))
        .collect()
}

/// The id of the open milestone with this title; null for no title.
pub fn milestone_id(gh: &Context, repo: &Repo, title: &str) -> Result<Value> {
    if title.is_empty() {
        Ok(Value::Null)
    } else {
        id_of(&milestones(gh, repo)?, "title", title)
    }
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
    gh.api().perform(
        "replaceActorsForAssignable",
        json!({"assignableId": id, "actorLogins": logins}),
    )
}

/// Asks for users who can be assigned, with `current` ticked, and returns their logins.
pub fn ask_people(
    gh: &Context,
    repo: &Repo,
    question: &str,
    current: &[String],
) -> Result<Vec<String>> {
    let mut users = all(gh, repo, "assignableUsers", "", "login,name")?;
    if question == "Reviewers" {
        let viewer = gh.api().viewer()?;
        users.retain(|user| user["login"] != viewer);
    }
    let ticked = users
        .iter()
        .filter(|user| current.iter().any(|login| user["login"] == *login));
    let names: Vec<_> = users.iter().map(display::user).collect();
    let chosen = gh.select_many(
        question,
        &names,
        &ticked.map(display::user).collect::<Vec<_>>(),
    )?;
    Ok(chosen
        .into_iter()
        .map(|at| users[at]["login"].text().to_owned())
        .collect())
}

pub fn ask_labels(gh: &Context, repo: &Repo, current: &[String]) -> Result<Vec<String>> {
    let labels = labels(gh, repo)?;
    let names: Vec<_> = labels.iter().map(|label| label["name"].text()).collect();
    if names.is_empty() {
        writeln!(gh.err(), "warning: no labels in the repository")?;
        return Ok(Vec::new());
    }
    Ok(gh
        .select_many("Labels", &names, current)?
        .into_iter()
        .map(|at| names[at].to_owned())
        .collect())
}

/// Returns the milestone's title, which is empty for none.
pub fn ask_milestone(gh: &Context, repo: &Repo, current: &str) -> Result<String> {
    let milestones = milestones(gh, repo)?;
    let titles: Vec<_> = [NO_MILESTONE]
        .into_iter()
        .chain(milestones.iter().map(|milestone| milestone["title"].text()))
        .collect();
    let default = titles
        .iter()
        .position(|title| *title == current)
        .unwrap_or(0);
    match gh.select("Milestone", &titles, default)? {
        0 => Ok(String::new()),
        at => Ok(titles[at].to_owned()),
    }
}
