//! Cuts code into tokens by a table of rules.
//!
//! A table has `state NAME` lines, the first being where the code starts. Under each are its rules,
//! tried in order: `use NAME` for the rules of another state, or `KINDS PATTERN`. `KINDS` is the kind
//! of the whole match, or one for each group, with commas between. After it, `>NAME` enters a state
//! and each `<` leaves one. Neighbours of one kind join, so `string.1` and `string.2` are there to
//! have the same colour and stay apart.

use std::cell::OnceCell;
use std::ops::Range;

use fancy_regex::{Captures, Regex, RegexBuilder, RegexInput};

/// How far a rule may look. Longer tokens come out in other colours.
const REACH: usize = 8 << 10;
/// Code with a longer line is not coloured, since many rules read to the line's end for each token.
const LONGEST_LINE: usize = 2 << 10;

type Token = (&'static str, Range<usize>);

struct Rule {
    kinds: &'static str,
    enters: Option<&'static str>,
    leaves: usize,
    pattern: &'static str,
    compiled: OnceCell<Option<Regex>>,
}

impl Rule {
    fn parse(head: &'static str, pattern: &'static str) -> Self {
        let (kinds, enters) = head.split_once('>').map_or((head, None), |(kinds, state)| (kinds, Some(state)));
        let leaves = kinds.matches('<').count();
        Self { kinds: kinds.trim_end_matches('<'), enters, leaves, pattern, compiled: OnceCell::new() }
    }

    fn find<'c>(&self, code: &'c str, at: usize) -> Option<Captures<'c, str>> {
        let end = (at + REACH..code.len()).find(|&end| code.is_char_boundary(end)).unwrap_or(code.len());
        let input = RegexInput::new(&code[..end]).from_pos(at).anchored(true);
        self.compiled.get_or_init(|| compile(self.pattern)).as_ref()?.captures_input(input).ok()?
    }
}

/// Unicode's classes take long to compile, so whatever is not ASCII counts as a letter.
pub fn compile(pattern: &str) -> Option<Regex> {
    let pattern = pattern.replace(r"\w", r"[0-9A-Za-z_\x{c0}-\x{1fff}\x{3040}-\x{d7ff}]").replace(r"\d", "[0-9]");
    RegexBuilder::new(&pattern).multi_line(true).backtrack_limit(4 * REACH).build().ok()
}

pub struct Lexer {
    states: Vec<(&'static str, Vec<Rule>)>,
}

impl Lexer {
    pub fn new(table: &'static str) -> Self {
        let state = |text: &'static str| {
            let (name, rules) = text.split_once('\n').unwrap_or_default();
            let rules = rules.lines().filter_map(|line| line.strip_prefix("  ")?.split_once(' '));
            (name, rules.map(|(head, pattern)| Rule::parse(head, pattern.trim_start())).collect())
        };
        Self { states: table.split("\nstate ").skip(1).map(state).collect() }
    }

    pub fn tokens(&self, code: &str, start: Option<&'static str>) -> Vec<Token> {
        if code.lines().any(|line| line.len() > LONGEST_LINE) {
            return vec![("text", 0..code.len())];
        }
        let mut tokens = Vec::new();
        let mut stack = Vec::from_iter(start.or(self.states.first().map(|(name, _)| *name)));
        let mut at = 0;
        while let (Some(state), Some(next)) = (stack.last(), code[at..].chars().next()) {
            let Some((rule, groups)) = self.first_match(state, code, at) else {
                if next == '\n' && stack.len() > 1 {
                    stack.truncate(1);
                } else {
                    add(&mut tokens, "error", at..at + next.len_utf8());
                    at += next.len_utf8();
                }
                continue;
            };
            let first_group = usize::from(rule.kinds.contains(','));
            for (kind, group) in rule.kinds.split(',').zip(groups.iter().skip(first_group)) {
                add(&mut tokens, kind, group.map_or(0..0, |group| group.range()));
            }
            at = groups.get(0).map_or(code.len(), |whole| whole.end());
            stack.truncate(stack.len().saturating_sub(rule.leaves).max(1));
            stack.extend(rule.enters);
        }
        add(&mut tokens, "text", at..code.len());
        tokens
    }

    fn first_match<'c>(&self, state: &str, code: &'c str, at: usize) -> Option<(&Rule, Captures<'c, str>)> {
        let (_, rules) = self.states.iter().find(|(name, _)| *name == state)?;
        rules.iter().find_map(|rule| match rule.kinds {
            "use" => self.first_match(rule.pattern, code, at),
            _ => Some((rule, rule.find(code, at)?)),
        })
    }
}

fn add(tokens: &mut Vec<Token>, kind: &'static str, range: Range<usize>) {
    match tokens.last_mut() {
        _ if range.is_empty() => {}
        Some((last, before)) if *last == kind => before.end = range.end,
        _ => tokens.push((kind, range)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_compiles_and_names_a_state_that_exists() {
        for Lexer { states } in super::super::languages().map(Lexer::new) {
            for rule in states.iter().flat_map(|(_, rules)| rules) {
                let named = if rule.kinds == "use" { Some(rule.pattern) } else { rule.enters };
                assert!(named.is_none_or(|named| states.iter().any(|(name, _)| *name == named)), "{named:?}");
                assert!(compile(rule.pattern).is_some(), "{}", rule.pattern);
            }
        }
    }
}
