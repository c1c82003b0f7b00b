//! The REST API's plumbing, and its routes over git.

use std::fs;

use crate::support::{Ran, TestWorld};

/// `gh api`, with `~` for the built-in repository's path.
fn api(world: &TestWorld, line: &str) -> Ran {
    world.standin(&format!("gh api {}", line.replacen('~', "repos/acme/webshop", 1)))
}

fn send_json(world: &TestWorld, line: &str, body: &str) -> Ran {
    fs::write(world.scratch("body.json"), body).unwrap();
    api(world, &format!("{line} --input {}", world.scratch("body.json").display()))
}

#[test]
fn what_github_has_is_a_gap_and_anything_else_is_not_found() {
    let world = TestWorld::new();
    let before = world.db();
    assert!(api(&world, "~/pages").err().contains("not implemented: GET /repos/{owner}/{repo}/pages"));
    assert!(api(&world, "~/branches/main/protection/restrictions").err().contains("not implemented"));
    assert_eq!(api(&world, "~/hookz").err(), "gh: Not Found (HTTP 404)");
    assert_eq!(api(&world, "repos/acme/nothing/pages").err(), "gh: Not Found (HTTP 404)");

    let unhonoured = api(&world, "-X PATCH ~ -f description=new -f pull_request_creation_policy=all").err();
    assert!(unhonoured.contains("not implemented: the parameter pull_request_creation_policy"), "{unhonoured}");
    assert_eq!(world.db(), before);
    api(&world, "-X PATCH ~ -f description=new -f made_up=1").ok();
}

#[test]
fn a_bad_body_gets_githubs_complaint() {
    let world = TestWorld::new();
    let complaint = |line, body| send_json(&world, line, body).err();
    assert_eq!(complaint("user/repos", "{}"), "gh: Invalid request.\n\n\"name\" wasn't supplied. (HTTP 422)");
    assert!(
        complaint("-X PUT ~/topics", r#"{"names": "a"}"#).contains(r#"For 'properties/names', "a" is not an array."#)
    );
    assert!(
        complaint("~/git/blobs", r#"{"content": "", "encoding": "x"}"#)
            .contains(r#"x is not a member of ["utf-8", "base64"]."#)
    );
    assert_eq!(complaint("user/repos", "{"), "gh: Problems parsing JSON (HTTP 400)");
    assert_eq!(complaint("user/repos", &"[".repeat(100_000)), "gh: Problems parsing JSON (HTTP 400)");
}

#[test]
fn pages_link_to_each_other_and_cover_the_list() {
    let world = TestWorld::new();
    let id = api(&world, "~ -q .id").ok();
    let page = |number| format!("<https://api.github.com/repositories/{id}/commits?per_page=2&page={number}>");
    let links =
        format!(r#"Link: {}; rel="prev", {}; rel="next", {}; rel="last", {0}; rel="first""#, page(1), page(3), page(4));
    assert!(api(&world, "-i '~/commits?per_page=2&page=2'").ok().contains(&links));
    assert_eq!(api(&world, "'~/commits?per_page=2' --paginate -q .[].sha").ok(), world.sh("git log --format=%H").ok());
    assert_eq!(api(&world, "'~/commits?page=18446744073709551615'").ok(), "[]");
}

#[test]
fn history_trees_and_diffs_agree_with_git() {
    let world = TestWorld::new();
    for (route, git) in [
        ("'~/commits?path=src/cart.py' -q .[].sha", "git log --format=%H -- src/cart.py"),
        ("'~/commits?author=liwei' -q .[].sha", "git log --format=%H --author='Li Wei'"),
        ("'~/git/trees/main?recursive=1' -q .tree[].path", "git ls-tree -rt --name-only main"),
        ("~/compare/v2.3.0...feature/wishlist -q .commits[].sha", "git rev-list --reverse v2.3.0..feature/wishlist"),
        (
            "~/compare/main...feature/wishlist -H 'Accept: application/vnd.github.diff'",
            "git diff main...feature/wishlist",
        ),
        (
            "'~/contents/src%2Fcart.py?ref=v2.2.0' -H 'Accept: application/vnd.github.raw'",
            "git show v2.2.0:src/cart.py",
        ),
        ("~/tags -q .[].name", "git tag --sort=-version:refname"),
    ] {
        assert_eq!(api(&world, route).ok(), world.sh(git).ok(), "{route}");
    }
    let archived = world.sh("gh api repos/acme/webshop/tarball/v2.3.1 | tar -xzO --wildcards '*/src/cart.py'").ok();
    assert_eq!(archived, world.sh("git show v2.3.1:src/cart.py").ok());
}

#[test]
fn a_file_is_replaced_only_by_someone_who_has_seen_it() {
    let world = TestWorld::new();
    let put = |rest: &str| {
        api(&world, &format!("-X PUT ~/contents/{rest} -f branch=feature/wishlist -f message=m -f content=aGkK"))
    };
    let sha = put("docs/notes.md -q .content.sha").ok();
    assert!(put("docs/notes.md").err().contains("\"sha\" wasn't supplied"));
    assert_eq!(put("docs/notes.md -f sha=0").err(), "gh: docs/notes.md does not match 0 (HTTP 409)");
    assert!(put("x -f 'author[name]=a\nb' -f 'author[email]=c'").err().contains("one line"));
    for path in ["src", "README.md/inside", "a/%2E%2E/b", ".git/config"] {
        assert!(put(path).err().ends_with("(HTTP 422)"), "{path}");
    }
    assert_eq!(world.sh("git fetch -q && git show origin/feature/wishlist:docs/notes.md").ok(), "hi");

    api(&world, &format!("-X DELETE ~/contents/docs/notes.md -f branch=feature/wishlist -f message=m -f sha={sha}"))
        .ok();
    assert_eq!(world.sh("git fetch -q && git diff feature/wishlist origin/feature/wishlist").ok(), "");
    assert!(
        world
            .standin("--as guest gh api -X PUT repos/acme/webshop/contents/x -f message=m -f content=")
            .err()
            .ends_with("(HTTP 403)")
    );
}

#[test]
fn a_commit_can_be_built_from_objects() {
    let world = TestWorld::new();
    let main = api(&world, "~/git/ref/heads/main -q .object.sha").ok();
    let entries = r#"[{"path": "bin/go", "mode": "100755", "content": "go"}, {"path": "README.md", "mode": "100644", "sha": null}]"#;
    let tree =
        send_json(&world, "~/git/trees -q .sha", &format!(r#"{{"base_tree": "{main}", "tree": {entries}}}"#)).ok();
    let commit =
        api(&world, &format!("~/git/commits -f message=Built -f tree={tree} -f 'parents[]={main}' -q .sha")).ok();
    let create = format!("~/git/refs -f ref=refs/heads/built -f sha={commit}");
    api(&world, &create).ok();
    assert_eq!(api(&world, &create).err(), "gh: Reference already exists (HTTP 422)");
    assert_eq!(
        world.sh("git fetch -q && git diff --summary main origin/built").ok(),
        " delete mode 100644 README.md\n create mode 100755 bin/go"
    );

    let rewind = format!("-X PATCH ~/git/refs/heads/built -f sha={main}");
    assert_eq!(api(&world, &rewind).err(), "gh: Update is not a fast forward (HTTP 422)");
    api(&world, &format!("{rewind} -F force=true")).ok();
    assert_eq!(api(&world, "~/compare/main...built -q .status").ok(), "identical");
}

#[test]
fn a_commit_on_a_branch_needs_the_head_that_it_expects() {
    let world = TestWorld::new();
    let head = world.sh("git rev-parse feature/wishlist").ok();
    let commit = format!(
        r#"graphql -q .data.createCommitOnBranch.commit.message -f query='mutation {{ createCommitOnBranch(input: {{
            branch: {{repositoryNameWithOwner: "acme/webshop", branchName: "feature/wishlist"}}, expectedHeadOid: "{head}",
            message: {{headline: "Swap"}}, fileChanges: {{additions: [{{path: "a", contents: "YQ=="}}], deletions: [{{path: "README.md"}}]}}
        }}) {{ commit {{ message }} }} }}'"#
    );
    assert_eq!(api(&world, &commit).ok(), "Swap");
    assert_eq!(api(&world, "~/commits/feature/wishlist -q .files[].status").ok(), "removed\nadded");
    assert!(api(&world, &commit).err().contains("Expected branch to point to"));
}

#[test]
fn renaming_the_default_branch_takes_its_protection_and_pull_requests_along() {
    let world = TestWorld::new();
    assert_eq!(api(&world, "~/branches/main/rename -f new_name=trunk -q .protected").ok(), "true");
    assert_eq!(api(&world, "~ -q .default_branch").ok(), "trunk");
    assert_eq!(api(&world, "~/pulls/19 -q .base.ref").ok(), "trunk");
    assert!(api(&world, "~/branches/trunk/rename -f new_name=feature").stdout.contains("already exists"));
}
