//! `standin serve` and `standin token`, spoken to in plain HTTP.

use std::fs;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixStream;

use serde_json::Value;

use crate::support::{Served, TestWorld};

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Served {
    /// `HOST:PORT`, or the socket's path.
    fn address(&self) -> &str {
        self.url.trim_start_matches("http://").trim_start_matches("unix:")
    }

    /// `line` is a method and a path. The `Host` is the server's own unless `headers` has one.
    fn send(&self, line: &str, headers: &[&str], body: &str) -> Reply {
        let has = |name| headers.iter().any(|header| header.starts_with(name));
        let mut lines = vec![format!("{line} HTTP/1.1"), "Connection: close".into()];
        lines.extend(headers.iter().map(|header| (*header).to_owned()));
        lines.extend((!has("Host")).then(|| format!("Host: {}", self.address())));
        lines.extend((!has("Content-Length")).then(|| format!("Content-Length: {}", body.len())));
        let request = format!("{}\r\n\r\n{body}", lines.join("\r\n"));
        if self.address().starts_with('/') {
            exchange(UnixStream::connect(self.address()).unwrap(), &request)
        } else {
            exchange(TcpStream::connect(self.address()).unwrap(), &request)
        }
    }

    fn get(&self, path: &str, headers: &[&str]) -> Reply {
        self.send(&format!("GET {path}"), headers, "")
    }
}

fn exchange(mut stream: impl Read + Write, request: &str) -> Reply {
    let mut bytes = Vec::new();
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_end(&mut bytes).unwrap();
    let text = String::from_utf8_lossy(&bytes);
    let (head, body) = text.split_once("\r\n\r\n").unwrap();
    Reply { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
}

impl Reply {
    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap()
    }
}

fn signed_in(world: &TestWorld, user: &str) -> String {
    format!("Authorization: Bearer {}", world.standin(&format!("token {user}")).ok())
}

#[test]
fn a_token_names_the_user_and_without_one_only_public_reads_work() {
    let world = TestWorld::new();
    world.standin("gh repo create acme/vault --private --add-readme").ok();
    let server = world.serve();
    let (sam, guest) = (signed_in(&world, "sam"), signed_in(&world, "guest"));

    assert_eq!(server.get("/user", &[&sam]).json()["login"], "sam");
    assert_eq!(server.get("/repos/acme/webshop/issues/1", &[]).status, 200);
    assert_eq!(server.get("/user", &[]).status, 401);
    assert_eq!(server.send("POST /repos/acme/webshop/issues", &[], r#"{"title":"x"}"#).status, 401);
    assert_eq!(server.send("POST /graphql", &[], r#"{"query":"{viewer{login}}"}"#).status, 401);
    for wrong in ["Authorization: token nonsense", &signed_in(&TestWorld::new(), "sam")] {
        assert_eq!(server.get("/repos/acme/webshop", &[wrong]).json()["message"], "Bad credentials");
    }

    assert_eq!(server.get("/repos/acme/vault", &[&sam]).status, 200);
    for path in [
        "/repos/acme/vault",
        "/repos/acme/vault/hooks",
        "/repos/acme/vault/pages",
        "/raw.githubusercontent.com/acme/vault/main/README.md",
    ] {
        assert_eq!((server.get(path, &[&guest]).status, server.get(path, &[]).status), (404, 404), "{path}");
    }
    assert!(world.standin("token nobody").err().contains("no user \"nobody\""));
}

#[test]
fn over_tcp_replies_name_the_server_and_foreign_hosts_are_turned_away() {
    let world = TestWorld::new();
    let server = world.serve_with(&["--listen", "0", "--allow-host", "forge"]);
    assert!(server.address().starts_with("127.0.0.1:"));
    assert_eq!(
        server.get("/api/v3/users/sam", &[]).json()["url"],
        format!("http://{}/api/v3/users/sam", server.address())
    );
    assert_eq!(server.get("/users/sam", &["Host: forge:80"]).json()["url"], "http://forge:80/users/sam");
    assert_eq!(server.get("/users/sam", &["Host: elsewhere.test"]).status, 403);
}

#[test]
fn the_socket_is_private_and_answers_as_gh_is_answered() {
    let world = TestWorld::new();
    let path = world.scratch("api.sock");
    // A killed server leaves its socket behind.
    drop(world.serve_with(&["--socket", path.to_str().unwrap()]));
    let server = world.serve_with(&["--socket", path.to_str().unwrap()]);
    assert_eq!(fs::metadata(&path).unwrap().permissions().mode() & 0o777, 0o600);

    let reply = server.get("/repos/acme/webshop", &["Host: api.github.com", &signed_in(&world, "maria")]);
    assert_eq!(reply.body, world.standin("gh api repos/acme/webshop").ok());
    assert!(world.standin(&format!("serve --socket {}", path.display())).err().contains("in use"));
    assert!(world.standin("serve --socket README.md").err().contains("cannot listen on README.md"));
    assert!(world.checkout().join("README.md").is_file());
}

#[test]
fn an_etag_holds_until_another_process_changes_the_record() {
    let world = TestWorld::new();
    let (server, issue) = (world.serve(), "/repos/acme/webshop/issues/9");
    let first = server.get(issue, &[]);
    let known = format!("If-None-Match: {}", first.header("etag"));
    assert_eq!(server.get(issue, &[&known]).status, 304);

    let head = server.send(&format!("HEAD {issue}"), &[], "");
    assert_eq!((head.header("content-length"), &head.body[..]), (first.header("content-length"), ""));

    world.standin("gh issue close 9").ok();
    assert_eq!(server.get(issue, &[&known]).json()["state"], "closed");
}

#[test]
fn a_signed_address_opens_one_private_download_and_stays_out_of_the_log() {
    let world = TestWorld::new();
    world.standin("gh repo create vault --private --add-readme").ok();
    let server = world.serve();
    let redirect = server.get("/repos/maria/vault/zipball", &[&signed_in(&world, "maria")]);
    let address = redirect.header("location").split_once(server.address()).unwrap().1;
    let (path, signature) = address.split_once('?').unwrap();

    assert!(server.get(address, &[]).body.starts_with("PK"));
    assert_eq!(server.get(path, &[]).status, 404);
    assert_eq!(server.get(&format!("/repos/maria/vault?{signature}"), &[]).status, 404);
    assert!(!fs::read_to_string(world.dir().join("audit.jsonl")).unwrap().contains(signature));
}

#[test]
fn each_request_is_audited_with_its_outcome() {
    let world = TestWorld::new();
    let (server, sam) = (world.serve(), signed_in(&world, "sam"));
    server.send("POST /repos/acme/webshop/labels", &[&sam], r#"{"name":"new"}"#);
    server.get("/gists/starred", &[&sam]);
    let too_large = server.send("POST /markdown", &["Content-Length: 2000000"], "");
    assert_eq!(too_large.status, 413);

    let log = fs::read_to_string(world.dir().join("audit.jsonl")).unwrap();
    let entries: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let summary: Vec<_> =
        entries.iter().map(|entry| format!("{} {} {}", entry["user"], entry["command"], entry["outcome"])).collect();
    assert_eq!(
        summary,
        [
            r#""sam" "POST /repos/acme/webshop/labels" "ok""#,
            r#""sam" "GET /gists/starred" "gap""#,
            r#"null "POST /markdown" "failed""#
        ]
    );
    assert_eq!(entries[0]["changes"][0]["kind"], "label");
}
