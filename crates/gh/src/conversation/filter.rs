//! Turns the filters of `issue list` and `pr list` into a search.

use serde_json::json;

use super::fields::PAGE_INFO;
use crate::client::{Listing, query_string};
use crate::search::quoted;
use crate::{Context, Repo, Result};

#[derive(Clone, Default)]
pub struct Filter {
    keywords: String,
    qualifiers: Vec<String>,
}

impl Filter {
    /// `kind` is `issue` or `pr`; `state` is the value of `--state`; `keywords` that of `--search`.
    pub fn new(kind: &str, state: &str, keywords: &str) -> Self {
        let mut filter = Self { keywords: keywords.to_owned(), qualifiers: Vec::new() };
        filter.add("type", [kind]);
        match state {
            "open" | "closed" => filter.add("state", [state]),
            "merged" => filter.add("is", [state]),
            _ => {}
        }
        filter
    }

    /// Adds `name:value` for each value that is not empty.
    pub fn add(&mut self, name: &str, values: impl IntoIterator<Item = impl AsRef<str>>) {
        for value in values {
            match value.as_ref() {
                "" => {}
                text => self.qualifiers.push(format!("{name}:{}", quoted(text))),
            }
        }
    }

    pub fn query(&self) -> String {
        self.after(if self.keywords.is_empty() { String::new() } else { format!("( {} )", self.keywords) })
    }

    fn after(&self, keywords: String) -> String {
        let mut parts = self.qualifiers.clone();
        parts.sort();
        [keywords].into_iter().filter(|text| !text.is_empty()).chain(parts).collect::<Vec<_>>().join(" ")
    }

    pub fn issues_url(&self, repo: &Repo) -> String {
        repo.url(format!("issues?{}", query_string(&[("q", self.query())])))
    }

    /// That page does not read parentheses.
    pub fn pulls_url(&self, repo: &Repo) -> String {
        repo.url(format!("pulls?{}", query_string(&[("q", self.after(self.keywords.clone()))])))
    }

    /// Searches `repo`. `fragment` is such as `...on Issue{number}`. The listing's `data` has
    /// `search.issueCount` on a terminal, and `beside` if that selects anything.
    pub fn search(mut self, gh: &Context, repo: &Repo, fragment: &str, beside: &str, limit: usize) -> Result<Listing> {
        self.add("repo", [repo.to_string()]);
        // Only a terminal shows the total, and counting means testing every record.
        let total = if gh.is_terminal() { "issueCount," } else { "" };
        let document = format!(
            "query($query:String!,$limit:Int,$endCursor:String){{{beside} \
             search(type:ISSUE_ADVANCED,query:$query,first:$limit,after:$endCursor){{{total}nodes{{{fragment}}},{PAGE_INFO}}}}}"
        );
        gh.api().graphql_all(&document, json!({"query": self.query()}), "/search", limit)
    }
}

/// Whether a search names a state itself, so that the default `--state open` must give way.
pub fn names_a_state(keywords: &str) -> bool {
    let names_state = |word: &String| {
        matches!(word.as_str(), "is:closed" | "is:merged" | "state:closed" | "state:merged")
            || word.starts_with("merged:")
            || word.starts_with("closed:")
    };
    shlex::split(keywords).is_some_and(|words| words.iter().any(names_state))
}
