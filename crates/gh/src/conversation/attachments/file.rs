//! A local picture or video that `--attach` names.

use std::fs::{self, Metadata};
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use crate::error::reason;
use crate::{Error, Result};

const EXTENSIONS: &str = "png, jpg, jpeg, gif, webp, svg, mp4, mov, webm";

#[derive(Clone)]
pub struct File {
    /// As the user wrote it.
    pub path: String,
    pub media_type: &'static str,
    /// What stands for it where the text says nothing.
    alt: String,
    /// Its device and inode.
    pub identity: (u64, u64),
}

impl File {
    /// Reads `PATH` or `PATH#ALT`, and checks that the file can be attached.
    pub fn named(argument: &str) -> Result<Self> {
        let (path, alt) = split(argument);
        let metadata = examine(path)?;
        let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
        let (stem, extension) = name.rsplit_once('.').unwrap_or_default();
        let media_type = media_type(&extension.to_lowercase())
            .ok_or_else(|| Error::new(format!("{path} is not a supported file type (supported: {EXTENSIONS})")))?;
        let identity = (metadata.dev(), metadata.ino());
        let mut file = Self { path: path.to_owned(), media_type, alt: alt.to_owned(), identity };
        let (kind, megabytes) = if file.is_video() { ("videos", 100) } else { ("images", 10) };
        if metadata.len() > megabytes << 20 {
            return Err(Error::new(format!("{path}: {kind} must be at most {megabytes}.0 MB")));
        }
        match (file.is_video(), alt) {
            (true, "") => file.alt = name.to_string(),
            (true, _) => return Err(Error::new("cannot set alt text on video")),
            (false, "") => file.alt = stem.replace('.', " "),
            (false, _) => {}
        }
        Ok(file)
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn is_video(&self) -> bool {
        self.media_type.starts_with("video/")
    }

    /// The alt text, fit to stand between Markdown's brackets.
    pub fn label(&self) -> String {
        self.alt.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]").replace(['\n', '\r'], " ")
    }

    /// The paragraph that shows it. A bare address is what makes a player.
    pub fn markdown(&self, url: &str) -> String {
        if self.is_video() { url.to_owned() } else { format!("![{}]({url})", self.label()) }
    }
}

/// A name may hold `#` too, so the longest path that exists wins.
fn split(argument: &str) -> (&str, &str) {
    let marks = argument.rmatch_indices('#').filter(|&(at, _)| at > 0);
    let whole = (argument, "");
    let mut splits = marks.map(|(at, _)| (&argument[..at], &argument[at + 1..]));
    let existing = [whole].into_iter().chain(splits.clone()).find(|(path, _)| Path::new(path).exists());
    existing.or_else(|| splits.next()).unwrap_or(whole)
}

fn examine(path: &str) -> Result<Metadata> {
    let problem = match (path, fs::metadata(path)) {
        ("", _) => "cannot attach an empty path; --attach needs a file path".to_owned(),
        ("-", _) => "cannot attach standard input; --attach needs a file path".to_owned(),
        (_, Err(error)) => format!("{path}: {}", reason(&error)),
        (_, Ok(metadata)) if metadata.is_dir() => format!("{path} is a directory"),
        (_, Ok(metadata)) if !metadata.is_file() => format!("{path} is not a regular file"),
        (_, Ok(metadata)) if metadata.len() == 0 => format!("{path} is empty"),
        (_, Ok(metadata)) => return Ok(metadata),
    };
    Err(Error::new(problem))
}

fn media_type(extension: &str) -> Option<&'static str> {
    Some(match extension {
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "svg" => "image/svg+xml",
        "mp4" => "video/mp4",
        "mov" => "video/quicktime",
        "webm" => "video/webm",
        _ => return None,
    })
}
