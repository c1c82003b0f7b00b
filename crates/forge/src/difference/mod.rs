//! What has changed between two states, in GitHub's terms.
//!
//! Records are compared as JSON, so a field that is added to one is covered without a word here.

mod pushes;

use std::collections::HashMap;
use std::fmt;

use serde::Serialize;
use serde_json::{Map, Value};

pub use pushes::Comparison;

use super::Result;
use super::records::{Db, Issue, Kind, Project, ProjectItem, Repo, StateReason};

/// What only keeps the books, or follows from a change that is reported anyway.
pub const BOOKKEEPING: &[&str] = &[
    "id",
    "store",
    "updated_at",
    "edited_at",
    "pushed_at",
    "closed_at",
    "closed_by",
    "base_sha",
    "last_number",
    "deleted_numbers",
    "former_names",
    "downloads",
    "payload",
    "sealed",
    "limits",
    "scheduled_by",
    "tokens",
    "public_key",
];

/// A repository's lists whose items are subjects of their own, each with the field that names an item.
pub const LISTS: [(&str, &str); 16] = [
    ("labels", "name"),
    ("milestones", "title"),
    ("releases", "tag"),
    ("discussions", "number"),
    ("attachments", "name"),
    ("runs", "id"),
    ("secrets", "name"),
    ("variables", "name"),
    ("environments", "name"),
    ("hooks", "url"),
    ("rulesets", "name"),
    ("autolinks", "key_prefix"),
    ("deployments", "id"),
    ("dependabot_alerts", "number"),
    ("code_scanning_alerts", "number"),
    ("secret_scanning_alerts", "number"),
];

/// One fact that has changed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// `OWNER/NAME`; empty for a user or an organisation.
    pub repo: String,
    /// Such as `issue 9`, `branch main` or `repository`.
    pub subject: String,
    /// `created`, `deleted`, a field such as `state`, or one item of a list, such as `label`.
    pub what: String,
    pub before: Option<Value>,
    pub after: Option<Value>,
}

pub fn between(before: &Db, after: &Db) -> Result<Vec<Difference>> {
    let mut found = Finder::default();
    found.field("world", "viewer", Some(&before.viewer.as_str().into()), Some(&after.viewer.as_str().into()));
    found.records("user", "login", &json(&before.users), &json(&after.users));
    found.records(
        "organisation",
        "login",
        &before.orgs.iter().map(masked).collect(),
        &after.orgs.iter().map(masked).collect(),
    );
    found.projects(before, after);
    found.records("gist", "name", &json(&before.gists), &json(&after.gists));
    found.records("app", "slug", &before.apps.iter().map(masked).collect(), &after.apps.iter().map(masked).collect());
    for old in before.repos().filter(|old| after.repo(old.id).is_none()) {
        found.repo.clone_from(&old.full_name);
        found.push("repository", "deleted", Some(old.full_name.as_str().into()), None);
    }
    for new in after.repos() {
        found.repo.clone_from(&new.full_name);
        found.repository(before.repo(new.id), new)?;
    }
    Ok(found.differences)
}

fn json(record: &impl Serialize) -> Value {
    serde_json::to_value(record).expect("records have text keys only")
}

/// A repository, an organisation or an App, without its hooks' secrets.
fn masked(owner: &impl Serialize) -> Value {
    let mut owner = json(owner);
    if let Some(secret) = owner.pointer_mut("/hook/secret") {
        *secret = "********".into();
    }
    let hooks = owner.get_mut("hooks").and_then(Value::as_array_mut).into_iter().flatten();
    for secret in hooks.filter_map(|hook| hook.get_mut("secret")) {
        *secret = "********".into();
    }
    owner
}

/// The runs of all `suites`, each with its commit. A suite without any says nothing.
fn check_runs(suites: &Value) -> Value {
    let mut all = Vec::new();
    for suite in suites.as_array().into_iter().flatten() {
        for mut run in suite["runs"].as_array().into_iter().flatten().cloned() {
            run["sha"] = suite["sha"].clone();
            run["app"] = suite["app"].clone();
            all.push(run);
        }
    }
    all.into()
}

/// Without its timeline, which follows from the rest. "Closed" says it all of an issue that is `now`
/// completed, as "reopened" does of an open one.
fn plain_issue(issue: &Issue, now: &Issue) -> Value {
    let has_usual_reason = now.is_open() || issue.is_open() || issue.state_reason == Some(StateReason::Completed);
    let state_reason = issue.state_reason.filter(|_| !has_usual_reason);
    json(&Issue { events: Vec::new(), state_reason, ..issue.clone() })
}

/// A project in the parts that are compared apart. An item is named by its content.
fn outline(db: &Db, project: &Project) -> Value {
    let mut own = json(&Project { fields: Vec::new(), items: Default::default(), ..project.clone() });
    own["closed"] = project.closed_at.map(|_| true).into();
    own.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    let item = |item: &ProjectItem| {
        let content = item.content.and_then(|key| Some(format!("{}#{}", db.repo(key.repo)?.full_name, key.number)));
        let mut outline = item.draft.as_ref().map_or_else(|| serde_json::json!({}), json);
        outline["id"] = item.id.into();
        outline["name"] = content.unwrap_or_else(|| format!("draft {}", item.id)).into();
        outline["values"] = json(&item.values);
        if item.archived_at.is_some() {
            outline["archived"] = true.into();
        }
        outline
    };
    let items: Value = project.items.iter().map(item).collect();
    serde_json::json!({ "id": project.id, "name": project.full_name(), "own": own, "fields": project.fields, "items": items })
}

#[derive(Default)]
struct Finder {
    repo: String,
    differences: Vec<Difference>,
}

impl Finder {
    fn repository(&mut self, old: Option<&Repo>, new: &Repo) -> Result<()> {
        let mut after = masked(new);
        let mut before = old.map_or(Value::Null, masked);
        let empty = Repo::default();
        let mut take = |key: &str| {
            [&mut before, &mut after]
                .map(|side| side.as_object_mut().and_then(|top| top.shift_remove(key)).unwrap_or_default())
        };
        let lists = LISTS.map(|(key, name)| (singular(key), name, take(key)));
        let [old_checks, new_checks] = take("check_suites").map(|suites| check_runs(&suites));
        let [old_refs, new_refs] = take("refs");
        let [old_workflows, new_workflows] = take("workflows");

        // The labels that a new repository comes with are part of its creation.
        self.record("repository", old.map(|_| &before), Some(&after));
        for (noun, name, [before, after]) in lists.iter().filter(|(noun, ..)| old.is_some() || *noun != "label") {
            self.records(noun, name, before, after);
        }
        self.records("check run", "name", &old_checks, &new_checks);
        for &kind in Kind::ALL {
            self.issues(old.unwrap_or(&empty), new, kind)?;
        }
        for (name, before, after) in
            pairs(&old_refs, &new_refs).into_iter().filter(|(name, ..)| !name.starts_with("refs/pull/"))
        {
            let subject = name.replacen("refs/heads/", "branch ", 1).replacen("refs/tags/", "tag ", 1);
            let what = before.map_or("created", |_| after.map_or("deleted", |_| "moved"));
            self.field(&subject, what, before, after);
        }
        for (file, before, after) in pairs(&old_workflows, &new_workflows) {
            self.fields(&format!("workflow {file}"), "", before.unwrap_or(&Value::Null), after.unwrap_or(&Value::Null));
        }
        Ok(())
    }

    /// Each field and item of a project is a subject of its own.
    fn projects(&mut self, before: &Db, after: &Db) {
        let [old, new] = [before, after].map(|db| db.projects.iter().map(|it| outline(db, it)).collect::<Value>());
        for (old, new) in matched(&old, &new, "id") {
            let subject = format!("project {}", plain(&new.or(old).unwrap_or(&Value::Null)["name"]));
            self.record(&subject, old.map(|it| &it["own"]), new.map(|it| &it["own"]));
            let Some(new) = new else {
                continue;
            };
            if let Some(old) = old {
                self.records(&format!("{subject} field"), "name", &old["fields"], &new["fields"]);
            }
            self.records(&format!("{subject} item"), "name", &old.unwrap_or(&Value::Null)["items"], &new["items"]);
        }
    }

    fn issues(&mut self, old: &Repo, new: &Repo, kind: Kind) -> Result<()> {
        let old = old.of_kind(kind);
        let new = new.of_kind(kind);
        for gone in old.entries().filter(|before| !new.contains(before.brief().number)) {
            let before = gone.load()?;
            self.record(&before.key().to_string(), Some(&json(before)), None);
        }
        for after in new.unlike(old)? {
            let before = old.get(after.number)?;
            if before != Some(after) {
                let [old, new] = [before, Some(after)].map(|issue| issue.map(|issue| plain_issue(issue, after)));
                self.record(&after.key().to_string(), old.as_ref(), new.as_ref());
            }
        }
        Ok(())
    }

    /// A list of records, each of which is a subject of its own, called by its field `name`.
    fn records(&mut self, noun: &str, name: &str, before: &Value, after: &Value) {
        for (before, after) in matched(before, after, name) {
            let called = before.or(after).map(|record| plain(&record[name])).unwrap_or_default();
            self.record(&format!("{noun} {called}"), before, after);
        }
    }

    fn record(&mut self, subject: &str, before: Option<&Value>, after: Option<&Value>) {
        match (before, after) {
            (Some(before), Some(after)) => self.fields(subject, "", before, after),
            _ => self.push(
                subject,
                if after.is_some() { "created" } else { "deleted" },
                before.map(facts),
                after.map(facts),
            ),
        }
    }

    fn fields(&mut self, subject: &str, prefix: &str, before: &Value, after: &Value) {
        // Below the first level, keys may be data: a variable or a user can be called `id`.
        for (key, before, after) in
            pairs(before, after).into_iter().filter(|(key, ..)| !prefix.is_empty() || !BOOKKEEPING.contains(key))
        {
            let old = before.unwrap_or(&Value::Null);
            let new = after.unwrap_or(&Value::Null);
            if old.is_array() || new.is_array() {
                self.items(subject, &format!("{prefix}{}", singular(key)), old, new);
            } else if old.is_object() && new.is_object() {
                self.fields(subject, &format!("{prefix}{key}."), old, new);
            } else {
                self.field(subject, &format!("{prefix}{key}"), before, after);
            }
        }
    }

    fn items(&mut self, subject: &str, noun: &str, before: &Value, after: &Value) {
        for (before, after) in matched(before, after, "id") {
            self.field(subject, noun, before.map(facts).as_ref(), after.map(facts).as_ref());
        }
    }

    fn field(&mut self, subject: &str, what: &str, before: Option<&Value>, after: Option<&Value>) {
        if before != after {
            self.push(subject, what, before.cloned(), after.cloned());
        }
    }

    fn push(&mut self, subject: &str, what: &str, before: Option<Value>, after: Option<Value>) {
        self.differences.push(Difference {
            repo: self.repo.clone(),
            subject: subject.into(),
            what: what.into(),
            before,
            after,
        });
    }
}

/// Each key of two objects, with its value in each.
fn pairs<'a>(before: &'a Value, after: &'a Value) -> Vec<(&'a str, Option<&'a Value>, Option<&'a Value>)> {
    let keys = |object: &'a Value| object.as_object().into_iter().flat_map(Map::keys);
    let all = keys(before).chain(keys(after).filter(|key| before.get(key).is_none()));
    all.map(|key| (key.as_str(), before.get(key), after.get(key))).collect()
}

/// The items of two arrays, paired by their id, else their field `name`, else their whole value.
fn matched<'a>(before: &'a Value, after: &'a Value, name: &str) -> Vec<(Option<&'a Value>, Option<&'a Value>)> {
    let identity = |item: &Value| item.get("id").or(item.get(name)).unwrap_or(item).to_string();
    let items = |array: &'a Value| array.as_array().into_iter().flatten();
    let mut unmatched: HashMap<_, _> = items(after).map(|item| (identity(item), item)).collect();
    let mut pairs: Vec<_> = items(before).map(|item| (Some(item), unmatched.remove(&identity(item)))).collect();
    pairs.extend(items(after).filter(|item| unmatched.contains_key(&identity(item))).map(|item| (None, Some(item))));
    pairs
}

/// A record without its bookkeeping.
fn facts(record: &Value) -> Value {
    let mut record = record.clone();
    if let Some(fields) = record.as_object_mut() {
        fields.retain(|key, _| !BOOKKEEPING.contains(&key.as_str()));
    }
    record
}

/// What one item of the list `key` is called.
pub fn singular(key: &str) -> &str {
    match key {
        "statuses" | "linked_branches" => &key[..key.len() - 2],
        _ => key.strip_suffix('s').unwrap_or(key),
    }
}

fn plain(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// A value in a few words.
fn brief(value: &Value) -> String {
    const LONGEST: usize = 60;
    let named = [
        "title",
        "body",
        "name",
        "number",
        "repo",
        "context",
        "actor",
        "enabled_by",
        "url",
        "account",
        "ref",
        "reason",
        "type",
    ]
    .iter()
    .find_map(|key| value.get(key).filter(|text| *text != ""));
    let text = plain(named.or(value.get("state")).unwrap_or(value));
    let is_sha = text.len() == 40 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
    let short = match text.char_indices().nth(if is_sha { 7 } else { LONGEST }) {
        Some((end, _)) => format!("{}{}", &text[..end], if is_sha { "" } else { "..." }),
        None => text,
    };
    let shown = if short.contains(char::is_whitespace) || short.is_empty() { format!("{short:?}") } else { short };
    value.get("author").map_or(shown.clone(), |author| format!("{shown} by {}", plain(author)))
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let what = self.what.replace('_', " ");
        let sentence = match (what.as_str(), self.before.as_ref().map(brief), self.after.as_ref().map(brief)) {
            ("state", _, Some(state)) if state == "open" => "reopened".into(),
            ("state", _, Some(state)) => state,
            ("created", _, Some(after)) if !self.subject.ends_with(after.trim_matches('"')) => {
                format!("created ({after})")
            }
            ("created" | "deleted", ..) => what,
            (_, None, Some(flag)) if flag == "true" => format!("now {what}"),
            (_, Some(flag), None) if flag == "true" => format!("no longer {what}"),
            (_, Some(before), Some(after)) if before == after => format!("{what} changed: {after}"),
            (_, Some(before), Some(after)) => format!("{what} {before} -> {after}"),
            (_, None, after) => format!("{what} added: {}", after.unwrap_or_default()),
            (_, Some(before), None) => format!("{what} removed: {before}"),
        };
        // Users' text must not steer a terminal.
        let line = format!("{}: {sentence}", self.subject);
        line.chars().try_for_each(|c| {
            if c.is_control() { write!(formatter, "{}", c.escape_debug()) } else { write!(formatter, "{c}") }
        })
    }
}
