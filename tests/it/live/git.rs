//! git in a live world.

use std::fs;

use super::{Pair, log};

const POLICY: &str = "changes = ['push']\nbranches = ['agent/*']\n";
const PUSHES: &str = "push() { if git push -q origin \"$@\"; then echo yes; else echo no; fi; }
    git switch -qc agent/a; git commit -q --allow-empty -m One; push HEAD
    echo more >>README.md; git commit -qam Two; push HEAD
    git commit -q --amend -m Other; push -f HEAD
    push -f HEAD~:refs/heads/agent/a; push :agent/a; push HEAD:refs/tags/agent/a; push HEAD:refs/heads/agent/b HEAD:refs/heads/b";

fn branches(pair: &Pair) -> String {
    let refs = "gh api repos/acme/webshop/git/matching-refs/heads/agent -q '.[].ref'";
    pair.github.sh(&format!("{refs}; gh api repos/acme/webshop/commits/agent/a -q .commit.message")).ok()
}

#[test]
fn a_push_moves_only_the_named_branches_forward() {
    for through_helper in [true, false] {
        let pair = Pair::new().allowing(POLICY);
        let ran = if through_helper { pair.sh(PUSHES) } else { pair.bash(PUSHES) };
        assert!(ran.stderr.contains("the policy does not allow forcing refs/heads/agent/a"), "{ran:#?}");
        assert_eq!(ran.ok().replace('\n', " "), "yes yes no no no no no");
        assert_eq!(branches(&pair), "refs/heads/agent/a\nTwo");
        assert!(log(&pair.live).iter().any(|entry| entry["changes"][0]["target"] == "refs/heads/agent/a"));
    }
}

#[test]
fn the_policy_can_allow_forcing_and_deleting() {
    let pair = Pair::new();
    assert!(pair.sh("git push origin HEAD:agent/a").err().contains("read-only, so push is not allowed"));
    let pair = pair.allowing(&format!("{POLICY}force_push = true\ndelete_branches = true"));
    assert_eq!(pair.sh(PUSHES).ok().replace('\n', " "), "yes yes yes yes yes no no");
}

#[test]
fn the_checkout_is_brought_up_to_date_and_loses_no_work() {
    let pair = Pair::new();
    let write = |name: &str| {
        let put = format!("gh api -X PUT repos/acme/webshop/contents/{name} -f message=m -f content=eAo=");
        pair.github.sh(&put).ok()
    };
    pair.github.sh("gh api -X DELETE repos/acme/webshop/branches/main/protection").ok();
    assert_eq!(pair.sh("git tag").ok(), pair.github.sh("git tag").ok());
    write("one");
    pair.standin("update").ok();
    write("two");
    pair.sh("git pull -q").ok();
    assert_eq!(pair.standin("run 'cat one two'").ok(), "x\nx");

    write("three");
    fs::write(pair.live.checkout().join("three"), "mine").unwrap();
    assert!(pair.standin("update").err().contains("left the checkout's files as they are"));
    assert_eq!(fs::read_to_string(pair.live.checkout().join("three")).unwrap(), "mine");
}
