//! A stand-in for a git folder whose configuration includes a file that stages may not read.
//!
//! git stops at such an include, and has no switch to skip it. Granting the file would let a
//! repository name any file on the machine. So git is shown a folder of links to the real one, with
//! a copy of the configuration that has only a few harmless settings of that file.

use std::fs;
use std::io;
use std::os::unix::fs::symlink;
use std::path::Path;

use super::config::{Config, Entry};

/// They change what git prints, and their values are no secrets.
const CARRIED_OVER: [(&str, &[&str]); 5] = [
    ("user", &["name", "email"]),
    ("core", &["abbrev", "autocrlf", "eol", "filemode", "ignorecase", "quotepath", "symlinks", "whitespace"]),
    ("diff", &["algorithm", "context", "mnemonicprefix", "noprefix", "renames"]),
    ("log", &["date", "decorate"]),
    ("status", &["branch", "short", "showuntrackedfiles"]),
];

pub fn is_carried_over(entry: &Entry) -> bool {
    let is_listed = |(section, names): &(&str, &[&str])| names.iter().any(|name| entry.is(section, name));
    entry.is_include() || (entry.subsection.is_none() && CARRIED_OVER.iter().any(is_listed))
}

/// Fills `mirror`. The first of `configs` is the git folder's own, and includes the others.
pub fn write(git_folder: &Path, configs: &[Config], may_read: impl Fn(&Path) -> bool, mirror: &Path) -> io::Result<()> {
    for entry in git_folder.read_dir()? {
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b"config") {
            symlink(entry.path(), mirror.join(entry.file_name()))?;
        }
    }
    for (index, config) in configs.iter().enumerate() {
        let is_readable = may_read(&config.path);
        let mut text = String::new();
        for entry in config.entries.iter().filter(|entry| is_readable || is_carried_over(entry)) {
            if !entry.is_include() {
                text += &setting(entry, entry.value.as_deref());
                continue;
            }
            let included = config.included_by(entry).and_then(|path| path.canonicalize().ok());
            if let Some(position) = configs.iter().position(|other| Some(&other.path) == included.as_ref()) {
                text += &setting(entry, Some(&file_name(position)));
            }
        }
        fs::write(mirror.join(file_name(index)), text)?;
    }
    Ok(())
}

fn file_name(index: usize) -> String {
    if index == 0 { "config".into() } else { format!("config-{index}") }
}

/// libgit2 can only write by changing a file, and would then follow its includes.
fn setting(entry: &Entry, value: Option<&str>) -> String {
    let quoted = |text: &str| format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n"));
    let subsection = entry.subsection.as_deref().map(|name| format!(" {}", quoted(name))).unwrap_or_default();
    let value = value.map(|value| format!(" = {}", quoted(value))).unwrap_or_default();
    format!("[{}{subsection}]\n\t{}{value}\n", entry.section, entry.name)
}
