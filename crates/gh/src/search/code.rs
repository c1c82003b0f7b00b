//! `gh search code`.

use serde_json::{Value, json};

use super::query::{Layout, Query};
use crate::{Color, Colors, Command, Context, Json, Result};

/// Search the files on default branches
///
/// Each result shows its first matching lines. The query takes GitHub's search syntax, and flags
/// add qualifiers to it.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh search code apply_discount --repo acme/webshop
$ gh search code \"import json\" --language python
$ gh search code --filename README.md")]
pub struct Args {
    #[arg(value_name = "<query>")]
    keywords: Vec<String>,
    /// Only files with this extension
    #[arg(long)]
    extension: Option<String>,
    /// Only files with this name
    #[arg(long)]
    filename: Option<String>,
    /// Only files in this language
    #[arg(long)]
    language: Option<String>,
    /// The most files to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Where to look for the words
    #[arg(long = "match", value_delimiter = ',', value_parser = ["file", "path"])]
    places: Vec<String>,
    /// Only files in repositories of these owners
    #[arg(long, value_delimiter = ',')]
    owner: Vec<String>,
    /// Only files in these repositories
    #[arg(short = 'R', long, value_name = "OWNER/REPO", value_delimiter = ',')]
    repo: Vec<String>,
    /// Only files of this size
    #[arg(long)]
    size: Option<String>,
    /// Print the address of the search's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = &["path", "repository", "sha", "textMatches", "url"];

    fn run(self, gh: &Context) -> Result {
        let mut query = Query::new(gh, "code", &self.keywords, self.limit)?;
        query.add("language", &self.language);
        query.add("size", &self.size);
        query.add("in", &self.places);
        query.add("user", &self.owner);
        query.add("repo", &self.repo);
        if self.web {
            // The web site has only `path:` for both.
            let extension = self
                .extension
                .filter(|it| !it.is_empty())
                .map(|it| format!(".{}", it.strip_prefix('.').unwrap_or(&it)));
            query.add("path", [self.filename.unwrap_or_default() + &extension.unwrap_or_default()]);
            return query.browse(gh);
        }
        query.add("extension", &self.extension);
        query.add("filename", &self.filename);
        query.run(gh, &Layout { none: "code results", some: "results", export }, |files| print(gh, files))
    }
}

fn export(file: &Value, field: &str) -> Value {
    let repo = file.at("repository");
    let excerpt = |excerpt: &Value| {
        let matches: Value = excerpt.at("matches").items().iter().map(|it| it.pick(&["indices", "text"])).collect();
        json!({"fragment": excerpt.at("fragment"), "matches": matches, "property": excerpt.at("property"), "type": excerpt.at("object_type")})
    };
    match field {
        "repository" => json!({
            "id": repo.at("node_id"), "isFork": repo.at("fork"), "isPrivate": repo.at("private"), "nameWithOwner": repo.at("full_name"), "url": repo.at("html_url"),
        }),
        "textMatches" => file.optional("text_matches").items().iter().map(excerpt).collect(),
        "url" => file.at("html_url").text().into(),
        _ => file.at(field).text().into(),
    }
}

fn print(gh: &Context, files: &[Value]) -> Result {
    let colors = gh.colors();
    for (index, file) in files.iter().enumerate() {
        let repo = colors.paint(Color::Blue, file.at("repository").at("full_name").text());
        let path = colors.paint(Color::GreenBold, file.at("path").text());
        let lines = file.optional("text_matches").items().iter().flat_map(|excerpt| matching_lines(excerpt, colors));
        let margin = if gh.is_terminal() {
            writeln!(gh.out(), "{}{repo} {path}", if index > 0 { "\n" } else { "" })?;
            "\t".to_owned()
        } else {
            format!("{repo}:{path}: ")
        };
        for line in lines {
            writeln!(gh.out(), "{margin}{}", line.trim())?;
        }
    }
    Ok(())
}

/// The lines of an excerpt in which a match starts. gh takes the indices for bytes.
fn matching_lines(excerpt: &Value, colors: Colors) -> Vec<String> {
    let is_edge = |side: usize, at: usize| excerpt.at("matches").items().iter().any(|it| it.at("indices")[side] == at);
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut has_match = false;
    let painted = colors.paint(Color::Highlight, "\n");
    let (start, reset) = painted.split_once('\n').unwrap_or_default();
    for (at, character) in excerpt.at("fragment").text().char_indices() {
        if character == '\n' {
            if has_match {
                lines.push(line);
            }
            line = String::new();
            has_match = false;
            continue;
        }
        if is_edge(0, at) {
            line += start;
            has_match = true;
        } else if is_edge(1, at) {
            line += reset;
        }
        line.push(character);
    }
    if has_match {
        lines.push(line);
    }
    lines
}
