//! Runs a plan, writing the reply's `data` as it goes.

use std::cell::OnceCell;

use apollo_compiler::ast::Document;
use indexmap::IndexMap;
use serde_json::{Value as Json, json};

use super::error::{Error, LIMITS_EXCEEDED};
use super::field::Field;
use super::mutations::{self, Mutation};
use super::objects::query::Query;
use super::plan::{self, Plan, Selected};
use super::schema::TypeRef;
use super::value::{Object, Resolved, Value};
use forge::{Session, View};

const MAX_REPLY_BYTES: usize = 64 << 20;
const MAX_VALUES: usize = 2_000_000;
const MAX_ERRORS: usize = 1000;

/// Why a value could not be written.
enum Stop {
    /// It failed where null is not allowed, so what holds it becomes null.
    Null,
    /// The whole request fails.
    Abort(Error),
}

impl From<forge::Error> for Stop {
    fn from(error: forge::Error) -> Self {
        Self::Abort(error.into())
    }
}

/// The selections that share one key in the reply.
struct Group<'p> {
    selected: Vec<&'p Selected>,
    shapes: Shapes<'p>,
}

/// A group's own groups, worked out once for each type of object that it meets.
#[derive(Default)]
struct Shapes<'p>(OnceCell<Box<(&'static str, Vec<Group<'p>>, Shapes<'p>)>>);

impl<'p> Group<'p> {
    fn collect(fields: impl Iterator<Item = &'p Selected>, type_name: &str) -> Vec<Self> {
        let mut by_key: IndexMap<&str, Vec<_>> = IndexMap::new();
        for field in fields.filter(|field| field.conditions.iter().all(|ty| ty.includes(type_name))) {
            by_key.entry(&field.key).or_default().push(field);
        }
        by_key.into_values().map(|selected| Self { selected, shapes: Shapes::default() }).collect()
    }

    fn children(&self, type_name: &'static str) -> &[Self] {
        let mut shapes = &self.shapes;
        loop {
            let (known, groups, rest) = &**shapes.0.get_or_init(|| {
                let fields = self.selected.iter().flat_map(|field| &field.children);
                Box::new((type_name, Self::collect(fields, type_name), Shapes::default()))
            });
            if *known == type_name {
                return groups;
            }
            shapes = rest;
        }
    }

    fn first(&self) -> &'p Selected {
        self.selected[0]
    }

    fn field<'a>(&'a self, parent: &'static str, view: &'a View) -> Field<'a> {
        Field { name: self.first().definition.name, view, parent, selected: &self.selected }
    }
}

#[derive(Clone, Copy)]
enum Step<'p> {
    Key(&'p str),
    Index(usize),
}

struct Executor<'p> {
    document: &'p Document,
    out: Vec<u8>,
    errors: Vec<Json>,
    path: Vec<Step<'p>>,
    values: usize,
}

/// The reply's body, or what stopped the whole request.
pub fn execute(session: &Session, document: &Document, plan: &Plan) -> Result<Vec<u8>, Error> {
    let out = b"{\"data\":".to_vec();
    let mut executor = Executor { document, out, errors: Vec::new(), path: Vec::new(), values: 0 };
    executor.or_null(TypeRef("Query"), |executor| executor.root(session, plan)).or_else(|stop| match stop {
        Stop::Abort(error) => Err(error),
        Stop::Null => Ok(()),
    })?;
    let Executor { mut out, errors, .. } = executor;
    if !errors.is_empty() {
        out.extend(format!(",\"errors\":{}", Json::from(errors)).into_bytes());
    }
    out.push(b'}');
    Ok(out)
}

impl<'p> Executor<'p> {
    fn root(&mut self, session: &Session, plan: &'p Plan) -> Result<(), Stop> {
        if !plan.is_mutation {
            let query = Query { node_count: plan.node_count };
            return self
                .object("Query", &Group::collect(plan.fields.iter(), "Query"), &session.view()?, |f| query.field(f));
        }
        self.entries("Mutation", &Group::collect(plan.fields.iter(), "Mutation"), |this, group| {
            // Each one past the budget fails by itself, so that the reply says which were applied.
            this.or_null(group.first().definition.ty, |this| match this.mutation(session, group) {
                Err(Stop::Abort(Error::OverBudget(why))) => Err(this.fail(Error::new(LIMITS_EXCEEDED, why), group)),
                result => result,
            })
        })
    }

    fn mutation(&mut self, session: &Session, group: &Group<'p>) -> Result<(), Stop> {
        session.budget().check()?;
        let before = session.view()?;
        let field = group.field("Mutation", &before);
        let mutation = Mutation::new(session, &field);
        let payload = mutations::run(&mutation).into();
        let applied = |what| format!("{what} ({} itself was applied)", field.name);
        match self.value(payload, group.first().definition.ty, group, mutation.latest()) {
            Err(Stop::Abort(Error::Gap(what))) if mutation.is_applied() => Err(Stop::Abort(Error::Gap(applied(what)))),
            Err(Stop::Abort(Error::OverBudget(why))) if mutation.is_applied() => {
                Err(Stop::Abort(Error::OverBudget(applied(why))))
            }
            result => result,
        }
    }

    fn object<'a>(
        &mut self,
        type_name: &'static str,
        groups: &'a [Group<'p>],
        view: &'a View,
        resolve: impl Fn(&Field<'a>) -> Resolved<'a>,
    ) -> Result<(), Stop> {
        self.entries(type_name, groups, |this, group| {
            let field = group.field(type_name, view);
            let value = match resolve(&field) {
                Ok(Value::Null) => Value::Null,
                Ok(Value::Error(error)) | Err(error) => Value::Error(error),
                Ok(value) => field.check_all_read().map_or_else(Value::Error, |()| value),
            };
            this.value(value, group.first().definition.ty, group, view)
        })
    }

    fn entries<'g>(
        &mut self,
        type_name: &str,
        groups: &'g [Group<'p>],
        mut write: impl FnMut(&mut Self, &'g Group<'p>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.out.push(b'{');
        for (index, group) in groups.iter().enumerate() {
            let key = group.first().key.as_str();
            self.out.extend(if index == 0 { &b"\""[..] } else { b",\"" });
            self.out.extend(key.as_bytes());
            self.out.extend(b"\":");
            match group.first().definition.name {
                "__typename" => self.scalar(type_name),
                _ => self.at(Step::Key(key), |this| write(this, group))?,
            }
        }
        self.out.push(b'}');
        Ok(())
    }

    fn at(&mut self, step: Step<'p>, write: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<(), Stop> {
        self.path.push(step);
        let result = write(self);
        self.path.pop();
        result
    }

    /// Puts null in place of a failed value, if its type allows that.
    fn or_null(&mut self, ty: TypeRef, write: impl FnOnce(&mut Self) -> Result<(), Stop>) -> Result<(), Stop> {
        let start = self.out.len();
        match write(self) {
            Err(Stop::Null) if !ty.is_required() => {
                self.out.truncate(start);
                self.out.extend(b"null");
                Ok(())
            }
            result => result,
        }
    }

    fn value(&mut self, value: Value, ty: TypeRef<'static>, group: &Group<'p>, view: &View) -> Result<(), Stop> {
        self.values += 1;
        view.budget().check()?;
        if self.values > MAX_VALUES || self.out.len() > MAX_REPLY_BYTES {
            return Err(Stop::Abort(Error::OverBudget("Resource limits for this query exceeded.".into())));
        }
        self.or_null(ty, |this| this.present(value, ty, group, view))
    }

    fn present(&mut self, value: Value, ty: TypeRef<'static>, group: &Group<'p>, view: &View) -> Result<(), Stop> {
        match value {
            Value::Null if ty.is_required() => {
                let message = format!("Cannot return null for non-nullable field {}", group.first().definition.name);
                return Err(self.fail(Error::new("INTERNAL", message), group));
            }
            Value::Null => return Err(Stop::Null),
            Value::Error(error) => return Err(self.fail(error, group)),
            Value::Bool(truth) => self.scalar(&truth),
            Value::Int(number) if ty.name() == "BigInt" => self.scalar(&number.to_string()),
            Value::Int(number) => self.scalar(&number),
            Value::Float(number) => self.scalar(&number),
            Value::Str(text) => self.scalar(&text),
            Value::Time(time) => self.scalar(&time),
            Value::List(items) => self.list(items, ty.item().unwrap_or(ty), group, view)?,
            Value::Object(object) => {
                super::bots::check_object(&*object, group.field(object.type_name(), view))
                    .map_err(|error| self.fail(error, group))?;
                self.object(object.type_name(), group.children(object.type_name()), view, |f| object.field(f))?
            }
            Value::Record(fields) => self.object(ty.name(), group.children(ty.name()), view, |f| f.pick(&fields))?,
        }
        Ok(())
    }

    fn list(&mut self, items: Vec<Value>, ty: TypeRef<'static>, group: &Group<'p>, view: &View) -> Result<(), Stop> {
        self.out.push(b'[');
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.out.push(b',');
            }
            self.at(Step::Index(index), |this| this.value(item, ty, group, view))?;
        }
        self.out.push(b']');
        Ok(())
    }

    fn scalar(&mut self, value: &(impl serde::Serialize + ?Sized)) {
        serde_json::to_writer(&mut self.out, value).expect("writing to memory");
    }

    fn fail(&mut self, error: Error, group: &Group) -> Stop {
        let Error::Typed { kind, message } = error else {
            return Stop::Abort(error);
        };
        if self.errors.len() < MAX_ERRORS {
            let step = |step: &Step| match *step {
                Step::Key(key) => json!(key),
                Step::Index(index) => json!(index),
            };
            let path: Json = self.path.iter().map(step).collect();
            let locations = plan::locations(self.document, group.first().source.location());
            self.errors.push(json!({"type": kind, "path": path, "locations": locations, "message": message}));
        }
        Stop::Null
    }
}
