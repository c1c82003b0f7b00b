//! The parts of an issue or pull request that lists and views show.

use serde_json::Value;

use super::metadata::{COPILOT_ASSIGNEE, COPILOT_REVIEWER};
use crate::text::pluralize;
use crate::{Color, Colors, Context, Error, Json, Repo, Result};

/// `login (Name)`, or the login alone.
pub fn user(user: &Value) -> String {
    match user.optional("name").text() {
        "" => login(user).to_owned(),
        name => format!("{} ({name})", login(user)),
    }
}

/// gh has a name of its own for Copilot's bots.
pub fn login(user: &Value) -> &str {
    match user.at("login").text() {
        "Copilot" | COPILOT_ASSIGNEE | COPILOT_REVIEWER => "Copilot (AI)",
        login => login,
    }
}

/// The text of a connection's `nodes`, with an ellipsis if it has more.
pub fn joined(connection: &Value, names: Vec<String>) -> String {
    let more = connection.at("totalCount").int() > connection.nodes().len() as i64;
    names.join(", ") + if more { ", …" } else { "" }
}

pub fn assignees(record: &Value) -> String {
    joined(record.at("assignees"), record.at("assignees").nodes().iter().map(user).collect())
}

/// The labels in the order that the API gave.
pub fn labels(labels: &[Value], colors: Colors) -> Vec<String> {
    labels.iter().map(|label| colors.label(label.at("color").text(), label.optional("name").text())).collect()
}

/// The labels by name, as a view shows them.
pub fn sorted_labels(record: &Value, colors: Colors) -> Vec<String> {
    let mut sorted = record.at("labels").nodes().to_vec();
    sorted.sort_by_key(|label| label.optional("name").text().to_lowercase());
    labels(&sorted, colors)
}

pub fn emoji(reaction: &str) -> Option<&'static str> {
    Some(match reaction {
        "THUMBS_UP" => "👍",
        "THUMBS_DOWN" => "👎",
        "LAUGH" => "😄",
        "HOORAY" => "🎉",
        "CONFUSED" => "😕",
        "HEART" => "❤️",
        "ROCKET" => "🚀",
        "EYES" => "👀",
        _ => return None,
    })
}

/// `2 👍 • 1 ❤️`.
pub fn reactions(groups: &Value) -> String {
    let describe = |group: &Value| {
        let emoji = emoji(group.at("content").text())?;
        let count = group.at("users").at("totalCount").int();
        (count > 0).then(|| format!("{count} {emoji}"))
    };
    groups.items().iter().filter_map(describe).collect::<Vec<_>>().join(" • ")
}

pub fn issue_color(issue: &Value) -> Color {
    match (issue.at("state").text(), issue.optional("stateReason").text()) {
        ("OPEN", _) => Color::Green,
        (_, "NOT_PLANNED") => Color::Muted,
        _ => Color::Magenta,
    }
}

/// Writes `Title: text` in a view on a terminal, unless there is no text.
pub fn write_fact(gh: &Context, title: &str, text: &str) -> Result {
    if !text.is_empty() {
        writeln!(gh.out(), "{}{text}", gh.colors().bold(format!("{title}: ")))?;
    }
    Ok(())
}

/// The line above a list on a terminal. `thing` is `issue` or `pull request`.
pub fn list_header(repo: &Repo, thing: &str, shown: usize, total: i64, filtered: bool) -> String {
    if !filtered {
        return format!("Showing {shown} of {} in {repo}", pluralize(total, &format!("open {thing}")));
    }
    let verb = if total == 1 { "matches" } else { "match" };
    format!("Showing {shown} of {} in {repo} that {verb} your search", pluralize(total, thing))
}

pub fn empty_list(repo: &Repo, thing: &str, filtered: bool) -> Error {
    if filtered {
        Error::no_results(format!("no {thing}s match your search in {repo}"))
    } else {
        Error::no_results(format!("no open {thing}s in {repo}"))
    }
}
