//! Issues, with their titles, states, labels and comments.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use serde_json::{Value, json};

use super::{Source, Surfaces, body_length, config};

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
fn take(surfaces: &Surfaces, issues: &mut BTreeMap<usize, Model>, number: usize, step: Step, by_rest: bool) {
    let n = number.to_string();
    let path = format!("issues/{number}");
    let run = |gh: &[&str], method: &str, path: &str, body: Value| {
        if by_rest {
            surfaces.rest(&format!("{method} {path}"), body);
        } else {
            surfaces.gh(gh);
        }
    };
    let next = issues.len() + 1;
    let issue = issues.get_mut(&number).unwrap();
    match step {
        Step::Create(title) => {
            run(&["issue", "create", "-t", &title, "-b", ""], "POST", "issues", json!({ "title": title }));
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
            if present {
                issue.labels.insert(name);
            } else {
                issue.labels.remove(name);
            }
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

fn check(steps: Vec<(Step, prop::sample::Index, bool)>, body_length: usize) {
    let first = json!({"number": 1, "title": "first", "body": "x".repeat(body_length)});
    let surfaces = Surfaces::new(json!({"repo": "a/b", "labels": LABELS, "issues": [first]}));
    let mut issues = BTreeMap::from([(1, Model { title: "first".into(), ..Model::default() })]);
    for (step, which, by_rest) in steps {
        let number = which.index(issues.len()) + 1;
        take(&surfaces, &mut issues, number, step, by_rest);
    }

    let expected: Value = issues
        .iter()
        .map(|(number, issue)| json!([number, issue.title, issue.is_closed, issue.labels, issue.comments]))
        .collect();
    let connection = "issues(first:100){nodes{number title state labels(first:9){nodes{name}} comments{totalCount}}}";
    for (source, labels, comments) in [
        (
            Source::Gh("issue list -s all -L 100 --json number,title,state,labels,comments"),
            ".labels",
            ".comments | length",
        ),
        (Source::Rest("issues?state=all&per_page=100"), ".labels", ".comments"),
        (Source::Graphql(connection.into()), ".labels.nodes", ".comments.totalCount"),
    ] {
        let is_closed = r#".state | ascii_downcase == "closed""#;
        let item = format!("[.number, .title, ({is_closed}), ({labels} | map(.name) | sort), ({comments})]");
        assert_eq!(surfaces.list(&source, &item), expected, "{source:?}");
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn every_surface_shows_what_was_done(
        steps in prop::collection::vec((step(), any::<prop::sample::Index>(), any::<bool>()), 1..16),
        body_length in body_length(),
    ) {
        check(steps, body_length);
    }
}
