//! xargs's own options.

use crate::syntax::escapes::{Dialect, decode};
use crate::syntax::excerpt;

/// GNU's default size of a command line.
const DEFAULT_SIZE: usize = 128 << 10;
const LARGEST_SIZE: usize = 1 << 20;

pub enum Problem {
    Usage(String),
    Refused(&'static str),
}

#[derive(Clone, Copy, PartialEq)]
enum Value {
    None,
    Required,
    /// Only when attached.
    Optional,
}

const OPTIONS: &[(u8, &str, Value)] = &[
    (b'0', "null", Value::None),
    (b'a', "arg-file", Value::Required),
    (b'd', "delimiter", Value::Required),
    (b'E', "", Value::Required),
    (b'e', "eof", Value::Optional),
    (b'I', "", Value::Required),
    (b'i', "replace", Value::Optional),
    (b'L', "", Value::Required),
    (b'l', "max-lines", Value::Optional),
    (b'n', "max-args", Value::Required),
    (b'o', "open-tty", Value::None),
    (b'P', "max-procs", Value::Required),
    (b'p', "interactive", Value::None),
    (b'r', "no-run-if-empty", Value::None),
    (b's', "max-chars", Value::Required),
    (b't', "verbose", Value::None),
    (b'x', "exit", Value::None),
];

/// How much of the input goes to one command.
#[derive(Default, PartialEq)]
pub enum Grouping {
    #[default]
    AllThatFits,
    Items(usize),
    Lines(usize),
    /// One line, in place of this marker.
    Replace(Vec<u8>),
}

impl Grouping {
    pub fn is_full(&self, items: usize, lines: usize) -> bool {
        match *self {
            Grouping::AllThatFits => false,
            Grouping::Items(most) => items >= most,
            Grouping::Lines(most) => lines >= most,
            Grouping::Replace(_) => true,
        }
    }

    /// What warnings call it when it is overridden, and when it overrides.
    fn names(&self) -> Option<(&str, &str)> {
        match self {
            Grouping::AllThatFits => None,
            Grouping::Items(_) => Some(("--max-args", "--max-args/-n")),
            Grouping::Lines(_) => Some(("--max-lines", "-L")),
            Grouping::Replace(_) => Some(("--replace", "--replace/-I/-i")),
        }
    }
}

#[derive(Default)]
pub struct Options {
    pub file: Option<Vec<u8>>,
    /// Without one, blanks part the items and quotes join them.
    pub delimiter: Option<u8>,
    pub end_marker: Option<Vec<u8>>,
    pub grouping: Grouping,
    pub max_size: usize,
    pub skips_empty: bool,
    pub is_verbose: bool,
    exits_if_too_long: bool,
    pub warnings: Vec<String>,
}

impl Options {
    /// Returns the rest of the arguments too: the command.
    pub fn parse(mut arguments: &[Vec<u8>]) -> Result<(Self, &[Vec<u8>]), Problem> {
        let mut options = Options { max_size: DEFAULT_SIZE, ..Options::default() };
        while let Some((first, rest)) = arguments.split_first().filter(|(first, _)| first.len() > 1 && first[0] == b'-')
        {
            arguments = rest;
            match first.strip_prefix(b"--") {
                Some(b"") => break,
                Some(long) => options.read_long(long, &mut arguments)?,
                None => options.read_short(&first[1..], &mut arguments)?,
            }
        }
        Ok((options, arguments))
    }

    /// Whether a group that is too long for one command is an error, and not split.
    pub fn is_exact(&self) -> bool {
        match self.grouping {
            Grouping::AllThatFits => false,
            Grouping::Items(_) => self.exits_if_too_long,
            Grouping::Lines(_) | Grouping::Replace(_) => true,
        }
    }

    fn read_long(&mut self, text: &[u8], rest: &mut &[Vec<u8>]) -> Result<(), Problem> {
        let mut parts = text.splitn(2, |&byte| byte == b'=');
        let name = parts.next().unwrap_or_default();
        if matches!(name, b"help" | b"version" | b"show-limits" | b"process-slot-var") {
            return Err(Problem::Refused(
                "this xargs is the executor's own, and has GNU's -0 -a -d -E -I -L -n -P -r -s -t and -x",
            ));
        }
        let mut matching = OPTIONS.iter().filter(|(_, long, _)| long.as_bytes().starts_with(name));
        match (matching.next(), matching.next()) {
            (Some(&(letter, _, value)), None) => self.set(letter, value, parts.next(), rest),
            _ => Err(Problem::Usage(format!("unrecognized option '--{}'", excerpt(text)))),
        }
    }

    fn read_short(&mut self, mut letters: &[u8], rest: &mut &[Vec<u8>]) -> Result<(), Problem> {
        while let Some(&letter) = letters.split_off_first() {
            match OPTIONS.iter().find(|option| option.0 == letter) {
                None => {
                    return Err(Problem::Usage(format!("invalid option -- '{}'", excerpt(&[letter]))));
                }
                Some((_, _, Value::None)) => self.set(letter, Value::None, None, rest)?,
                Some(&(_, _, value)) => {
                    return self.set(letter, value, Some(letters).filter(|text| !text.is_empty()), rest);
                }
            }
        }
        Ok(())
    }

    fn set(&mut self, letter: u8, kind: Value, attached: Option<&[u8]>, rest: &mut &[Vec<u8>]) -> Result<(), Problem> {
        let usage = |message: &str| Problem::Usage(format!("option -{} {message}", char::from(letter)));
        let value = match (attached, kind) {
            (None, Value::Required) => {
                Some(rest.split_off_first().ok_or_else(|| usage("requires an argument"))?.as_slice())
            }
            _ => attached,
        };
        let count = |least: usize| {
            let number = String::from_utf8_lossy(value.unwrap_or(b"1")).parse().ok();
            number
                .filter(|number| *number >= least)
                .ok_or_else(|| usage(&format!("takes a number of at least {least}")))
        };
        match letter {
            b'0' => self.delimiter = Some(0),
            b'a' => self.file = value.map(<[u8]>::to_vec),
            b'd' => {
                self.delimiter = Some(
                    value.and_then(one_byte).ok_or_else(|| usage("takes one character, or an escape such as \\n"))?,
                )
            }
            b'E' | b'e' => self.end_marker = value.filter(|marker| !marker.is_empty()).map(<[u8]>::to_vec),
            b'I' | b'i' if value.is_some_and(<[u8]>::is_empty) => {
                return Err(usage("takes a marker, such as {}"));
            }
            b'I' | b'i' => self.group(Grouping::Replace(value.unwrap_or(b"{}").to_vec())),
            b'L' | b'l' => self.group(Grouping::Lines(count(1)?)),
            b'n' => self.group(Grouping::Items(count(1)?)),
            b'P' => drop(count(0)?),
            b'r' => self.skips_empty = true,
            b's' => self.max_size = count(1)?.min(LARGEST_SIZE),
            b't' => self.is_verbose = true,
            b'x' => self.exits_if_too_long = true,
            _ => {
                return Err(Problem::Refused("xargs has no terminal here: leave out -o and -p"));
            }
        }
        Ok(())
    }

    fn group(&mut self, grouping: Grouping) {
        if matches!((&self.grouping, &grouping), (Grouping::Replace(_), Grouping::Items(1))) {
            return;
        }
        if let (Some((old, _)), Some((same, new))) = (self.grouping.names(), grouping.names())
            && old != same
        {
            self.warnings
                .push(format!("options {old} and {new} are mutually exclusive, ignoring previous {old} value"));
        }
        self.grouping = grouping;
    }
}

fn one_byte(text: &[u8]) -> Option<u8> {
    let mut decoded = Vec::new();
    decode(text, Dialect::DollarQuote, &mut decoded);
    <[u8; 1]>::try_from(decoded).ok().map(|[byte]| byte)
}
