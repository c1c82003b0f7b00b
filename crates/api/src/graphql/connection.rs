//! Connections: pages, cursors and GitHub's rules for `first` and `last`.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::prelude::*;
use crate::part_of;

pub const MAX_PAGE: usize = 100;

/// Where an item stands in its list. It grows along the list, and a cursor holds one.
pub type Position = [i64; 2];

type Extras<'a> = Vec<(&'static str, Value<'a>)>;

/// One page. Only its own items are ever turned into objects.
pub struct Connection<'a> {
    type_name: &'static str,
    edges: Vec<(Position, Edge<'a>)>,
    total: usize,
    has_previous: bool,
    has_next: bool,
    extras: Extras<'a>,
}

/// A node, with any further fields of its edge.
pub struct Edge<'a>(Value<'a>, Extras<'a>);

impl<'a> Edge<'a> {
    pub fn new(node: impl Into<Value<'a>>) -> Self {
        Self(node.into(), Vec::new())
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.1.push((name, value.into()));
        self
    }
}

/// The paging arguments.
pub struct Window {
    type_name: &'static str,
    first: Option<usize>,
    last: Option<usize>,
    after: Option<Position>,
    before: Option<Position>,
    counts_all: bool,
}

impl<'a> Field<'a> {
    /// The page of `items` that the arguments ask for. `items` is read no further than needed.
    pub fn connection<T, V: Into<Value<'a>>>(
        &self,
        items: impl IntoIterator<Item = T>,
        mut node: impl FnMut(T) -> V,
    ) -> Resolved<'a> {
        Ok(self.window()?.page(items, |item| Edge::new(node(item))).into())
    }

    /// A connection to something of which a world holds none, whatever the filters.
    pub fn empty_connection(&self) -> Resolved<'a> {
        self.selected[0].definition.arguments().for_each(|argument| self.accept(argument.name));
        self.connection([], |never: Value| never)
    }

    /// For connections with further fields, or with cursors that outlive changes.
    pub fn window(&self) -> Result<Window, Error> {
        let first = self.page_size("first")?;
        let last = self.page_size("last")?;
        let name = self.name;
        if first.is_some() && last.is_some() {
            let message =
                format!("Passing both `first` and `last` to paginate the `{name}` connection is not supported.");
            return Err(Error::new("INVALID_PAGINATION", message));
        }
        let is_unbounded = first.or(last).is_none();
        if is_unbounded && name != "history" && (self.selects("nodes") || self.selects("edges")) {
            let message =
                format!("You must provide a `first` or `last` value to properly paginate the `{name}` connection.");
            return Err(Error::new("MISSING_PAGINATION_BOUNDARIES", message));
        }
        Ok(Window {
            type_name: self.selected[0].definition.ty.name(),
            first: if is_unbounded { Some(MAX_PAGE) } else { first },
            last,
            after: self.str("after").filter(|cursor| !cursor.is_empty()).map(decode).transpose()?,
            before: self.str("before").filter(|cursor| !cursor.is_empty()).map(decode).transpose()?,
            counts_all: self.selects("totalCount"),
        })
    }

    fn page_size(&self, argument: &str) -> Result<Option<usize>, Error> {
        let name = self.name;
        match self.int(argument).map(usize::try_from).transpose() {
            Err(_) => Err(Error::new(
                "INVALID_PAGINATION",
                format!("`{argument}` on the `{name}` connection cannot be less than zero."),
            )),
            Ok(Some(size)) if size > MAX_PAGE => Err(Error::new(
                "EXCESSIVE_PAGINATION",
                format!(
                    "Requesting {size} records on the `{name}` connection exceeds the `{argument}` limit of {MAX_PAGE} records."
                ),
            )),
            Ok(size) => Ok(size),
        }
    }
}

impl Window {
    /// Search reads `last` as `first`, and gh relies on that.
    pub fn always_forward(mut self) -> Self {
        if self.before.is_none() {
            self.first = self.first.or(self.last.take());
        }
        self
    }

    /// How many items [`page`](Self::page) reads, at most, if that is known.
    pub fn needed(&self) -> Option<usize> {
        let skipped = self.after.map_or(0, |[count, _]| count.try_into().unwrap_or(0));
        self.first.map(|size| size.saturating_add(skipped).saturating_add(1))
    }

    /// A page whose cursors count items from the start.
    pub fn page<'a, T>(
        self,
        items: impl IntoIterator<Item = T>,
        mut edge: impl FnMut(T) -> Edge<'a>,
    ) -> Connection<'a> {
        let count = |[count, _]: Position| usize::try_from(count).unwrap_or(0);
        let start = self.after.map_or(0, count);
        let end = self.before.map_or(usize::MAX, |before| count(before).saturating_sub(1));
        let items = items.into_iter();
        // A list that knows its length is read only from where its last items start.
        let start = self.narrow(start..end.min(items.size_hint().0).max(start)).start;
        let size = end.saturating_sub(start).min(self.first.unwrap_or(usize::MAX));
        let (part, total) = part_of(items, start, size, self.counts_all);
        let shown = self.narrow(start.min(total)..start.min(total) + part.len());
        let numbered = (start..).zip(part).skip(shown.start.saturating_sub(start));
        self.connect(numbered.map(|(index, item)| ([index as i64 + 1, 0], edge(item))).collect(), shown, total)
    }

    /// A page whose cursors hold `position`, so that paging skips nothing while items come and go.
    pub fn page_by<'a, T>(
        self,
        items: &[T],
        position: impl Fn(&T) -> Position,
        edge: impl Fn(&T) -> Edge<'a>,
    ) -> Connection<'a> {
        let start = self.after.map_or(0, |after| items.partition_point(|item| position(item) <= after));
        let end = self.before.map_or(items.len(), |before| items.partition_point(|item| position(item) < before));
        let shown = self.narrow(start..end.max(start));
        self.connect(items[shown.clone()].iter().map(|item| (position(item), edge(item))).collect(), shown, items.len())
    }

    /// What `first` or `last` leaves of the items between the cursors.
    fn narrow(&self, between: Range<usize>) -> Range<usize> {
        let end = self.first.map_or(between.end, |first| between.end.min(between.start + first));
        self.last.map_or(between.start, |last| between.start.max(end.saturating_sub(last)))..end
    }

    fn connect<'a>(self, edges: Vec<(Position, Edge<'a>)>, shown: Range<usize>, total: usize) -> Connection<'a> {
        let has_previous = shown.start > 0;
        let has_next = shown.end < total;
        Connection { type_name: self.type_name, edges, total, has_previous, has_next, extras: Vec::new() }
    }
}

fn encode(position: Position) -> String {
    STANDARD.encode(match position {
        [count, 0] => format!("cursor:{count}"),
        [major, minor] => format!("cursor:{major}:{minor}"),
    })
}

fn decode(cursor: &str) -> Result<Position, Error> {
    let parse = || {
        let text = String::from_utf8(STANDARD.decode(cursor).ok()?).ok()?;
        let numbers = text.strip_prefix("cursor:")?;
        let (major, minor) = numbers.split_once(':').unwrap_or((numbers, "0"));
        Some([major.parse().ok()?, minor.parse().ok()?])
    };
    parse().ok_or_else(|| {
        Error::new("INVALID_CURSOR_ARGUMENTS", format!("`{cursor}` does not appear to be a valid cursor."))
    })
}

impl<'a> Connection<'a> {
    /// Adds a field beside `nodes`, or overrides one.
    pub fn with(mut self, name: &'static str, value: impl Into<Value<'a>>) -> Self {
        self.extras.push((name, value.into()));
        self
    }
}

impl Object for Connection<'_> {
    fn type_name(&self) -> &'static str {
        self.type_name
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let cursor = |edge: Option<&(Position, _)>| edge.map(|(at, _)| encode(*at)).into();
        Ok(match f.name {
            name if self.extras.iter().any(|(extra, _)| *extra == name) => f.pick(&self.extras)?,
            "totalCount" => self.total.into(),
            "nodes" => Value::list(self.edges.iter().map(|(_, edge)| edge.0.clone())),
            "edges" => Value::list(self.edges.iter().map(|(at, Edge(node, extras))| {
                Value::Record([&[("node", node.clone()), ("cursor", encode(*at).into())], &extras[..]].concat())
            })),
            "pageInfo" => record([
                ("hasNextPage", self.has_next.into()),
                ("hasPreviousPage", self.has_previous.into()),
                ("startCursor", cursor(self.edges.first())),
                ("endCursor", cursor(self.edges.last())),
            ]),
            _ => return Err(f.gap()),
        })
    }
}
