//! A search query, read just far enough to tell which repositories it can reach.

use super::Guard;
use super::stop::{Result, refuse};

const OWNER_QUALIFIERS: [&str; 3] = ["org:", "user:", "owner:"];

/// The words and the bracketed groups at the top of a query.
pub struct Terms(Vec<String>);

impl Terms {
    pub fn read(query: &str) -> Result<Self> {
        let mut terms = vec![String::new()];
        let mut depth = 0_usize;
        let mut is_quoted = false;
        for character in query.chars() {
            match character {
                '"' => is_quoted = !is_quoted,
                '(' if !is_quoted => depth += 1,
                ')' if !is_quoted && depth == 0 => return refuse("the search has a `)` too many; put it in quotes"),
                ')' if !is_quoted => depth -= 1,
                _ => {}
            }
            match terms.last_mut() {
                Some(term) if is_quoted || depth > 0 || !character.is_ascii_whitespace() => term.push(character),
                _ => terms.push(String::new()),
            }
        }
        // Each of these could swallow a qualifier that follows.
        if is_quoted || depth > 0 || query.contains("\\\"") {
            return refuse("the search has an open bracket or quote, or an escaped quote");
        }
        terms.retain(|term| !term.is_empty());
        Ok(Self(terms))
    }

    /// Whether it can match only in repositories that may be read. Naming another is refused.
    pub fn stay_in_sight(&self, guard: &Guard) -> Result<bool> {
        if guard.named.0.iter().any(|name| name == "*/*") {
            return Ok(true);
        }
        let text = self.0.join(" ").to_lowercase();
        let words: Vec<_> = text.split([' ', '\t', '\n', '\r', '(', ')']).collect();
        let lists = words.iter().filter_map(|word| word.strip_prefix("repo:"));
        for repository in lists.flat_map(|list| list.split(',')).map(|name| name.trim_matches('"')) {
            if !guard.named.has(repository) {
                guard.require_visible(repository)?;
            }
        }
        let is_required =
            |(index, term): (usize, &String)| is_only_repositories(term) && (index == 0 || self.0[index - 1] != "NOT");
        // Some kinds of search add up their owners and repositories, wherever those stand.
        let names_more = OWNER_QUALIFIERS.iter().any(|qualifier| text.contains(qualifier))
            || words.iter().any(|word| {
                word.starts_with('@') || word.trim_start_matches('-').rfind("repo:").is_some_and(|at| at > 0)
            });
        let has_choice = self.0.iter().any(|term| term.eq_ignore_ascii_case("OR"));
        Ok(self.0.iter().enumerate().any(is_required) && !names_more && !has_choice)
    }

    /// Whether it asks for this visibility, which GitHub would add to another.
    pub fn asks_for(&self, visibility: &str) -> bool {
        self.0.iter().map(|term| term.to_lowercase()).any(|term| {
            term.contains(':') && term.contains(visibility) && (term.contains("is:") || term.contains("visibility:"))
        })
    }

    /// The query, unless a qualifier before it could bind to only a part.
    pub fn without_choice(&self) -> Result<String> {
        if self.0.first().is_some_and(|term| term == "OR") {
            return refuse("a search cannot start with OR");
        }
        Ok(self.0.join(" "))
    }

    /// The query in the advanced syntax. The older one takes several owners or repositories as choices.
    pub fn advanced(&self, is_advanced: bool) -> String {
        let is_place = |term: &&String| OWNER_QUALIFIERS.iter().chain(&["repo:"]).any(|start| term.starts_with(start));
        let (places, rest): (Vec<_>, Vec<_>) = self.0.iter().partition(|term| !is_advanced && is_place(term));
        let group = |terms: Vec<&String>, joint: &str| {
            let text = terms.into_iter().map(String::as_str).collect::<Vec<_>>().join(joint);
            if text.is_empty() { text } else { format!("({text})") }
        };
        // An order is not a condition, so it stays outside the brackets.
        let (orders, rest): (Vec<_>, Vec<_>) = rest.into_iter().partition(|term| term.starts_with("sort:"));
        let orders = orders.into_iter().cloned();
        [group(rest, " "), group(places, " OR ")].into_iter().chain(orders).collect::<Vec<_>>().join(" ")
    }
}

/// `repo:a/b`, or `(repo:a/b OR repo:c/d)`.
fn is_only_repositories(term: &str) -> bool {
    let inner = term.strip_prefix('(').and_then(|term| term.strip_suffix(')')).unwrap_or(term);
    inner.split(" OR ").map(str::trim).all(|word| word.starts_with("repo:") && !word.contains([' ', '(', ')']))
}
