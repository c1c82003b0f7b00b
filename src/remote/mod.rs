//! git's way to a world's repositories, in place of the network.
//!
//! git starts the standin binary through a link, as a remote helper or as ssh, and then speaks
//! its own protocol with it, which [`forge::git::transfer`] answers.

mod address;
mod environment;
mod links;

use std::fs::File;
use std::io::{self, BufRead, Write};
use std::os::fd::AsFd;
use std::process::{Command, Stdio};

pub use address::Address;
pub use environment::{git_settings, variables};

use crate::fixture::HELPER;
use crate::gateway::{Call, live};
use forge::Session;
use forge::git::transfer::{Service, Transfer};
use forge::world::audit::Outcome;

/// They take the place of git's own, under `standin env`.
const WEB_HELPERS: [&str; 2] = ["git-remote-https", "git-remote-http"];
const SSH: &str = "git-ssh-standin";

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// What git and GitHub would print, in full.
    #[error("{0}")]
    Declined(String),
    #[error("fatal: standin: {0}")]
    Forge(#[from] forge::Error),
    #[error("fatal: standin: {0}")]
    World(#[from] forge::world::Error),
    #[error("fatal: standin: {0}")]
    Io(#[from] io::Error),
}

type Result<T> = std::result::Result<T, Error>;

/// Whether git starts standin under the name `program`.
pub fn is_program(program: &str) -> bool {
    program == HELPER || program == SSH || WEB_HELPERS.contains(&program)
}

/// What git wants.
pub struct Request {
    pub address: Address,
    service: String,
    /// The remote's name, if it has one and does not yet name standin's helper.
    unclaimed: Option<String>,
    /// A remote helper says when it is connected, and ssh does not.
    is_helper: bool,
}

impl Request {
    /// Reads the arguments and, as a helper, git's first commands. None if git wants nothing.
    pub fn read(program: &str, args: &[String]) -> Result<Option<Self>> {
        let misuse = || Error::Declined(format!("fatal: {program} is for git to start"));
        if program == SSH {
            let [host, command] = args else {
                return Err(misuse());
            };
            let [service, path] = &shlex::split(command).ok_or_else(misuse)?[..] else {
                return Err(misuse());
            };
            let address = Address::parse(&format!("{host}:{path}"))?;
            return Ok(Some(Self { address, service: service.clone(), unclaimed: None, is_helper: false }));
        }
        let [name, url] = args else {
            return Err(misuse());
        };
        let address = Address::parse(url)?;
        // git waits for each answer, so nothing beyond `connect` gets into the buffer.
        for line in io::stdin().lock().lines() {
            let line = line?;
            if let Some(service) = line.strip_prefix("connect ") {
                let unclaimed = (program != HELPER && !name.contains(':')).then(|| name.clone());
                return Ok(Some(Self { address, service: service.to_owned(), unclaimed, is_helper: true }));
            }
            if line != "capabilities" {
                break;
            }
            io::stdout().write_all(b"connect\n\n")?;
        }
        Ok(None)
    }

    /// How the audit log names it.
    pub fn command(&self) -> String {
        let verb = if self.service == "git-receive-pack" { "push" } else { "fetch" };
        format!("git {verb} {}/{}", self.address.owner, self.address.name)
    }

    /// Serves git until it is done, and logs the call.
    pub fn serve(&self, call: &Call) -> Result<()> {
        let served =
            if call.session().forge().world().is_live() { self.go_live(call) } else { self.pass_gateway(call) };
        let reason = match &served {
            Ok(refusal) => refusal.clone(),
            Err(error) => error.to_string().lines().next().map(str::to_owned),
        };
        let outcome = if reason.is_some() { Outcome::Failed } else { Outcome::Ok };
        if let Err(error) = call.finish(outcome, reason) {
            writeln!(io::stderr(), "warning: standin: {error}")?;
        }
        served.map(drop)
    }

    fn go_live(&self, call: &Call) -> Result<Option<String>> {
        let repo = format!("{}/{}", self.address.owner, self.address.name);
        let accept = || self.accept().and_then(|()| io::stdout().flush());
        Ok(live::converse(call, &repo, self.service()?, accept, unbuffered(io::stdin())?, unbuffered(io::stdout())?)?)
    }

    fn service(&self) -> Result<Service> {
        Service::named(&self.service)
            .ok_or_else(|| Error::Declined("fatal: operation not supported by protocol".into()))
    }

    /// The gateway sees the two requests that git would have made over HTTP.
    fn pass_gateway(&self, call: &Call) -> Result<Option<String>> {
        let repository = format!("https://github.com/{}/{}.git", self.address.owner, self.address.name);
        let pass = |request: http::request::Builder, work: &mut dyn FnMut(&Session)| {
            let request = request.body(Vec::new()).map_err(|_| self.address.not_found())?;
            let reply = call.pass(request, |session, _| {
                work(session);
                Default::default()
            });
            let problem = match reply {
                Ok(reply) if reply.status().is_success() => return Ok(()),
                Ok(reply) => format!("The requested URL returned error: {}", reply.status().as_u16()),
                Err(error) => error.to_string(),
            };
            Err(Error::Declined(format!("fatal: unable to access '{repository}/': {problem}")))
        };
        let mut served = Ok(None);
        pass(http::Request::get(format!("{repository}/info/refs")), &mut |_| ())?;
        pass(http::Request::post(format!("{repository}/{}", self.service)), &mut |session| {
            served = self.connect(session)
        })?;
        served
    }

    /// Returns why a ref was refused, if one was; git has been told.
    fn connect(&self, session: &Session) -> Result<Option<String>> {
        let address = &self.address;
        let service = self.service()?;
        let transfer =
            Transfer::begin(session, &address.owner, &address.name, service).map_err(|error| match error {
                forge::Error::BadCredentials | forge::Error::Anonymous => address.unauthenticated(),
                forge::Error::NotFound(_) => address.not_found(),
                forge::Error::Forbidden(reason) => address.forbidden(&reason),
                other => other.into(),
            })?;
        self.accept()?;
        Ok(transfer.converse(unbuffered(io::stdin())?, unbuffered(io::stdout())?)?)
    }

    fn accept(&self) -> io::Result<()> {
        if let Some(remote) = &self.unclaimed {
            claim(remote)?;
        }
        if self.is_helper { io::stdout().write_all(b"\n") } else { Ok(()) }
    }
}

fn unbuffered(stream: impl AsFd) -> io::Result<File> {
    Ok(stream.as_fd().try_clone_to_owned()?.into())
}

/// In a repository that was made for a world, lets `remote` work without `standin env` too.
fn claim(remote: &str) -> io::Result<()> {
    let config = |args: &[&str]| {
        let mut git = Command::new("git");
        git.args(["config", "--local"]).args(args).stdin(Stdio::null()).output().map(|output| output.status.success())
    };
    if config(&["--get", "alias.remote-standin"])? {
        config(&[&format!("remote.{remote}.vcs"), "standin"])?;
    }
    Ok(())
}
