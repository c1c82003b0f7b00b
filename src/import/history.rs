//! Fetches the git history with the system's git, since libgit2 is built without HTTPS.

use std::collections::BTreeMap;
use std::env;
use std::path::Path;
use std::process::Command;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::Api;
use crate::outbound;
use forge::git::system::{git, run};
use forge::{Git, Result, Sha};

/// Fetches the branches, the tags and the heads of `pulls`, or of all, and returns those refs.
pub fn fetch(api: &Api, repo: &str, dir: &Path, pulls: Option<Vec<u64>>) -> Result<BTreeMap<String, Sha>> {
    let history = Git::open(dir)?;
    let mut command = git(dir);
    command.env("GIT_ALLOW_PROTOCOL", "https:http");
    let url = api.git_url(repo);
    connect_as_the_client_does(&mut command, &url);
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
    run(command.arg(url), refspecs.as_bytes())?;
    history.own_refs()
}

/// git has its own names for the trusted certificates, and its own rules for proxies.
fn connect_as_the_client_does(git: &mut Command, url: &str) {
    for (own, common) in [("GIT_SSL_CAINFO", "SSL_CERT_FILE"), ("GIT_SSL_CAPATH", "SSL_CERT_DIR")] {
        let path = [own, common].into_iter().filter_map(env::var_os).find(|path| !path.is_empty());
        // git runs in another folder.
        if let Some(path) = path.and_then(|path| std::path::absolute(path).ok()) {
            git.env(own, path);
        }
    }
    for name in ["http_proxy", "https_proxy", "all_proxy", "no_proxy"] {
        git.env_remove(name).env_remove(name.to_uppercase());
    }
    if let Some(proxy) = url.parse().ok().and_then(|uri| outbound::proxy_for(&uri)) {
        git.env("all_proxy", proxy);
    }
    // It gives up after ten minutes of silence.
    git.env("GIT_HTTP_LOW_SPEED_LIMIT", "1").env("GIT_HTTP_LOW_SPEED_TIME", "600");
}
