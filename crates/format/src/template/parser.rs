//! The grammar of Go's templates, with Go's complaints.

use std::collections::BTreeMap;

use super::functions;
use super::lexer::{Kind, Lexed, Lexer, Token};
use super::tree::{Branch, Node, Operand, Pipeline, Term};
use crate::jq::Value;
use crate::limits::{self, Exceeded};
use crate::text::quote;

pub const KEYWORDS: [&str; 11] =
    ["block", "break", "continue", "define", "else", "end", "if", "nil", "range", "template", "with"];
const MAX_NESTING: usize = 200;

/// The templates by name. The main one is called `""`.
pub type Templates<'s> = BTreeMap<String, Vec<Node<'s>>>;

/// What ended a list of nodes.
#[derive(PartialEq)]
enum Ending {
    Input,
    End,
    Else,
}

struct Parser<'s> {
    /// What is left, last token first.
    tokens: Vec<Lexed<Token<'s>>>,
    /// Where the last token ended.
    offset: usize,
    variables: Vec<&'s str>,
    templates: Templates<'s>,
    nesting: usize,
    in_range: bool,
}

pub fn parse(source: &str) -> Lexed<Templates<'_>> {
    let mut lexer = Lexer::new(source);
    let mut tokens = vec![lexer.token()];
    while tokens.last().is_some_and(|last| last.as_ref().is_ok_and(|token| token.kind != Kind::End)) {
        tokens.push(lexer.token());
    }
    tokens.reverse();
    let mut parser =
        Parser { tokens, offset: 0, variables: vec!["$"], templates: Templates::new(), nesting: 0, in_range: false };
    match parser.list()? {
        (main, Ending::Input) => parser.templates.insert(String::new(), main),
        (_, Ending::End) => return parser.fail("unexpected {{end}}"),
        (_, Ending::Else) => return parser.fail("unexpected {{else}}"),
    };
    Ok(parser.templates)
}

impl<'s> Parser<'s> {
    fn fail<T>(&self, message: impl ToString) -> Lexed<T> {
        Err((self.offset, message.to_string()))
    }

    fn unexpected<T>(&self, token: Token, context: &str) -> Lexed<T> {
        self.fail(format!("unexpected {} in {context}", token.describe()))
    }

    /// The last token, which is the end or a mistake, repeats.
    fn ahead(&self, skipped: usize) -> Lexed<Token<'s>> {
        self.tokens[self.tokens.len().saturating_sub(1 + skipped)].clone()
    }

    fn next(&mut self) -> Lexed<Token<'s>> {
        let token = self.ahead(0)?;
        if token.kind != Kind::End {
            self.tokens.pop();
        }
        self.offset = token.offset + token.text.len();
        Ok(token)
    }

    fn close(&mut self, context: &str) -> Lexed<()> {
        let token = self.next()?;
        if token.kind == Kind::Close { Ok(()) } else { self.unexpected(token, context) }
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Lexed<T>) -> Lexed<T> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            limits::refuse(Exceeded::Nesting);
        }
        let parsed = parse(self);
        self.nesting -= 1;
        parsed
    }

    fn list(&mut self) -> Lexed<(Vec<Node<'s>>, Ending)> {
        let mut nodes = Vec::new();
        loop {
            let token = self.next()?;
            match token.kind {
                Kind::End => return Ok((nodes, Ending::Input)),
                Kind::Text => nodes.push(Node::Text(token.text)),
                _ if !KEYWORDS.contains(&self.ahead(0)?.text) || self.ahead(0)?.text == "nil" => {
                    nodes.push(Node::Action(self.pipeline("command", "}}")?));
                }
                _ => match self.next()?.text {
                    "end" => return self.close("end").map(|()| (nodes, Ending::End)),
                    "else" => return Ok((nodes, Ending::Else)),
                    keyword => nodes.extend(self.nested(|parser| parser.control(keyword))?),
                },
            }
        }
    }

    fn list_to_end(&mut self) -> Lexed<Vec<Node<'s>>> {
        match self.list()? {
            (nodes, Ending::End) => Ok(nodes),
            (_, Ending::Input) => self.fail("unexpected EOF"),
            (_, Ending::Else) => self.fail("expected end; found {{else}}"),
        }
    }

    fn control(&mut self, keyword: &str) -> Lexed<Option<Node<'s>>> {
        Ok(Some(match keyword {
            "if" => Node::If(self.branch(keyword)?),
            "with" => Node::With(self.branch(keyword)?),
            "range" => Node::Range(self.branch(keyword)?),
            "break" | "continue" => {
                self.close(&format!("{{{{{keyword}}}}}"))?;
                if !self.in_range {
                    return self.fail(format!("{{{{{keyword}}}}} outside {{{{range}}}}"));
                }
                if keyword == "break" { Node::Break } else { Node::Continue }
            }
            _ => return self.named(keyword),
        }))
    }

    fn branch(&mut self, keyword: &str) -> Lexed<Branch<'s>> {
        let scope = self.variables.len();
        let was_in_range = self.in_range;
        let pipeline = self.pipeline(keyword, "}}")?;
        self.in_range |= keyword == "range";
        let (body, ending) = self.list()?;
        self.in_range = was_in_range;
        let otherwise = match ending {
            Ending::Input => return self.fail("unexpected EOF"),
            Ending::End => Vec::new(),
            Ending::Else if keyword != "range" && self.ahead(0)?.text == keyword => {
                self.next()?;
                Vec::from_iter(self.nested(|parser| parser.control(keyword))?)
            }
            Ending::Else => self.close("input").and_then(|()| self.list_to_end())?,
        };
        self.variables.truncate(scope);
        Ok(Branch { pipeline, body, otherwise })
    }

    /// `define`, `template`, or `block`, which is both.
    fn named(&mut self, keyword: &str) -> Lexed<Option<Node<'s>>> {
        let context = format!("{keyword} clause");
        let token = self.ahead(0)?;
        if token.kind != Kind::String {
            return self.unexpected(token, &context);
        }
        if keyword == "define" && self.nesting > 1 {
            return self.fail("unexpected <define> in command");
        }
        let name = self.operand(&context)?;
        let argument = if keyword == "define" || self.ahead(0)?.kind == Kind::Close {
            self.close(&context).map(|()| None)?
        } else {
            Some(self.pipeline(&context, "}}")?)
        };
        if keyword != "template" {
            let outside = (std::mem::replace(&mut self.variables, vec!["$"]), std::mem::take(&mut self.in_range));
            let body = self.list_to_end()?;
            (self.variables, self.in_range) = outside;
            let name = token.literal().unwrap_or_default().to_text();
            if self.templates.insert(name.clone(), body).is_some_and(|earlier| !earlier.is_empty()) {
                return self.fail(format!("template: multiple definition of template {}", quote(&name)));
            }
        }
        Ok((keyword != "define").then_some(Node::Call { name, argument }))
    }

    /// The variables before `:=` or `=`, and whether it was the latter.
    fn declaration(&mut self, context: &str) -> Lexed<(Vec<&'s str>, bool)> {
        let mut variables = Vec::new();
        while self.ahead(0)?.kind == Kind::Variable && matches!(self.ahead(1)?.text, ":=" | "=" | ",") {
            variables.push(self.next()?.text);
            match self.next()?.text {
                "," if context == "range" && variables.len() < 2 => {}
                "," => return self.fail(format!("too many declarations in {context}")),
                operator => {
                    self.variables.extend(&variables);
                    return Ok((variables, operator == "="));
                }
            }
        }
        if variables.is_empty() { Ok((variables, false)) } else { self.fail("range can only initialize variables") }
    }

    fn pipeline(&mut self, context: &str, closer: &str) -> Lexed<Pipeline<'s>> {
        let (variables, assigns) = self.declaration(context)?;
        let mut commands = Vec::new();
        while self.ahead(0)?.text != closer {
            commands.push(self.command(context)?);
        }
        self.next()?;
        if commands.is_empty() {
            return self.fail(format!("missing value for {context}"));
        }
        let is_constant =
            |first: &Operand| first.fields.is_empty() && matches!(first.term, Term::Dot | Term::Literal(..));
        match commands.iter().skip(1).position(|command| is_constant(&command[0])) {
            Some(at) => self.fail(format!("non executable command in pipeline stage {}", at + 2)),
            None => Ok(Pipeline { variables, assigns, commands }),
        }
    }

    fn command(&mut self, context: &str) -> Lexed<Vec<Operand<'s>>> {
        let mut operands = vec![self.operand(context)?];
        loop {
            let token = self.ahead(0)?;
            match token.text {
                "}}" | ")" => return Ok(operands),
                "|" => return self.next().map(|_| operands),
                _ if token.offset == self.offset => return self.unexpected(token, "operand"),
                _ => operands.push(self.operand("operand")?),
            }
        }
    }

    fn operand(&mut self, context: &str) -> Lexed<Operand<'s>> {
        let token = self.next()?;
        let mut operand = Operand { term: self.term(token, context)?, fields: Vec::new(), offset: token.offset };
        if token.kind == Kind::Field && token.text != "." {
            operand.fields.push(&token.text[1..]);
        }
        let mut chained = false;
        while self.ahead(0).is_ok_and(|next| next.kind == Kind::Field && next.offset == self.offset && next.text != ".")
        {
            if token.text == "." || matches!(operand.term, Term::Literal(..)) {
                return self.fail(format!("unexpected . after term {}", token.describe()));
            }
            let field = self.next()?;
            if !std::mem::replace(&mut chained, true) {
                operand.offset = field.offset;
            }
            operand.fields.push(&field.text[1..]);
        }
        Ok(operand)
    }

    fn term(&mut self, token: Token<'s>, context: &str) -> Lexed<Term<'s>> {
        let text = token.text;
        Ok(match (token.kind, text) {
            (Kind::Field, _) => Term::Dot,
            (Kind::Variable, _) if self.variables.contains(&text) => Term::Variable(text),
            (Kind::Variable, _) => return self.fail(format!("undefined variable \"{text}\"")),
            (Kind::Number | Kind::String | Kind::Character, _) => {
                Term::Literal(token.literal().or_else(|message| self.fail(message))?, text)
            }
            (Kind::Word, "true" | "false") => Term::Literal((text == "true").into(), text),
            (Kind::Word, "nil") => Term::Literal(Value::Null, text),
            (Kind::Word, _) if functions::find(text).is_some() => Term::Function(text),
            (Kind::Word, _) if !KEYWORDS.contains(&text) => {
                return self.fail(format!("function \"{text}\" not defined"));
            }
            (Kind::Symbol, "(") => Term::Group(self.nested(|parser| parser.pipeline("parenthesized pipeline", ")"))?),
            _ => return self.unexpected(token, context),
        })
    }
}
