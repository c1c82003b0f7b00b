//! Searching the files of default branches.

use std::cell::OnceCell;

use super::candidate::{Candidate, Context, Test, bad_value};
use super::filter::Filter;
use super::range::Range;
use super::repos::is_language;
use super::syntax::Term;
use super::text::Needle;
use super::{Found, Search};
use crate::records::Repo;
use crate::repos::Language;
use crate::{Result, Sha, View};

/// GitHub does not index larger files.
const MAX_FILE_BYTES: usize = 384 << 10;

pub struct FileHit<'a> {
    pub repo: &'a Repo,
    pub commit: Sha,
    pub path: String,
    pub blob: Sha,
    text: OnceCell<String>,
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
        let blob = view.git(self.repo)?.find_blob(self.blob.0)?;
        let is_indexed = blob.size() <= MAX_FILE_BYTES && !blob.is_binary();
        Ok(self
            .text
            .get_or_init(|| String::from_utf8_lossy(if is_indexed { blob.content() } else { &[] }).into_owned()))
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
    let mut hits = Vec::new();
    for (repo, commit) in filter.default_branches() {
        let files = view.git(repo)?.files(commit)?.into_iter();
        for hit in files.map(|(path, blob)| FileHit { repo, commit, path, blob, text: OnceCell::new() }) {
            // The text is let go, since only one page of the hits will be shown.
            hits.extend(filter.passes(&hit)?.then(|| FileHit { text: OnceCell::new(), ..hit }));
        }
    }
    filter.finish(hits, &["indexed"], |hit, field, _| Ok(field.map(|_| hit.repo.pushed_at)))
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
        let (view, word) = (context.view, value.to_lowercase());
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
