//! `gh gist edit`.

use serde_json::{Map, Value, json};

use crate::text::quote;
use crate::{Arity, Command, Context, Error, Json, Result};

/// Change one of your gists
///
/// The new text is that of `<filename>` (`-` for stdin), or else comes from your editor.
#[derive(clap::Args)]
#[command(after_help = "$ gh gist edit 5b0e0062 --filename notes.md new-notes.md")]
pub struct Args {
    #[arg(value_name = "{<id> | <url>}")]
    gist: Option<String>,
    #[arg(value_name = "[<filename>]")]
    source: Option<String>,
    /// Add this file
    #[arg(short, long, default_value = "")]
    add: String,
    /// Its new description
    #[arg(short, long, default_value = "")]
    desc: String,
    /// The file of the gist to change
    #[arg(short, long, default_value = "")]
    filename: String,
    /// Remove this file
    #[arg(short, long, default_value = "")]
    remove: String,
}

impl Command for Args {
    const ARITY: Arity = Arity::Needs("");

    fn run(self, gh: &Context) -> Result {
        for (group, sorted) in [("add remove", "add remove"), ("remove filename", "filename remove")] {
            if group.split(' ').all(|flag| gh.has_flag(flag)) {
                return Err(Error::new(format!(
                    "if any flags in the group [{group}] are set none of the others can be; [{sorted}] were all set"
                )));
            }
        }
        let Some(selector) = super::selected(gh, self.gist.clone())? else {
            return Ok(());
        };
        let gist = super::fetch_own(gh, &selector)?;
        let files = if !self.add.is_empty() {
            self.addition(gh)?
        } else if !self.remove.is_empty() {
            file(&gist, &self.remove)?;
            Map::from_iter([(self.remove.clone(), Value::Null)])
        } else {
            self.edits(gh, &gist)?
        };
        if files.is_empty() && self.desc.is_empty() {
            return Ok(());
        }
        let description = Some(&self.desc).filter(|text| !text.is_empty());
        gh.api()
            .post(&super::path(gist.at("id").text()), &json!({"description": description, "files": files}))
            .map(drop)
    }
}

impl Args {
    fn source(&self) -> Option<&str> {
        self.source.as_deref().filter(|path| !path.is_empty())
    }

    fn addition(&self, gh: &Context) -> Result<Map<String, Value>> {
        let text = super::uploadable(&self.add, &gh.read_bytes(self.source().unwrap_or(&self.add))?)?;
        if text.is_empty() {
            return Err(Error::new("file contents cannot be empty"));
        }
        Ok(Map::from_iter([(super::base_name(&self.add).into(), json!({"content": text}))]))
    }

    fn edits(&self, gh: &Context, gist: &Value) -> Result<Map<String, Value>> {
        let names = super::file_names(gist);
        let mut changed = Map::new();
        loop {
            let name = self.choose(gh, &names)?;
            let old = match changed.get(name) {
                Some(edited) => Json::at(edited, "content").text().to_owned(),
                None => text_of(gh, file(gist, name)?)?,
            };
            let new = self.source().map_or_else(|| gh.edit_text(&old), |path| gh.read_text(path))?;
            if new != old {
                changed.insert(name.into(), json!({"content": new}));
            }
            if !gh.can_prompt() || names.len() == 1 {
                return Ok(changed);
            }
            match gh.select("What next?", &["Edit another file", "Submit", "Cancel"], 0)? {
                0 => {}
                1 => return Ok(changed),
                _ => return Err(Error::cancelled()),
            }
        }
    }

    fn choose<'a>(&'a self, gh: &Context, names: &[&'a str]) -> Result<&'a str> {
        match names {
            _ if !self.filename.is_empty() => Ok(&self.filename),
            [] => Err(Error::new("no file in the gist")),
            [only] => Ok(only),
            _ if gh.can_prompt() => Ok(names[gh.select("Edit which file?", names, 0)?]),
            _ => Err(Error::new("unsure what file to edit; either specify --filename or run interactively")),
        }
    }
}

fn file<'a>(gist: &'a Value, name: &str) -> Result<&'a Value> {
    gist.at("files").get(name).ok_or_else(|| Error::new(format!("gist has no file {}", quote(name))))
}

fn text_of(gh: &Context, file: &Value) -> Result<String> {
    let content = super::content(gh, file)?;
    if super::is_binary(&content) || file.at("encoding") == "base64" {
        return Err(Error::new("editing binary files not supported"));
    }
    Ok(String::from_utf8_lossy(&content).into_owned())
}
