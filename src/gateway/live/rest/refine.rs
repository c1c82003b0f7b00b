//! What a REST change does beyond its row: the refs that it moves, and its other targets.

use forge::ChangeKind::*;
use forge::RefMove;
use serde_json::Value;

use crate::gateway::live::asked::encode;
use crate::gateway::live::forecast::Forecast;
use crate::gateway::live::stop::{Result, Stop, refuse};

/// How far back an issue is looked for by its database id, in pages of 100.
const MOST_PAGES: usize = 10;
const MOST_LABELS: usize = 100;

fn parameter(change: &Forecast, name: &str) -> String {
    change.given.get(name).and_then(Value::as_str).unwrap_or_default().to_owned()
}

/// Something below the change's repository, which has to exist.
fn look_at(change: &Forecast, below: &str) -> Result<Value> {
    let found = change.guard.get(&format!("/repos/{}{below}", change.repo))?;
    found.ok_or_else(|| Stop::Failed(http::StatusCode::NOT_FOUND, "Not Found".into()))
}

pub fn new_issue(change: &mut Forecast) -> Result<()> {
    labels(change)?;
    issue_by_id(change, &change.input["parent_issue_id"]).map(drop)
}

/// The route takes pull requests too, whose kinds differ.
pub fn issue_edit(change: &mut Forecast) -> Result<()> {
    let number = parameter(change, "number");
    let is_pull = look_at(change, &format!("/issues/{number}"))?["pull_request"].is_object();
    let [edit, close, reopen] =
        if is_pull { [PullEdit, PullClose, PullReopen] } else { [IssueEdit, IssueClose, IssueReopen] };
    if is_pull {
        change.target = format!("pull request {number}");
    }
    if change.input.get("title").or(change.input.get("body")).is_some() {
        change.add(&[edit])?;
    }
    change.sets_state(close, reopen)?;
    let gives_reason = !change.input["state_reason"].is_null() || !change.input["duplicate_issue_id"].is_null();
    if gives_reason && change.input["state"].is_null() {
        change.add(&[close, reopen])?;
    }
    issue_by_id(change, &change.input["duplicate_issue_id"])?;
    labels(change)
}

/// GitHub makes the labels that do not exist.
pub fn labels(change: &mut Forecast) -> Result<()> {
    let given = change.input.get("labels").unwrap_or(&change.input).clone();
    let items = match given {
        Value::Array(items) => items,
        Value::String(_) => vec![given],
        _ if change.input["labels"].is_null() => Vec::new(),
        _ => return refuse("labels have to be a list"),
    };
    if items.len() > MOST_LABELS {
        return refuse(format!("an issue cannot have more than {MOST_LABELS} labels"));
    }
    for item in items {
        let name = item.as_str().or(item["name"].as_str()).unwrap_or_default().trim();
        let is_askable = !name.split('/').any(|part| matches!(part, "" | "." | ".."));
        if !is_askable || change.guard.get(&format!("/repos/{}/labels/{}", change.repo, encode(name)))?.is_none() {
            return change.add(&[Label]);
        }
    }
    Ok(())
}

pub fn linked_issues(change: &mut Forecast) -> Result<()> {
    for id in [&change.input["issue_id"], change.given.get("id").unwrap_or(&Value::Null)] {
        issue_by_id(change, id)?;
    }
    let child = issue_by_id(change, &change.input["sub_issue_id"])?;
    if change.may_be_on("replace_parent") { change.check_former_parent(&child["node_id"]) } else { Ok(()) }
}

/// GitHub cannot be asked where a database id leads, so it is looked for in the named repositories.
fn issue_by_id(change: &Forecast, id: &Value) -> Result<Value> {
    if id.is_null() {
        return Ok(Value::Null);
    }
    let wanted = id.as_u64().or_else(|| id.as_str().filter(|text| !text.starts_with(['0', '+']))?.parse().ok());
    let others = change.guard.named.exact().filter(|name| !name.eq_ignore_ascii_case(&change.repo));
    for repo in [change.repo.as_str()].into_iter().chain(others) {
        for page in 1..=MOST_PAGES {
            let path = format!("/repos/{repo}/issues?state=all&sort=updated&per_page=100&page={page}");
            let Some(Value::Array(issues)) = change.guard.get(&path)? else { break };
            if let Some(issue) = issues.iter().find(|issue| wanted.is_some() && issue["id"].as_u64() == wanted) {
                return Ok(issue.clone());
            }
            if issues.len() < 100 {
                break;
            }
        }
    }
    refuse(format!("the id {id} is of no recent issue in this world's repositories; GraphQL can name any of theirs"))
}

pub fn attachment(change: &mut Forecast) -> Result<()> {
    change.repo = change.guard.name_of(&parameter(change, "repository_id"))?;
    Ok(())
}

pub fn new_pull(change: &mut Forecast) -> Result<()> {
    let head = change.required("head")?;
    let Some(name) = change.text("head_repo")? else {
        return change.guard.named_fork(&change.repo, &head).map(drop);
    };
    let owner = head.split_once(':').map_or_else(|| change.repo_owner(), |(owner, _)| owner.to_owned());
    change.guard.named_fork(&change.repo, &head)?;
    change.also_in(&if name.contains('/') { name } else { format!("{owner}/{name}") })
}

pub fn update_branch(change: &mut Forecast) -> Result<()> {
    let pull = look_at(change, &format!("/pulls/{}", parameter(change, "number")))?;
    change.also_in(pull["head"]["repo"]["full_name"].as_str().unwrap_or_default())?;
    change.moves(&format!("refs/heads/{}", pull["head"]["ref"].as_str().unwrap_or_default()), RefMove::Forward)
}

/// The default branch is written in, so that the branch that is judged is the one that moves.
pub fn contents(change: &mut Forecast) -> Result<()> {
    if change.text("branch")?.is_none_or(|branch| branch.is_empty()) {
        change.input["branch"] = look_at(change, "")?["default_branch"].take();
    }
    change.moves_branch(&change.required("branch")?, RefMove::Forward)
}

pub fn new_ref(change: &mut Forecast) -> Result<()> {
    change.moves(&change.required("ref")?, RefMove::Forward)
}

pub fn moved_ref(change: &mut Forecast) -> Result<()> {
    let name = format!("refs/{}", parameter(change, "ref"));
    let how = change.forward_or_force();
    change.input["force"] = (how == RefMove::Force).into();
    change.moves(&name, if name.starts_with("refs/heads/") { how } else { RefMove::Force })
}

pub fn deleted_ref(change: &mut Forecast) -> Result<()> {
    change.moves(&format!("refs/{}", parameter(change, "ref")), RefMove::Delete)
}

pub fn renamed_branch(change: &mut Forecast) -> Result<()> {
    let from = parameter(change, "branch");
    change.moves_branch(&change.required("new_name")?, RefMove::Forward)?;
    change.moves_branch(&from, RefMove::Delete)?;
    let branch = look_at(change, &format!("/branches/{}", encode(&from)))?;
    if branch["protected"] != false || look_at(change, "")?["default_branch"] == from.as_str() {
        change.add(&[RepoAdminister])?;
    }
    Ok(())
}

pub fn merge(change: &mut Forecast) -> Result<()> {
    change.moves_branch(&change.required("base")?, RefMove::Forward)?;
    change.guard.check_fork_is_visible(&change.repo, &change.required("head")?)
}

/// Unless it is told not to, GitHub merges the default branch into the ref.
pub fn deployment(change: &mut Forecast) -> Result<()> {
    if change.input["auto_merge"] == false {
        return Ok(());
    }
    change.moves_branch(&change.required("ref")?, RefMove::Forward)
}

/// It copies the parent's commits to where they can be read.
pub fn merge_upstream(change: &mut Forecast) -> Result<()> {
    change.moves_branch(&change.required("branch")?, RefMove::Forward)?;
    match look_at(change, "")?["parent"]["full_name"].as_str() {
        Some(parent) if change.guard.visible(parent)?.is_none() => Err(Stop::OutOfSight("the fork's parent".into())),
        _ => Ok(()),
    }
}

pub fn release(change: &mut Forecast) -> Result<()> {
    if change.text("discussion_category_name")?.is_some_and(|name| !name.is_empty()) {
        change.add(&[DiscussionCreate])?;
    }
    Ok(())
}

pub fn settings(change: &mut Forecast) -> Result<()> {
    let name = change.text("name")?;
    if let Some(name) = name.as_ref().filter(|name| **name != change.repo_name()) {
        change.add(&[RepoAdminister])?;
        return change.results_in(Some(change.repo_owner()), name).map(drop);
    }
    // Offline, repeating the name and unarchiving both count as an edit.
    let is_edit = !change.may_be_on("archived") && (name.is_some() || change.input.get("archived").is_some());
    if is_edit { change.add(&[RepoEdit]) } else { Ok(()) }
}

pub fn new_repository(change: &mut Forecast) -> Result<()> {
    let owner = Some(parameter(change, "org")).filter(|org| !org.is_empty());
    change.repo = change.results_in(owner, &change.required("name")?)?;
    Ok(())
}

pub fn from_template(change: &mut Forecast) -> Result<()> {
    change.repo = change.results_in(change.text("owner")?, &change.required("name")?)?;
    Ok(())
}

pub fn fork(change: &mut Forecast) -> Result<()> {
    let name = change.text("name")?.filter(|name| !name.is_empty()).unwrap_or_else(|| change.repo_name());
    change.results_in(change.text("organization")?.filter(|org| !org.is_empty()), &name).map(drop)
}

pub fn transfer(change: &mut Forecast) -> Result<()> {
    let name = change.text("new_name")?.unwrap_or_else(|| change.repo_name());
    change.results_in(Some(change.required("new_owner")?), &name).map(drop)
}

/// For a route that names its repository as `{owner}/{repo}`.
pub fn in_path(change: &mut Forecast) -> Result<()> {
    let repo = format!("{}/{}", parameter(change, "owner"), parameter(change, "repo"));
    change.also_in(&repo)?;
    change.repo = change.guard.require_visible(&repo)?.name;
    Ok(())
}
