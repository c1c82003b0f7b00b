//! `standin mcp --listen`

use std::collections::BTreeSet;
use std::io::{Read, Write};
use std::net::TcpStream;
use std::thread;

use serde_json::Value;

use super::client::{HANDSHAKE, STATELESS, Server, cancelled, initialize, run, stateless, text};
use crate::support::TestWorld;

struct Listening {
    server: Server,
    address: String,
}

struct Reply {
    head: String,
    body: Value,
}

impl Listening {
    fn start(world: &TestWorld) -> Self {
        let mut server = Server::start(world, "mcp --listen 0 --timeout 600");
        let address = server.read_line().replace("Listening on http://", "").replace("/mcp", "");
        Self { server, address }
    }

    /// Sends `message` with `headers`, which end in line breaks, and the usual ones.
    fn post(&self, headers: &str, message: &Value) -> TcpStream {
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: {}\n", self.address) };
        let version = match message["params"].get("_meta") {
            Some(_) => format!("{STATELESS}\nMcp-Method: tools/call\nMcp-Name: run_command"),
            None => HANDSHAKE.to_owned(),
        };
        let body = message.to_string();
        let request = format!(
            "POST /mcp HTTP/1.1\n{host}{headers}MCP-Protocol-Version: {version}\nContent-Type: application/json\n\
             Accept: application/json, text/event-stream\nConnection: close\nContent-Length: {}\n\n{body}",
            body.len()
        );
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.replace('\n', "\r\n").as_bytes()).unwrap();
        stream
    }

    fn ask(&self, headers: &str, message: &Value) -> Reply {
        Reply::read(self.post(headers, message))
    }

    /// The headers of a client that has made the older handshake.
    fn session(&self, bearer: &str) -> String {
        let head = self.ask(bearer, &initialize()).head;
        format!("{bearer}{}\n", head.lines().find(|line| line.starts_with("mcp-session-id:")).unwrap())
    }
}

impl Reply {
    fn read(mut stream: TcpStream) -> Self {
        let mut reply = String::new();
        stream.read_to_string(&mut reply).unwrap();
        let (head, body) = reply.split_once("\r\n\r\n").unwrap();
        Self { head: head.to_owned(), body: serde_json::from_str(body).unwrap_or_default() }
    }

    fn status(&self) -> &str {
        &self.head[9..12]
    }
}

fn bearer(world: &TestWorld, user: &str) -> String {
    format!("Authorization: Bearer {}\n", world.standin(&format!("token {user}")).ok())
}

#[test]
fn a_request_needs_a_token_and_a_trusted_host_and_origin() {
    let world = TestWorld::new();
    let (mcp, maria) = (Listening::start(&world), bearer(&world, "maria"));
    let close = stateless(run(1, "gh issue close 9"));
    for (headers, status) in [
        (String::new(), "401"),
        (bearer(&TestWorld::new(), "maria"), "401"),
        (format!("{maria}Host: example.test\n"), "403"),
        (format!("{maria}Origin: https://example.test\n"), "403"),
        (format!("{maria}Origin: http://localhost.example.test\n"), "403"),
        (format!("{maria}Origin: null\n"), "403"),
    ] {
        assert_eq!(mcp.ask(&headers, &close).status(), status, "{headers}");
    }
    assert_eq!(world.standin("log --changed").ok(), "");
    assert_eq!(world.standin("log --outcome refused --json").ok().lines().count(), 6);
    assert_eq!(mcp.ask(&format!("{maria}Origin: http://localhost:3000\n"), &close).body["result"]["isError"], false);
}

#[test]
fn the_token_alone_says_who_the_user_is() {
    let world = TestWorld::new();
    let (mcp, guest) = (Listening::start(&world), bearer(&world, "guest"));
    assert!(mcp.ask(&guest, &initialize()).body["result"]["instructions"].as_str().unwrap().contains("user guest"));
    let maria = bearer(&world, "maria");
    let in_her_session = mcp.session(&maria).replace(&maria, &guest);
    for line in ["gh api user -q .login".to_owned(), format!("gh api user -q .login -H '{}'", maria.trim())] {
        assert_eq!(text(&mcp.ask(&in_her_session, &run(1, &line)).body["result"]), "guest\n");
    }
}

#[test]
fn a_client_cancels_its_own_call_only() {
    let world = TestWorld::new();
    let (mcp, maria) = (Listening::start(&world), bearer(&world, "maria"));
    let (first, second, slow) = (mcp.session(&maria), mcp.session(&maria), run(1, "tail -f README.md"));
    let calls = [mcp.post(&first, &slow), mcp.post(&second, &slow), mcp.post(&maria, &stateless(slow))];
    let [first_call, _second_call, stateless_call] = calls;
    mcp.server.wait_for_stages(3);

    assert_eq!(mcp.ask(&first, &cancelled(1)).status(), "202");
    assert_eq!(Reply::read(first_call).body["error"]["message"], "cancelled");
    mcp.server.wait_for_stages(2);
    drop(stateless_call);
    mcp.server.wait_for_stages(1);
}

#[test]
fn thirty_two_clients_at_once_lose_nothing() {
    let world = TestWorld::new();
    let (mcp, sam) = (Listening::start(&world), bearer(&world, "sam"));
    let create = |client: u64| {
        let reply = mcp.ask(&sam, &stateless(run(client, &format!("gh issue create -t 'From {client}' -b ''"))));
        text(&reply.body["result"]).to_owned()
    };
    let urls: BTreeSet<_> = thread::scope(|scope| {
        let clients: Vec<_> = (0..32).map(|client| scope.spawn(move || create(client))).collect();
        clients.into_iter().map(|client| client.join().unwrap()).collect()
    });
    assert_eq!(urls, (36..68).map(|number| format!("https://github.com/acme/webshop/issues/{number}\n")).collect());
    assert_eq!(world.db()["issues"].as_array().unwrap().len(), 30 + 32);
    assert_eq!(world.standin("log --kind issue.create --json").ok().lines().count(), 32);
}
