//! A remote's URL, and what git and GitHub say when it cannot be used.

use super::{Error, Result};
use forge::gists;
use forge::world::tokens;

#[derive(Debug, PartialEq)]
pub struct Address {
    /// For a gist, its host.
    pub owner: String,
    pub name: String,
    /// One of this world's tokens, given as the URL's user or password.
    pub token: Option<String>,
}

impl Address {
    /// Takes `https://github.com/OWNER/NAME.git` and its ssh forms.
    pub(super) fn parse(url: &str) -> Result<Self> {
        let split = match url.split_once("://") {
            Some((_, rest)) => rest.split_once('/').or(Some((rest, ""))),
            None => url.split_once(':'),
        };
        let (authority, path) = split.ok_or_else(|| {
            Error::Declined(format!(
                "fatal: standin: {url:?} is not on github.com; to use it, unset the remote's vcs setting"
            ))
        })?;
        let (credentials, host) = authority.rsplit_once('@').unwrap_or(("", authority));
        let host = host.split(':').next().unwrap_or(host).to_ascii_lowercase();
        if !["github.com", "www.github.com", "ssh.github.com", gists::HOST].contains(&host.as_str()) {
            return Err(Error::Declined(format!("fatal: standin keeps git offline, so it cannot reach {host:?}")));
        }
        let path = path.trim_matches('/');
        let path = path.strip_suffix(".git").unwrap_or(path);
        let (owner, name) = if host == gists::HOST {
            (gists::HOST, path.rsplit('/').next().unwrap_or(path))
        } else {
            path.split_once('/').unwrap_or((path, ""))
        };
        let token = credentials.split(':').find(|part| part.starts_with(tokens::PREFIX));
        Ok(Self { owner: owner.to_owned(), name: name.to_owned(), token: token.map(str::to_owned) })
    }

    pub(super) fn not_found(&self) -> Error {
        Error::Declined(format!("remote: Repository not found.\nfatal: repository '{}' not found", self.url()))
    }

    pub(super) fn unauthenticated(&self) -> Error {
        Error::Declined(format!(
            "remote: Invalid username or token.\nfatal: Authentication failed for '{}'",
            self.url()
        ))
    }

    pub(super) fn forbidden(&self, reason: &str) -> Error {
        Error::Declined(format!(
            "remote: {reason}\nfatal: unable to access '{}': The requested URL returned error: 403",
            self.url()
        ))
    }

    fn url(&self) -> String {
        let host = if self.owner == gists::HOST { "" } else { "github.com/" };
        format!("https://{host}{}/{}.git/", self.owner.escape_debug(), self.name.escape_debug())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_github_remote_names_the_same_repository() {
        for url in [
            "https://github.com/a/b.git",
            "https://me:secret@GitHub.com/a/b/",
            "git@github.com:a/b.git",
            "ssh://git@github.com:22/a/b",
        ] {
            assert_eq!(Address::parse(url).unwrap(), Address { owner: "a".into(), name: "b".into(), token: None });
        }
    }

    #[test]
    fn another_host_is_refused_without_its_credentials() {
        let error = Address::parse("https://github.com:secret@example.invalid/a/b").unwrap_err();
        assert_eq!(error.to_string(), "fatal: standin keeps git offline, so it cannot reach \"example.invalid\"");
    }
}
