//! The report as one page. It has no script and loads nothing, and the template escapes every value.

mod chart;
mod story;

use std::collections::BTreeMap;

use minijinja::value::Serde;
use minijinja::{Environment, UndefinedBehavior};
use serde::Serialize;
use serde_json::json;

use super::{Result, Summary, Trial};
use chart::Chart;
use story::Story;

/// How many colours the style sheet has for arms.
const COLOURS: usize = 6;

#[derive(Serialize)]
struct Column {
    name: String,
    /// Its model, unless all columns share one.
    model: Option<String>,
    colour: usize,
}

/// One task, with each column's trials of it.
#[derive(Serialize)]
struct Row<'a> {
    prompt: &'a str,
    cells: Vec<Vec<Story<'a>>>,
}

/// Each row of `figures` is a heading, and a cell for each summary.
pub fn page(summaries: &[Summary], figures: &[Vec<String>], trials: &[Trial]) -> Result<String> {
    let first_model = summaries.first().map(|first| &first.model);
    let only_model = first_model.filter(|model| summaries.iter().all(|summary| summary.model == **model));
    let column = |(index, summary): (usize, &Summary)| Column {
        name: summary.heading(summaries),
        model: only_model.is_none().then(|| summary.model.clone()),
        colour: index % COLOURS,
    };
    let columns: Vec<_> = summaries.iter().enumerate().map(column).collect();

    let mut trials: Vec<_> = trials.iter().collect();
    trials.sort_by_key(|trial| trial.repeat);
    let mut tasks = BTreeMap::new();
    for (id, trial) in trials.iter().enumerate() {
        let new_row = || Row { prompt: &trial.prompt, cells: summaries.iter().map(|_| Vec::new()).collect() };
        let row = tasks.entry(&trial.task).or_insert_with(new_row);
        if let Some(index) = summaries.iter().position(|summary| summary.counts(trial)) {
            row.cells[index].push(Story::of(id, trial));
        }
    }
    let context = json!({
        "model": only_model,
        "trials": trials.len(),
        "chart": Chart::of(summaries, &columns),
        "columns": columns,
        "figures": figures,
        "tasks": Vec::from_iter(tasks),
    });

    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.add_filter("shown", shown);
    let template = include_str!("page.html").replace("/* page.css */", include_str!("page.css"));
    // The name's ending is what turns escaping on.
    Ok(templates.render_named_str("page.html", &template, Serde(&context))?)
}

/// Without a terminal's colour codes, and with a mark for each other control character.
fn shown(text: &str) -> String {
    let is_unseen = |letter: char| letter.is_control() && !matches!(letter, '\n' | '\t');
    console::strip_ansi_codes(text).replace("\r\n", "\n").trim_end().replace(is_unseen, "\u{fffd}")
}
