//! Which subjects, fields and values a difference can have. They are read from the JSON Schema of
//! `db.json`, so a field that is added to a record needs no word here.

use std::sync::LazyLock;

use serde_json::{Value, json};

use forge::difference::{BOOKKEEPING, LISTS, singular};

static SCHEMA: LazyLock<Value> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../fixture/db.schema.json")).expect("the schema is JSON"));
static SUBJECTS: LazyLock<Vec<Subject>> = LazyLock::new(subjects);

/// The keys of a repository whose contents are subjects of their own, beside [`LISTS`].
const APART: [&str; 4] = ["issues", "pulls", "refs", "workflows"];
const NUMBERED: [&str; 3] = ["issue ", "pull request ", "run "];

struct Subject {
    /// Such as `issue `. One that a name follows ends in a space or a slash.
    start: String,
    /// Each `what`, with the schema of its values. One that a name follows ends in a space.
    whats: Vec<(String, Value)>,
}

/// The schemas of the values that a difference with this `subject` and `what` can have. Either may end in `*`.
pub fn values_of(subject: &str, what: &str) -> Result<Vec<&'static Value>, String> {
    let subjects: Vec<_> = SUBJECTS.iter().filter(|known| known.could_be(subject)).collect();
    if subjects.is_empty() {
        let known = spelled(SUBJECTS.iter().map(|known| &known.start));
        return Err(format!("there is no subject {subject:?}; a subject is one of: {known}"));
    }
    let whats = || subjects.iter().copied().flat_map(|known| &known.whats);
    let found: Vec<_> = whats().flat_map(|(name, schema)| reached(name, schema, what)).collect();
    if found.is_empty() {
        return Err(format!("{subject:?} has no {what:?}; it has: {}", spelled(whats().map(|(name, _)| name))));
    }
    Ok(found)
}

/// The schemas of the field `name`. None if no such value has one.
pub fn field(schema: &'static Value, name: &str) -> Vec<&'static Value> {
    let of_form = |form: &'static Value| {
        if form == true {
            return Some(form);
        }
        form["properties"].get(name).or(form.get("additionalProperties").filter(|other| **other != false))
    };
    forms(schema).into_iter().filter_map(of_form).collect()
}

/// The schemas of a list's items.
pub fn items(schema: &'static Value) -> Vec<&'static Value> {
    forms(schema).into_iter().filter_map(|form| if form == true { Some(form) } else { form.get("items") }).collect()
}

/// The only texts that it allows, if it is a choice.
pub fn choices(schema: &'static Value) -> Option<&'static Vec<Value>> {
    forms(schema).into_iter().find_map(|form| form["enum"].as_array())
}

/// What a schema stands for, through references and alternatives.
fn forms(schema: &'static Value) -> Vec<&'static Value> {
    if let Some(target) = schema["$ref"].as_str().and_then(|name| SCHEMA.pointer(name.trim_start_matches('#'))) {
        return forms(target);
    }
    match schema["anyOf"].as_array() {
        Some(alternatives) => alternatives.iter().flat_map(forms).collect(),
        None => vec![schema],
    }
}

/// The schemas that the pattern `what` reaches at or below the known `name`.
fn reached(name: &str, schema: &'static Value, what: &str) -> Vec<&'static Value> {
    if could_name(name, what) {
        return vec![schema];
    }
    // Below a field, the keys may be data that holds dots itself, such as the branch `release-2.3`.
    let Some(below) = what.strip_prefix(name).and_then(|rest| rest.strip_prefix('.')) else { return Vec::new() };
    if below.ends_with('*') || forms(schema).iter().any(|form| form["additionalProperties"].is_object()) {
        return vec![&Value::Bool(true)];
    }
    let fields = forms(schema).into_iter().flat_map(|form| form["properties"].as_object().into_iter().flatten());
    fields
        .map(|(key, schema)| as_what(key, schema))
        .filter(|(name, _)| *name == below)
        .map(|(_, schema)| schema)
        .collect()
}

fn could_name(known: &str, pattern: &str) -> bool {
    let takes_name = known.ends_with([' ', '/']);
    match pattern.strip_suffix('*') {
        Some(start) => known.starts_with(start) || (takes_name && start.starts_with(known)),
        None if takes_name => pattern.strip_prefix(known).is_some_and(|name| !name.is_empty()),
        None => pattern == known,
    }
}

fn spelled<'a>(names: impl Iterator<Item = &'a String>) -> String {
    let spell = |name: &String| match name.as_str() {
        name if NUMBERED.contains(&name) => format!("{name}NUMBER"),
        name if name.ends_with([' ', '/']) => format!("{name}NAME"),
        name => name.to_owned(),
    };
    names.map(spell).collect::<indexmap::IndexSet<_>>().into_iter().collect::<Vec<_>>().join(", ")
}

/// A list changes item by item.
fn as_what(key: &'static str, schema: &'static Value) -> (&'static str, &'static Value) {
    items(schema).first().map_or((key, schema), |item| (singular(key), item))
}

fn subjects() -> Vec<Subject> {
    let definition = |name: &str| -> &'static Value { &SCHEMA["$defs"][name] };
    let repo = definition("Repo");
    let text = json!({"type": "string"});
    let tip = json!({"properties": {"sha": text, "title": text, "commits": {}, "is_merge": {}, "forced": {}}});
    let moves = |value: &Value| ["created", "moved", "deleted"].map(|what| (what.to_owned(), value.clone())).to_vec();
    let mut subjects = vec![
        Subject::record("issue ", definition("Issue")).without(&["events"]),
        Subject::record("pull request ", definition("Issue")).without(&["events"]),
        Subject { start: "branch ".into(), whats: [moves(&tip), vec![("file ".into(), text.clone())]].concat() },
        Subject { start: "tag ".into(), whats: moves(&text) },
        Subject { start: "refs/".into(), whats: moves(&text) },
        Subject::record("repository", repo).without(&APART).without(&LISTS.map(|(key, _)| key)),
        Subject::record("workflow ", definition("WorkflowState")),
        Subject::record("user ", definition("User")),
        Subject::record("organisation ", definition("Org")),
        Subject::record("gist ", definition("Gist")),
        Subject { start: "world".into(), whats: vec![("viewer".into(), text)] },
    ];
    // A project's fields and items are subjects whose names go on from the project's.
    for name in ["Project", "ProjectField", "ProjectItem", "DraftIssue"] {
        subjects.push(Subject::record("project ", definition(name)).without(&["fields", "items", "archived_at"]));
    }
    let flags = ["closed", "archived"].map(|what| (what.to_owned(), json!({"type": "boolean"})));
    subjects.push(Subject { start: "project ".into(), whats: flags.into() });
    for (key, _) in LISTS {
        let (noun, item) = as_what(key, &repo["properties"][key]);
        subjects.push(Subject::record(&format!("{noun} "), item));
    }
    subjects
}

impl Subject {
    fn record(start: &str, schema: &'static Value) -> Self {
        let mut whats = vec![("created".to_owned(), schema.clone()), ("deleted".to_owned(), schema.clone())];
        for (key, field) in
            forms(schema).into_iter().flat_map(|form| form["properties"].as_object().into_iter().flatten())
        {
            if !BOOKKEEPING.contains(&key.as_str()) {
                let (what, value) = as_what(key, field);
                whats.push((what.to_owned(), value.clone()));
            }
        }
        Self { start: start.into(), whats }
    }

    fn without(mut self, keys: &[&str]) -> Self {
        self.whats.retain(|(what, _)| !keys.iter().any(|key| key == what || singular(key) == what));
        self
    }

    fn could_be(&self, pattern: &str) -> bool {
        let name = pattern.trim_end_matches('*').strip_prefix(&self.start).unwrap_or_default();
        let fits_kind = !NUMBERED.contains(&self.start.as_str()) || name.bytes().all(|byte| byte.is_ascii_digit());
        could_name(&self.start, pattern) && fits_kind
    }
}
