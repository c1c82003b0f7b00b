//! The workflow and expression languages.

use std::{env, fs};

use serde_json::{Value, json};
use workflow::{Action, Error, Expression, Names, Runs, Scope, Workflow, unknown};

fn with_job(more: &str) -> workflow::Result<Workflow> {
    Workflow::parse(format!("on: push\njobs: {{a: {{runs-on: x, steps: [run: x], {more}}}}}").as_bytes())
}

/// `conformance/expressions/run --record` writes the sample. The suite itself names a far larger file.
#[test]
fn expressions_give_what_githubs_library_gave() {
    let path = env::var("STANDIN_EXPRESSIONS")
        .unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/it/expressions.json").into());
    let sample: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
    let scope = Scope::new(&sample["contexts"]);
    let mut differences = Vec::new();
    for case in sample["cases"].as_array().unwrap() {
        let answer = match Expression::parse(case[0].as_str().unwrap(), Names::ALL) {
            Ok(expression) => expression.evaluate(&scope).map_or(json!("failed"), |value| json!([value])),
            Err(_) => json!("malformed"),
        };
        if answer != case[1] {
            differences.push(format!("{}: GitHub gives {}, standin {answer}", case[0], case[1]));
        }
    }
    assert!(differences.is_empty(), "{} differ:\n{}", differences.len(), differences.join("\n"));
}

#[test]
fn a_condition_is_unknown_only_if_an_unknown_value_matters() {
    let contexts = json!({"needs": {"b": {"outputs": unknown()}}});
    let holds =
        |source: &str| with_job(&format!("if: {source}")).unwrap().jobs["a"].condition.holds(&Scope::new(&contexts));
    assert_eq!(holds("needs.b.outputs.x == 1"), Err(Error::Unknown));
    assert_eq!(holds("needs.b.outputs.x && false"), Ok(false));
}

#[test]
fn an_invalid_file_is_refused_with_its_place_and_cause() {
    for (more, message) in [
        ("if: secrets.X", "jobs.a.if: Unrecognized named-value: 'secrets'"),
        ("name: '${{ always() }}'", "jobs.a.name: Unrecognized function: 'always'"),
        ("timeout: 5", "jobs.a: Unexpected value 'timeout'"),
        ("env: {A: [1]}", "jobs.a.env.A: A sequence was not expected"),
        ("strategy: {matrix: {os: linux}}", "jobs.a.strategy.matrix.os: Unexpected value 'linux'"),
        ("permissions: {issues: admin}", "jobs.a.permissions.issues: Unexpected value 'admin'"),
        ("needs: b", "jobs: Job 'a' depends on unknown job 'b'"),
    ] {
        assert_eq!(with_job(more).unwrap_err().to_string(), message);
    }
}

#[test]
fn a_matrix_is_spread_with_its_exclusions_and_additions() {
    let legs = |matrix: &str| {
        let workflow = with_job(&format!("strategy: {{matrix: {matrix}}}"))?;
        workflow.jobs["a"].strategy.evaluate(&Scope::new(&Value::Null))?.legs()
    };
    let matrix =
        "{os: [linux, mac], v: [1, 2], exclude: [{os: mac, v: 1}], include: [{os: mac, slow: true}, {os: bsd}]}";
    let values: Value = legs(matrix).unwrap().into_iter().map(|leg| leg.values).collect();
    let expected =
        json!([{"os": "linux", "v": 1}, {"os": "linux", "v": 2}, {"os": "mac", "v": 2, "slow": true}, {"os": "bsd"}]);
    assert_eq!(values, expected);
    let axis: Vec<u32> = (0..17).collect();
    let refusal = legs(&format!("{{a: {axis:?}, b: {axis:?}}}")).unwrap_err();
    assert_eq!(refusal.to_string(), "The matrix has more than 256 jobs");
}

#[test]
fn an_action_has_its_hooks_and_a_composite_step_needs_a_shell() {
    let action = Action::parse(b"runs: {using: node20, main: a.js, post: b.js}").unwrap();
    assert!(matches!(action.runs, Runs::Node { version: 20, pre: None, post: Some(_), .. }));
    let refusal = Action::parse(b"runs: {using: composite, steps: [run: x]}").unwrap_err();
    assert_eq!(refusal.to_string(), "runs.steps[0]: Required property is missing: shell");
}
