//! File name patterns as Go's `filepath` reads them.

use std::fs;
use std::path::{Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};

/// `*` stops at a slash, `**` is no more than `*`, and braces are plain text. None if malformed.
pub fn compile(pattern: &str) -> Option<GlobMatcher> {
    let pattern = pattern.replace('{', "[{]").replace('}', "[}]").replace("**", "*");
    let glob = GlobBuilder::new(&pattern).literal_separator(true).build().ok()?;
    Some(glob.compile_matcher())
}

/// A malformed pattern matches nothing.
pub fn matches(pattern: &str, name: &str) -> bool {
    compile(pattern).is_some_and(|glob| glob.is_match(name))
}

/// The paths that exist and match `pattern`, in order.
pub fn expand(pattern: &str) -> Vec<PathBuf> {
    let mut paths = vec![PathBuf::new()];
    for part in Path::new(pattern) {
        let part = part.to_string_lossy();
        let below = |folder: &PathBuf| {
            if !part.contains(['*', '?', '[', '\\']) {
                return vec![folder.join(&*part)];
            }
            let entries = fs::read_dir(Path::new(".").join(folder)).into_iter().flatten().flatten();
            let names = entries.map(|entry| entry.file_name());
            names.filter(|name| matches(&part, &name.to_string_lossy())).map(|name| folder.join(name)).collect()
        };
        paths = paths.iter().flat_map(below).collect();
    }
    paths.retain(|path| path.symlink_metadata().is_ok());
    paths.sort();
    paths
}
