//! What a handler is given: the request's parameters, the records, and the way to change them.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Deref;
use std::str::FromStr;

use http::header::ACCEPT;
use percent_encoding::percent_decode_str;
use serde_json::{Value, json};

use super::body::{Body, Seen};
use super::documented::Documented;
use super::error::{Error, Result};
use super::route::{self, Route};
use super::{pattern, urls};
use crate::Request;
use crate::target::Target;
use forge::records::{Repo, RepoId, User};
use forge::{Change, Restricted, Session, Tx, View};

/// Room for a file of 24 MiB in base64. serde_json limits nesting to 128 levels.
const LARGEST_JSON: usize = 32 << 20;

/// One request, matched to its route.
pub(super) struct Call<'a> {
    session: &'a Session,
    request: &'a Request,
    target: &'a Target,
    path: &'a str,
    pattern: &'static str,
    repo: Option<RepoId>,
    parameters: Vec<(&'static str, Cow<'a, str>)>,
    query: Vec<(Cow<'a, str>, Cow<'a, str>)>,
    body: OnceCell<Value>,
    seen: Seen,
}

impl<'a> Call<'a> {
    pub fn new(
        session: &'a Session,
        request: &'a Request,
        target: &'a Target,
        route: &Route,
        path: &'a str,
        repo: Option<RepoId>,
    ) -> Self {
        let mut parameters = Vec::new();
        pattern::matches(route.pattern, path, |name, text| {
            parameters.push((name, percent_decode_str(text).decode_utf8_lossy()))
        });
        let query = form_urlencoded::parse(request.uri().query().unwrap_or_default().as_bytes()).collect();
        Self {
            session,
            request,
            target,
            path,
            pattern: route.pattern,
            repo,
            parameters,
            query,
            body: OnceCell::new(),
            seen: Seen::default(),
        }
    }

    /// A parameter that GitHub documents and the handler did not read is a gap, never ignored.
    pub fn refuse_unread_parameters(&self) -> Result<()> {
        let fields = self.json().ok().and_then(Value::as_object).into_iter().flatten();
        let fields = fields.filter(|(_, value)| !value.is_null()).map(|(name, _)| name.as_str());
        let seen = self.seen.borrow();
        let given = self.query.iter().map(|(name, _)| name.as_ref()).chain(fields);
        let mut unread = given.filter(|name| !seen.contains(name)).peekable();
        let method = route::listed_method(self.request.method());
        let Some(route) = unread.peek().and_then(|_| Documented::find(method, self.path)) else {
            return Ok(());
        };
        match unread.find(|name| route.has_parameter(name)) {
            Some(name) => Err(Error::gap(format!("the parameter {name} of {method} {}", route.template()))),
            None => Ok(()),
        }
    }

    fn json(&self) -> Result<&Value> {
        if let Some(value) = self.body.get() {
            return Ok(value);
        }
        let value = match self.request.body().trim_ascii() {
            [] => Value::Null,
            // These take data, even if it happens to be JSON.
            _ if self.path.ends_with("/assets") || self.path == "/markdown/raw" => Value::Null,
            text if text.len() > LARGEST_JSON => {
                return Err(Error::new(413, "standin: a JSON body may have 32 MiB at most"));
            }
            text => serde_json::from_slice(text.strip_prefix("\u{feff}".as_bytes()).unwrap_or(text))
                .map_err(|_| Error::new(400, "Problems parsing JSON"))?,
        };
        Ok(self.body.get_or_init(|| value))
    }
}

/// A request, and the records as its user sees them. It reads as a [`View`].
pub struct Context<'a> {
    call: &'a Call<'a>,
    pub view: View,
}

impl Deref for Context<'_> {
    type Target = View;

    fn deref(&self) -> &View {
        &self.view
    }
}

impl<'a> Context<'a> {
    pub(super) fn new(call: &'a Call<'a>, view: View) -> Self {
        Self { call, view }
    }

    pub fn request(&self) -> &'a Request {
        self.call.request
    }

    pub(super) fn session(&self) -> &'a Session {
        self.call.session
    }

    /// The repository that the path names.
    pub fn repo(&self) -> Result<&Repo> {
        Ok(match self.call.repo {
            Some(id) => self.view.repo_by_id(id)?,
            None => self.view.repo(self.param("owner"), self.param("repo"))?,
        })
    }

    /// The repository, for a read that takes more than being able to see it.
    pub fn repo_to_read(&self, part: Restricted) -> Result<&Repo> {
        let repo = self.repo()?;
        self.check_read(repo, part)?;
        Ok(repo)
    }

    /// The user that the path's `{login}` names; on a route without one, the caller.
    pub fn path_user(&self) -> Result<&User> {
        Ok(match self.param("login") {
            "" => self.viewer()?,
            login => self.user(login)?,
        })
    }

    /// The route's own pattern, for a handler that serves several.
    pub fn pattern(&self) -> &'static str {
        self.call.pattern
    }

    /// The path's `{name}`, decoded; empty if this route has none.
    pub fn param(&self, name: &str) -> &'a str {
        self.call.parameters.iter().find(|(known, _)| *known == name).map_or("", |(_, text)| text)
    }

    /// The path's `{name}` as a number or an id; 404 if it is not one.
    pub fn number(&self, name: &str) -> Result<u64> {
        self.param(name).parse().map_err(|_| Error::not_found())
    }

    /// A query parameter. An empty one counts as absent.
    pub fn query(&self, name: &'static str) -> Option<&'a str> {
        self.accept(&[name]);
        let value = self.query_pairs().filter(|(known, _)| *known == name).last();
        value.map(|(_, text)| text).filter(|text| !text.is_empty())
    }

    /// A query parameter as a number, a `bool`, a `Time` or a record's enum; 422 if it is not one.
    pub fn query_as<T: FromStr>(&self, name: &'static str) -> Result<Option<T>> {
        // Python's clients write `True` or `1`.
        let respelt = |text: &str| match text {
            "0" => "false".to_owned(),
            "1" => "true".to_owned(),
            _ => text.to_lowercase(),
        };
        let parse = |text: &str| text.parse().or_else(|_| respelt(text).parse()).map_err(|_| invalid(name, text));
        self.query(name).map(parse).transpose()
    }

    /// A query parameter that has to be one of `words`. The first is the default.
    pub fn query_choice(&self, name: &'static str, words: &[&'static str]) -> Result<&'static str> {
        let given = self.query(name);
        let word = words.iter().find(|word| given.is_none_or(|given| word.eq_ignore_ascii_case(given)));
        word.copied().ok_or_else(|| invalid(name, given.unwrap_or_default()))
    }

    /// Whether `direction` is `desc`, or else `default`.
    pub fn descending(&self, default: bool) -> Result<bool> {
        Ok(self.query_choice("direction", if default { &["desc", "asc"] } else { &["asc", "desc"] })? == "desc")
    }

    pub(super) fn query_pairs(&self) -> impl Iterator<Item = (&'a str, &'a str)> + use<'a> {
        self.call.query.iter().map(|(name, value)| (name.as_ref(), value.as_ref()))
    }

    pub fn body(&self) -> Result<Body<'a>> {
        Ok(Body { value: self.call.json()?, seen: &self.call.seen })
    }

    /// Marks parameters as honoured without reading them: those that change nothing here.
    pub fn accept(&self, names: &[&'static str]) {
        self.call.seen.borrow_mut().extend(names);
    }

    /// Whether `Accept` names GitHub's media type `kind`, such as `raw`, `diff` or `html`.
    pub fn wants(&self, kind: &str) -> bool {
        let accepted = self.request().headers().get_all(ACCEPT).iter().filter_map(|value| value.to_str().ok());
        accepted
            .flat_map(|types| types.split(','))
            .filter_map(|media| media.trim().strip_prefix("application/vnd.github."))
            .any(|name| name.split(['.', '+', ';']).any(|part| part == kind))
    }

    /// Makes a change, and gives its result with a context that sees it: `let (id, cx) = cx.change(..)?`.
    ///
    /// Read every parameter first, since one that is left unread stops the change.
    pub fn change<C: Change>(&self, change: C) -> Result<(C::Output, Self)> {
        self.transact(|tx| tx.apply(change))
    }

    /// Makes several changes, or none of them.
    pub fn transact<T>(&self, work: impl FnOnce(&mut Tx) -> forge::Result<T>) -> Result<(T, Self)> {
        self.call.refuse_unread_parameters()?;
        let (output, view) = self.call.session.transact(work)?;
        Ok((output, Self { call: self.call, view }))
    }

    /// `https://api.github.com`, or the server's own address.
    pub fn api(&self) -> &'a str {
        &self.call.target.api
    }

    /// `{api}/repos/OWNER/NAME`.
    pub fn api_url<'r>(&'r self, repo: &'r Repo) -> urls::Joined<'r> {
        urls::Joined([self.api(), "/repos/", &repo.full_name])
    }

    /// `https://uploads.github.com`, or the server's own address.
    pub fn uploads(&self) -> &'a str {
        self.call.target.uploads()
    }

    /// What addresses on one of [`DOWNLOAD_HOSTS`](crate::DOWNLOAD_HOSTS) start with.
    pub fn download_host(&self, host: &str) -> String {
        self.call.target.download_host(host)
    }

    /// This request's address without its query, in a form that survives a rename.
    pub(super) fn permanent_url(&self) -> String {
        match self.call.repo {
            Some(id) => format!("{}/repositories/{id}{}", self.api(), &self.call.path[1..]),
            None => format!("{}{}", self.api(), self.call.path),
        }
    }
}

fn invalid(name: &str, value: &str) -> Error {
    Error::validation(json!({ "value": value, "field": name, "code": "invalid" }))
}
