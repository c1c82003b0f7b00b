//! OAuth scopes. A world's token has them all, unless `gh auth` has asked for fewer.

use http::{HeaderValue, Method};

use super::{Request, Response, rest};
use forge::Session;

/// A request's extension: the scopes of its token, which always include `repo` and `read:org`.
#[derive(Clone)]
pub struct Scopes(pub Vec<String>);

impl Scopes {
    /// The refusal of a request that needs a scope which its token lacks.
    pub(super) fn refusal(session: &Session, request: &Request, path: &str) -> Option<Response> {
        let Self(scopes) = request.extensions().get()?;
        let (scope, status, message) = needed(request.method(), path)?;
        if scopes.iter().any(|granted| granted == scope) {
            return None;
        }
        let mut response = rest::Error::new(status, message).into_response(session, None);
        response.headers_mut().insert("x-accepted-oauth-scopes", HeaderValue::from_static(scope));
        Some(response)
    }

    /// The value of `X-OAuth-Scopes`.
    pub(super) fn header(request: &Request) -> HeaderValue {
        let listed = request.extensions().get().and_then(|Self(scopes)| scopes.join(", ").try_into().ok());
        listed.unwrap_or(HeaderValue::from_static(protocol::ALL_SCOPES))
    }
}

/// The scope that a route needs beyond `repo` and `read:org`, and GitHub's answer without it.
fn needed(method: &Method, path: &str) -> Option<(&'static str, u16, &'static str)> {
    let path = path.replace("%2F", "/");
    let writes = !matches!(*method, Method::GET | Method::HEAD);
    Some(match path.split('/').skip(1).collect::<Vec<_>>()[..] {
        ["repos", _, _] | ["repositories", _] if method == Method::DELETE => {
            ("delete_repo", 403, "Must have admin rights to Repository.")
        }
        ["repos", _, _, "contents", ".github", "workflows", ..] if writes => ("workflow", 404, "Not Found"),
        ["orgs", _, _, "secrets" | "variables", ..] => ("admin:org", 403, "You must be an org admin."),
        ["orgs", _] | ["orgs", _, "teams" | "members" | "memberships", ..] if writes => {
            ("admin:org", 403, "You must be an org admin.")
        }
        ["gists", ..] if writes => ("gist", 404, "Not Found"),
        ["user"] if writes => ("user", 404, "Not Found"),
        _ => return None,
    })
}
