//! Random changes, made through gh, git or REST, leave gh, REST and GraphQL in agreement with a simple model.
//!
//! Set `PROPTEST_CASES` for a longer run.

mod issues;
mod repository;

use format::json::Style;
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, contextualize_config};
use serde_json::{Value, json};

use crate::support::{Ran, Served, TestWorld};

fn config() -> Config {
    let seed = RngSeed::Fixed(7);
    contextualize_config(Config {
        cases: 64,
        rng_seed: seed,
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    })
}

/// The length of an issue's body. Now and then it makes db.json large enough to be read through its index.
fn body_length() -> impl Strategy<Value = usize> {
    prop_oneof![7 => Just(1), 1 => Just(300_000)]
}

/// A way to read one list.
#[derive(Debug)]
enum Source {
    /// The words after `gh`.
    Gh(&'static str),
    /// A path below the repository.
    Rest(&'static str),
    /// A connection of the repository, with its arguments and selection.
    Graphql(String),
}

/// The repository a/b. REST and GraphQL go to one server, so that only gh and git cost a process.
struct Surfaces {
    served: Served,
    world: TestWorld,
    token: String,
    agent: ureq::Agent,
}

impl Surfaces {
    fn new(fixture: Value) -> Self {
        let world = TestWorld::from_json(&fixture.to_string());
        Self { served: world.serve(), token: world.standin("token").ok(), agent: ureq::agent(), world }
    }

    fn gh(&self, words: &[&str]) {
        Ran::of(self.world.command("gh").args(words)).ok();
    }

    /// `request` is a method and a path below the repository, such as `POST labels`.
    fn rest(&self, request: &str, body: Value) -> Value {
        let (method, path) = request.split_once(' ').unwrap();
        self.send(method, &format!("repos/a/b/{path}"), body)
    }

    fn send(&self, method: &str, path: &str, body: Value) -> Value {
        let request = http::Request::builder()
            .method(method)
            .uri(format!("{}/{path}", self.served.url))
            .header("Authorization", format!("Bearer {}", self.token))
            .body(if body.is_null() { String::new() } else { body.to_string() });
        let response = self.agent.run(request.unwrap());
        let text =
            response.unwrap_or_else(|error| panic!("{method} {path}: {error}")).body_mut().read_to_string().unwrap();
        if text.is_empty() { Value::Null } else { serde_json::from_str(&text).unwrap() }
    }

    /// The sorted results of the jq filter `item` for each item of a list.
    fn list(&self, source: &Source, item: &str) -> Value {
        let items = match source {
            Source::Gh(words) => match self.world.standin(&format!("gh {words}")).ok() {
                // Like the real one, `label list --json` prints nothing when there are no labels.
                printed if printed.is_empty() && words.starts_with("label") => "[]".to_owned(),
                printed => printed,
            },
            Source::Rest(path) => self.rest(&format!("GET {path}"), Value::Null).to_string(),
            Source::Graphql(connection) => {
                let query = format!(r#"{{repository(owner:"a",name:"b"){{list:{connection}}}}}"#);
                self.send("POST", "graphql", json!({"query": query}))["data"]["repository"]["list"]["nodes"].to_string()
            }
        };
        let style = Style { indent: false, color: false, punctuation: "" };
        let mut out = Vec::new();
        format::jq::run(&format!("map({item}) | sort"), items.as_bytes(), &mut out, style, Timestamp::UNIX_EPOCH)
            .unwrap();
        serde_json::from_slice(&out).unwrap()
    }
}
