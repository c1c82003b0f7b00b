//! GitHub's filter patterns for branches, tags and paths.

use regex::Regex;

/// Patterns in order, of which the last that matches decides. One that starts with `!` excludes.
pub struct Patterns(Vec<(bool, Pattern)>);

enum Pattern {
    Exact(String),
    /// None if the pattern is malformed, and so matches nothing.
    Wild(Option<Regex>),
}

impl Patterns {
    pub fn new<T: AsRef<str>>(patterns: impl IntoIterator<Item = T>) -> Self {
        let parse = |text: &str| match text.strip_prefix('!') {
            Some(excluded) => (false, Pattern::new(excluded)),
            None => (true, Pattern::new(text)),
        };
        Self(patterns.into_iter().map(|text| parse(text.as_ref())).collect())
    }

    pub fn matches(&self, name: &str) -> bool {
        self.decide(|pattern| pattern.matches(name))
    }

    /// Whether they name the file at `path`, or a folder that holds it.
    pub fn covers(&self, path: &str) -> bool {
        let folders = || path.match_indices('/').map(|(end, _)| &path[..end]);
        self.decide(|pattern| pattern.matches(path) || folders().any(|folder| pattern.matches(folder)))
    }

    fn decide(&self, applies: impl Fn(&Pattern) -> bool) -> bool {
        self.0.iter().rfind(|(_, pattern)| applies(pattern)).is_some_and(|(includes, _)| *includes)
    }
}

impl Pattern {
    fn new(text: &str) -> Self {
        if text.contains(['*', '?', '+', '[', '\\']) {
            Self::Wild(Regex::new(&to_regex(text)).ok())
        } else {
            Self::Exact(text.to_owned())
        }
    }

    fn matches(&self, name: &str) -> bool {
        match self {
            Self::Exact(text) => text == name,
            Self::Wild(regex) => regex.as_ref().is_some_and(|regex| regex.is_match(name)),
        }
    }
}

/// As in a regular expression, and unlike in a glob, `?` and `+` repeat what precedes them.
fn to_regex(pattern: &str) -> String {
    let mut regex = String::from("^");
    let mut symbols = pattern.chars().peekable();
    let literal = |symbol: char| regex::escape(symbol.encode_utf8(&mut [0; 4]));
    while let Some(symbol) = symbols.next() {
        match symbol {
            '*' if symbols.next_if_eq(&'*').is_none() => regex += "[^/]*",
            '*' if symbols.next_if_eq(&'/').is_some() => regex += "(?:.*/)?",
            '*' => regex += ".*",
            '?' | '+' | '[' | ']' | '-' => regex.push(symbol),
            '\\' => regex.extend(symbols.next().map(literal)),
            _ => regex += &literal(symbol),
        }
    }
    regex + "$"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn patterns_match_as_on_github() {
        for (patterns, name, expected) in [
            (&["feature/*"][..], "feature/a/b", false),
            (&["feature/**"], "feature/a/b", true),
            (&["src/**/*.py"], "src/cart.py", true),
            (&["**.js"], "a/b/c.js", true),
            (&["*.jsx?"], "page.js", true),
            (&["v[12].[0-9]+.[0-9]+"], "v1.10.1", true),
            (&["v[12].[0-9]+"], "v1x1", false),
            (&["*.md", "!README.md"], "README.md", false),
            (&["*.md", "!README.md", "README*"], "README.md", true),
            (&["[unclosed"], "[unclosed", false),
        ] {
            assert_eq!(Patterns::new(patterns).matches(name), expected, "{patterns:?} on {name}");
        }
    }
}
