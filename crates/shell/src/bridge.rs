//! The socket between a confined gh and the executor.
//!
//! gh has the rights of `cat`, and asks the executor for everything else. The executor has fixed
//! the user, and trusts nothing that it reads here.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, BufReader, Read, Write};
use std::sync::{Mutex, PoisonError};

use http::HeaderMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::syntax::excerpt_of;
use protocol::{Backend, Surroundings};
use protocol::{Request, Response};

/// The first argument that makes the standin binary a confined gh.
pub const ENTRY: &str = "--confined-gh";

const TOKEN_PLACEHOLDER: &str = "(hidden in the sandbox)";
const MAX_HEAD: usize = 1 << 20;
const MAX_REQUEST_BODY: usize = 256 << 20;
const MAX_HEADERS: usize = 200;
const LONGEST_NOTE: usize = 200;

type Headers = Vec<(String, Vec<u8>)>;

#[derive(Serialize, Deserialize)]
enum Call {
    Send { method: String, uri: String, headers: Headers },
    Surroundings,
    Settings,
    Gap(String),
    Refusal(String),
    Secret,
}

/// Answers one gh process until it ends, or sends something that is not a call.
pub fn serve(socket: impl Read + Write + Copy, backend: &dyn Backend) -> io::Result<()> {
    let mut reader = BufReader::new(socket);
    loop {
        match receive(&mut reader, MAX_REQUEST_BODY)? {
            (Call::Send { method, uri, headers }, body) => {
                match request(&method, &uri, headers, body).and_then(|request| backend.send(request)) {
                    Ok(response) => {
                        reply(socket, Ok((response.status().as_u16(), listed(response.headers()))), response.body())
                    }
                    Err(error) => reply::<()>(socket, Err(error), &[]),
                }
            }
            (Call::Surroundings, _) => reply(socket, backend.surroundings(), &[]),
            (Call::Settings, _) => reply(socket, backend.settings(), &[]),
            (Call::Secret, _) => {
                backend.report_secret();
                reply(socket, Ok(()), &[])
            }
            (Call::Refusal(why), _) => {
                backend.report_refusal(&excerpt_of(why.as_bytes(), LONGEST_NOTE));
                reply(socket, Ok(()), &[])
            }
            (Call::Gap(what), _) => {
                backend.report_gap(&excerpt_of(what.as_bytes(), LONGEST_NOTE));
                reply(socket, Ok(()), &[])
            }
        }?;
    }
}

fn request(method: &str, uri: &str, headers: Headers, body: Vec<u8>) -> io::Result<Request> {
    if headers.len() > MAX_HEADERS {
        return Err(io::Error::other(format!("a request can have at most {MAX_HEADERS} headers")));
    }
    let builder = http::Request::builder().method(method).uri(uri);
    let builder = headers.into_iter().fold(builder, |builder, (name, value)| builder.header(name, value));
    builder.body(body).map_err(io::Error::other)
}

fn listed(headers: &HeaderMap) -> Headers {
    headers.iter().map(|(name, value)| (name.to_string(), value.as_bytes().to_vec())).collect()
}

fn reply<T: Serialize>(socket: impl Write, answer: io::Result<T>, body: &[u8]) -> io::Result<()> {
    send(socket, &answer.map_err(|error| error.to_string()), body)
}

/// A message is two lengths, a JSON head and a body.
fn send(mut writer: impl Write, head: &impl Serialize, body: &[u8]) -> io::Result<()> {
    let head = serde_json::to_vec(head)?;
    let lengths = [head.len(), body.len()].map(usize::to_ne_bytes);
    writer.write_all(&[lengths.as_flattened(), &head, body].concat())
}

fn receive<T: DeserializeOwned>(reader: &mut impl Read, max_body: usize) -> io::Result<(T, Vec<u8>)> {
    let mut lengths = [0usize.to_ne_bytes(); 2];
    reader.read_exact(lengths.as_flattened_mut())?;
    let [head, body] = lengths.map(usize::from_ne_bytes);
    if head > MAX_HEAD || body > max_body {
        return Err(io::Error::other("the message is too large"));
    }
    let mut head = vec![0; head];
    let mut body = vec![0; body];
    reader.read_exact(&mut head)?;
    reader.read_exact(&mut body)?;
    Ok((serde_json::from_slice(&head)?, body))
}

/// gh's backend inside the sandbox.
pub struct Confined(Mutex<BufReader<File>>);

impl Confined {
    pub fn connect() -> io::Result<Self> {
        sandbox::inherited_socket().map(Self::over)
    }

    pub fn over(socket: File) -> Self {
        Confined(Mutex::new(BufReader::new(socket)))
    }

    fn call<T: DeserializeOwned>(&self, call: &Call, body: &[u8]) -> io::Result<(T, Vec<u8>)> {
        if body.len() > MAX_REQUEST_BODY {
            return Err(io::Error::other(format!(
                "a request from the sandbox can hold at most {MAX_REQUEST_BODY} bytes"
            )));
        }
        let mut socket = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        send(socket.get_ref(), call, body)?;
        let (answer, body): (Result<T, String>, _) = receive(&mut *socket, usize::MAX)?;
        Ok((answer.map_err(io::Error::other)?, body))
    }
}

impl Backend for Confined {
    fn send(&self, request: Request) -> io::Result<Response> {
        let method = request.method().to_string();
        let uri = request.uri().to_string();
        let call = Call::Send { method, uri, headers: listed(request.headers()) };
        let ((status, headers), body): ((u16, Headers), _) = self.call(&call, request.body())?;
        let builder = http::Response::builder().status(status);
        let builder = headers.into_iter().fold(builder, |builder, (name, value)| builder.header(name, value));
        builder.body(body).map_err(io::Error::other)
    }

    fn surroundings(&self) -> io::Result<Surroundings> {
        Ok(self.call(&Call::Surroundings, &[])?.0)
    }

    fn token(&self) -> io::Result<String> {
        Ok(TOKEN_PLACEHOLDER.into())
    }

    fn settings(&self) -> io::Result<String> {
        Ok(self.call(&Call::Settings, &[])?.0)
    }

    fn edit_settings(&self, _edit: &mut dyn FnMut(&str) -> io::Result<String>) -> io::Result<()> {
        Err(io::Error::new(io::ErrorKind::PermissionDenied, "gh's settings cannot be changed in the sandbox"))
    }

    fn report_gap(&self, what: &str) {
        // gh is about to say the same to its caller, and has nowhere else to turn.
        let _ = self.call::<()>(&Call::Gap(what.into()), &[]);
    }

    fn report_secret(&self) {
        // Without the executor there is no log to keep it out of.
        let _ = self.call::<()>(&Call::Secret, &[]);
    }

    fn report_refusal(&self, why: &str) {
        let _ = self.call::<()>(&Call::Refusal(why.into()), &[]);
    }

    fn git_environment(&self) -> Option<io::Result<Vec<(OsString, OsString)>>> {
        None
    }

    fn is_confined(&self) -> bool {
        true
    }
}

#[test]
fn what_is_not_a_call_is_turned_away_unread() {
    let message = |head: usize, body: usize, rest: &[u8]| [&head.to_ne_bytes()[..], &body.to_ne_bytes(), rest].concat();
    let received = |bytes: Vec<u8>| {
        receive::<Call>(&mut bytes.as_slice(), MAX_REQUEST_BODY).map(drop).map_err(|error| error.kind())
    };
    assert_eq!(received(message(10, 0, b"\"Settings\"")), Ok(()));
    assert_eq!(received(message(7, 0, b"\"Token\"")), Err(io::ErrorKind::InvalidData));
    assert_eq!(received(message(10, usize::MAX, b"\"Settings\"")), Err(io::ErrorKind::Other));
    assert_eq!(received(message(10, 5, b"\"Settings\"")), Err(io::ErrorKind::UnexpectedEof));
}
