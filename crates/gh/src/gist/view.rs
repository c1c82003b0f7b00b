//! `gh gist view`.

use serde_json::Value;

use crate::text::quote;
use crate::{Command, Context, Error, Json, Result, markdown};

/// Show a gist
///
/// Without an argument, gh offers your latest.
#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "[<id> | <url>]")]
    gist: Option<String>,
    /// Print a file even if it holds a terminal's escape sequences
    #[arg(long)]
    allow_escape_sequences: bool,
    /// Show only this file
    #[arg(short, long, default_value = "")]
    filename: String,
    /// Show only the files' names
    #[arg(long)]
    files: bool,
    /// Print Markdown as it was written
    #[arg(short, long)]
    raw: bool,
    /// Open its page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let Some(selector) = super::selected(gh, self.gist.clone())? else {
            return Ok(());
        };
        if self.web {
            let url = if selector.contains('/') { selector } else { format!("{}/{selector}", super::SITE) };
            return if gh.stderr_is_terminal() { gh.browse(&url) } else { Ok(writeln!(gh.out(), "{url}")?) };
        }
        let gist = super::fetch(gh, super::id_in(&selector)?, "not found")?;
        gh.start_pager()?;
        if !self.filename.is_empty() {
            let missing = || Error::new(format!("gist has no such file: {}", quote(&self.filename)));
            return self.print(gh, gist.at("files").get(&self.filename).ok_or_else(missing)?, true);
        }
        let mut names = super::file_names(&gist);
        names.sort_by_key(|name| name.to_lowercase());
        if self.files {
            return names.iter().try_for_each(|name| Ok(writeln!(gh.out(), "{name}")?));
        }
        if !gist.at("description").text().is_empty() {
            writeln!(gh.out(), "{}\n", gh.colors().bold(gist.at("description").text()))?;
        }
        for (position, name) in names.iter().enumerate() {
            if names.len() > 1 {
                writeln!(gh.out(), "{}{}\n", if position > 0 { "\n" } else { "" }, gh.colors().muted(name))?;
            }
            self.print(gh, gist.at("files").at(name), names.len() == 1)?;
        }
        Ok(())
    }
}

impl Args {
    fn print(&self, gh: &Context, file: &Value, is_alone: bool) -> Result {
        let content = super::content(gh, file)?;
        if super::is_binary(&content) {
            if is_alone {
                return Err(Error::new("error: file is binary"));
            }
            return Ok(writeln!(gh.out(), "{}", gh.colors().muted("(skipping rendering binary content)"))?);
        }
        if file.at("type").text().contains("markdown") && gh.is_terminal() && !self.raw {
            let text = crate::client::sanitize(content, false);
            return Ok(write!(gh.out(), "{}", markdown::render(gh, &String::from_utf8_lossy(&text)))?);
        }
        if content.contains(&0x1b) && !self.allow_escape_sequences {
            return Err(Error::new(
                "gist file contains terminal escape sequences; pass --allow-escape-sequences to view it anyway",
            ));
        }
        gh.out().write_all(&content)?;
        if !content.ends_with(b"\n") {
            writeln!(gh.out())?;
        }
        Ok(())
    }
}
