//! `gh repo read-file`.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::client::{escape_query, escape_segment};
use crate::text::quote;
use crate::{Command, Context, Error, Json, Result, at_most_one};

/// Print a file of a repository, without a clone
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo read-file src/cart.py --ref v2.3.0
$ gh repo read-file README.md --output notes/")]
pub struct Args {
    #[arg(value_name = "<path>")]
    path: String,
    /// Print it even if it holds a terminal's escape sequences
    #[arg(long)]
    allow_escape_sequences: bool,
    /// Replace the output file if it exists
    #[arg(long)]
    clobber: bool,
    /// Save it to this file or folder instead
    #[arg(short, long, value_name = "path", default_value = "")]
    output: String,
    /// The branch, tag or commit (the default branch if not given)
    #[arg(long, default_value = "")]
    r#ref: String,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] =
        &["content", "downloadUrl", "encoding", "gitSHA", "gitUrl", "htmlUrl", "name", "path", "size", "type", "url"];

    fn run(self, gh: &Context) -> Result {
        at_most_one("specify only one of `--json` or `--output`", [gh.export().is_some(), !self.output.is_empty()])?;
        if !self.output.is_empty() {
            gh.require_disk()?;
        }
        let (file, content) = self.fetch(gh)?;
        if let Some(export) = gh.export() {
            return export.one(gh, &file, |file, field| match field {
                "content" => BASE64_STANDARD.encode(&content).into(),
                "encoding" => "base64".into(),
                "downloadUrl" => file.at("download_url").clone(),
                "gitSHA" => file.at("sha").clone(),
                "gitUrl" => file.at("git_url").clone(),
                "htmlUrl" => file.at("html_url").clone(),
                _ => file.at(field).clone(),
            });
        }
        if self.output.is_empty() {
            return self.print(gh, &content);
        }
        let saved = self.save(file.at("name").text(), &content)?;
        if gh.is_terminal() {
            writeln!(
                gh.err(),
                "{} Wrote {} to {}",
                gh.colors().success_icon(),
                file.at("path").text(),
                saved.display()
            )?;
        }
        Ok(())
    }
}

impl Args {
    fn fetch(&self, gh: &Context) -> Result<(Value, Vec<u8>)> {
        let query = if self.r#ref.is_empty() { String::new() } else { format!("?ref={}", escape_query(&self.r#ref)) };
        let address = super::repo_to_read(gh)?
            .path(format!("contents/{}{query}", escape_segment(self.path.strip_prefix('/').unwrap_or(&self.path))));
        let file: Value = serde_json::from_slice(&gh.api().download(&address, "application/vnd.github.object+json")?)?;
        let path = quote(file.at("path").text());
        let content = match file.at("type").text() {
            "file" if file.at("encoding") == "none" => gh.api().download(&address, "application/vnd.github.raw"),
            "file" => super::view::decoded(&file),
            "dir" => Err(Error::new(format!("path {path} is a directory; use `gh repo read-dir` instead"))),
            "symlink" => Err(Error::new(format!(
                "path {path} is a symlink to {} which does not exist",
                quote(file.optional("target").text())
            ))),
            _ => Err(Error::new(format!(
                "path {path} is a submodule ({} at {})",
                file.optional("submodule_git_url").text(),
                file.at("sha").text()
            ))),
        };
        Ok((file, content?))
    }

    fn print(&self, gh: &Context, content: &[u8]) -> Result {
        if content.is_empty() {
            return Ok(writeln!(gh.err(), "{} file is empty", gh.colors().warning_icon())?);
        }
        match binary_type(content) {
            Some(media) if gh.is_terminal() => {
                let size = super::format_size(content.len() as i64);
                return Err(Error::new(format!(
                    "binary file ({media}, {size}); use --output to save to a file or pipe stdout"
                )));
            }
            None if content.contains(&0x1b) && !self.allow_escape_sequences => {
                return Err(Error::new(
                    "file contains terminal escape sequences; use --allow-escape-sequences to read anyway",
                ));
            }
            _ => gh.start_pager()?,
        }
        Ok(gh.out().write_all(content)?)
    }

    fn save(&self, name: &str, content: &[u8]) -> Result<PathBuf> {
        let output = Path::new(&self.output);
        let target = if self.output.ends_with('/') || output.is_dir() { output.join(name) } else { output.to_owned() };
        if output.is_symlink() || target.is_symlink() {
            return Err(Error::new("output path is a symlink"));
        }
        if target.exists() && !self.clobber {
            return Err(Error::new(format!(
                "output path already exists: {} (use --clobber to overwrite)",
                quote(&target.to_string_lossy())
            )));
        }
        if let Some(folder) = target.parent() {
            fs::create_dir_all(folder).map_err(|error| Error::file("mkdir", folder.display(), &error))?;
        }
        fs::write(&target, content).map_err(|error| Error::file("open", target.display(), &error))?;
        Ok(target)
    }
}

/// The media type of content that is not text, judged by its start.
pub fn binary_type(content: &[u8]) -> Option<&'static str> {
    const SIGNATURES: [(&[u8], &str); 6] = [
        (b"\x89PNG\r\n\x1a\n", "image/png"),
        (b"\xff\xd8\xff", "image/jpeg"),
        (b"GIF8", "image/gif"),
        (b"%PDF-", "application/pdf"),
        (b"PK\x03\x04", "application/zip"),
        (b"\x1f\x8b\x08", "application/x-gzip"),
    ];
    let known = SIGNATURES.iter().find(|(start, _)| content.starts_with(start)).map(|(_, media)| *media);
    let has_controls = content.iter().take(512).any(|byte| matches!(byte, 0..=8 | 0x0b | 0x0e..=0x1a | 0x1c..=0x1f));
    known.or(has_controls.then_some("application/octet-stream"))
}
