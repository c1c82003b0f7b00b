//! Live worlds, with a second world behind `standin serve` as their GitHub.

mod changes;
mod git;
mod reads;
mod tables;
mod token;
mod troubles;

use std::fs;

use assert_cmd::Command;
use forge::world::World;
use forge::world::audit::Surface;
use forge::{Forge, Identity, Secret};
use protocol::Response;
use serde_json::{Value, json};
use standin::gateway::{Call, Caller, Gateway};

use crate::support::{Ran, STANDIN, Served, TestWorld};

const EVERYTHING: &str = "changes = ['*']\nbranches = ['refs/*']\nforce_push = true\ndelete_branches = true\n";
/// A private repository with `canary` in all that can be read of it.
const PAYROLL: &str = "gh repo create acme/payroll --private --add-readme -d canary
    gh issue create -R acme/payroll -t canary -b 'canary, see acme/webshop#9' -a @me";

struct Pair {
    github: TestWorld,
    live: TestWorld,
    served: Served,
    token: String,
}

impl Pair {
    fn new() -> Self {
        Self::over(TestWorld::new())
    }

    fn over(github: TestWorld) -> Self {
        let served = github.serve();
        let pair = Self { token: github.standin("token").ok(), github, live: TestWorld::unmade(), served };
        pair.standin(&format!("init --live acme/webshop --api-url {}", pair.served.url)).ok();
        pair
    }

    fn allowing(self, policy: &str) -> Self {
        fs::write(self.live.dir().join("policy.toml"), policy).unwrap();
        self
    }

    fn standin(&self, line: &str) -> Ran {
        Ran::of(self.live.command(line).env("GH_TOKEN", &self.token))
    }

    fn bash(&self, script: &str) -> Ran {
        Ran::of(self.live.command("run --bash --timeout 300").arg(script).env("GH_TOKEN", &self.token))
    }

    /// `script` in `sh -e` in the checkout, under `standin env`.
    fn sh(&self, script: &str) -> Ran {
        let mut command = Command::from_std(self.live.process("sh"));
        command.args(["-ec", &format!("eval \"$(\"$0\" env)\"\n{script}"), STANDIN]);
        Ran::of(command.env("GH_TOKEN", &self.token))
    }

    fn open(&self, login: &str, token: &str) -> Call {
        let identity = Identity::Bearer { login: login.into(), token: Secret::new(token) };
        let gateway = Gateway::new(Forge::new(World::at(self.live.dir()).unwrap(), api::payload));
        gateway.open(&Caller { identity, surface: Surface::Api }, "test")
    }

    /// Sends `METHOD PATH [BODY]` through the guard.
    fn send(&self, line: &str) -> (Response, Call) {
        let call = self.open("maria", &self.token);
        (call.send(request(line)).unwrap(), call)
    }

    fn text(&self, line: &str) -> String {
        String::from_utf8_lossy(self.send(line).0.body()).into_owned()
    }

    fn graphql(&self, query: &str) -> Value {
        serde_json::from_str(&self.text(&graphql(query))).unwrap()
    }

    /// Asserts that the guard refuses the request, and that GitHub saves nothing.
    #[track_caller]
    fn refuses(&self, line: &str) -> String {
        let before = fs::read(self.github.db_path()).unwrap();
        let (response, call) = self.send(line);
        let said = String::from_utf8_lossy(response.body());
        assert!(before == fs::read(self.github.db_path()).unwrap(), "{line} was carried out: {said}");
        assert!(!said.contains("canary"), "{line}: {said}");
        call.session().refusal().unwrap_or_else(|| panic!("{line} was not refused: {said}"))
    }

    fn node_id(&self, path: &str) -> String {
        self.github.standin(&format!("gh api repos/{path} -q .node_id")).ok()
    }
}

fn graphql(query: &str) -> String {
    format!("POST /graphql {}", json!({ "query": query }))
}

fn request(line: &str) -> protocol::Request {
    let mut words = line.splitn(3, ' ');
    let builder = http::Request::builder().method(words.next().unwrap());
    let path = words.next().unwrap().replacen('~', "/repos/acme/webshop", 1);
    let address = if path.starts_with('/') { format!("https://api.github.com{path}") } else { path };
    builder.uri(address).body(words.next().unwrap_or_default().into()).unwrap()
}

fn log(world: &TestWorld) -> Vec<Value> {
    let text = fs::read_to_string(world.dir().join("audit.jsonl")).unwrap_or_default();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}
