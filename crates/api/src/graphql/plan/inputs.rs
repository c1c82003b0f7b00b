//! Checks the arguments written in a document, and turns them into JSON.

use apollo_compiler::Node;
use apollo_compiler::ast::{Argument, Value as Literal};
use apollo_compiler::parser::SourceSpan;
use serde_json::{Map, Value as Json, json};

use super::Planner;
use crate::graphql::schema::{FieldDef, Kind, TypeDef, TypeRef};
use forge::Time;

/// The field, directive or input object that takes some arguments.
#[derive(Clone, Copy)]
pub(super) struct Owner<'a> {
    pub kind: &'static str,
    pub name: &'a str,
    pub at: Option<SourceSpan>,
}

/// A literal that is not of its type.
pub(super) struct Mismatch;

/// A value of a scalar or enum type, if `value` is one.
pub(super) fn leaf(ty: TypeDef, value: &Json) -> Option<Json> {
    let text = value.as_str();
    let fits = match ty.name {
        _ if ty.kind == Kind::Enum => text.is_some_and(|text| ty.members().any(|(member, _)| member == text)),
        "ID" | "BigInt" if value.is_i64() => return Some(value.to_string().into()),
        "Int" => value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()),
        "Float" => value.is_number(),
        "Boolean" => value.is_boolean(),
        "Date" | "DateTime" | "PreciseDateTime" | "GitTimestamp" => {
            text.is_some_and(|text| text.parse::<Time>().is_ok())
        }
        "GitObjectID" => text.is_some_and(|oid| oid.len() == 40 && oid.bytes().all(|byte| byte.is_ascii_hexdigit())),
        _ => text.is_some(),
    };
    fits.then(|| value.clone())
}

impl<'d> Planner<'d> {
    pub(super) fn arguments(
        &mut self,
        owner: Owner,
        definitions: &[FieldDef],
        written: &'d [Node<Argument>],
    ) -> Map<String, Json> {
        let is_missing = |it: &&FieldDef| it.is_required() && !written.iter().any(|argument| argument.name == it.name);
        let missing: Vec<_> = definitions.iter().filter(is_missing).map(|it| it.name).collect();
        if !missing.is_empty() {
            let Owner { kind, name, at } = owner;
            let missing = missing.join(", ");
            let extensions =
                json!({"code": "missingRequiredArguments", "className": kind, "name": name, "arguments": missing});
            self.report(at, extensions, format!("{kind} '{name}' is missing required arguments: {missing}"));
        }
        self.entries(owner, definitions, written.iter().map(|argument| (argument.name.as_str(), &argument.value)))
    }

    fn entries(
        &mut self,
        owner: Owner,
        definitions: &[FieldDef],
        written: impl Iterator<Item = (&'d str, &'d Node<Literal>)>,
    ) -> Map<String, Json> {
        let mut given = Map::new();
        for (name, literal) in written {
            let Some(value) = self.within(("", name), |this| this.entry(owner, definitions, name, literal)) else {
                continue;
            };
            if given.insert(name.to_owned(), value).is_some() {
                let message = format!("There can be only one argument named \"{name}\"");
                self.report(owner.at, json!({"code": "argumentNotUnique", "name": name}), message);
            }
        }
        given
    }

    fn entry(
        &mut self,
        owner: Owner,
        definitions: &[FieldDef],
        argument: &str,
        literal: &'d Node<Literal>,
    ) -> Option<Json> {
        let Owner { kind, name, at } = owner;
        let Some(definition) = definitions.iter().find(|it| it.name == argument) else {
            let extensions =
                json!({"code": "argumentNotAccepted", "name": name, "typeName": kind, "argumentName": argument});
            self.report(
                literal.location(),
                extensions,
                format!("{kind} '{name}' doesn't accept argument '{argument}'"),
            );
            return None;
        };
        let ty = definition.ty;
        // An argument with a default takes a variable that may be left out.
        let expected = if definition.is_required() || literal.is_null() { ty } else { ty.optional() };
        self.literal(expected, argument, literal).unwrap_or_else(|Mismatch| {
            let extensions =
                json!({"code": "argumentLiteralsIncompatible", "typeName": kind, "argumentName": argument});
            let value = literal.serialize().no_indent();
            let message = format!(
                "Argument '{argument}' on {kind} '{name}' has an invalid value ({value}). Expected type '{ty}'."
            );
            self.report(at, extensions, message);
            None
        })
    }

    /// The literal's value, or `None` for a variable that was not given.
    pub(super) fn literal(
        &mut self,
        ty: TypeRef,
        argument: &str,
        literal: &'d Node<Literal>,
    ) -> Result<Option<Json>, Mismatch> {
        match (literal.as_ref(), ty.item()) {
            (Literal::Variable(name), _) => {
                return Ok(self.use_variable(name, ty, argument, literal.location()));
            }
            (Literal::Null, _) if ty.is_required() => return Err(Mismatch),
            (Literal::Null, _) => return Ok(Some(Json::Null)),
            (_, Some(item)) => {
                let items = literal.as_list().unwrap_or(std::slice::from_ref(literal));
                let values = items.iter().map(|it| Ok(self.literal(item, argument, it)?.unwrap_or_default()));
                return values.collect::<Result<Json, _>>().map(Some);
            }
            _ => {}
        }
        let ty = ty.definition().ok_or(Mismatch)?;
        let value = match (literal.as_ref(), ty.kind) {
            (Literal::Object(_), Kind::InputObject) => {
                return Ok(Some(self.input_object(ty, literal)));
            }
            (Literal::Enum(name), Kind::Enum) => json!(name.as_str()),
            (Literal::String(text), Kind::Scalar) => json!(text),
            (Literal::Boolean(truth), Kind::Scalar) => json!(truth),
            (Literal::Int(number), Kind::Scalar) => {
                json!(number.as_str().parse::<i64>().map_err(|_| Mismatch)?)
            }
            (Literal::Float(number), Kind::Scalar) => {
                json!(number.try_to_f64().map_err(|_| Mismatch)?)
            }
            _ => return Err(Mismatch),
        };
        leaf(ty, &value).map(Some).ok_or(Mismatch)
    }

    fn input_object(&mut self, ty: TypeDef, literal: &'d Node<Literal>) -> Json {
        let written = literal.as_object().unwrap_or_default();
        let definitions: Vec<_> = ty.fields().collect();
        for missing in
            definitions.iter().filter(|it| it.is_required() && !written.iter().any(|(name, _)| name == it.name))
        {
            let extensions = json!({
                "code": "missingRequiredInputObjectAttribute",
                "argumentName": missing.name,
                "argumentType": missing.ty.0,
                "inputObjectType": ty.name,
            });
            let message = format!(
                "Argument '{}' on InputObject '{}' is required. Expected type {}",
                missing.name, ty.name, missing.ty
            );
            self.within(("", missing.name), |this| this.report(literal.location(), extensions, message));
        }
        let owner = Owner { kind: "InputObject", name: ty.name, at: literal.location() };
        self.entries(owner, &definitions, written.iter().map(|(name, value)| (name.as_str(), value))).into()
    }
}
