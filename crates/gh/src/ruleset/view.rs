//! `gh ruleset view`.

use serde_json::Value;

use super::{Level, bracketed, print_rules, sorted_fields};
use crate::client::escape_segment;
use crate::text::pluralize;
use crate::{Command, Context, Error, Json, Result};

/// Show a ruleset
///
/// Without an id, gh offers a choice.
#[derive(clap::Args)]
#[command(after_help = "$ gh ruleset view 23 --org acme")]
pub struct Args {
    #[arg(value_name = "[<ruleset-id>]")]
    id: Option<String>,
    /// The organization that has it
    #[arg(short, long, default_value = "")]
    org: String,
    /// Also offer those that hold here and are set higher up (default true)
    #[arg(short, long)]
    parents: Option<bool>,
    /// Open its page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        Level::check_flags(gh, &self.org)?;
        let (level, id) = match self.id {
            Some(id) if id.parse::<i64>().is_ok() => (Level::of(gh, &self.org)?, id),
            Some(id) => return Err(Error::usage(format!("invalid value for ruleset ID: {id} is not an integer"))),
            None if gh.can_prompt() => choose(gh, Level::of(gh, &self.org)?, self.parents.unwrap_or(true))?,
            None => return Err(Error::usage("a ruleset ID must be provided when not running interactively")),
        };
        let ruleset = gh.api().get(&match level {
            Level::Repo(repo) => repo.path(format!("rulesets/{id}")),
            Level::Org(login) => format!("orgs/{}/rulesets/{id}", escape_segment(&login)),
        })?;
        if self.web {
            return gh.browse_on_stdout(ruleset.at("_links").at("html").at("href").text());
        }
        print_heading(gh, &ruleset)?;
        print_sections(gh, &ruleset)
    }
}

fn choose(gh: &Context, level: Level, with_parents: bool) -> Result<(Level, String)> {
    let rulesets = level.rulesets(gh, with_parents, 30)?.nodes;
    let describe = |ruleset: &Value| {
        format!(
            "{}: {} | {} | contains {} | configured in {}",
            gh.colors().cyan(ruleset.at("databaseId")),
            ruleset.at("name").text(),
            ruleset.at("enforcement").text().to_lowercase(),
            pluralize(ruleset.at("rules").at("totalCount"), "rule"),
            super::source(ruleset),
        )
    };
    let options: Vec<_> = rulesets.iter().map(describe).collect();
    let chosen = &rulesets[gh.select("Which ruleset would you like to view?", &options, 0)?];
    let source = chosen.at("source");
    let is_inherited = source.at("__typename") == "Organization";
    let level = if is_inherited { Level::Org(source.at("owner").text().into()) } else { level };
    Ok((level, chosen.at("databaseId").to_string()))
}

fn print_heading(gh: &Context, ruleset: &Value) -> Result {
    let colors = gh.colors();
    let enforcement = match ruleset.at("enforcement").text() {
        "disabled" => colors.red("Disabled"),
        "evaluate" => colors.yellow("Evaluate Mode (not enforced)"),
        _ => colors.green("Active"),
    };
    writeln!(gh.out(), "\n{}\nID: {}", colors.bold(ruleset.at("name").text()), colors.cyan(ruleset.at("id")))?;
    writeln!(gh.out(), "Source: {} ({})", ruleset.at("source").text(), ruleset.at("source_type").text())?;
    writeln!(gh.out(), "Enforcement: {enforcement}")?;
    if let Some(bypass) = ruleset.optional("current_user_can_bypass").as_str() {
        writeln!(gh.out(), "You can bypass: {}", bypass.replace('_', " "))?;
    }
    Ok(())
}

fn print_sections(gh: &Context, ruleset: &Value) -> Result {
    let section = |title: &str, is_empty: bool, instead: &str| -> Result {
        writeln!(gh.out(), "\n{}", gh.colors().bold(title))?;
        if is_empty {
            writeln!(gh.out(), "{instead}")?;
        }
        Ok(())
    };
    let mut actors = ruleset.optional("bypass_actors").items().to_vec();
    actors.sort_by_key(|actor| actor.at("actor_id").int());
    section("Bypass List", actors.is_empty(), "This ruleset cannot be bypassed")?;
    for actor in &actors {
        let kind = actor.at("actor_type").text();
        let mode = actor.at("bypass_mode").text();
        writeln!(gh.out(), "- {kind} (ID: {}), mode: {mode}", actor.at("actor_id").int())?;
    }
    let conditions = sorted_fields(ruleset.at("conditions"));
    section("Conditions", conditions.is_empty(), "No conditions configured")?;
    for (name, condition) in conditions {
        writeln!(gh.out(), "- {name}: {}", bracketed(condition))?;
    }
    let rules = ruleset.at("rules").items();
    section("Rules", rules.is_empty(), "No rules configured")?;
    print_rules(gh, rules)
}
