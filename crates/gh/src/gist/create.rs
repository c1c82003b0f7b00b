//! `gh gist create`.

use std::collections::BTreeMap;

use format::golang::glob;
use serde_json::{Map, json};

use crate::{Command, Context, Error, Json, Result};

/// Make a gist of files, or of stdin
///
/// It is secret unless `--public` is given.
#[derive(clap::Args)]
#[command(after_help = "$ gh gist create notes.md -d 'Meeting notes'\n$ make test | gh gist create -f test.log")]
pub struct Args {
    #[arg(value_name = "[<filename>... | <pattern>... | -]")]
    files: Vec<String>,
    /// What it is about
    #[arg(short, long, default_value = "")]
    desc: String,
    /// The name of the file that comes from stdin
    #[arg(short, long, default_value = "")]
    filename: String,
    /// List it for everyone to see (default "secret")
    #[arg(short, long)]
    public: bool,
    /// Open its page afterwards
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["new"];

    fn run(self, gh: &Context) -> Result {
        if self.files.is_empty() && gh.stdin_is_terminal() {
            return Err(Error::usage("no filenames passed and nothing on STDIN"));
        }
        let texts =
            self.read(gh, &self.paths()?).map_err(|error| error.context("failed to collect files for posting"))?;
        let colors = gh.colors();
        let name = texts.keys().find(|name| !is_made_up(name));
        let progress = match name {
            None => "Creating gist...".to_owned(),
            Some(_) if texts.len() > 1 => "Creating gist with multiple files".to_owned(),
            Some(name) => format!("Creating gist {name}"),
        };
        writeln!(gh.err(), "{} {progress}", colors.muted('-'))?;
        let files: Map<_, _> = texts.iter().map(|(name, text)| (name.clone(), json!({"content": text}))).collect();
        let gist =
            match gh.api().post("gists", &json!({"description": self.desc, "public": self.public, "files": files})) {
                Err(error) if error.status() == Some(422) && texts.values().any(|text| text.trim().is_empty()) => {
                    writeln!(gh.err(), "{} Failed to create gist: a gist file cannot be blank", colors.failure_icon())?;
                    return Err(Error::silent(1));
                }
                made => made.map_err(|error| error.context(format!("{} Failed to create gist", colors.red('X'))))?,
            };
        let privacy = if self.public { colors.red("public") } else { colors.green("secret") };
        let name = name.map(|name| format!(" {name}")).unwrap_or_default();
        writeln!(gh.err(), "{} Created {privacy} gist{name}", colors.success_icon())?;
        let url = gist.at("html_url").text();
        if self.web {
            writeln!(gh.out(), "Opening {url} in your browser.")?;
        }
        Ok(writeln!(gh.out(), "{url}")?)
    }
}

impl Args {
    fn paths(&self) -> Result<Vec<String>> {
        let mut paths = Vec::new();
        for pattern in &self.files {
            let found = if pattern == "-" { vec!["-".into()] } else { glob::expand(pattern) };
            if found.is_empty() {
                return Err(Error::new(format!("no matches found for `{pattern}`")));
            }
            paths.extend(found.iter().map(|path| path.display().to_string()));
        }
        Ok(if paths.is_empty() { vec!["-".into()] } else { paths })
    }

    /// Each text, by its name in the gist.
    fn read(&self, gh: &Context, paths: &[String]) -> Result<BTreeMap<String, String>> {
        let mut texts = BTreeMap::new();
        for (position, path) in paths.iter().enumerate() {
            let content = gh.read_bytes(path).map_err(|error| error.context(format!("failed to read file {path}")))?;
            let name = match path.as_str() {
                "-" if super::is_binary(&content) => return Err(Error::new("binary file contents not supported")),
                "-" if self.filename.is_empty() => format!("gistfile{position}.txt"),
                "-" => self.filename.clone(),
                _ => super::base_name(path).to_owned(),
            };
            texts.insert(name, super::uploadable(path, &content)?);
        }
        Ok(texts)
    }
}

/// Such as `gistfile0.txt`.
fn is_made_up(name: &str) -> bool {
    let number = name.strip_prefix("gistfile").and_then(|rest| rest.strip_suffix(".txt"));
    number.is_some_and(|number| number.parse::<u64>().is_ok())
}
