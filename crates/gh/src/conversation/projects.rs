//! The projects that an issue or a pull request is in, or can be added to.

use serde_json::{Value, json};

use super::edit::SetChange;
use super::fields::PAGE_INFO;
use super::metadata::id_of;
use crate::{Context, Error, ErrorKind, Json, Repo, Result};

pub const ITEMS: &str = "projectItems(first:100){nodes{id,project{id,title},\
    status:fieldValueByName(name:\"Status\"){...on ProjectV2ItemFieldSingleSelectValue{optionId,name}}}}";

/// Adds `projectItems` to a record that has its `id`. It takes a request of its own, since
/// GitHub refuses the whole of one that a token may not read projects in.
pub fn fetch_items(gh: &Context, record: &mut Value) -> Result {
    let document = format!("query($id:ID!){{node(id:$id){{...on Issue{{{ITEMS}}},...on PullRequest{{{ITEMS}}}}}}}");
    let is_withheld = |error: &Value| matches!(error.optional("type").text(), "INSUFFICIENT_SCOPES" | "FORBIDDEN");
    record["projectItems"] = match gh.api().graphql(&document, json!({"id": record.at("id")})) {
        Err(Error { kind: ErrorKind::Graphql(errors), .. }) if errors.iter().all(is_withheld) => Value::Null,
        found => found?.at_mut("node").at_mut("projectItems").take(),
    };
    Ok(())
}

fn items_of(gh: &Context, record: &Value) -> Result<Vec<Value>> {
    let mut fetched = record.pick(&["id"]);
    fetch_items(gh, &mut fetched)?;
    Ok(fetched.at("projectItems").nodes().to_vec())
}

pub fn export_item(item: &Value) -> Value {
    let status = item.at("status");
    json!({
        "status": {"optionId": status.at("optionId").text(), "name": status.at("name").text()},
        "title": item.at("project").at("title"),
    })
}

pub fn titles(gh: &Context, record: &Value) -> Result<Vec<String>> {
    Ok(items_of(gh, record)?.iter().map(|item| item.at("project").at("title").text().to_owned()).collect())
}

/// `Roadmap (Done), Bugs (No Status)`.
pub fn describe(record: &Value) -> String {
    let describe = |item: &Value| {
        let status = item.at("status").at("name").as_str().unwrap_or("No Status");
        format!("{} ({status})", item.at("project").at("title").text())
    };
    record.at("projectItems").nodes().iter().map(describe).collect::<Vec<_>>().join(", ")
}

/// The open projects of the repository, of the user, and of the repository's owner.
fn available(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    let list = format!(
        "projectsV2(first:$limit,after:$endCursor,orderBy:{{field:TITLE,direction:ASC}},query:\"is:open\")\
         {{nodes{{id,title,resourcePath}},{PAGE_INFO}}}"
    );
    let of_repo = |selection: &str| {
        format!(
            "query($owner:String!,$name:String!,$limit:Int,$endCursor:String){{repository(owner:$owner,name:$name){{{selection}}}}}"
        )
    };
    let sources = [
        (of_repo(&list), "/repository/projectsV2"),
        (format!("query($limit:Int,$endCursor:String){{viewer{{{list}}}}}"), "/viewer/projectsV2"),
        (of_repo(&format!("owner{{...on Organization{{{list}}}}}")), "/repository/owner/projectsV2"),
    ];
    let mut projects = Vec::new();
    for (document, pointer) in sources {
        for project in gh.api().graphql_all(&document, repo.variables(json!({})), pointer, usize::MAX)?.nodes {
            if !projects.contains(&project) {
                projects.push(project);
            }
        }
    }
    Ok(projects)
}

fn named(gh: &Context, repo: &Repo, titles: &[String]) -> Result<Vec<Value>> {
    if titles.is_empty() {
        return Ok(Vec::new());
    }
    let all = available(gh, repo)?;
    let mut found = Vec::new();
    for title in titles {
        let id = id_of(&all, "title", title)?;
        found.extend(all.iter().find(|project| *project.at("id") == id).cloned());
    }
    Ok(found)
}

pub fn ids(gh: &Context, repo: &Repo, titles: &[String]) -> Result<Vec<Value>> {
    Ok(named(gh, repo, titles)?.iter().map(|project| project.at("id").clone()).collect())
}

/// `acme/1,acme/2`, as a form's address names projects.
pub fn paths(gh: &Context, repo: &Repo, titles: &[String]) -> Result<String> {
    let path = |project: &Value| {
        let parts: Vec<_> = project.at("resourcePath").text().split('/').skip(2).step_by(2).collect();
        parts.join("/")
    };
    Ok(named(gh, repo, titles)?.iter().map(path).collect::<Vec<_>>().join(","))
}

pub fn ask(gh: &Context, repo: &Repo, current: &[String]) -> Result<Vec<String>> {
    let projects = available(gh, repo)?;
    let titles: Vec<_> = projects.iter().map(|project| project.at("title").text()).collect();
    if titles.is_empty() {
        writeln!(gh.err(), "warning: no projects to choose from")?;
        return Ok(Vec::new());
    }
    Ok(gh.select_many("Projects", &titles, current)?.into_iter().map(|at| titles[at].to_owned()).collect())
}

/// Takes the projects out of a draft's metadata, since gh adds to them afterwards.
pub fn take_ids(input: &mut Value) -> Vec<Value> {
    let ids = input.as_object_mut().and_then(|fields| fields.shift_remove("projectV2Ids"));
    ids.unwrap_or_default().items().to_vec()
}

pub fn add(gh: &Context, content: &Value, projects: &[Value]) -> Result {
    send(gh, content, projects, &[])
}

pub fn apply(gh: &Context, repo: &Repo, record: &Value, change: &SetChange) -> Result {
    let added = ids(gh, repo, &change.add)?;
    let items = items_of(gh, record)?;
    let removal = |project: Value| {
        let item = items.iter().find(|item| *item.at("project").at("id") == project);
        json!({"projectId": project, "itemId": item.map_or("", |item| item.at("id").text())})
    };
    let removed: Vec<_> = ids(gh, repo, &change.remove)?.into_iter().map(removal).collect();
    send(gh, record.at("id"), &added, &removed)
}

/// One document, whose aliases show in an error's path.
fn send(gh: &Context, content: &Value, added: &[Value], removed: &[Value]) -> Result {
    let additions =
        added.iter().map(|id| ("add", "addProjectV2ItemById", json!({"projectId": id, "contentId": content})));
    let removals = removed.iter().map(|input| ("delete", "deleteProjectV2Item", input.clone()));
    let mut declared = String::new();
    let mut fields = String::new();
    let mut variables = json!({});
    for (at, (alias, mutation, input)) in additions.chain(removals).enumerate() {
        declared += &format!("$input{at}:{}Input!,", crate::text::capitalize(mutation));
        fields += &format!("{alias}_{at:03}:{mutation}(input:$input{at}){{__typename}},");
        variables[format!("input{at}")] = input;
    }
    if fields.is_empty() {
        return Ok(());
    }
    gh.api().graphql(&format!("mutation({declared}){{{fields}}}"), variables).map(drop)
}
