//! `gh project view`.

use serde_json::Value;

use super::lookup::Selector;
use super::output::Format;
use super::shapes::{self, FIELD, PROJECT};
use crate::{Command, Context, Json, Result, markdown};

/// Show a project: its title, description, readme and fields
#[derive(clap::Args)]
#[command(after_help = "$ gh project view 1 --owner acme")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Print the address of its page
    #[arg(short, long)]
    web: bool,

    #[command(flatten)]
    format: Format,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let output = self.format.checked(gh)?;
        let (owner, number) = self.selector.locate(gh)?;
        let project = owner.project(gh, number, &format!("{PROJECT},listed:fields(first:100){{nodes{{{FIELD}}}}}"))?;
        if self.web {
            return Ok(writeln!(gh.out(), "{}", project.at("url").text())?);
        }
        output.json_or(shapes::project(&project), || Ok(write!(gh.out(), "{}", markdown::render(gh, &page(&project)))?))
    }
}

/// The project as Markdown.
fn page(project: &Value) -> String {
    let or_dashes = |key| project.at(key).as_str().filter(|text| !text.is_empty()).unwrap_or(" -- ");
    let sections = [
        ("Description", or_dashes("shortDescription")),
        ("Visibility", if project.at("public").flag() { "Public" } else { "Private" }),
        ("URL", project.at("url").text()),
        ("Item count", &project.at("items").at("totalCount").to_string()),
        ("Readme", or_dashes("readme")),
    ];
    let mut text = format!("# Title\n{}\n", project.at("title").text());
    for (heading, body) in sections {
        text += &format!("## {heading}\n{body}\n");
    }
    text += "## Field Name (Field Type)\n";
    for field in project.at("listed").nodes() {
        text += &format!("{} ({})\n\n", field.at("name").text(), field.at("__typename").text());
    }
    text
}
