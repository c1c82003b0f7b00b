//! Labels, milestones, branches, releases and pull requests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use forge::store;
use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Source, Surfaces, body_length, config};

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
    surfaces: &'a Surfaces,
    by_rest: bool,
}

impl Driver<'_> {
    fn rest(&self, request: &str, body: Value) -> Value {
        self.surfaces.rest(request, body)
    }

    /// Makes one change, with `line` or with the REST request.
    fn either(&self, line: &str, request: &str, body: Value) {
        if self.by_rest {
            self.rest(request, body);
        } else if line.starts_with("gh ") {
            self.surfaces.world.standin(line).ok();
        } else {
            self.surfaces.world.sh(line).ok();
        }
    }
}

impl Model {
    fn take(&mut self, driver: &Driver, step: Step, name: &'static str) {
        let encoded: String = form_urlencoded::byte_serialize(name.as_bytes()).collect();
        match step {
            Step::Label if self.labels.remove(name) => {
                driver.either(
                    &format!("gh label delete {name} --yes"),
                    &format!("DELETE labels/{encoded}"),
                    Value::Null,
                );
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
                    Value::Null,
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
        let listed = driver.rest("GET releases", Value::Null);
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
                driver.either(&format!("gh release delete {name} -y"), &format!("DELETE releases/{id}"), Value::Null)
            }
        }
    }

    fn branch(&mut self, driver: &Driver, name: &'static str) {
        let main = driver.rest("GET branches/main", Value::Null)["commit"]["sha"].take();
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
            self.pulls.push((name, "OPEN"));
            return;
        };
        let number = index + 2;
        if let Step::Merge = step {
            driver.either(&format!("gh pr merge {number} --merge"), &format!("PUT pulls/{number}/merge"), Value::Null);
            self.end_pull(name, "MERGED");
            return;
        }
        driver.either(&format!("gh pr close {number}"), &format!("PATCH pulls/{number}"), json!({"state": "closed"}));
        self.end_pull(name, "CLOSED");
    }

    fn end_pull(&mut self, name: &str, state: &'static str) {
        self.pulls.iter_mut().filter(|pull| **pull == (name, "OPEN")).for_each(|pull| pull.1 = state);
    }

    /// What each list should hold, and the sources that show it, each with its jq filter for an item.
    fn lists(&self) -> Vec<(Value, Vec<(Source, &'static str)>)> {
        let graphql = |list: &str, fields: &str| Source::Graphql(format!("{list}first:100){{nodes{{{fields}}}}}"));
        let refs = |prefix: &str, path| {
            vec![(Source::Rest(path), ".name"), (graphql(&format!("refs(refPrefix:\"{prefix}\","), "name"), ".name")]
        };
        let pull = "[.number, .headRefName, .state]";
        let release = "[.tagName, .isDraft]";
        let rest_pull = "[.number, .head.ref, if .merged_at then \"MERGED\" else .state | ascii_upcase end]";
        let milestone = "[.title, (.state | ascii_downcase == \"open\")]";
        vec![
            (
                json!(self.labels),
                vec![
                    (Source::Gh("label list --json name"), ".name"),
                    (Source::Rest("labels"), ".name"),
                    (graphql("labels(", "name"), ".name"),
                ],
            ),
            (
                self.milestones.iter().map(|(title, (_, is_open))| json!([title, is_open])).collect(),
                vec![
                    (Source::Rest("milestones?state=all"), milestone),
                    (graphql("milestones(", "title state"), milestone),
                ],
            ),
            (
                self.releases.iter().map(|release| json!(release)).collect(),
                vec![
                    (Source::Gh("release list --json tagName,isDraft"), release),
                    (Source::Rest("releases"), "[.tag_name, .draft]"),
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
                    (Source::Gh("pr list -s all --json number,headRefName,state"), pull),
                    (Source::Rest("pulls?state=all"), rest_pull),
                    (graphql("pullRequests(", "number headRefName state"), pull),
                ],
            ),
        ]
    }
}

fn steps() -> impl Strategy<Value = Vec<(Step, &'static str, bool)>> {
    use Step::*;
    let step = prop::sample::select(&[Label, Milestone, Release, Release, Branch, Pull, Pull, Merge][..]);
    prop::collection::vec((step, prop::sample::select(&NAMES[..]), any::<bool>()), 4..20)
}

fn check(steps: Vec<(Step, &'static str, bool)>, body_length: usize) {
    let issue = json!({"number": 1, "title": "t", "body": "x".repeat(body_length)});
    let surfaces = Surfaces::new(json!({"repo": "a/b", "issues": [issue]}));
    let mut model = Model::default();
    for (step, name, by_rest) in steps {
        model.take(&Driver { surfaces: &surfaces, by_rest }, step, name);
    }

    for (expected, sources) in model.lists() {
        for (source, item) in sources {
            assert_eq!(surfaces.list(&source, item), expected, "{source:?}");
        }
    }
    let path = surfaces.world.db_path();
    let saved = fs::read(&path).unwrap();
    let loaded = store::parse(&path, &saved, None).unwrap();
    assert!(store::text(&loaded).unwrap() == saved, "db.json changes when it is read and written again");
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_surface_shows_what_was_done(steps in steps(), body_length in body_length()) {
        check(steps, body_length);
    }
}
