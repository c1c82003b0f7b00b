//! A world's folder: where things are, the clock, tokens, safe storage and the audit log.

pub mod audit;
mod desks;
mod error;
mod jobs;
mod live;
mod ownership;
pub mod storage;
pub mod tokens;
mod work;

use std::env;
use std::ffi::OsString;
use std::fs;
use std::path::{Component, Path, PathBuf};

use jiff::Timestamp;

pub use desks::DESKS;
pub use error::{AtPath, Error, Result};
pub use live::Live;

/// How a world was chosen, which decides how far its policy is trusted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// By `--world` or `STANDIN_WORLD`.
    Named,
    /// Above the current folder, so it may have come with a clone.
    Found,
    /// The one under the user's state folder.
    Default,
}

#[derive(Clone, Debug)]
pub struct World {
    dir: PathBuf,
    choice: Choice,
    db_path: PathBuf,
    workspace: Option<PathBuf>,
    fixed_now: Option<Timestamp>,
}

impl World {
    /// The world in `dir`, whatever the environment says.
    pub fn at(dir: impl AsRef<Path>) -> Result<Self> {
        let dir = dir.as_ref();
        let dir = std::path::absolute(dir).at(dir)?;
        Ok(Self { db_path: dir.join(DB), dir, choice: Choice::Named, workspace: None, fixed_now: None })
    }

    /// The named world, else the nearest above the current folder, else the default one, with
    /// `GHDB`, `GHREPO` and `STANDIN_NOW` applied. It may not exist yet.
    pub fn locate(named: Option<&Path>) -> Result<Self> {
        let (dir, choice) = match named {
            Some(dir) => (dir.to_owned(), Choice::Named),
            None => Self::nearest_or_default()?,
        };
        let mut world = Self { choice, ..Self::at(dir)? };
        if let Some(path) = variable("GHDB") {
            // Saving renames over the file, which must not replace a link to it.
            world.db_path = fs::canonicalize(&path).at(&path)?;
        }
        if let Some(path) = variable("GHREPO") {
            world.workspace = Some(std::path::absolute(&path).at(&path)?);
        }
        world.fixed_now = fixed_time()?;
        Ok(world)
    }

    /// The folder of the world that holds `path`.
    pub fn enclosing(path: &Path) -> Option<&Path> {
        path.ancestors().find(|dir| is_world(dir) && !desks::is_at_a_desk(dir))
    }

    fn nearest_or_default() -> Result<(PathBuf, Choice)> {
        let default = variable("XDG_STATE_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".local/state")))
            .map(|state| state.join("standin/default"));
        let here = env::current_dir().unwrap_or_default();
        match (Self::enclosing(&here), default) {
            (Some(dir), default) if Some(dir) != default.as_deref() => Ok((dir.to_owned(), Choice::Found)),
            (_, Some(dir)) => Ok((dir, Choice::Default)),
            _ => Err(Error::Unusable("there is no home folder for the default world; pass --world DIR".into())),
        }
    }

    /// The same world with its clock stopped at `now`.
    pub fn with_clock(self, now: Timestamp) -> Self {
        Self { fixed_now: Some(now), ..self }
    }

    /// The same world with its records in the file at `db_path`.
    pub fn with_db(self, db_path: PathBuf) -> Self {
        Self { db_path, ..self }
    }

    pub fn exists(&self) -> bool {
        is_world(&self.dir)
    }

    pub fn dir(&self) -> &Path {
        &self.dir
    }

    pub fn choice(&self) -> Choice {
        self.choice
    }

    pub fn now(&self) -> Timestamp {
        self.fixed_now.unwrap_or_else(Timestamp::now)
    }

    pub fn is_clock_fixed(&self) -> bool {
        self.fixed_now.is_some()
    }

    pub fn db_path(&self) -> &Path {
        &self.db_path
    }

    pub fn state_dir(&self) -> PathBuf {
        self.dir.join("state")
    }

    /// Where `db.json` is unless `GHDB` says otherwise.
    pub fn own_db_path(&self) -> PathBuf {
        self.dir.join(DB)
    }

    /// What a reset has put aside.
    pub fn aside_dir(&self) -> PathBuf {
        self.dir.join("aside")
    }

    /// The git objects that writes have added; see [`layers`](crate::git::layers).
    pub fn layers_dir(&self) -> PathBuf {
        self.dir.join("state/origins/layers")
    }

    pub fn fronts_dir(&self) -> PathBuf {
        self.dir.join("state/origins/fronts")
    }

    /// The bare repository with the objects that a repository and its forks started with.
    pub fn origin_dir(&self, store: u64) -> PathBuf {
        self.dir.join(format!("state/origins/{store}.git"))
    }

    /// Release assets and artifacts, named by their content's hash and never changed.
    pub fn assets_dir(&self) -> PathBuf {
        self.dir.join("state/assets")
    }

    pub fn policy_path(&self) -> PathBuf {
        self.dir.join("policy.toml")
    }

    pub fn tasks_path(&self) -> PathBuf {
        self.dir.join("tasks.toml")
    }

    pub fn audit_path(&self) -> PathBuf {
        self.dir.join("audit.jsonl")
    }

    pub fn gh_settings_path(&self) -> PathBuf {
        self.dir.join("gh.json")
    }

    /// The answers that `gh api --cache` has kept.
    pub fn gh_cache_dir(&self) -> PathBuf {
        self.dir.join("state/gh-cache")
    }

    /// Those for `db.json` as it is now. A save takes them along, and a copy over the file does not.
    pub fn current_gh_cache_dir(&self) -> PathBuf {
        self.gh_cache_dir().join(storage::version_of(&self.db_path))
    }

    pub fn clear_gh_cache(&self) -> Result<()> {
        storage::remove_folder(&self.gh_cache_dir())
    }

    pub fn bin_dir(&self) -> PathBuf {
        self.dir.join("bin")
    }

    pub fn snapshots_dir(&self) -> PathBuf {
        self.dir.join("snapshots")
    }

    pub fn shell_history_path(&self) -> PathBuf {
        self.dir.join("shell-history")
    }

    /// Where the files really are that no sandboxed command may reach.
    pub fn private_paths(&self) -> Result<Vec<PathBuf>> {
        let real = Self::at(fs::canonicalize(&self.dir).at(&self.dir)?)?;
        let mut paths = vec![
            real.state_dir(),
            real.snapshots_dir(),
            real.audit_path(),
            real.tasks_path(),
            real.dir.join(tokens::KEY_FILE),
            fs::canonicalize(&self.db_path).unwrap_or(real.db_path),
        ];
        paths.extend(self.can_have_desks().then(|| real.dir.join(DESKS)));
        Ok(paths)
    }

    /// The file that names the checkout's folder, so that finding it needs no `db.json`.
    pub fn checkout_marker(&self) -> PathBuf {
        self.dir.join(CHECKOUT_MARKER)
    }

    /// The world's own checkout of the primary repository.
    pub fn checkout(&self) -> Result<PathBuf> {
        let marker = self.checkout_marker();
        let text = fs::read_to_string(&marker).at(&marker)?;
        let name = text.trim_end();
        match Path::new(name).components().collect::<Vec<_>>()[..] {
            [Component::Normal(_)] => Ok(self.dir.join(name)),
            _ => Err(Error::Unusable(format!("{}: {name:?} is not a folder's name", marker.display()))),
        }
    }

    /// Where `run` works unless told otherwise: `GHREPO`, else the checkout.
    pub fn workspace(&self) -> Result<PathBuf> {
        self.workspace.clone().map_or_else(|| self.checkout(), Ok)
    }
}

const DB: &str = "state/db.json";
const CHECKOUT_MARKER: &str = "state/checkout";

/// The time of `STANDIN_NOW`.
pub fn fixed_time() -> Result<Option<Timestamp>> {
    let parse = |text: OsString| {
        let mistake =
            |_| Error::Unusable(format!("STANDIN_NOW is {text:?}; write a time such as 2026-06-01T09:00:00Z"));
        text.to_string_lossy().parse().map_err(mistake)
    };
    variable("STANDIN_NOW").map(parse).transpose()
}

fn is_world(dir: &Path) -> bool {
    dir.join(CHECKOUT_MARKER).is_file()
}

fn variable(name: &str) -> Option<OsString> {
    env::var_os(name).filter(|value| !value.is_empty())
}
