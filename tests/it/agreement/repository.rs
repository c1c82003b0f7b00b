//! Labels, milestones, branches, releases and pull requests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use forge::store;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

const NAMES: [&str; 3] = ["v1", "größe", "a/b+c"];

/// Each makes what has the name, or else takes it a step further.
#[derive(Clone, Copy, Debug)]
enum Step {
    Label,
    Milestone,
    Release,
    Branch,
    Pull,
    Merge,
}

#[derive(Default)]
struct Model {
    labels: BTreeSet<&'static str>,
    /// Each one's number, and whether it is open.
    milestones: BTreeMap<&'static str, (usize, bool)>,
    /// Whether each is a draft.
    releases: BTreeMap<&'static str, bool>,
    tags: BTreeSet<&'static str>,
    branches: BTreeSet<&'static str>,
    /// Each one's branch and state.
    pulls: Vec<(&'static str, &'static str)>,
}

struct Driver<'a> {
    world: &'a TestWorld,
    by_rest: bool,
}

impl Driver<'_> {
    fn rest(&self, request: &str, body: Value) -> Value {
        let (method, path) = request.split_once(' ').unwrap();
        let mut gh = self.world.command(&format!("gh api -X {method} repos/a/b/{path} --input -"));
        serde_json::from_str(&Ran::of(gh.write_stdin(body.to_string())).ok()).unwrap_or_default()
    }

    fn either(&self, script: &str, request: &str, body: Value) {
        if self.by_rest { drop(self.rest(request, body)) } else { drop(self.world.sh(script).ok()) }
    }
}

impl Model {
    fn take(&mut self, driver: &Driver, step: Step, name: &'static str) {
        let encoded: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
        match step {
            Step::Label if self.labels.remove(name) => {
                driver.either(&format!("gh label delete {name} --yes"), &format!("DELETE labels/{encoded}"), json!({}));
            }
            Step::Label => {
                driver.either(&format!("gh label create {name}"), "POST labels", json!({ "name": name }));
                self.labels.insert(name);
            }
            Step::Milestone => self.milestone(driver, name),
            Step::Release => self.release(driver, name),
            Step::Branch if self.branches.remove(name) => {
                driver.either(
                    &format!("git push -q origin :b/{name}"),
                    &format!("DELETE git/refs/heads/b/{encoded}"),
                    json!({}),
                );
                self.end_pull(name, "CLOSED");
            }
            Step::Branch => self.branch(driver, name),
            Step::Pull | Step::Merge => self.pull(driver, step, name),
        }
    }

    fn milestone(&mut self, driver: &Driver, name: &'static str) {
        if let Some((number, is_open)) = self.milestones.get_mut(name) {
            *is_open = !*is_open;
            driver.rest(
                &format!("PATCH milestones/{number}"),
                json!({ "state": if *is_open { "open" } else { "closed" } }),
            );
        } else {
            driver.rest("POST milestones", json!({ "title": name }));
            self.milestones.insert(name, (self.milestones.len() + 1, true));
        }
    }

    fn release(&mut self, driver: &Driver, name: &'static str) {
        let listed = driver.rest("GET releases", json!({}));
        let id = listed
            .as_array()
            .unwrap()
            .iter()
            .find(|release| release["tag_name"] == name)
            .map_or(0, |release| release["id"].as_u64().unwrap());
        match self.releases.remove(name) {
            None => {
                driver.either(
                    &format!("gh release create {name} -d -n ''"),
                    "POST releases",
                    json!({"tag_name": name, "draft": true}),
                );
                self.releases.insert(name, true);
            }
            Some(true) => {
                driver.either(
                    &format!("gh release edit {name} --draft=false"),
                    &format!("PATCH releases/{id}"),
                    json!({"draft": false}),
                );
                self.releases.insert(name, false);
                self.tags.insert(name);
            }
            Some(false) => {
                driver.either(&format!("gh release delete {name} -y"), &format!("DELETE releases/{id}"), json!({}))
            }
        }
    }

    fn branch(&mut self, driver: &Driver, name: &'static str) {
        let main = driver.rest("GET branches/main", json!({}))["commit"]["sha"].take();
        let request = json!({"ref": format!("refs/heads/b/{name}"), "sha": main});
        driver.either(
            &format!("git fetch -q; git push -q origin origin/main:refs/heads/b/{name}"),
            "POST git/refs",
            request,
        );
        self.branches.insert(name);
    }

    fn pull(&mut self, driver: &Driver, step: Step, name: &'static str) {
        let Some(index) = self.pulls.iter().position(|pull| *pull == (name, "OPEN")) else {
            if !self.branches.contains(name) {
                self.branch(driver, name);
            }
            let file = json!({"branch": format!("b/{name}"), "message": "m", "content": "eAo="});
            driver.rest(&format!("PUT contents/f{}", self.pulls.len()), file);
            let request = json!({"head": format!("b/{name}"), "base": "main", "title": "t"});
            driver.either(&format!("gh pr create -H b/{name} -t t -b ''"), "POST pulls", request);
            return self.pulls.push((name, "OPEN"));
        };
        let number = index + 2;
        if let Step::Merge = step {
            driver.either(&format!("gh pr merge {number} --merge"), &format!("PUT pulls/{number}/merge"), json!({}));
            return self.end_pull(name, "MERGED");
        }
        driver.either(&format!("gh pr close {number}"), &format!("PATCH pulls/{number}"), json!({"state": "closed"}));
        self.end_pull(name, "CLOSED");
    }

    fn end_pull(&mut self, name: &str, state: &'static str) {
        self.pulls.iter_mut().filter(|pull| **pull == (name, "OPEN")).for_each(|pull| pull.1 = state);
    }

    /// What each list should hold, and the commands that show it, each with its jq filter for an item.
    fn lists(&self) -> Vec<(Value, Vec<(String, &'static str)>)> {
        let rest = |path: &str| format!("api 'repos/a/b/{path}'");
        let graphql = |list: &str, fields: &str| {
            let query = format!("{{repository(owner:\"a\",name:\"b\"){{l:{list}first:100){{nodes{{{fields}}}}}}}}}");
            format!("api graphql -f 'query={query}'")
        };
        let refs = |prefix: &str, path: &str| {
            vec![(rest(path), ".name"), (graphql(&format!("refs(refPrefix:\"{prefix}\","), "name"), ".name")]
        };
        let (pull, release) = ("[.number, .headRefName, .state]", "[.tagName, .isDraft]");
        let rest_pull = "[.number, .head.ref, if .merged_at then \"MERGED\" else .state | ascii_upcase end]";
        let milestone = "[.title, (.state | ascii_downcase == \"open\")]";
        vec![
            (
                json!(self.labels),
                vec![
                    ("label list --json name".into(), ".name"),
                    (rest("labels"), ".name"),
                    (graphql("labels(", "name"), ".name"),
                ],
            ),
            (
                self.milestones.iter().map(|(title, (_, is_open))| json!([title, is_open])).collect(),
                vec![(rest("milestones?state=all"), milestone), (graphql("milestones(", "title state"), milestone)],
            ),
            (
                self.releases.iter().map(|release| json!(release)).collect(),
                vec![
                    ("release list --json tagName,isDraft".into(), release),
                    (rest("releases"), "[.tag_name, .draft]"),
                    (graphql("releases(", "tagName isDraft"), release),
                ],
            ),
            (json!(self.tags), refs("refs/tags/", "tags")),
            (
                self.branches.iter().map(|name| format!("b/{name}")).chain(["main".into()]).collect(),
                refs("refs/heads/", "branches"),
            ),
            (
                self.pulls
                    .iter()
                    .zip(2..)
                    .map(|((name, state), number)| json!([number, format!("b/{name}"), state]))
                    .collect(),
                vec![
                    ("pr list -s all --json number,headRefName,state".into(), pull),
                    (rest("pulls?state=all"), rest_pull),
                    (graphql("pullRequests(", "number headRefName state"), pull),
                ],
            ),
        ]
    }
}

fn steps() -> impl Strategy<Value = Vec<(Step, &'static str, bool)>> {
    use Step::*;
    let step = prop::sample::select(&[Label, Milestone, Release, Release, Branch, Pull, Pull, Merge][..]);
    prop::collection::vec((step, prop::sample::select(&NAMES[..]), any::<bool>()), 20..30)
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 16, ..Config::default() })]

    #[test]
    fn every_surface_shows_what_was_done(steps in steps(), is_large: bool) {
        let body = "x".repeat(if is_large { 300_000 } else { 1 });
        let world = TestWorld::from_json(&json!({"repo": "a/b", "issues": [{"number": 1, "title": "t", "body": body}]}).to_string());
        let mut model = Model::default();
        for (step, name, by_rest) in steps {
            model.take(&Driver { world: &world, by_rest }, step, name);
        }

        for (expected, commands) in model.lists() {
            for (command, item) in commands {
                let filter = format!("if type == \"array\" then . else .data.repository.l.nodes end | map({item}) | sort");
                let shown: Value = serde_json::from_str(&world.standin(&format!("gh {command} --jq '{filter}'")).ok()).unwrap();
                prop_assert_eq!(&shown, &expected, "{}", command);
            }
        }
        let saved = fs::read(world.db_path()).unwrap();
        let loaded = store::parse(&world.db_path(), &saved, None).unwrap();
        prop_assert!(store::text(&loaded).unwrap() == saved);
    }
}
