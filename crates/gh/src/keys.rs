//! Makes a test fail when gh reads a key that a reply does not have, which would otherwise read as "".
//!
//! A debug build appends each such read to the file that `STANDIN_KEY_LOG` names, and the tests fail if
//! that file exists. Without the variable nothing is checked, and a release build has none of this code.
//!
//! A GraphQL object may lack a key that the query selected in a fragment on another type. A REST field
//! that GitHub may leave out is read with [`Json::optional`](crate::Json::optional).

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::fs::OpenOptions;
use std::io::Write;
use std::panic::Location;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use apollo_compiler::ast::{Definition, Document, Field, Selection};
use serde_json::{Map, Value};

type Keys = BTreeSet<String>;

thread_local! {
    /// The keys that were selected for an object, by the keys that it came with. Commands move and clone
    /// objects, so nothing else identifies one.
    static SELECTED: RefCell<BTreeMap<Keys, Keys>> = RefCell::default();
}

fn log_path() -> Option<&'static Path> {
    static PATH: LazyLock<Option<PathBuf>> = LazyLock::new(|| std::env::var_os("STANDIN_KEY_LOG").map(PathBuf::from));
    if cfg!(debug_assertions) { PATH.as_deref() } else { None }
}

/// Logs the caller if `value` is an object that lacks `key` without a reason.
#[cfg_attr(debug_assertions, track_caller)]
pub fn check(value: &Value, key: &str) {
    if let Some(path) = log_path()
        && let Value::Object(object) = value
        && !may_read(object, key)
    {
        let line = format!("{}: no key {key:?} among {:?}\n", Location::caller(), keys_of(object));
        let log = OpenOptions::new().create(true).append(true).open(path);
        log.and_then(|mut log| log.write_all(line.as_bytes())).expect("STANDIN_KEY_LOG names a writable file");
    }
}

/// Notes what the GraphQL document `query` selected for each object of its `data`.
pub fn note_reply(query: &str, data: &Value) {
    if log_path().is_some() {
        note_document(query, data);
    }
}

fn may_read(object: &Map<String, Value>, key: &str) -> bool {
    if object.contains_key(key) {
        return true;
    }
    // A command may have filled in one of the selected keys since the object came.
    let has = keys_of(object);
    SELECTED.with_borrow(|all| {
        all.iter().any(|(came, selected)| selected.contains(key) && came.is_subset(&has) && has.is_subset(selected))
    })
}

fn keys_of(object: &Map<String, Value>) -> Keys {
    object.keys().cloned().collect()
}

fn note_document(query: &str, data: &Value) {
    // The API reports a malformed document.
    let Ok(document) = Document::parse(query, "query") else { return };
    for definition in &document.definitions {
        if let Definition::OperationDefinition(operation) = definition {
            note(&document, &fields(&document, &operation.selection_set), data);
        }
    }
}

fn note(document: &Document, selected: &[&Field], value: &Value) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| note(document, selected, item)),
        Value::Object(object) => {
            let keys = selected.iter().map(|field| response_key(field).to_owned());
            SELECTED.with_borrow_mut(|all| all.entry(keys_of(object)).or_default().extend(keys));
            for (key, member) in object {
                let selections = selected.iter().filter(|field| response_key(field) == key);
                let below: Vec<_> = selections.flat_map(|field| fields(document, &field.selection_set)).collect();
                note(document, &below, member);
            }
        }
        _ => {}
    }
}

fn response_key(field: &Field) -> &str {
    field.alias.as_ref().unwrap_or(&field.name)
}

/// The fields of `selections`, with those of their fragments on any type.
fn fields<'d>(document: &'d Document, selections: &'d [Selection]) -> Vec<&'d Field> {
    let mut found: Vec<&Field> = Vec::new();
    for selection in selections {
        match selection {
            Selection::Field(field) => found.push(field),
            Selection::InlineFragment(fragment) => found.extend(fields(document, &fragment.selection_set)),
            Selection::FragmentSpread(spread) => {
                for definition in &document.definitions {
                    if let Definition::FragmentDefinition(fragment) = definition
                        && fragment.name == spread.fragment_name
                    {
                        found.extend(fields(document, &fragment.selection_set));
                    }
                }
            }
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn only_a_selected_key_may_be_absent() {
        let query = "{nodes{author{login ...on User{full:name} ...team}}} fragment team on Team{slug}";
        let data = json!({"nodes": [{"author": {"login": "bot"}}]});
        note_document(query, &data);
        let author = data["nodes"][0]["author"].as_object().unwrap().clone();
        for key in ["login", "full", "slug"] {
            assert!(may_read(&author, key), "{key}");
        }
        for key in ["name", "logn", "author"] {
            assert!(!may_read(&author, key), "{key}");
        }
    }
}
