//! Reading a list to its end, past the pages that GitHub will not serve.

use std::collections::HashSet;

use indexmap::IndexMap;
use serde_json::Value;

use super::fields::pick;
use super::source::{Reply, Source, is_too_heavy};
use forge::world::{Error, Result};

const FULL_PAGE: usize = 100;
/// Each divides the one before it, so that a smaller page can start where a larger one did.
const SMALLER_PAGES: [usize; 4] = [50, 25, 5, 1];
/// A list in this order can go on with `since` where its pages run out.
pub const OLDEST_FIRST: &str = "sort=created&direction=asc";

#[derive(Default)]
pub struct List {
    pub items: Vec<Value>,
    /// False if the user may not read the list at all.
    pub is_readable: bool,
    /// What the list has and `items` lacks, a line each.
    pub left_out: Vec<String>,
}

impl Source<'_> {
    /// The first `limit` items that `keep` accepts, with only their `keys`.
    pub fn list(&self, path: &str, limit: usize, keys: &str, keep: fn(&Value) -> bool) -> Result<List> {
        let name = path.trim_start_matches(['~', '/']).split('?').next().unwrap_or_default();
        let first = Page(self.address(path)).with("per_page", FULL_PAGE);
        let mut next = Some(first.clone());
        let mut list = List::default();
        let mut asked = HashSet::new();
        let mut ids = HashSet::new();
        let mut newest = None;
        let mut has_just_skipped = false;
        while let Some(page) = next.take().filter(|page| list.items.len() < limit && asked.insert(page.0.clone())) {
            let mut reply = self.get(&page.0, page.size() > 1, |body| picked(body, keys))?;
            match reply.status {
                200 => {
                    let Some(items) = reply.body.as_array_mut() else {
                        return Err(Error::Unusable(format!("{} did not answer with a list", page.0)));
                    };
                    newest = items.last().and_then(|item| item["created_at"].as_str()).map(str::to_owned).or(newest);
                    // A record that is made meanwhile pushes another onto the next page too.
                    let mut is_new = |item: &Value| ids.insert((item["id"].as_u64(), item["number"].as_u64()));
                    list.items.extend(items.drain(..).filter(|item| keep(item) && is_new(item)));
                    list.is_readable = true;
                    has_just_skipped = false;
                    next = reply.next.map(|url| Page(url).full_again());
                }
                status if is_too_heavy(status) && page.size() > 1 => next = page.smaller(),
                // One record may be past serving. Two in a row mean that the server is down.
                status if is_too_heavy(status) && !has_just_skipped && !page.has_cursor() => {
                    list.left_out.push(format!("record {} of {name} ({})", page.offset() + 1, reply.complaint()));
                    has_just_skipped = true;
                    next = Some(page.with("page", page.offset() + 2));
                }
                422 if list.is_readable => {
                    let since = newest.as_ref().filter(|_| path.contains(OLDEST_FIRST));
                    next = since.map(|time| first.with("since", time)).filter(|page| !asked.contains(&page.0));
                    if next.is_none() {
                        list.left_out.push(format!(
                            "{name} after the first {} ({})",
                            list.items.len(),
                            reply.complaint()
                        ));
                    }
                }
                _ if !list.is_readable && self.is_off_limits(&reply) => {
                    list.left_out.push(format!("{name}, which you may not read{}", own_words(&reply)));
                }
                _ => return Err(reply.error(&page.0)),
            }
        }
        list.items.truncate(limit);
        Ok(list)
    }
}

/// A 403 says why, such as that the token lacks single sign-on. A 404 says nothing.
fn own_words(reply: &Reply) -> String {
    if reply.status == 404 { String::new() } else { format!(" ({})", reply.complaint()) }
}

/// Some lists come inside an object, beside their count.
fn picked(page: Value, keys: &str) -> Value {
    let items = page.as_array().or_else(|| page.as_object()?.values().find_map(Value::as_array));
    items.map_or(Value::Null, |items| items.iter().map(|item| pick(item, keys)).collect())
}

/// The address of one page of a list.
#[derive(Clone)]
struct Page(String);

impl Page {
    fn query(&self) -> IndexMap<String, String> {
        let query = self.0.split_once('?').map_or("", |(_, query)| query);
        form_urlencoded::parse(query.as_bytes()).into_owned().collect()
    }

    fn with(&self, name: &str, value: impl ToString) -> Self {
        let mut query = self.query();
        query.insert(name.to_owned(), value.to_string());
        let path = self.0.split('?').next().unwrap_or_default();
        Self(format!("{path}?{}", form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish()))
    }

    fn number(&self, name: &str) -> Option<usize> {
        self.query().get(name)?.parse().ok()
    }

    fn size(&self) -> usize {
        self.number("per_page").unwrap_or(FULL_PAGE)
    }

    /// How many records come before it.
    fn offset(&self) -> usize {
        self.number("page").unwrap_or(1).saturating_sub(1).saturating_mul(self.size())
    }

    fn has_cursor(&self) -> bool {
        self.query().contains_key("after")
    }

    fn resized(&self, size: usize) -> Self {
        self.with("per_page", size).with("page", self.offset() / size + 1)
    }

    fn smaller(&self) -> Option<Self> {
        let fits = |size: &usize| *size < self.size() && self.offset().is_multiple_of(*size);
        SMALLER_PAGES.into_iter().find(fits).map(|size| self.resized(size))
    }

    /// Back to full pages, once the one that failed has been read in pieces.
    fn full_again(self) -> Self {
        let is_aligned = self.offset().is_multiple_of(FULL_PAGE);
        if self.size() < FULL_PAGE && is_aligned { self.resized(FULL_PAGE) } else { self }
    }
}
