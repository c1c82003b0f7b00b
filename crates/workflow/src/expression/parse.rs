//! From an expression's tokens to its tree.

use super::Expression;
use super::functions::Function;
use super::tokens::{self, Kind, Token, unexpected};
use crate::{Error, Names, Result, invalid};

const LONGEST: usize = 21_000;
const DEEPEST: usize = 50;

/// Runs of operators are lists, so that a tree is never deeper than its brackets.
#[derive(Clone, Debug)]
pub enum Tree {
    Null,
    Boolean(bool),
    Number(f64),
    Text(String),
    Context(&'static str),
    Group(Box<Tree>),
    Not(Box<Tree>),
    Or(Vec<Tree>),
    And(Vec<Tree>),
    Compare(Box<Tree>, Vec<(&'static str, Tree)>),
    Index(Box<Tree>, Box<Tree>),
    /// The object filter, `.*`.
    Filter(Box<Tree>),
    Call(Function, Vec<Tree>),
}

pub fn parse(source: &str, names: Names) -> Result<Expression> {
    if source.encode_utf16().count() > LONGEST {
        return invalid(format!("Exceeded max expression length {LONGEST}"));
    }
    let tokens = tokens::split(source)?;
    if tokens.is_empty() {
        return invalid("An expression was expected");
    }
    let mut parser = Parser { rest: &tokens, names, depth: 0, checks_status: false };
    let tree = parser.expression()?;
    match parser.rest.first() {
        Some(token) => unexpected(token.source),
        None => Ok(Expression { tree, checks_status: parser.checks_status }),
    }
}

struct Parser<'a> {
    rest: &'a [Token<'a>],
    names: Names,
    depth: usize,
    checks_status: bool,
}

type Rule<'a> = fn(&mut Parser<'a>) -> Result<Tree>;

impl<'a> Parser<'a> {
    fn expression(&mut self) -> Result<Tree> {
        self.nested(|parser| parser.logical("||", Tree::Or, Self::conjunction))
    }

    fn conjunction(&mut self) -> Result<Tree> {
        self.logical("&&", Tree::And, Self::equality)
    }

    fn equality(&mut self) -> Result<Tree> {
        self.comparison(&["==", "!="], Self::ordering)
    }

    fn ordering(&mut self) -> Result<Tree> {
        self.comparison(&["<", "<=", ">", ">="], Self::unary)
    }

    fn logical(&mut self, sign: &str, join: fn(Vec<Tree>) -> Tree, operand: Rule<'a>) -> Result<Tree> {
        let mut operands = vec![operand(self)?];
        while self.eat(sign) {
            operands.push(self.nested(operand)?);
        }
        Ok(if operands.len() == 1 { operands.remove(0) } else { join(operands) })
    }

    fn comparison(&mut self, signs: &[&'static str], operand: Rule<'a>) -> Result<Tree> {
        let first = operand(self)?;
        let mut others = Vec::new();
        while let Some(sign) = signs.iter().find(|sign| self.eat(sign)) {
            others.push((*sign, operand(self)?));
        }
        Ok(if others.is_empty() { first } else { Tree::Compare(first.into(), others) })
    }

    fn unary(&mut self) -> Result<Tree> {
        if self.eat("!") {
            return Ok(Tree::Not(self.nested(Self::unary)?.into()));
        }
        let primary = self.primary()?;
        match primary {
            Tree::Context(_) | Tree::Group(_) | Tree::Call(..) => self.members(primary),
            literal => Ok(literal),
        }
    }

    fn members(&mut self, of: Tree) -> Result<Tree> {
        let member = if self.eat(".") {
            let token = self.take()?;
            match token.kind {
                Kind::Name => Tree::Index(of.into(), Tree::Text(token.source.into()).into()),
                _ if token.source == "*" => Tree::Filter(of.into()),
                _ => return unexpected(token.source),
            }
        } else if self.eat("[") {
            let member =
                if self.eat("*") { Tree::Filter(of.into()) } else { Tree::Index(of.into(), self.expression()?.into()) };
            self.expect("]")?;
            member
        } else {
            return Ok(of);
        };
        self.nested(|parser| parser.members(member))
    }

    fn primary(&mut self) -> Result<Tree> {
        let Token { kind, source } = self.take()?;
        match kind {
            Kind::Null => Ok(Tree::Null),
            Kind::Boolean(flag) => Ok(Tree::Boolean(flag)),
            Kind::Number(number) => Ok(Tree::Number(number)),
            Kind::Text => Ok(Tree::Text(source[1..source.len() - 1].replace("''", "'"))),
            Kind::Name if self.eat("(") => self.call(source),
            Kind::Name => match self.names.context(source) {
                Some(context) => Ok(Tree::Context(context)),
                None => invalid(format!("Unrecognized named-value: '{source}'")),
            },
            Kind::Sign if source == "(" => {
                let inner = self.expression()?;
                self.expect(")")?;
                Ok(Tree::Group(inner.into()))
            }
            Kind::Sign => unexpected(source),
        }
    }

    fn call(&mut self, name: &str) -> Result<Tree> {
        let mut arguments = Vec::new();
        while !self.eat(")") {
            arguments.push(self.expression()?);
            if !self.eat(",") {
                self.expect(")")?;
                break;
            }
        }
        let function = Function::find(name, arguments.len(), self.names)?;
        self.checks_status |= function.is_status();
        Ok(Tree::Call(function, arguments))
    }

    fn nested(&mut self, rule: impl FnOnce(&mut Self) -> Result<Tree>) -> Result<Tree> {
        if self.depth == DEEPEST {
            return invalid(format!("Exceeded max expression depth {DEEPEST}"));
        }
        self.depth += 1;
        let tree = rule(self);
        self.depth -= 1;
        tree
    }

    fn take(&mut self) -> Result<Token<'a>> {
        self.rest.split_off_first().copied().ok_or_else(|| Error::new("Unexpected end of expression"))
    }

    fn eat(&mut self, sign: &str) -> bool {
        let is_next = self.rest.first().is_some_and(|token| token.source == sign);
        if is_next {
            self.rest = &self.rest[1..];
        }
        is_next
    }

    fn expect(&mut self, sign: &str) -> Result<()> {
        let token = self.take()?;
        if token.source == sign { Ok(()) } else { unexpected(token.source) }
    }
}
