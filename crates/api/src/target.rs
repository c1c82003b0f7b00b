//! Which host and path a request is for, and the addresses that its reply should name.

use http::header::HOST;

use super::Request;

/// Their routes are listed under the host's name, which over TCP is also the path that leads to them.
pub const DOWNLOAD_HOSTS: [&str; 7] = [
    "codeload.github.com",
    "gist.github.com",
    "gist.githubusercontent.com",
    "github.com",
    "objects.githubusercontent.com",
    "pipelines.actions.githubusercontent.com",
    "raw.githubusercontent.com",
];

/// A request's extension: the `http://HOST:PORT` to name in place of GitHub's hosts.
#[derive(Clone)]
pub struct Origin(pub String);

pub struct Target {
    /// Still percent-encoded, without the prefixes of GitHub Enterprise Server.
    pub path: String,
    /// What the API's addresses start with.
    pub api: String,
    origin: Option<String>,
}

impl Target {
    pub fn of(request: &Request) -> Self {
        let uri = request.uri();
        let origin = request.extensions().get().map(|Origin(origin)| origin.clone());
        let host = uri.host().or_else(|| request.headers().get(HOST)?.to_str().ok()).unwrap_or_default();
        let (prefix, path) = split_prefix(uri.path());
        Self {
            path: if DOWNLOAD_HOSTS.contains(&host) { format!("/{host}{}", uri.path()) } else { path.to_owned() },
            api: origin
                .as_ref()
                .map_or_else(|| "https://api.github.com".to_owned(), |origin| format!("{origin}{prefix}")),
            origin,
        }
    }

    /// What addresses on one of the [`DOWNLOAD_HOSTS`] start with.
    pub fn download_host(&self, host: &str) -> String {
        match &self.origin {
            Some(origin) => format!("{origin}/{host}"),
            None => format!("https://{host}"),
        }
    }

    pub fn uploads(&self) -> &str {
        if self.origin.is_some() { &self.api } else { "https://uploads.github.com" }
    }
}

/// A request's path as GitHub's documentation writes it, whichever host or prefix it was sent to.
pub fn route_path(request: &Request) -> &str {
    split_prefix(request.uri().path()).1
}

/// The prefix to keep in replies, and the path.
fn split_prefix(path: &str) -> (&str, &str) {
    let under = |prefix| path.strip_prefix(prefix).filter(|rest| rest.is_empty() || rest.starts_with('/'));
    match (under("/api/v3"), under("/api/uploads")) {
        (Some(""), _) => ("/api/v3", "/"),
        (Some(rest), _) | (_, Some(rest)) => ("/api/v3", rest),
        _ if path == "/api/graphql" => ("/api/v3", "/graphql"),
        _ => ("", path),
    }
}
