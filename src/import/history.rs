//! Fetches the git history with the system's git, since libgit2 is built without HTTPS.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Api;
use forge::git::system::{git, run};
use forge::{Git, Result, Sha};

/// Fetches the branches, the tags and the heads of `pulls`, or of all, and returns those refs.
pub fn fetch(api: &Api, repo: &str, dir: &Path, pulls: Option<Vec<u64>>) -> Result<BTreeMap<String, Sha>> {
    let history = Git::open(dir)?;
    let mut command = git(dir);
    command.env("GIT_ALLOW_PROTOCOL", "https:http");
    command.envs(["GIT_SSL_CAINFO", "GIT_SSL_CAPATH"].into_iter().filter_map(|name| Some((name, env::var_os(name)?))));
    if let Some(token) = api.token() {
        // In the environment, so that it is in no file and on no command line.
        let header = format!("Authorization: Basic {}", BASE64_STANDARD.encode(format!("x-access-token:{token}")));
        command
            .env("GIT_CONFIG_COUNT", "1")
            .env("GIT_CONFIG_KEY_0", "http.extraHeader")
            .env("GIT_CONFIG_VALUE_0", header);
    }
    // A pattern, unlike a name, may match nothing.
    let heads = pulls.map_or(vec!["pull/*/head".into()], |numbers| {
        numbers.iter().map(|number| format!("pull/{number}/hea*")).collect()
    });
    let patterns = heads.into_iter().chain(["heads/*".into(), "tags/*".into()]);
    let refspecs: String = patterns.map(|pattern: String| format!("+refs/{pattern}:refs/{pattern}\n")).collect();
    command.args([
        "-c",
        "http.followRedirects=false",
        "fetch",
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--stdin",
    ]);
    run(command.arg(api.git_url(repo)), refspecs.as_bytes())?;
    history.own_refs()
}
