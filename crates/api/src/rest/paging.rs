//! `page`, `per_page` and the `Link` header.

use http::HeaderValue;
use http::header::LINK;

use super::context::Context;
use super::error::Result;
use super::json::{Json, list, object};
use crate::{Response, part_of};

const DEFAULT_SIZE: usize = 30;
const LARGEST_SIZE: usize = 100;

/// The items that the request asked for, out of `total`.
pub struct Page<T> {
    pub items: Vec<T>,
    pub total: usize,
    pub links: Links,
}

/// The way to the other pages.
pub struct Links(Option<HeaderValue>);

impl Links {
    fn of(links: &[String]) -> Self {
        Self(links.join(", ").try_into().ok().filter(|_| !links.is_empty()))
    }

    pub fn add_to(self, mut response: Response) -> Response {
        response.headers_mut().extend(self.0.map(|links| (LINK, links)));
        response
    }
}

impl Context<'_> {
    /// A reply that is an array: the requested page of `items`. Only that page is shaped.
    pub fn page<I: IntoIterator, J: Json>(&self, items: I, shape: impl FnMut(I::Item) -> J) -> Result<Response> {
        let page = self.paginate(items);
        Ok(page.links.add_to(self.ok(list(page.items, shape))?))
    }

    /// A reply of the form `{"total_count": 7, KEY: [...]}`.
    pub fn counted_page<I: IntoIterator, J: Json>(
        &self,
        key: &str,
        items: I,
        shape: impl FnMut(I::Item) -> J,
    ) -> Result<Response> {
        let Page { items, total, links } = self.paginate(items);
        let body = object! { "total_count": total }.and(super::json::map([(key, list(items, shape))]));
        Ok(links.add_to(self.ok(body)?))
    }

    /// The requested page of `items`, for a reply of another form.
    pub fn paginate<I: IntoIterator>(&self, items: I) -> Page<I::Item> {
        self.paginate_by(items, DEFAULT_SIZE)
    }

    /// For the routes whose pages are `usual` long unless `per_page` says otherwise.
    pub fn paginate_by<I: IntoIterator>(&self, items: I, usual: usize) -> Page<I::Item> {
        let number = self.count_parameter("page").unwrap_or(1);
        let size = self.page_size(usual);
        let (page, total) = part_of(items.into_iter(), (number - 1).saturating_mul(size), size, true);
        Page { items: page, total, links: self.links(number, total.div_ceil(size).max(1)) }
    }

    /// A reply that is an array, paged by `since`: the id after which to go on.
    pub fn page_by_id<T, J: Json>(
        &self,
        items: impl IntoIterator<Item = T>,
        id: impl Fn(&T) -> u64,
        shape: impl FnMut(T) -> J,
    ) -> Result<Response> {
        let since = self.query_as("since")?.unwrap_or(0);
        let size = self.page_size(DEFAULT_SIZE);
        let mut items: Vec<T> = items.into_iter().filter(|item| id(item) > since).collect();
        items.sort_by_key(&id);
        self.page_with_next(items, size, "since", id, shape)
    }

    /// A reply that is an array with the highest id first, paged by `cursor`: the id below which to go on.
    pub fn page_by_cursor<T, J: Json>(
        &self,
        items: impl Iterator<Item = T>,
        id: impl Fn(&T) -> u64,
        shape: impl FnMut(T) -> J,
    ) -> Result<Response> {
        let cursor = self.query_as("cursor")?.unwrap_or(u64::MAX);
        let size = self.page_size(DEFAULT_SIZE);
        self.page_with_next(items.filter(|item| id(item) < cursor).collect(), size, "cursor", id, shape)
    }

    /// A reply that is an array, paged by `after` and `before`, which hold an item's place in the list.
    pub fn page_between<T, J: Json>(&self, items: Vec<T>, shape: impl FnMut(T) -> J) -> Result<Response> {
        let size = self.page_size(DEFAULT_SIZE);
        let total = items.len();
        let after = self.query_as("after")?.unwrap_or(0_usize);
        let shown = match self.query_as::<usize>("before")?.map(|place| place.saturating_sub(1).min(total)) {
            Some(end) => after.max(end.saturating_sub(size))..end,
            None => after..after.saturating_add(size).min(total),
        };
        let previous = (1..total).contains(&shown.start).then(|| self.link("before", shown.start as u64 + 1, "prev"));
        let next = (shown.end < total).then(|| self.link("after", shown.end as u64, "next"));
        let links: Vec<_> = previous.into_iter().chain(next).collect();
        let page = list(items.into_iter().skip(shown.start).take(shown.len()), shape);
        Ok(Links::of(&links).add_to(self.ok(page)?))
    }

    /// The first `size` of `items`, with a link whose `parameter` is the id of the last.
    fn page_with_next<T, J: Json>(
        &self,
        mut items: Vec<T>,
        size: usize,
        parameter: &str,
        id: impl Fn(&T) -> u64,
        shape: impl FnMut(T) -> J,
    ) -> Result<Response> {
        let next = (items.len() > size).then(|| self.link(parameter, id(&items[size - 1]), "next"));
        items.truncate(size);
        let links = Links(next.and_then(|link| link.try_into().ok()));
        Ok(links.add_to(self.ok(list(items, shape))?))
    }

    /// Says which list the request is for, whatever its page: a key for [`View::remembered`](forge::View::remembered).
    pub fn list_key(&self) -> impl std::hash::Hash + use<'_> {
        let filters = self.query_pairs().filter(|(name, _)| !matches!(*name, "page" | "per_page"));
        (self.request().uri().path(), filters.collect::<Vec<_>>())
    }

    fn page_size(&self, usual: usize) -> usize {
        self.count_parameter("per_page").map_or(usual, |size| size.min(LARGEST_SIZE))
    }

    /// GitHub takes anything but a positive number for the default.
    fn count_parameter(&self, name: &'static str) -> Option<usize> {
        self.query(name)?.parse().ok().filter(|&count| count > 0)
    }

    fn links(&self, number: usize, last: usize) -> Links {
        let relations = [
            (number > 1, (number - 1).min(last), "prev"),
            (number < last, number.saturating_add(1), "next"),
            (number != last, last, "last"),
            (number > 1, 1, "first"),
        ];
        let links: Vec<String> = relations
            .into_iter()
            .filter(|(applies, ..)| *applies)
            .map(|(_, page, relation)| self.link("page", page as u64, relation))
            .collect();
        Links::of(&links)
    }

    /// This request's address, with the parameter `name` set to `value`.
    fn link(&self, name: &str, value: u64, relation: &str) -> String {
        let value = value.to_string();
        let mut query = form_urlencoded::Serializer::new(String::new());
        let is_other_way = |key: &str| matches!((key, name), ("after", "before") | ("before", "after"));
        for (key, old) in self.query_pairs().filter(|(key, _)| !is_other_way(key)) {
            query.append_pair(key, if key == name { &value } else { old });
        }
        if !self.query_pairs().any(|(key, _)| key == name) {
            query.append_pair(name, &value);
        }
        format!("<{}?{}>; rel=\"{relation}\"", self.permanent_url(), query.finish())
    }
}
