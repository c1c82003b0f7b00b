//! The front pass: reads a command's words by pflag's rules, then hands clap a line it cannot misread.

use std::error::Error as _;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches};

use super::{Arity, Flag, Kind, Path};
use crate::text::quote;
use crate::{Error, Result};

/// A command line that has passed pflag's rules.
#[derive(Default)]
pub struct Parsed {
    /// Each flag that was given, by its long name.
    given: Vec<Given>,
    pub positionals: Vec<String>,
    /// How many positionals came before `--`, if it was given.
    pub dash: Option<usize>,
    /// Notices about deprecated flags.
    pub warnings: Vec<String>,
    bare_h: bool,
}

struct Given {
    long: String,
    kind: Kind,
    values: Vec<String>,
}

type Words = std::vec::IntoIter<String>;

pub fn parse(flags: &[Flag], words: Vec<String>) -> Result<Parsed> {
    let mut parsed = Parsed::default();
    let mut words = words.into_iter();
    while !parsed.bare_h
        && let Some(word) = words.next()
    {
        if word == "--" {
            parsed.dash = Some(parsed.positionals.len());
            parsed.positionals.extend(&mut words);
        } else if let Some(long) = word.strip_prefix("--") {
            parsed.read_long(flags, long, &mut words).map_err(Error::usage)?;
        } else if let Some(letters) = word.strip_prefix('-').filter(|letters| !letters.is_empty()) {
            parsed.read_shorts(flags, letters, &mut words).map_err(Error::usage)?;
        } else {
            parsed.positionals.push(word);
        }
    }
    Ok(parsed)
}

impl Parsed {
    fn read_long(&mut self, flags: &[Flag], word: &str, words: &mut Words) -> Result<(), String> {
        if word.starts_with(['-', '=']) {
            return Err(format!("bad flag syntax: --{word}"));
        }
        let (name, attached) = word.split_once('=').map_or((word, None), |(name, value)| (name, Some(value)));
        let flag = flags.iter().find(|flag| flag.long == name);
        let flag = *flag.ok_or_else(|| format!("unknown flag: --{name}"))?;
        if attached.is_some() || flag.may_be_bare() {
            return self.set(flag, attached);
        }
        let value = words.next().ok_or_else(|| format!("flag needs an argument: --{name}"))?;
        self.set(flag, Some(&value))
    }

    fn read_shorts(&mut self, flags: &[Flag], word: &str, words: &mut Words) -> Result<(), String> {
        for (at, letter) in word.char_indices() {
            let Some(&flag) = flags.iter().find(|flag| flag.arg.get_short() == Some(letter)) else {
                self.bare_h = letter == 'h';
                // pflag looks at one byte, and prints it as if it were Latin-1.
                let shown = char::from(word.as_bytes()[at]);
                return if self.bare_h {
                    Ok(())
                } else {
                    Err(format!("unknown shorthand flag: {shown:?} in -{}", &word[at..]))
                };
            };
            let rest = &word[at + letter.len_utf8()..];
            if let Some(value) = rest.strip_prefix('=').filter(|value| !value.is_empty()) {
                return self.set(flag, Some(value));
            } else if flag.may_be_bare() {
                self.set(flag, None)?;
            } else if !rest.is_empty() {
                return self.set(flag, Some(rest));
            } else {
                let value = words.next().ok_or_else(|| format!("flag needs an argument: {letter:?} in -{letter}"))?;
                return self.set(flag, Some(&value));
            }
        }
        Ok(())
    }

    fn set(&mut self, flag: Flag, text: Option<&str>) -> Result<(), String> {
        let kind = flag.kind();
        let text = text.or((kind == Kind::Bool).then_some("true"));
        let values = text.map(|text| flag.read(text)).transpose()?.unwrap_or_default();
        match self.given.iter_mut().find(|given| given.long == flag.long) {
            Some(earlier) if matches!(kind, Kind::Slice | Kind::Array) => earlier.values.extend(values),
            Some(earlier) => earlier.values = values,
            None => self.given.push(Given { long: flag.long.to_owned(), kind, values }),
        }
        if let Some(advice) = flag.deprecation() {
            self.warnings.push(format!("Flag --{} has been deprecated, {advice}", flag.long));
        }
        Ok(())
    }

    /// The values of the flag, if it was given.
    pub fn values(&self, long: &str) -> Option<&[String]> {
        self.given.iter().find(|given| given.long == long).map(|given| given.values.as_slice())
    }

    pub fn value(&self, long: &str) -> Option<&str> {
        self.values(long)?.last().map(String::as_str)
    }

    pub fn has_flags(&self) -> bool {
        !self.given.is_empty()
    }

    pub fn wants_help(&self) -> bool {
        self.bare_h || self.value("help") == Some("true")
    }

    /// Checks the number of positionals against what `command` declares.
    pub fn check_arity(&mut self, path: &Path, command: &clap::Command, arity: Arity) -> Result {
        let least = command.get_positionals().filter(|arg| arg.is_required_set()).count();
        let unbounded = command.get_positionals().any(|arg| matches!(arg.get_action(), ArgAction::Append));
        let most = if unbounded { usize::MAX } else { command.get_positionals().count() };
        let count = self.positionals.len();
        if (least..=most).contains(&count) {
            return Ok(());
        }
        Err(match arity {
            Arity::Lenient if count > most => {
                self.positionals.truncate(most);
                return Ok(());
            }
            Arity::Needs(message) if count < least => Error::usage(message),
            Arity::Needs(_) => Error::usage("too many arguments"),
            Arity::NoSubcommand if count > most => Error::usage(path.unknown_command(&self.positionals[most])),
            Arity::Counted if most == 0 => self.unknown_arguments(),
            _ if least == most => Error::new(format!("accepts {most} arg(s), received {count}")),
            _ if unbounded => Error::new(format!("requires at least {least} arg(s), only received {count}")),
            _ if least == 0 => Error::new(format!("accepts at most {most} arg(s), received {count}")),
            _ => Error::new(format!("accepts between {least} and {most} arg(s), received {count}")),
        })
    }

    fn unknown_arguments(&self) -> Error {
        let quoted: Vec<_> = self.positionals.iter().map(|word| quote(word)).collect();
        let mut message = match quoted.as_slice() {
            [one] => format!("unknown argument {one}"),
            many => format!("unknown arguments [{}]", many.join(" ")),
        };
        if self.given.iter().any(|given| given.kind != Kind::Bool) {
            message.push_str("; please quote all values that have spaces");
        }
        Error::usage(message)
    }

    /// Has clap read what was given into `command`'s arguments.
    pub fn matches(&self, command: clap::Command) -> Result<ArgMatches> {
        let flags = Flag::among(command.get_arguments());
        let is_missing = |flag: &&Flag| flag.arg.is_required_set() && self.values(flag.long).is_none();
        let missing: Vec<_> = flags.iter().filter(is_missing).map(|flag| quote(flag.long)).collect();
        if !missing.is_empty() {
            return Err(Error::new(format!("required flag(s) {} not set", missing.join(", "))));
        }
        let mut line: Vec<_> = flags.iter().flat_map(|&flag| self.spell(flag)).collect();
        line.push("--".into());
        line.extend_from_slice(&self.positionals);
        let mut command = command.no_binary_name(true).disable_help_flag(true).mut_args(accept_as_read);
        command.try_get_matches_from_mut(line).map_err(|error| rejected(&command, &error))
    }

    fn spell(&self, flag: Flag) -> Vec<String> {
        let bare = || vec![format!("--{}", flag.long)];
        match self.values(flag.long) {
            None => Vec::new(),
            Some([]) => bare(),
            Some([value]) if !flag.arg.get_action().takes_values() => {
                if value == "true" {
                    bare()
                } else {
                    Vec::new()
                }
            }
            Some(values) => values.iter().map(|value| format!("--{}={value}", flag.long)).collect(),
        }
    }
}

/// Keeps clap from splitting or checking again what the front pass has read.
fn accept_as_read(arg: Arg) -> Arg {
    let Some(&flag) = Flag::among([&arg]).first() else {
        return arg;
    };
    let kind = flag.kind();
    let limited = !flag.choices().is_empty();
    let arg = if limited { arg.value_parser(clap::value_parser!(String)) } else { arg };
    match kind {
        Kind::Slice => arg.value_delimiter(None).num_args(0..=1),
        _ => arg,
    }
}

/// A flag with a parser of its own has refused its value.
fn rejected(command: &clap::Command, error: &clap::Error) -> Error {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flags = Flag::among(command.get_arguments());
    let flag = flags.iter().find(|flag| flag.arg.to_string() == context(ContextKind::InvalidArg));
    match (error.kind(), flag, error.source()) {
        (ErrorKind::ValueValidation, Some(flag), Some(reason)) => {
            Error::usage(flag.invalid(&context(ContextKind::InvalidValue), &reason.to_string()))
        }
        _ => Error::new(error),
    }
}
