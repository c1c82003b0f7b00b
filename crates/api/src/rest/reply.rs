//! The kinds of reply that a handler can give.

use http::header::{CONTENT_DISPOSITION, CONTENT_TYPE, LOCATION};
use http::{HeaderValue, StatusCode};

use super::context::Context;
use super::error::{Error, Result};
use super::json::{Json, object};
use super::urls;
use crate::{Request, Response};

pub(super) const JSON: HeaderValue = HeaderValue::from_static("application/json; charset=utf-8");

/// A file to be saved under its name.
pub struct Attachment<'a> {
    pub name: &'a str,
    pub content_type: &'a str,
    pub bytes: Vec<u8>,
}

impl Context<'_> {
    pub fn ok(&self, body: impl Json) -> Result<Response> {
        self.reply(200, body)
    }

    pub fn created(&self, body: impl Json) -> Result<Response> {
        self.reply(201, body)
    }

    pub fn reply(&self, status: u16, body: impl Json) -> Result<Response> {
        Ok(with_body(StatusCode::from_u16(status).map_err(Error::internal)?, JSON, body.into_bytes()?))
    }

    /// A body that is not JSON.
    pub fn bytes(&self, content_type: &str, bytes: impl Into<Vec<u8>>) -> Result<Response> {
        let content_type = content_type.try_into().unwrap_or(HeaderValue::from_static("application/octet-stream"));
        Ok(with_body(StatusCode::OK, content_type, bytes.into()))
    }

    pub fn attachment(&self, file: Attachment) -> Result<Response> {
        let mut response = self.bytes(file.content_type, file.bytes)?;
        let disposition = format!("attachment; filename={}", urls::segment(file.name));
        response.headers_mut().insert(CONTENT_DISPOSITION, disposition.try_into().map_err(Error::internal)?);
        Ok(response)
    }

    /// 302 to `path` on a download host. `standin serve` signs the address, since clients send no
    /// token to another host.
    pub fn redirect(&self, host: &str, path: impl std::fmt::Display) -> Result<Response> {
        let response = with_body(StatusCode::FOUND, HeaderValue::from_static("text/html;charset=utf-8"), Vec::new());
        located(response, &format!("{}{path}", self.download_host(host)))
    }
}

pub fn no_content() -> Result<Response> {
    let mut response = Response::default();
    *response.status_mut() = StatusCode::NO_CONTENT;
    Ok(response)
}

/// 204 for yes and 404 for no.
pub fn exists(found: bool) -> Result<Response> {
    if found { no_content() } else { Err(Error::not_found()) }
}

pub(super) fn with_body(status: StatusCode, content_type: HeaderValue, body: Vec<u8>) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    response.headers_mut().reserve(16);
    response.headers_mut().insert(CONTENT_TYPE, content_type);
    response
}

/// Sends a request for a repository's former name on to `url`.
pub(super) fn moved(request: &Request, url: &str) -> Result<Response> {
    let status = if super::is_read(request) { StatusCode::MOVED_PERMANENTLY } else { StatusCode::TEMPORARY_REDIRECT };
    let url = &request.uri().query().map_or_else(|| url.to_owned(), |query| format!("{url}?{query}"));
    let body = object! {
        "message": "Moved Permanently",
        "url": url,
        "documentation_url": "https://docs.github.com/rest/guides/best-practices-for-using-the-rest-api#follow-redirects",
    };
    located(with_body(status, JSON, body.into_bytes()?), url)
}

fn located(mut response: Response, url: &str) -> Result<Response> {
    response.headers_mut().insert(LOCATION, url.try_into().map_err(Error::internal)?);
    Ok(response)
}
