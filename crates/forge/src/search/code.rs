//! Searching the files of default branches.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use super::candidate::{Candidate, Context, Test, bad_value};
use super::filter::Filter;
use super::range::Range;
use super::repos::is_language;
use super::syntax::Term;
use super::text::Needle;
use super::{Found, Search};
use crate::git::Blob;
use crate::records::Repo;
use crate::repos::Language;
use crate::{Error, Result, Sha, View};

/// GitHub does not index larger files.
const MAX_FILE_BYTES: usize = 384 << 10;
/// A copy of a file costs its author nothing, so only this much of a repository's copies is searched.
const MOST_COPIED_BYTES: usize = 16 << 20;
const BYTES_PER_COPY: usize = 128;

pub struct FileHit<'a> {
    pub repo: &'a Repo,
    pub commit: Sha,
    pub path: String,
    pub blob: Sha,
    /// Copies of a file share it.
    text: Rc<OnceCell<String>>,
}

impl FileHit<'_> {
    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    /// Empty for a file that is binary or too large.
    pub fn text(&self, view: &View) -> Result<&str> {
        if let Some(text) = self.text.get() {
            return Ok(text);
        }
        let git = view.git(self.repo)?;
        let blob = if git.size_of(self.blob)? <= MAX_FILE_BYTES { Some(git.read_blob(self.blob)?) } else { None };
        let indexed = blob.as_ref().filter(|blob| !blob.is_binary()).map_or(&[][..], Blob::content);
        Ok(self.text.get_or_init(|| String::from_utf8_lossy(indexed).into_owned()))
    }

    /// Prose and data count here, though not towards a repository's languages.
    fn language(&self) -> Option<&'static str> {
        Language::of(&self.path).map(|language| language.name).or(match self.name().rsplit_once('.')?.1 {
            "md" | "markdown" => Some("Markdown"),
            "yml" | "yaml" => Some("YAML"),
            "json" => Some("JSON"),
            "toml" => Some("TOML"),
            "xml" => Some("XML"),
            "sql" => Some("SQL"),
            "txt" => Some("Text"),
            _ => None,
        })
    }
}

pub fn code<'a>(view: &'a View, search: Search) -> Result<Found<FileHit<'a>>> {
    // GitHub searches code only for those who are signed in.
    view.viewer()?;
    let filter = Filter::new(view, search)?;
    let mut covered = Vec::new();
    for (repo, commit) in filter.default_branches() {
        let sample = FileHit { repo, commit, path: String::new(), blob: Sha::ZERO, text: Rc::default() };
        if filter.covers_repo_of(&sample)? {
            covered.push((repo, commit));
        }
    }
    let mut scan = Scan { view, filter: &filter, is_shared: covered.len() > 1, is_incomplete: false, hits: Vec::new() };
    if scan.is_shared {
        // The small ones first, so that a huge one cannot use up their time.
        let paths = |repo, commit| view.git(repo).and_then(|git| git.extent(git.tree_of(commit)?));
        covered.sort_by_cached_key(|(repo, commit)| paths(repo, *commit).map_or(u64::MAX, |extent| extent.paths));
    }
    for (repo, commit) in covered {
        match scan.repository(repo, commit) {
            Err(Error::TooLarge(_)) if scan.is_shared => scan.is_incomplete = true,
            scanned => scanned?,
        }
    }
    let Scan { mut hits, is_incomplete, .. } = scan;
    hits.sort_by_key(|hit| hit.repo.id);
    let mut found = filter.finish(hits, &["indexed"], |hit, field, _| Ok(field.map(|_| hit.repo.pushed_at)))?;
    found.is_incomplete = is_incomplete;
    Ok(found)
}

struct Scan<'a, 'f> {
    view: &'a View,
    filter: &'f Filter<'a, FileHit<'a>>,
    /// Whether it covers several repositories, of which none may spoil the others' results.
    is_shared: bool,
    is_incomplete: bool,
    hits: Vec<FileHit<'a>>,
}

impl<'a> Scan<'a, '_> {
    fn repository(&mut self, repo: &'a Repo, commit: Sha) -> Result<()> {
        if self.must_stop(0) {
            return Ok(());
        }
        let mut seen = HashSet::new();
        let mut copies: HashMap<Sha, Rc<OnceCell<String>>> = HashMap::new();
        let mut copied_bytes = 0;
        for (path, blob) in self.view.git(repo)?.files(commit)? {
            if self.must_stop(copied_bytes) {
                break;
            }
            let is_copy = !seen.insert(blob);
            let is_kept = is_copy && copied_bytes <= MOST_COPIED_BYTES;
            let text = if is_kept { Rc::clone(copies.entry(blob).or_default()) } else { Rc::default() };
            let hit = FileHit { repo, commit, path, blob, text };
            let passes = self.filter.passes(&hit)?;
            if is_copy {
                copied_bytes += hit.text.get().map_or(0, String::len).max(BYTES_PER_COPY);
            }
            if passes {
                // The text is let go, since only one page of the hits will be shown.
                self.hits.push(FileHit { text: Rc::default(), ..hit });
            }
        }
        Ok(())
    }

    fn must_stop(&mut self, copied_bytes: usize) -> bool {
        let must_stop = self.is_shared && (copied_bytes > MOST_COPIED_BYTES || self.view.budget().is_running_low());
        self.is_incomplete |= must_stop;
        must_stop
    }
}

/// Whether `path` is in the folder `pattern`, at any depth, or matches it as a glob.
fn path_test<'a>(pattern: &str) -> Result<Test<'a, FileHit<'a>>> {
    if pattern == "/" {
        return Ok(Test::cheap(|hit: &FileHit| !hit.path.contains('/')));
    }
    if !pattern.contains(['*', '?']) {
        let part = pattern.to_lowercase();
        return Ok(Test::cheap(move |hit: &FileHit| format!("/{}", hit.path.to_lowercase()).contains(&part)));
    }
    let anchored = pattern.strip_prefix('/').map_or_else(|| format!("**/{pattern}"), str::to_owned);
    let glob = globset::GlobBuilder::new(&anchored).case_insensitive(true).literal_separator(true).build();
    let glob = glob.and_then(|glob| globset::GlobSet::new([glob])).map_err(|_| bad_value("path", pattern))?;
    Ok(Test::cheap(move |hit: &FileHit| glob.is_match(&hit.path)))
}

impl<'a> Candidate<'a> for FileHit<'a> {
    const PLACES: &'static [&'static str] = &["file", "path"];
    const USUAL_PLACES: usize = 1;
    const GAPS: &'static [&'static str] = &["symbol", "content", "enterprise", "license"];

    fn needle(term: &Term) -> Needle {
        Needle::part(&term.text)
    }

    fn has(&self, view: &View, place: &str, needle: &Needle) -> Result<bool> {
        Ok(needle.is_in(if place == "path" { &self.path } else { self.text(view)? }))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        let view = context.view;
        let word = value.to_lowercase();
        Ok(Some(match name {
            "path" => path_test(value)?,
            "language" => {
                Test::cheap(move |hit: &Self| hit.language().is_some_and(|language| is_language(language, &word)))
            }
            "extension" => {
                let ending = format!(".{}", word.trim_start_matches('.'));
                Test::cheap(move |hit: &Self| hit.path.to_lowercase().ends_with(&ending))
            }
            "filename" if word.contains(['*', '?']) => path_test(value)?,
            "filename" => Test::cheap(move |hit: &Self| hit.name().to_lowercase().contains(&word)),
            "size" => {
                let range = Range::of_numbers(value)?;
                Test::dear(move |hit: &Self| Ok(range.has(view.git(hit.repo)?.size_of(hit.blob)?)))
            }
            _ => return context.branch_test(name, value, |hit: &Self| hit.repo),
        }))
    }
}
