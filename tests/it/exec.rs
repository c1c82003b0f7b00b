//! `standin exec`: unmodified programs reach the world at GitHub's own addresses.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::thread::{self, JoinHandle};

use crate::support::{Ran, STANDIN, TestWorld};

fn exec(world: &TestWorld, script: &str) -> Ran {
    Ran::of(world.command("--as sam exec -- sh -ec").arg(script).current_dir(world.scratch("")))
}

/// A server on loopback that answers one request, and returns what it was sent.
fn one_reply(reply: &'static str) -> (u16, JoinHandle<String>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let serve = move || {
        let (mut client, _) = listener.accept().unwrap();
        let mut request = [0; 4096];
        let length = client.read(&mut request).unwrap();
        client.write_all(reply.as_bytes()).unwrap();
        String::from_utf8_lossy(&request[..length]).into_owned()
    };
    (port, thread::spawn(serve))
}

#[test]
fn curl_python_and_node_reach_the_world_as_the_owner_of_their_token() {
    let world = TestWorld::new();
    let script = r#"
        curl -fsS -H "Authorization: Bearer $GITHUB_TOKEN" https://api.github.com/user | jq -r .login
        curl -s https://api.github.com/user | jq -r .message
        curl -fsSL https://raw.githubusercontent.com/acme/webshop/main/src/cart.py | grep -c 'def apply_discount'
        curl -fsSL https://github.com/acme/webshop/archive/refs/heads/main.tar.gz | tar -tz | grep -c src/cart.py
        python3 -c 'import json, urllib.request as web; print(json.load(web.urlopen("https://api.github.com/users/sam"))["url"])'
        node -e 'fetch("https://api.github.com/users/sam").then(reply => console.log(reply.status))'
        node -e 'https.get("https://api.github.com/users/nobody", reply => console.log(reply.resume().statusCode))'"#;
    assert_eq!(
        exec(&world, script).ok(),
        "sam\nRequires authentication\n1\n1\nhttps://api.github.com/users/sam\n200\n404"
    );
    assert!(world.standin("log").ok().contains("GET /user"));
}

#[test]
fn git_clones_and_pushes_at_any_of_githubs_addresses() {
    let world = TestWorld::new();
    let script = "git clone -q git@github.com:acme/webshop.git clone; cd clone
        git -c user.name=A -c user.email=a@example.com commit -q --allow-empty -m Mine
        git push -q https://github.com/acme/webshop HEAD:refs/heads/topic";
    exec(&world, script).ok();
    assert_eq!(world.standin("gh api repos/acme/webshop/commits/topic -q .commit.message").ok(), "Mine");
    let rewritten =
        "export GIT_SSH_VARIANT=simple STANDIN_SSH=false; git ls-remote ssh://other@github.com/acme/webshop";
    assert!(exec(&world, rewritten).err().contains("reached over HTTPS and not ssh"));
}

#[test]
fn no_real_token_is_handed_on() {
    let world = TestWorld::new();
    let mut command = world.command("exec -- env");
    command.envs([
        ("GH_TOKEN", "canary"),
        ("GH_ENTERPRISE_TOKEN", "canary"),
        ("HOMEBREW_GITHUB_API_TOKEN", "canary"),
        ("GITHUB_TOKENS", "canary,canary"),
        ("REMOTE", "https://me:github_pat_11_canary@github.com/a/b"),
        ("OTHER_TOKEN", "kept"),
        ("NO_PROXY", "*,.github.com,githubusercontent.com:443,example.test"),
    ]);
    let variables = Ran::of(&mut command).ok();
    let token = world.standin("token").ok();
    assert!(!variables.contains("canary"), "{variables}");
    let remote = format!("REMOTE=https://me:{token}@github.com/a/b");
    for line in [&format!("GITHUB_TOKEN={token}"), &remote, "OTHER_TOKEN=kept", "NO_PROXY=example.test"] {
        assert!(variables.lines().any(|variable| variable == line), "{line}");
    }
}

#[test]
fn the_authority_can_vouch_only_for_github_and_leaves_no_file() {
    let world = TestWorld::new();
    let script = r#"echo "$SSL_CERT_FILE"; grep -r PRIVATE "${SSL_CERT_FILE%/*}" || openssl x509 -in "$SSL_CERT_FILE" -noout -ext nameConstraints"#;
    let shown = exec(&world, script).ok();
    let (roots, constraints) = shown.split_once('\n').unwrap();
    let names: Vec<_> = constraints.lines().filter_map(|line| line.trim().strip_prefix("DNS:")).collect();
    assert!(names.contains(&"api.github.com") && constraints.contains("critical"), "{constraints}");
    assert!(names.iter().all(|name| name.ends_with("github.com") || name.ends_with(".githubusercontent.com")));
    assert!(!std::path::Path::new(roots).exists());
}

#[test]
fn other_hosts_are_reached_as_before() {
    let world = TestWorld::new();
    let (port, server) = one_reply("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nhi");
    assert_eq!(exec(&world, &format!("curl -sS -px \"$HTTPS_PROXY\" http://127.0.0.1:{port}/a")).ok(), "hi");
    assert!(server.join().unwrap().starts_with("GET /a "));

    let (port, users_proxy) = one_reply("HTTP/1.1 418 No\r\n\r\n");
    let mut command = world.command("exec -- curl -s -w %{http_connect} https://localhost.test/");
    assert_eq!(Ran::of(command.env("HTTPS_PROXY", format!("http://me:secret@127.0.0.1:{port}"))).stdout, "418");
    let asked = users_proxy.join().unwrap();
    assert!(asked.starts_with("CONNECT localhost.test:443 ") && asked.contains("Basic bWU6c2VjcmV0"), "{asked}");
}

#[test]
fn signals_and_exit_codes_pass_through() {
    let world = TestWorld::new();
    assert_eq!(exec(&world, "exit 7").code, 7);
    assert_eq!(world.standin("exec -- no-such-program").code, 127);
    assert_eq!(exec(&world, "trap 'exit 9' USR1; kill -USR1 $PPID; while :; do sleep 0.01; done").code, 9);
    assert_eq!(world.sh(&format!("{STANDIN} exec -- sh -c 'kill $$' || echo $?")).ok(), "143");
}
