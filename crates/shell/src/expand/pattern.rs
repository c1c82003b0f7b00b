//! One path component of a glob: `*`, `?` and `[...]`.

use super::super::syntax::Unit;

/// Twice the longest file name. Longer components are taken as text.
const MAX_LENGTH: usize = 512;

#[derive(Clone, Debug, PartialEq)]
pub struct Pattern(Vec<Token>);

#[derive(Clone, Debug, PartialEq)]
enum Token {
    Literal(char),
    AnyOne,
    AnyRun,
    Set { negated: bool, members: Vec<Member> },
}

#[derive(Clone, Debug, PartialEq)]
enum Member {
    Range(char, char),
    Class(String),
}

/// A character, and whether it was left unquoted.
type Symbol = (char, bool);

impl Pattern {
    /// `None` if `units` has no wildcard.
    pub fn new(units: &[Unit]) -> Option<Self> {
        if units.len() > MAX_LENGTH {
            return None;
        }
        let pattern = Self::read(&symbols(units));
        pattern.0.iter().any(|token| !matches!(token, Token::Literal(_))).then_some(pattern)
    }

    pub fn unquoted(text: &str) -> Self {
        Self::read(&text.chars().map(|character| (character, true)).collect::<Vec<_>>())
    }

    fn read(mut symbols: &[Symbol]) -> Self {
        let mut tokens = Vec::new();
        while let Some(&symbol) = symbols.split_off_first() {
            tokens.push(match symbol {
                ('*', true) => Token::AnyRun,
                ('?', true) => Token::AnyOne,
                ('[', true) => read_set(&mut symbols).unwrap_or(Token::Literal('[')),
                (character, _) => Token::Literal(character),
            });
        }
        Pattern(tokens)
    }

    /// Whether it can match a name that starts with a dot, in a shell.
    pub fn starts_with_dot(&self) -> bool {
        self.0.first() == Some(&Token::Literal('.'))
    }

    pub fn matches(&self, name: &str) -> bool {
        let mut tokens = self.0.as_slice();
        let mut rest = name.chars();
        // Where to resume if the latest `*` has to take one more character.
        let mut retry = None;
        loop {
            let token = tokens.split_off_first();
            if token == Some(&Token::AnyRun) {
                retry = Some((tokens, rest.clone()));
                continue;
            }
            match (token, rest.next(), &mut retry) {
                (None, None, _) => return true,
                (Some(token), Some(character), _) if token.accepts(character) => {}
                (_, Some(_), Some((after_run, from))) => {
                    from.next();
                    (tokens, rest) = (after_run, from.clone());
                }
                _ => return false,
            }
        }
    }
}

impl Token {
    fn accepts(&self, character: char) -> bool {
        match self {
            Token::Literal(literal) => *literal == character,
            Token::AnyOne | Token::AnyRun => true,
            Token::Set { negated, members } => {
                let holds = |member: &Member| match member {
                    Member::Range(low, high) => (*low..=*high).contains(&character),
                    Member::Class(name) => in_class(name, character),
                };
                members.iter().any(holds) != *negated
            }
        }
    }
}

fn symbols(units: &[Unit]) -> Vec<Symbol> {
    let bytes: Vec<u8> = units.iter().filter_map(|unit| unit.byte()).collect();
    // Only ASCII can be special, and decoding keeps every ASCII byte in order.
    let mut ascii = units.iter().filter(|unit| unit.byte().is_some_and(|byte| byte.is_ascii()));
    let symbol = |character: char| (character, character.is_ascii() && matches!(ascii.next(), Some(Unit::Bare(_))));
    String::from_utf8_lossy(&bytes).chars().map(symbol).collect()
}

/// After `[`. `None`, with nothing consumed, if no `]` closes it.
fn read_set(symbols: &mut &[Symbol]) -> Option<Token> {
    let negated = matches!(symbols.first(), Some(('!' | '^', true)));
    let mut rest = &symbols[usize::from(negated)..];
    let mut members = Vec::new();
    loop {
        let (member, after) = match rest {
            [] => return None,
            [(']', true), after @ ..] if !members.is_empty() => {
                *symbols = after;
                return Some(Token::Set { negated, members });
            }
            [('[', true), (mark @ ('.' | '='), true), (only, _), (end, true), (']', true), after @ ..]
                if mark == end =>
            {
                (Member::Range(*only, *only), after)
            }
            [('[', true), ('.', true), ..] => return None,
            [('[', true), (':', true), after @ ..] => {
                read_class(after).unwrap_or((Member::Range('[', '['), &rest[1..]))
            }
            [(low, _), ('-', true), high, after @ ..] if *high != (']', true) => (Member::Range(*low, high.0), after),
            [(only, _), after @ ..] => (Member::Range(*only, *only), after),
        };
        members.push(member);
        rest = after;
    }
}

fn read_class(symbols: &[Symbol]) -> Option<(Member, &[Symbol])> {
    let name: String = symbols.iter().map(|symbol| symbol.0).take_while(char::is_ascii_alphabetic).collect();
    let after = symbols[name.len()..].strip_prefix(&[(':', true), (']', true)])?;
    Some((Member::Class(name), after))
}

fn in_class(name: &str, character: char) -> bool {
    let is_visible = !character.is_control() && !character.is_whitespace();
    match name {
        "alnum" => character.is_alphanumeric(),
        "alpha" => character.is_alphabetic(),
        "ascii" => character.is_ascii(),
        "blank" => character == ' ' || character == '\t',
        "cntrl" => character.is_control(),
        "digit" => character.is_ascii_digit(),
        "graph" => is_visible,
        "lower" => character.is_lowercase(),
        "print" => !character.is_control(),
        "punct" => is_visible && !character.is_alphanumeric(),
        "space" => character.is_whitespace(),
        "upper" => character.is_uppercase(),
        "word" => character.is_alphanumeric() || character == '_',
        "xdigit" => character.is_ascii_hexdigit(),
        _ => false,
    }
}
