//! The options that `run`, `shell`, `mcp` and `tool-spec` share.

use std::path::PathBuf;
use std::time::Duration;

const LONGEST_TIMEOUT: f64 = 7.0 * 24.0 * 3600.0;

#[derive(clap::Args, Clone, Debug, Default)]
pub struct ToolArgs {
    /// Give each line to the real bash, confined to the user's own clone and home
    #[arg(long)]
    pub bash: bool,
    /// A policy to lay over the built-in one and the world's
    #[arg(long, value_name = "FILE")]
    pub policy: Option<PathBuf>,
    /// The folder that commands can read [default: GHREPO, else the world's checkout]
    #[arg(long, value_name = "DIR")]
    pub workspace: Option<PathBuf>,
    /// Refuse every change to the world
    #[arg(long)]
    pub read_only: bool,
    /// Stop a command after this long [default: 30, or 120 with --bash]
    #[arg(long, value_name = "SECS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Cut the output of a call to this size [default: 16384, but plain `run` and `shell` do not cut]
    #[arg(long, value_name = "BYTES")]
    pub budget: Option<usize>,
}

impl ToolArgs {
    pub fn timeout(&self) -> Duration {
        // Tests and builds take longer than a pipeline.
        self.timeout.unwrap_or(Duration::from_secs(if self.bash { 120 } else { 30 }))
    }
}

pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=LONGEST_TIMEOUT).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| format!("expected seconds, from 0.001 to {LONGEST_TIMEOUT}"))
}
