//! Signed download addresses. A client that follows a redirect to another host leaves its token
//! behind, so the address itself lets the user read that one path, for a few minutes.

use std::io;
use std::time::Instant;

use http::header::LOCATION;
use http::{Method, StatusCode, Uri};
use sha2::{Digest, Sha256};

use api::DOWNLOAD_HOSTS;
use forge::world::tokens::hex;
use protocol::Response;

const PARAMETER: &str = "token=";
const SECONDS_VALID: u64 = 300;

pub struct Signer {
    key: [u8; 32],
    started: Instant,
}

impl Signer {
    pub fn new() -> io::Result<Self> {
        let mut key = [0; 32];
        getrandom::fill(&mut key).map_err(io::Error::other)?;
        Ok(Self { key, started: Instant::now() })
    }

    /// Signs `response`'s `Location` for `login`, if it leads to a download host.
    pub fn sign_redirect(&self, login: &str, response: &mut Response) {
        let location = response.headers().get(LOCATION).filter(|_| response.status() == StatusCode::FOUND);
        let Some(uri) = location.and_then(|location| Uri::try_from(location.as_bytes()).ok()) else {
            return;
        };
        let mut names = uri.host().into_iter().chain(uri.path().split('/').nth(1));
        if !names.any(|name| DOWNLOAD_HOSTS.contains(&name)) {
            return;
        }
        let expiry = self.started.elapsed().as_secs() + SECONDS_VALID;
        let separator = if uri.query().is_some() { '&' } else { '?' };
        let signature = self.signature(login, expiry, uri.path());
        let login: String = form_urlencoded::byte_serialize(login.as_bytes()).collect();
        let signed = format!("{uri}{separator}{PARAMETER}{signature}.{expiry}.{login}");
        if let Ok(signed) = signed.try_into() {
            response.headers_mut().insert(LOCATION, signed);
        }
    }

    /// The user for whom this server signed the request's address.
    pub fn signer_of<B>(&self, request: &http::Request<B>) -> Option<String> {
        let (_, token) = form_urlencoded::parse(request.uri().query()?.as_bytes()).find(|(name, _)| name == "token")?;
        let [signature, expiry, login] = token.splitn(3, '.').collect::<Vec<_>>()[..] else {
            return None;
        };
        let expiry = expiry.parse().ok().filter(|&expiry| self.started.elapsed().as_secs() < expiry)?;
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        let is_genuine =
            Sha256::digest(self.signature(login, expiry, request.uri().path())) == Sha256::digest(signature);
        (is_genuine && matches!(*request.method(), Method::GET | Method::HEAD)).then(|| login.to_owned())
    }

    /// A path and query, fit for the audit log.
    pub fn without_signature(target: &str) -> &str {
        target.split_once(PARAMETER).map_or(target, |(before, _)| before.trim_end_matches(['?', '&']))
    }

    fn signature(&self, login: &str, expiry: u64, path: &str) -> String {
        // gh asks for an archive under its newer name, by dropping this from the address.
        let path = if path.contains("/legacy.") { &path.replacen("/legacy.", "/", 1) } else { path };
        hex(&Sha256::new().chain_update(self.key).chain_update(format!("{login} {expiry} {path}")).finalize()[..16])
    }
}
