//! File patterns, as `hashFiles`, caches and artifacts read them.

use std::fs;
use std::path::{Component, Path, PathBuf};

use globset::{GlobBuilder, GlobMatcher};

use super::{Task, about};
use crate::fault::{Fault, Result, error};

pub struct Pattern {
    excludes: bool,
    /// The part before the first wildcard.
    root: PathBuf,
    rest: Option<GlobMatcher>,
    /// How far below the root a match can be.
    depth: usize,
}

pub struct Search {
    pub follows_links: bool,
    /// Whether a folder that matches stands for all that is in it.
    pub with_descendants: bool,
    pub with_hidden: bool,
}

/// A path as an input gives it: from the workspace, from `~`, or absolute.
pub fn expand(text: &str, home: &Path, workspace: &Path) -> PathBuf {
    let path = Path::new(text);
    path.strip_prefix("~").map_or_else(|_| workspace.join(path), |rest| home.join(rest)).components().collect()
}

impl Task {
    pub(super) fn patterns(&self, texts: &[String]) -> Result<Vec<Pattern>> {
        let lines = texts.iter().flat_map(|text| text.lines()).map(str::trim);
        lines.filter(|line| !line.is_empty() && !line.starts_with('#')).map(|line| self.pattern(line)).collect()
    }

    fn pattern(&self, line: &str) -> Result<Pattern> {
        let text = line.trim_start_matches('!');
        let path = expand(text.trim(), &self.home, &self.workspace);
        if path.components().any(|part| part == Component::ParentDir) {
            return error(format!("Invalid pattern '{line}'. Relative pathing '.' and '..' is not allowed."));
        }
        // The home's own path is never a pattern.
        let is_literal = |start: &&Path| {
            !start.strip_prefix(&self.home).unwrap_or(start).to_string_lossy().contains(['*', '?', '[', '\\'])
        };
        let root = path.ancestors().find(is_literal).unwrap_or(&path).to_owned();
        let rest = path.strip_prefix(&root).unwrap_or(&path).to_string_lossy();
        let compile = || {
            let without_choices = rest.replace('{', "[{]").replace('}', "[}]");
            let glob = GlobBuilder::new(&without_choices).literal_separator(true).build();
            glob.map(|glob| glob.compile_matcher()).map_err(|cause| Fault::Error(cause.to_string()))
        };
        Ok(Pattern {
            excludes: (line.len() - text.len()) % 2 == 1,
            rest: (!rest.is_empty()).then(compile).transpose()?,
            depth: if rest.contains("**") { usize::MAX } else { Path::new(&*rest).components().count() },
            root,
        })
    }
}

impl Pattern {
    fn matches(&self, path: &Path) -> bool {
        let Ok(below) = path.strip_prefix(&self.root) else { return false };
        match &self.rest {
            None => below.as_os_str().is_empty(),
            Some(rest) if below.as_os_str().is_empty() => rest.glob().glob() == "**",
            Some(rest) => rest.is_match(below),
        }
    }

    fn may_match_below(&self, folder: &Path) -> bool {
        let is_shallow = |below: &Path| below.components().count() < self.depth;
        !self.excludes && folder.strip_prefix(&self.root).map_or(self.root.starts_with(folder), is_shallow)
    }
}

/// Where a search starts. None of them is inside another.
pub fn roots(patterns: &[Pattern]) -> Vec<&Path> {
    let all: Vec<&Path> = patterns.iter().filter(|pattern| !pattern.excludes).map(|pattern| &*pattern.root).collect();
    let mut roots = Vec::new();
    for root in &all {
        if !roots.contains(root) && !all.iter().any(|other| other != root && root.starts_with(other)) {
            roots.push(root);
        }
    }
    roots
}

impl Search {
    /// The matches, depth first and by name. The last pattern that fits a path decides.
    pub fn find(&self, patterns: &[Pattern]) -> Result<Vec<PathBuf>> {
        let mut found = Vec::new();
        for root in roots(patterns) {
            self.visit(root, patterns, &mut Vec::new(), &mut found)?;
        }
        Ok(found)
    }

    /// `above` has the real paths of the folders on the way, so that a loop of links ends.
    fn visit(&self, path: &Path, patterns: &[Pattern], above: &mut Vec<PathBuf>, found: &mut Vec<PathBuf>) -> Result {
        let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let metadata = if self.follows_links { path.metadata() } else { path.symlink_metadata() };
        let (Ok(metadata), true) = (metadata, self.with_hidden || !is_hidden) else { return Ok(()) };
        let reach = if self.with_descendants { usize::MAX } else { 1 };
        let fits = |pattern: &&Pattern| path.ancestors().take(reach).any(|path| pattern.matches(path));
        let is_match = patterns.iter().rfind(fits).is_some_and(|pattern| !pattern.excludes);
        if is_match {
            found.push(path.into());
        }
        let enters =
            if is_match { self.with_descendants } else { patterns.iter().any(|one| one.may_match_below(path)) };
        if !metadata.is_dir() || !enters {
            return Ok(());
        }
        let real = if self.follows_links { path.canonicalize().map_err(about(path))? } else { path.into() };
        if above.contains(&real) {
            return Ok(());
        }
        let entries = fs::read_dir(path).map_err(about(path))?;
        let mut children = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        children.sort();
        above.push(real);
        for child in children {
            self.visit(&child, patterns, above, found)?;
        }
        above.pop();
        Ok(())
    }
}
