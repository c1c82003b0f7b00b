//! A live world has no records of its own: its GitHub is the real one.

use std::path::PathBuf;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::{AtPath, Error, Result, World};

/// What `state/live.json` holds. The world's mark of ownership covers it, so an edit needs `standin trust`.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Live {
    pub api_url: String,
    /// `OWNER/NAME`.
    pub repository: String,
}

impl World {
    pub fn is_live(&self) -> bool {
        self.live_path().symlink_metadata().is_ok()
    }

    pub fn live(&self) -> Result<Live> {
        let path = self.live_path();
        serde_json::from_slice(&fs::read(&path).at(&path)?).map_err(io::Error::other).at(&path)
    }

    /// Also makes the world the user's own.
    pub fn make_live(&self, live: &Live) -> Result<()> {
        let path = self.live_path();
        let text = serde_json::to_string_pretty(live).map_err(io::Error::other).at(&path)?;
        fs::write(&path, text + "\n").at(&path)?;
        self.claim()
    }

    /// Fails for a live world, in which `command` would have nothing to work on.
    pub fn require_offline(&self, command: &str) -> Result<()> {
        if !self.is_live() {
            return Ok(());
        }
        Err(Error::Unusable(format!("{command} needs an offline world, and {} is live", self.dir().display())))
    }

    pub fn live_path(&self) -> PathBuf {
        self.state_dir().join("live.json")
    }
}
