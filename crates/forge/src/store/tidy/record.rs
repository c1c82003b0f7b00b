//! The edits that tidying makes to one JSON object.

use std::collections::HashSet;

use serde_json::{Map, Value, json};

use super::Declared;

pub struct Record<'a>(&'a mut Map<String, Value>);

pub fn snake_case(key: &str) -> String {
    let mut snake = String::new();
    let mut after_lower = false;
    for character in key.trim().chars() {
        if after_lower && character.is_ascii_uppercase() {
            snake.push('_');
        }
        after_lower = character.is_ascii_lowercase();
        snake.push(if " -".contains(character) { '_' } else { character.to_ascii_lowercase() });
    }
    snake
}

/// Null, and the zero values that gh prints for it.
fn says_nothing(value: &Value) -> bool {
    value.is_null() || value == "0001-01-01T00:00:00Z"
}

impl<'a> Record<'a> {
    /// Spells the keys as `db.json` does, and leaves out those that say nothing.
    pub fn of(value: &'a mut Value) -> Option<Self> {
        let fields = value.as_object_mut()?;
        for (key, mut value) in std::mem::take(fields).into_iter().filter(|(_, value)| !says_nothing(value)) {
            if let Some(nodes) = value.get_mut("nodes") {
                value = nodes.take();
            }
            let snake = snake_case(&key);
            fields.insert(if fields.contains_key(&snake) { format!("{key} (twice)") } else { snake }, value);
        }
        Some(Self(fields))
    }

    pub fn get(&self, key: &str) -> &Value {
        self.0.get(key).unwrap_or(&Value::Null)
    }

    pub fn has(&self, key: &str) -> bool {
        self.0.contains_key(key)
    }

    pub fn take(&mut self, key: &str) -> Value {
        self.0.shift_remove(key).unwrap_or_default()
    }

    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        self.0.insert(key.into(), value.into());
    }

    pub fn or_insert(&mut self, key: &str, value: impl Into<Value>) {
        let value = value.into();
        if !self.has(key) && !value.is_null() {
            self.set(key, value);
        }
    }

    /// Takes each of `others` as another name for `key`.
    pub fn alias(&mut self, key: &str, others: &[&str]) {
        for other in others {
            let value = self.take(other);
            self.or_insert(key, value);
        }
    }

    /// Drops addresses, node ids and the `keys` that GitHub works out from other data.
    pub fn drop_derived(&mut self, keys: &str) {
        self.0.retain(|key, value| {
            let is_address = key == "url" || key.ends_with("_url") || key == "_links";
            let is_node_id =
                key == "node_id" || key == "id" && value.as_str().is_some_and(|id| id.parse::<u64>().is_err());
            !(is_address
                || is_node_id
                || key.starts_with("viewer_")
                || keys.split_whitespace().any(|derived| derived == key))
        });
        self.number("id");
    }

    /// Drops those of `keys` that are empty strings, as gh prints an absent word.
    pub fn drop_blank(&mut self, keys: &[&str]) {
        self.0.retain(|key, value| !(value == "" && keys.contains(&key.as_str())));
    }

    pub fn edit(&mut self, key: &str, edit: impl FnOnce(&mut Value)) {
        if let Some(value) = self.0.get_mut(key) {
            edit(value);
        }
    }

    /// Reads `"12"`, `"#12"` and `12.0` as 12.
    pub fn number(&mut self, key: &str) {
        self.edit(key, |value| {
            let typed = value.as_str().and_then(|text| text.trim().trim_start_matches('#').parse::<u64>().ok());
            let whole = value.as_f64().filter(|number| value.is_f64() && number.fract() == 0.0 && *number >= 0.0);
            if let Some(number) = typed.or(whole.map(|number| number as u64)) {
                *value = number.into();
            }
        });
    }

    /// Edits each item of the list at `key`. Names in one string, with commas, are a list too.
    pub fn items(&mut self, key: &str, edit: impl FnMut(&mut Value)) {
        self.edit(key, |value| {
            if let Some(names) = value.as_str() {
                *value = names.split(',').map(str::trim).filter(|name| !name.is_empty()).collect();
            }
            value.as_array_mut().into_iter().flatten().for_each(edit);
        });
    }

    pub fn each(&mut self, key: &str, mut tidy: impl FnMut(&mut Record)) {
        let items = self.0.get_mut(key).and_then(Value::as_array_mut).into_iter().flatten();
        items.filter_map(Record::of).for_each(|mut record| tidy(&mut record));
    }

    /// As [`Self::each`], where an item may be just the text of its field `name`.
    pub fn each_named(&mut self, key: &str, name: &str, tidy: impl FnMut(&mut Record)) {
        self.items(key, |item| {
            if item.is_string() {
                *item = json!({ name: item.take() });
            }
        });
        self.each(key, tidy);
    }

    /// Makes the user at `key`, or else at `user`, a login.
    pub fn author(&mut self, key: &str, declared: &mut Declared) {
        self.alias(key, &["user"]);
        self.edit(key, |user| declared.user(user));
    }

    /// Adds to the list at `key` those of `records` whose field `name` it lacks.
    pub fn declare(&mut self, key: &str, name: &str, records: Map<String, Value>) {
        let Some(list) = self.0.entry(key).or_insert(json!([])).as_array_mut() else {
            return;
        };
        let known: HashSet<_> = list.iter().filter_map(|record| Some(record[name].as_str()?.to_lowercase())).collect();
        list.extend(records.into_iter().filter(|(called, _)| !known.contains(called)).map(|(_, record)| record));
    }
}

impl Declared {
    /// Replaces a user's record by the login.
    pub fn user(&mut self, user: &mut Value) {
        let Some(login) = user.as_str().or(user["login"].as_str()) else {
            return;
        };
        let login = match login.strip_prefix("app/") {
            Some("") => "ghost".into(),
            Some(app) => format!("{app}[bot]"),
            None => login.to_owned(),
        };
        if let Some(name) = user["name"].as_str().filter(|name| !name.is_empty()) {
            self.users.insert(login.to_lowercase(), json!({ "login": login, "name": name }));
        }
        *user = login.into();
    }
}

/// Replaces a label's or milestone's record by its field `name`, and keeps the record in `kept`.
pub fn replace_by_name(value: &mut Value, name: &str, kept: &mut Map<String, Value>) {
    if let Some(called) = value[name].as_str().map(str::to_owned) {
        let record = std::mem::replace(value, called.as_str().into());
        kept.entry(called.to_lowercase()).or_insert(record);
    }
}
