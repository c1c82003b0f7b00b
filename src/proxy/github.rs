//! Being GitHub at the end of a tunnel: TLS, then HTTP.

use std::io;
use std::net::TcpStream;
use std::sync::Arc;

use axum::body::Body;
use http::header::HOST;
use http::{StatusCode, Uri};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::TokioIo;
use protocol::{LARGEST_UPLOAD, Request, Response};
use rustls::ServerConfig;
use tokio_rustls::TlsAcceptor;

use crate::server::http::whole_body;

/// Answers a request whose address is absolute. An error drops the connection.
pub type Answer<'a> = &'a dyn Fn(Request) -> io::Result<Response>;

/// The runtime serves this one connection, so `answer` may block it.
pub fn serve_tls(client: TcpStream, tls: Arc<ServerConfig>, answer: Answer) -> io::Result<()> {
    client.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_io().build()?.block_on(async {
        let stream = TlsAcceptor::from(tls).accept(tokio::net::TcpStream::from_std(client)?).await?;
        let service = service_fn(|request| respond(request, answer));
        http1::Builder::new().serve_connection(TokioIo::new(stream), service).await.map_err(io::Error::other)
    })
}

async fn respond(request: http::Request<Incoming>, answer: Answer<'_>) -> io::Result<http::Response<Body>> {
    let Some(address) = address(&request) else {
        return Ok(refusal(StatusCode::MISDIRECTED_REQUEST, "standin: the Host is not one of GitHub's"));
    };
    let (mut parts, body) = request.into_parts();
    parts.uri = address;
    match whole_body(Body::new(body), LARGEST_UPLOAD).await {
        Ok(body) => Ok(answer(Request::from_parts(parts, body))?.map(Body::from)),
        Err(why) => Ok(refusal(StatusCode::PAYLOAD_TOO_LARGE, &why)),
    }
}

fn address<B>(request: &http::Request<B>) -> Option<Uri> {
    let named = request.headers().get(HOST)?.to_str().ok()?.trim_end_matches(":443");
    let host = super::github_hosts().find(|host| host.eq_ignore_ascii_case(named))?;
    Uri::builder().scheme("https").authority(host).path_and_query(request.uri().path_and_query()?.clone()).build().ok()
}

fn refusal(status: StatusCode, why: &str) -> http::Response<Body> {
    let mut response = http::Response::new(format!("{why}\n").into());
    *response.status_mut() = status;
    response
}
