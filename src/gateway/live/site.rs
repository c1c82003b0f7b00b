//! The addresses of one GitHub. All follow from the API's, never from a request or a reply.

use forge::world::{Error, Result, World};
use http::Uri;

use crate::outbound;

pub struct Site {
    pub(super) uri: Uri,
    /// `OWNER/NAME` of the repository that the world was made for.
    pub repository: String,
    pub api: String,
    pub(super) graphql: String,
    pub(super) uploads: String,
    pub(super) git: String,
    pub(super) web: String,
    pub(super) raw: String,
}

impl Site {
    /// Fails for a world that is not the user's own, whose address could be anyone's.
    pub fn of(world: &World) -> Result<Self> {
        let live = world.live()?;
        world.require_own(&format!("send a token to {}", live.api_url))?;
        Self::new(&live.api_url, &live.repository)
    }

    pub(super) fn new(api_url: &str, repository: &str) -> Result<Self> {
        let api = api_url.trim_end_matches('/');
        let is_plain = |uri: &Uri| uri.host().is_some() && !api.contains(['@', '?', '#']);
        let uri = api.parse().ok().filter(is_plain);
        let uri =
            uri.ok_or_else(|| Error::Unusable("--api-url takes an address such as https://api.github.com".into()))?;
        let is_local = outbound::is_loopback(&uri);
        if !(uri.scheme_str() == Some("https") || uri.scheme_str() == Some("http") && is_local) {
            return Err(Error::Unusable(format!("the token would go to {api} unencrypted; use https")));
        }
        let server = api.strip_suffix("/api/v3");
        let on_host = |name: &str| api.replacen("://api.", &format!("://{name}"), 1);
        let git = server.map_or_else(|| on_host(""), str::to_owned);
        let (web, raw) = match server {
            // `standin serve` has the other hosts under their names.
            _ if is_local => (format!("{git}/github.com"), format!("{git}/raw.githubusercontent.com")),
            Some(server) => (git.clone(), format!("{server}/raw")),
            None if api == "https://api.github.com" => (git.clone(), "https://raw.githubusercontent.com".into()),
            None => (git.clone(), on_host("raw.")),
        };
        Ok(Self {
            uri,
            repository: repository.to_owned(),
            api: api.to_owned(),
            graphql: server.map_or_else(|| format!("{api}/graphql"), |server| format!("{server}/api/graphql")),
            uploads: server.map_or_else(|| on_host("uploads."), |server| format!("{server}/api/uploads")),
            git,
            web,
            raw,
        })
    }

    /// An address from a reply as clients must write it, since they reach the guard under github.com's names.
    pub(super) fn as_github(&self, address: &str) -> Option<String> {
        let below = |base: &str| address.strip_prefix(base).filter(|rest| rest.is_empty() || rest.starts_with('/'));
        let mut bases = vec![(&self.raw, "https://raw.githubusercontent.com")];
        if self.web != self.git {
            bases.push((&self.web, "https://github.com"));
        }
        if address.ends_with("/assets{?name,label}") {
            bases.extend([(&self.uploads, "https://uploads.github.com"), (&self.api, "https://uploads.github.com")]);
        }
        bases.push((&self.api, "https://api.github.com"));
        bases.into_iter().find_map(|(theirs, ours)| Some(format!("{ours}{}", below(theirs)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_github_has_its_own_hosts() {
        let hosts = |api| {
            let site = Site::new(api, "o/r").unwrap();
            [site.graphql, site.uploads, site.git, site.raw].join(" ").replace("https://", "")
        };
        assert_eq!(
            hosts("https://api.github.com/"),
            "api.github.com/graphql uploads.github.com github.com raw.githubusercontent.com"
        );
        assert_eq!(hosts("https://api.a.ghe.com"), "api.a.ghe.com/graphql uploads.a.ghe.com a.ghe.com raw.a.ghe.com");
        assert_eq!(
            hosts("https://api.example/api/v3"),
            "api.example/api/graphql api.example/api/uploads api.example api.example/raw"
        );
    }
}
