//! `--attach`: uploads pictures and videos, and makes a text show them.

mod file;
mod references;

use std::env;

use format::golang::path;
use http::{Method, header};
use percent_encoding::percent_decode_str;
use serde_json::Value;

use self::file::File;
use self::references::Reference;
use crate::client::query_string;
use crate::{Context, Error, Json, Repo, Result, at_most_one};

const MOST_FILES: usize = 50;

#[derive(clap::Args)]
pub struct AttachFlag {
    /// Upload a picture or a video, as FILE or "FILE#ALT TEXT", and show it where the text links to it, else at the end
    #[arg(long, value_name = "file")]
    attach: Vec<String>,
}

impl AttachFlag {
    pub fn is_given(&self) -> bool {
        !self.attach.is_empty()
    }

    /// Fails if `--attach` comes with one of `rivals`, each a flag and whether it was given.
    pub fn files(&self, rivals: &[(&str, bool)]) -> Result<Attachments> {
        for (rival, given) in rivals {
            let message = format!("`--attach` is not supported when using `{rival}`");
            at_most_one(&message, [self.is_given(), *given])?;
        }
        if self.attach.len() > MOST_FILES {
            return Err(Error::new(format!("`--attach` accepts at most {MOST_FILES} values per command")));
        }
        let mut files = Vec::<File>::new();
        for argument in &self.attach {
            let file = File::named(argument)?;
            if let Some(File { path, .. }) = files.iter().find(|seen| seen.identity == file.identity) {
                let message = format!("{path} and {} are the same file; attached files must be unique", file.path);
                return Err(Error::new(message));
            }
            files.push(file);
        }
        Ok(Attachments { files })
    }
}

/// The files to attach, which have been checked.
#[derive(Clone, Default)]
pub struct Attachments {
    files: Vec<File>,
}

impl Attachments {
    pub fn is_empty(&self) -> bool {
        self.files.is_empty()
    }

    /// Uploads the files, and gives `save` the text that shows them. An upload cannot be undone,
    /// so when one fails, those before it are saved all the same. If none is, the error ends in `unsaved`.
    pub fn add_to(
        &self,
        gh: &Context,
        repo: &Repo,
        text: &str,
        unsaved: &str,
        save: impl FnOnce(&str) -> Result,
    ) -> Result {
        if self.is_empty() {
            return save(text);
        }
        let repository = gh.repository(repo, "databaseId,viewerPermission")?;
        if !matches!(repository.at("viewerPermission").text(), "ADMIN" | "MAINTAIN" | "WRITE") {
            return Err(Error::new("attaching files requires write access to the repository"));
        }
        let give_up = |error: Error| {
            let message = format!("{error}\n{unsaved}");
            error.reworded(message.trim_end())
        };
        let references = self.references_in(text).map_err(give_up)?;
        let mut urls = Vec::new();
        let uploaded = self.files.iter().try_for_each(|file| upload(gh, &repository, file).map(|url| urls.push(url)));
        if urls.is_empty() {
            return uploaded.map_err(give_up);
        }
        save(&self.showing(text, &references, &urls)).and(uploaded)
    }

    /// The references that name one of the files, each with that file's index.
    fn references_in(&self, text: &str) -> Result<Vec<(usize, Reference)>> {
        let here = env::current_dir()?.to_string_lossy().into_owned();
        let absolute = |name: &str| path::clean(&format!("{}/{name}", if name.starts_with('/') { "" } else { &here }));
        let paths: Vec<_> = self.files.iter().map(|file| absolute(&file.path)).collect();
        let index = |name: &str| {
            let spellings = [absolute(name), absolute(&percent_decode_str(name).decode_utf8_lossy())];
            spellings.iter().find_map(|spelling| paths.iter().position(|path| path == spelling))
        };
        let local = references::find(text).into_iter().filter(|found| is_local(&found.destination));
        let references: Vec<_> = local.filter_map(|found| Some((index(&found.destination)?, found))).collect();
        let is_misused = |at| references.iter().any(|(named, found)| *named == at && found.is_defined_image());
        let misused = self.files.iter().enumerate().filter(|&(at, file)| file.is_video() && is_misused(at));
        match misused.map(|(_, file)| file.path.as_str()).collect::<Vec<_>>().join(", ").as_str() {
            "" => Ok(references),
            paths => Err(Error::new(format!("cannot embed a video as a reference-style image: {paths}"))),
        }
    }

    /// `urls` are those of the first files.
    fn showing(&self, text: &str, references: &[(usize, Reference)], urls: &[String]) -> String {
        let uploaded = references.iter().filter(|(at, _)| *at < urls.len());
        let replacements = uploaded.flat_map(|(at, found)| found.pointed_at(text, &self.files[*at], &urls[*at]));
        let mut text = references::replace(text, replacements.collect());
        for (file, url) in self.files.iter().zip(urls) {
            if !text.contains(url) {
                let before = text.trim_end_matches([' ', '\t', '\r', '\n']);
                text = format!("{before}{}{}", if before.is_empty() { "" } else { "\n\n" }, file.markdown(url));
            }
        }
        text
    }
}

/// Whether a link's destination could be a path, as opposed to an address or an anchor.
fn is_local(destination: &str) -> bool {
    let is_scheme = |word: &str| word.len() > 1 && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c));
    let has_scheme = destination.split_once(':').is_some_and(|(word, _)| is_scheme(word));
    !(has_scheme || destination.starts_with('#') || destination.starts_with("//"))
}

/// Returns the file's new address.
fn upload(gh: &Context, repository: &Value, file: &File) -> Result<String> {
    let id = repository.at("databaseId").to_string();
    let query = query_string(&[("name", file.name()), ("content_type", file.media_type), ("repository_id", &id)]);
    let request =
        gh.api().request(Method::POST, &format!("https://uploads.github.com/user-attachments/assets?{query}"));
    let request = request.header(header::CONTENT_TYPE, "application/octet-stream");
    let sent = gh.read_bytes(&file.path).and_then(|content| gh.api().fetch(request.body(content)?));
    let response = sent.map_err(|error| error.context(format!("failed to upload {}", file.path)))?;
    Ok(serde_json::from_slice::<Value>(response.body())?.at("url").text().to_owned())
}
