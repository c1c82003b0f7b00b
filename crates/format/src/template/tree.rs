//! A parsed template. Its parts print as Go quotes them in error messages.

use std::fmt::{self, Display};

use crate::jq::Value;

pub enum Node<'s> {
    Text(&'s str),
    Action(Pipeline<'s>),
    If(Branch<'s>),
    With(Branch<'s>),
    Range(Branch<'s>),
    Call { name: Operand<'s>, argument: Option<Pipeline<'s>> },
    Break,
    Continue,
}

pub struct Branch<'s> {
    pub pipeline: Pipeline<'s>,
    pub body: Vec<Node<'s>>,
    pub otherwise: Vec<Node<'s>>,
}

pub struct Pipeline<'s> {
    pub variables: Vec<&'s str>,
    /// Whether the variables exist already (`=`) or are new (`:=`).
    pub assigns: bool,
    /// Each is an operand followed by its arguments.
    pub commands: Vec<Vec<Operand<'s>>>,
}

/// A term and the fields that follow it.
pub struct Operand<'s> {
    pub term: Term<'s>,
    pub fields: Vec<&'s str>,
    /// The offset that Go reports: that of the second field, if there are several.
    pub offset: usize,
}

pub enum Term<'s> {
    Dot,
    Variable(&'s str),
    Function(&'s str),
    /// The value and how it was written.
    Literal(Value, &'s str),
    Group(Pipeline<'s>),
}

impl Display for Operand<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match &self.term {
            Term::Dot if self.fields.is_empty() => formatter.write_str(".")?,
            Term::Dot => {}
            Term::Variable(text) | Term::Function(text) | Term::Literal(_, text) => formatter.write_str(text)?,
            Term::Group(pipeline) => write!(formatter, "({pipeline})")?,
        }
        self.fields.iter().try_for_each(|field| write!(formatter, ".{field}"))
    }
}

pub fn command_text(command: &[Operand]) -> String {
    command.iter().map(Operand::to_string).collect::<Vec<_>>().join(" ")
}

impl Display for Pipeline<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if !self.variables.is_empty() {
            write!(formatter, "{} {} ", self.variables.join(", "), if self.assigns { "=" } else { ":=" })?;
        }
        let commands: Vec<_> = self.commands.iter().map(|command| command_text(command)).collect();
        formatter.write_str(&commands.join(" | "))
    }
}
