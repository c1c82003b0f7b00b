//! Declares variables, coerces their values, and checks where they are used.

use apollo_compiler::Node;
use apollo_compiler::ast::{OperationDefinition, VariableDefinition};
use apollo_compiler::parser::SourceSpan;
use serde_json::{Map, Value as Json, json};

use super::{MAX_FAULTS, Planner, inputs, locations};
use crate::graphql::schema::{Kind, TypeDef, TypeRef};

/// Each use of a variable copies its value; all the copies together may weigh this much.
const MAX_COPIED_BYTES: usize = 256 << 20;

pub(super) struct Variable<'d> {
    definition: &'d VariableDefinition,
    ty: String,
    value: Option<Json>,
    is_used: bool,
}

/// What is wrong with a value, and where inside it.
struct Problem {
    path: Vec<Json>,
    explanation: String,
}

impl Problem {
    fn new(explanation: impl Into<String>) -> Self {
        Self { path: Vec::new(), explanation: explanation.into() }
    }

    fn inside(mut self, step: impl Into<Json>) -> Self {
        self.path.insert(0, step.into());
        self
    }
}

impl<'d> Planner<'d> {
    /// `values` are given for the operation that will run.
    pub(super) fn declare_variables(&mut self, operation: &'d OperationDefinition, values: Option<&Map<String, Json>>) {
        self.variables = Default::default();
        for definition in &operation.variables {
            let name = definition.name.as_str();
            let ty = definition.ty.to_string();
            let default = self.default_value(definition, TypeRef(&ty));
            let value = match values.map(|values| values.get(name)) {
                Some(Some(given)) => self.coerce_variable(definition, TypeRef(&ty), given),
                Some(None) if default.is_none() && definition.ty.is_non_null() => {
                    self.coerce_variable(definition, TypeRef(&ty), &Json::Null)
                }
                _ => default,
            };
            if self.variables.insert(name, Variable { definition, ty, value, is_used: false }).is_some() {
                let message = format!("There can only be one variable named \"{name}\"");
                self.report(definition.location(), json!({"code": "variableNotUnique", "variableName": name}), message);
            }
        }
    }

    /// Checks a declaration and returns its default.
    fn default_value(&mut self, definition: &'d Node<VariableDefinition>, ty: TypeRef) -> Option<Json> {
        let name = definition.name.as_str();
        let type_name = ty.name();
        let (code, message) = match ty.definition() {
            None => ("variableRequiresValidType", format!("{type_name} isn't a defined input type (on ${name})")),
            Some(found) if found.is_composite() => {
                ("variableRequiresValidType", format!("{type_name} isn't a valid input type (on ${name})"))
            }
            Some(_) => match self.literal(ty, name, definition.default_value.as_ref()?) {
                Ok(default) => return default,
                Err(_) => ("defaultValueInvalidType", format!("Default value for ${name} doesn't match type {ty}")),
            },
        };
        self.report(definition.location(), json!({"code": code, "typeName": type_name, "variableName": name}), message);
        None
    }

    fn coerce_variable(&mut self, definition: &Node<VariableDefinition>, ty: TypeRef, given: &Json) -> Option<Json> {
        let Problem { path, explanation } = match coerce(ty, given) {
            Ok(value) => return Some(value),
            Err(problem) => problem,
        };
        let mut message = format!("Variable ${} of type {ty} was provided invalid value", definition.name);
        if !path.is_empty() {
            let steps: Vec<_> =
                path.iter().map(|step| step.as_str().map_or_else(|| step.to_string(), str::to_owned)).collect();
            message += &format!(" for {} ({explanation})", steps.join("."));
        }
        if self.variable_faults.len() < MAX_FAULTS {
            self.variable_faults.push(json!({
                "extensions": {"value": given, "problems": [{"path": path, "explanation": explanation}]},
                "locations": locations(self.document, definition.location()),
                "message": message,
            }));
        }
        None
    }

    pub(super) fn use_variable(
        &mut self,
        name: &str,
        expected: TypeRef,
        argument: &str,
        at: Option<SourceSpan>,
    ) -> Option<Json> {
        let Some(variable) = self.variables.get_mut(name) else {
            let message = format!("Variable ${name} is used by {} but not declared", self.operation_name);
            self.report(at, json!({"code": "variableNotDefined", "variableName": name}), message);
            return None;
        };
        variable.is_used = true;
        let has_default = variable.definition.default_value.as_ref().is_some_and(|default| !default.is_null());
        let stands_in = has_default && variable.value != Some(Json::Null);
        let Some(mismatch) = mismatch(TypeRef(&variable.ty), if stands_in { expected.optional() } else { expected })
        else {
            self.copied_bytes += variable.value.as_ref().map_or(0, weight);
            if self.copied_bytes > MAX_COPIED_BYTES {
                self.refuse("This query is too large once its variables are filled in.".into());
                return None;
            }
            return variable.value.clone();
        };
        let ty = variable.ty.clone();
        let extensions = json!({"code": "variableMismatch", "variableName": name, "typeName": ty, "argumentName": argument, "errorMessage": mismatch});
        self.report(
            at,
            extensions,
            format!("{mismatch} on variable ${name} and argument {argument} ({ty} / {expected})"),
        );
        None
    }

    pub(super) fn report_unused_variables(&mut self, operation: &OperationDefinition) {
        // A fault can hide the place where a variable is used.
        if !self.faults.is_empty() {
            return;
        }
        for definition in &operation.variables {
            let name = definition.name.as_str();
            if self.variables.get(name).is_some_and(|variable| !variable.is_used) {
                let message = format!("Variable ${name} is declared by {} but not used", self.operation_name);
                self.report(definition.location(), json!({"code": "variableNotUsed", "variableName": name}), message);
            }
        }
    }
}

/// Roughly the memory that a value takes.
fn weight(value: &Json) -> usize {
    size_of::<Json>()
        + match value {
            Json::String(text) => text.len(),
            Json::Array(items) => items.iter().map(weight).sum(),
            Json::Object(entries) => entries.values().map(weight).sum(),
            _ => 0,
        }
}

/// Why a variable of the type `actual` cannot stand where `expected` is wanted.
fn mismatch(actual: TypeRef, expected: TypeRef) -> Option<&'static str> {
    if actual.name() != expected.name() {
        return Some("Type mismatch");
    }
    match (actual.item(), expected.item()) {
        (Some(_), None) | (None, Some(_)) => Some("List dimension mismatch"),
        _ if expected.is_required() && !actual.is_required() => Some("Nullability mismatch"),
        (Some(actual), Some(expected)) => mismatch(actual, expected),
        (None, None) => None,
    }
}

fn coerce(ty: TypeRef, value: &Json) -> Result<Json, Problem> {
    if value.is_null() {
        return if ty.is_required() { Err(Problem::new("Expected value to not be null")) } else { Ok(Json::Null) };
    }
    if let Some(item) = ty.item() {
        let items = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        return items
            .iter()
            .enumerate()
            .map(|(index, value)| coerce(item, value).map_err(|problem| problem.inside(index)))
            .collect();
    }
    let unfit = || Problem::new(format!("Could not coerce value {value} to {}", ty.name()));
    let ty = ty.definition().ok_or_else(unfit)?;
    match ty.kind {
        Kind::InputObject => coerce_object(ty, value),
        Kind::Enum => inputs::leaf(ty, value).ok_or_else(|| {
            let members: Vec<_> = ty.members().map(|(member, _)| member).collect();
            Problem::new(format!("Expected {value} to be one of: {}", members.join(", ")))
        }),
        _ => inputs::leaf(ty, value).ok_or_else(unfit),
    }
}

fn coerce_object(ty: TypeDef, value: &Json) -> Result<Json, Problem> {
    let given = value.as_object().ok_or_else(|| Problem::new(format!("Expected {value} to be a key-value object.")))?;
    if let Some(unknown) = given.keys().find(|name| !ty.fields().any(|field| field.name == *name)) {
        return Err(Problem::new(format!("Field is not defined on {}", ty.name)).inside(unknown.as_str()));
    }
    ty.fields()
        .filter_map(|field| Some((field, given.get(field.name).or(field.is_required().then_some(&Json::Null))?)))
        .map(|(field, value)| Ok((field.name, coerce(field.ty, value).map_err(|problem| problem.inside(field.name))?)))
        .collect()
}
