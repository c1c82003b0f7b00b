//! Workflow commands: the lines such as `::error file=a.py::text` by which a step speaks to the runner.

use std::collections::HashMap;
use std::path::Path;

use crate::contexts::Frame;
use crate::fault::{Fault, Result, error};
use crate::home::read_text;
use crate::job::Runner;
use crate::{Annotation, Level};

const NAMES: &[&str] = &[
    "add-mask",
    "add-matcher",
    "add-path",
    "debug",
    "echo",
    "endgroup",
    "error",
    "group",
    "notice",
    "remove-matcher",
    "save-state",
    "set-env",
    "set-output",
    "stop-commands",
    "warning",
];
const ECHOED: &[&str] = &["add-matcher", "add-path", "echo", "remove-matcher", "save-state", "set-env", "set-output"];
const ALLOW_UNSECURE: &str = "ACTIONS_ALLOW_UNSECURE_COMMANDS";
const LARGEST_MATCHER: u64 = 1 << 20;

struct Command {
    name: String,
    properties: HashMap<String, String>,
    data: String,
}

impl Command {
    /// `::name key=value,key=value::data`, or the older `##[name key=value;key=value]data` anywhere in the line.
    fn parse(line: &str) -> Option<Self> {
        let present = line.trim_start().strip_prefix("::").and_then(|rest| rest.split_once("::"));
        let older = || line.split_once("##[")?.1.split_once(']');
        let separator = if present.is_some() { ',' } else { ';' };
        let (head, data) = present.or_else(older)?;
        let (name, properties) = head.split_once(' ').unwrap_or((head, ""));
        let property = |pair: &str| {
            let (key, value) = pair.split_once('=').filter(|(_, value)| !value.is_empty())?;
            Some((key.trim().to_lowercase(), unescape(&value.replace("%3A", ":").replace("%2C", ","))))
        };
        let properties = properties.trim().split(separator).filter_map(property).collect();
        Some(Command { name: name.to_lowercase(), properties, data: unescape(data) })
    }

    fn required_name(&self) -> Result<String> {
        let missing = || Fault::Error(format!("Required field 'name' is missing in ##[{}] command.", self.name));
        self.properties.get("name").cloned().ok_or_else(missing)
    }

    fn annotation(&self, level: Level) -> Annotation {
        let number = |name: &str| self.properties.get(name)?.parse().ok();
        Annotation {
            level,
            message: self.data.clone(),
            title: self.properties.get("title").cloned(),
            path: self.properties.get("file").cloned(),
            start_line: number("line").or(number("endline")),
            end_line: number("endline").or(number("line")),
            start_column: number("col").or(number("endcolumn")),
            end_column: number("endcolumn").or(number("col")),
        }
    }
}

fn unescape(text: &str) -> String {
    text.replace("%0D", "\r").replace("%0A", "\n").replace("%25", "%")
}

impl Runner<'_> {
    /// Takes one line that a program printed.
    pub fn hear(&mut self, frame: &Frame, line: &str) {
        let command = Command::parse(line);
        if let Some(token) = &self.heard.resume_token {
            if command.is_some_and(|command| command.name == *token) {
                self.heard.resume_token = None;
            }
        } else if let Some(command) = command.filter(|command| NAMES.contains(&command.name.as_str())) {
            if self.heard.echoes.unwrap_or(self.log.is_debugging) && ECHOED.contains(&command.name.as_str()) {
                self.log.line(line);
            }
            if let Err(fault) = self.obey(frame, command, line) {
                self.log.error(&format!("Unable to process command '{line}' successfully."));
                self.explain(fault);
                self.heard.has_failed = true;
            }
            return;
        }
        match self.matchers.find(line) {
            Some(annotation) => self.annotate(line, annotation),
            None => self.log.line(line),
        }
    }

    fn obey(&mut self, frame: &Frame, command: Command, line: &str) -> Result {
        let data = &command.data;
        match command.name.as_str() {
            "add-mask" if data.trim().is_empty() => self.log.warning("Can't add secret mask for empty string."),
            "add-mask" => self.log.masker.add(data),
            "debug" => self.log.debug(data),
            "group" | "endgroup" => self.log.line(&format!("##[{}]{data}", command.name)),
            "error" => self.annotate(data, command.annotation(Level::Failure)),
            "warning" => self.annotate(data, command.annotation(Level::Warning)),
            "notice" => self.annotate(data, command.annotation(Level::Notice)),
            "echo" => match data.trim().to_lowercase().as_str() {
                "on" => self.heard.echoes = Some(true),
                "off" => self.heard.echoes = Some(false),
                _ => return error(format!("Invalid echo command value '{data}'. It can be 'on' or 'off'.")),
            },
            "stop-commands" => self.stop_commands(data, line)?,
            "add-matcher" => self.add_matcher(data)?,
            "remove-matcher" => match command.properties.get("owner") {
                Some(owner) => self.matchers.remove(owner),
                None => self.log.warning("The remove-matcher command needs an owner."),
            },
            "set-output" | "save-state" => {
                self.log.warning(&format!("The `{}` command is deprecated. Use environment files.", command.name));
                self.keep(data)?;
                let values = if command.name == "set-output" { &mut self.heard.outputs } else { &mut self.heard.state };
                values.insert(command.required_name()?, data.clone());
            }
            name if !self.env(frame).get(ALLOW_UNSECURE).is_some_and(|value| value.eq_ignore_ascii_case("true")) => {
                return error(format!(
                    "The `{name}` command is disabled. Use environment files, or set `{ALLOW_UNSECURE}` to `true`."
                ));
            }
            "set-env" => self.set_env(command.required_name()?, data.clone())?,
            _ => self.add_path(data)?,
        }
        Ok(())
    }

    fn stop_commands(&mut self, token: &str, line: &str) -> Result {
        let lower = token.to_lowercase();
        if token.is_empty() || lower == "pause-logging" || NAMES.contains(&lower.as_str()) {
            return error("The token of stop-commands cannot be empty, 'pause-logging' or another command.");
        }
        if token.len() > 6 {
            self.log.masker.add(token);
        }
        self.heard.resume_token = Some(lower);
        self.log.line(line);
        Ok(())
    }

    /// The tree is busy, so the runner has to read the file, and will not follow a link for it.
    fn add_matcher(&mut self, path: &str) -> Result {
        let file = self.home.open(&Path::new(&self.home.workspace).join(path));
        match file.and_then(|file| read_text(file, LARGEST_MATCHER)) {
            Ok(json) => self.matchers.add(&json),
            Err(cause) if cause.kind() == std::io::ErrorKind::NotFound => {
                error(format!("Could not find file '{path}'."))
            }
            Err(cause) => {
                self.log.warning(&format!("The problem matcher '{path}' is left out: {cause}"));
                Ok(())
            }
        }
    }

    fn annotate(&mut self, line: &str, mut annotation: Annotation) {
        let top = format!("{}/", self.home.workspace);
        let relative = |path: String| path.strip_prefix(&top).unwrap_or(&path).trim_start_matches("./").to_owned();
        annotation.path = annotation.path.map(relative);
        self.log.annotate(line, annotation);
    }
}
