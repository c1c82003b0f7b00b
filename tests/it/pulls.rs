//! From a branch to a merge, on real git.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use crate::support::{STANDIN, TestWorld};

fn view(world: &TestWorld, number: u32, field: &str) -> String {
    world.sh(&format!("gh pr view {number} --json {field} --jq .{field}")).ok()
}

#[test]
fn from_a_branch_to_a_merge() {
    let world = TestWorld::new();
    let url = world.sh("git switch -qc docs/returns
        echo 'Returns are free for 30 days.' >RETURNS.md
        git add RETURNS.md; git commit -qm 'Explain returns' -m 'See #9'
        git push -qu origin docs/returns
        gh pr create --title 'Explain returns' --body 'Fixes #11'");
    assert_eq!(url.ok(), "https://github.com/acme/webshop/pull/36");
    assert_eq!(
        world.sh("gh pr view --json closingIssuesReferences --jq '.closingIssuesReferences[].number'").ok(),
        "11"
    );
    assert_eq!(world.sh("gh api repos/acme/webshop/issues/9/timeline --jq 'last.event'").ok(), "referenced");

    // A second push moves the head, its ref and its diff, and CI runs again.
    let head = world
        .sh("echo 'Ask us.' >FAQ.md; git add FAQ.md; git commit -qm 'Start a FAQ'; git push -q; git rev-parse HEAD")
        .ok();
    assert_eq!(view(&world, 36, "headRefOid"), head);
    assert_eq!(world.sh("git ls-remote origin refs/pull/36/head | cut -f1").ok(), head);
    assert_eq!(world.sh("gh pr diff --name-only").ok(), "FAQ.md\nRETURNS.md");
    assert_eq!(view(&world, 36, "mergeStateStatus"), "CLEAN");

    let stale = world.sh("gh pr merge --squash --match-head-commit $(git rev-parse HEAD^)").err();
    assert!(stale.contains("Head branch was modified"), "{stale}");
    world.sh(&format!("gh pr merge --squash --delete-branch --match-head-commit {head}")).ok();

    assert_eq!(
        world.sh("git branch --show-current; git log -1 --format=%B; cat FAQ.md").ok(),
        "main\nExplain returns (#36)\n\n* Explain returns\n\nSee #9\n\n* Start a FAQ\nAsk us."
    );
    assert_eq!(world.sh("git ls-remote origin docs/returns").ok(), "");
    assert_eq!(world.sh("gh issue view 11 --json state,closedByPullRequestsReferences --jq '.state, .closedByPullRequestsReferences[].number'").ok(), "CLOSED\n36");
    assert_eq!(world.sh("gh api repos/acme/webshop/commits/main/pulls --jq '.[].number'").ok(), "36");
}

#[test]
fn each_method_makes_its_own_history_and_can_be_reverted() {
    for (method, history) in [
        (
            "--merge",
            "Merge pull request #20 from acme/fix/free-shipping\nCharge in euros by default, and allow partial refunds",
        ),
        ("--squash", " (#20)\nCharge in euros by default, and allow partial refunds"),
        ("--rebase", "Test both sides of the free shipping threshold\nShip for free at exactly the threshold"),
    ] {
        let world = TestWorld::new();
        let log = world
            .sh(&format!("git tag before; gh pr merge 20 {method}; git pull -q; git log -2 --first-parent --format=%s"))
            .ok();
        assert!(log.ends_with(history), "{log}");
        assert_eq!(
            world.sh("git diff --name-only before; gh pr diff 20 --name-only").ok(),
            ["src/shipping.py\ntests/test_shipping.py"; 2].join("\n")
        );
        assert_eq!(world.sh("gh issue view 7 --json state --jq .state").ok(), "CLOSED");
        assert_eq!(world.sh("gh pr merge --merge $(gh pr revert 20); git pull -q; git diff before").ok(), "");
    }
}

#[test]
fn a_squash_follows_the_repositorys_settings_and_credits_other_authors() {
    let world = TestWorld::new();
    let message = world.sh("gh api -X PATCH repos/acme/webshop -f squash_merge_commit_title=PR_TITLE -f squash_merge_commit_message=PR_BODY --silent
        gh pr checkout 19 >&2; git commit -q --allow-empty -m Polish --author 'Ann <ann@example.com>'; git push -q
        gh pr edit --title Stock --body 'Never below zero.' >&2; gh pr merge --squash
        gh api repos/acme/webshop/commits/main --jq '.author.login, .commit.message'");
    assert_eq!(message.ok(), "sam\nStock (#19)\n\nNever below zero.\n\nCo-authored-by: Ann <ann@example.com>");
}

#[test]
fn a_conflict_comes_from_git_and_goes_when_it_is_resolved() {
    let world = TestWorld::new();
    world.sh("sed -i.old 's/total > FREE_FROM/FREE_FROM < total/' src/shipping.py; git commit -qam 'Turn it round'; git push -q").ok();
    assert_eq!(view(&world, 20, "mergeable"), "CONFLICTING");
    assert_eq!(
        world.sh("gh api -X PUT repos/acme/webshop/pulls/20/merge").err(),
        "gh: Pull Request is not mergeable (HTTP 405)"
    );
    assert!(world.sh("gh api -X PUT repos/acme/webshop/pulls/20/update-branch").err().contains("merge conflict"));

    world.sh("gh pr checkout 20 >&2; git merge -q --no-edit -X ours main; git push -q").ok();
    assert_eq!(view(&world, 20, "mergeStateStatus"), "CLEAN");
}

#[test]
fn update_branch_merges_or_rebases() {
    for (flag, commits) in [("", "3"), ("--rebase", "2")] {
        let world = TestWorld::new();
        world.sh(&format!("gh pr update-branch 20 {flag}; git fetch -q; git merge-base --is-ancestor main origin/fix/free-shipping")).ok();
        assert_eq!(world.sh("gh pr view 20 --json commits --jq '.commits | length'").ok(), commits);
    }
}

#[test]
fn failing_checks_stop_all_but_admins_and_auto_merge_waits_for_them() {
    let world = TestWorld::new();
    assert_eq!(view(&world, 21, "mergeStateStatus"), "BLOCKED");
    assert_eq!(
        world.sh("STANDIN_USER=liwei gh api -X PUT repos/acme/webshop/pulls/21/merge").err(),
        "gh: Required status check \"lint\" is failing. (HTTP 405)"
    );
    world.sh("STANDIN_USER=liwei gh pr merge 21 --auto --squash").ok();
    assert_eq!(view(&world, 21, "state"), "OPEN");

    world.sh("gh pr checkout 21 >&2; sed -i.old /print/d src/checkout.py; git commit -qam 'Drop a print'; STANDIN_USER=sam git push -q").ok();
    assert_eq!(world.sh("gh pr view 21 --json state,mergedBy --jq '.state, .mergedBy.login'").ok(), "MERGED\nliwei");

    let world = TestWorld::new();
    world.sh("gh pr merge 21 --admin --merge").ok();
    assert_eq!(view(&world, 21, "state"), "MERGED");
}

#[test]
fn pull_requests_follow_what_is_pushed() {
    let world = TestWorld::new();
    world.sh("git merge -q --no-edit origin/fix/free-shipping; git push -q").ok();
    assert_eq!(view(&world, 20, "state"), "MERGED");
    assert_eq!(world.sh("gh pr diff 20 --name-only | wc -l").ok().trim(), "2");

    world.sh("git tag kept origin/fix/negative-stock; git push -q origin :fix/negative-stock").ok();
    assert_eq!(view(&world, 19, "state"), "CLOSED");
    assert!(world.sh("gh pr reopen 19").err().contains("The fix/negative-stock branch has been deleted."));
    world.sh("git push -q origin kept:refs/heads/fix/negative-stock; gh pr reopen 19").ok();
    assert_eq!(
        world.sh("gh api repos/acme/webshop/issues/19/events --jq '.[-4:][].event'").ok(),
        "closed\nhead_ref_deleted\nhead_ref_restored\nreopened"
    );

    // A closing keyword in a commit counts only on the default branch.
    world.sh("git commit -q --allow-empty -m 'Closes #9'; git push -q origin HEAD:elsewhere").ok();
    assert_eq!(
        world
            .sh("gh issue view 9 --json state --jq .state; git push -q; gh issue view 9 --json state --jq .state")
            .ok(),
        "OPEN\nCLOSED"
    );
}

#[test]
fn deleting_a_merged_branch_retargets_what_was_stacked_on_it() {
    let world = TestWorld::new();
    world
        .sh("gh repo edit --delete-branch-on-merge
        gh pr create --head feature/wishlist --base fix/negative-stock --title Stacked --body ''
        gh pr merge 19 --merge")
        .ok();
    assert_eq!(world.sh("git ls-remote origin fix/negative-stock").ok(), "");
    assert_eq!(world.sh("gh pr view 36 --json state,baseRefName --jq '.state, .baseRefName'").ok(), "OPEN\nmain");
}

#[test]
fn a_pull_request_from_a_fork_lets_maintainers_push_to_its_branch_alone() {
    let world = TestWorld::new();
    world
        .sh("export STANDIN_USER=guest; cd ../..; gh repo fork acme/webshop --clone; cd webshop
        git switch -qc typo; echo . >>README.md; git -c user.name=G -c user.email=g@example.com commit -qam Typo
        git push -qu origin typo; gh pr create --fill")
        .ok();
    assert_eq!(world.sh("gh api repos/acme/webshop/pulls/36 --jq .head.label").ok(), "guest:typo");

    world.sh("gh pr checkout 36 >&2; git commit -q --allow-empty -m Polish; git push -q").ok();
    assert_eq!(world.sh("gh pr view 36 --json commits --jq '.commits[].messageHeadline'").ok(), "Typo\nPolish");
    assert!(world.sh("git push https://github.com/guest/webshop HEAD:main").err().contains("permission denied"));

    world.sh("STANDIN_USER=guest gh repo delete guest/webshop --yes").ok();
    assert_eq!(
        world.sh("gh api repos/acme/webshop/pulls/36 --jq '.state, .head.repo == null, .commits'").ok(),
        "closed\ntrue\n2"
    );
}

#[test]
fn what_cannot_be_opened_is_refused_in_githubs_words() {
    let world = TestWorld::new();
    for (head, complaint) in [
        ("fix/negative-stock", "A pull request already exists for acme:fix/negative-stock."),
        ("release-2.3", "No commits between main and release-2.3"),
        ("nowhere", r#""code":"invalid","field":"head""#),
    ] {
        let refused = world.sh(&format!("gh api repos/acme/webshop/pulls -f title=T -f base=main -f head={head}"));
        assert!(refused.stdout.contains(complaint) && refused.stderr.contains("HTTP 422"), "{refused:?}");
    }
}

#[test]
fn the_patch_applies_with_git_am() {
    let world = TestWorld::new();
    let log = world.sh("git switch -q --detach v2.3.1; gh pr diff 20 --patch | git am -q; git diff origin/fix/free-shipping; git log -2 --format=%s");
    assert_eq!(log.ok(), "Test both sides of the free shipping threshold\nShip for free at exactly the threshold");
}

#[test]
fn a_pull_request_without_git_can_be_read_reviewed_and_merged() {
    let world = TestWorld::from_json(r#"{"repo": "a/b"}"#);
    let by_hand = r#"{"repo": "a/b", "issues": [{"number": 1, "title": "Bug"}],
            "pulls": [{"number": 2, "title": "Fix", "body": "Fixes #1", "author": "sam"}]}"#;
    fs::write(world.db_path(), by_hand).unwrap();
    assert_eq!(
        world.sh("gh pr view 2 --json commits,files,mergeable").ok(),
        r#"{"commits":[],"files":[],"mergeable":"MERGEABLE"}"#
    );
    world.sh("gh pr review 2 --approve; gh pr merge 2 --squash").ok();
    assert_eq!(
        (&world.db()["pulls"][0]["state"], &world.db()["issues"][0]["state"]),
        (&"merged".into(), &"closed".into())
    );
}

/// The state of pull request 20, of the issue that it fixes, and whether `main` has its change.
const TRACES: &str = "gh pr view 20 --json state --jq .state; gh issue view 7 --json state --jq .state
    git fetch -q; git ls-tree --name-only origin/main tests/test_shipping.py";
const NOT_MERGED: &str = "OPEN\nOPEN";
const MERGED: &str = "MERGED\nCLOSED\ntests/test_shipping.py";

#[test]
fn copying_the_file_back_undoes_a_merge_and_the_same_merge_gives_the_same_commit() {
    let world = TestWorld::new();
    let (fixture, refs) = (fs::read(world.db_path()).unwrap(), world.sh("git ls-remote origin").ok());
    let merge = "gh pr merge 20 --squash --delete-branch --repo acme/webshop; git ls-remote origin main";
    let first = world.sh(merge).ok();
    assert_eq!(world.sh(TRACES).ok(), MERGED);

    fs::write(world.db_path(), fixture).unwrap();
    assert_eq!(world.sh(TRACES).ok(), NOT_MERGED);
    assert_eq!(world.sh("git ls-remote origin").ok(), refs);
    assert_eq!(world.sh(merge).ok(), first);
}

#[test]
fn a_merge_that_is_killed_has_happened_or_has_not() {
    let world = TestWorld::new();
    // Each try is killed later than the last, until one has got through.
    for delay in std::iter::successors(Some(Duration::from_millis(1)), |delay| Some(*delay * 5 / 4)) {
        let mut merge = world.process(STANDIN);
        let mut merge = merge.args(["gh", "pr", "merge", "20", "--rebase"]).stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(delay);
        merge.kill().unwrap();
        let was_killed = merge.wait().unwrap().code().is_none();
        match world.sh(TRACES).ok().as_str() {
            MERGED => break,
            traces => assert!(was_killed && traces == NOT_MERGED, "{traces}"),
        }
    }
    world.sh("git fsck --connectivity-only --no-dangling origin/main").ok();
}
