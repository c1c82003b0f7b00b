//! What GitHub's REST API has, so that a gap can be told from a mistake.
//!
//! The list is searched only when a request fails or has a parameter that no handler read.

use super::pattern;

const ROUTES: &str = include_str!("documented.txt");

pub struct Documented {
    pub pattern: &'static str,
    /// Below `https://docs.github.com/rest/`.
    pub page: &'static str,
    parameters: &'static str,
}

impl Documented {
    /// GitHub's route for a request. A repository's path starts with `~`.
    pub fn find(method: &str, path: &str) -> Option<Self> {
        ROUTES
            .lines()
            .filter_map(|line| {
                let mut words = line.strip_prefix(method)?.strip_prefix(' ')?.splitn(3, ' ');
                Some(Self { pattern: words.next()?, page: words.next()?, parameters: words.next().unwrap_or("") })
            })
            .filter(|route| pattern::matches(route.pattern, path, |_, _| ()))
            .max_by_key(|route| pattern::specificity(route.pattern))
    }

    pub fn has_parameter(&self, name: &str) -> bool {
        self.parameters.split_whitespace().any(|parameter| parameter == name)
    }

    /// The path as GitHub's documentation writes it.
    pub fn template(&self) -> String {
        self.pattern.replace('~', "/repos/{owner}/{repo}").replace('+', "")
    }
}
