//! Issues, with their titles, states, labels and comments.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

const LABELS: [&str; 3] = ["bug", "größe / size", "good first issue"];

#[derive(Clone, Debug)]
enum Step {
    Create(String),
    Retitle(String),
    Comment(String),
    Label(&'static str, bool),
    SetOpen(bool),
}

#[derive(Default)]
struct Model {
    title: String,
    is_closed: bool,
    labels: BTreeSet<&'static str>,
    comments: usize,
}

fn step() -> impl Strategy<Value = Step> {
    let text = || "[a-zé€\"'\\\\<&{$]([ -~é🛒]{0,20}[a-z])?";
    prop_oneof![
        text().prop_map(Step::Create),
        text().prop_map(Step::Retitle),
        text().prop_map(Step::Comment),
        (prop::sample::select(&LABELS[..]), any::<bool>()).prop_map(|(name, present)| Step::Label(name, present)),
        any::<bool>().prop_map(Step::SetOpen),
    ]
}

/// Takes the step through gh, which speaks GraphQL, or else through REST.
fn take(world: &TestWorld, issues: &mut BTreeMap<usize, Model>, number: usize, step: Step, by_rest: bool) {
    let (n, path) = (number.to_string(), format!("repos/a/b/issues/{number}"));
    let run = |gh: &[&str], method: &str, path: &str, body: Value| {
        let rest = ["api", "-X", method, path, "--input", "-"];
        Ran::of(world.command("gh").args(if by_rest { &rest } else { gh }).write_stdin(body.to_string())).ok();
    };
    let (next, issue) = (issues.len() + 1, issues.get_mut(&number).unwrap());
    match step {
        Step::Create(title) => {
            run(&["issue", "create", "-t", &title, "-b", ""], "POST", "repos/a/b/issues", json!({ "title": title }));
            issues.insert(next, Model { title, ..Model::default() });
        }
        Step::Retitle(title) => {
            run(&["issue", "edit", &n, "-t", &title], "PATCH", &path, json!({ "title": title }));
            issue.title = title;
        }
        Step::Comment(body) => {
            run(&["issue", "comment", &n, "-b", &body], "POST", &format!("{path}/comments"), json!({ "body": body }));
            issue.comments += 1;
        }
        Step::Label(name, present) => {
            issue.labels.retain(|label| *label != name);
            issue.labels.extend(present.then_some(name));
            let flag = if present { "--add-label" } else { "--remove-label" };
            run(
                &["issue", "edit", &n, flag, name],
                "PUT",
                &format!("{path}/labels"),
                json!({ "labels": issue.labels }),
            );
        }
        Step::SetOpen(open) => {
            let (verb, state) = if open { ("reopen", "open") } else { ("close", "closed") };
            run(&["issue", verb, &n], "PATCH", &path, json!({ "state": state }));
            issue.is_closed = !open;
        }
    }
}

proptest! {
    #![proptest_config(Config { cases: 6, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_surface_shows_what_was_done(steps in prop::collection::vec((step(), any::<prop::sample::Index>(), any::<bool>()), 10..25), is_large: bool) {
        // A long text makes the file large enough to be read through its index.
        let body = "x".repeat(if is_large { 300_000 } else { 1 });
        let fixture = json!({"repo": "a/b", "labels": LABELS, "issues": [{"number": 1, "title": "first", "body": body}]});
        let world = TestWorld::from_json(&fixture.to_string());
        let mut issues = BTreeMap::from([(1, Model { title: "first".into(), ..Model::default() })]);
        for (step, which, by_rest) in steps {
            let number = which.index(issues.len()) + 1;
            take(&world, &mut issues, number, step, by_rest);
        }

        let expected: Value = issues.iter().map(|(number, issue)| json!([number, issue.title, issue.is_closed, issue.labels, issue.comments])).collect();
        let query = "{repository(owner:\"a\",name:\"b\"){issues(first:100){nodes{number title state labels(first:9){nodes{name}} comments{totalCount}}}}}";
        for (command, list, labels, comments) in [
            ("issue list -s all -L 100 --json number,title,state,labels,comments".into(), ".", ".labels", "(.comments | length)"),
            ("api 'repos/a/b/issues?state=all&per_page=100'".into(), ".", ".labels", ".comments"),
            (format!("api graphql -f 'query={query}'"), ".data.repository.issues.nodes", ".labels.nodes", ".comments.totalCount"),
        ] {
            let filter = format!("{list} | map([.number, .title, (.state | ascii_downcase == \"closed\"), ({labels} | map(.name) | sort), {comments}]) | sort");
            let shown: Value = serde_json::from_str(&world.standin(&format!("gh {command} --jq '{filter}'")).ok()).unwrap();
            prop_assert_eq!(&shown, &expected, "{}", command);
        }
    }
}
