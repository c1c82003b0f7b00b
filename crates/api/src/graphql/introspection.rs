//! `__schema` and `__type`. Descriptions are GitHub's prose, which standin does not carry.

use serde_json::Value as Json;

use super::prelude::*;
use super::schema::{DirectiveDef, FieldDef, Kind, TypeDef, TypeRef};

pub struct Schema;

pub fn type_named(name: &str) -> Value<'static> {
    TypeDef::named(name).map(|ty| TypeRef(ty.name)).into()
}

impl Object for Schema {
    fn type_name(&self) -> &'static str {
        "__Schema"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "types" => Value::list(TypeDef::all().map(|ty| TypeRef(ty.name))),
            "queryType" => type_named("Query"),
            "mutationType" => type_named("Mutation"),
            "directives" => Value::list(DirectiveDef::all()),
            "subscriptionType" | "description" => Value::Null,
            _ => return Err(f.gap()),
        })
    }
}

impl Object for TypeRef<'static> {
    fn type_name(&self) -> &'static str {
        "__Type"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let inner = if self.is_required() { Some(self.optional()) } else { self.item() };
        let Some(ty) = inner.is_none().then(|| self.definition()).flatten() else {
            return Ok(match f.name {
                "kind" if self.is_required() => "NON_NULL".into(),
                "kind" => "LIST".into(),
                "ofType" => inner.into(),
                "isOneOf" => false.into(),
                _ => Value::Null,
            });
        };
        Ok(match (f.name, ty.kind) {
            ("kind", kind) => kind_name(kind).into(),
            ("name", _) => ty.name.into(),
            ("fields", Kind::Object | Kind::Interface) => {
                members(f, ty.fields().filter(|it| !it.name.starts_with("__")), "__Field")
            }
            ("inputFields", Kind::InputObject) => members(f, ty.fields(), "__InputValue"),
            ("interfaces", Kind::Object | Kind::Interface) => Value::list(ty.interfaces().map(TypeRef)),
            ("possibleTypes", Kind::Interface | Kind::Union) => {
                Value::list(ty.members().map(|(name, _)| TypeRef(name)))
            }
            ("enumValues", Kind::Enum) => enum_values(ty, f.flag("includeDeprecated")),
            ("isOneOf", _) => false.into(),
            _ => Value::Null,
        })
    }
}

fn kind_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Scalar => "SCALAR",
        Kind::Object => "OBJECT",
        Kind::Interface => "INTERFACE",
        Kind::Union => "UNION",
        Kind::Enum => "ENUM",
        Kind::InputObject => "INPUT_OBJECT",
    }
}

fn deprecation_reason(is_deprecated: bool) -> Value<'static> {
    is_deprecated.then_some("No longer supported").into()
}

fn enum_values(ty: TypeDef, with_deprecated: bool) -> Value<'static> {
    let shown = ty.members().filter(|(_, is_deprecated)| with_deprecated || !is_deprecated);
    Value::list(shown.map(|(name, is_deprecated)| {
        record([
            ("name", name.into()),
            ("description", Value::Null),
            ("isDeprecated", is_deprecated.into()),
            ("deprecationReason", deprecation_reason(is_deprecated)),
        ])
    }))
}

/// A `__Field` or an `__InputValue`.
struct Member(FieldDef, &'static str);

fn members(f: &Field, all: impl Iterator<Item = FieldDef>, type_name: &'static str) -> Value<'static> {
    let with_deprecated = f.flag("includeDeprecated");
    Value::list(all.filter(|it| with_deprecated || !it.is_deprecated).map(|it| Member(it, type_name)))
}

impl Object for Member {
    fn type_name(&self) -> &'static str {
        self.1
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let member = self.0;
        Ok(match f.name {
            "name" => member.name.into(),
            "description" => Value::Null,
            "type" => member.ty.into(),
            "args" => members(f, member.arguments(), "__InputValue"),
            "defaultValue" => member.default().map(|default| literal(member.ty, &default)).into(),
            "isDeprecated" => member.is_deprecated.into(),
            "deprecationReason" => deprecation_reason(member.is_deprecated),
            _ => return Err(f.gap()),
        })
    }
}

/// A default as GraphQL writes it.
fn literal(ty: TypeRef, value: &Json) -> String {
    let definition = ty.definition();
    let joined = |parts: &mut dyn Iterator<Item = String>| parts.collect::<Vec<_>>().join(", ");
    match value {
        Json::Array(items) => format!("[{}]", joined(&mut items.iter().map(|item| literal(ty, item)))),
        Json::Object(entries) => {
            let entry =
                |(name, value): (&String, _)| Some(format!("{name}: {}", literal(definition?.field(name)?.ty, value)));
            format!("{{{}}}", joined(&mut entries.iter().filter_map(entry)))
        }
        Json::String(name) if definition.is_some_and(|ty| ty.kind == Kind::Enum) => name.clone(),
        other => other.to_string(),
    }
}

impl Object for DirectiveDef {
    fn type_name(&self) -> &'static str {
        "__Directive"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "name" => self.name().into(),
            "description" => Value::Null,
            "locations" => Value::list(self.locations()),
            "args" => members(f, self.arguments(), "__InputValue"),
            "isRepeatable" => false.into(),
            _ => return Err(f.gap()),
        })
    }
}
