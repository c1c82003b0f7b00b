//! What several of these commands do with a local clone.

use crate::{Checkout, Context, Repo, Result};

/// git's address for `repo`, in the form that `git_protocol` asks for.
pub fn remote_url(gh: &Context, repo: &Repo) -> Result<String> {
    Ok(remote_url_by(repo, gh.settings()?.git_protocol() == "ssh"))
}

pub fn remote_url_by(repo: &Repo, ssh: bool) -> String {
    if ssh { format!("git@github.com:{repo}.git") } else { format!("{}.git", repo.url("")) }
}

/// Clones `url`, and returns the folder. `words` are git's flags, perhaps after that folder.
pub fn clone(gh: &Context, url: &str, words: &[String]) -> Result<String> {
    let (folder, flags) = match words {
        [folder, flags @ ..] if !folder.starts_with('-') => {
            (Some(folder.as_str()).filter(|name| !name.is_empty()), flags)
        }
        flags => (None, flags),
    };
    let arguments: Vec<&str> =
        ["clone"].into_iter().chain(flags.iter().map(String::as_str)).chain([url]).chain(folder).collect();
    gh.git(&arguments)?;
    let name = url.rsplit('/').next().unwrap_or(url);
    let is_bare = flags.iter().any(|flag| flag == "--bare" || flag == "--mirror");
    Ok(folder.unwrap_or(if is_bare { name } else { name.trim_end_matches(".git") }).to_owned())
}

/// Notes in the clone at `folder` which repository gh works on: `base` for the remote's own.
pub fn set_default(gh: &Context, folder: &str, remote: &str, resolution: &str) -> Result {
    gh.git_output(&["-C", folder, "config", "--add", &format!("remote.{remote}.gh-resolved"), resolution]).map(drop)
}

pub fn mention_default(gh: &Context, repo: &Repo) -> Result {
    let icon = gh.colors().warning_icon();
    let repo = gh.colors().bold(repo);
    let more = "To learn more about the default repository, run: gh repo set-default --help";
    Ok(writeln!(gh.err(), "{icon} Repository {repo} set as the default repository. {more}")?)
}

impl Checkout {
    pub(super) fn is_reached_by_ssh(&self, remote: &str) -> bool {
        self.config(&format!("remote.{remote}.url")).is_some_and(|url| !url.starts_with("http"))
    }
}
