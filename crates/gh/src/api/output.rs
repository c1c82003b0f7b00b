//! Prints the responses of one `gh api` command.

use format::{Template, json};
use http::StatusCode;
use http::header::CONTENT_TYPE;
use serde_json::Value;

use super::Args;
use crate::client::{is_json, response_headers, scope_advice};
use crate::export::print_filtered;
use crate::{Context, Error, Json, Result};
use protocol::Response;

pub struct Output<'a> {
    gh: &'a Context<'a>,
    args: &'a Args,
    template: Option<Template<'a>>,
    /// How many bodies have been printed.
    pages: usize,
}

impl<'a> Output<'a> {
    pub fn new(gh: &'a Context<'a>, args: &'a Args) -> Result<Self> {
        let template = match args.template.as_str() {
            "" => None,
            source => Some(Template::new(source, gh.width(), gh.colors(), gh.now()?)?),
        };
        Ok(Self { gh, args, template, pages: 0 })
    }

    /// Prints a response, and fails if it reports a failure.
    pub fn page(&mut self, response: &Response, is_last: bool) -> Result {
        if self.args.include && !self.args.verbose {
            self.head(response)?;
        }
        let failure = self.failure(response);
        if response.status() != StatusCode::NO_CONTENT && !self.args.silent && !self.args.verbose {
            match &mut self.template {
                _ if failure.is_some() => self.body(response, is_last)?,
                _ if !self.args.jq.is_empty() => print_filtered(self.gh, &self.args.jq, response.body())?,
                Some(template) => template.execute(response.body(), &mut self.gh.out())?,
                None => self.body(response, is_last)?,
            }
        }
        let status = response.status().as_u16();
        match failure.or_else(|| (status > 299).then(|| format!("HTTP {status}"))) {
            Some(message) => {
                let advice = scope_advice(response).map(|advice| format!("gh: {advice}"));
                Err(Error { advice, ..Error::new(format!("gh: {message}")) })
            }
            None => Ok(()),
        }
    }

    /// Closes what `--slurp` or the template left open, and passes on `outcome`.
    pub fn finish(self, outcome: Result) -> Result {
        if self.args.slurp && self.pages > 0 {
            let closer = if self.gh.colors().enabled { format!("\n{}\n", punctuation("]")) } else { "]".to_owned() };
            write!(self.gh.out(), "{closer}")?;
        }
        outcome?;
        if let Some(template) = self.template {
            template.finish(&mut self.gh.out())?;
        }
        Ok(())
    }

    fn head(&self, response: &Response) -> Result {
        let mut out = self.gh.out();
        writeln!(out, "HTTP/1.1 {}", response.status())?;
        for (name, value) in response_headers(response, self.gh.now()?) {
            if self.gh.colors().enabled {
                write!(out, "\x1b[1;34m{name}\x1b[m: {value}\r\n")?;
            } else {
                write!(out, "{name}: {value}\r\n")?;
            }
        }
        Ok(write!(out, "\r\n")?)
    }

    fn body(&mut self, response: &Response, is_last: bool) -> Result {
        let body = response.body().as_slice();
        let mut out = self.gh.out();
        let is_first = self.pages == 0;
        self.pages += 1;
        if !is_json(response) {
            return self.raw(response);
        }
        let opener = if is_first { "[" } else { "," };
        if self.gh.colors().enabled
            && let Ok(value) = serde_json::from_slice(body)
        {
            if self.args.slurp {
                write!(out, "{}{}\n  ", if is_first { "" } else { "\n  " }, punctuation(opener))?;
            }
            json::write_colored(&mut out, &value, self.args.slurp.into())?;
            return Ok(write!(out, "{}", if self.args.slurp { "" } else { "\n" })?);
        }
        // The pages of an array are printed as one array.
        let merges = self.args.paginate && !self.args.include && !self.args.is_graphql();
        let (opener, body) = match body {
            _ if self.args.slurp => (opener, body),
            [b'[', b']'] if merges && !is_first => (" ", if is_last { &body[1..] } else { &[] }),
            [b'[', items @ .., b']'] if merges => (opener, if is_last { &body[1..] } else { items }),
            _ => ("", body),
        };
        write!(out, "{opener}")?;
        Ok(out.write_all(body)?)
    }

    fn raw(&self, response: &Response) -> Result {
        let body = response.body();
        let is_binary = body.iter().take(512).any(|byte| matches!(byte, 0..=8 | 0x0b | 0x0e..=0x1a | 0x1c..=0x1f));
        if !self.args.allow_escape_sequences {
            if is_binary && self.gh.is_terminal() {
                let media = response.headers().get(CONTENT_TYPE).and_then(|value| value.to_str().ok());
                return Err(Error::new(format!(
                    "refusing to output binary content ({}) to the terminal; redirect or pipe stdout to save it, \
                     or pass --allow-escape-sequences to output it anyway",
                    media.unwrap_or("application/octet-stream")
                )));
            }
            if !is_binary && body.contains(&0x1b) {
                return Err(Error::new(
                    "the response contains terminal escape sequences; pass --allow-escape-sequences to output it anyway",
                ));
            }
        }
        Ok(self.gh.out().write_all(body)?)
    }

    /// What the body says has gone wrong.
    fn failure(&self, response: &Response) -> Option<String> {
        let status = response.status().as_u16();
        if !is_json(response) || !(self.args.is_graphql() || status >= 400) {
            return None;
        }
        let body: Value = serde_json::from_slice(response.body()).ok()?;
        let message = match (body.optional("message").text(), body.optional("errors").text()) {
            ("", "") => {
                let errors = body.optional("errors").items().iter();
                errors
                    .map(|error| error.as_str().unwrap_or(error.optional("message").text()))
                    .collect::<Vec<_>>()
                    .join("\n")
            }
            (message, "") => format!("{message} (HTTP {status})"),
            ("", error) => error.to_owned(),
            (message, error) => format!("{error} ({message})"),
        };
        (!message.is_empty()).then_some(message)
    }
}

fn punctuation(mark: &str) -> String {
    format!("\x1b[1;37m{mark}\x1b[m")
}
