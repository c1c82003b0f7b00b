//! Checks fields, fragments and directives, and flattens them into lists of fields.

use apollo_compiler::Node;
use apollo_compiler::ast::{DirectiveList, Field, FragmentSpread, InlineFragment, Selection};
use apollo_compiler::parser::SourceSpan;
use serde_json::json;

use super::inputs::Owner;
use super::{MAX_DEPTH, MAX_SELECTIONS, Planner, Selected, too_deep};
use crate::graphql::args::Args;
use crate::graphql::schema::{DirectiveDef, FieldDef, Kind, TypeDef};

impl<'d> Planner<'d> {
    pub(super) fn selections(
        &mut self,
        parent: TypeDef,
        selections: &'d [Selection],
        conditions: &[TypeDef],
        out: &mut Vec<Selected>,
    ) {
        if self.depth == MAX_DEPTH {
            return self.refuse(too_deep());
        }
        self.depth += 1;
        for selection in selections {
            if self.selections_left == 0 {
                self.refuse(format!("This query is too large: it makes over {MAX_SELECTIONS} selections."));
                break;
            }
            self.selections_left -= 1;
            match selection {
                Selection::Field(field) => {
                    out.extend(self.within(("", field.response_name()), |this| this.field(parent, field, conditions)));
                }
                Selection::InlineFragment(fragment) => self.inline_fragment(parent, fragment, conditions, out),
                Selection::FragmentSpread(spread) => self.spread(parent, spread, conditions, out),
            }
        }
        self.depth -= 1;
    }

    /// Ends the planning, with the first limit that was passed.
    pub(super) fn refuse(&mut self, message: String) {
        self.selections_left = 0;
        if !self.faults.iter().any(|fault| fault["type"] == "EXCESSIVE_QUERY") {
            self.faults.push(json!({"type": "EXCESSIVE_QUERY", "message": message}));
        }
    }

    fn field(&mut self, parent: TypeDef, field: &'d Node<Field>, conditions: &[TypeDef]) -> Option<Selected> {
        let definition = match field.name.as_str() {
            "__typename" => Some(FieldDef::TYPENAME),
            name => parent.field(name),
        };
        let Some(definition) = definition else {
            self.report_unknown_field(parent, field);
            return None;
        };
        let owner = Owner { kind: "Field", name: &field.name, at: field.location() };
        let given = self.arguments(owner, &definition.arguments().collect::<Vec<_>>(), &field.arguments);
        let is_included = self.is_included(&field.directives, "FIELD");
        let ty = definition.ty.definition()?;
        let mut children = Vec::new();
        if ty.is_composite() == field.selection_set.is_empty() {
            self.report_selection_mismatch(ty, field);
        } else if ty.is_composite() {
            self.selections(ty, &field.selection_set, &[], &mut children);
        }
        is_included.then(|| Selected {
            key: field.response_name().clone(),
            definition,
            args: Args::new(definition.arguments(), given),
            conditions: conditions.to_vec(),
            children,
            source: field.clone(),
        })
    }

    fn report_unknown_field(&mut self, parent: TypeDef, field: &Node<Field>) {
        let ty = parent.name;
        let name = field.name.as_str();
        let (extensions, message) = match parent.kind {
            Kind::Union => (
                json!({"code": "selectionMismatch", "nodeName": ty}),
                format!("Selections can't be made directly on unions (see selections on {ty})"),
            ),
            _ => (
                json!({"code": "undefinedField", "typeName": ty, "fieldName": name}),
                format!("Field '{name}' doesn't exist on type '{ty}'"),
            ),
        };
        self.report(field.location(), extensions, message);
    }

    fn report_selection_mismatch(&mut self, ty: TypeDef, field: &Node<Field>) {
        let name = &field.name;
        let returns = format!("field '{name}' returns {}", ty.name);
        let message = if ty.is_composite() {
            format!("Field must have selections ({returns} but has no selections. Did you mean '{name} {{ ... }}'?)")
        } else {
            let leaves = if ty.kind == Kind::Enum { "enums" } else { "scalars" };
            let selected: Vec<_> =
                field.selection_set.iter().filter_map(|it| Some(format!("\"{}\"", it.as_field()?.name))).collect();
            format!("Selections can't be made on {leaves} ({returns} but has selections [{}])", selected.join(", "))
        };
        let extensions =
            json!({"code": "selectionMismatch", "nodeName": format!("field '{name}'"), "typeName": ty.name});
        self.report(field.location(), extensions, message);
    }

    fn inline_fragment(
        &mut self,
        parent: TypeDef,
        fragment: &'d Node<InlineFragment>,
        conditions: &[TypeDef],
        out: &mut Vec<Selected>,
    ) {
        let on = fragment.type_condition.as_deref();
        self.within(on.map_or(("...", ""), |on| ("... on", on)), |this| {
            let kept = out.len();
            let is_included = this.is_included(&fragment.directives, "INLINE_FRAGMENT");
            if let Some(on) = this.condition(parent, on.unwrap_or(parent.name), "", fragment.location()) {
                this.selections(on, &fragment.selection_set, &narrowed(conditions, parent, on), out);
            }
            if !is_included {
                out.truncate(kept);
            }
        });
    }

    fn spread(
        &mut self,
        parent: TypeDef,
        spread: &'d Node<FragmentSpread>,
        conditions: &[TypeDef],
        out: &mut Vec<Selected>,
    ) {
        let name = spread.fragment_name.as_str();
        let Some((fragment, is_used)) = self.fragments.get_mut(name) else {
            let extensions = json!({"code": "useAndDefineFragment", "fragmentName": name});
            let message = format!("Fragment {name} was used, but not defined");
            return self.within(("...", name), |this| this.report(spread.location(), extensions, message));
        };
        *is_used = true;
        let fragment = *fragment;
        let kept = out.len();
        let is_included = self.is_included(&spread.directives, "FRAGMENT_SPREAD");
        let outer_path = std::mem::replace(&mut self.path, vec![("fragment", name)]);
        if self.spreading.contains(&name) {
            let message = format!("Fragment {name} contains an infinite loop");
            self.report(fragment.location(), json!({"code": "infiniteLoop", "fragmentName": name}), message);
        } else if let Some(on) = self.condition(parent, &fragment.type_condition, name, spread.location()) {
            self.spreading.push(name);
            self.selections(on, &fragment.selection_set, &narrowed(conditions, parent, on), out);
            self.spreading.pop();
        }
        self.path = outer_path;
        if !is_included {
            out.truncate(kept);
        }
    }

    /// The type that a fragment is on, if it can apply inside `parent`.
    fn condition(&mut self, parent: TypeDef, on: &str, fragment: &str, at: Option<SourceSpan>) -> Option<TypeDef> {
        let (code, message) = match TypeDef::named(on) {
            Some(ty) if ty.is_composite() && ty.overlaps(parent) => return Some(ty),
            Some(ty) if ty.is_composite() => {
                let fragment = format!("Fragment {fragment}");
                (
                    "cannotSpreadFragment",
                    format!("{} on {on} can't be spread inside {}", fragment.trim_end(), parent.name),
                )
            }
            Some(_) => (
                "fragmentOnNonCompositeType",
                format!("Invalid fragment on type {on} (must be Union, Interface or Object)"),
            ),
            None => ("undefinedType", format!("No such type {on}, so it can't be a fragment condition")),
        };
        self.report(at, json!({"code": code, "typeName": on}), message);
        None
    }

    /// Checks the directives, and applies `@skip` and `@include`.
    pub(super) fn is_included(&mut self, directives: &'d DirectiveList, place: &str) -> bool {
        let mut is_included = true;
        for directive in directives {
            let name = directive.name.as_str();
            let at = directive.location();
            let Some(definition) = DirectiveDef::named(name) else {
                let extensions = json!({"code": "undefinedDirective", "directiveName": name});
                self.report(at, extensions, format!("Directive @{name} is not defined"));
                continue;
            };
            if !definition.locations().any(|allowed| allowed == place) {
                let message = format!("'@{name}' can't be applied to {}", place.to_lowercase().replace('_', " "));
                self.report(at, json!({"code": "directiveCannotBeApplied", "name": name}), message);
                continue;
            }
            let owner = Owner { kind: "Directive", name, at };
            let given = self.arguments(owner, &definition.arguments().collect::<Vec<_>>(), &directive.arguments);
            is_included &= given.get("if").is_none_or(|condition| *condition == (name == "include"));
        }
        is_included
    }
}

fn narrowed(conditions: &[TypeDef], parent: TypeDef, on: TypeDef) -> Vec<TypeDef> {
    let narrows = !on.includes(parent.name);
    conditions.iter().copied().chain(narrows.then_some(on)).collect()
}
