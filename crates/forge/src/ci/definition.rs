//! A workflow file: its name, what starts it, and its inputs.

use std::collections::BTreeMap;

use serde_json::Value;

use super::pattern::Patterns;
use super::workflows::{FOLDER, is_workflow_file};
use crate::{Error, Git, Result, Sha};
use yaml::{entries, text, texts};

const PULL_ACTIONS: [&str; 3] = ["opened", "synchronize", "reopened"];

pub struct Definition {
    pub file: String,
    /// Null if the file is not YAML.
    pub root: Value,
    /// Why GitHub would not run it.
    pub error: Option<String>,
}

impl Definition {
    /// The workflows of `commit`, in the order of their files.
    pub fn all(git: &Git, commit: Sha) -> Result<Vec<Self>> {
        let folder = git.commit_at(commit)?.tree()?.get_path(FOLDER.as_ref());
        let Ok(folder) = folder.and_then(|entry| git.find_tree(entry.id())) else {
            return Ok(Vec::new());
        };
        let read = |entry: git2::TreeEntry| {
            let file = str::from_utf8(entry.name_bytes()).ok().filter(|name| is_workflow_file(name))?;
            Some(Self::parse(file, git.find_blob(entry.id()).ok()?.content()))
        };
        Ok(folder.iter().filter_map(read).collect())
    }

    /// None if the commit or the file is missing, as they may be for a run written by hand.
    pub fn find(git: &Git, commit: Option<Sha>, file: &str) -> Option<Self> {
        let content = git.read_file(commit?, &format!("{FOLDER}/{file}")).ok()??;
        Some(Self::parse(file, &content))
    }

    fn parse(file: &str, content: &[u8]) -> Self {
        let parsed = yaml::parse(content);
        let error = parsed.as_ref().map_err(String::clone).and_then(check).err();
        Self { file: file.to_owned(), root: parsed.unwrap_or_default(), error }
    }

    pub fn name(&self) -> String {
        let name = text(&self.root["name"]);
        if name.is_empty() { format!("{FOLDER}/{}", self.file) } else { name }
    }

    /// How the workflow listens for `event`, if it does.
    pub fn trigger(&self, event: &str) -> Option<Trigger<'_>> {
        let on = &self.root["on"];
        on.get(event).or_else(|| texts(on).iter().any(|name| name == event).then_some(&Value::Null)).map(Trigger)
    }
}

fn check(root: &Value) -> std::result::Result<(), String> {
    if root["on"].is_null() {
        return Err("No event triggers defined in `on`".into());
    }
    let jobs = root["jobs"].as_object().filter(|jobs| !jobs.is_empty()).ok_or("No jobs defined in `jobs`")?;
    if jobs.len() > super::plan::MOST_JOBS {
        return Err("The workflow has too many jobs".into());
    }
    let mut waiting = Vec::new();
    for (key, job) in jobs {
        if job["uses"].is_null() && (job["runs-on"].is_null() || !job["steps"].is_array()) {
            return Err(format!("Job '{key}' needs `runs-on` and `steps`, or `uses`"));
        }
        let needs = texts(&job["needs"]);
        if let Some(unknown) = needs.iter().find(|need| !jobs.contains_key(*need)) {
            return Err(format!("Job '{key}' depends on unknown job '{unknown}'"));
        }
        waiting.push((key, needs));
    }
    while let Some(free) = waiting.iter().position(|(_, needs)| needs.is_empty()) {
        let (done, _) = waiting.remove(free);
        waiting.iter_mut().for_each(|(_, needs)| needs.retain(|need| need != done));
    }
    waiting.first().map_or(Ok(()), |(key, _)| Err(format!("Job '{key}' waits for a cycle of jobs")))
}

/// The filters and inputs under one event of `on`.
#[derive(Clone, Copy)]
pub struct Trigger<'a>(&'a Value);

impl Trigger<'_> {
    pub fn takes_action(self, event: &str, action: &str) -> bool {
        match texts(&self.0["types"]) {
            types if types.is_empty() => {
                !matches!(event, "pull_request" | "pull_request_target") || PULL_ACTIONS.contains(&action)
            }
            types => types.iter().any(|name| name == action),
        }
    }

    pub fn takes_workflow(self, name: &str) -> bool {
        let names = texts(&self.0["workflows"]);
        names.iter().any(|listed| listed == name) || Patterns::new(names).matches(name)
    }

    /// A filter for branches alone shuts out tags, and the other way round.
    pub fn takes_ref(self, name: &str, is_tag: bool) -> bool {
        let (own, other) = if is_tag { ("tags", "branches") } else { ("branches", "tags") };
        self.filter(own).map_or_else(|| self.filter(other).is_none(), |passes| passes(name))
    }

    /// `changed` is called only if there is a filter for paths.
    pub fn takes_paths(self, changed: impl FnOnce() -> Result<Vec<String>>) -> Result<bool> {
        let Some(passes) = self.filter("paths") else {
            return Ok(true);
        };
        Ok(changed()?.iter().any(|path| passes(path)))
    }

    fn filter(self, key: &str) -> Option<impl Fn(&str) -> bool> {
        let wanted = self.0.get(key).map(|list| (list, true));
        let (list, wanted) = wanted.or_else(|| Some((self.0.get(format!("{key}-ignore"))?, false)))?;
        let patterns = Patterns::new(texts(list));
        Some(move |name: &str| patterns.matches(name) == wanted)
    }

    /// `given`, checked and with the defaults added.
    pub fn complete_inputs(self, mut given: BTreeMap<String, String>) -> Result<BTreeMap<String, String>> {
        let unexpected: Vec<_> = given.keys().filter(|name| self.0["inputs"].get(name).is_none()).collect();
        if !unexpected.is_empty() {
            return Err(Error::Unprocessable(format!("Unexpected inputs provided: {unexpected:?}")));
        }
        for (name, input) in entries(&self.0["inputs"]) {
            let value = given.remove(name).filter(|value| !value.is_empty()).unwrap_or_else(|| text(&input["default"]));
            let is_allowed = match input["type"].as_str() {
                _ if value.is_empty() && input["required"] == true => {
                    return Err(Error::Unprocessable(format!("Required input '{name}' not provided")));
                }
                _ if value.is_empty() => continue,
                Some("choice") => texts(&input["options"]).contains(&value),
                Some("boolean") => value.parse::<bool>().is_ok(),
                Some("number") => value.parse::<f64>().is_ok(),
                _ => true,
            };
            if !is_allowed {
                let problem = format!("Provided value '{value}' for input '{name}' not in the list of allowed values");
                return Err(Error::Unprocessable(problem));
            }
            given.insert(name.clone(), value);
        }
        Ok(given)
    }

    /// An input as the `inputs` context has it, where booleans are not text.
    pub fn typed_input(self, name: &str, value: &str) -> Value {
        if self.0["inputs"][name]["type"] == "boolean" { (value == "true").into() } else { value.into() }
    }
}
