//! An operation as a plain tree of fields, and writing it out again.

use api::graphql::{Plan, Selected};
use protocol::schema::{FieldDef, TypeDef};
use serde_json::{Map, Value, json};

/// Starts the alias of each field that the guard adds. A client cannot use it.
pub const HIDDEN: &str = "standin_";

pub struct Operation {
    pub is_mutation: bool,
    name: String,
    pub fields: Vec<Field>,
}

#[derive(Clone)]
pub struct Field {
    /// Where its value is in the reply.
    pub key: String,
    pub name: &'static str,
    pub definition: FieldDef,
    pub arguments: Map<String, Value>,
    /// It is asked only of objects that are of all these types.
    pub conditions: Vec<TypeDef>,
    pub children: Vec<Field>,
    /// The guard's own selections on the field's value, as text.
    pub added: String,
}

impl Operation {
    pub fn of(plan: &Plan) -> Self {
        let name = plan.name.clone().unwrap_or_default();
        Self { is_mutation: plan.is_mutation, name, fields: plan.fields.iter().map(Field::of).collect() }
    }

    /// Every argument becomes a variable, so no text of the client's is ever part of the document.
    pub fn body(&self) -> Value {
        let mut writer = Writer::default();
        writer.selections(&self.fields, if self.fields.is_empty() { "__typename" } else { "" });
        let mut declarations = String::new();
        let mut variables = Map::new();
        for (index, (ty, value)) in writer.variables.into_iter().enumerate() {
            declarations += &format!("$v{index}:{ty} ");
            variables.insert(format!("v{index}"), value);
        }
        let keyword = if self.is_mutation { "mutation" } else { "query" };
        let declarations = if variables.is_empty() { declarations } else { format!("({declarations})") };
        json!({"query": format!("{keyword} {}{declarations}{}", self.name, writer.text), "variables": variables})
    }
}

impl Field {
    fn of(selected: &Selected) -> Self {
        Self {
            arguments: selected.args.given(),
            conditions: selected.conditions.clone(),
            children: selected.children.iter().map(Self::of).collect(),
            ..Self::new(selected.key.to_string(), selected.definition)
        }
    }

    pub fn new(key: String, definition: FieldDef) -> Self {
        Self {
            key,
            name: definition.name,
            definition,
            arguments: Map::new(),
            conditions: Vec::new(),
            children: Vec::new(),
            added: String::new(),
        }
    }

    /// The type of its value, if that has fields.
    pub fn composite(&self) -> Option<TypeDef> {
        self.definition.ty.definition().filter(|ty| ty.is_composite())
    }

    pub fn applies_to(&self, object: &str) -> bool {
        self.conditions.iter().all(|condition| condition.includes(object))
    }

    pub fn text(&self, argument: &str) -> &str {
        self.arguments.get(argument).and_then(Value::as_str).unwrap_or_default()
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    variables: indexmap::IndexSet<(String, Value)>,
}

impl Writer {
    fn selections(&mut self, fields: &[Field], added: &str) {
        self.text.push('{');
        for field in fields {
            for condition in &field.conditions {
                self.text += &format!("...on {}{{", condition.name);
            }
            self.field(field);
            self.text += &"}".repeat(field.conditions.len());
            self.text.push(' ');
        }
        self.text += added;
        self.text.push('}');
    }

    fn field(&mut self, field: &Field) {
        if field.key != field.name {
            self.text += &format!("{}:", field.key);
        }
        self.text += field.name;
        let mut arguments = Vec::new();
        for argument in field.definition.arguments() {
            let Some(value) = field.arguments.get(argument.name) else { continue };
            let ty = format!("{}{}", argument.ty.optional(), if value.is_null() { "" } else { "!" });
            // Equal values share a variable, or two selections of one field would not merge.
            let (index, _) = self.variables.insert_full((ty, value.clone()));
            arguments.push(format!("{}:$v{index}", argument.name));
        }
        if !arguments.is_empty() {
            self.text += &format!("({})", arguments.join(" "));
        }
        if field.composite().is_some() {
            self.selections(&field.children, &field.added);
        }
    }
}
