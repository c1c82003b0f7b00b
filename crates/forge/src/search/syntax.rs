//! The syntax that every kind of search shares: words, phrases, qualifiers, `-`, `NOT`, `AND`, `OR`
//! and parentheses.

use super::invalid;
use crate::Result;

const MAX_LENGTH: usize = 4096;
const MAX_NESTING: usize = 16;

#[derive(Debug, PartialEq)]
pub enum Expr<T> {
    Leaf(T),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

/// A word, a phrase, or something with the form of a qualifier.
#[derive(Debug, PartialEq)]
pub struct Term {
    /// In lower case; empty for a word or a phrase.
    pub qualifier: String,
    /// The value, parted at the commas that are outside quotes.
    pub values: Vec<String>,
    /// The whole term without its quotes.
    pub text: String,
    pub is_quoted: bool,
}

impl<T> Expr<T> {
    pub fn holds(&self, test: &mut impl FnMut(&T) -> Result<bool>) -> Result<bool> {
        let (parts, decisive) = match self {
            Self::Leaf(leaf) => return test(leaf),
            Self::Not(inner) => return Ok(!inner.holds(test)?),
            Self::All(parts) => (parts, false),
            Self::Any(parts) => (parts, true),
        };
        for part in parts {
            if part.holds(test)? == decisive {
                return Ok(decisive);
            }
        }
        Ok(!decisive)
    }

    /// Leaves that must hold for the whole to.
    pub fn required(&self) -> Vec<&T> {
        match self {
            Self::Leaf(leaf) => vec![leaf],
            Self::All(parts) => parts.iter().flat_map(Self::required).collect(),
            Self::Any(parts) if parts.len() == 1 => parts[0].required(),
            Self::Any(_) | Self::Not(_) => Vec::new(),
        }
    }

    /// Puts the parts whose leaves are all cheap first, and says whether the whole is.
    pub fn cheap_first(&mut self, is_cheap: &impl Fn(&T) -> bool) -> bool {
        match self {
            Self::Leaf(leaf) => is_cheap(leaf),
            Self::Not(inner) => inner.cheap_first(is_cheap),
            Self::All(parts) | Self::Any(parts) => {
                let dear: Vec<_> = parts.extract_if(.., |part| !part.cheap_first(is_cheap)).collect();
                let all_cheap = dear.is_empty();
                parts.extend(dear);
                all_cheap
            }
        }
    }

    /// Maps each leaf, and drops those that map to `None`. `map` is told whether it is negated.
    pub fn compile<U>(
        &self,
        negated: bool,
        map: &mut impl FnMut(&T, bool) -> Result<Option<U>>,
    ) -> Result<Option<Expr<U>>> {
        let (parts, join): (_, fn(_) -> _) = match self {
            Self::Leaf(leaf) => return Ok(map(leaf, negated)?.map(Expr::Leaf)),
            Self::Not(inner) => {
                return Ok(inner.compile(!negated, map)?.map(|inner| Expr::Not(Box::new(inner))));
            }
            Self::All(parts) => (parts, Expr::All),
            Self::Any(parts) => (parts, Expr::Any),
        };
        let parts: Vec<_> =
            parts.iter().filter_map(|part| part.compile(negated, map).transpose()).collect::<Result<_>>()?;
        Ok((!parts.is_empty()).then(|| join(parts)))
    }
}

#[derive(Debug, PartialEq)]
enum Token {
    Open,
    Close,
    And,
    Or,
    Not,
    Term(Term),
}

/// `alternatives` names groups of qualifiers that mean "either" when they stand side by side.
pub fn parse(query: &str, alternatives: &[&[&str]]) -> Result<Expr<Term>> {
    if query.len() > MAX_LENGTH {
        return Err(invalid(format!("The search is longer than {MAX_LENGTH} characters.")));
    }
    Parser { tokens: tokens(query).into_iter().peekable(), alternatives }.any(0)
}

/// Parentheses that close nothing are dropped, and those left open close at the end.
fn tokens(query: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = query.trim_start();
    let mut open = 0;
    while let Some(first) = rest.chars().next() {
        let mut length = first.len_utf8();
        match first {
            '(' => {
                open += 1;
                tokens.push(Token::Open);
            }
            ')' if open > 0 => {
                open -= 1;
                tokens.push(Token::Close);
            }
            ')' => {}
            '-' if rest[1..].starts_with(|next: char| next.is_alphanumeric() || matches!(next, '(' | '"')) => {
                tokens.push(Token::Not)
            }
            _ => {
                length = term_length(rest);
                tokens.push(match &rest[..length] {
                    "AND" => Token::And,
                    "OR" => Token::Or,
                    "NOT" => Token::Not,
                    written => Token::Term(term(written)),
                });
            }
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Each character with its offset and whether it is quoted; the quotes and escapes are left out.
fn unquote(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let mut chars = text.char_indices().peekable();
    let mut is_quoted = false;
    std::iter::from_fn(move || {
        loop {
            match chars.next()? {
                (_, '"') => is_quoted = !is_quoted,
                (at, '\\') if is_quoted => {
                    let escaped = chars.next_if(|(_, next)| matches!(next, '"' | '\\'));
                    return Some((at, escaped.map_or('\\', |(_, escaped)| escaped), true));
                }
                (at, other) => return Some((at, other, is_quoted)),
            }
        }
    })
}

/// A term runs to a space, or to a parenthesis that it did not open itself, as `total()` does.
fn term_length(text: &str) -> usize {
    let mut open = 0;
    for (at, character, _) in unquote(text).filter(|(_, _, is_quoted)| !is_quoted) {
        match character {
            '(' if matches!(&text[..at], "AND" | "OR" | "NOT") => return at,
            '(' => open += 1,
            ')' if open == 0 => return at,
            ')' => open -= 1,
            _ if character.is_whitespace() => return at,
            _ => {}
        }
    }
    text.len()
}

fn term(written: &str) -> Term {
    let is_name =
        |name: &str| name.bytes().all(|byte| byte.is_ascii_alphabetic() || matches!(byte, b'-' | b'_' | b'.'));
    let (qualifier, value) =
        written.split_once(':').filter(|(name, value)| is_name(name) && !value.is_empty()).unwrap_or(("", written));
    let mut values = vec![String::new()];
    for (_, character, is_quoted) in unquote(value) {
        match values.last_mut() {
            Some(last) if is_quoted || character != ',' => last.push(character),
            _ => values.push(String::new()),
        }
    }
    let text = unquote(written).map(|(_, character, _)| character).collect();
    Term { qualifier: qualifier.to_ascii_lowercase(), values, text, is_quoted: written.starts_with('"') }
}

struct Parser<'a> {
    tokens: std::iter::Peekable<std::vec::IntoIter<Token>>,
    alternatives: &'a [&'a [&'a str]],
}

impl Parser<'_> {
    fn any(&mut self, depth: usize) -> Result<Expr<Term>> {
        let mut parts = vec![self.all(depth)?];
        while self.tokens.next_if_eq(&Token::Or).is_some() {
            parts.push(self.all(depth)?);
        }
        Ok(Expr::Any(parts))
    }

    fn all(&mut self, depth: usize) -> Result<Expr<Term>> {
        let mut parts = Vec::new();
        let mut groups: Vec<Vec<_>> = self.alternatives.iter().map(|_| Vec::new()).collect();
        while let Some(part) = self.one(depth)? {
            let group = match &part {
                Expr::Leaf(term) => self.alternatives.iter().position(|names| names.contains(&term.qualifier.as_str())),
                _ => None,
            };
            group.map_or(&mut parts, |group| &mut groups[group]).push(part);
        }
        parts.extend(groups.into_iter().filter(|group| !group.is_empty()).map(Expr::Any));
        Ok(Expr::All(parts))
    }

    fn one(&mut self, depth: usize) -> Result<Option<Expr<Term>>> {
        if depth > MAX_NESTING {
            return Err(invalid(format!("The search is nested more than {MAX_NESTING} levels deep.")));
        }
        while self.tokens.next_if_eq(&Token::And).is_some() {}
        Ok(match self.tokens.next_if(|token| !matches!(token, Token::Or | Token::Close)) {
            Some(Token::Term(term)) => Some(Expr::Leaf(term)),
            Some(Token::Not) => self.one(depth + 1)?.map(|inner| Expr::Not(Box::new(inner))),
            Some(_) => {
                let inner = self.any(depth + 1)?;
                self.tokens.next();
                Some(inner)
            }
            None => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn show(expr: &Expr<Term>) -> String {
        let list = |parts: &[Expr<Term>], joint| match parts {
            [only] => show(only),
            _ => format!("({})", parts.iter().map(show).collect::<Vec<_>>().join(joint)),
        };
        match expr {
            Expr::Leaf(term) if term.qualifier.is_empty() => format!("<{}>", term.text),
            Expr::Leaf(term) => format!("{}={}", term.qualifier, term.values.join("/")),
            Expr::Not(inner) => format!("!{}", show(inner)),
            Expr::All(parts) => list(parts, " & "),
            Expr::Any(parts) => list(parts, " | "),
        }
    }

    #[test]
    fn reads_terms_and_operators() {
        for (query, expected) in [
            ("a b OR c", "((<a> & <b>) | <c>)"),
            ("a AND(b OR -label:x)", "(<a> & (<b> | !label=x))"),
            (r#"Label:"a, b",c "x \" y""#, r#"(label=a, b/c & <x " y>)"#),
            ("( total() ) NOT z", "(<total()> & !<z>)"),
            ("repo:a/b x repo:c/d", "(<x> & (repo=a/b | repo=c/d))"),
            ("a) (b", "(<a> & <b>)"),
            ("--force fix: it", "(<--force> & <fix:> & <it>)"),
        ] {
            assert_eq!(show(&parse(query, &[&["repo"]]).unwrap()), expected, "{query}");
        }
    }

    #[test]
    fn refuses_long_and_deep_queries() {
        for query in ["a ".repeat(3000), "(".repeat(100), "NOT ".repeat(100)] {
            assert!(parse(&query, &[]).is_err());
        }
    }

    proptest::proptest! {
        #[test]
        fn a_quoted_value_survives(value in r"\PC{1,20}", noise in r#"[ ()\-a:,\\é]{0,12}"#) {
            let query = format!("{noise} label:\"{}\"", value.replace('\\', r"\\").replace('"', "\\\""));
            proptest::prop_assert!(show(&parse(&query, &[]).unwrap()).contains(&["label=", &value].concat()));
        }
    }
}
