//! Whether a world executes jobs. The forge reads that from the policy itself, so it holds on every surface.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use super::{AtPath, Error, Result, World};

impl World {
    /// Whether its policy has `[actions] execute = true`.
    pub fn asks_to_execute(&self) -> bool {
        let text = fs::read_to_string(self.policy_path()).unwrap_or_default();
        let policy = text.parse::<toml::Table>().unwrap_or_default();
        policy.get("actions").and_then(|actions| actions.get("execute")?.as_bool()) == Some(true)
    }

    /// Adds that to the policy.
    pub fn ask_to_execute(&self) -> Result<()> {
        if !self.asks_to_execute() {
            let path = self.policy_path();
            let mut policy = File::options().create(true).append(true).open(&path).at(&path)?;
            let gap = if policy.metadata().at(&path)?.len() == 0 { "" } else { "\n" };
            write!(policy, "{gap}[actions]\nexecute = true\n").at(&path)?;
        }
        if !self.asks_to_execute() {
            return Err(Error::Unusable("the fixture's policy.toml has its own [actions], or a mistake".into()));
        }
        Ok(())
    }

    pub fn executes_jobs(&self) -> bool {
        self.asks_to_execute() && self.is_own()
    }

    /// The folders of the jobs that are being executed.
    pub fn jobs_dir(&self) -> PathBuf {
        self.state_dir().join("jobs")
    }
}
