//! The one HTTP client, for whatever the user points at a network.

mod environment;

use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use http::header::{ACCEPT, LOCATION, RETRY_AFTER};
use http::{Method, Request, Response, StatusCode, Uri};
use ureq::Proxy;
use ureq::tls::{RootCerts, TlsConfig};

pub use environment::{TOKEN_VARIABLES, Token, is_loopback, proxy_for, token_for, token_variables};

const RETRIES: u32 = 5;
const MOST_REDIRECTS: usize = 10;
const LONGEST_WAIT: Duration = Duration::from_secs(120);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// A model on a small machine can take minutes over one reply.
const TIMEOUT: Duration = Duration::from_secs(600);
const LARGEST_REPLY: u64 = 256 << 20;

type Reply = Response<Vec<u8>>;

/// No reply came. It names the host alone, since the rest of an address may hold a key.
#[derive(Debug, thiserror::Error)]
#[error("no reply from {host}: {source}")]
pub struct Error {
    host: String,
    source: ureq::Error,
}

/// It trusts the system's certificates, or those in `SSL_CERT_FILE` and `SSL_CERT_DIR`. Clones share
/// their connections.
#[derive(Clone)]
pub struct Client {
    agent: ureq::Agent,
    timeout: Duration,
    largest_reply: u64,
}

#[expect(deprecated, reason = "ring lacks post-quantum key exchange, but its successor is a far heavier C build")]
pub fn cryptography() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

impl Default for Client {
    fn default() -> Self {
        let provider = cryptography();
        let tls =
            TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).unversioned_rustls_crypto_provider(provider);
        let config = ureq::Agent::config_builder()
            .tls_config(tls.build())
            .user_agent(concat!("standin/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            // Each hop has its own proxy and headers, so this module follows redirects itself.
            .proxy(None)
            .max_redirects(0)
            .timeout_connect(Some(CONNECT_TIMEOUT));
        Self { agent: config.build().new_agent(), timeout: TIMEOUT, largest_reply: LARGEST_REPLY }
    }
}

impl Client {
    /// How long one attempt may take, with its redirects and its body. The default is ten minutes.
    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// In bytes. The default is 256 MiB.
    pub fn with_largest_reply(self, largest_reply: u64) -> Self {
        Self { largest_reply, ..self }
    }

    /// One attempt, which gives a redirect back as it is.
    pub fn send_without_following(&self, request: &Request<Vec<u8>>) -> Result<Reply, Error> {
        let failure = |source| Error { host: request.uri().host().unwrap_or_default().to_owned(), source };
        self.exchange(request, Instant::now() + self.timeout).map_err(failure)
    }

    /// Returns the last reply, whatever its status.
    ///
    /// After 429, a 5xx other than 501 or a dropped connection,
    /// it tries up to five more times. It waits as long as `Retry-After` says, up to
    /// two minutes, or else 1, 2, 4, 8 and 16 seconds.
    pub fn send(&self, request: &Request<Vec<u8>>) -> Result<Reply, Error> {
        self.send_unless(request, |_| false)
    }

    /// As [`Self::send`], but a reply that the caller deals with itself comes back at once.
    pub fn send_unless(&self, request: &Request<Vec<u8>>, is_callers: impl Fn(&Reply) -> bool) -> Result<Reply, Error> {
        let mut reply = self.send_once(request);
        for retry in 0..RETRIES {
            if reply.as_ref().is_ok_and(&is_callers) {
                break;
            }
            let Some(wait) = wait_before_retry(&reply, retry) else {
                break;
            };
            thread::sleep(wait);
            reply = self.send_once(request);
        }
        reply
    }

    /// One attempt, for a request that must not be repeated.
    ///
    /// Only `GET` and `HEAD` follow redirects. Another host, port or scheme is sent no header but `Accept`.
    pub fn send_once(&self, request: &Request<Vec<u8>>) -> Result<Reply, Error> {
        let deadline = Instant::now() + self.timeout;
        let mut request = request.clone();
        let failure = |uri: &Uri, source| Error { host: uri.host().unwrap_or_default().to_owned(), source };
        for _ in 0..=MOST_REDIRECTS {
            let reply = self.exchange(&request, deadline).map_err(|source| failure(request.uri(), source))?;
            let Some(target) = redirect_target(&request, &reply) else {
                return Ok(reply);
            };
            if !is_same_origin(request.uri(), &target) {
                let accept = request.headers_mut().remove(ACCEPT);
                *request.headers_mut() = accept.into_iter().map(|value| (ACCEPT, value)).collect();
            }
            *request.uri_mut() = target;
        }
        Err(failure(request.uri(), ureq::Error::TooManyRedirects))
    }

    fn exchange(&self, request: &Request<Vec<u8>>, deadline: Instant) -> Result<Reply, ureq::Error> {
        let parts = request.clone().into_parts().0;
        let body = &request.body()[..];
        let response = if body.is_empty() {
            self.run(Request::from_parts(parts, ()), deadline)?
        } else {
            self.run(Request::from_parts(parts, body), deadline)?
        };
        let (parts, body) = response.into_parts();
        Ok(Response::from_parts(parts, body.into_with_config().limit(self.largest_reply).read_to_vec()?))
    }

    fn run(
        &self,
        request: Request<impl ureq::AsSendBody>,
        deadline: Instant,
    ) -> Result<Response<ureq::Body>, ureq::Error> {
        let proxy = proxy_for(request.uri()).map(|address| Proxy::new(&address)).transpose()?;
        let time_left = deadline.saturating_duration_since(Instant::now());
        self.agent.run(self.agent.configure_request(request).proxy(proxy).timeout_global(Some(time_left)).build())
    }
}

pub fn is_same_origin(one: &Uri, other: &Uri) -> bool {
    one.scheme() == other.scheme() && one.authority() == other.authority()
}

/// None if the reply is final. A redirect from HTTPS to HTTP is.
fn redirect_target(request: &Request<Vec<u8>>, reply: &Reply) -> Option<Uri> {
    let is_redirect = matches!(reply.status().as_u16(), 301 | 302 | 303 | 307 | 308);
    if !is_redirect || !matches!(*request.method(), Method::GET | Method::HEAD) {
        return None;
    }
    let from = request.uri();
    let mut target = Uri::try_from(reply.headers().get(LOCATION)?.as_bytes()).ok()?.into_parts();
    if target.authority.is_none() {
        target.scheme = from.scheme().cloned();
        target.authority = from.authority().cloned();
    }
    let target = Uri::from_parts(target).ok()?;
    (target.scheme_str() == Some("https") || target.scheme() == from.scheme()).then_some(target)
}

fn wait_before_retry(reply: &Result<Reply, Error>, retry: u32) -> Option<Duration> {
    let doubling = Duration::from_secs(1 << retry);
    let response = match reply {
        Ok(response) => response,
        Err(Error { source: ureq::Error::Io(error), .. }) => {
            use ErrorKind::{BrokenPipe, ConnectionAborted, ConnectionReset, UnexpectedEof};
            return matches!(error.kind(), BrokenPipe | ConnectionAborted | ConnectionReset | UnexpectedEof)
                .then_some(doubling);
        }
        Err(_) => return None,
    };
    let asked = response.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
    let may_pass = match response.status() {
        StatusCode::TOO_MANY_REQUESTS => true,
        StatusCode::NOT_IMPLEMENTED => false,
        status => status.is_server_error(),
    };
    may_pass.then(|| asked.map_or(doubling, Duration::from_secs).min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_failures_that_may_pass_are_retried() {
        let wait = |status: u16, retry_after: Option<&str>| {
            let mut response = Response::builder().status(status);
            if let Some(seconds) = retry_after {
                response = response.header(RETRY_AFTER, seconds);
            }
            wait_before_retry(&Ok(response.body(Vec::new()).unwrap()), 2).map(|wait| wait.as_secs())
        };
        assert_eq!(wait(429, None), Some(4));
        assert_eq!(wait(503, Some("7")), Some(7));
        assert_eq!(wait(429, Some("9000")), Some(120));
        for status in [200, 400, 401, 403, 404, 501] {
            assert_eq!(wait(status, None), None, "{status}");
        }
        let lost = |kind: ErrorKind| {
            wait_before_retry(&Err(Error { host: String::new(), source: ureq::Error::Io(kind.into()) }), 0)
        };
        assert_eq!(lost(ErrorKind::ConnectionReset), Some(Duration::from_secs(1)));
        assert_eq!(lost(ErrorKind::ConnectionRefused), None);
    }
}
