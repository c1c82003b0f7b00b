//! A clap argument seen as a pflag flag.

use std::any::TypeId;

use clap::{Arg, ArgAction};
use format::golang::strconv;

use super::csv;
use crate::text::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Bool,
    Int,
    Uint,
    Float,
    String,
    /// Repeatable, and each value is a CSV record.
    Slice,
    /// Repeatable.
    Array,
}

#[derive(Clone, Copy)]
pub struct Flag<'a> {
    pub arg: &'a Arg,
    pub long: &'a str,
}

impl<'a> Flag<'a> {
    /// The flags among `args`.
    pub fn among(args: impl IntoIterator<Item = &'a Arg>) -> Vec<Self> {
        args.into_iter().filter_map(|arg| Some(Self { arg, long: arg.get_long()? })).collect()
    }

    pub fn kind(self) -> Kind {
        let value = self.arg.get_value_parser().type_id();
        match self.arg.get_action() {
            ArgAction::Append if self.arg.get_value_delimiter().is_some() => Kind::Slice,
            ArgAction::Append => Kind::Array,
            _ if value == TypeId::of::<bool>() => Kind::Bool,
            _ if value == TypeId::of::<i64>() => Kind::Int,
            _ if value == TypeId::of::<u64>() => Kind::Uint,
            _ if value == TypeId::of::<f64>() => Kind::Float,
            _ => Kind::String,
        }
    }

    /// The values that it is limited to, if any.
    pub fn choices(self) -> Vec<String> {
        if self.kind() == Kind::Bool {
            return Vec::new();
        }
        self.arg.get_possible_values().iter().map(|value| value.get_name().to_owned()).collect()
    }

    /// Whether it stands alone, leaving the next word to others.
    pub fn may_be_bare(self) -> bool {
        self.kind() == Kind::Bool || self.arg.get_num_args().is_some_and(|count| count.min_values() == 0)
    }

    pub fn placeholder(self) -> Option<&'a str> {
        // Without a `value_name`, clap's derive makes one up from the field's name.
        let made_up = self.arg.get_id().as_str().to_uppercase();
        let given = self.arg.get_value_names().and_then(|names| names.first());
        let given = given.map(|name| name.as_str()).filter(|name| *name != made_up);
        given.or(match self.kind() {
            Kind::Bool => None,
            Kind::Int => Some("int"),
            Kind::Uint => Some("uint"),
            Kind::Float => Some("float"),
            Kind::String => Some("string"),
            Kind::Slice => Some("strings"),
            Kind::Array => Some("stringArray"),
        })
    }

    pub fn default(self) -> Option<String> {
        let values: Vec<_> = self.arg.get_default_values().iter().map(|value| value.to_string_lossy()).collect();
        Some(values.join(",")).filter(|text| !matches!(text.as_str(), "" | "0" | "false"))
    }

    /// What to do in its place, if it is deprecated.
    pub fn deprecation(self) -> Option<String> {
        self.arg.get_help().filter(|_| self.arg.is_hide_set()).map(ToString::to_string)
    }

    /// Reads one use of the flag into values as clap wants them. The error is pflag's.
    pub fn read(self, text: &str) -> Result<Vec<String>, String> {
        let values = match self.kind() {
            Kind::Bool => strconv::parse_bool(text).map(|value| vec![value.to_string()]),
            Kind::Int => strconv::parse_int(text).map(|value| vec![value.to_string()]),
            Kind::Uint => strconv::parse_uint(text).map(|value| vec![value.to_string()]),
            Kind::Float => strconv::parse_float(text).map(|value| vec![value.to_string()]),
            Kind::Slice if !self.choices().is_empty() => Ok(text.split(',').map(str::to_owned).collect()),
            Kind::Slice => csv::record(text),
            Kind::String | Kind::Array => Ok(vec![text.to_owned()]),
        };
        values.and_then(|values| self.check_choices(values)).map_err(|reason| self.invalid(text, &reason))
    }

    fn check_choices(self, values: Vec<String>) -> Result<Vec<String>, String> {
        let choices = self.choices();
        let is_choice = |value: &String| choices.iter().any(|choice| choice.eq_ignore_ascii_case(value));
        if choices.is_empty() || values.iter().all(is_choice) {
            Ok(values)
        } else {
            Err(format!("valid values are {{{}}}", choices.join("|")))
        }
    }

    pub fn invalid(self, text: &str, reason: &str) -> String {
        let short = self.arg.get_short().map(|letter| format!("-{letter}, ")).unwrap_or_default();
        format!("invalid argument {} for \"{short}--{}\" flag: {reason}", quote(text), self.long)
    }
}
