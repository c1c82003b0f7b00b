//! A bot's token is random text, and what it grants is a file named by its hash.
//!
//! Removing the file revokes it. It also counts only while `db.json` has what it was issued for,
//! so neither a reset nor a copy over that file leaves it working.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::records::RepoId;
use crate::world::tokens::{BOT_PREFIX, hex};
use crate::world::{self, AtPath, World};
use crate::{Forge, Identity, Permissions};

/// No token is of use for as long as this: GitHub stops a job after five days.
const SWEPT_AFTER: Duration = Duration::from_secs(6 * 24 * 60 * 60);

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grant {
    pub login: String,
    pub source: Source,
    pub permissions: Permissions,
    /// The hash of its token.
    #[serde(skip)]
    pub id: String,
    /// Known only where the token itself was presented.
    #[serde(skip)]
    pub token: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    /// It lasts until the job ends.
    Job { repo: RepoId, job: u64, caused_by: String },
    /// It lasts for as long as the installation lists it. `repos` narrows it.
    Installation { app: u64, installation: u64, repos: Option<Vec<RepoId>> },
}

pub struct Issued {
    pub token: String,
    pub identity: Identity,
}

impl Grant {
    pub(crate) fn new(login: &str, source: Source, permissions: Permissions) -> Self {
        Self { login: login.into(), source, permissions, id: String::new(), token: None }
    }

    /// The user whose limits in the policy also bind this token.
    pub fn caused_by(&self) -> Option<&str> {
        match &self.source {
            Source::Job { caused_by, .. } => Some(caused_by),
            Source::Installation { .. } => None,
        }
    }

    pub(crate) fn id_of(token: &str) -> String {
        hex(&Sha256::digest(token))
    }

    pub(super) fn is_revoked(&self, world: &World) -> bool {
        !path(world, &self.id).exists()
    }
}

// By hand, to leave the token out.
impl std::fmt::Debug for Grant {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(formatter, "{} for {:?}", self.login, self.source)
    }
}

fn path(world: &World, id: &str) -> PathBuf {
    world.grants_dir().join(id.replace(|symbol: char| !symbol.is_ascii_hexdigit(), "-"))
}

impl World {
    fn grants_dir(&self) -> PathBuf {
        self.state_dir().join("tokens")
    }

    pub fn revoke_bot_tokens(&self) -> world::Result<()> {
        unless_absent(fs::remove_dir_all(self.grants_dir())).at(self.grants_dir())
    }

    fn sweep_grants(&self) {
        for entry in fs::read_dir(self.grants_dir()).into_iter().flatten().flatten() {
            let age = entry.metadata().ok().and_then(|facts| facts.modified().ok()?.elapsed().ok());
            if age > Some(SWEPT_AFTER) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}

fn unless_absent(removed: io::Result<()>) -> io::Result<()> {
    removed.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

impl Forge {
    pub(crate) fn issue(&self, grant: Grant) -> world::Result<Issued> {
        let world = self.world();
        let mut secret = [0; 20];
        getrandom::fill(&mut secret).map_err(io::Error::other).at("the random source")?;
        let token = format!("{BOT_PREFIX}{}", hex(&secret));
        let grant = Grant { id: Grant::id_of(&token), token: Some(token.clone()), ..grant };
        let path = path(world, &grant.id);
        world.sweep_grants();
        fs::create_dir_all(world.grants_dir())
            .and_then(|()| fs::write(&path, serde_json::to_vec(&grant)?))
            .at(&path)?;
        Ok(Issued { token, identity: Identity::Bot(Arc::new(grant)) })
    }

    /// Whether the token still works.
    pub fn honours(&self, grant: &Arc<Grant>) -> bool {
        self.session(Identity::Bot(Arc::clone(grant)), crate::Permits::READ_ONLY).view().is_ok()
    }

    /// Ends a bot's token at once.
    pub fn revoke(&self, grant: &Grant) -> world::Result<()> {
        let path = path(self.world(), &grant.id);
        unless_absent(fs::remove_file(&path)).at(&path)
    }

    pub(crate) fn identify_bot(&self, token: &str) -> world::Result<Identity> {
        self.bearer_of(&Grant::id_of(token), Some(token))
    }

    /// The bearer of the token whose [`Grant::id`] this is.
    pub fn bot_with_grant(&self, id: &str) -> world::Result<Identity> {
        self.bearer_of(id, None)
    }

    fn bearer_of(&self, id: &str, token: Option<&str>) -> world::Result<Identity> {
        let path = path(self.world(), id);
        let grant: Grant = match fs::read(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Identity::Impostor),
            read => read.and_then(|text| Ok(serde_json::from_slice(&text)?)).at(&path)?,
        };
        Ok(Identity::Bot(Arc::new(Grant { id: id.into(), token: token.map(str::to_owned), ..grant })))
    }
}
