//! What the search commands share: writing the query, fetching the results, and announcing them.

use http::{Method, header};
use serde_json::Value;

use crate::client::{next_page, query_string};
use crate::text::quote;
use crate::{Context, Error, ErrorKind, Json, Result};

const MOST_RESULTS: i64 = 1000;
const PAGE_SIZE: usize = 100;

pub struct Query {
    /// The last part of the route: `issues`, `repositories`, `commits` or `code`.
    kind: &'static str,
    keywords: Vec<String>,
    qualifiers: Vec<(&'static str, String)>,
    parameters: Vec<(&'static str, String)>,
    limit: usize,
}

/// How a command shows its results.
pub struct Layout {
    /// As in `no pull requests matched your search`.
    pub none: &'static str,
    /// As in `Showing 3 of 8 pull requests`.
    pub some: &'static str,
    pub export: fn(&Value, &str) -> Value,
}

/// A word or a qualifier's value, in quotes if it needs them.
pub fn quoted(text: &str) -> String {
    if text.contains([' ', '"', '\t', '\r', '\n']) { quote(text) } else { text.to_owned() }
}

impl Query {
    pub fn new(gh: &Context, kind: &'static str, keywords: &[String], limit: i64) -> Result<Self> {
        if keywords.is_empty() && !gh.has_flags() {
            return Err(Error::usage("specify search keywords or flags"));
        }
        if !(1..=MOST_RESULTS).contains(&limit) {
            return Err(Error::usage(format!("`--limit` must be between 1 and {MOST_RESULTS}")));
        }
        let keyword = |word: &String| {
            word.split_once(':').map_or_else(|| quoted(word), |(name, value)| format!("{name}:{}", quoted(value)))
        };
        Ok(Self {
            kind,
            keywords: keywords.iter().map(keyword).collect(),
            qualifiers: Vec::new(),
            parameters: Vec::new(),
            limit: limit as usize,
        })
    }

    /// Adds `name:value` for each value that is not empty.
    pub fn add(&mut self, name: &'static str, values: impl IntoIterator<Item = impl ToString>) {
        let values = values.into_iter().map(|value| quoted(&value.to_string()));
        self.qualifiers.extend(values.filter(|value| !value.is_empty()).map(|value| (name, value)));
    }

    /// Passes on `--sort` and `--order`, if they were given.
    pub fn sort(&mut self, gh: &Context, sort: &str, order: &str) {
        let given = [("sort", sort), ("order", order)].into_iter().filter(|(name, _)| gh.has_flag(name));
        self.parameters.extend(given.map(|(name, value)| (name, value.to_owned())));
    }

    pub fn parameter(&mut self, name: &'static str, value: &str) {
        self.parameters.push((name, value.to_owned()));
    }

    /// In the advanced syntax a space means AND, so alternatives are joined with OR.
    fn text(&self, is_advanced: bool) -> String {
        let is_alternative = |(name, value): &&(&str, String)| {
            is_advanced
                && (matches!(*name, "in" | "repo" | "user")
                    || (*name == "is" && matches!(value.as_str(), "public" | "private")))
        };
        let mut qualifiers = self.qualifiers.clone();
        qualifiers.sort();
        let mut parts = Vec::new();
        for group in qualifiers.chunk_by(|left, right| left.0 == right.0) {
            let written = |(name, value): &(&str, String)| format!("{name}:{value}");
            let either: Vec<_> = group.iter().filter(is_alternative).map(written).collect();
            if either.len() > 1 {
                parts.push(format!("({})", either.join(" OR ")));
            }
            parts.extend(group.iter().filter(|it| either.len() < 2 || !is_alternative(it)).map(written));
        }
        let keywords = self.keywords.join(" ");
        if !keywords.is_empty() {
            let is_grouped = is_advanced && !parts.is_empty();
            parts.insert(0, if is_grouped { format!("( {keywords} )") } else { keywords });
        }
        parts.join(" ")
    }

    pub fn browse(mut self, gh: &Context) -> Result {
        self.parameters.extend([("q", self.text(false)), ("type", self.kind.to_owned())]);
        gh.browse(&format!("https://github.com/search?{}", query_string(&self.parameters)))
    }

    /// The results, and how many there are in all.
    fn fetch(mut self, gh: &Context) -> Result<(Vec<Value>, i64)> {
        let text = self.text(self.kind == "issues");
        if self.kind == "issues" && !self.parameters.iter().any(|(name, _)| *name == "search_type") {
            self.parameter("advanced_search", "true");
        }
        self.parameters.extend([
            ("q", text.clone()),
            ("page", "1".into()),
            ("per_page", self.limit.min(PAGE_SIZE).to_string()),
        ]);
        let accept = if self.kind == "code" {
            "application/vnd.github.text-match+json"
        } else {
            "application/vnd.github.v3+json"
        };
        let mut next = Some(format!("search/{}?{}", self.kind, query_string(&self.parameters)));
        let mut items = Vec::new();
        let mut total = 0;
        while let Some(path) = next.filter(|_| items.len() < self.limit) {
            let request = gh.api().request(Method::GET, &path).header(header::ACCEPT, accept).body(Vec::new())?;
            let response = gh.api().fetch(request).map_err(|error| match &error.kind {
                ErrorKind::Http(422, details) if !details.is_empty() => Error::new(format!(
                    "Invalid search query {}.\n{}",
                    quote(text.trim()),
                    details[0].at("message").text()
                )),
                _ => Error { advice: None, ..error },
            })?;
            let mut page: Value = serde_json::from_slice(response.body())?;
            total = page.at("total_count").int();
            items.extend(page.at_mut("items").as_array_mut().map(std::mem::take).unwrap_or_default());
            next = next_page(&response);
        }
        items.truncate(self.limit);
        Ok((items, total))
    }

    /// Searches, then exports the results or has `print` print them.
    pub fn run(self, gh: &Context, layout: &Layout, print: impl FnOnce(&[Value]) -> Result) -> Result {
        let (items, total) = self.fetch(gh)?;
        if items.is_empty() && gh.export().is_none() {
            return Err(Error::no_results(format!("no {} matched your search", layout.none)));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &items, layout.export);
        }
        if gh.is_terminal() {
            writeln!(gh.out(), "\nShowing {} of {total} {}\n", items.len(), layout.some)?;
        }
        print(&items)
    }
}
