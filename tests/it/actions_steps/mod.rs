//! The runner: what the steps of one job do.

mod actions;
mod checkout;
mod files;
mod host;
mod secrets;

use host::{Done, Hub};
use runner::Conclusion::{Cancelled, Failure, Skipped, Success};
use runner::Level;

fn job(text: &str) -> Done {
    Hub::default().job(text)
}

#[test]
fn variables_come_in_layers_and_stay_text() {
    let done = job(r#"
env: {LAYER: job, TEXT: '$(echo no) "q"'}
steps:
  - run: echo "= $TOP $LAYER $TEXT $CI $GITHUB_JOB $GITHUB_ACTION $RUNNER_OS ${PWD#$HOME} $(tr -d ' \n' <$GITHUB_EVENT_PATH)"
  - run: |
      printf 'LAYER=file\nGITHUB_JOB=other\nMANY<<END\na=b\n\nc\nEND\n' >>$GITHUB_ENV
      mkdir bin; printf '#!/bin/sh\necho = mine' >bin/ls; chmod +x bin/ls; echo $PWD/bin >>$GITHUB_PATH
  - run: echo "= $LAYER ${{ env.LAYER }} $GITHUB_JOB $GITHUB_ACTION ${MANY//$'\n'/|} ${GITHUB_TOKEN-none}"; ls
  - {run: 'echo "= $LAYER"', env: {LAYER: 'step after ${{ env.LAYER }}'}, if: "env.LAYER == 'step after file'"}
"#);
    let first = r#"workflow job $(echo no) "q" true j __run Linux /work/shop/shop {"n":1}"#;
    assert_eq!(done.ended(Success).said(), [first, "file file j __run_3 a=b||c none", "mine", "step after file"]);
}

#[test]
fn shells_have_githubs_flags() {
    let done = job(r#"
defaults: {run: {working-directory: /usr}}
steps:
  - run: false | true; echo = $PWD
  - {id: strict, shell: bash, run: false | true, continue-on-error: true}
  - {shell: 'python3 -u {0}', run: 'import os; print("=", os.getcwd())', working-directory: /usr/bin}
  - {id: lost, run: 'true', working-directory: missing, continue-on-error: true}
  - {id: odd, run: 'true', shell: perl, continue-on-error: true}
  - {shell: sh, run: 'echo = ${{ join(steps.*.outcome) }} ${{ steps.strict.conclusion }}; echo = error >&2; printf "= end"'}
"#);
    let done = done.ended(Success).shows("Invalid shell option 'perl'").shows("with working directory");
    assert_eq!(done.said(), ["/usr", "/usr/bin", "failure,failure,failure success", "error", "end"]);
}

#[test]
fn a_failure_skips_all_but_the_steps_that_ask_for_it() {
    let done = job(r#"
outputs: {kept: '${{ steps.bad.outputs.a }}', empty: ''}
steps:
  - {id: bad, run: 'echo a=1 >>$GITHUB_OUTPUT; exit 3'}
  - run: echo = skipped
  - {name: 'Is ${{ job.status }}', if: failure(), run: echo = failure}
  - {if: cancelled(), run: echo = cancelled}
"#);
    let done = done.ended(Failure).shows("##[error]Process completed with exit code 3.");
    let steps: Vec<_> = done.report.steps.iter().map(|step| (step.name.as_str(), step.conclusion.unwrap())).collect();
    assert_eq!(
        steps[2..5],
        [("Run echo = skipped", Skipped), ("Is failure", Success), ("Run echo = cancelled", Skipped)]
    );
    assert_eq!(Vec::from_iter(done.report.outputs), [("kept".into(), "1".into())]);
}

#[test]
fn cancelling_stops_a_step_but_not_those_with_always() {
    let rest = "  - run: echo = no\n  - {if: cancelled(), run: 'echo = ${{ job.status }}'}";
    let done = job(&format!("steps:\n  - run: echo cancel me; sleep 600\n{rest}"));
    assert_eq!(done.ended(Cancelled).shows("The operation was canceled.").said(), ["cancelled"]);
    let done = job(&format!("steps:\n  - {{if: always(), run: echo cancel me; sleep 0.3; echo = whole}}\n{rest}"));
    assert_eq!(done.ended(Cancelled).said(), ["whole", "cancelled"]);
}

#[test]
fn a_steps_timeout_fails_it_and_a_jobs_cancels_it() {
    job("steps: [{name: Slow, run: sleep 600, timeout-minutes: 0.002}]")
        .ended(Failure)
        .shows("The action 'Slow' has timed out after 0.002 minutes.");
    let done =
        job("timeout-minutes: 0.002\nsteps: [{run: sleep 600}, {if: always(), run: echo = after}]").ended(Cancelled);
    assert!(done.report.timed_out);
    assert_eq!(done.said(), ["after"]);
}

#[test]
fn a_background_process_lives_on() {
    job("steps: [{run: 'sleep 600 & echo $! >pid'}, {run: 'kill $(cat pid)'}]").ended(Success);
}

#[test]
fn commands_annotate_and_can_be_stopped() {
    let done = job(r#"
steps:
  - id: a
    run: |
      echo "::group::Title"; echo "::endgroup::"; echo "::debug::unseen"
      echo "::warning file=$PWD/a.py,line=3,title=A%2C B::two%0Alines"
      echo "::stop-commands::pause"; echo "::error::only text"; echo "::pause::"
      echo "::set-output name=old::way"
      echo '{"problemMatcher": [{"owner": "x", "pattern": [{"regexp": "^in (.+)$", "file": 1},
        {"regexp": "^ (\\d+) (.+)$", "line": 1, "message": 2, "loop": true}]}]}' >m.json
      echo "::add-matcher::m.json"; printf 'in b.js\n 1 one\n 2 two\nend\n 3 three\n'
      echo '# Sum' >>$GITHUB_STEP_SUMMARY
  - run: echo "= ${{ steps.a.outputs.old }}"; echo "::set-env name=A::b"
"#);
    let done = done
        .ended(Failure)
        .shows("##[group]Title\n##[endgroup]\n##[warning]two\nlines\n")
        .shows("\n::error::only text");
    assert_eq!((done.said(), done.report.summary.as_str()), (vec!["way"], "# Sum\n"));
    assert!(!done.log.contains("##[debug]"));
    let placed = done.report.annotations.iter().filter(|one| one.path.is_some());
    let placed: Vec<_> = placed.map(|one| (one.level, one.path.as_deref().unwrap(), one.start_line.unwrap())).collect();
    assert_eq!(placed, [(Level::Warning, "a.py", 3), (Level::Failure, "b.js", 1), (Level::Failure, "b.js", 2)]);
    assert_eq!(done.report.annotations[0].title.as_deref(), Some("A, B"));
}

#[test]
fn a_malformed_file_fails_its_step() {
    job("steps: [{run: 'echo word >>$GITHUB_OUTPUT'}]").ended(Failure).shows("Invalid format 'word'");
    job("steps: [{run: 'echo \"A<<X\" >>$GITHUB_ENV'}]").ended(Failure).shows("Matching delimiter not found 'X'");
    job("steps: [{run: 'truncate -s 900M $GITHUB_ENV'}]").ended(Failure).shows("it is larger than");
    let large = "steps: [{run: 'printf A=%0200000d 1 >>$GITHUB_ENV'}, {run: 'true'}]";
    job(large).ended(Failure).shows("Argument list too long");
}

#[test]
fn the_runner_follows_no_link_and_waits_for_no_pipe() {
    let done = job(r#"
steps:
  - run: |
      ln -sf $HOME/../outside $GITHUB_ENV; ln -sf $HOME/../outside $GITHUB_STEP_SUMMARY; ln -sf $HOME/../outside $GITHUB_EVENT_PATH
      rm $GITHUB_OUTPUT; mkfifo $GITHUB_OUTPUT pipe; echo ::add-matcher::pipe
  - run: rm -r $RUNNER_TEMP; ln -s $HOME/.. $RUNNER_TEMP
  - run: echo "= ${A-unset}"
"#);
    let done = done.ended(Success);
    assert_eq!((done.said(), done.report.summary.as_str()), (vec!["unset"], ""));
    assert_eq!(std::fs::read_dir(done.home.parent().unwrap()).unwrap().count(), 2);
    assert_eq!(std::fs::read_to_string(done.home.with_file_name("outside")).unwrap(), "A=private\n");
}

#[test]
fn a_log_has_a_limit_and_still_says_how_the_step_ended() {
    let done = job("steps: [{run: 'yes $(printf %060000d 1) | head -1200; exit 4'}]").ended(Failure);
    assert!(done.whole_log.len() <= 64 << 20);
    assert!(done.log.contains("Further output is left out.\n##[error]Process completed with exit code 4."));
}

#[test]
fn what_is_missing_is_a_gap_and_never_passes() {
    for (text, what) in [
        ("runs-on: windows-latest\nsteps: [{run: 'true'}]", "windows-latest"),
        ("container: node:20\nsteps: [{run: 'true'}]", "container"),
        ("services: {db: {image: postgres}}\nsteps: [{run: 'true'}]", "services: db"),
        ("steps: [{uses: 'docker://alpine'}]", "docker://alpine"),
        ("steps: [{uses: no/such@v1, continue-on-error: true}]", "standin actions fetch"),
        ("steps: [{uses: actions/checkout@v4, with: {ssh-key: k}}]", "ssh-key"),
        ("steps: [{uses: actions/setup-python@v5, with: {python-version: pypy3.10}}]", "pypy3.10"),
        ("steps: [{run: 'true', background: true}]", "side by side"),
    ] {
        let done = job(text).ended(Failure).shows("##[error]standin: not implemented: ");
        assert!(done.report.gap.unwrap().contains(what), "{text}");
    }
    job("steps: [{uses: no/such@v1, if: failure()}]").ended(Success);
}
