//! Runs a parsed template.

use std::io::{self, Write};

use super::functions::{self, Function, Parameter};
use super::helpers::Helpers;
use super::parser::Templates;
use super::print::{go_type, show};
use super::tree::{Branch, Node, Operand, Pipeline, Term, command_text};
use crate::jq::Value;
use crate::limits;

/// A value, and how Go's reflection holds it, which its messages reveal.
#[derive(Clone)]
enum Held {
    /// No value at all: a missing key, or null once a pipeline has passed it on.
    Missing,
    /// Still inside the `interface {}` of a map or slice.
    Boxed(Value),
    Bare(Value),
}

impl Held {
    fn bare(value: Value) -> Self {
        if value.is_null() { Self::Missing } else { Self::Bare(value) }
    }

    fn into_value(self) -> Value {
        match self {
            Self::Missing => Value::Null,
            Self::Boxed(value) | Self::Bare(value) => value,
        }
    }
}

pub enum Stop {
    Break,
    Continue,
    Write(io::Error),
    Failed { offset: usize, message: String },
}

type Flow<T = ()> = Result<T, Stop>;

/// The part of the template that an error is blamed on.
#[derive(Clone, Copy)]
enum Place<'t> {
    Start,
    Operand(&'t Operand<'t>),
    Command(&'t [Operand<'t>]),
}

pub struct Execution<'t> {
    templates: &'t Templates<'t>,
    helpers: &'t mut Helpers,
    out: &'t mut dyn Write,
    name: &'t str,
    variables: Vec<(&'t str, Held)>,
    place: Place<'t>,
}

pub fn execute<'t>(
    templates: &'t Templates<'t>,
    data: Value,
    helpers: &'t mut Helpers,
    out: &'t mut dyn Write,
) -> Flow {
    let mut execution = Execution { templates, helpers, out, name: "", variables: Vec::new(), place: Place::Start };
    execution.template(("", &templates[""]), Held::bare(data))
}

impl<'t> Execution<'t> {
    fn fail<T>(&self, message: impl AsRef<str>) -> Flow<T> {
        match self.place {
            Place::Start => self.fail_at(0, "", message.as_ref()),
            Place::Operand(operand) => self.fail_at(operand.offset, &operand.to_string(), message.as_ref()),
            Place::Command(command) => self.fail_at(command[0].offset, &command_text(command), message.as_ref()),
        }
    }

    fn fail_at<T>(&self, offset: usize, text: &str, message: &str) -> Flow<T> {
        Err(Stop::Failed { offset, message: format!("executing \"{}\" at <{text}>: {message}", self.name) })
    }

    fn write(&mut self, text: &str) -> Flow {
        limits::spend(text.len() / 16);
        self.out.write_all(text.as_bytes()).map_err(Stop::Write)
    }

    fn template(&mut self, (name, nodes): (&'t str, &'t [Node<'t>]), dot: Held) -> Flow {
        let variables = std::mem::replace(&mut self.variables, vec![("$", dot.clone())]);
        let caller = std::mem::replace(&mut self.name, name);
        self.list(nodes, &dot)?;
        (self.name, self.variables) = (caller, variables);
        Ok(())
    }

    fn list(&mut self, nodes: &'t [Node<'t>], dot: &Held) -> Flow {
        limits::step();
        let scope = self.variables.len();
        let flow = nodes.iter().try_for_each(|node| self.node(node, dot));
        self.variables.truncate(scope);
        flow
    }

    fn node(&mut self, node: &'t Node<'t>, dot: &Held) -> Flow {
        let scope = self.variables.len();
        match node {
            Node::Text(text) => self.write(text)?,
            Node::Action(pipeline) => {
                let value = self.pipeline(pipeline, dot)?;
                return match value {
                    _ if !pipeline.variables.is_empty() => Ok(()),
                    Held::Missing => self.write("<no value>"),
                    _ => self.write(&show(&value.into_value())),
                };
            }
            Node::If(branch) | Node::With(branch) => {
                let value = self.pipeline(&branch.pipeline, dot)?;
                if functions::is_true(&value.clone().into_value()) {
                    self.list(&branch.body, if matches!(node, Node::With(_)) { &value } else { dot })?;
                } else {
                    self.list(&branch.otherwise, dot)?;
                }
            }
            Node::Range(branch) => self.range(branch, dot)?,
            Node::Call { name, argument } => self.call_template(name, argument.as_ref(), dot)?,
            Node::Break => return Err(Stop::Break),
            Node::Continue => return Err(Stop::Continue),
        }
        self.variables.truncate(scope);
        Ok(())
    }

    fn call_template(&mut self, name: &Operand, argument: Option<&'t Pipeline<'t>>, dot: &Held) -> Flow {
        let found = match &name.term {
            Term::Literal(name, _) => self.templates.get_key_value(&name.to_text()),
            _ => None,
        };
        let Some((found, nodes)) = found else {
            let argument = argument.map(|pipeline| format!(" {pipeline}")).unwrap_or_default();
            let action = format!("{{{{template {name}{argument}}}}}");
            return self.fail_at(name.offset, &action, &format!("template {name} not defined"));
        };
        let dot = argument.map_or(Ok(Held::Missing), |pipeline| self.pipeline(pipeline, dot))?;
        self.template((found, nodes), dot)
    }

    fn range(&mut self, branch: &'t Branch<'t>, dot: &Held) -> Flow {
        let names = &branch.pipeline.variables;
        let collection = self.pipeline(&branch.pipeline, dot)?.into_value();
        let entries: Box<dyn Iterator<Item = (Value, Held)>> = match &collection {
            Value::Null => Box::new(std::iter::empty()),
            Value::Array(items) => {
                Box::new(items.iter().enumerate().map(|(at, item)| (at.into(), Held::Boxed(item.clone()))))
            }
            Value::Object(map) => {
                Box::new(map.iter().map(|(key, value)| (Value::String(key.clone()), Held::Boxed(value.clone()))))
            }
            Value::Int(count) if names.len() > 1 => {
                return self.fail(format!("can't use {count} to iterate over more than one variable"));
            }
            Value::Int(count) => Box::new((0..*count).map(|number| (Value::Null, Held::Bare(Value::Int(number))))),
            _ => return self.fail(format!("range can't iterate over {}", show(&collection))),
        };
        let mut entries = entries.peekable();
        if entries.peek().is_none() {
            return self.list(&branch.otherwise, dot);
        }
        for (key, item) in entries {
            for (name, value) in names.iter().rev().zip([item.clone(), Held::Bare(key)]) {
                *self.variable(name)? = value;
            }
            match self.list(&branch.body, &item) {
                Err(Stop::Break) => break,
                Err(Stop::Continue) => {}
                flow => flow?,
            }
        }
        Ok(())
    }

    fn variable(&mut self, name: &str) -> Flow<&mut Held> {
        limits::spend(self.variables.len() / 16);
        match self.variables.iter().rposition(|(known, _)| *known == name) {
            Some(at) => Ok(&mut self.variables[at].1),
            None => self.fail(format!("undefined variable: {name}")),
        }
    }

    fn pipeline(&mut self, pipeline: &'t Pipeline<'t>, dot: &Held) -> Flow<Held> {
        let mut piped = None;
        for command in &pipeline.commands {
            piped = Some(Held::bare(self.command(command, piped, dot)?.into_value()));
        }
        let value = piped.unwrap_or(Held::Missing);
        for name in &pipeline.variables {
            if pipeline.assigns {
                *self.variable(name)? = value.clone();
            } else {
                self.variables.push((name, value.clone()));
            }
        }
        Ok(value)
    }

    fn command(&mut self, command: &'t [Operand<'t>], piped: Option<Held>, dot: &Held) -> Flow<Held> {
        let first = &command[0];
        self.place = Place::Operand(first);
        let has_arguments = command.len() > 1 || piped.is_some();
        match (&first.term, first.fields.last()) {
            (Term::Function(name), None) => self.call(name, command, piped, dot),
            (_, Some(field)) if has_arguments => self.fail(format!("{field} is not a method but has arguments")),
            _ if has_arguments => self.fail(format!("can't give argument to non-function {first}")),
            (Term::Literal(Value::Null, _), _) => self.fail("nil is not a command"),
            _ => self.operand(first, dot),
        }
    }

    fn operand(&mut self, operand: &'t Operand<'t>, dot: &Held) -> Flow<Held> {
        limits::step();
        self.place = Place::Operand(operand);
        let start = match &operand.term {
            Term::Dot => dot.clone(),
            Term::Variable(name) => self.variable(name)?.clone(),
            Term::Literal(value, _) => Held::Bare(value.clone()),
            Term::Group(pipeline) => self.pipeline(pipeline, dot)?,
            Term::Function(name) => self.call(name, std::slice::from_ref(operand), None, dot)?,
        };
        operand.fields.iter().try_fold(start, |holder, name| self.field(holder, name))
    }

    fn field(&self, holder: Held, name: &str) -> Flow<Held> {
        match holder {
            Held::Missing => Ok(Held::Missing),
            Held::Boxed(Value::Object(map)) | Held::Bare(Value::Object(map)) => {
                Ok(map.get(name).cloned().map_or(Held::Missing, Held::Boxed))
            }
            Held::Boxed(Value::Null) => self.fail(format!("nil pointer evaluating interface {{}}.{name}")),
            Held::Boxed(_) => self.fail(format!("can't evaluate field {name} in type interface {{}}")),
            Held::Bare(value) => self.fail(format!("can't evaluate field {name} in type {}", go_type(&value))),
        }
    }

    fn call(&mut self, name: &str, command: &'t [Operand<'t>], piped: Option<Held>, dot: &Held) -> Flow<Held> {
        let Some(function) = functions::find(name) else {
            return self.fail(format!("\"{name}\" is not a defined function"));
        };
        let operands = &command[1..];
        self.check_count(function, operands.len(), piped.is_some())?;
        let mut arguments = Vec::new();
        for operand in operands {
            let value = self.argument(operand, function.parameter(arguments.len()), dot)?;
            if matches!((name, functions::is_true(&value)), ("and", false) | ("or", true)) {
                return Ok(Held::bare(value));
            }
            arguments.push(value);
        }
        if let Some(piped) = piped {
            arguments.push(self.convert(piped, function.parameter(arguments.len()))?);
        }
        let result = match name {
            "len" if arguments[0].is_null() && operands.first().is_some_and(|operand| self.is_boxed(operand, dot)) => {
                Err("len of nil pointer".to_owned())
            }
            _ => (function.run)(self.helpers, &arguments),
        };
        let printed = self.helpers.take_rendered();
        self.write(&printed)?;
        result.map(Held::bare).or_else(|why| {
            self.place = Place::Command(command);
            self.fail(format!("error calling {name}: {why}"))
        })
    }

    /// Go's `len` tells a null field from a missing one.
    fn is_boxed(&mut self, operand: &'t Operand<'t>, dot: &Held) -> bool {
        !matches!(operand.term, Term::Group(_)) && matches!(self.operand(operand, dot), Ok(Held::Boxed(_)))
    }

    fn check_count(&self, function: &Function, written: usize, piped: bool) -> Flow {
        let given = written + usize::from(piped);
        let name = function.name;
        match function.parameters {
            [fixed @ .., Parameter::Rest] if given >= fixed.len() => Ok(()),
            [fixed @ .., Parameter::Rest] => {
                self.fail(format!("wrong number of args for {name}: want at least {} got {written}", fixed.len()))
            }
            all if given == all.len() => Ok(()),
            all => self.fail(format!("wrong number of args for {name}: want {} got {given}", all.len())),
        }
    }

    fn argument(&mut self, operand: &'t Operand<'t>, parameter: Parameter, dot: &Held) -> Flow<Value> {
        let held = self.operand(operand, dot)?;
        let Term::Literal(value, text) = &operand.term else {
            return self.convert(held, parameter);
        };
        match (parameter, value) {
            (Parameter::Int, Value::Float(number)) if number.fract() == 0.0 => Ok(Value::Int(*number as i128)),
            (Parameter::List, Value::Null) => Ok(Value::from_iter([])),
            _ if parameter.accepts(value) => Ok(value.clone()),
            (_, Value::Null) => self.fail(format!("cannot assign nil to {}", parameter.go_type())),
            (Parameter::Int, _) => self.fail(format!("expected integer; found {text}")),
            (Parameter::List, _) => self.fail(format!("can't handle {text} for arg of type []interface {{}}")),
            _ => self.fail(format!("expected string; found {text}")),
        }
    }

    fn convert(&self, held: Held, parameter: Parameter) -> Flow<Value> {
        let wanted = parameter.go_type();
        let found = match (held, parameter) {
            (Held::Boxed(value) | Held::Bare(value), _) if parameter.accepts(&value) => {
                return Ok(value);
            }
            (Held::Missing, Parameter::Any | Parameter::Rest) => return Ok(Value::Null),
            (Held::Missing, Parameter::List) => return Ok(Value::from_iter([])),
            (Held::Missing, _) => return self.fail(format!("invalid value; expected {wanted}")),
            (Held::Boxed(Value::Null), _) => "interface {}",
            (Held::Boxed(value) | Held::Bare(value), _) => go_type(&value),
        };
        self.fail(format!("wrong type for value; expected {wanted}; got {found}"))
    }
}
