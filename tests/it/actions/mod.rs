//! Worlds that execute jobs.

mod between_jobs;
mod life;
mod rights;
mod sources;

use std::fs;
use std::time::{Duration, Instant};

use crate::support::TestWorld;

/// Shell functions for the tests' scripts. `newest` and `jobs_of` are about the workflow `t.yml`.
const PRELUDE: &str = r#"
R=repos/acme/webshop
standin() { "$0" "$@"; }
push() { git add -A; git commit -qm "${1:-Change}" --allow-empty; git push -qu origin HEAD; }
newest() { gh run list -w t.yml -L1 --json databaseId -q '.[].databaseId'; }
jobs_of() { gh run view "${1:-$(newest)}" --json jobs -q '.jobs[] | "\(.name) \(.conclusion)"'; }
settle() { standin advance >/dev/null 2>&1; }
"#;

struct Ci(TestWorld);

impl Ci {
    /// Its main branch has no protection.
    fn new() -> Self {
        let world = TestWorld::unmade();
        world.standin("init --actions").ok();
        let ci = Self(world);
        ci.sh("gh api -X DELETE $R/branches/main/protection");
        ci
    }

    /// With `t.yml` on main. Each `RUN` stands for the start of a job up to its steps.
    fn with(workflow: &str) -> Self {
        let ci = Self::new();
        ci.write(".github/workflows/t.yml", workflow);
        ci.sh("push");
        ci
    }

    fn write(&self, path: &str, content: &str) {
        let path = self.0.checkout().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content.replace("RUN", "runs-on: ubuntu-latest, steps")).unwrap();
    }

    #[track_caller]
    fn sh(&self, script: &str) -> String {
        self.0.sh(&format!("{PRELUDE}\n{script}")).ok()
    }

    /// Dispatches `t.yml`, and gives its jobs once all has settled.
    #[track_caller]
    fn dispatch(&self) -> String {
        self.sh("gh workflow run t.yml >/dev/null; settle; jobs_of")
    }

    fn log(&self) -> String {
        self.sh("gh run view $(newest) --log")
    }

    fn conclusion(&self) -> String {
        self.sh("gh run view $(newest) --json conclusion -q .conclusion")
    }

    #[track_caller]
    fn wait_for(&self, script: &str, wanted: &str) {
        let mut last = String::new();
        let is_reached = eventually(|| {
            last = self.sh(script);
            last == wanted
        });
        assert!(is_reached, "`{script}` gives {last:?}, and not {wanted:?}");
    }

    fn job_folders(&self) -> usize {
        fs::read_dir(self.0.dir().join("state/jobs")).map_or(0, Iterator::count)
    }
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + Duration::from_secs(60);
    while Instant::now() < deadline {
        if holds() {
            return true;
        }
        std::thread::sleep(Duration::from_millis(30));
    }
    false
}

#[test]
fn an_agent_at_a_desk_reads_a_failing_tests_log_and_mends_the_code() {
    let ci = Ci::new();
    ci.write(
        "tests/test_discount.py",
        "import unittest\nfrom src.cart import apply_discount\n\n\nclass Discount(unittest.TestCase):\n    \
         def test_a_tenth_off(self) -> None:\n        self.assertEqual(apply_discount(200, 10), 180)\n",
    );
    ci.write(
        ".github/workflows/t.yml",
        "on: pull_request\njobs: {unit: {RUN: [{uses: actions/checkout@v4}, {run: python3 -m unittest tests.test_discount}]}}",
    );
    ci.sh("push; git switch -qc topic; sed -i 's/100 - percent/100 + percent/' src/cart.py; push; gh pr create --fill");
    let agent = |line: &str| crate::support::Ran::of(ci.0.command("run --bash --timeout 120").arg(line));

    let red = agent("gh pr checks 36 --watch -i 1");
    assert!(red.code == 1 && red.stdout.contains("unit\tfail"), "{red:#?}");
    let log = agent("gh run view $(gh run list -w t.yml -L1 --json databaseId -q '.[].databaseId') --log-failed").ok();
    assert!(log.contains("AssertionError: 220 != 180"), "{log}");
    agent(
        "gh pr checkout 36 && sed -i 's/100 + percent/100 - percent/' src/cart.py && git commit -qam Mend && git push",
    )
    .ok();
    assert!(agent("gh pr checks 36 --watch -i 1").ok().contains("unit\tpass"));
}

#[test]
fn only_a_world_that_asks_for_it_and_is_the_users_own_executes_jobs() {
    let ci = Ci::with(
        "on: workflow_dispatch\njobs: {j: {RUN: [{run: 'echo it ran $((6 * 7))'}]}, tests: {RUN: [{run: exit 1}]}}",
    );
    assert_eq!(ci.dispatch(), "j success\ntests success");
    assert!(ci.log().contains("it ran 42"));
    assert_eq!(ci.job_folders(), 0);

    fs::remove_file(ci.0.dir().join("state/own")).unwrap();
    assert_eq!(ci.dispatch(), "j failure\ntests success");
    assert!(ci.log().contains("standin trust") && !ci.log().contains("it ran 42"));
    assert_eq!(
        ci.sh("standin trust >&2; gh run rerun $(newest) --failed; settle; jobs_of"),
        "j success\ntests success"
    );

    fs::rename(ci.0.dir().join("policy.toml"), ci.0.scratch("policy.toml")).unwrap();
    assert_eq!(ci.dispatch(), "j neutral\ntests success");
    let refusal = ci.0.standin(&format!("run --policy {} ls", ci.0.scratch("policy.toml").display())).err();
    assert!(refusal.contains("only the world's own policy.toml"), "{refusal}");
}

#[test]
fn a_pull_requests_job_sees_the_trial_merge_and_its_end_merges_and_starts_what_follows() {
    let ci = Ci::new();
    ci.write(".github/workflows/after.yml", "on: {workflow_run: {workflows: [T], types: [completed]}}\njobs: {j: {RUN: [{run: 'test ${{ github.event.workflow_run.conclusion }} = success'}]}}");
    ci.sh("push; git branch topic");
    ci.write(".github/workflows/t.yml", "name: T\non: pull_request\njobs: {gate: {RUN: [{uses: actions/checkout@v4}, {run: 'cat .github/workflows/t.yml theirs; test $GITHUB_REF = refs/pull/36/merge'},
        {run: 'until gh pr view 36 --json autoMergeRequest | grep -q enabledAt; do sleep 0.05; done', env: {GH_TOKEN: '${{ github.token }}'}}]}}");
    ci.sh(r#"push; git switch -q topic; touch theirs; push
        echo '{"required_status_checks": {"strict": false, "contexts": ["gate"]}, "enforce_admins": true, "required_pull_request_reviews": null, "restrictions": null}' |
            gh api -X PUT $R/branches/main/protection --input -
        gh pr create --fill; gh pr merge --auto --merge; settle"#);
    assert_eq!(ci.sh("jobs_of; gh pr view 36 --json state -q .state"), "gate success\nMERGED");
    assert_eq!(ci.sh("gh run list -w after.yml --json conclusion -q '.[].conclusion'"), "success");
    assert!(ci.sh("standin log").contains("job gate of run"));
}

#[test]
fn the_clock_starts_each_schedule_that_it_passes_at_its_own_time() {
    let ci = Ci::with(
        "on: {schedule: [{cron: '17 3 * * mon-tue'}, {cron: '0 0 3 6 *'}]}\njobs: {j: {RUN: [{run: 'echo \"due: ${{ github.event.schedule }}\"'}]}}",
    );
    let runs = "gh run list -w t.yml --json createdAt,event,conclusion -q 'reverse[] | \"\\(.createdAt) \\(.event) \\(.conclusion)\"'";
    assert_eq!(ci.sh(&format!("standin advance --by 15h >&2; {runs}")), "");
    let expected = ["2026-06-02T03:17:00Z", "2026-06-03T00:00:00Z", "2026-06-08T03:17:00Z"];
    assert_eq!(
        ci.sh(&format!("standin advance --by 7d >&2; {runs}")),
        expected.map(|time| format!("{time} schedule success")).join("\n")
    );
    assert!(ci.log().contains("due: 17 3 * * mon-tue"));
    assert_eq!(ci.sh("gh workflow disable t.yml; standin advance --by 7d"), "The time is now 2026-06-16T03:00:00Z");
}

#[test]
fn a_scheduled_job_has_the_limits_of_whoever_wrote_the_schedule() {
    let ci = Ci::new();
    ci.write(".github/workflows/t.yml", "on: {schedule: [{cron: '0 0 * * *'}]}\npermissions: write-all\njobs: {j: {RUN: [{run: 'gh issue close 9 -R acme/webshop', env: {GH_TOKEN: '${{ github.token }}'}}]}}");
    ci.sh(r#"printf '[users.sam]\nchanges = ["push"]\n' >> ../policy.toml; STANDIN_USER=sam push; standin advance --by 1d"#);
    assert!(ci.log().contains("the policy does not allow issue.close"), "{}", ci.log());
}
