//! A scripted HTTP or HTTPS server on loopback.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, Mutex};
use std::thread;

use rustls::{ServerConfig, ServerConnection, StreamOwned};
use serde_json::{Value, json};

/// A status, header lines that each end in CRLF, and a body.
pub struct Answer(pub u16, pub String, pub Value);

pub fn ok(body: Value) -> Answer {
    Answer(200, String::new(), body)
}

pub fn failure(status: u16, message: &str) -> Answer {
    Answer(status, "retry-after: 0\r\n".repeat(usize::from(status >= 500)), json!({ "message": message }))
}

/// The least that an import of `o/r` needs.
pub fn empty_repository(target: &str) -> Answer {
    match target.split('?').next().unwrap() {
        path if path.ends_with("/repos/o/r") => ok(json!({
            "id": 5, "full_name": "o/r", "default_branch": "main", "owner": {"login": "o", "type": "Organization"},
        })),
        path if path.ends_with(".git/info/refs") => ok(Value::Null),
        _ => failure(404, "Not Found"),
    }
}

pub struct Mock {
    pub url: String,
    heads: Arc<Mutex<Vec<String>>>,
}

impl Mock {
    /// `script` gets each request's target, and this server's address.
    pub fn start(script: impl Fn(&str, &str) -> Answer + Send + 'static) -> Self {
        Self::start_with(None, script)
    }

    pub fn start_with(tls: Option<Arc<ServerConfig>>, script: impl Fn(&str, &str) -> Answer + Send + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("{}://{}", if tls.is_some() { "https" } else { "http" }, listener.local_addr().unwrap());
        let heads = Arc::new(Mutex::new(Vec::new()));
        let mock = Self { url: url.clone(), heads: Arc::clone(&heads) };
        thread::spawn(move || {
            let answer = |head: String| {
                let answer = script(head.split(' ').nth(1).unwrap_or_default(), &url);
                heads.lock().unwrap().push(head.to_lowercase());
                answer
            };
            for stream in listener.incoming().flatten() {
                // A client that distrusts the certificate hangs up.
                let _ = match &tls {
                    Some(tls) => {
                        serve(StreamOwned::new(ServerConnection::new(Arc::clone(tls)).unwrap(), stream), answer)
                    }
                    None => serve(stream, answer),
                };
            }
        });
        mock
    }

    /// The request lines and headers since the last call, in lower case.
    pub fn take_heads(&self) -> Vec<String> {
        std::mem::take(&mut self.heads.lock().unwrap())
    }
}

fn serve(mut stream: impl Read + Write, answer: impl Fn(String) -> Answer) -> io::Result<()> {
    let lines = BufReader::new(&mut stream).lines().take_while(|line| !line.as_ref().is_ok_and(String::is_empty));
    let head: Vec<_> = lines.collect::<io::Result<_>>()?;
    let Answer(status, headers, body) = answer(head.join("\n"));
    let body = if body.is_null() { String::new() } else { body.to_string() };
    let text =
        format!("HTTP/1.1 {status} X\r\n{headers}connection: close\r\ncontent-length: {}\r\n\r\n{body}", body.len());
    stream.write_all(text.as_bytes())?;
    stream.flush()
}
