//! gh's backend outside the sandbox: the API, called in process.

use std::ffi::OsString;
use std::{fs, io};

use crate::api::{self, Request, Response};
use crate::forge::{Identity, Session};
use crate::gh::{Backend, GAP_PREFIX, Surroundings};
use crate::world::World;
use crate::world::storage::Lock;
use crate::world::tokens::Tokens;

pub struct Direct<'a> {
    session: &'a Session,
}

impl<'a> Direct<'a> {
    pub fn new(session: &'a Session) -> Self {
        Self { session }
    }

    pub fn settings_of(world: &World) -> io::Result<String> {
        match fs::read_to_string(world.gh_settings_path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            settings => settings,
        }
    }

    fn tokens(&self) -> io::Result<&Tokens> {
        self.session.forge().tokens().map_err(io::Error::other)
    }
}

impl Backend for Direct<'_> {
    fn send(&self, request: Request) -> io::Result<Response> {
        // `gh api` can set a secret too, with a body that the command's text does not give away.
        if request.method() == http::Method::PUT && request.uri().path().contains("/secrets/") {
            self.session.note_secret();
        }
        if *self.session.identity() == Identity::Anonymous {
            return Err(io::ErrorKind::NotConnected.into());
        }
        Ok(api::handle(self.session, request))
    }

    fn surroundings(&self) -> io::Result<Surroundings> {
        let forge = self.session.forge();
        let db = forge.store().load().map_err(io::Error::other)?;
        Ok(Surroundings { primary_repository: db.primary.full_name.clone(), now: forge.world().now() })
    }

    fn token(&self) -> io::Result<String> {
        match self.session.login().map_err(io::Error::other)? {
            Some(login) => self.token_of(&login),
            None => Err(io::ErrorKind::NotConnected.into()),
        }
    }

    fn token_of(&self, login: &str) -> io::Result<String> {
        Ok(self.tokens()?.issue(login))
    }

    fn token_owner(&self, token: &str) -> io::Result<Option<String>> {
        Ok(self.tokens()?.owner(token))
    }

    fn settings(&self) -> io::Result<String> {
        Self::settings_of(self.session.forge().world())
    }

    fn edit_settings(&self, edit: &mut dyn FnMut(&str) -> io::Result<String>) -> io::Result<()> {
        let lock = Lock::acquire(&self.session.forge().world().gh_settings_path()).map_err(io::Error::other)?;
        lock.replace(edit(&self.settings()?)?.as_bytes()).map(drop).map_err(io::Error::other)
    }

    fn report_gap(&self, what: &str) {
        self.session.note_gap(what.strip_prefix(GAP_PREFIX).unwrap_or(what));
    }

    fn report_secret(&self) {
        self.session.note_secret();
    }

    fn report_refusal(&self, why: &str) {
        self.session.note_refusal(why);
    }

    fn git_environment(&self) -> Option<io::Result<Vec<(OsString, OsString)>>> {
        let user = match self.session.identity() {
            Identity::User(login) => Some(login.as_str()),
            _ => None,
        };
        Some(crate::remote::variables(self.session.forge().world(), user).map_err(io::Error::other))
    }

    fn is_confined(&self) -> bool {
        false
    }
}
