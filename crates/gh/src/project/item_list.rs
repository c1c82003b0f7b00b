//! `gh project item-list`.

use serde_json::{Value, json};

use super::lookup::{Parts, Selector};
use super::output::Format;
use super::shapes::{self, FIELD, ITEM};
use crate::{Cell, Command, Context, Error, Json, Result, at_most_one};

/// List a project's items
#[derive(clap::Args)]
#[command(after_help = "\
$ gh project item-list 1 --owner acme --query 'assignee:@me -status:Done'
$ gh project item-list 1 --owner acme --field Status")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Add a column for the field with this name
    #[arg(long)]
    field: Vec<String>,
    /// Add a column for the field with this id
    #[arg(long)]
    field_id: Vec<String>,
    /// The most items to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Only those that this filter finds
    #[arg(long, default_value = "")]
    query: String,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        self.selector.number()?;
        let [by_name, by_id] = [&self.field, &self.field_id].map(|fields| !fields.is_empty());
        at_most_one("only one of `--field` or `--field-id` may be used", [by_name, by_id])?;
        at_most_one("cannot use `--format` with `--field` or `--field-id`", [output.is_json(), by_name || by_id])?;
        let (owner, number) = self.selector.locate(gh)?;
        let arguments = &format!("query:{}", json!(self.query));
        let node = &format!("{ITEM},fieldValues(first:100){{nodes{{{}}}}}", value_selection());
        let (items, total) = owner.parts(gh, number, Parts { name: "items", arguments, node, limit: self.limit })?;
        output.json_or(json!({"items": items.iter().map(export).collect::<Value>(), "totalCount": total}), || {
            let project = owner.project(gh, number, &format!("fields(first:100){{nodes{{{FIELD}}}}}"))?;
            let fields = project.at("fields").nodes();
            let named = self.field.iter().map(|name| shapes::field_named(fields, name));
            let columns = named.chain(self.field_id.iter().map(|id| shapes::field_with_id(fields, id)));
            let columns = columns.collect::<Result<Vec<_>>>()?;
            if items.is_empty() {
                return Err(Error::no_results(format!("Project {number} for owner {} has no items", owner.login)));
            }
            print(gh, &items, &columns)
        })
    }
}

/// Each type of value, and what holds it.
const VALUES: [(&str, &str); 11] = [
    ("Text", "text"),
    ("Number", "number"),
    ("Date", "date"),
    ("SingleSelect", "name"),
    ("Iteration", "title,startDate,duration,iterationId"),
    ("Milestone", "milestone{title,description,dueOn}"),
    ("Repository", "repository{url}"),
    ("Label", "labels(first:10){nodes{name}}"),
    ("User", "users(first:10){nodes{login}}"),
    ("PullRequest", "pullRequests(first:10){nodes{url}}"),
    ("Reviewer", "reviewers(first:10){nodes{...on Team{team:name},...on User{login}}}"),
];

fn value_selection() -> String {
    let field = "field{...on ProjectV2FieldCommon{id,name}}";
    let fragments =
        VALUES.map(|(kind, selection)| format!("...on ProjectV2ItemField{kind}Value{{{selection},{field}}}"));
    format!("__typename,{}", fragments.join(","))
}

fn data(value: &Value) -> Value {
    match value.at("__typename").text().trim_start_matches("ProjectV2ItemField").trim_end_matches("Value") {
        "Text" => value.at("text").clone(),
        "Number" => value.at("number").clone(),
        "Date" => value.at("date").clone(),
        "SingleSelect" => value.at("name").clone(),
        "Iteration" => value.pick(&["title", "startDate", "duration", "iterationId"]),
        "Milestone" => value.at("milestone").pick(&["title", "description", "dueOn"]),
        "Repository" => value.at("repository").at("url").clone(),
        "Label" => value.at("labels").node_texts("name").into(),
        "User" => value.at("users").node_texts("login").into(),
        "PullRequest" => value.at("pullRequests").node_texts("url").into(),
        "Reviewer" => {
            let name = |reviewer: &Value| reviewer.get("team").or(reviewer.get("login")).cloned();
            value.at("reviewers").nodes().iter().filter_map(name).collect()
        }
        _ => Value::Null,
    }
}

/// Each value goes under its field's name, with a small first letter.
fn export(item: &Value) -> Value {
    let mut shown = json!({"id": item.at("id"), "content": shapes::content(item.at("content"))});
    for value in item.at("fieldValues").nodes() {
        let mut key = value.optional("field").at("name").text().to_owned();
        match key.get_mut(..1) {
            Some(first) => first.make_ascii_lowercase(),
            // gh lowers the first byte alone, which breaks a longer letter.
            None => {
                let broken = key.chars().next().map_or(0, char::len_utf8);
                key.replace_range(..broken, &"\u{fffd}".repeat(broken));
            }
        }
        shown[key] = data(value);
    }
    shown
}

fn cell_text(item: &Value, field: &Value) -> String {
    let value = item.at("fieldValues").nodes().iter().find(|value| value.optional("field").at("id") == field.at("id"));
    match value.map(data).unwrap_or_default() {
        Value::Number(number) => number.as_f64().unwrap_or_default().to_string(),
        Value::Array(names) => names.iter().map(Json::text).collect::<Vec<_>>().join(", "),
        titled @ Value::Object(_) => titled.at("title").text().to_owned(),
        other => other.text().to_owned(),
    }
}

fn print(gh: &Context, items: &[Value], columns: &[&Value]) -> Result {
    let mut headers = vec!["Type", "Title", "Number", "Repository", "ID"];
    headers.extend(columns.iter().map(|field| field.at("name").text()));
    let mut table = gh.table(&headers);
    for item in items {
        let content = item.at("content");
        let usual = [
            Cell::new(content.at("__typename").text()),
            Cell::new(content.at("title").text()),
            Cell::new(content.get("number").map(Value::to_string).unwrap_or_default()),
            Cell::new(content.optional("repository").at("nameWithOwner").text()),
            Cell::new(item.at("id").text()).whole(),
        ];
        table.row(usual.into_iter().chain(columns.iter().map(|field| Cell::new(cell_text(item, field)))));
    }
    gh.print_table(&table)
}
