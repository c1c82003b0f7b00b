//! The arguments of a field, and input objects.
//!
//! They remember what was read: an argument that a resolver leaves unread becomes a gap, so none
//! is silently ignored. Read them before looping over records, since a loop may never run.

use std::cell::Cell;

use serde_json::{Map, Value as Json};

use super::schema::{FieldDef, TypeRef};
use forge::Time;

#[derive(Debug, Default)]
pub struct Args(Vec<Entry>);

#[derive(Debug)]
struct Entry {
    name: &'static str,
    value: Arg,
    /// False for the schema's default.
    is_given: bool,
    read: Cell<bool>,
}

#[derive(Debug)]
enum Arg {
    Leaf(Json),
    List(Vec<Arg>),
    Object(Args),
}

impl Arg {
    fn new(ty: TypeRef, value: Json) -> Self {
        match value {
            Json::Array(items) => Self::List(items.into_iter().map(|item| Self::new(ty, item)).collect()),
            Json::Object(given) => {
                Self::Object(Args::new(ty.definition().into_iter().flat_map(|ty| ty.fields()), given))
            }
            leaf => Self::Leaf(leaf),
        }
    }

    fn given(&self) -> Json {
        match self {
            Self::Leaf(leaf) => leaf.clone(),
            Self::List(items) => items.iter().map(Self::given).collect(),
            Self::Object(object) => object.given().into(),
        }
    }

    fn leaf(&self) -> Option<&Json> {
        match self {
            Self::Leaf(leaf) => Some(leaf),
            _ => None,
        }
    }

    fn object(&self) -> Option<&Args> {
        match self {
            Self::Object(object) => Some(object),
            _ => None,
        }
    }

    fn in_rest_form(&self) -> Json {
        match self {
            Self::Leaf(leaf) => leaf.clone(),
            Self::List(items) => items.iter().map(Self::in_rest_form).collect(),
            Self::Object(object) => {
                let given = object.0.iter().filter(|entry| entry.value.leaf() != Some(&Json::Null));
                given.map(|entry| (forge::store::snake_case(entry.name), entry.value.in_rest_form())).collect()
            }
        }
    }

    fn mark_read(&self) {
        match self {
            Self::Leaf(_) => {}
            Self::List(items) => items.iter().for_each(Self::mark_read),
            Self::Object(object) => object.0.iter().for_each(|entry| object.accept(entry.name)),
        }
    }

    fn unread(&self) -> Option<String> {
        match self {
            Self::Leaf(_) => None,
            Self::List(items) => items.iter().find_map(Self::unread),
            Self::Object(object) => object.unread(),
        }
    }
}

impl Args {
    /// Adds the schema's defaults to values that are known to be valid.
    pub(super) fn new(definitions: impl Iterator<Item = FieldDef>, mut given: Map<String, Json>) -> Self {
        let entry = |definition: FieldDef| {
            let default = definition.default();
            let is_given = given.contains_key(definition.name);
            let value = given.swap_remove(definition.name).or_else(|| default.clone())?;
            let asks_nothing = value.is_null() || default.as_ref() == Some(&value);
            let value = Arg::new(definition.ty, value);
            if asks_nothing {
                value.mark_read();
            }
            Some(Entry { name: definition.name, value, is_given, read: Cell::new(asks_nothing) })
        };
        Self(definitions.filter_map(entry).collect())
    }

    /// The values that the request itself gave.
    pub fn given(&self) -> Map<String, Json> {
        self.0.iter().filter(|entry| entry.is_given).map(|entry| (entry.name.to_owned(), entry.value.given())).collect()
    }

    /// The dotted name of an argument that asks for something and has not been read.
    pub(super) fn unread(&self) -> Option<String> {
        self.0.iter().find_map(|entry| match entry.read.get() {
            true => Some(format!("{}.{}", entry.name, entry.value.unread()?)),
            false => Some(entry.name.to_owned()),
        })
    }

    /// An integer, without counting as a read.
    pub(super) fn peek_int(&self, name: &str) -> Option<i64> {
        self.0.iter().find(|entry| entry.name == name)?.value.leaf()?.as_i64()
    }

    fn get(&self, name: &str) -> Option<&Arg> {
        let entry = self.0.iter().find(|entry| entry.name == name)?;
        entry.read.set(true);
        Some(&entry.value)
    }

    fn list(&self, name: &str) -> Option<&[Arg]> {
        match self.get(name)? {
            Arg::List(items) => Some(items),
            _ => None,
        }
    }

    /// Accepts an argument that cannot change the answer, such as the order of an empty list.
    pub fn accept(&self, name: &str) {
        if let Some(value) = self.get(name) {
            value.mark_read();
        }
    }

    /// The whole of an argument as JSON, with keys in snake case; null if it was left out.
    pub fn in_rest_form(&self, name: &str) -> Json {
        self.accept(name);
        self.get(name).map_or(Json::Null, Arg::in_rest_form)
    }

    /// A string, id or enum value.
    pub fn str(&self, name: &str) -> Option<&str> {
        self.get(name)?.leaf()?.as_str()
    }

    pub fn string(&self, name: &str) -> Option<String> {
        self.str(name).map(str::to_owned)
    }

    /// A string, id or enum value that the schema requires.
    pub fn text(&self, name: &str) -> &str {
        self.str(name).unwrap_or_default()
    }

    /// Tells an explicit null, `Some(None)`, from a string that was left out.
    pub fn nullable(&self, name: &str) -> Option<Option<&str>> {
        Some(self.get(name)?.leaf()?.as_str())
    }

    pub fn int(&self, name: &str) -> Option<i64> {
        self.get(name)?.leaf()?.as_i64()
    }

    pub fn float(&self, name: &str) -> Option<f64> {
        self.get(name)?.leaf()?.as_f64()
    }

    /// A required number of a record. No record has the number 0, which stands for negative ones.
    pub fn number(&self, name: &str) -> u64 {
        self.int(name).and_then(|number| number.try_into().ok()).unwrap_or(0)
    }

    pub fn bool(&self, name: &str) -> Option<bool> {
        self.get(name)?.leaf()?.as_bool()
    }

    /// A boolean that is false when left out.
    pub fn flag(&self, name: &str) -> bool {
        self.bool(name).unwrap_or(false)
    }

    pub fn time(&self, name: &str) -> Option<Time> {
        self.str(name)?.parse().ok()
    }

    /// An enum value as one of the forge's choices, such as `State` or `LockReason`.
    pub fn choice<T: std::str::FromStr>(&self, name: &str) -> Option<T> {
        let word = self.str(name)?;
        ["_", "-", " "].iter().find_map(|joint| word.replace('_', joint).parse().ok())
    }

    /// A list of strings, ids or enum values.
    pub fn strs(&self, name: &str) -> Option<Vec<&str>> {
        Some(self.list(name)?.iter().filter_map(|item| item.leaf()?.as_str()).collect())
    }

    pub fn strings(&self, name: &str) -> Option<Vec<String>> {
        Some(self.strs(name)?.into_iter().map(str::to_owned).collect())
    }

    pub fn object(&self, name: &str) -> Option<&Self> {
        self.get(name)?.object()
    }

    pub fn objects(&self, name: &str) -> Option<Vec<&Self>> {
        Some(self.list(name)?.iter().filter_map(Arg::object).collect())
    }

    /// `orderBy`: its field, and whether the direction is descending.
    pub fn order(&self) -> Option<(&str, bool)> {
        let order = self.object("orderBy")?;
        Some((order.text("field"), order.text("direction") == "DESC"))
    }
}
