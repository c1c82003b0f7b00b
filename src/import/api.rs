//! Where an import reads from, and with what token.

use http::Uri;

use crate::outbound::{self, Token};
use forge::world::{Error, Result, tokens};

pub struct Api {
    url: String,
    uri: Uri,
    token: Option<Token>,
}

impl Api {
    /// The token is the one that the environment has for this address.
    pub fn new(url: &str) -> Result<Self> {
        let is_plain = |uri: &Uri| matches!(uri.scheme_str(), Some("http" | "https")) && !url.contains(['@', '?']);
        let Some(uri) = url.parse().ok().filter(is_plain) else {
            return Err(Error::Unusable("--api-url takes an address such as https://api.github.com".into()));
        };
        let token = outbound::token_for(&uri);
        let is_exposed = uri.scheme_str() == Some("http") && !outbound::is_loopback(&uri);
        if let Some(Token { variable, value }) = &token
            && is_exposed
            && !value.starts_with(tokens::PREFIX)
        {
            let host = uri.host().unwrap_or_default();
            return Err(Error::Unusable(format!("{variable} would go to {host} unencrypted; use https")));
        }
        Ok(Self { url: url.trim_end_matches('/').to_owned(), uri, token })
    }

    pub fn url(&self) -> &str {
        &self.url
    }

    pub(crate) fn token(&self) -> Option<&str> {
        self.token.as_ref().map(|token| token.value.as_str())
    }

    /// What to add to a refusal, if no token was sent.
    pub(crate) fn advice(&self) -> String {
        if self.token.is_some() {
            return String::new();
        }
        format!("; for a private one, set {}", outbound::token_variables(&self.uri).join(" or "))
    }

    /// Follows from the API's address, never from a reply, so that the token goes nowhere else.
    pub(super) fn git_url(&self, repo: &str) -> String {
        let site =
            self.url.strip_suffix("/api/v3").map_or_else(|| self.url.replacen("://api.", "://", 1), str::to_owned);
        format!("{site}/{repo}.git")
    }

    pub(super) fn is_same_origin(&self, url: &str) -> bool {
        url.parse().is_ok_and(|uri| outbound::is_same_origin(&uri, &self.uri))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn git_is_on_the_site_that_the_api_belongs_to() {
        let git_url = |api| Api::new(api).unwrap().git_url("o/r");
        assert_eq!(git_url("https://api.github.com/"), "https://github.com/o/r.git");
        assert_eq!(git_url("https://api.corp.example/api/v3"), "https://api.corp.example/o/r.git");
        assert_eq!(git_url("http://127.0.0.1:4180"), "http://127.0.0.1:4180/o/r.git");
    }
}
