//! Problem matchers, which turn lines of output into annotations.

use std::collections::HashMap;

use fancy_regex::{Regex, RegexBuilder};
use serde::Deserialize;
use serde_json::Value;

use crate::fault::{Fault, Result, error};
use crate::{Annotation, Level};

const MOST_PATTERNS: usize = 256;
const LONGEST_LINE: usize = 16 << 10;
const MOST_BACKTRACKING: usize = 100_000;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Written {
    problem_matcher: Vec<WrittenMatcher>,
}

#[derive(Deserialize)]
struct WrittenMatcher {
    owner: String,
    #[serde(default)]
    severity: String,
    pattern: Vec<WrittenPattern>,
}

#[derive(Deserialize)]
struct WrittenPattern {
    regexp: String,
    #[serde(default, rename = "loop")]
    repeats: bool,
    /// `file`, `line`, `message` and so on, each with the number of its group.
    #[serde(flatten)]
    groups: HashMap<String, Value>,
}

type Found = HashMap<String, String>;

struct Matcher {
    owner: String,
    severity: String,
    patterns: Vec<(Regex, WrittenPattern)>,
    /// For each pattern, what those before it have found in the lines just before this one.
    progress: Vec<Option<Found>>,
}

#[derive(Default)]
pub struct Matchers(Vec<Matcher>);

impl Matchers {
    pub fn add(&mut self, json: &str) -> Result {
        for written in serde_json::from_str::<Written>(json)?.problem_matcher {
            self.remove(&written.owner);
            let present: usize = self.0.iter().map(|matcher| matcher.patterns.len()).sum();
            if written.pattern.is_empty() || present + written.pattern.len() > MOST_PATTERNS {
                return error(format!("A matcher needs a pattern, and a job can have {MOST_PATTERNS} in all"));
            }
            let compile = |pattern: WrittenPattern| {
                let regex = RegexBuilder::new(&pattern.regexp).backtrack_limit(MOST_BACKTRACKING).build();
                Ok((regex.map_err(|error| Fault::Error(error.to_string()))?, pattern))
            };
            let patterns: Vec<_> = written.pattern.into_iter().map(compile).collect::<Result<_>>()?;
            let progress = vec![None; patterns.len()];
            self.0.insert(0, Matcher { owner: written.owner, severity: written.severity, patterns, progress });
        }
        Ok(())
    }

    pub fn remove(&mut self, owner: &str) {
        self.0.retain(|matcher| !matcher.owner.eq_ignore_ascii_case(owner));
    }

    pub fn find(&mut self, line: &str) -> Option<Annotation> {
        if self.0.is_empty() || line.len() > LONGEST_LINE {
            return None;
        }
        let line = console::strip_ansi_codes(line);
        self.0.iter_mut().find_map(|matcher| matcher.find(&line))
    }
}

impl Matcher {
    fn find(&mut self, line: &str) -> Option<Annotation> {
        let last = self.patterns.len() - 1;
        self.progress[0] = Some(Found::new());
        for (index, (regex, pattern)) in self.patterns.iter().enumerate().rev() {
            let Some(before) = self.progress[index].take() else { continue };
            let Ok(Some(captures)) = regex.captures(line) else { continue };
            let mut found = before.clone();
            for (name, group) in &pattern.groups {
                let text = group.as_u64().and_then(|group| captures.get(group as usize));
                found.extend(text.map(|text| (name.clone(), text.as_str().to_owned())));
            }
            if index == last {
                self.progress.fill(None);
                self.progress[last] = pattern.repeats.then_some(before);
                return self.annotation(found);
            }
            self.progress[index + 1] = Some(found);
        }
        None
    }

    fn annotation(&self, mut found: Found) -> Option<Annotation> {
        let severity = found.get("severity").filter(|text| !text.is_empty()).unwrap_or(&self.severity);
        let level = match severity.to_lowercase().as_str() {
            "" | "error" => Level::Failure,
            "warning" => Level::Warning,
            "notice" => Level::Notice,
            _ => return None,
        };
        let number = |name: &str| found.get(name)?.parse().ok();
        let start_line = number("line");
        let start_column = number("column");
        let project = std::path::PathBuf::from(found.remove("fromPath").unwrap_or_default());
        Some(Annotation {
            level,
            message: found.remove("message").filter(|message| !message.trim().is_empty())?,
            title: None,
            path: found.remove("file").map(|file| project.with_file_name("").join(file).display().to_string()),
            start_line,
            end_line: start_line,
            start_column,
            end_column: start_column,
        })
    }
}
