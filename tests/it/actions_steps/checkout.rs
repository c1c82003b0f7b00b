//! actions/checkout, in a world that executes jobs.

use crate::support::TestWorld;

/// Runs `steps` for `event`, which `cause` brings about. Returns the job's lines that start with `= `.
fn said(event: &str, before: &str, steps: &str, cause: &str) -> Vec<String> {
    let world = TestWorld::unmade();
    world.standin("init --actions").ok();
    let workflow =
        format!("on: {event}\npermissions: write-all\njobs:\n  j:\n    runs-on: ubuntu-latest\n    steps:{steps}");
    std::fs::write(world.scratch("t.yml"), workflow).unwrap();
    world
        .sh(&format!(
            r#"gh api -X DELETE repos/acme/webshop/branches/main/protection
        git rm -rq .github/workflows; mkdir -p .github/workflows; cp ../../t.yml .github/workflows
        {before}
        git add -A; git commit -qm Workflow; git push -q
        {cause}
        "$0" advance"#
        ))
        .ok();
    let run = world.sh("gh run list -w t.yml -L1 --json databaseId -q '.[].databaseId'").ok();
    let log = world.sh(&format!("gh run view {run} --log --exit-status")).ok();
    log.lines().filter_map(|line| Some(line.split_once("Z = ")?.1.to_owned())).collect()
}

#[test]
fn the_default_is_one_commit_on_its_branch_and_can_push() {
    let steps = r#"
      - {id: co, uses: actions/checkout@v4}
      - run: |
          test "$(git rev-parse HEAD)" = $GITHUB_SHA -a ${{ steps.co.outputs.commit }} = $GITHUB_SHA; git fsck
          echo = $(git status -sb) $(git rev-list --count HEAD) $(git tag)
          git -c user.name=Bot -c user.email=bot@example.com commit -q --allow-empty -m Made; git push
          echo = $(gh api repos/acme/webshop/commits/main -q .commit.message)
          git fetch -q --unshallow; test $(git rev-list --count HEAD) -gt 3
        env: {GH_TOKEN: "${{ github.token }}"}
      - {uses: actions/checkout@v4, with: {persist-credentials: false}}
      - run: git push origin HEAD:refs/heads/other || echo = refused $(git log -1 --format=%s)"#;
    assert_eq!(said("push", "", steps, ""), ["## main...origin/main 1", "Made", "refused Workflow"]);
}

#[test]
fn a_pull_requests_job_sees_the_trial_merge() {
    let steps = r#"
      - {uses: actions/checkout@v4, with: {fetch-depth: 2}}
      - run: echo = $(ls *.side) $(git log -1 --format=%P | wc -w) $(git status -sb)
      - {uses: actions/checkout@v4, with: {ref: "${{ github.head_ref }}"}}
      - run: echo = $(ls *.side) $(git branch --show-current)
      - {uses: actions/checkout@v4, with: {ref: "${{ github.event.pull_request.base.sha }}", path: base}}
      - run: echo = $(cd base; ls *.side)"#;
    let cause =
        "git switch -qc topic HEAD~; git checkout main .github; touch head.side; git add -A; git commit -qm Head
        git push -qu origin topic; gh pr create -t Title -b ''";
    let lines = said("pull_request", "touch base.side", steps, cause);
    assert_eq!(lines, ["base.side head.side 2 ## HEAD (no branch)", "head.side topic", "base.side"]);
}

#[test]
fn history_tags_submodules_and_parts_come_when_asked_for() {
    let steps = r#"
      - {uses: actions/checkout@v4, with: {fetch-depth: 0, path: whole}}
      - run: cd whole; echo = $(git describe) $(git rev-parse --is-shallow-repository) $(ls lib)
      - {uses: actions/checkout@v4, with: {sparse-checkout: tests, fetch-tags: true, path: part}}
      - run: cd part; echo = $(ls -d */) $(git tag -l 'v2.2*')
      - {uses: actions/checkout@v4, with: {submodules: true, path: nested}}
      - {uses: actions/checkout@v4, with: {repository: acme/lib, path: other}}
      - run: echo = $(ls nested/lib other)
      - {id: out, uses: actions/checkout@v4, with: {path: ../out}, continue-on-error: true}
      - {id: none, uses: actions/checkout@v4, with: {ref: none, path: none}, continue-on-error: true}
      - {id: foreign, uses: actions/checkout@v4, with: {token: not-a-token, path: foreign}, continue-on-error: true}
      - run: echo = ${{ join(steps.*.outcome) }}"#;
    let before = "gh repo create acme/lib --public --add-readme; git submodule add -q https://github.com/acme/lib lib";
    let lines = said("{push: {tags: ['*']}}", before, steps, "git tag -am Nine v9; git push -q origin v9");
    assert_eq!(
        lines,
        ["v9 false", "lib/ tests/ v2.2.0", "nested/lib: README.md other: README.md", "failure,failure,failure"]
    );
}
