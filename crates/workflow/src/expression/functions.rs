//! The functions that an expression can call.

use serde_json::Value;

use super::operand::folded;
use super::parse::Tree;
use super::{Evaluator, Operand, number};
use crate::{Error, Names, Result, invalid};

const MOST_ARGUMENTS: usize = 255;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Function {
    Always,
    Cancelled,
    Case,
    Contains,
    EndsWith,
    Failure,
    Format,
    FromJson,
    HashFiles,
    Join,
    StartsWith,
    Success,
    ToJson,
}

impl Function {
    /// The function called `name`, if it is available and takes `count` arguments.
    pub fn find(name: &str, count: usize, names: Names) -> Result<Self> {
        let most_jobs = if names.has_job_status { MOST_ARGUMENTS } else { 0 };
        let (function, fewest, most) = match name.to_ascii_lowercase().as_str() {
            "case" => (Self::Case, 3, MOST_ARGUMENTS),
            "contains" => (Self::Contains, 2, 2),
            "endswith" => (Self::EndsWith, 2, 2),
            "format" => (Self::Format, 1, MOST_ARGUMENTS),
            "fromjson" => (Self::FromJson, 1, 1),
            "join" => (Self::Join, 1, 2),
            "startswith" => (Self::StartsWith, 2, 2),
            "tojson" => (Self::ToJson, 1, 1),
            "hashfiles" if names.has_hash_files => (Self::HashFiles, 1, MOST_ARGUMENTS),
            "always" if names.has_status => (Self::Always, 0, 0),
            "cancelled" if names.has_status => (Self::Cancelled, 0, 0),
            "failure" if names.has_status => (Self::Failure, 0, most_jobs),
            "success" if names.has_status => (Self::Success, 0, most_jobs),
            _ => return invalid(format!("Unrecognized function: '{name}'")),
        };
        if count < fewest {
            invalid(format!("Too few parameters supplied: '{name}'"))
        } else if count > most {
            invalid(format!("Too many parameters supplied: '{name}'"))
        } else if function == Self::Case && count.is_multiple_of(2) {
            invalid(format!("'{name}' takes an odd number of parameters"))
        } else {
            Ok(function)
        }
    }

    pub fn is_status(self) -> bool {
        matches!(self, Self::Always | Self::Cancelled | Self::Failure | Self::Success)
    }
}

impl<'a> Evaluator<'a> {
    /// [`Function::find`] has checked how many `arguments` there are.
    pub(super) fn call<'t>(&self, function: Function, arguments: &'t [Tree]) -> Result<Operand<'t>>
    where
        'a: 't,
    {
        let argument = |index: usize| self.value(&arguments[index]);
        let texts = || arguments.iter().map(|tree| self.counted_text(&self.value(tree)?)).collect::<Result<Vec<_>>>();
        let has_ended = |key: &String, result: &str| self.scope.contexts["needs"][key]["result"] == result;
        let status = self.scope.status;
        let flag = Operand::Boolean;
        let text = |text: String| Operand::Text(text.into());
        Ok(match function {
            Function::Always => flag(true),
            Function::Cancelled => flag(status.cancelled),
            Function::Failure if arguments.is_empty() => flag(status.failed),
            Function::Failure => flag(texts()?.iter().any(|key| has_ended(key, "failure"))),
            Function::Success if arguments.is_empty() => flag(status.succeeded),
            Function::Success => flag(texts()?.iter().all(|key| has_ended(key, "success"))),
            Function::Case => self.value(self.chosen_case(arguments)?)?,
            Function::Contains => flag(contains(argument(0)?, &argument(1)?)?),
            Function::StartsWith => flag(texts_match(&argument(0)?, &argument(1)?, |all, part| all.starts_with(part))),
            Function::EndsWith => flag(texts_match(&argument(0)?, &argument(1)?, |all, part| all.ends_with(part))),
            Function::Format => text(self.format(&texts()?)?),
            Function::HashFiles => text((self.scope.hash_files)(&texts()?)?),
            Function::Join => {
                let separator = arguments.get(1).map(|tree| self.value(tree)).transpose()?;
                text(self.join(argument(0)?, separator)?)
            }
            Function::FromJson => serde_json::from_str::<Value>(&texts()?[0])
                .map_err(|error| Error::new(format!("fromJSON was not given JSON: {error}")))?
                .into(),
            Function::ToJson => {
                let mut json = String::new();
                self.write_json(&mut json, argument(0)?, "\n")?;
                text(json)
            }
        })
    }

    fn counted_text(&self, operand: &Operand) -> Result<String> {
        let text = operand.text();
        self.count(text.len())?;
        Ok(text.into_owned())
    }

    fn chosen_case<'t>(&self, arguments: &'t [Tree]) -> Result<&'t Tree> {
        let (pairs, default) = arguments.as_chunks();
        for [predicate, result] in pairs {
            match self.value(predicate)? {
                Operand::Boolean(true) => return Ok(result),
                Operand::Boolean(false) => {}
                _ => return invalid("A predicate of 'case' must be true or false"),
            }
        }
        Ok(&default[0])
    }

    /// The first of `texts` is the template.
    fn format(&self, texts: &[String]) -> Result<String> {
        let template = &texts[0];
        let malformed = || Error::new(format!("The following format string is invalid: {template}"));
        let mut filled = String::new();
        let mut rest = template.as_str();
        while let Some(start) = rest.find(['{', '}']) {
            filled += &rest[..start];
            let (brace, after) = rest[start..].split_at(1);
            if let Some(after) = after.strip_prefix(brace) {
                filled += brace;
                rest = after;
                continue;
            }
            let (digits, after) = after.split_once('}').filter(|_| brace == "{").ok_or_else(malformed)?;
            let index: u8 = digits.parse().ok().filter(|_| !digits.starts_with('+')).ok_or_else(malformed)?;
            let Some(value) = texts.get(usize::from(index) + 1) else {
                return invalid(format!("The format string needs more arguments than it was given: {template}"));
            };
            self.append(&mut filled, value)?;
            rest = after;
        }
        Ok(filled + rest)
    }

    fn join(&self, list: Operand, separator: Option<Operand>) -> Result<String> {
        if !list.is_list() {
            return if list.is_scalar() { self.counted_text(&list) } else { Ok(String::new()) };
        }
        let separator = separator.as_ref().filter(|separator| separator.is_scalar()).map_or(",".into(), Operand::text);
        let mut joined = String::new();
        for (index, item) in list.items().into_iter().enumerate() {
            if index > 0 {
                self.append(&mut joined, &separator)?;
            }
            self.append(&mut joined, &item.known()?.text())?;
        }
        Ok(joined)
    }

    /// `newline` ends with the indent of the line that the value starts on.
    fn write_json(&self, json: &mut String, operand: Operand, newline: &str) -> Result<()> {
        let quoted = |text: &str| Value::from(text).to_string();
        let (open, close, labels) = match &operand {
            Operand::Unknown => return Err(Error::Unknown),
            Operand::Boolean(_) => return self.append(json, &operand.text()),
            Operand::Number(number) if number.is_finite() => return self.append(json, &number::exact(*number)),
            Operand::Null | Operand::Number(_) => return self.append(json, "null"),
            Operand::Text(text) => return self.append(json, &quoted(text)),
            Operand::Object(entries) => ("{", "}", entries.keys().map(|key| quoted(key) + ": ").collect()),
            Operand::List(_) | Operand::Filtered(_) => ("[", "]", Vec::new()),
        };
        let items = operand.items();
        let before_close = if items.is_empty() { "" } else { newline };
        let inner = format!("{newline}  ");
        self.append(json, open)?;
        for (index, item) in items.into_iter().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            let label = labels.get(index).map_or("", String::as_str);
            self.append(json, &[comma, &inner, label].concat())?;
            self.write_json(json, item, &inner)?;
        }
        self.append(json, &[before_close, close].concat())
    }
}

fn contains(whole: Operand, part: &Operand) -> Result<bool> {
    if !whole.is_list() {
        return Ok(texts_match(&whole, part, |whole, part| whole.contains(part)));
    }
    let items = whole.items();
    if items.iter().any(|item| item.equals(part)) {
        return Ok(true);
    }
    items.into_iter().try_for_each(|item| item.known().map(drop))?;
    Ok(false)
}

fn texts_match(whole: &Operand, part: &Operand, test: fn(&str, &str) -> bool) -> bool {
    whole.is_scalar() && part.is_scalar() && test(&folded(&whole.text()), &folded(&part.text()))
}
