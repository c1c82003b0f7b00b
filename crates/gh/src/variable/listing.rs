//! Printing secrets and variables.

use serde_json::Value;

use super::place::Place;
use crate::text::snake_case;
use crate::{Cell, Color, Context, Error, Json, Result};

/// Lists the `things` at `path`. A third header is for a column of values.
pub fn print(gh: &Context, place: &Place, path: &str, things: &str, headers: &[&str]) -> Result {
    let found = gh.api().get_all(&format!("{path}?per_page=100"), &format!("/{things}"), usize::MAX);
    let mut settings = found.map_err(|error| error.context(format!("failed to get {things}")))?;
    settings.iter_mut().try_for_each(|setting| count_repos(gh, setting))?;
    if settings.is_empty() && gh.export().is_none() {
        return Err(Error::no_results(format!("no {things} found")));
    }
    gh.start_pager()?;
    if let Some(export) = gh.export() {
        return export.list(gh, &settings, field);
    }
    let mut table = gh.table(&[headers, if place.shares() { &["Visibility"] } else { &[] }].concat());
    for setting in &settings {
        let texts = ["name", "value"].into_iter().filter_map(|key| setting.optional(key).as_str()).map(Cell::new);
        let visibility = place.shares().then(|| Cell::new(visibility(gh, setting)));
        table.row(texts.chain([gh.time_cell(setting.at("updated_at").time())?.color(Color::Plain)]).chain(visibility));
    }
    gh.print_table(&table)
}

/// Adds `num_selected_repos` to `setting`.
pub fn count_repos(gh: &Context, setting: &mut Value) -> Result {
    let selected = setting.optional("selected_repositories_url").as_str().map(|url| gh.api().get(url)).transpose()?;
    setting["num_selected_repos"] = selected.map_or(0, |selected| selected.at("total_count").int()).into();
    Ok(())
}

pub fn field(setting: &Value, name: &str) -> Value {
    let key = if name == "selectedReposURL" { "selected_repositories_url".into() } else { snake_case(name) };
    // Only an organization's settings say who shares them.
    let is_about_sharing = matches!(name, "selectedReposURL" | "visibility");
    let value = if is_about_sharing { setting.optional(&key) } else { setting.at(&key) };
    value.or_empty_text()
}

fn visibility(gh: &Context, setting: &Value) -> String {
    match (setting.at("visibility").text(), setting.at("num_selected_repos").int()) {
        (word, _) if !gh.is_terminal() => word.to_uppercase(),
        ("selected", 1) => "Visible to 1 selected repository".into(),
        ("selected", count) => format!("Visible to {count} selected repositories"),
        (word, _) => format!("Visible to {word} repositories"),
    }
}
