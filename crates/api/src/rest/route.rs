//! Routes, and finding the one that a request means.

use http::Method;

use super::context::Context;
use super::error::Result;
use super::pattern;
use crate::Response;

type Handler = fn(&Context) -> Result<Response>;

/// A method, a [pattern](super::pattern) and what answers it. `HEAD` is answered by `get` routes.
///
/// A route on a download host starts with that host: `/codeload.github.com/{owner}/{repo}/...`.
pub struct Route {
    method: &'static str,
    pub(super) pattern: &'static str,
    pub(super) handler: Handler,
}

macro_rules! constructors {
    ($($name:ident $method:literal),*) => {$(
        pub const fn $name(pattern: &'static str, handler: Handler) -> Route {
            Route { method: $method, pattern, handler }
        }
    )*};
}

constructors!(get "GET", post "POST", put "PUT", patch "PATCH", delete "DELETE");

/// The method under which routes are listed.
pub(super) fn listed_method(method: &Method) -> &str {
    if method == Method::HEAD { "GET" } else { method.as_str() }
}

pub(super) fn find(method: &str, path: &str) -> Option<&'static Route> {
    all()
        .filter(|route| route.method == method && pattern::matches(route.pattern, path, |_, _| ()))
        .max_by_key(|route| pattern::specificity(route.pattern))
}

/// The method and the pattern of every route.
pub fn routes() -> impl Iterator<Item = (&'static str, &'static str)> {
    all().map(|route| (route.method, route.pattern))
}

fn all() -> impl Iterator<Item = &'static Route> {
    super::TABLES.iter().copied().flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_route_is_hidden_by_another() {
        for route in all() {
            let found = find(route.method, &route.pattern.replace(['{', '}'], "_")).unwrap();
            assert!(std::ptr::eq(found, route), "{} {} goes to {}", route.method, route.pattern, found.pattern);
        }
    }
}
