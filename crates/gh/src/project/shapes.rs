//! What is selected of a project, a field and an item, and how `--format json` prints each.

use serde_json::{Value, json};

use crate::text::quote;
use crate::{Error, Json, Result};

pub const PROJECT: &str = "id,number,title,url,shortDescription,public,closed,readme,items{totalCount},\
    fields{totalCount},owner{__typename,...on User{login},...on Organization{login}}";
pub const FIELD: &str =
    "__typename,...on ProjectV2FieldCommon{id,name,dataType},...on ProjectV2SingleSelectField{options{id,name}}";
pub const ITEM: &str = "id,content{__typename,...on DraftIssue{id,title,body},\
    ...on Issue{title,body,number,url,repository{nameWithOwner}},\
    ...on PullRequest{title,body,number,url,repository{nameWithOwner}}}";

pub fn project(project: &Value) -> Value {
    let mut shown = project.pick(&[
        "closed",
        "fields",
        "id",
        "items",
        "number",
        "public",
        "readme",
        "shortDescription",
        "title",
        "url",
    ]);
    shown["owner"] = json!({"login": project.at("owner").at("login"), "type": project.at("owner").at("__typename")});
    shown
}

pub fn field(field: &Value) -> Value {
    let mut shown = json!({"id": field.at("id"), "name": field.at("name"), "type": field.at("__typename")});
    if !field.optional("options").items().is_empty() {
        shown["options"] = field.at("options").clone();
    }
    shown
}

pub fn item(item: &Value) -> Value {
    let content = item.at("content");
    let mut shown = json!({
        "id": item.at("id"),
        "title": content.at("title").text(),
        "body": content.at("body").text(),
        "type": content.at("__typename").text(),
    });
    if let Some(url) = content.get("url") {
        shown["url"] = url.clone();
    }
    shown
}

/// An item's issue, pull request or draft.
pub fn content(content: &Value) -> Value {
    let mut shown = match content.at("__typename").text() {
        "" => return Value::Null,
        "DraftIssue" => content.pick(&["id", "title", "body"]),
        _ => content.pick(&["title", "body", "number", "url"]),
    };
    shown["type"] = content.at("__typename").clone();
    if let Some(repository) = content.get("repository") {
        shown["repository"] = repository.at("nameWithOwner").clone();
    }
    shown
}

pub fn has_name(record: &Value, name: &str) -> bool {
    record.at("name").text().to_lowercase() == name.to_lowercase()
}

pub fn field_named<'a>(fields: &'a [Value], name: &str) -> Result<&'a Value> {
    let missing = || no_such_field(&quote(name), fields.iter().map(|field| field.at("name").text().to_owned()));
    fields.iter().find(|field| has_name(field, name)).ok_or_else(missing)
}

pub fn field_with_id<'a>(fields: &'a [Value], id: &str) -> Result<&'a Value> {
    let describe = |field: &Value| format!("{} ({})", field.at("name").text(), field.at("id").text());
    let missing = || no_such_field(&format!("with ID {}", quote(id)), fields.iter().map(describe));
    fields.iter().find(|field| field.at("id") == id).ok_or_else(missing)
}

fn no_such_field(asked: &str, known: impl Iterator<Item = String>) -> Error {
    let mut known: Vec<_> = known.collect();
    known.sort_unstable();
    Error::new(format!("field {asked} not found in project; available fields: {}", known.join(", ")))
}
