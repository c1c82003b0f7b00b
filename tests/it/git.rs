//! git against a world: fetching, pushing, cloning, and staying offline.

use std::fs;

use assert_cmd::Command;

use crate::support::{Ran, STANDIN, TestWorld};

/// `script` in the checkout, with nothing of standin's in the environment.
fn bare_sh(world: &TestWorld, script: &str) -> Ran {
    let mut command = Command::from_std(world.process("sh"));
    Ran::of(command.env_remove("STANDIN_WORLD").args(["-ec", script]))
}

#[test]
fn the_checkout_pushes_and_pulls_without_standin_env() {
    let world = TestWorld::new();
    let pushed = bare_sh(
        &world,
        "git switch -qc topic; git commit -q --allow-empty -m Topic; git push -u origin topic >&2; git rev-parse HEAD",
    );
    assert!(pushed.stderr.contains("https://github.com/acme/webshop/pull/new/topic"), "{pushed:?}");
    assert_eq!(world.db()["refs"]["refs/heads/topic"], pushed.ok());
    assert_eq!(bare_sh(&world, "git reset -q --hard main; git pull -q; git log -1 --format=%s").ok(), "Topic");
    assert_eq!(bare_sh(&world, "git remote get-url origin").ok(), "https://github.com/acme/webshop.git");
}

#[test]
fn a_push_of_several_refs_is_one_change() {
    let world = TestWorld::new();
    world.sh("git tag -a v9 -m Nine; git push -q -o unheard origin main:one main:two v9").ok();
    let log = fs::read_to_string(world.dir().join("audit.jsonl")).unwrap();
    let entry: serde_json::Value = serde_json::from_str(log.lines().last().unwrap()).unwrap();
    assert_eq!(entry["surface"], "git");
    assert_eq!(
        entry["changes"],
        serde_json::json!([{"kind": "push", "repo": "acme/webshop", "target": "refs/heads/one refs/heads/two refs/tags/v9"}])
    );
}

#[test]
fn clones_work_over_https_and_ssh_and_when_shallow_or_partial() {
    let world = TestWorld::new();
    let commits = world.sh("cd ../..
        git clone -q https://github.com/acme/webshop whole
        git clone -q --depth 1 git@github.com:acme/webshop.git shallow
        git clone -q --filter=blob:none https://github.com/acme/webshop.git partial
        for clone in whole shallow partial; do test -s $clone/README.md; git -C $clone rev-list --count HEAD; done");
    assert_eq!(commits.ok(), "7\n1\n7");
    // It lies outside the world, and still finds it.
    assert_eq!(bare_sh(&world, "git -C ../../whole ls-remote origin main | cut -f2").ok(), "refs/heads/main");
}

#[test]
fn a_large_push_and_the_first_push_to_an_empty_repository() {
    let world = TestWorld::new();
    let output = world.sh("gh repo create acme/fresh --private >/dev/null
        cd ../..; git clone -q https://github.com/acme/fresh; cd fresh; git branch --show-current
        for number in $(seq 150); do echo $number >$number; done
        git add .; git -c user.name=M -c user.email=m@example.com commit -qm Many; git push -q origin HEAD:trunk
        gh api repos/acme/fresh --jq .default_branch
        gh api repos/acme/fresh/git/trees/trunk --jq '.tree | length'");
    assert_eq!(output.ok(), "main\ntrunk\n150");
}

#[test]
fn pushes_obey_roles_and_private_repositories_stay_hidden() {
    let world = TestWorld::new();
    let denied = world.sh("STANDIN_USER=guest git push origin main:mine").err();
    assert!(denied.starts_with("remote: Permission to acme/webshop.git denied to guest."), "{denied}");

    world.sh("gh repo create maria/diary --private --add-readme; git ls-remote https://github.com/maria/diary").ok();
    for line in ["git ls-remote https://github.com/maria/diary", "git push https://github.com/maria/diary main:x"] {
        let hidden = world.sh(&format!("STANDIN_USER=sam {line}")).err();
        assert!(hidden.starts_with("remote: Repository not found."), "{hidden}");
    }
    let token = world.standin("token sam").ok();
    let as_sam = world.sh(&format!("git ls-remote https://x-access-token:{token}@github.com/maria/diary")).err();
    assert!(as_sam.starts_with("remote: Repository not found.") && !as_sam.contains(&token), "{as_sam}");
}

#[test]
fn a_refused_push_leaves_no_ref_and_no_object() {
    let world = TestWorld::new();
    let before = fs::read(world.db_path()).unwrap();
    world.sh("git commit -q --allow-empty -m Unwanted").ok();
    for (refspecs, reason) in [
        ("HEAD:refs/pull/19/head", "deny updating a hidden ref"),
        (":main", "refusing to delete the current branch"),
        ("HEAD:refs/heads/feature", "'refs/heads/feature/wishlist' exists"),
        ("--atomic HEAD:refs/heads/fine HEAD:main", "atomic transaction failed"),
    ] {
        let refused = world.sh(&format!("STANDIN_USER=sam git push origin {refspecs}")).err();
        assert!(refused.contains(reason), "{refused}");
    }
    assert_eq!(fs::read(world.db_path()).unwrap(), before);
    assert_eq!(world.sh("find ../state/origins -name 'draft-*' -o -path '*/layers/*'").ok(), "");
    world.sh("gh api repos/acme/webshop/commits/$(git rev-parse HEAD^)").ok();
    world.sh("gh api repos/acme/webshop/commits/$(git rev-parse HEAD)").err();
}

#[test]
fn a_damaged_commit_is_refused() {
    let world = TestWorld::new();
    let refused = world.sh("bad=$(printf 'tree %s\\n\\nNo author\\n' $(git rev-parse HEAD^{tree}) | git hash-object -t commit -w --literally --stdin)
        git push origin $bad:refs/heads/bad").err();
    assert!(refused.contains("unpacker error"), "{refused}");
    assert!(world.db()["refs"]["refs/heads/bad"].is_null());
}

#[test]
fn the_origin_runs_no_hooks() {
    let world = TestWorld::new();
    world
        .sh("cd ../state/origins/*.git; mkdir -p hooks
        for hook in pre-receive update post-receive reference-transaction; do
            printf '#!/bin/sh\\ntouch \"%s/ran\"; exit 1\\n' \"$STANDIN_WORLD\" >hooks/$hook; chmod +x hooks/$hook
        done")
        .ok();
    world.sh("git push -q origin main:copy").ok();
    assert!(!world.dir().join("ran").exists());
}

#[test]
fn programs_planted_in_a_world_are_not_put_on_path() {
    let world = TestWorld::new();
    fs::write(world.dir().join("bin/git"), "#!/bin/sh\n").unwrap();
    assert!(world.standin("env").err().contains("will not run programs from beside it"));
}

/// In an empty network namespace, a git that tried the network would say that it cannot resolve
/// the host. Each of these must be stopped before that.
#[test]
#[cfg(target_os = "linux")]
fn git_never_tries_the_network() {
    let world = TestWorld::new();
    let offline =
        |script: &str| Ran::of(Command::from_std(world.process("unshare")).args(["-rn", "sh", "-ec", script, STANDIN]));
    assert_eq!(offline("true").code, 0, "this test needs user and network namespaces");
    fs::create_dir(world.scratch("home")).unwrap();
    fs::write(world.scratch("home/.gitconfig"), "[protocol \"https\"]\nallow = always\n").unwrap();
    offline("cd ../..; \"$0\" gh repo clone acme/webshop cloned; \"$0\" gh repo create acme/made --private --clone")
        .ok();

    for folder in [".", "../../cloned", "../../made"] {
        for url in ["https://example.invalid/a/b", "git@example.invalid:a/b", "git://example.invalid/a/b"] {
            for verb in ["fetch", "submodule add --name one"] {
                for environment in [":", "eval \"$(\"$0\" env)\""] {
                    let said = offline(&format!("{environment}; cd {folder}; git {verb} {url}")).err();
                    let stops = ["not allowed", "standin keeps git offline", "submodules need standin env"];
                    assert!(
                        stops.iter().any(|stop| said.contains(stop)),
                        "{environment}; git {verb} {url} in {folder}: {said}"
                    );
                }
            }
        }
    }
    offline(
        "eval \"$(\"$0\" env)\"; git submodule add -q https://github.com/acme/webshop inner; test -s inner/README.md",
    )
    .ok();
}
