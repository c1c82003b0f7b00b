//! Turns a document into a plan: checked against the schema, with its fragments, variables and
//! directives worked in. Faults are reported in GitHub's words.

mod conflicts;
mod cost;
mod inputs;
mod selections;
mod variables;

use std::collections::HashMap;

use apollo_compiler::ast::{Definition, Document, FragmentDefinition, OperationDefinition, OperationType};
use apollo_compiler::parser::{Parser, SourceSpan};
use apollo_compiler::{Name, Node};
use serde_json::{Map, Value as Json, json};

use self::variables::Variable;
use super::args::Args;
use super::schema::{FieldDef, TypeDef};

const MAX_DEPTH: usize = 64;
const MAX_TOKENS: usize = 200_000;
/// Counted with every fragment written out where it is used.
const MAX_SELECTIONS: usize = 20_000;
const MAX_FAULTS: usize = 50;

/// One field of a plan.
pub struct Selected {
    /// The alias, or else the name.
    pub key: Name,
    pub definition: FieldDef,
    pub args: Args,
    /// The types of the fragments around it: it applies to objects that are of them all.
    pub conditions: Vec<TypeDef>,
    pub children: Vec<Selected>,
    pub source: Node<apollo_compiler::ast::Field>,
}

pub struct Plan {
    pub name: Option<String>,
    pub is_mutation: bool,
    pub fields: Vec<Selected>,
    /// The most nodes that it can ask for.
    pub node_count: u64,
}

/// The entries of a reply's `errors`.
pub type Faults = Vec<Json>;

pub fn fault(message: impl Into<String>) -> Faults {
    vec![json!({"message": message.into()})]
}

pub fn locations(document: &Document, span: Option<SourceSpan>) -> Json {
    let place = span.and_then(|span| span.line_column(&document.sources));
    place.iter().map(|place| json!({"line": place.line, "column": place.column})).collect()
}

pub fn parse(text: &str) -> Result<Document, Faults> {
    let mut parser = Parser::new().recursion_limit(2 * MAX_DEPTH).token_limit(MAX_TOKENS);
    parser.parse_ast(text, "").map_err(|failed| {
        if parser.tokens_reached() > MAX_TOKENS {
            return fault(format!("This query is too large: it has over {MAX_TOKENS} tokens."));
        }
        if parser.recursion_reached() > 2 * MAX_DEPTH {
            return fault(too_deep());
        }
        let span = failed.errors.iter().next().and_then(|first| {
            use apollo_compiler::diagnostic::ToCliReport;
            first.error.location()
        });
        let place = locations(&failed.partial, span);
        let token = span.and_then(|span| text.get(span.offset()..span.end_offset()));
        let message = match token.filter(|token| !token.is_empty() && !place[0].is_null()) {
            Some(token) => format!("Parse error on {} at [{}, {}]", json!(token), place[0]["line"], place[0]["column"]),
            None => "Unexpected end of document".to_owned(),
        };
        vec![json!({"message": message, "locations": place})]
    })
}

fn too_deep() -> String {
    format!("This query is nested too deeply: the limit is {MAX_DEPTH} levels.")
}

/// Checks the whole document, and plans the operation that the request names.
pub fn plan(document: &Document, name: Option<&str>, values: &Map<String, Json>) -> Result<Plan, Faults> {
    let mut planner = Planner::new(document);
    let operations = planner.index_definitions();
    let chosen = match name {
        Some(name) => operations.iter().position(|operation| operation.name.as_deref() == Some(name)),
        None => (operations.len() == 1).then_some(0),
    };
    let mut planned = None;
    for (index, operation) in operations.iter().enumerate() {
        let is_chosen = chosen == Some(index);
        let fields = planner.operation(operation, is_chosen.then_some(values));
        if is_chosen {
            planned = Some((operation.operation_type.is_mutation(), fields));
        }
    }
    planner.report_unused_fragments();
    for faults in [planner.faults, planner.variable_faults] {
        if !faults.is_empty() {
            return Err(faults);
        }
    }
    let (is_mutation, fields) = planned.ok_or_else(|| match name {
        Some(name) => fault(format!("No operation named {}", json!(name))),
        None => fault("An operation name is required"),
    })?;
    let node_count = cost::node_count(document, &fields)?;
    let name = chosen.and_then(|index| operations[index].name.as_deref()).map(str::to_owned);
    Ok(Plan { name, is_mutation, fields, node_count })
}

struct Planner<'d> {
    document: &'d Document,
    /// Each with whether it has been used.
    fragments: HashMap<&'d str, (&'d Node<FragmentDefinition>, bool)>,
    /// The fragments that are being written out, to find loops.
    spreading: Vec<&'d str>,
    variables: HashMap<&'d str, Variable<'d>>,
    /// What messages call the current operation.
    operation_name: String,
    path: Vec<Step<'d>>,
    depth: usize,
    selections_left: usize,
    copied_bytes: usize,
    faults: Faults,
    /// Bad values, which matter only if the document is sound.
    variable_faults: Faults,
}

/// A part of a fault's `path`: a prefix and a name, joined only when there is a fault.
type Step<'d> = (&'static str, &'d str);

impl<'d> Planner<'d> {
    fn new(document: &'d Document) -> Self {
        Self {
            document,
            fragments: HashMap::new(),
            spreading: Vec::new(),
            variables: HashMap::new(),
            operation_name: String::new(),
            path: Vec::new(),
            depth: 0,
            selections_left: MAX_SELECTIONS,
            copied_bytes: 0,
            faults: Vec::new(),
            variable_faults: Vec::new(),
        }
    }

    fn report(&mut self, at: Option<SourceSpan>, extensions: Json, message: String) {
        if self.faults.len() >= MAX_FAULTS {
            return;
        }
        let path: Vec<String> =
            self.path.iter().map(|(prefix, name)| format!("{prefix} {name}").trim().to_owned()).collect();
        let fault = json!({"path": path, "extensions": extensions, "locations": locations(self.document, at), "message": message});
        // A fragment is checked once for each use.
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    fn within<T>(&mut self, step: Step<'d>, work: impl FnOnce(&mut Self) -> T) -> T {
        self.path.push(step);
        let result = work(self);
        self.path.pop();
        result
    }

    /// Notes the fragments and returns the operations.
    fn index_definitions(&mut self) -> Vec<&'d Node<OperationDefinition>> {
        let mut operations = Vec::new();
        for definition in &self.document.definitions {
            match definition {
                Definition::OperationDefinition(operation) => operations.push(operation),
                Definition::FragmentDefinition(fragment) => {
                    let name = fragment.name.as_str();
                    if self.fragments.insert(name, (fragment, false)).is_some() {
                        let message = format!("Fragment name \"{name}\" must be unique");
                        self.report(
                            fragment.location(),
                            json!({"code": "fragmentNotUnique", "fragmentName": name}),
                            message,
                        );
                    }
                }
                other => self.report(
                    other.location(),
                    json!({"code": "queryContainsSchemaDefinitions"}),
                    "Query cannot contain schema definitions".into(),
                ),
            }
        }
        self.check_operation_names(&operations);
        operations
    }

    fn check_operation_names(&mut self, operations: &[&'d Node<OperationDefinition>]) {
        let mut seen = std::collections::HashSet::new();
        for operation in operations {
            let message = match &operation.name {
                None if operations.len() > 1 => {
                    "Operation name is required when multiple operations are present".to_owned()
                }
                Some(name) if !seen.insert(name) => {
                    format!("Operation name \"{name}\" must be unique")
                }
                _ => continue,
            };
            self.report(operation.location(), json!({"code": "uniquelyNamedOperations"}), message);
        }
    }

    fn operation(
        &mut self,
        operation: &'d Node<OperationDefinition>,
        values: Option<&Map<String, Json>>,
    ) -> Vec<Selected> {
        let keyword = operation.operation_type.name();
        let name = operation.name.as_deref();
        self.operation_name = name.map_or_else(|| format!("anonymous {keyword}"), str::to_owned);
        self.path = vec![(keyword, name.unwrap_or_default())];
        let (root, place) = match operation.operation_type {
            OperationType::Query => ("Query", "QUERY"),
            OperationType::Mutation => ("Mutation", "MUTATION"),
            OperationType::Subscription => ("Subscription", "SUBSCRIPTION"),
        };
        let Some(root) = TypeDef::named(root) else {
            let message = "Schema is not configured for subscriptions".into();
            self.report(operation.location(), json!({"code": "missingSubscriptionConfiguration"}), message);
            return Vec::new();
        };
        self.declare_variables(operation, values);
        self.is_included(&operation.directives, place);
        let mut fields = Vec::new();
        self.selections(root, &operation.selection_set, &[], &mut fields);
        self.check_conflicts(&fields.iter().collect::<Vec<_>>());
        self.report_unused_variables(operation);
        fields
    }

    fn report_unused_fragments(&mut self) {
        // A fault can hide the place where a fragment is used.
        if !self.faults.is_empty() {
            return;
        }
        for fragment in self.document.definitions.iter().filter_map(Definition::as_fragment_definition) {
            let name = fragment.name.as_str();
            if self.fragments.get(name).is_some_and(|(_, is_used)| !is_used) {
                self.path = vec![("fragment", name)];
                let message = format!("Fragment {name} was defined, but not used");
                self.report(
                    fragment.location(),
                    json!({"code": "useAndDefineFragment", "fragmentName": name}),
                    message,
                );
            }
        }
    }
}
