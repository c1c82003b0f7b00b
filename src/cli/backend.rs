//! gh's backend outside the sandbox: the API, called in process.

use std::ffi::OsString;
use std::{fs, io};

use crate::api::{self, Request, Response};
use crate::forge::Session;
use crate::gh::{Backend, GAP_PREFIX, Surroundings};
use crate::world::storage::Lock;

pub struct Direct<'a> {
    session: &'a Session,
}

impl<'a> Direct<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self { session }
    }
}

impl Backend for Direct<'_> {
    fn send(&self, request: Request) -> io::Result<Response> {
        // Aliases, xargs and expansions can hide from the command's text what its requests show.
        let path = request.uri().path();
        if path.contains("/secrets/")
            && (request.method() == http::Method::PUT || path.ends_with("/public-key"))
        {
            self.session.note_secret();
        }
        Ok(api::handle(self.session, request))
    }

    fn surroundings(&self) -> io::Result<Surroundings> {
        let forge = self.session.forge();
        let db = forge.store().load().map_err(io::Error::other)?;
        Ok(Surroundings {
            primary_repository: db.primary.full_name.clone(),
            now: forge.world().now(),
        })
    }

    fn token(&self) -> io::Result<String> {
        let login = self.session.login().map_err(io::Error::other)?;
        let login = login
            .ok_or_else(|| io::Error::other("this world did not issue the token in GH_TOKEN"))?;
        Ok(self
            .session
            .forge()
            .tokens()
            .map_err(io::Error::other)?
            .issue(&login))
    }

    fn settings(&self) -> io::Result<String> {
        match fs::read_to_string(self.session.forge().world().gh_settings_path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            settings => settings,
        }
    }

    fn edit_settings(&self, edit: &mut dyn FnMut(&str) -> io::Result<String>) -> io::Result<()> {
        let lock = Lock::acquire(&self.session.forge().world().gh_settings_path())
            .map_err(io::Error::other)?;
        lock.replace(edit(&self.settings()?)?.as_bytes())
            .map(drop)
            .map_err(io::Error::other)
    }

    fn report_gap(&self, what: &str) {
        self.session
            .note_gap(what.strip_prefix(GAP_PREFIX).unwrap_or(what));
    }

    fn git_environment(&self) -> Option<io::Result<Vec<(OsString, OsString)>>> {
        Some(super::env::variables(self.session.forge().world()).map_err(io::Error::other))
    }

    fn is_confined(&self) -> bool {
        false
    }
}
