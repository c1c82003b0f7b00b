//! What `gh release create` asks a person.

use serde_json::Value;

use super::create::Args;
use crate::{Context, Error, Json, Repo, Result};

pub fn tag(gh: &Context, repo: &Repo) -> Result<String> {
    let recent = gh.api().get(&repo.path("tags?per_page=5"))?;
    let mut options: Vec<_> = recent.items().iter().map(|tag| tag.at("name").text()).collect();
    if !options.is_empty() {
        options.push("Create a new tag");
        let chosen = gh.select("Choose a tag", &options, 0)?;
        if chosen + 1 < options.len() {
            return Ok(options[chosen].to_owned());
        }
    }
    Ok(gh.input("Tag name", "")?.trim().to_owned())
}

/// Asks for the title, the notes and the kind of release. `message` is the local tag's.
pub fn rest(gh: &Context, args: &mut Args, generated: &Value, message: Option<&str>) -> Result {
    args.title =
        gh.input("Title (optional)", if args.title.is_empty() { generated.at("name").text() } else { &args.title })?;
    let mut drafts = vec![
        ("Write my own", Some("")),
        ("Write using generated notes as template", Some(generated.at("body").text())),
    ];
    drafts.extend(message.map(|message| ("Write using git tag message as template", Some(message))));
    drafts.push(("Leave blank", None));
    let labels: Vec<_> = drafts.iter().map(|(label, _)| label).collect();
    args.notes = drafts[gh.select("Release notes", &labels, 0)?].1.map(|draft| gh.edit_text(draft)).transpose()?;
    args.prerelease = gh.confirm("Is this a prerelease?", args.prerelease)?;
    args.draft = match gh.select("Submit?", &["Publish release", "Save as draft", "Cancel"], args.draft.into())? {
        0 => false,
        1 => true,
        _ => return Err(Error::cancelled()),
    };
    Ok(())
}
