//! git's smart HTTP protocol, at `/OWNER/NAME` and `/OWNER/NAME.git`.

use std::fs::File;
use std::io::{self, Read, Seek};

use flate2::read::GzDecoder;
use http::header::{CACHE_CONTROL, CONTENT_ENCODING, WWW_AUTHENTICATE};
use http::{HeaderValue, Method, StatusCode};

use super::{Request, Response};
use forge::Session;
use forge::git::packets::{FLUSH, packet};
use forge::git::transfer::{Service, Transfer, Version};
use protocol::LARGEST_UPLOAD;

/// What a fetch says that it wants and has.
const LARGEST_NEGOTIATION: usize = 32 << 20;

/// A reply's extension: why a fetch or a push was refused, which git is told under the status 200.
#[derive(Clone)]
pub struct GitRefusal(pub String);

/// One of git's addresses.
pub struct Endpoint<'a> {
    owner: &'a str,
    name: &'a str,
    /// None for `info/refs`, whose query names it.
    posted_to: Option<Service>,
}

/// git shows the message to its user, after `remote:`.
struct Failure(StatusCode, String);

impl<'a> Endpoint<'a> {
    pub fn at(method: &Method, path: &'a str) -> Option<Self> {
        let path = path.strip_prefix("/github.com/").or_else(|| path.strip_prefix('/'))?;
        let (owner, rest) = path.split_once('/')?;
        let (mut name, mut action) = rest.split_once('/')?;
        // A gist's address may have its owner before its name.
        if owner == forge::gists::HOST
            && let Some(inner) = action.split_once('/').filter(|_| action != "info/refs")
        {
            (name, action) = inner;
        }
        let posted_to = match *method {
            Method::GET | Method::HEAD if action == "info/refs" => None,
            Method::POST => Some(Service::named(action)?),
            _ => return None,
        };
        Some(Self { owner, name: name.strip_suffix(".git").unwrap_or(name), posted_to })
    }

    pub fn handle(&self, session: &Session, request: &Request) -> Response {
        let mut response = self.answer(session, request).unwrap_or_else(Failure::into_response);
        response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache, max-age=0, must-revalidate"));
        response
    }

    fn answer(&self, session: &Session, request: &Request) -> Result<Response, Failure> {
        let service = self.posted_to.or_else(|| service_in_query(request)).ok_or_else(|| {
            Failure(
                StatusCode::FORBIDDEN,
                "Only git's smart HTTP protocol is served; please upgrade your client.".into(),
            )
        })?;
        let transfer = Transfer::begin(session, self.owner, self.name, service)?;
        let output = tempfile::tempfile()?;
        if self.posted_to.is_none() {
            transfer.advertise(version(request), output.try_clone()?)?;
            let heading = [&packet(format!("# service={}\n", service.name())), FLUSH].concat();
            return Ok(reply(service, "advertisement", appended(heading, output)?));
        }
        let refusal = match transfer.answer(version(request), body(request, service)?, output.try_clone()?) {
            // Only in this form does git show the reason for a request that it has posted.
            Err(forge::Error::Unprocessable(why)) => {
                let line: String = why.lines().next().unwrap_or_default().chars().take(1000).collect();
                let mut response = reply(service, "result", packet(format!("ERR {line}")));
                response.extensions_mut().insert(GitRefusal(line));
                return Ok(response);
            }
            answered => answered?,
        };
        let mut response = reply(service, "result", appended(Vec::new(), output)?);
        if let Some(why) = refusal {
            response.extensions_mut().insert(GitRefusal(why));
        }
        Ok(response)
    }
}

fn service_in_query(request: &Request) -> Option<Service> {
    let (_, name) = form_urlencoded::parse(request.uri().query()?.as_bytes()).find(|(key, _)| key == "service")?;
    Service::named(&name)
}

fn version(request: &Request) -> Version {
    let header = request.headers().get("git-protocol").and_then(|value| value.to_str().ok()).unwrap_or_default();
    if header.split(':').any(|parameter| parameter == "version=2") { Version::Two } else { Version::Zero }
}

/// The decoded body, in a file that git can read.
fn body(request: &Request, service: Service) -> Result<File, Failure> {
    let sent = &request.body()[..];
    let decoded: Box<dyn Read> = match request.headers().get(CONTENT_ENCODING).map(HeaderValue::as_bytes) {
        None | Some(b"identity") => Box::new(sent),
        Some(b"gzip" | b"x-gzip") => Box::new(GzDecoder::new(sent)),
        Some(_) => return Err(Failure(StatusCode::UNSUPPORTED_MEDIA_TYPE, "The only encoding is gzip.".into())),
    };
    let limit = if service == Service::Push { LARGEST_UPLOAD } else { LARGEST_NEGOTIATION } as u64;
    let mut file = tempfile::tempfile()?;
    let length = io::copy(&mut decoded.take(limit + 1), &mut file)
        .map_err(|error| Failure(StatusCode::BAD_REQUEST, format!("The body cannot be read: {error}")))?;
    if length > limit {
        return Err(Failure(StatusCode::PAYLOAD_TOO_LARGE, format!("The body is over {} MiB.", limit >> 20)));
    }
    file.rewind()?;
    Ok(file)
}

fn appended(mut bytes: Vec<u8>, mut file: File) -> io::Result<Vec<u8>> {
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn reply(service: Service, kind: &str, body: Vec<u8>) -> Response {
    with_type(StatusCode::OK, &format!("application/x-{}-{kind}", service.name()), body)
}

fn with_type(status: StatusCode, content_type: &str, body: Vec<u8>) -> Response {
    let builder = http::Response::builder().status(status).header(http::header::CONTENT_TYPE, content_type);
    builder.body(body).expect("the type is plain ASCII")
}

impl Failure {
    fn into_response(self) -> Response {
        let Self(status, message) = self;
        let mut response = with_type(status, "text/plain; charset=utf-8", (message + "\n").into_bytes());
        if status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Basic realm=\"GitHub\""));
        }
        response
    }
}

impl From<forge::Error> for Failure {
    fn from(error: forge::Error) -> Self {
        let message = match &error {
            forge::Error::BadCredentials => "Invalid username or token.".into(),
            forge::Error::NotFound(_) => "Repository not found.".into(),
            other => other.to_string(),
        };
        Self(crate::rest::Error::from(error).status(), message)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self(StatusCode::INTERNAL_SERVER_ERROR, format!("standin: {error}"))
    }
}
