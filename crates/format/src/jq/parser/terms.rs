//! What stands between the operators: paths, literals, calls, control forms and patterns.

use jaq_core::path::{Opt, Part};

use super::{ALTERNATIVE, Parsed, Parser};
use crate::jq::lexer::Kind;
use crate::jq::lower::{self, Pattern, Term, call, string};

impl<'s> Parser<'s, '_> {
    pub(super) fn term(&mut self) -> Parsed<Term<'s>> {
        self.nested(|parser| {
            let mut term = parser.atom()?;
            loop {
                if let Some(part) = parser.suffix()? {
                    let opt = if parser.eat("?")? { Opt::Optional } else { Opt::Essential };
                    term = lower::index(term, part, opt);
                } else if parser.eat("?")? {
                    term = Term::TryCatch(Box::new(term), None);
                } else {
                    return Ok(term);
                }
                parser.deepen();
            }
        })
    }

    fn suffix(&mut self) -> Parsed<Option<Part<Term<'s>>>> {
        if self.next.kind == Kind::Field {
            return Ok(Some(Part::Index(string(&self.advance()?[1..]))));
        }
        let dotted = self.eat(".")?;
        if dotted && self.next.kind == Kind::Quote {
            return Ok(Some(Part::Index(self.string(None)?)));
        }
        if !self.eat("[")? {
            return if dotted { Err(self.unexpected()) } else { Ok(None) };
        }
        if self.eat("]")? {
            return Ok(Some(Part::Range(None, None)));
        }
        if self.eat(":")? {
            return Ok(Some(Part::Range(None, Some(self.query_until("]")?))));
        }
        let start = self.query(true)?;
        if !self.eat(":")? {
            return self.expect("]").map(|()| Some(Part::Index(start)));
        }
        let end = if self.eat("]")? { None } else { Some(self.query_until("]")?) };
        Ok(Some(Part::Range(Some(start), end)))
    }

    fn atom(&mut self) -> Parsed<Term<'s>> {
        match (self.next.kind, self.next.text) {
            (Kind::Field, _) => Ok(Term::Id),
            (Kind::Quote, _) => self.string(None),
            (Kind::Number, _) => self.advance().map(Term::Num),
            (Kind::Variable, name) => {
                self.used.insert(name);
                self.advance().map(Term::Var)
            }
            (Kind::Format, name) => {
                self.advance()?;
                self.used.insert("_format");
                let format = call("_format", [string(&name[1..])]);
                if self.next.kind == Kind::Quote { self.string(Some(format)) } else { Ok(format) }
            }
            (_, "." | ".." | "(" | "[" | "{" | "-" | "+") => self.punctuated(),
            (_, "null" | "true" | "false" | "if" | "try" | "reduce" | "foreach" | "break") => self.keyword(),
            _ => self.call(),
        }
    }

    fn punctuated(&mut self) -> Parsed<Term<'s>> {
        Ok(match self.advance()? {
            "." if self.next.kind == Kind::Quote => {
                lower::index(Term::Id, Part::Index(self.string(None)?), Opt::Essential)
            }
            "." => Term::Id,
            ".." => Term::Recurse,
            "(" => self.query_until(")")?,
            "[" if self.eat("]")? => Term::Arr(None),
            "[" => Term::Arr(Some(Box::new(self.query_until("]")?))),
            "{" => self.object()?,
            "-" => Term::Neg(Box::new(self.term()?)),
            _ => {
                self.used.insert("_plus");
                lower::pipe(self.term()?, call("_plus", []))
            }
        })
    }

    fn keyword(&mut self) -> Parsed<Term<'s>> {
        Ok(match self.advance()? {
            "null" => call("_null", []),
            "true" => call("_true", []),
            "false" => call("_false", []),
            "break" => Term::Break(self.variable()?),
            "if" => self.conditional()?,
            "try" => {
                let body = Box::new(self.term()?);
                let handler = if self.eat("catch")? { Some(Box::new(self.term()?)) } else { None };
                Term::TryCatch(body, handler)
            }
            fold => self.fold(fold)?,
        })
    }

    fn conditional(&mut self) -> Parsed<Term<'s>> {
        let branches = self.separated("elif", |parser| {
            parser.deepen();
            Ok((parser.query_until("then")?, parser.query(true)?))
        })?;
        let otherwise = if self.eat("else")? { Some(Box::new(self.query(true)?)) } else { None };
        self.expect("end").map(|()| Term::IfThenElse(branches, otherwise))
    }

    fn fold(&mut self, keyword: &str) -> Parsed<Term<'s>> {
        let source = self.expression(ALTERNATIVE)?;
        self.expect("as")?;
        let pattern = self.pattern()?;
        self.expect("(")?;
        let start = self.query_until(";")?;
        if keyword == "reduce" {
            return Ok(lower::reduce(source, pattern, start, self.query_until(")")?));
        }
        let update = self.query(true)?;
        let extract = if self.eat(";")? { self.query(true)? } else { Term::Id };
        self.expect(")").map(|()| lower::foreach(source, pattern, [start, update, extract]))
    }

    fn call(&mut self) -> Parsed<Term<'s>> {
        let name = self.name()?;
        self.used.insert(name);
        let call = Term::Call(name, self.arguments(|parser| parser.query(true))?);
        // As a tail call this could chain closures without end, where no limit sees them.
        Ok(if self.higher_order.contains(&name) { lower::pipe(call, Term::Id) } else { call })
    }

    fn string(&mut self, format: Option<Term<'s>>) -> Parsed<Term<'s>> {
        let mut pieces = Vec::new();
        loop {
            let (text, ended) = self.lexer.string_piece()?;
            if !text.is_empty() || (ended && pieces.is_empty()) {
                pieces.push(string(self.arena.alloc(text)));
            }
            self.advance()?;
            if ended {
                return Ok(lower::concatenate(pieces));
            }
            let value = self.query(true)?;
            if self.next.text != ")" {
                return Err(self.unexpected());
            }
            pieces.push(lower::pipe(value, format.clone().unwrap_or(call("_text", []))));
        }
    }

    fn object(&mut self) -> Parsed<Term<'s>> {
        let mut entries = Vec::new();
        while !self.eat("}")? {
            let computed = self.next.text == "(";
            let key = self.key()?;
            let value = if self.eat(":")? { Some(self.query(false)?) } else { None };
            if (computed && value.is_none()) || (self.next.text != "}" && !self.eat(",")?) {
                return Err(self.unexpected());
            }
            entries.push((key, value));
        }
        Ok(lower::object(entries))
    }

    fn key(&mut self) -> Parsed<Term<'s>> {
        match self.next.kind {
            Kind::Word => self.advance().map(string),
            Kind::Variable | Kind::Quote => self.atom(),
            _ => self.expect("(").and_then(|()| self.query_until(")")),
        }
    }

    pub(super) fn pattern(&mut self) -> Parsed<Pattern<'s>> {
        self.deepen();
        if self.eat("[")? {
            let items = self.separated(",", Self::pattern)?;
            let indices = (0_usize..).map(|index| self.arena.alloc(index.to_string()).as_str());
            let pattern = lower::array_pattern(items.into_iter().zip(indices));
            return self.expect("]").map(|()| pattern);
        }
        if !self.eat("{")? {
            return self.variable().map(Pattern::Var);
        }
        let entries = self.separated(",", Self::pattern_entries)?;
        self.expect("}").map(|()| Pattern::Obj(entries.concat()))
    }

    /// `$name: pattern` binds twice.
    fn pattern_entries(&mut self) -> Parsed<Vec<(Term<'s>, Pattern<'s>)>> {
        let key = self.key()?;
        let Term::Var(name) = key else {
            self.expect(":")?;
            return Ok(vec![(key, self.pattern()?)]);
        };
        let mut entries = vec![(string(&name[1..]), Pattern::Var(name))];
        if self.eat(":")? {
            entries.push((string(&name[1..]), self.pattern()?));
        }
        Ok(entries)
    }
}
