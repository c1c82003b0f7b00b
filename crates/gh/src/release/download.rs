//! `gh release download`.

use std::fs;
use std::path::{Path, PathBuf};

use format::golang::glob;
use http::{Method, header};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use super::fetch;
use crate::repo::read_file::binary_type;
use crate::text::quote;
use crate::{Command, Context, Error, Json, Result, at_most_one};
use protocol::Response;

/// Download a release's assets, or its source
///
/// Without a tag, the latest release is meant, and `--pattern` or `--archive` is needed.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh release download v2.3.1 --pattern '*.whl' --dir dist
$ gh release download --archive zip")]
pub struct Args {
    #[arg(value_name = "[<tag>]")]
    tag: Option<String>,
    /// Write to stdout even what could drive a terminal
    #[arg(long)]
    allow_escape_sequences: bool,
    /// Download the source, as zip or tar.gz
    #[arg(short = 'A', long, value_name = "format", default_value = "")]
    archive: String,
    /// Overwrite files that exist
    #[arg(long)]
    clobber: bool,
    /// The folder to put the files in
    #[arg(short = 'D', long, value_name = "directory", default_value = ".")]
    dir: String,
    /// The file to write the one asset to, or "-" for stdout
    #[arg(short = 'O', long, value_name = "file", default_value = "")]
    output: String,
    /// Only the assets whose names match these patterns
    #[arg(short, long)]
    pattern: Vec<String>,
    /// Leave files that exist as they are
    #[arg(long)]
    skip_existing: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.check_flags()?;
        if self.output != "-" {
            gh.require_disk()?;
        }
        let release = fetch(gh, &gh.repo()?, self.tag.as_deref().filter(|tag| !tag.is_empty()))?;
        if !self.archive.is_empty() {
            let (name, content) = self.source(gh, &release)?;
            return self.save(gh, &name, || Ok(content));
        }
        let all = release.at("assets").items();
        let is_wanted = |asset: &&Value| {
            self.pattern.is_empty()
                || self.pattern.iter().any(|pattern| glob::matches(pattern, asset.at("name").text()))
        };
        let wanted: Vec<_> = all.iter().filter(is_wanted).collect();
        if wanted.is_empty() {
            return Err(Error::new(if all.is_empty() {
                "no assets to download"
            } else {
                "no assets match the file pattern"
            }));
        }
        if wanted.len() > 1 && !self.output.is_empty() {
            return Err(Error::new(format!(
                "unable to write more than one asset with `--output`, got {} assets",
                wanted.len()
            )));
        }
        // Every asset is tried, and the first failure is reported.
        let mut outcome = Ok(());
        for asset in wanted {
            let download = || gh.api().download(asset.at("url").text(), "application/octet-stream");
            outcome = outcome.and(self.save(gh, asset.at("name").text(), download));
        }
        outcome
    }
}

impl Args {
    fn check_flags(&self) -> Result {
        let has_patterns = !self.pattern.is_empty();
        let has_archive = !self.archive.is_empty();
        if self.tag.is_none() && !has_patterns && !has_archive {
            return Err(Error::usage("`--pattern` or `--archive` is required when downloading the latest release"));
        }
        at_most_one("specify only one of `--clobber` or `--skip-existing`", [self.clobber, self.skip_existing])?;
        at_most_one("specify only one of `--dir` or `--output`", [self.dir != ".", !self.output.is_empty()])?;
        at_most_one("specify only one of '--pattern' or '--archive'", [has_patterns, has_archive])?;
        if !matches!(self.archive.as_str(), "" | "zip" | "tar.gz") {
            return Err(Error::usage("the value for `--archive` must be one of \"zip\" or \"tar.gz\""));
        }
        Ok(())
    }

    /// The archive of the release's source, and the name that the server gives it.
    fn source(&self, gh: &Context, release: &Value) -> Result<(String, Vec<u8>)> {
        let Some(url) = release[if self.archive == "zip" { "zipball_url" } else { "tarball_url" }].as_str() else {
            let [name, tag, format] =
                [release.at("name").text(), release.at("tag_name").text(), &self.archive].map(quote);
            return Err(Error::new(format!(
                "release {name} with tag {tag}, does not have a {format} archive asset. Most likely, this is because it is a draft."
            )));
        };
        let get = |url: &str| gh.api().request(Method::GET, url).body(Vec::new());
        // The API redirects to an archive named after the commit. We want the one named after the tag.
        let redirect = gh.backend.send(get(url)?)?;
        let sibling = text_of(&redirect, header::LOCATION).map(|location| {
            location.replacen(&format!("/legacy.{}/", self.archive), &format!("/{}/", self.archive), 1)
        });
        let response = gh.api().fetch(get(sibling.as_deref().unwrap_or(url))?)?;
        let name = text_of(&response, header::CONTENT_DISPOSITION)
            .and_then(|value| Some(value.split_once("filename=")?.1.trim_matches('"')));
        let name = percent_decode_str(name.ok_or_else(|| Error::new("unable to determine file name of archive"))?)
            .decode_utf8_lossy();
        Ok((name.into_owned(), response.into_body()))
    }

    fn save(&self, gh: &Context, name: &str, content: impl FnOnce() -> Result<Vec<u8>>) -> Result {
        let path: PathBuf = match self.output.as_str() {
            "-" => return self.print(gh, &content()?),
            "" => Path::new(&self.dir).join(Path::new(name).file_name().unwrap_or_default()),
            output => output.into(),
        };
        let path = path.strip_prefix(".").unwrap_or(&path);
        if path.exists() && self.skip_existing {
            return Ok(());
        }
        if path.exists() && !self.clobber {
            let remedy = "use `--clobber` to overwrite file or `--skip-existing` to skip file";
            return Err(Error::new(format!("{} already exists ({remedy})", path.display())));
        }
        let content = content()?;
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder).map_err(|error| Error::file("mkdir", folder.display(), &error))?;
        fs::write(path, content).map_err(|error| Error::file("open", path.display(), &error))
    }

    fn print(&self, gh: &Context, content: &[u8]) -> Result {
        let problem = match binary_type(content) {
            _ if self.allow_escape_sequences => None,
            Some(media) => {
                gh.is_terminal().then(|| format!("refusing to output binary content ({media}) to the terminal"))
            }
            None => content.contains(&0x1b).then(|| "the asset contains terminal escape sequences".to_owned()),
        };
        if let Some(problem) = problem {
            let remedy = "use `--output` to save it to a file, or pass --allow-escape-sequences to output it anyway";
            return Err(Error::new(format!("{problem}; {remedy}")));
        }
        Ok(gh.out().write_all(content)?)
    }
}

fn text_of(response: &Response, name: header::HeaderName) -> Option<&str> {
    response.headers().get(name)?.to_str().ok()
}
