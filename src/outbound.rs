//! The one HTTP client, for the commands that the user points at a network: `import` and `eval run`.

use std::io::ErrorKind;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use http::header::RETRY_AFTER;
use http::{Request, Response, StatusCode};
use ureq::config::RedirectAuthHeaders;
use ureq::tls::TlsConfig;

const RETRIES: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(120);
const CONNECT_TIMEOUT: Duration = Duration::from_secs(30);
/// A model on a small machine can take minutes over one reply.
const TIMEOUT: Duration = Duration::from_secs(600);
const LARGEST_REPLY: u64 = 256 << 20;

/// No reply came. It names the host alone, since the rest of an address may hold a key.
#[derive(Debug, thiserror::Error)]
#[error("no reply from {host}: {source}")]
pub struct Error {
    host: String,
    source: ureq::Error,
}

/// Clones share their connections.
#[derive(Clone)]
pub struct Client(ureq::Agent);

impl Default for Client {
    fn default() -> Self {
        #[expect(
            deprecated,
            reason = "ring lacks post-quantum key exchange, but its successor is a far heavier C build"
        )]
        let provider = Arc::new(rustls::crypto::ring::default_provider());
        let config = ureq::Agent::config_builder()
            .tls_config(TlsConfig::builder().unversioned_rustls_crypto_provider(provider).build())
            .user_agent(concat!("standin/", env!("CARGO_PKG_VERSION")))
            .http_status_as_error(false)
            .redirect_auth_headers(RedirectAuthHeaders::SameHost)
            .timeout_connect(Some(CONNECT_TIMEOUT))
            .timeout_global(Some(TIMEOUT));
        Self(config.build().new_agent())
    }
}

impl Client {
    /// Returns the last reply, whatever its status.
    ///
    /// After 429, a 5xx other than 501 or a dropped connection,
    /// it tries up to five more times. It waits as long as `Retry-After` says, up to
    /// two minutes, or else 1, 2, 4, 8 and 16 seconds.
    pub fn send(&self, request: &Request<Vec<u8>>) -> Result<Response<Vec<u8>>, Error> {
        self.send_unless(request, |_| false)
    }

    /// As [`Self::send`], but a reply that the caller deals with itself comes back at once.
    pub fn send_unless(
        &self,
        request: &Request<Vec<u8>>,
        is_callers: impl Fn(&Response<Vec<u8>>) -> bool,
    ) -> Result<Response<Vec<u8>>, Error> {
        let mut reply = self.send_once(request);
        for retry in 0..RETRIES {
            let Some(wait) = wait_before_retry(&reply, retry).filter(|_| !reply.as_ref().is_ok_and(&is_callers)) else {
                break;
            };
            thread::sleep(wait);
            reply = self.send_once(request);
        }
        reply.map_err(|source| Error { host: request.uri().host().unwrap_or_default().to_owned(), source })
    }

    fn send_once(&self, request: &Request<Vec<u8>>) -> Result<Response<Vec<u8>>, ureq::Error> {
        let response =
            if request.body().is_empty() { self.0.run(request.clone().map(drop)) } else { self.0.run(request.clone()) };
        let (parts, body) = response?.into_parts();
        Ok(Response::from_parts(parts, body.into_with_config().limit(LARGEST_REPLY).read_to_vec()?))
    }
}

fn wait_before_retry(reply: &Result<Response<Vec<u8>>, ureq::Error>, retry: u32) -> Option<Duration> {
    let doubling = Duration::from_secs(1 << retry);
    let response = match reply {
        Ok(response) => response,
        Err(ureq::Error::Io(error)) => {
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
            let response = retry_after
                .into_iter()
                .fold(Response::builder().status(status), |response, seconds| response.header(RETRY_AFTER, seconds));
            wait_before_retry(&Ok(response.body(Vec::new()).unwrap()), 2).map(|wait| wait.as_secs())
        };
        assert_eq!(wait(429, None), Some(4));
        assert_eq!(wait(503, Some("7")), Some(7));
        assert_eq!(wait(429, Some("9000")), Some(120));
        for status in [200, 400, 401, 403, 404, 501] {
            assert_eq!(wait(status, None), None, "{status}");
        }
        let lost = |kind: ErrorKind| wait_before_retry(&Err(ureq::Error::Io(kind.into())), 0);
        assert_eq!(lost(ErrorKind::ConnectionReset), Some(Duration::from_secs(1)));
        assert_eq!(lost(ErrorKind::ConnectionRefused), None);
    }
}
