//! `gh issue status`.

use serde_json::{Value, json};

use super::list::{TABLE_FIELDS, print_table};
use crate::conversation::fields;
use crate::conversation::lookup::require_issues;
use crate::{Command, Context, Json, Result};

/// Each section's filter, its key under `--json`, and how it is titled.
const SECTIONS: [(&str, &str, &str); 3] = [
    ("assignee", "assigned", "assigned to you"),
    ("mentioned", "mentioned", "mentioning you"),
    ("createdBy", "createdBy", "opened by you"),
];

/// Show the open issues that concern you
#[derive(clap::Args)]
pub struct Args {}

impl Command for Args {
    const JSON_FIELDS: &[&str] = super::JSON_FIELDS;

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let viewer = json!(gh.api().viewer()?);
        let selection = fields::selections(&gh.fields_or(TABLE_FIELDS), fields::selection);
        let lists = SECTIONS.map(|(filter, key, _)| {
            format!(
                "{key}:issues(first:10,filterBy:{{{filter}:{viewer},states:OPEN}},orderBy:{{field:UPDATED_AT,direction:DESC}})\
                 {{totalCount,nodes{{{selection}}}}}"
            )
        });
        let found = gh.repository(&repo, &format!("hasIssuesEnabled,{}", lists.join(",")))?;
        require_issues(&repo, &found)?;
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            let list = |key| (key, export.array(found.at(key).nodes(), fields::export));
            return export.write(gh, &["assigned", "createdBy", "mentioned"].map(list).into_iter().collect());
        }
        writeln!(gh.out(), "\nRelevant issues in {repo}\n")?;
        SECTIONS.iter().try_for_each(|(_, key, title)| print_section(gh, title, found.at(key)))
    }
}

fn print_section(gh: &Context, title: &str, issues: &Value) -> Result {
    let colors = gh.colors();
    writeln!(gh.out(), "{}", colors.bold(format!("Issues {title}")))?;
    if issues.nodes().is_empty() {
        return Ok(writeln!(gh.out(), "{}\n", colors.muted(format!("  There are no issues {title}")))?);
    }
    print_table(gh, "  ", issues.nodes())?;
    let more = issues.at("totalCount").int() - issues.nodes().len() as i64;
    if more > 0 {
        write!(gh.out(), "{}", colors.muted(format!("  And {more} more\n")))?;
    }
    Ok(writeln!(gh.out())?)
}
