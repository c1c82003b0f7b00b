//! The `--json` fields of issues and pull requests: what each selects, and how gh prints it.

use serde_json::{Value, json};

use crate::{Context, Json, Result};

const AUTHOR: &str = "author{login,...on User{id,name}}";
pub const REACTIONS: &str = "reactionGroups{content,users{totalCount}}";
const RELATED_ISSUE: &str = "id,number,title,url,state,repository{nameWithOwner}";
const REFERENCE: &str = "id,number,url,repository{id,name,owner{id,login}}";
pub const PAGE_INFO: &str = "pageInfo{hasNextPage,endCursor}";

/// The GraphQL selection of a field. One that is not named here selects itself.
pub fn selection(field: &str) -> String {
    match field {
        "author" => AUTHOR.to_owned(),
        "assignees" => "assignees(first:100){nodes{id,login,name,databaseId},totalCount}".to_owned(),
        "labels" => "labels(first:100){nodes{id,name,description,color},totalCount}".to_owned(),
        "milestone" => "milestone{number,title,description,dueOn}".to_owned(),
        "reactionGroups" => REACTIONS.to_owned(),
        "projectCards" => "projectCards(first:100){nodes{project{name},column{name}}}".to_owned(),
        "projectItems" => super::projects::ITEMS.to_owned(),
        "comments" | "closedByPullRequestsReferences" | "closingIssuesReferences" => page(field, "first:100"),
        // The URL is left out, because a view would print a line for it.
        "lastComment" => page("comments", "last:1").replace(",url,", ","),
        "issueType" => "issueType{id,name,description,color}".to_owned(),
        "parent" => format!("parent{{{RELATED_ISSUE}}}"),
        "subIssues" => format!("subIssues(first:100){{nodes{{{RELATED_ISSUE}}},totalCount}}"),
        "blockedBy" | "blocking" => {
            format!("{field}(first:50){{nodes{{{RELATED_ISSUE}}},totalCount}}")
        }
        "subIssuesSummary" => "subIssuesSummary{total,completed,percentCompleted}".to_owned(),
        _ => field.to_owned(),
    }
}

fn page(field: &str, arguments: &str) -> String {
    let node = match field {
        "comments" => format!(
            "id,{AUTHOR},authorAssociation,body,createdAt,includesCreatedEdit,isMinimized,minimizedReason,\
             {REACTIONS},url,viewerDidAuthor"
        ),
        _ => REFERENCE.to_owned(),
    };
    format!("{field}({arguments}){{nodes{{{node}}},{PAGE_INFO},totalCount}}")
}

/// The selections of `fields`, each made by `select`. There is always at least one.
pub fn selections(fields: &[&str], select: impl Fn(&str) -> String) -> String {
    if fields.is_empty() {
        "id".to_owned()
    } else {
        fields.iter().map(|field| select(field)).collect::<Vec<_>>().join(",")
    }
}

/// Fetches what is past the first page of the comments and references in `record`, which needs
/// its `id`. `type_name` is `Issue` or `PullRequest`.
pub fn fetch_remaining_pages(gh: &Context, type_name: &str, record: &mut Value) -> Result {
    for field in ["comments", "closedByPullRequestsReferences", "closingIssuesReferences"] {
        fetch_remaining(gh, type_name, record, field, &page(field, "first:$limit,after:$endCursor"))?;
    }
    Ok(())
}

/// Completes the connection `field` of `record`, if it was selected. `selection` pages it by `$limit` and `$endCursor`.
pub fn fetch_remaining(gh: &Context, type_name: &str, record: &mut Value, field: &str, selection: &str) -> Result {
    let page_info = record.optional(field).at("pageInfo");
    if !page_info.at("hasNextPage").flag() {
        return Ok(());
    }
    let document =
        format!("query($id:ID!,$limit:Int,$endCursor:String){{node(id:$id){{...on {type_name}{{{selection}}}}}}}");
    let variables = json!({"id": record.at("id"), "endCursor": page_info.at("endCursor")});
    let rest = gh.api().graphql_all(&document, variables, &format!("/node/{field}"), usize::MAX)?;
    if let Value::Array(nodes) = record.at_mut(field).at_mut("nodes") {
        nodes.extend(rest.nodes);
    }
    Ok(())
}

/// A field of `record` as `--json` prints it.
pub fn export(record: &Value, field: &str) -> Value {
    let value = record.at(field);
    let each = |export: fn(&Value) -> Value| value.nodes().iter().map(export).collect::<Value>();
    match field {
        "author" => export_author(value),
        "assignees" => each(|user| user.pick(&["id", "login", "name", "databaseId"])),
        "labels" => each(|label| label.pick(&["id", "name", "description", "color"])),
        "milestone" if value.is_null() => Value::Null,
        "milestone" => json!({
            "number": value.at("number"), "title": value.at("title"), "description": value.at("description").text(), "dueOn": value.at("dueOn"),
        }),
        "reactionGroups" => export_reactions(value),
        "comments" => each(export_comment),
        "projectCards" => each(Value::clone),
        "projectItems" => each(super::projects::export_item),
        "closedByPullRequestsReferences" | "closingIssuesReferences" => {
            each(|reference| reference.pick(&["id", "number", "repository", "url"]))
        }
        "issueType" => value.pick(&["id", "name", "description", "color"]),
        "parent" => export_related(value),
        "subIssues" | "blockedBy" | "blocking" => {
            json!({"nodes": each(export_related), "totalCount": value.at("totalCount").int()})
        }
        "subIssuesSummary" => json!({
            "completed": value.at("completed").int(), "percentCompleted": value.at("percentCompleted").int(), "total": value.at("total").int(),
        }),
        "body" | "stateReason" => value.text().into(),
        "isPinned" => value.flag().into(),
        _ => value.clone(),
    }
}

/// gh takes whoever has no id for an app.
pub fn export_author(author: &Value) -> Value {
    match author.at("id").text() {
        "" => json!({"is_bot": true, "login": format!("app/{}", author.at("login").text())}),
        id => {
            json!({"id": id, "is_bot": false, "login": author.at("login"), "name": author.at("name").text()})
        }
    }
}

pub fn export_reactions(groups: &Value) -> Value {
    groups.items().iter().filter(|group| group.at("users").at("totalCount").int() > 0).cloned().collect()
}

fn export_related(issue: &Value) -> Value {
    issue.pick(&["id", "number", "state", "title", "url"])
}

fn export_comment(comment: &Value) -> Value {
    json!({
        "id": comment.at("id"),
        "author": {"login": comment.at("author").at("login").text()},
        "authorAssociation": comment.at("authorAssociation"),
        "body": comment.at("body"),
        "createdAt": comment.at("createdAt"),
        "includesCreatedEdit": comment.at("includesCreatedEdit"),
        "isMinimized": comment.at("isMinimized"),
        "minimizedReason": comment.at("minimizedReason").text(),
        "reactionGroups": export_reactions(comment.at("reactionGroups")),
        "url": comment.at("url"),
        "viewerDidAuthor": comment.at("viewerDidAuthor"),
    })
}
