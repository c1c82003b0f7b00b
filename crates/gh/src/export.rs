//! `--json`, with `--jq` and `--template`.

use format::json::{self, Style};
use format::{Template, jq};
use serde_json::Value;

use super::syntax::{Body, Parsed, Path};
use super::text::quote;
use super::{Context, Error, Result};

pub struct Export {
    /// Sorted, as gh prints them.
    fields: Vec<String>,
    jq: Option<String>,
    template: Option<String>,
}

impl Export {
    pub(super) fn requested(parsed: &Parsed, available: &[&str]) -> Result<Option<Self>> {
        if available.is_empty() {
            return Ok(None);
        }
        let Some(fields) = parsed.values("json") else {
            return match ["jq", "template"].into_iter().find(|flag| parsed.values(flag).is_some()) {
                Some(flag) => Err(Error::new(format!("cannot use `--{flag}` without specifying `--json`"))),
                None => Ok(None),
            };
        };
        if parsed.values("web").is_some() {
            return Err(Error::new("cannot use `--web` with `--json`"));
        }
        if let Some(unknown) = fields.iter().find(|field| !available.contains(&field.as_str())) {
            return Err(listing(&format!("Unknown JSON field: {}\nAvailable fields:", quote(unknown)), available));
        }
        let mut fields = fields.to_vec();
        fields.sort_unstable();
        fields.dedup();
        let text = |flag| parsed.value(flag).filter(|text| !text.is_empty()).map(str::to_owned);
        Ok(Some(Self { fields, jq: text("jq"), template: text("template") }))
    }

    /// For the commands that take `--format json`, and print every field.
    pub fn whole(jq: Option<String>, template: Option<String>) -> Self {
        let given = |text: Option<String>| text.filter(|text| !text.is_empty());
        Self { fields: Vec::new(), jq: given(jq), template: given(template) }
    }

    /// `--json` without a value is how people ask for the fields.
    pub(super) fn explain_bare_flag(path: &Path, error: Error) -> Error {
        match path.node.body {
            Body::Leaf(leaf) if error.message == "flag needs an argument: --json" => {
                listing("Specify one or more comma-separated fields for `--json`:", leaf.json_fields)
            }
            Body::Leaf(leaf) if !leaf.flag_hint.is_empty() => Error::usage(format!("{error}\n{}", leaf.flag_hint)),
            _ => error,
        }
    }

    pub fn fields(&self) -> Vec<&str> {
        self.fields.iter().map(String::as_str).collect()
    }

    pub fn wants(&self, field: &str) -> bool {
        self.fields.iter().any(|wanted| wanted == field)
    }

    /// Prints one record; `field` gives the value of each field that was asked for.
    pub fn one<T>(&self, gh: &Context, record: &T, field: impl Fn(&T, &str) -> Value) -> Result {
        self.write(gh, &self.object(record, field))
    }

    /// Prints an array of records.
    pub fn list<T>(&self, gh: &Context, records: &[T], field: impl Fn(&T, &str) -> Value) -> Result {
        self.write(gh, &self.array(records, field))
    }

    pub fn object<T>(&self, record: &T, field: impl Fn(&T, &str) -> Value) -> Value {
        self.fields.iter().map(|name| (name.as_str(), field(record, name))).collect()
    }

    pub fn array<T>(&self, records: &[T], field: impl Fn(&T, &str) -> Value) -> Value {
        records.iter().map(|record| self.object(record, &field)).collect()
    }

    /// Prints `value`, through the filter or the template if there is one.
    pub fn write(&self, gh: &Context, value: &Value) -> Result {
        if let Some(filter) = &self.jq {
            return print_filtered(gh, filter, &json::encode(value)?);
        }
        if let Some(source) = &self.template {
            let mut template = Template::new(source, gh.width(), gh.colors(), gh.now()?)?;
            template.execute(&json::encode(value)?, &mut gh.out())?;
            return Ok(template.finish(&mut gh.out())?);
        }
        if gh.colors().enabled {
            json::write_colored(&mut gh.out(), value, 0)?;
        } else {
            gh.out().write_all(&json::encode(value)?)?;
        }
        Ok(writeln!(gh.out())?)
    }
}

/// Prints the results of a `--jq` filter on stdout, laid out for the terminal if there is one.
pub fn print_filtered(gh: &Context, filter: &str, json: &[u8]) -> Result {
    let style = Style { indent: gh.is_terminal(), color: gh.colors().enabled, punctuation: "1;38" };
    Ok(jq::run(filter, json, &mut gh.out(), style, gh.now()?)?)
}

fn listing(message: &str, fields: &[&str]) -> Error {
    let mut fields = fields.to_vec();
    fields.sort_unstable();
    Error::new(format!("{message}\n  {}", fields.join("\n  ")))
}
