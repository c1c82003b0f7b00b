//! Composite and JavaScript actions, and the `setup-*` actions.

use runner::Conclusion::{Failure, Success};

use super::host::Hub;
use super::job;

const JAVASCRIPT: &str = "
inputs: {Who Is: {default: '${{ github.job }}'}}
runs: {using: node20, pre: all.js, main: all.js, post: all.js}";
const ALL_STAGES: &str = "
const {env} = process, {appendFileSync} = require('fs'), stage = Number(env.STATE_stage ?? 0) + 1;
console.log(`= ${env.INPUT_WHO_IS} ${stage} ${env.GITHUB_ACTION_REPOSITORY}`);
appendFileSync(env.GITHUB_STATE, `stage=${stage}\\n`);
appendFileSync(env.GITHUB_OUTPUT, `word=${env.INPUT_WHO_IS}!\\n`);";
const COMPOSITE: &str = r#"
inputs: {who: {}}
outputs: {word: {value: '${{ steps.inner.outputs.word }}'}}
runs:
  using: composite
  steps:
    - {id: inner, uses: $/js, with: {who is: '${{ inputs.who }}'}}
    - {shell: bash, run: '"$GITHUB_ACTION_PATH/say" "$OUTER ${INPUT_WHO-unset} ${{ steps.outer.outcome }} ${PWD##*/}"'}
"#;
const FAILING: &str = "
runs:
  using: composite
  steps:
    - {shell: sh, run: 'echo = starts; exit 1'}
    - {shell: sh, run: echo = skipped}
    - {shell: sh, run: echo = cleans up, if: failure()}";

fn hub() -> Hub {
    let mut hub = Hub::default();
    hub.actions = vec![
        ("js/action.yml", JAVASCRIPT),
        ("js/all.js", ALL_STAGES),
        ("action.yaml", COMPOSITE),
        ("say", "#!/bin/sh\necho \"= $1\""),
        ("failing/action.yml", FAILING),
        ("loop/action.yml", "runs: {using: composite, steps: [{uses: acme/actions/loop@v1}]}"),
    ];
    hub
}

#[test]
fn pre_stages_come_first_and_post_stages_last_in_reverse() {
    let done = hub().job(
        "
defaults: {run: {working-directory: /usr}}
steps:
  - {id: outer, uses: acme/actions/js@v1}
  - {id: both, name: Both, uses: acme/actions@v1, with: {who: nested, extra: 1}, env: {OUTER: inherited}}
  - run: echo = ${{ steps.outer.outputs.word }} ${{ steps.both.outputs.word }} ${{ steps.inner.outcome }}; exit 1",
    );
    let done = done.ended(Failure).shows("Unexpected input(s) 'extra', valid inputs are ['who']");
    let stage = |text: &str| format!("{text} acme/actions");
    let expected = [
        stage("j 1"),
        stage("nested 1"),
        stage("j 2"),
        stage("nested 2"),
        "inherited unset  shop".into(),
        "j! nested!".into(),
        stage("nested 3"),
        stage("j 3"),
    ];
    assert_eq!(done.said(), expected);
    let names: Vec<_> = done.report.steps.iter().map(|step| step.name.as_str()).collect();
    assert_eq!(names[..3], ["Set up job", "Pre Run acme/actions/js@v1", "Pre Both"]);
    assert_eq!(names[6..], ["Post Both", "Post Run acme/actions/js@v1", "Complete job"]);
}

#[test]
fn a_composite_action_has_a_status_of_its_own() {
    let done = hub().job("steps: [{run: exit 1}, {uses: acme/actions/failing@v1, if: always()}]");
    assert_eq!(done.said(), ["starts", "cleans up"]);
    assert_eq!(done.report.steps[2].conclusion, Some(Failure));
    hub().job("steps: [{uses: acme/actions/loop@v1}]").ended(Failure).shows("nested more than 10 deep");
}

#[test]
fn a_local_action_is_read_when_its_step_runs() {
    job("steps: [{uses: ./mine}]").ended(Failure).shows("needs actions/checkout");
    let done = job(r#"
steps:
  - run: "mkdir real; ln -s real mine; echo 'runs: {using: composite, steps: [{shell: sh, run: echo = local}]}' >real/action.yml"
  - uses: ./mine
"#);
    assert_eq!(done.ended(Success).said(), ["local"]);
}

#[test]
fn setup_actions_take_an_installed_toolchain_and_say_which() {
    let done = job(r#"
steps:
  - {id: python, uses: actions/setup-python@v5, with: {python-version: 3.x}}
  - run: |
      test "$(python -V)" = "Python ${{ steps.python.outputs.python-version }}"
      touch "$(python -c 'import sysconfig; print(sysconfig.get_path("purelib"))')/mine.py"; python -c 'import mine'
      mkdir -p ~/old/bin; printf '#!/bin/sh\necho v4.5.6' >~/old/bin/node; chmod +x ~/old/bin/node
      echo "PATH=$PATH:$HOME/old/bin" >>$GITHUB_ENV; echo '{"engines": {"node": ">=4.1 <5"}}' >package.json
  - {uses: actions/setup-node@v4, with: {node-version-file: package.json}}
  - run: echo = $(node)
  - {uses: actions/setup-node@v4, with: {node-version: 999}}
"#);
    let done = done.ended(Success).shows("Using the installed python 3.").shows("Using the installed node 4.5.6 at ");
    assert_eq!(done.said(), ["v4.5.6"]);
    let [warning] = &done.report.annotations[..] else { panic!("{}", done.log) };
    assert!(warning.message.starts_with("node 999 is not installed, so this job uses node "));
}
