//! gojq's grammar. jaq's own parser accepts another language and reports other positions.

mod terms;

use std::collections::BTreeSet;

use jaq_core::load::Arena;
use jaq_core::load::parse::{BinaryOp, Def};
use jaq_core::ops::{Cmp, Math};

use super::lexer::{Kind, Lexer, SyntaxError, Token};
use super::lower::{self, Operator, Term};
use crate::limits::{self, Exceeded};

/// Terms are compiled and run by recursion. Each level of brackets takes two.
const MAX_NESTING: usize = 256;
const KEYWORDS: [&str; 21] = [
    "and", "as", "break", "catch", "def", "elif", "else", "end", "false", "foreach", "if", "import", "include",
    "label", "module", "null", "or", "reduce", "then", "true", "try",
];
const ALTERNATIVE: u8 = 0;
const UPDATE: u8 = 1;
const COMPARISON: u8 = 4;

type Parsed<T> = Result<T, SyntaxError>;

fn operator<'s>(text: &str) -> Option<(u8, Operator<'s>)> {
    let math = |symbol| {
        let all = [Math::Add, Math::Sub, Math::Mul, Math::Div, Math::Rem];
        all.into_iter().find(|math| math.as_str() == symbol)
    };
    Some(match text {
        "//" => (ALTERNATIVE, BinaryOp::Alt),
        "=" => (UPDATE, BinaryOp::Assign),
        "|=" => (UPDATE, BinaryOp::Update),
        "//=" => (UPDATE, BinaryOp::UpdateAlt),
        "+=" | "-=" | "*=" | "/=" | "%=" => (UPDATE, BinaryOp::UpdateMath(math(&text[..1])?)),
        "or" => (2, BinaryOp::Or),
        "and" => (3, BinaryOp::And),
        "+" | "-" => (5, BinaryOp::Math(math(text)?)),
        "*" | "/" | "%" => (6, BinaryOp::Math(math(text)?)),
        _ => {
            let all = [Cmp::Eq, Cmp::Ne, Cmp::Lt, Cmp::Le, Cmp::Gt, Cmp::Ge];
            (COMPARISON, BinaryOp::Cmp(all.into_iter().find(|cmp| cmp.as_str() == text)?))
        }
    })
}

pub struct Parser<'s, 'n> {
    lexer: Lexer<'s>,
    next: Token<'s>,
    /// Holds strings once their escapes are resolved.
    arena: &'s Arena,
    /// Collects the names of the functions and variables that are used.
    used: &'n mut BTreeSet<&'s str>,
    /// The enclosing definitions that take a filter as an argument.
    higher_order: Vec<&'s str>,
    nesting: usize,
}

impl<'s, 'n> Parser<'s, 'n> {
    pub fn new(source: &'s str, arena: &'s Arena, used: &'n mut BTreeSet<&'s str>) -> Parsed<Self> {
        let mut lexer = Lexer::new(source);
        let next = lexer.token()?;
        Ok(Self { lexer, next, arena, used, higher_order: Vec::new(), nesting: 0 })
    }

    /// The module that the filter starts by importing, if it does.
    pub fn imported_module(&mut self) -> Parsed<Option<String>> {
        if !self.eat("import")? && !self.eat("include")? {
            return Ok(None);
        }
        match self.next.kind {
            Kind::Quote => Ok(Some(self.lexer.string_piece()?.0)),
            _ => Err(self.unexpected()),
        }
    }

    /// A whole filter, or `None` if there is nothing but definitions and comments.
    pub fn program(mut self) -> Parsed<Option<Term<'s>>> {
        let definitions = self.definitions()?;
        if self.next.kind == Kind::End {
            return Ok(None);
        }
        let body = self.query(true)?;
        self.expect("")?;
        Ok(Some(Term::Def(definitions, Box::new(body))))
    }

    pub fn definitions(&mut self) -> Parsed<Vec<Def<&'s str>>> {
        let mut definitions = Vec::new();
        while self.eat("def")? {
            let name = self.name()?;
            let args = self.arguments(|parser| match parser.next.kind {
                Kind::Variable => parser.advance(),
                _ => parser.name(),
            })?;
            self.expect(":")?;
            let enclosing = self.higher_order.len();
            if args.iter().any(|arg| !arg.starts_with('$')) {
                self.higher_order.push(name);
            }
            let body = self.query(true)?;
            self.higher_order.truncate(enclosing);
            self.expect(";")?;
            definitions.push(lower::definition(name, args, body));
        }
        Ok(definitions)
    }

    fn unexpected(&self) -> SyntaxError {
        self.lexer.unexpected(self.next)
    }

    fn advance(&mut self) -> Parsed<&'s str> {
        Ok(std::mem::replace(&mut self.next, self.lexer.token()?).text)
    }

    fn eat(&mut self, text: &str) -> Parsed<bool> {
        if self.next.text != text {
            return Ok(false);
        }
        self.advance().map(|_| true)
    }

    fn expect(&mut self, text: &str) -> Parsed<()> {
        if self.eat(text)? { Ok(()) } else { Err(self.unexpected()) }
    }

    fn name(&mut self) -> Parsed<&'s str> {
        let is_name = self.next.kind == Kind::Word && !KEYWORDS.contains(&self.next.text);
        if is_name { self.advance() } else { Err(self.unexpected()) }
    }

    fn variable(&mut self) -> Parsed<&'s str> {
        if self.next.kind == Kind::Variable { self.advance() } else { Err(self.unexpected()) }
    }

    fn deepen(&mut self) {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            limits::refuse(Exceeded::Nesting);
        }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outside = self.nesting;
        self.deepen();
        let parsed = parse(self);
        self.nesting = outside;
        parsed
    }

    fn separated<T>(&mut self, separator: &str, item: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator)? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn arguments<T>(&mut self, argument: impl Fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        if !self.eat("(")? {
            return Ok(Vec::new());
        }
        let arguments = self.separated(";", argument)?;
        self.expect(")").map(|()| arguments)
    }

    fn query_until(&mut self, closer: &str) -> Parsed<Term<'s>> {
        let query = self.query(true)?;
        self.expect(closer).map(|()| query)
    }

    /// A pipeline. In an object's value a comma ends it.
    fn query(&mut self, commas: bool) -> Parsed<Term<'s>> {
        let stage = |parser: &mut Self| {
            if commas { parser.separated(",", Self::binding) } else { Ok(vec![parser.expression(ALTERNATIVE)?]) }
        };
        let stages = self.nested(|parser| parser.separated("|", stage))?;
        let comma = |left, right| lower::join(left, BinaryOp::Comma, right);
        let stages = stages.into_iter().map(|stage| lower::balanced(stage, comma));
        Ok(lower::balanced(stages.collect(), lower::pipe))
    }

    /// An expression, or a form whose scope is the rest of the pipeline.
    fn binding(&mut self) -> Parsed<Term<'s>> {
        if self.next.text == "def" {
            return Ok(Term::Def(self.definitions()?, Box::new(self.query(true)?)));
        }
        if self.eat("label")? {
            let name = self.variable()?;
            self.expect("|")?;
            return Ok(Term::Label(name, Box::new(self.query(true)?)));
        }
        let source = self.expression(ALTERNATIVE)?;
        if !self.eat("as")? {
            return Ok(source);
        }
        let patterns = self.nested(|parser| parser.separated("?//", Self::pattern))?;
        self.expect("|")?;
        Ok(lower::destructure(source, patterns, self.query(true)?))
    }

    fn expression(&mut self, lowest: u8) -> Parsed<Term<'s>> {
        let outside = self.nesting;
        let mut left = self.term()?;
        let mut previous = None;
        while let Some((level, operator)) = operator(self.next.text).filter(|(level, _)| *level >= lowest) {
            if previous == Some(level) && matches!(level, UPDATE | COMPARISON) {
                return Err(self.unexpected());
            }
            self.advance()?;
            self.deepen();
            let right = self.expression(if level == ALTERNATIVE { level } else { level + 1 })?;
            left = lower::binary(left, operator, right);
            previous = Some(level);
        }
        self.nesting = outside;
        Ok(left)
    }
}
