//! gh's backend outside the sandbox: a call through the gateway, in process.

use std::ffi::OsString;
use std::{fs, io};

use super::{Call, cache};
use api::Scopes;
use forge::world::World;
use forge::world::storage::Lock;
use forge::world::tokens::Tokens;
use forge::{HostSession, Identity};
use gh::{GAP_PREFIX, Settings};
use protocol::{Backend, MaxAge, Surroundings};
use protocol::{Request, Response};

pub struct Direct<'a> {
    call: &'a Call,
    session: &'a HostSession,
    /// What `gh auth` has limited the user's token to.
    scopes: Option<Scopes>,
}

/// Whether `command` may set a secret through one of the world's aliases, which its text does not show.
pub fn hides_a_secret(world: &World, command: &str) -> bool {
    let settings = Direct::settings_of(world).and_then(|text| Settings::parse(&text));
    settings.is_ok_and(|settings| settings.hides_a_secret(command))
}

impl<'a> Direct<'a> {
    pub fn new(call: &'a Call) -> Self {
        Self { call, session: call.session(), scopes: None }
    }

    pub fn with_scopes(self, scopes: Option<Vec<String>>) -> Self {
        Self { scopes: scopes.map(Scopes), ..self }
    }

    fn send_cached(&self, request: Request, max_age: MaxAge) -> io::Result<Response> {
        let login = match self.session.identity() {
            // Two tokens of one bot may see different things.
            Identity::Bot(grant) => Some(grant.id.clone()),
            _ => self.session.login().map_err(io::Error::other)?,
        };
        let Some(entry) = login.and_then(|login| cache::Entry::of(self.session.forge(), &login, &request)) else {
            return self.call.send(request);
        };
        if let Some(response) = entry.read(max_age) {
            return Ok(response);
        }
        let response = self.call.send(request)?;
        // A gap must be met, and logged, each time. As in gh, an answer that cannot be kept still counts.
        if self.session.gap().is_none() {
            _ = entry.write(&response);
        }
        Ok(response)
    }

    pub fn settings_of(world: &World) -> io::Result<String> {
        match fs::read_to_string(world.gh_settings_path()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
            settings => settings,
        }
    }

    fn tokens(&self) -> io::Result<Tokens> {
        self.session.forge().tokens().map_err(io::Error::other)
    }
}

impl Backend for Direct<'_> {
    fn send(&self, mut request: Request) -> io::Result<Response> {
        if *self.session.identity() == Identity::Anonymous {
            return Err(io::ErrorKind::NotConnected.into());
        }
        if let Some(scopes) = &self.scopes {
            request.extensions_mut().insert(scopes.clone());
        }
        match request.extensions().get() {
            // A live world keeps no answer: the token or the policy may no longer allow it.
            Some(&max_age) if !self.session.forge().world().is_live() => self.send_cached(request, max_age),
            _ => self.call.send(request),
        }
    }

    fn stop(&self) {
        self.call.stop();
    }

    fn surroundings(&self) -> io::Result<Surroundings> {
        let forge = self.session.forge();
        Ok(Surroundings {
            primary_repository: forge.primary_name().map_err(io::Error::other)?,
            now: forge.now().map_err(io::Error::other)?,
            is_clock_fixed: forge.world().is_clock_fixed(),
        })
    }

    fn token(&self) -> io::Result<String> {
        match self.session.identity() {
            Identity::Anonymous | Identity::Impostor => Err(io::ErrorKind::NotConnected.into()),
            _ => self.session.token().map_err(io::Error::other),
        }
    }

    fn token_of(&self, login: &str) -> io::Result<String> {
        Ok(self.tokens()?.issue(login))
    }

    fn token_owner(&self, token: &str) -> io::Result<Option<String>> {
        Ok(self.tokens()?.owner(token))
    }

    fn browser_user(&self) -> io::Result<Option<String>> {
        let login = self.session.login().transpose().unwrap_or_else(|| Ok(self.session.forge().store().viewer()?));
        login.map(Some).map_err(io::Error::other)
    }

    fn clear_cache(&self) -> io::Result<()> {
        self.session.forge().world().clear_gh_cache().map_err(io::Error::other)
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
