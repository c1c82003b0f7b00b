//! Webhooks, and the worker that delivers them to receivers on loopback.

use std::collections::HashMap;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};

use forge::world::tokens::hex;
use ring::hmac;
use serde_json::{Value, json};

use crate::support::TestWorld;

const HOOKS: &str = "repos/acme/webshop/hooks";
const JSON: &str = "-f 'config[content_type]=json' -f 'events[]=issues'";

pub struct Receiver(TcpListener);

/// A request that has not been answered yet.
pub struct Received {
    stream: TcpStream,
    pub headers: HashMap<String, String>,
    body: String,
}

impl Receiver {
    fn new() -> Self {
        Self(TcpListener::bind("127.0.0.1:0").unwrap())
    }

    pub fn allowed_in(world: &TestWorld) -> Self {
        let receiver = Self::new();
        fs::write(world.dir().join("policy.toml"), format!("[webhooks]\ndeliver_to = [{:?}]", receiver.url())).unwrap();
        receiver
    }

    pub fn url(&self) -> String {
        format!("http://{}/in", self.0.local_addr().unwrap())
    }

    pub fn next(&self) -> Received {
        let mut reader = BufReader::new(self.0.accept().unwrap().0);
        let lines = reader.by_ref().lines().map(Result::unwrap).skip(1).take_while(|line| !line.is_empty());
        let headers: HashMap<_, _> = lines
            .map(|line| line.split_once(": ").map(|(name, value)| (name.to_lowercase(), value.to_owned())).unwrap())
            .collect();
        let mut body = vec![0; headers["content-length"].parse().unwrap()];
        reader.read_exact(&mut body).unwrap();
        Received { stream: reader.into_inner(), headers, body: String::from_utf8(body).unwrap() }
    }

    pub fn is_untouched(&self) -> bool {
        self.0.set_nonblocking(true).unwrap();
        self.0.accept().is_err()
    }
}

impl Received {
    fn answer(mut self, status: &str) -> Self {
        write!(self.stream, "HTTP/1.1 {status}\r\nContent-Length: 2\r\nConnection: close\r\n\r\nhi").unwrap();
        self
    }

    pub fn ok(self) -> Self {
        self.answer("200 OK")
    }

    pub fn payload(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }

    pub fn is_signed_with(&self, secret: &str) -> bool {
        let sign = |with| hex(hmac::sign(&hmac::Key::new(with, secret.as_bytes()), self.body.as_bytes()).as_ref());
        self.headers["x-hub-signature-256"] == format!("sha256={}", sign(hmac::HMAC_SHA256))
            && self.headers["x-hub-signature"] == format!("sha1={}", sign(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY))
    }
}

/// Returns the hook's path.
fn add_hook(world: &TestWorld, url: &str, flags: &str) -> String {
    format!("{HOOKS}/{}", world.sh(&format!("gh api {HOOKS} -f 'config[url]={url}' {flags} -q .id")).ok())
}

fn deliveries(world: &TestWorld, hook: &str, field: &str) -> String {
    world.standin("advance").ok();
    world.sh(&format!("gh api '{hook}/deliveries?per_page=2' --paginate -q '.[] | {field}'")).ok()
}

#[test]
fn deliveries_are_signed_recorded_and_can_be_repeated() {
    let world = TestWorld::new();
    let receiver = Receiver::allowed_in(&world);
    // These commands return, though nothing has answered their deliveries.
    let hook = add_hook(&world, &receiver.url(), &format!("{JSON} -f 'config[secret]=canary'"));
    world.sh("gh label create unwanted; out=$(gh issue close 9 3>&1)").ok();
    assert_eq!(receiver.next().ok().headers["x-github-event"], "ping");
    let first = receiver.next().answer("500 Oops");
    assert!(first.is_signed_with("canary"));
    assert_eq!(first.headers["x-github-hook-installation-target-type"], "repository");
    assert_eq!([&first.payload()["action"], &first.payload()["issue"]["number"]], [&json!("closed"), &json!(9)]);

    let failed = deliveries(&world, &hook, "select(.status_code == 500).id");
    world
        .sh(&format!(
            "gh api -X PATCH {hook}/config -f secret=canary2; gh api -X POST {hook}/deliveries/{failed}/attempts"
        ))
        .ok();
    let again = receiver.next().ok();
    assert!(again.is_signed_with("canary2"));
    assert_eq!((&again.body, &again.headers["x-github-delivery"]), (&first.body, &first.headers["x-github-delivery"]));
    let listed = deliveries(&world, &hook, r#""\(.event) \(.redelivery) \(.status)""#);
    assert_eq!(listed, "issues true OK\nissues false Invalid HTTP Response: 500\nping false OK");

    let shown = world.sh(&format!("gh api {hook}; gh api {hook}/deliveries/{failed}")).ok()
        + &world.standin("diff --json").ok();
    assert!(shown.contains(r#""payload":"hi""#) && shown.contains("********") && !shown.contains("canary"), "{shown}");
    assert!(world.standin("diff").ok().contains(&format!("hook {}: created", receiver.url())));
    assert!(!fs::read_to_string(world.dir().join("audit.jsonl")).unwrap().contains("canary"));
}

#[test]
fn a_fixtures_hook_gets_a_form_for_a_git_push_and_for_a_test() {
    let world = TestWorld::new();
    let receiver = Receiver::allowed_in(&world);
    let mut db = world.db();
    db["hooks"] = json!([{"id": 7, "url": receiver.url(), "secret": "key"}]);
    fs::write(world.db_path(), db.to_string()).unwrap();
    world.sh(&format!("touch new; git add new; git commit -qm New; git push -q; gh api -X POST {HOOKS}/7/tests")).ok();
    for received in [receiver.next().ok(), receiver.next().ok()] {
        let (name, payload) = form_urlencoded::parse(received.body.as_bytes()).next().unwrap();
        assert!(name == "payload" && received.is_signed_with("key"));
        assert_eq!(serde_json::from_str::<Value>(&payload).unwrap()["commits"][0]["added"], json!(["new"]));
    }
    world.standin("advance").ok();
}

#[test]
fn nothing_goes_past_the_policy_by_address_redirect_or_proxy() {
    let world = TestWorld::new();
    let (allowed, other) = (Receiver::allowed_in(&world), Receiver::new());
    for url in [other.url(), allowed.url() + "ner", allowed.url() + "/../out"] {
        assert!(deliveries(&world, &add_hook(&world, &url, JSON), ".status").contains("deliver_to"), "{url}");
    }
    let create =
        format!("http_proxy={0} ALL_PROXY={0} gh api {HOOKS} -f 'config[url]={1}' -q .id", other.url(), allowed.url());
    let hook = format!("{HOOKS}/{}", world.sh(&create).ok());
    allowed.next().answer(&format!("307 Moved\r\nLocation: {}", other.url()));
    assert_eq!(deliveries(&world, &hook, ".status"), "Invalid HTTP Response: 307");
    assert!(other.is_untouched() && allowed.is_untouched());
}

#[test]
fn a_world_that_came_with_a_clone_delivers_nothing() {
    let world = TestWorld::new();
    let receiver = Receiver::allowed_in(&world);
    world.sh("cd \"$STANDIN_WORLD/state\"; cp own copy; mv copy own").ok();
    assert!(deliveries(&world, &add_hook(&world, &receiver.url(), JSON), ".status").contains("not made here"));
    assert!(receiver.is_untouched());
}

#[cfg(target_os = "linux")]
#[test]
fn the_next_command_restarts_a_killed_worker_and_nothing_is_lost() {
    use nix::sys::signal::{Signal, kill};

    let world = TestWorld::new();
    let receiver = Receiver::allowed_in(&world);
    let hook = add_hook(&world, &receiver.url(), JSON);
    let unanswered = receiver.next();
    let lock = world.dir().canonicalize().unwrap().join("state/.worker.lock");
    let mut processes = fs::read_dir("/proc").unwrap().flatten();
    let worker = processes.find(|each| fs::read_link(each.path().join("fd/0")).is_ok_and(|input| input == lock));
    let pid = worker.unwrap().file_name().to_str().unwrap().parse().unwrap();
    kill(nix::unistd::Pid::from_raw(pid), Signal::SIGKILL).unwrap();
    fs::File::open(&lock).unwrap().lock().unwrap();

    world.standin("gh issue view 9").ok();
    assert_eq!(receiver.next().ok().headers["x-github-delivery"], unanswered.headers["x-github-delivery"]);
    assert_eq!(deliveries(&world, &hook, ".status"), "OK");
    assert!(!world.dir().join("state/work-pending").exists());
}

#[test]
fn going_back_leaves_no_delivery_readable_or_pending() {
    for by_copy in [false, true] {
        let world = TestWorld::new();
        let receiver = Receiver::allowed_in(&world);
        let hook = add_hook(&world, &receiver.url(), &format!("{JSON} -F active=false"));
        world.standin("snapshot hooked").ok();
        world.sh(&format!("gh api -X PATCH {hook} -F active=true; for n in 1 7 9; do gh issue close $n; done")).ok();
        receiver.next().ok();
        let under_way = receiver.next();
        if by_copy {
            fs::copy(world.dir().join("snapshots/hooked.json"), world.scratch("world/state/next")).unwrap();
            fs::rename(world.scratch("world/state/next"), world.db_path()).unwrap();
        } else {
            world.standin("reset hooked").ok();
        }
        under_way.ok();
        assert_eq!(deliveries(&world, &hook, ".id"), "");
        assert!(receiver.is_untouched());
        assert_eq!(fs::read_dir(world.dir().join("state/deliveries")).unwrap().count(), 0);
    }
}

#[test]
fn hooks_are_for_admins_and_are_checked() {
    let world = TestWorld::new();
    for owner in ["repos/acme/webshop", "orgs/acme"] {
        let create = format!("gh api {owner}/hooks -F active=false -f config[url]=http://127.0.0.1:1/");
        for line in [format!("gh api {owner}/hooks"), create.clone()] {
            assert!(world.standin(&format!("--as sam {line}")).err().contains("HTTP 404"), "{line}");
        }
        world.standin(&create).ok();
        assert!(world.standin(&create).stdout.contains("Hook already exists"));
        assert!(world.standin(&format!("{create} -f events[]=nonsense")).stdout.contains("Invalid event: nonsense"));
        assert!(world.standin(&format!("gh api {owner}/hooks -f config[url]=file:///x")).err().contains("HTTP 422"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_trial_starts_the_standin_program_as_its_worker() {
    let trial = standin::Trial::new().unwrap().with_program(crate::support::STANDIN);
    let receiver = Receiver::new();
    fs::write(trial.dir().join("policy.toml"), format!("[webhooks]\ndeliver_to = [{:?}]", receiver.url())).unwrap();
    let report = trial.run(&format!("gh api {HOOKS} -f 'config[url]={}' {JSON}", receiver.url())).unwrap();
    assert_eq!(report.exit_code, 0);
    assert_eq!(receiver.next().ok().headers["x-github-event"], "ping");
}
