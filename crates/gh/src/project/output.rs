//! `--format json`, with its `--jq` and `--template`.

use std::fmt::Display;

use serde_json::Value;

use crate::{Context, Error, Export, Json, Result};

#[derive(clap::Args)]
pub struct Format {
    /// Print the result in this format
    #[arg(long, value_parser = ["json"])]
    format: Option<String>,
    /// Pass the JSON through a jq filter
    #[arg(short = 'q', long, value_name = "expression")]
    jq: Option<String>,
    /// Print the JSON through a Go template (see "gh help formatting")
    #[arg(short, long)]
    template: Option<String>,
}

/// How a command's result is to be printed.
pub struct Output<'a> {
    gh: &'a Context<'a>,
    export: Option<Export>,
}

impl Format {
    pub fn checked<'a>(&self, gh: &'a Context<'a>) -> Result<Output<'a>> {
        if self.format.is_none() {
            return match ["jq", "template"].into_iter().find(|flag| gh.has_flag(flag)) {
                Some(flag) => Err(Error::new(format!("cannot use `--{flag}` without specifying `--format json`"))),
                None => Ok(Output { gh, export: None }),
            };
        }
        if gh.has_flag("web") {
            return Err(Error::new("cannot use `--web` with `--format`"));
        }
        Ok(Output { gh, export: Some(Export::whole(self.jq.clone(), self.template.clone())) })
    }
}

impl Output<'_> {
    pub fn is_json(&self) -> bool {
        self.export.is_some()
    }

    /// Prints `value` if JSON was asked for, and else has `otherwise` print.
    pub fn json_or(&self, mut value: Value, otherwise: impl FnOnce() -> Result) -> Result {
        value.sort_all_objects();
        self.export.as_ref().map_or_else(otherwise, |export| export.write(self.gh, &value))
    }

    /// Prints `value`, or else `line` for a person.
    pub fn report(&self, value: Value, line: impl Display) -> Result {
        self.json_or(value, || self.gh.tell(line))
    }

    /// Prints a project, or else its address for a person.
    pub fn project(&self, project: &Value) -> Result {
        self.report(super::shapes::project(project), project.at("url").text())
    }
}
