//! git's wire protocol, for its remote helper and for smart HTTP alike.
//!
//! A fetch is served by `git upload-pack`, from the refs in `db.json`. A push is received here,
//! so that it is one change under the forge's rules.

mod mirror;
mod receive;
mod report;
mod upload;

use std::fs::File;
use std::io::Write;
use std::time::Duration;

use crate::records::{Repo, RepoId};
use crate::refs::Push;
use crate::world::AtPath;
use crate::{Error, REQUEST_TIME, Result, Session, View};

/// How long git may take to send or to unpack the objects.
const TRANSFER_TIME: Duration = Duration::from_secs(600);
/// Names the input and the output in an I/O error.
const CONNECTION: &str = "the connection to git";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Service {
    Fetch,
    Push,
}

impl Service {
    pub fn named(name: &str) -> Option<Self> {
        [Self::Fetch, Self::Push].into_iter().find(|service| service.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fetch => "git-upload-pack",
            Self::Push => "git-receive-pack",
        }
    }
}

/// The version of the protocol that the client has asked for. Pushes know only version 0.
#[derive(Clone, Copy, PartialEq)]
pub enum Version {
    Zero,
    Two,
}

/// A fetch or a push that the user may begin.
pub struct Transfer<'a> {
    session: &'a Session,
    view: View,
    repo: RepoId,
    /// For a gist: its name, and what stands for its repository.
    gist: Option<(String, Repo)>,
    service: Service,
}

impl<'a> Transfer<'a> {
    /// Without a token, what needs one fails with [`Error::Anonymous`], since git sends its
    /// credentials only when it is asked.
    pub fn begin(session: &'a Session, owner: &str, name: &str, service: Service) -> Result<Self> {
        let view = session.for_request(REQUEST_TIME).view()?;
        if owner == crate::gists::HOST {
            return Self::begin_with_gist(session, view, name, service);
        }
        let found = view.repo(owner, name);
        if view.login().is_none() && (found.is_err() || service == Service::Push) {
            return Err(Error::Anonymous);
        }
        let repo = found?;
        if service == Service::Push {
            check_push_access(&view, repo)?;
        }
        if !view.token_opens(repo, crate::Part::Code, crate::Level::Read) {
            // GitHub's words, even for a fetch.
            return Err(Error::Forbidden("Write access to repository not granted.".into()));
        }
        Ok(Self { session, repo: repo.id, gist: None, view, service })
    }

    fn begin_with_gist(session: &'a Session, view: View, name: &str, service: Service) -> Result<Self> {
        let gist = view.gist(name)?;
        if service == Service::Push {
            let login = &view.viewer()?.login;
            if *login != gist.owner {
                return Err(Error::Forbidden(format!("Permission to {name}.git denied to {login}.")));
            }
        }
        Ok(Self { session, repo: 0, gist: Some((name.into(), gist.as_repo())), view, service })
    }

    /// The whole conversation, over one connection. Returns why a ref was refused, if one was.
    pub fn converse(&self, input: File, output: File) -> Result<Option<String>> {
        match self.service {
            Service::Fetch => self.upload(Version::Two, &[], Some(input), output).map(|()| None),
            Service::Push => {
                self.advertise(Version::Zero, output.try_clone().at(CONNECTION)?)?;
                self.receive(input, output)
            }
        }
    }

    /// The first reply over HTTP: the refs, or what the server can do.
    pub fn advertise(&self, version: Version, mut output: File) -> Result<()> {
        match self.service {
            Service::Fetch => self.upload(version, &["--stateless-rpc", "--advertise-refs"], None, output),
            Service::Push => Ok(output.write_all(&receive::advertisement(self.repo()?)).at(CONNECTION)?),
        }
    }

    /// Each later reply over HTTP, to the whole body in `input`. Returns why a ref was refused, if one was.
    pub fn answer(&self, version: Version, mut input: File, output: File) -> Result<Option<String>> {
        match self.service {
            Service::Fetch => {
                self.check_wants(&mut input)?;
                self.upload(version, &["--stateless-rpc"], Some(input), output).map(|()| None)
            }
            Service::Push => self.receive(input, output),
        }
    }

    fn repo(&self) -> Result<&Repo> {
        self.repo_in(&self.view)
    }

    fn repo_in<'v>(&'v self, view: &'v View) -> Result<&'v Repo> {
        self.gist.as_ref().map_or_else(|| view.repo_by_id(self.repo), |(_, repo)| Ok(repo))
    }
}

fn check_push_access(view: &View, repo: &Repo) -> Result<()> {
    if !Push::is_open_to(view, repo)? {
        return Err(Error::Forbidden(format!(
            "Permission to {}.git denied to {}.",
            repo.full_name,
            view.viewer()?.login
        )));
    }
    if repo.archived_at.is_some() {
        return Err(Error::Forbidden("This repository was archived so it is read-only.".into()));
    }
    Ok(())
}
