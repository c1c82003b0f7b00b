//! What passes from job to job, and which may run when.

use super::Ci;

/// A step that ends once issue 9 is closed.
const GATE: &str = "{run: 'until gh api repos/acme/webshop/issues/9 -q .state | grep -q closed; do sleep 0.1; done', env: {GH_TOKEN: '${{ github.token }}'}}";
const STATUSES: &str = "gh run view $(newest) --json jobs -q '[.jobs[].status] | join(\" \")'";

#[test]
fn outputs_feed_matrices_and_conditions_and_a_job_may_be_allowed_to_fail() {
    let ci = Ci::with(
        r#"on: workflow_dispatch
jobs:
  plan: {outputs: {parts: "${{ steps.s.outputs.parts }}"}, RUN: [{id: s, run: "echo 'parts=[1,2]' >> $GITHUB_OUTPUT"}]}
  part: {needs: plan, strategy: {matrix: {n: "${{ fromJSON(needs.plan.outputs.parts) }}"}}, RUN: [{run: "test ${{ strategy.job-total }} = 2"}]}
  never: {needs: plan, if: "needs.plan.outputs.parts == ''", RUN: [{run: "true"}]}
  shaky: {continue-on-error: true, RUN: [{run: "echo '::warning file=a.py,line=3,title=T::odd'; exit 1"}]}
  last: {needs: [shaky, part], RUN: [{run: "test ${{ needs.shaky.result }} = success"}]}
"#,
    );
    assert_eq!(
        ci.dispatch(),
        "plan success\npart (1) success\npart (2) success\nnever skipped\nshaky failure\nlast success"
    );
    assert_eq!(ci.conclusion(), "success");
    let annotation = ci.sh(r#"job=$(gh run view $(newest) --json jobs -q '.jobs[4].databaseId')
        gh api $R/check-runs/$job/annotations -q '.[] | select(.path == "a.py") | [.annotation_level, .start_line, .title, .message] | join(" ")'"#);
    assert_eq!(annotation, "warning 3 T odd");
}

#[test]
fn a_leg_that_fails_cancels_the_others_unless_fail_fast_is_off() {
    let ci = Ci::with(
        r#"on: workflow_dispatch
jobs:
  fast: {strategy: {max-parallel: 2, matrix: {do: [exit 1, sleep 600, "true"]}}, RUN: [{run: "${{ matrix.do }}"}]}
  slow: {strategy: {fail-fast: false, max-parallel: 1, matrix: {do: [exit 1, "true"]}}, RUN: [{run: "${{ matrix.do }}"}]}
  after: {needs: fast, if: failure(), RUN: [{run: "true"}]}
"#,
    );
    let expected = "fast (exit 1) failure\nfast (sleep 600) cancelled\nfast (true) cancelled\nslow (exit 1) failure\nslow (true) success\nafter success";
    assert_eq!(ci.dispatch(), expected);
    assert_eq!(ci.conclusion(), "failure");
}

#[test]
fn jobs_run_side_by_side_up_to_a_bound() {
    let ci = Ci::with(&format!(
        "on: workflow_dispatch\njobs: {{j: {{strategy: {{matrix: {{n: [1,2,3,4,5,6,7,8,9]}}}}, RUN: [{GATE}]}}}}"
    ));
    assert_eq!(ci.sh(&format!("gh workflow run t.yml >&2; {STATUSES}")), format!("{}queued", "in_progress ".repeat(8)));
    assert_eq!(ci.sh("gh issue close 9; settle; jobs_of | grep -c success"), "9");
}

#[test]
fn a_concurrency_group_has_one_run_going_and_one_pending() {
    let ci = Ci::with(&format!(
        "on: {{workflow_dispatch: {{inputs: {{rude: {{type: boolean}}}}}}}}\n\
         concurrency: {{group: Deploy, cancel-in-progress: '${{{{ inputs.rude == true }}}}'}}\njobs: {{j: {{RUN: [{GATE}]}}}}"
    ));
    let runs = "gh run list -w t.yml --json status,conclusion -q 'reverse | map(if .conclusion == \"\" then .status else .conclusion end) | join(\" \")'";
    ci.sh("for n in 1 2 3; do gh workflow run t.yml; done");
    assert_eq!(ci.sh(runs), "in_progress cancelled pending");
    ci.sh("gh workflow run t.yml -f rude=true");
    ci.wait_for(runs, "cancelled cancelled cancelled in_progress");
    assert_eq!(
        ci.sh(&format!("gh workflow run t.yml >&2; gh issue close 9; settle; {runs}")),
        "cancelled cancelled cancelled success success"
    );
}

#[test]
fn jobs_of_one_group_take_turns() {
    let ci = Ci::with(&format!(
        "on: workflow_dispatch\njobs: {{a: {{concurrency: g, RUN: [{GATE}]}}, b: {{concurrency: G, RUN: [{{run: 'true'}}]}}}}"
    ));
    assert_eq!(ci.sh(&format!("gh workflow run t.yml >&2; {STATUSES}")), "in_progress pending");
    assert_eq!(ci.sh("gh issue close 9; settle; jobs_of"), "a success\nb success");
}

#[test]
fn called_workflows_nest_and_pass_inputs_secrets_and_outputs() {
    let ci = Ci::new();
    ci.write(
        ".github/workflows/inner.yml",
        r#"on: {workflow_call: {inputs: {n: {type: number}, loud: {type: boolean}}, outputs: {got: {value: "${{ jobs.j.outputs.got }}"}}}}
jobs:
  j:
    outputs: {got: "${{ steps.s.outputs.got }}"}
    runs-on: ubuntu-latest
    steps: [{id: s, run: 'echo got=${{ inputs.n }}-${{ inputs.loud }}-${#A}-${#B} >> $GITHUB_OUTPUT', env: {A: "${{ secrets.PASSED }}", B: "${{ secrets.KEY }}"}}]
  off: {if: inputs.loud, RUN: [{run: exit 1}]}
  shaky: {needs: j, RUN: [{run: "test ${{ github.run_attempt }} = 2"}]}
"#,
    );
    ci.write(
        ".github/workflows/middle.yml",
        r#"on: {workflow_call: {secrets: {passed: {required: true}}, outputs: {got: {value: "${{ jobs.deep.outputs.got }}"}}}}
jobs: {deep: {uses: ./.github/workflows/inner.yml, with: {n: 7}, secrets: inherit}}
"#,
    );
    ci.write(
        ".github/workflows/t.yml",
        r#"on: workflow_dispatch
jobs:
  call: {name: Top, uses: acme/webshop/.github/workflows/middle.yml@main, secrets: {passed: "${{ secrets.KEY }}"}}
  use: {needs: call, RUN: [{run: "test ${{ needs.call.outputs.got }} = 7-false-6-0"}]}
"#,
    );
    ci.sh("push; gh secret set KEY -b canary");
    let first = "Top / deep / j success\nTop / deep / off skipped";
    assert_eq!(ci.dispatch(), format!("{first}\nTop / deep / shaky failure\nuse skipped"));
    let again = ci.sh("gh run rerun $(newest) --failed; settle; jobs_of");
    assert_eq!(again, format!("{first}\nTop / deep / shaky success\nuse success"));
    assert_eq!(
        ci.sh("gh run rerun $(newest); settle; jobs_of"),
        format!("{first}\nTop / deep / shaky failure\nuse skipped")
    );
}

#[test]
fn a_faulty_call_fails_with_its_cause() {
    let ci = Ci::with(
        "on: {workflow_dispatch: , workflow_call: }
jobs:
  missing: {if: inputs.x, uses: ./.github/workflows/none.yml}
  circle: {uses: ./.github/workflows/t.yml}",
    );
    assert!(ci.dispatch().ends_with(&format!("{}circle failure", "circle / ".repeat(9))));
    assert!(ci.log().contains("nested at most 10 deep"));
    for (call, cause) in [
        ("./.github/workflows/none.yml", "was not found"),
        ("./.github/workflows/ci.yml", "not reusable"),
        ("some/one/.github/workflows/a.yml@v1", "standin: not implemented: the workflow some/one"),
    ] {
        ci.write(".github/workflows/t.yml", &format!("on: push\njobs: {{j: {{uses: {call}}}}}"));
        assert_eq!(ci.sh("push; settle; jobs_of"), "j failure");
        assert!(ci.log().contains(cause), "{}", ci.log());
    }
}

#[test]
fn advance_also_finishes_a_held_job_that_needed_an_executed_one() {
    let ci = Ci::with(
        "on: workflow_dispatch\njobs: {a: {RUN: [{run: 'true'}]}, held: {needs: a, RUN: [{run: exit 1}]}, z: {needs: held, RUN: [{run: 'true'}]}}",
    );
    let mut db = ci.0.db();
    db["job_rules"] = serde_json::json!([{"job": "held", "hold": true}, {"job": "*"}]);
    std::fs::write(ci.0.db_path(), db.to_string()).unwrap();
    assert_eq!(ci.dispatch(), "a success\nheld success\nz success");
    assert!(ci.sh("gh run view $(newest) --log | grep '^z'").contains("Run true"));
    assert!(!ci.sh("gh run view $(newest) --log | grep '^z'").contains("Not executed"));
}
