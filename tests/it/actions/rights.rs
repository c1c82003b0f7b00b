//! What a job may do, and which secrets it gets.

use super::Ci;

const TOKEN: &str = "env: {GH_TOKEN: '${{ github.token }}', GH_REPO: acme/webshop}";

#[test]
fn a_request_acts_as_its_token_and_is_audited() {
    let ci = Ci::with(&format!(
        r#"on: workflow_dispatch
{TOKEN}
jobs:
  default: {{RUN: [{{run: gh issue comment 9 -b default}}]}}
  allowed: {{permissions: {{issues: write}}, RUN: [{{run: 'gh issue comment 9 -b allowed; echo $GH_TOKEN | rev'}}]}}
  tokenless: {{permissions: write-all, RUN: [{{run: 'unset GH_TOKEN; gh issue close 9'}}]}}
  anonymous: {{permissions: write-all, RUN: [{{run: 'curl -s https://api.github.com/user | grep "Requires authentication"'}}]}}
  personal: {{RUN: [{{run: 'GH_TOKEN=${{{{ secrets.PAT }}}} gh issue comment 9 -b personal'}}]}}
"#
    ));
    ci.sh("gh secret set PAT -b $(standin token sam)");
    assert_eq!(
        ci.dispatch(),
        "default failure\nallowed success\ntokenless failure\nanonymous success\npersonal success"
    );
    let comments = "gh api $R/issues/9/comments -q '.[-2:][] | \"\\(.body) \\(.user.login)\"' | sort";
    assert_eq!(ci.sh(comments), "allowed github-actions[bot]\npersonal sam");
    assert_eq!(
        ci.sh("grep comment.create ../audit.jsonl | grep -c '\"user\":\"github-actions\\[bot\\]\".*\"ok\"'"),
        "1"
    );

    let log = ci.log();
    let reversed = log.split_whitespace().find(|word| word.ends_with("_nidnats")).unwrap();
    let token: String = reversed.chars().rev().collect();
    assert!(ci.0.sh(&format!("GH_TOKEN={token} gh issue view 9")).err().contains("Bad credentials"));
}

#[test]
fn no_token_gives_more_than_the_call_that_caused_the_run_had() {
    let ci = Ci::with(&format!(
        r#"on: workflow_dispatch
permissions: write-all
{TOKEN}
jobs:
  comment: {{RUN: [{{run: gh issue comment 9 -b hello}}]}}
  close: {{RUN: [{{run: gh issue close 9}}]}}
  personal: {{RUN: [{{run: 'GH_TOKEN=${{{{ secrets.PAT }}}} gh issue close 9'}}]}}
  chain: {{RUN: [{{run: gh workflow run next.yml}}]}}
"#
    ));
    let closing = format!("permissions: write-all\n{TOKEN}\njobs: {{j: {{RUN: [{{run: gh issue close 9}}]}}}}");
    ci.write(
        ".github/workflows/next.yml",
        &format!(
            "on: {{workflow_dispatch: , workflow_run: {{workflows: ['*/*/t.yml'], types: [completed]}}}}\n{closing}"
        ),
    );
    ci.sh(r#"push; gh secret set PAT -b $(standin token maria); echo 'changes = ["run", "comment.create"]' > ../../agent.toml
        standin run --policy ../../agent.toml 'gh workflow run t.yml'; settle"#);
    let expected = "comment success\nclose failure\npersonal failure\nchain success";
    assert_eq!(ci.sh("jobs_of"), expected);
    assert_eq!(ci.sh("gh run list -w next.yml --json conclusion -q '.[].conclusion'"), "failure\nfailure");
    assert_eq!(ci.sh("gh run rerun $(newest); settle; jobs_of"), expected);
    assert_eq!(ci.sh("gh issue view 9 --json state -q .state"), "OPEN");
    assert!(!ci.dispatch().contains("failure"));
}

#[test]
fn a_called_workflow_cannot_raise_its_permissions() {
    let ci = Ci::with(
        "on: workflow_dispatch\njobs:\n  low: {permissions: {issues: read}, uses: ./.github/workflows/c.yml}\n  high: {permissions: {issues: write}, uses: ./.github/workflows/c.yml}",
    );
    ci.write(".github/workflows/c.yml", &format!("on: workflow_call\npermissions: write-all\n{TOKEN}\njobs: {{j: {{RUN: [{{run: gh issue comment 9 -b x}}]}}}}"));
    ci.sh("push");
    assert_eq!(ci.dispatch(), "low / j failure\nhigh / j success");
}

#[test]
fn secrets_follow_githubs_precedence_and_are_in_no_file_in_clear() {
    let ci = Ci::with(
        r#"on: workflow_dispatch
env: {ALL: "${{ secrets.A }} ${{ secrets.B }} ${{ secrets.C }} ${{ secrets.HIDDEN }} ${{ secrets.EMPTY }}", GH_TOKEN: "${{ github.token }}"}
jobs:
  plain: {RUN: [{run: 'echo $ALL; echo $ALL | rev; gh api "repos/acme/webshop/issues?x=${{ secrets.A }}" --silent'}]}
  live: {environment: live, RUN: [{run: 'echo $ALL ${{ vars.V }} | rev'}]}
"#,
    );
    ci.sh("gh api -X PUT $R/environments/live; gh variable set V -b repo; gh variable set V -b env -e live
        for name in A B C; do echo canary-org | gh secret set $name -o acme -v all; done
        gh secret set HIDDEN -o acme -v private -b canary-hidden; gh secret set A -a dependabot -b canary-other
        standin run 'gh secret set B -b canary-repo'; standin run --bash 'gh secret set C -b canary-repo'; gh secret set C -e live -b canary-env
        mv ../policy.toml ../off; gh secret set EMPTY -b canary-lost; mv ../off ../policy.toml");
    assert_eq!(ci.dispatch(), "plain success\nlive success");
    let log = ci.log();
    for line in ["canary-org canary-repo canary-repo", "canary-org canary-repo canary-env env"] {
        assert!(log.contains(&format!("Z {}\n", line.chars().rev().collect::<String>())), "{line}: {log}");
    }
    assert!(log.contains("The secret EMPTY has no value") && !log.contains("canary"));
    assert_eq!(ci.sh("standin snapshot s >&2; standin diff --json > ../diff; grep -rla canary .. || true"), "");
}

#[test]
fn a_forks_pull_request_gets_no_secret_and_cannot_write_or_poison_the_cache() {
    let steps = "[{uses: actions/cache@v4, with: {key: k, path: by}}, {run: 'echo cached: $(cat by) ${#S}; echo $GITHUB_ACTOR > by', env: {S: '${{ secrets.S }}'}}]";
    let ci = Ci::with(&format!(
        "on: [pull_request, workflow_dispatch]\npermissions: write-all\n{TOKEN}\njobs: {{j: {{RUN: {steps}}}, write: {{RUN: [{{run: gh issue comment 9 -b x}}]}}}}"
    ));
    ci.sh("gh secret set S -b canary; export STANDIN_USER=guest; gh repo fork acme/webshop --clone=false
        gh api -X PUT repos/guest/webshop/contents/new -f message=New -f content=eA==; gh pr create -R acme/webshop -H guest:main -t T -b ''; settle");
    assert_eq!(ci.sh("jobs_of"), "j success\nwrite failure");
    assert!(ci.log().contains("Z cached: 0\n"));
    assert_eq!(ci.dispatch(), "j success\nwrite success");
    assert!(ci.log().contains("Z cached: 6\n"));
}
