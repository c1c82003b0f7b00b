//! Trees, files and diffs that are too large get an answer or a clear error, and harm nobody else.

use std::fs;

use serde_json::json;

use crate::support::{Ran, TestWorld};

const NEST: &str = "repos/guest/nest";
const SHOP: &str = "repos/acme/webshop";

fn as_guest(world: &TestWorld, arguments: &str) -> Ran {
    world.standin(&format!("--as guest gh {arguments}"))
}

/// A world in which the guest's default branch holds a billion copies of one Python file. Returns
/// the commit before them too.
fn nested() -> (TestWorld, String) {
    let world = TestWorld::new();
    as_guest(&world, "repo create nest --public --add-readme").ok();
    let post = |route: &str, body: serde_json::Value| {
        fs::write(world.scratch("body"), body.to_string()).unwrap();
        as_guest(&world, &format!("api {NEST}/git/{route} --input ../../body -q .sha")).ok()
    };
    let start = as_guest(&world, &format!("api {NEST}/commits/main -q .sha")).ok();
    let mut sha = post("blobs", json!({"content": "print"}));
    for level in 0..9 {
        let mode = if level == 0 { "100644" } else { "040000" };
        let entries: Vec<_> = (0..10).map(|n| json!({"path": format!("p{n}.py"), "mode": mode, "sha": sha})).collect();
        sha = post("trees", json!({"tree": entries}));
    }
    let commit = post("commits", json!({"message": "m", "tree": sha, "parents": [start]}));
    as_guest(&world, &format!("api -X PATCH {NEST}/git/refs/heads/main -f sha={commit}")).ok();
    (world, start)
}

#[test]
fn a_billion_paths_are_refused_on_every_road() {
    let (world, start) = nested();
    let routes = ["tarball", "zipball", "commits/main", &format!("compare/{start}...main")];
    for route in routes {
        let said = as_guest(&world, &format!("api {NEST}/{route}")).err();
        assert!(said.contains("is too large: the limit is") && said.contains("422"), "{route}: {said}");
    }
    assert!(as_guest(&world, "search code print --repo guest/nest").err().contains("too large"));
    let query =
        "{repository(owner: \"guest\", name: \"nest\") {object(expression: \"main\") {... on Commit {additions}}}}";
    assert!(as_guest(&world, &format!("api graphql -f 'query={query}'")).err().contains("too large"));
    let listed = as_guest(&world, &format!("api {NEST}/git/trees/main?recursive=1 -q '.truncated, (.tree | length)'"));
    assert_eq!(listed.ok(), "true\n100000");
}

#[test]
fn a_billion_paths_spoil_no_list_and_no_search() {
    let search = "gh api -X GET search/code -f q=print -q '.total_count, .incomplete_results'";
    let usual = TestWorld::new().standin(search).ok();
    let (world, _) = nested();
    assert_eq!(world.standin(search).ok(), usual.replace("false", "true"));
    assert_eq!(world.standin(&search.replace("q=print", "'q=print org:acme'")).ok().lines().last(), Some("false"));
    assert_eq!(world.standin("gh api users/guest/repos -q '.[] | select(.name == \"nest\").size'").ok(), "1");
    assert_eq!(world.standin(&format!("gh api {NEST}/languages")).ok(), "{}");
    assert!(world.standin("gh search repos --language python").ok().contains("acme/webshop"));
}

/// Pushes the branch `wild`: the parent of main, plus the folder that `script` leaves in `$tree`.
fn push_tree(world: &TestWorld, script: &str) {
    let script = format!(
        "tree=$(git mktree </dev/null); {script}
        tree=$({{ git ls-tree main~; printf '040000 tree %s\\twild\\n' $tree; }} | git mktree)
        git push -q origin $(git commit-tree -m Wild -p main~ $tree):refs/heads/wild"
    );
    world.sh(&script).ok();
}

#[test]
fn a_pull_request_of_empty_or_deep_trees_is_listed_but_not_merged() {
    let wide = "for _ in $(seq 9); do tree=$(seq 10 | sed \"s/^/040000 tree $tree\\t/\" | git mktree); done";
    let deep = "for _ in $(seq 300); do tree=$(printf '040000 tree %s\\td\\n' $tree | git mktree); done";
    for (script, unit) in [(wide, "paths"), (deep, "levels of folders")] {
        let world = TestWorld::new();
        world.sh("git push -q origin main~:refs/heads/wild; gh pr create -H main -B wild -t Tame -b ''").ok();
        push_tree(&world, script);
        let refused = world.standin(&format!("gh api {SHOP}/pulls -f head=wild -f base=main -f title=Wild")).err();
        assert!(refused.contains(unit), "{refused}");
        assert_eq!(
            world.standin(&format!("gh api {SHOP}/pulls -q '.[0] | .number, .merge_commit_sha == null'")).ok(),
            "36\ntrue"
        );
        assert_eq!(world.standin("gh pr view 36 --json mergeable -q .mergeable").ok(), "UNKNOWN");
        assert!(world.standin(&format!("gh api -X PUT {SHOP}/pulls/36/merge")).err().contains(unit));
    }
}

#[test]
fn a_path_of_too_many_folders_is_not_written() {
    let world = TestWorld::new();
    let put = format!("gh api -X PUT {SHOP}/contents/{}f -f message=m -f content=eA==", "d/".repeat(300));
    assert!(world.standin(&put).err().contains("256 levels of folders"));
}

#[test]
fn a_huge_file_is_counted_but_not_printed() {
    let world = TestWorld::new();
    let commit = "git add -A; git commit -qm Big; git push -qu origin HEAD";
    let counts = format!("gh api {SHOP}/commits/topic -q '.files[] | \"\\(.additions) \\(.deletions) \\(.patch)\"'");
    let added = format!("git switch -qc topic; yes '' | head -c 2000000 >big; {commit}; {counts}");
    assert_eq!(world.sh(&added).ok(), "2000000 0 null");
    assert_eq!(world.sh(&format!("echo x >>big; {commit}; {counts}")).ok(), "1 0 null");
    assert_eq!(world.sh("gh pr create --fill >&2; gh pr view --json additions -q .additions").ok(), "2000001");
    assert!(
        world.standin("gh pr diff 36").err().contains("HTTP 406: Sorry, the diff exceeded the maximum number of lines")
    );
    let both_ends = format!("sed -i '1s/^/a/; $s/$/b/' big; {commit}; {counts}");
    assert!(world.sh(&both_ends).err().contains("the diff of big is too large"));
}

#[test]
fn a_pull_request_lists_and_prints_as_much_as_github() {
    let world = TestWorld::new();
    let script = "git switch -qc topic; mkdir many; for n in $(seq 3005); do echo x >many/$n; done
        git add -A; git commit -qm Many; tip=HEAD
        for n in $(seq 255); do tip=$(git commit-tree -m $n -p $tip HEAD^{tree}); done
        git push -q origin $tip:refs/heads/topic; gh pr create -H topic -t Many -b ''";
    world.sh(script).ok();
    let pull = format!("gh api {SHOP}/pulls/36");
    assert_eq!(world.standin(&format!("{pull} -q '.commits, .changed_files, .additions'")).ok(), "256\n3005\n3005");
    assert_eq!(world.standin(&format!("{pull}/commits?per_page=100&page=3 -q length")).ok(), "50");
    assert_eq!(world.standin(&format!("{pull}/files?per_page=100&page=31 -q length")).ok(), "0");
    assert!(world.standin("gh pr diff 36").err().contains("maximum number of files (300)"));
}

#[test]
fn merges_of_changed_parts_give_the_tree_that_git_gives() {
    let world = TestWorld::new();
    let script = format!(
        "save() {{ git add -A; git commit -qm $1; git push -q origin HEAD; }}
        check() {{
            git switch -q left; git merge -q --no-edit right
            tree=$(gh api {SHOP}/merges -f base=left -f head=right -q .commit.tree.sha)
            test $tree = $(git rev-parse HEAD^{{tree}}); git fetch -q; git reset -q --hard origin/left; echo same
        }}
        git switch -qc left; mkdir -p a/b c; seq 30 >a/b/moved; seq 50 90 >a/both; echo 1 >c/gone; echo 2 >file; save base
        git branch right; git mv a/b/moved a/renamed; sed -i 1s/^/x/ a/both; save left
        git switch -q right; echo 31 >>a/b/moved; echo y >>a/both; git rm -qr c file
        echo 3 >c; mkdir file; echo 4 >file/inner; chmod +x README.md; save right; before=$(git rev-parse left)
        check
        echo z >>a/renamed; save more
        git switch -q right; git merge -q --no-edit $before; echo w >>a/both; save crossed
        check"
    );
    assert_eq!(world.sh(&script).ok().lines().filter(|line| *line == "same").count(), 2);
}

#[test]
fn archives_keep_names_that_are_not_utf8() {
    let world = TestWorld::new();
    let script = format!(
        "git switch -qc topic; echo x >\"$(printf 'caf\\351')\"; git add -A; git commit -qm Name; git push -q origin HEAD
        gh api {SHOP}/zipball/topic >../../zip; gh api {SHOP}/tarball/topic | gunzip >../../tar"
    );
    world.sh(&script).ok();
    let times_named = |file| fs::read(world.scratch(file)).unwrap().windows(5).filter(|at| at == b"/caf\xe9").count();
    assert_eq!([times_named("zip"), times_named("tar")], [2, 1]);
}
