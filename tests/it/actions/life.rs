//! A run while it is alive, and each way in which it can be stopped.

use std::fs;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use super::{Ci, eventually};

/// The processes whose command line and environment hold these texts.
fn processes(command: &str, variable: &str) -> Vec<Pid> {
    let holds = |pid: &i32, file: &str, text: &str| {
        fs::read(format!("/proc/{pid}/{file}")).is_ok_and(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    };
    let all = fs::read_dir("/proc").unwrap().flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok());
    all.filter(|pid| holds(pid, "cmdline", command) && holds(pid, "environ", variable)).map(Pid::from_raw).collect()
}

impl Ci {
    /// With a run of `t.yml` whose job `j` is asleep.
    fn asleep(more_jobs: &str) -> Self {
        let ci = Self::with(&format!(
            "on: workflow_dispatch\njobs:\n  j: {{RUN: [{{name: Nap, run: 'echo so $((6 * 7)) far; sleep 600'}}, {{if: always(), run: 'echo tidy $((6 * 7))'}}]}}\n{more_jobs}"
        ));
        ci.sh("cp ../state/db.json ../../before.json; gh workflow run t.yml");
        assert!(eventually(|| ci.sleepers().len() == 1));
        ci
    }

    fn sleepers(&self) -> Vec<Pid> {
        processes("sleep\x00600", &self.0.dir().to_string_lossy())
    }

    fn workers(&self) -> Vec<Pid> {
        processes("__worker", &self.0.dir().to_string_lossy())
    }
}

const LATER: &str = "  next: {needs: j, RUN: [{run: 'true'}]}\n  always: {needs: j, if: always(), RUN: [{run: 'test ${{ needs.j.result }} = cancelled'}]}";

#[test]
fn a_running_job_shows_its_steps_and_log_and_a_cancel_lets_always_run() {
    let ci = Ci::asleep(LATER);
    let steps = "gh run view $(newest) --json jobs -q '.jobs[0].steps[:3] | map(.status) | join(\" \")'";
    assert_eq!(ci.sh(steps), "completed in_progress queued");
    ci.wait_for("gh api --allow-escape-sequences $R/actions/jobs/$(gh run view $(newest) --json jobs -q '.jobs[0].databaseId')/logs | grep -c 'so 42 far' || true", "1");

    assert_eq!(ci.sh("gh run cancel $(newest) >&2; settle; jobs_of"), "j cancelled\nnext cancelled\nalways success");
    assert_eq!(ci.conclusion(), "cancelled");
    assert!(ci.log().contains("tidy 42"));
    assert_eq!((ci.sleepers().len(), ci.job_folders()), (0, 0));
}

#[test]
fn a_forced_cancel_lets_nothing_more_run() {
    let ci = Ci::asleep(LATER);
    assert_eq!(
        ci.sh("gh run cancel --force $(newest) >&2; settle; jobs_of"),
        "j cancelled\nnext cancelled\nalways cancelled"
    );
    assert!(ci.log().contains("so 42 far") && !ci.log().contains("tidy 42"));
}

#[test]
fn a_job_times_out() {
    let ci = Ci::with("on: workflow_dispatch\njobs: {j: {timeout-minutes: 0.01, RUN: [{run: sleep 600}]}}");
    assert_eq!(ci.dispatch(), "j cancelled");
    assert!(ci.log().contains("exceeded"), "{}", ci.log());
}

#[test]
fn a_killed_worker_leaves_no_process_and_its_job_fails() {
    let ci = Ci::asleep(LATER);
    kill(ci.workers()[0], Signal::SIGKILL).unwrap();
    assert!(eventually(|| ci.sleepers().is_empty()));
    ci.wait_for("jobs_of", "j failure\nnext skipped\nalways failure");
    assert!(ci.log().contains("so 42 far") && ci.log().contains("The runner was lost"));
    ci.sh("settle");
    assert_eq!(ci.job_folders(), 0);
}

#[test]
fn a_reset_stops_jobs_and_a_snapshots_job_starts_anew() {
    let ci = Ci::asleep("");
    let first = ci.sleepers();
    ci.sh("standin snapshot midway; standin reset midway");
    assert!(!ci.sleepers().contains(&first[0]));
    assert!(eventually(|| ci.sleepers().len() == 1));

    ci.sh("standin reset");
    assert_eq!((ci.sleepers().len(), ci.job_folders()), (0, 0));
    assert_eq!(ci.sh("settle; standin diff 2>/dev/null"), "");
}

#[test]
fn a_copy_over_the_state_stops_jobs_and_stays_as_it_is() {
    let ci = Ci::asleep("");
    ci.sh("cp ../../before.json ../state/db.json; settle; cmp ../../before.json ../state/db.json");
    assert_eq!((ci.sleepers().len(), ci.job_folders()), (0, 0));
}

#[test]
fn removing_the_world_stops_jobs() {
    let ci = Ci::asleep("");
    ci.wait_for("cat ../state/jobs/*/2.log | grep -c 'so 42 far' || true", "1");
    // As with any folder that a process is using, the first try may meet a new file.
    assert!(eventually(|| fs::remove_dir_all(ci.0.dir()).is_ok()));
    assert!(eventually(|| ci.sleepers().is_empty() && ci.workers().is_empty()));
    assert!(!ci.0.dir().exists());
}

#[test]
fn logs_artifacts_and_caches_come_back_with_a_snapshot() {
    let ci = Ci::with(
        "on: workflow_dispatch
jobs:
  j: {RUN: [{uses: actions/cache@v4, with: {key: k, path: count}}, {run: 'echo -n x >> count; echo now $(cat count)'},
    {uses: actions/upload-artifact@v4, with: {name: made, path: count}}]}",
    );
    ci.dispatch();
    ci.sh("standin snapshot done; standin reset; standin reset; standin reset done");
    assert!(ci.log().contains("now x"));
    assert_eq!(ci.sh("gh run download $(newest) -n made -D ../../got; cat ../../got/count"), "x");
    assert_eq!(
        ci.sh("gh run rerun --job $(gh run view $(newest) --json jobs -q '.jobs[0].databaseId'); settle; jobs_of"),
        "j success"
    );
    assert!(ci.log().contains("now xx"));
    assert!(!ci.sh("gh run view $(newest) --attempt 1 --log").contains("now xx"));
}
