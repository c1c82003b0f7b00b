//! Local files that are to be a release's assets.

use std::fs;
use std::path::{Path, PathBuf};

use format::golang::glob;
use http::{Method, header};
use serde_json::Value;

use crate::client::query_string;
use crate::text::quote;
use crate::{Context, Error, Json, Result};

const MEDIA_TYPES: [(&str, &str); 24] = [
    (".tar.gz", "application/x-gtar"),
    (".tgz", "application/x-gtar"),
    (".bz2", "application/x-bzip2"),
    (".css", "text/css; charset=utf-8"),
    (".csv", "text/csv; charset=utf-8"),
    (".deb", "application/x-debian-package"),
    (".dmg", "application/x-apple-diskimage"),
    (".gif", "image/gif"),
    (".gz", "application/gzip"),
    (".html", "text/html; charset=utf-8"),
    (".jpg", "image/jpeg"),
    (".js", "application/javascript"),
    (".json", "application/json"),
    (".md", "text/markdown; charset=utf-8"),
    (".pdf", "application/pdf"),
    (".png", "image/png"),
    (".py", "text/x-python; charset=utf-8"),
    (".rpm", "application/x-rpm"),
    (".sh", "text/x-sh; charset=utf-8"),
    (".svg", "image/svg+xml"),
    (".tar", "application/x-tar"),
    (".txt", "text/plain; charset=utf-8"),
    (".wasm", "application/wasm"),
    (".zip", "application/zip"),
];

pub struct LocalAsset {
    pub name: String,
    label: String,
    /// A folder's fault shows only when its turn comes.
    content: Result<Vec<u8>>,
}

/// Reads the files that `args` name: patterns, or `FILE#LABEL`.
pub fn read(args: &[String]) -> Result<Vec<LocalAsset>> {
    let mut files = Vec::new();
    for arg in args {
        if let Some((path, label)) = arg.split_once('#').filter(|(path, _)| !path.is_empty()) {
            files.push((PathBuf::from(path), label));
            continue;
        }
        let paths = glob::expand(arg);
        if paths.is_empty() {
            return Err(Error::new(format!("no matches found for `{arg}`")));
        }
        files.extend(paths.into_iter().map(|path| (path, "")));
    }
    files.iter().map(|(path, label)| LocalAsset::read(path, label)).collect()
}

impl LocalAsset {
    fn read(path: &Path, label: &str) -> Result<Self> {
        fs::metadata(path).map_err(|error| Error::file("stat", path.display(), &error))?;
        let file = fs::File::open(path).map_err(|error| Error::file("open", path.display(), &error))?;
        let content = crate::context::read_within_limit(file, path.display());
        let content = if path.is_dir() { content } else { Ok(content?) };
        Ok(Self {
            name: path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned(),
            label: label.into(),
            content,
        })
    }

    /// Whether this would get the name that `existing` has, since the API makes names plain.
    pub fn clashes_with(&self, existing: &Value) -> bool {
        fn words(name: &str) -> Vec<&str> {
            let name = name.strip_prefix("default.").unwrap_or(name);
            name.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_+@".contains(symbol))
                .filter(|word| !word.is_empty())
                .collect()
        }
        let existing = existing.at("name").text();
        words(&self.name) == words(existing) && self.name.starts_with('.') == existing.starts_with("default.")
            || self.name == existing
    }

    /// The asset that it `replaces` goes only once there is content to take its place.
    pub fn upload(self, gh: &Context, release: &Value, replaces: Option<&Value>) -> Result {
        let url = release.at("upload_url").text().split('{').next().unwrap_or_default();
        let url = format!("{url}?{}", query_string(&[("name", &self.name), ("label", &self.label)]));
        let known = MEDIA_TYPES.iter().find(|(ending, _)| self.name.ends_with(ending));
        let request = gh
            .api()
            .request(Method::POST, &url)
            .header(header::CONTENT_TYPE, known.map_or("application/octet-stream", |(_, media)| media));
        let content = self.content.map_err(|error| error.context(format!("Post {}", quote(&url))))?;
        if let Some(old) = replaces {
            gh.api().delete(old.at("url").text())?;
        }
        gh.api().fetch(request.body(content)?).map(drop)
    }
}
