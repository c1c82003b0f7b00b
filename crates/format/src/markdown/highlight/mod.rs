//! Colours code as gh's highlighter, chroma, does. Each language is a table of rules in a text file.

mod lexer;

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

use fancy_regex::Regex;

use self::lexer::Lexer;
use super::style::Look;

/// A document's code beyond this many bytes is left in one colour.
const MAX_CODE: usize = 128 << 10;

/// Each starts with a `language` line of its names, of which `NAME>STATE` starts in a state other than the first.
/// Unlabelled code goes to the heaviest `guess WEIGHT PATTERN` that is found in it.
const LANGUAGES: &str = concat!(
    include_str!("data.txt"),
    include_str!("shell.txt"),
    include_str!("python.txt"),
    include_str!("go.txt"),
    include_str!("javascript.txt"),
    include_str!("rust.txt"),
    include_str!("guessed.txt"),
);

/// Each kind of token, and its codes in each of the looks. Other kinds are coloured as text is.
const COLORS: &str = "
text       38;5;251 38;5;235 37 30
error      38;5;255+48;5;203 38;5;255+48;5;203 37+101 37+101
comment    38;5;242 38;5;245 90 33
preproc    38;5;209 38;5;209 37 37
keyword    38;5;39 38;5;39 96 33
reserved   38;5;206 38;5;206 95 95
import     38;5;204 38;5;203 95 91
type       38;5;62 38;5;61 33 33
operator   38;5;210 38;5;196 33 91
mark       38;5;187 38;5;210 37 33
builtin    38;5;212 38;5;19 37 34
tag        38;5;140 38;5;54 33 35
attribute  38;5;104 38;5;98 33 33
class      1+4+38;5;255 1+4+38;5;234 1+4+37 1+4+30
decorator  38;5;228 38;5;142 37 90
function   38;5;42 38;5;35 36 36
number     38;5;85 38;5;43 96 96
string     38;5;173 38;5;95 33 90
escape     38;5;158 38;5;37 37 36
deleted    38;5;203 38;5;203 91 91
inserted   38;5;42 38;5;42 36 36
hunk       38;5;243 38;5;243 90 90
strong     1+38;5;251 1+38;5;235 1+37 1+30
";

fn languages() -> impl Iterator<Item = &'static str> {
    LANGUAGES.split("\nlanguage ").skip(1)
}

/// The table of the language called `wanted`, and the state that it starts in.
fn named(wanted: &str) -> Option<(&'static str, Option<&'static str>)> {
    languages().find_map(|table| {
        let mut names = table.lines().next()?.split(' ').map(|name| name.split('>'));
        names.find_map(|mut parts| parts.next()?.eq_ignore_ascii_case(wanted).then(|| (table, parts.next())))
    })
}

/// Keeps the patterns that it has compiled, for the next block of code.
#[derive(Default)]
pub struct Highlighter {
    lexers: RefCell<BTreeMap<&'static str, Lexer>>,
    guesses: OnceCell<Vec<(&'static str, Regex, &'static str)>>,
    /// The bytes of code that have been given to lexers.
    lexed: Cell<usize>,
}

impl Highlighter {
    /// Code in a language that has no table is all text.
    pub fn paint(&self, look: Look, language: &str, code: &str) -> String {
        let code = code.replace('\r', "\n");
        self.lexed.set(self.lexed.get() + code.len());
        let (table, start) = match language {
            _ if self.lexed.get() > MAX_CODE => ("", None),
            "" => (self.guess(&code).unwrap_or_default(), None),
            _ => named(language).unwrap_or_default(),
        };
        let mut lexers = self.lexers.borrow_mut();
        let mut colored = String::new();
        for (kind, range) in lexers.entry(table).or_insert_with(|| Lexer::new(table)).tokens(&code, start) {
            let start = sequences(look, kind);
            for line in code[range].split_inclusive('\n') {
                let (text, end) = line.split_at(line.trim_end_matches('\n').len());
                colored.extend([&start, text, "\x1b[0m", end]);
            }
        }
        colored
    }

    fn guess(&self, code: &str) -> Option<&'static str> {
        let guesses_of = |table: &'static str| {
            let lines = table.lines().filter_map(|line| line.strip_prefix("guess ")?.split_once(' '));
            lines.filter_map(move |(weight, pattern)| Some((weight, lexer::compile(pattern)?, table)))
        };
        let guesses = self.guesses.get_or_init(|| languages().flat_map(guesses_of).collect());
        let found = guesses.iter().filter(|(_, pattern, _)| pattern.is_match(code).unwrap_or(false));
        found.max_by_key(|(weight, ..)| weight).map(|(.., table)| *table)
    }
}

fn sequences(look: Look, kind: &str) -> String {
    let row = |name| COLORS.lines().find(|row| row.split(' ').next() == name);
    let row = row(kind.split('.').next()).or_else(|| row(Some("text"))).unwrap_or_default();
    let codes = row.split_whitespace().nth(1 + look.column()).unwrap_or_default();
    codes.split('+').map(|code| format!("\x1b[{code}m")).collect()
}
