//! git's configuration files, which are hostile.
//!
//! libgit2 is handed one file's text at a time. Left to follow includes itself, it would wait for
//! ever on a named pipe, and skip those whose condition it cannot judge.

use std::fs::File;
use std::io::{self, Read};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use super::credential;

const LARGEST_FILE: u64 = 4 << 20;
const MOST_INCLUDES: usize = 100;

/// One file.
pub struct Config {
    /// With no link in it.
    pub path: PathBuf,
    /// Why the entries are missing, if they are.
    pub problem: Option<String>,
    pub entries: Vec<Entry>,
    /// The key of the first password or token.
    pub credential: Option<String>,
    /// Relative includes start here.
    folder: PathBuf,
}

/// `[section "subsection"] name = value`. The section and name are in lower case.
pub struct Entry {
    pub section: String,
    pub subsection: Option<String>,
    pub name: String,
    pub value: Option<String>,
}

impl Config {
    /// `None` if there is no such file.
    pub fn read(written: &Path) -> Option<Self> {
        let mut config = Config {
            path: written.canonicalize().ok()?,
            problem: None,
            entries: Vec::new(),
            credential: None,
            folder: written.parent()?.into(),
        };
        config.problem = config.load().err();
        Some(config)
    }

    /// The file and all that it includes, under whatever condition, each once.
    pub fn read_with_includes(path: &Path) -> Result<Vec<Self>, String> {
        let mut configs = Vec::from_iter(Config::read(path));
        let mut includes = 0;
        let mut next = 0;
        while let Some(config) = configs.get(next) {
            let included: Vec<_> = config.entries.iter().filter_map(|entry| config.included_by(entry)).collect();
            includes += included.len();
            if includes > MOST_INCLUDES {
                return Err(format!("{} has more than {MOST_INCLUDES} includes", path.display()));
            }
            for path in included {
                if path.canonicalize().is_ok_and(|real| configs.iter().all(|known| known.path != real)) {
                    configs.extend(Config::read(&path));
                }
            }
            next += 1;
        }
        Ok(configs)
    }

    /// The file that `entry` names, if it is an include.
    pub fn included_by(&self, entry: &Entry) -> Option<PathBuf> {
        let path = entry.value.as_deref().filter(|_| entry.is_include())?;
        match path.strip_prefix("~/") {
            Some(rest) => Some(std::env::home_dir()?.join(rest)),
            None => Some(self.folder.join(path)),
        }
    }

    fn load(&mut self) -> Result<(), String> {
        let text = match read_text(&self.path) {
            Ok(text) => text,
            // A stage has no more rights than we have.
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return Ok(()),
            Err(error) => return Err(error.to_string()),
        };
        // libgit2's message may quote the file.
        self.entries = parse(&text).map_err(|_| "it is not in git's configuration format")?;
        let comments: Vec<_> = credential::in_comments(&text).collect();
        let found = self.entries.iter().chain(&comments).find(|entry| credential::is_in(entry));
        self.credential = found.map(|entry| format!("{}.{}", entry.section, entry.name).escape_debug().to_string());
        Ok(())
    }
}

impl Entry {
    pub fn is(&self, section: &str, name: &str) -> bool {
        self.section == section && self.name.eq_ignore_ascii_case(name)
    }

    pub fn is_include(&self) -> bool {
        self.is("include", "path") || self.is("includeif", "path")
    }
}

pub fn parse(text: &str) -> Result<Vec<Entry>, git2::Error> {
    let mut entries = Vec::new();
    git2::Config::create_from_str(text)?.entries(None)?.for_each(|entry| {
        let key = String::from_utf8_lossy(entry.name_bytes());
        let (header, name) = key.rsplit_once('.').unwrap_or(("", &key));
        let (section, subsection) =
            header.split_once('.').map_or((header, None), |(section, rest)| (section, Some(rest)));
        entries.push(Entry {
            section: section.to_ascii_lowercase(),
            subsection: subsection.map(String::from),
            name: name.to_ascii_lowercase(),
            value: entry.has_value().then(|| String::from_utf8_lossy(entry.value_bytes()).into_owned()),
        });
    })?;
    Ok(entries)
}

pub fn read_text(path: &Path) -> io::Result<String> {
    Ok(String::from_utf8_lossy(&read_plain_file(path, LARGEST_FILE)?).into_owned())
}

/// It never waits, as it would on a pipe, a device or some files of /proc, which have no size.
pub fn read_plain_file(path: &Path, largest: u64) -> io::Result<Vec<u8>> {
    let metadata = path.metadata()?;
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    if metadata.len() > largest {
        return Err(io::Error::other(format!("it is larger than {} MiB", largest >> 20)));
    }
    let mut bytes = Vec::new();
    let file = File::options().read(true).custom_flags(libc::O_NONBLOCK | libc::O_NOCTTY).open(path)?;
    file.take(metadata.len()).read_to_end(&mut bytes)?;
    Ok(bytes)
}
