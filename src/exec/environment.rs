//! How a program's environment differs from the one that standin was given.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::Path;
use std::process::Command;
use std::{env, io};

use forge::world::World;
use regex::bytes::{NoExpand, Regex};

use crate::proxy::github_hosts;
use crate::remote::git_settings;

/// Read by gh, by most scripts, and by GitHub's MCP server.
const TOKEN_VARIABLES: [&str; 3] = ["GH_TOKEN", "GITHUB_TOKEN", "GITHUB_PERSONAL_ACCESS_TOKEN"];
/// By its name, a variable that holds a token, whatever the token looks like.
const TOKEN_NAME: &str = "^(.*_)?(GH|GITHUB)_(.*_)?(TOKEN|PAT)S?(_[0-9]+)?$";
/// GitHub's tokens, wherever they stand.
const TOKEN_TEXT: &str = r"(?-u)\b(gh[pousr]|github_pat)_\w+";
/// They would lead clients to a GitHub Enterprise server, or our gh to another user.
const REMOVED: [&str; 5] = ["GH_HOST", "GITHUB_API_URL", "GITHUB_GRAPHQL_URL", "GITHUB_SERVER_URL", "STANDIN_USER"];

/// git runs this for a password.
const CREDENTIAL_HELPER: &str = r#"!answer() { echo username=x-access-token; echo "password=$GH_TOKEN"; }; answer"#;
/// An address that the user's own settings rewrite to ssh must not reach the real GitHub.
const REFUSE_SSH: &str = r#"connect() {
  for word; do case "@$word" in *@github.com | *@ssh.github.com | *@gist.github.com)
    echo "standin: under exec, GitHub is reached over HTTPS and not ssh" >&2; exit 1
  esac; done
  eval "${STANDIN_SSH:-$(git config core.sshCommand || echo "${GIT_SSH:-ssh}")}" '"$@"'
}; connect"#;

pub fn replace_tokens(command: &mut Command, token: &str) {
    let [token_name, token_text] = [TOKEN_NAME, TOKEN_TEXT].map(|pattern| Regex::new(pattern).expect("it is valid"));
    for (name, value) in env::vars_os() {
        if token_name.is_match(name.as_bytes()) {
            command.env(name, token);
        } else if token_text.is_match(value.as_bytes()) {
            let replaced = token_text.replace_all(value.as_bytes(), NoExpand(token.as_bytes()));
            command.env(name, OsString::from_vec(replaced.into()));
        }
    }
    command.envs(TOKEN_VARIABLES.map(|name| (name, token)));
}

pub fn lead_to_proxy(command: &mut Command, variables: Vec<(&str, OsString)>) {
    for (name, mut value) in variables {
        if let Some(options) = env::var_os(name).filter(|_| name == "NODE_OPTIONS") {
            value.push(" ");
            value.push(options);
        }
        command.env(name, value);
    }
    // The proxy still reaches other hosts as these say.
    for name in ["NO_PROXY", "no_proxy"] {
        if let Ok(exempt) = env::var(name) {
            let kept: Vec<_> = exempt.split(',').filter(|entry| !may_exempt_github(entry)).collect();
            command.env(name, kept.join(","));
        }
    }
    for name in REMOVED {
        command.env_remove(name);
    }
}

/// Clients differ in how they match, so any entry that ends one of GitHub's names counts.
fn may_exempt_github(entry: &str) -> bool {
    let ending = entry.trim().trim_start_matches(['*', '.']).trim_end_matches(":443").to_ascii_lowercase();
    github_hosts().any(|host| host.ends_with(&ending))
}

pub fn lead_git(command: &mut Command, proxy: &str) {
    command.envs(git_settings(&[
        ("http.https://github.com/.proxy", proxy),
        // An empty value drops the helpers and headers that the user has set, which hold real tokens.
        ("http.https://github.com/.extraHeader", ""),
        ("credential.https://github.com.helper", ""),
        ("credential.https://github.com.helper", CREDENTIAL_HELPER),
        ("url.https://github.com/.insteadOf", "git@github.com:"),
        ("url.https://github.com/.insteadOf", "ssh://git@github.com/"),
        ("url.https://github.com/.insteadOf", "http://github.com/"),
        ("url.https://github.com/.insteadOf", "git://github.com/"),
        ("http.https://gist.github.com/.proxy", proxy),
        ("http.https://gist.github.com/.extraHeader", ""),
        ("credential.https://gist.github.com.helper", ""),
        ("credential.https://gist.github.com.helper", CREDENTIAL_HELPER),
        ("url.https://gist.github.com/.insteadOf", "git@gist.github.com:"),
        ("url.https://gist.github.com/.insteadOf", "ssh://git@gist.github.com/"),
        ("url.https://gist.github.com/.insteadOf", "http://gist.github.com/"),
    ]));
    if let Some(own) = env::var_os("GIT_SSH_COMMAND").filter(|own| own != REFUSE_SSH) {
        command.env("STANDIN_SSH", own);
    }
    command.env("GIT_SSH_COMMAND", REFUSE_SSH);
}

/// standin's own gh, in `bin`, goes last on PATH: it serves only where no other is installed.
pub fn lead_gh(command: &mut Command, world: &World, bin: &Path) -> io::Result<()> {
    let inherited = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(env::split_paths(&inherited).chain([bin.to_owned()])).map_err(io::Error::other)?;
    command.env("PATH", path).env("STANDIN_WORLD", world.dir());
    Ok(())
}
