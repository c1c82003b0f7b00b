//! `gh run download`.

use std::fs;
use std::io::Write;
use std::path::{Component, Path};

use format::golang::glob;
use serde_json::Value;

use super::{fetch_artifacts, logs};
use crate::text::quote;
use crate::{Command, Context, Error, Json, Result};

/// Download a run's artifacts
///
/// Each goes into a folder of its own name, unless exactly one is named. Without a run, the newest
/// artifact of each name is taken.
#[derive(clap::Args)]
#[command(after_help = "$ gh run download 1001 --name coverage --dir reports")]
pub struct Args {
    #[arg(value_name = "[<run-id>]")]
    id: Option<String>,
    /// The folder to put them in
    #[arg(short = 'D', long, default_value = ".")]
    dir: String,
    /// Only the artifacts with these names
    #[arg(short, long)]
    name: Vec<String>,
    /// Only the artifacts whose names match these patterns
    #[arg(short, long)]
    pattern: Vec<String>,
}

impl Command for Args {
    fn run(mut self, gh: &Context) -> Result {
        gh.require_disk()?;
        self.id.take_if(|id| id.is_empty());
        let artifacts = fetch_artifacts(gh, &gh.repo()?, self.id.as_deref());
        let mut artifacts = artifacts.map_err(|error| error.context("error fetching artifacts"))?;
        let mut names = Vec::new();
        artifacts.retain(|artifact| {
            (!names.contains(artifact.at("name"))).then(|| names.push(artifact.at("name").clone())).is_some()
        });
        if artifacts.is_empty() {
            return Err(Error::new("no valid artifacts found to download"));
        }
        if self.id.is_none() && self.takes_all() && gh.can_prompt() {
            let names: Vec<_> = names.iter().take(10).map(Json::text).collect();
            self.name = gh
                .select_many("Select artifacts to download:", &names, &[])?
                .into_iter()
                .map(|index| names[index].into())
                .collect();
            if self.name.is_empty() {
                return Err(Error::new("no artifacts selected"));
            }
        }
        artifacts.retain(|artifact| self.takes(artifact.at("name").text()));
        if artifacts.is_empty() {
            return Err(Error::new("no artifact matches any of the names or patterns provided"));
        }
        let save = |artifact: &Value| {
            self.save(gh, artifact)
                .map_err(|error| error.context(format!("error downloading {}", artifact.at("name").text())))
        };
        artifacts.iter().try_for_each(save)
    }
}

impl Args {
    fn takes_all(&self) -> bool {
        self.name.is_empty() && self.pattern.is_empty()
    }

    fn takes(&self, name: &str) -> bool {
        self.takes_all()
            || self.name.iter().any(|wanted| wanted == name)
            || self.pattern.iter().any(|pattern| glob::matches(pattern, name))
    }

    fn save(&self, gh: &Context, artifact: &Value) -> Result {
        let own_folder = if self.name.len() == 1 && self.pattern.is_empty() { "" } else { artifact.at("name").text() };
        if !stays_inside(own_folder) {
            return Err(Error::new("would result in path traversal"));
        }
        let folder = Path::new(".").join(&self.dir).join(own_folder);
        let files = logs::unzip(gh.api().download(artifact.at("archive_download_url").text(), "*/*")?)?;
        for (name, content) in files.iter().filter(|(name, _)| stays_inside(name)) {
            let path = folder.join(name);
            let file = fs::create_dir_all(path.parent().unwrap_or(&folder)).and_then(|()| fs::File::create_new(&path));
            file.and_then(|mut file| file.write_all(content)).map_err(|error| {
                Error::file("openat", name, &error)
                    .context(format!("error extracting zip archive: error extracting {}", quote(name)))
            })?;
        }
        Ok(())
    }
}

fn stays_inside(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir))
}
