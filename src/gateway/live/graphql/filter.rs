//! Taking out of a GraphQL reply what may not be read, and the guard's own selections.
//!
//! A hidden object is left out of a list, and is null elsewhere. Where the schema forbids null, the
//! object that holds it is hidden too.

use serde_json::{Map, Value, json};

use super::document::{Field, HIDDEN, Operation};
use super::prepare::{COUNT_KEY, NODE_KEY, TYPE_KEY};
use super::types::{Class, Home, class};
use crate::gateway::live::Guard;
use crate::gateway::live::stop::OUT_OF_SIGHT;

const COUNTS: [&str; 5] = ["totalCount", "filteredCount", "issueCount", "repositoryCount", "discussionCount"];

/// Where an object lies.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Outside,
    Public,
    Named,
}

struct Filter<'a> {
    guard: &'a Guard<'a>,
    path: Vec<Value>,
    /// The paths of what was taken out. Errors at or below them go too.
    removed: Vec<Vec<Value>>,
    /// The paths of nulls that could have been anything. Errors below them lose their words.
    unknown: Vec<Vec<Value>>,
    errors: Vec<Value>,
}

/// Returns whether anything was taken out.
pub fn apply(guard: &Guard, operation: &Operation, reply: &mut Value) -> bool {
    let mut filter = Filter { guard, path: Vec::new(), removed: Vec::new(), unknown: Vec::new(), errors: Vec::new() };
    let (root, place) = if operation.is_mutation { ("Mutation", Place::Named) } else { ("Query", Place::Outside) };
    match reply.get_mut("data") {
        Some(Value::Object(data)) => {
            filter.fields(root, data, &operation.fields.iter().collect::<Vec<_>>(), place);
        }
        Some(data) => *data = Value::Null,
        None => {}
    }
    let has_no_data = reply.get("data").is_some_and(Value::is_null) && !operation.is_mutation;
    let theirs = reply["errors"].as_array().cloned().unwrap_or_default();
    let mut errors: Vec<_> = theirs.into_iter().filter_map(|error| filter.error(error, has_no_data)).collect();
    errors.append(&mut filter.errors);
    if let Some(reply) = reply.as_object_mut() {
        reply.shift_remove("errors");
        reply.extend((!errors.is_empty()).then(|| ("errors".to_owned(), errors.into())));
    }
    !filter.removed.is_empty()
}

impl Filter<'_> {
    fn error(&self, mut error: Value, has_no_data: bool) -> Option<Value> {
        let path = error["path"].as_array().cloned().unwrap_or_default();
        let is_ours = path.iter().any(|step| step.as_str().is_some_and(|key| key.starts_with(HIDDEN)));
        if self.removed.iter().any(|removed| path.starts_with(removed)) {
            return None;
        }
        let is_below_unknown = self.unknown.iter().any(|null| path.starts_with(null) && path.len() > null.len());
        if is_below_unknown || is_ours || has_no_data && path.len() > 2 {
            let message = "standin: GitHub's error is withheld, since it may be about private data";
            return Some(json!({"type": error["type"], "path": path[..1], "message": message}));
        }
        // They point into the document that the guard wrote.
        error.as_object_mut()?.shift_remove("locations");
        Some(error)
    }

    /// Whether the value of `group`, all the selections with one key, stays.
    fn keeps(&mut self, value: &mut Value, group: &[&Field], place: Place) -> bool {
        match value {
            Value::Array(items) => {
                // `nodes(ids:)` answers by position.
                let has_positions = group[0].arguments.contains_key("ids");
                let mut index = 0;
                items.retain_mut(|item| {
                    self.path.push(index.into());
                    index += 1;
                    let is_kept = self.keeps(item, group, place);
                    if !is_kept {
                        self.remove(item, has_positions.then(|| format!("standin: this node {OUT_OF_SIGHT}")));
                    }
                    self.path.pop();
                    is_kept || has_positions
                });
                true
            }
            Value::Object(_) => self.keeps_object(value, group, place),
            Value::Null if place == Place::Outside && group[0].name == "repository" => {
                self.is_named_by_arguments(group[0])
            }
            Value::Null if place == Place::Outside => {
                self.unknown.push(self.path.clone());
                true
            }
            _ => value.is_null(),
        }
    }

    /// Otherwise a repository that does not exist is treated as a hidden one, so that the two look alike.
    fn is_named_by_arguments(&self, field: &Field) -> bool {
        let name = format!("{}/{}", field.text("owner"), field.text("name"));
        let cannot_exist = field.arguments.contains_key("owner") && !forge::names::is_repo_name(field.text("name"));
        cannot_exist || self.guard.named.has(&name)
    }

    fn keeps_object(&mut self, value: &mut Value, group: &[&Field], from: Place) -> bool {
        let ty = value[TYPE_KEY].as_str().unwrap_or_default().to_owned();
        let (Some(place), Some(object)) = (self.place_of(&ty, value, from), value.as_object_mut()) else {
            return false;
        };
        let children: Vec<_> =
            group.iter().flat_map(|field| &field.children).filter(|child| child.applies_to(&ty)).collect();
        self.fields(&ty, object, &children, place)
    }

    /// None if the object may not be read.
    fn place_of(&self, ty: &str, value: &Value, from: Place) -> Option<Place> {
        let class = class(ty);
        let place = match class {
            Class::Unknown => return None,
            Class::Hub(_) | Class::Open => Place::Outside,
            Class::Wrapper => from,
            Class::Part | Class::Restricted if from != Place::Outside => from,
            Class::Part | Class::Restricted | Class::Roaming => match Home::of(ty, value) {
                Home { is_public: Some(false), .. } => return None,
                Home { repository: Some(repository), .. } if self.guard.named.has(&repository.name) => Place::Named,
                Home { repository: Some(repository), is_draft: false, .. } if !repository.is_private => Place::Public,
                Home { repository: None, is_public: Some(true), .. } => Place::Public,
                _ => return None,
            },
        };
        (class != Class::Restricted || place == Place::Named).then_some(place)
    }

    fn fields(&mut self, ty: &str, object: &mut Map<String, Value>, fields: &[&Field], place: Place) -> bool {
        let is_root = self.path.is_empty();
        let mut left_out = 0;
        for (key, value) in object.iter_mut() {
            let group: Vec<_> = fields.iter().copied().filter(|field| field.key == *key).collect();
            let Some(field) = group.first() else { continue };
            if field.name == "email" && matches!(class(ty), Class::Hub(_)) && value.is_string() {
                *value = "".into();
            }
            if field.composite().is_none() {
                continue;
            }
            let length = value.as_array().map_or(0, Vec::len);
            self.path.push(key.as_str().into());
            let is_kept = self.keeps(value, &group, place);
            if !is_kept {
                self.remove(value, (is_root || ty == "Query").then(|| out_of_sight(field)));
            }
            self.path.pop();
            if !is_kept && !is_root && (field.definition.ty.is_required() || key == NODE_KEY) {
                return false;
            }
            left_out = left_out.max(length - value.as_array().map_or(0, Vec::len));
        }
        recount(object, fields, left_out);
        object.retain(|key, _| !key.starts_with(HIDDEN) && fields.iter().any(|field| field.key == *key));
        true
    }

    /// What was asked for by name gets an error. The rest goes without one, which would fail the whole query.
    fn remove(&mut self, value: &mut Value, complaint: Option<String>) {
        *value = Value::Null;
        self.removed.push(self.path.clone());
        if let Some(message) = complaint {
            self.guard.session.note_refusal(&message);
            self.errors.push(json!({"type": "NOT_FOUND", "path": self.path, "message": message}));
        }
    }
}

fn out_of_sight(field: &Field) -> String {
    if field.name != "repository" {
        return format!("standin: what `{}` leads to {OUT_OF_SIGHT}", field.key);
    }
    let name = format!("{}/{}", field.text("owner"), field.text("name"));
    format!("Could not resolve to a Repository with the name '{name}'. (standin: it {OUT_OF_SIGHT})")
}

/// Lowers this object's counts by what was left out of it, and sets those of its connections that were counted.
fn recount(object: &mut Map<String, Value>, fields: &[&Field], left_out: usize) {
    for field in fields {
        if COUNTS.contains(&field.name)
            && let Some(count) = object.get_mut(&field.key)
            && let Some(number) = count.as_u64()
        {
            *count = number.saturating_sub(left_out as u64).into();
        }
        let Some(counted) = object.get(&format!("{COUNT_KEY}{}", field.key)) else { continue };
        let visible = counted["nodes"].as_array().map_or(0, Vec::len);
        for total in field.children.iter().filter(|child| child.name == "totalCount") {
            if let Some(count) = object.get_mut(&field.key).and_then(|connection| connection.get_mut(&total.key)) {
                *count = visible.into();
            }
        }
    }
}
