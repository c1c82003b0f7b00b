//! A checkout's remotes on GitHub, and which of them commands work on.

use std::collections::BTreeMap;
use std::env;

use git2::Config;

use super::{Context, Repo};

/// These change where git looks for a repository.
const DISCOVERY_VARIABLES: [&str; 3] = ["GIT_DIR", "GIT_COMMON_DIR", "GIT_CEILING_DIRECTORIES"];
const PREFERRED: [&str; 3] = ["upstream", "github", "origin"];

#[derive(Clone, Debug)]
pub struct Remote {
    pub name: String,
    pub repo: Repo,
    /// What `gh repo set-default` has noted: `base`, or another repository's name.
    pub resolved: Option<String>,
}

/// In gh's order of preference.
pub(super) fn listed(config: &Config) -> Vec<Remote> {
    let mut urls = BTreeMap::new();
    let mut resolved = BTreeMap::new();
    let note = |entry: &git2::ConfigEntry| {
        let key = String::from_utf8_lossy(entry.name_bytes());
        let value = || String::from_utf8_lossy(entry.value_bytes()).into_owned();
        match key.strip_prefix("remote.").filter(|_| entry.has_value()).and_then(|key| key.rsplit_once('.')) {
            // When a remote has several URLs, git fetches from the first.
            Some((name, "url")) => _ = urls.entry(name.to_owned()).or_insert_with(value),
            Some((name, "gh-resolved")) => _ = resolved.insert(name.to_owned(), value()),
            _ => {}
        }
    };
    _ = config.entries(None).and_then(|entries| entries.for_each(note));
    let on_github = urls.into_iter().filter(|(_, url)| url.contains(':')).filter_map(|(name, url)| {
        Some(Remote { repo: Repo::parse(&url).ok()?, resolved: resolved.remove(&name), name })
    });
    let mut remotes: Vec<_> = on_github.collect();
    remotes.sort_by_key(|remote| PREFERRED.iter().take_while(|&&known| known != remote.name).count());
    remotes
}

pub(super) fn base_repo(remotes: &[Remote]) -> Option<Repo> {
    let chosen = remotes.iter().find_map(|remote| match remote.resolved.as_deref()? {
        "base" => Some(remote.repo.clone()),
        other => Repo::parse(other).ok(),
    });
    chosen.or_else(|| Some(remotes.first()?.repo.clone()))
}

impl Context<'_> {
    /// Nearly every command asks this, and opening the checkout would be a tenth of its time.
    pub(super) fn repo_of_checkout(&self) -> Option<Repo> {
        let own = plain_config().and_then(|config| base_repo(&listed(&config)));
        own.or_else(|| self.checkout().ok()?.base_repo())
    }
}

/// The configuration of the nearest checkout, if it has an ordinary `.git` folder.
fn plain_config() -> Option<Config> {
    let here =
        env::current_dir().ok().filter(|_| DISCOVERY_VARIABLES.iter().all(|name| env::var_os(name).is_none()))?;
    let git_folder = here.ancestors().map(|folder| folder.join(".git")).find(|path| path.exists())?;
    Config::open(&git_folder.join("config")).ok()
}
