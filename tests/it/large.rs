//! Large worlds and long histories take short cuts, which must never change an answer.

use std::fs;

use serde_json::{Value, json};

use crate::support::TestWorld;

/// Large enough for an index, and for lists of several pages.
fn crowded() -> TestWorld {
    let issue = |number: u64| {
        json!({
            "number": number,
            "title": if number.is_multiple_of(50) { "Refunds \"fail\"" } else { "Prefund" },
            "body": "x".repeat(1000),
            "author": format!("user{}", number % 120),
            "labels": [format!("Label{}", number % 120)],
            "comments": [{"body": format!("c{number}")}],
        })
    };
    let issues: Vec<_> = (1..=250).map(issue).collect();
    let releases: Vec<_> = (1..=120).map(|n| json!({"tag": format!("v{n}"), "draft": n > 110})).collect();
    TestWorld::from_json(
        &json!({"repo": "a/b", "viewer": "me", "roles": {"me": "admin"}, "issues": issues, "releases": releases})
            .to_string(),
    )
}

#[test]
fn a_server_pages_through_lists_as_they_are_now_and_as_each_user_sees_them() {
    let world = crowded();
    let served = world.serve();
    let all = |user: &str, list: &str, field: &str| -> Vec<Value> {
        let token = format!("Bearer {}", world.standin(&format!("--as {user} token")).ok());
        let page = |number| -> Vec<Value> {
            let request = ureq::get(format!("{}/repos/a/b/{list}per_page=100&page={number}", served.url));
            request.header("Authorization", &token).call().unwrap().body_mut().read_json().unwrap()
        };
        (1..=4).flat_map(page).map(|mut item| item[field].take()).collect()
    };
    let numbers = |last: u64| (1..=last).rev().map(Value::from).collect::<Vec<_>>();
    assert_eq!(all("me", "issues?", "number"), numbers(250));
    assert_eq!(all("me", "issues?labels=label7&", "number"), [247, 127, 7]);
    assert_eq!(all("me", "issues?labels=label8&", "number"), [248, 128, 8]);
    assert_eq!(all("me", "issues?creator=USER9&direction=asc&", "number"), [9, 129, 249]);
    assert_eq!(all("me", "issues/comments?", "body").len(), 250);
    assert_eq!([all("me", "releases?", "id").len(), all("user1", "releases?", "id").len()], [120, 110]);

    world.sh("gh issue close 250; gh issue edit 1 --add-label label7; gh issue comment 1 -b last; gh label delete label9 --yes").ok();
    assert_eq!(all("me", "issues?", "number"), numbers(249));
    assert_eq!(all("me", "issues?labels=label7&", "number"), [247, 127, 7, 1]);
    assert_eq!(all("me", "issues/comments?", "body")[250], "last");
    assert_eq!(all("me", "issues/events?", "event").len(), 250 + 2);
    assert_eq!(all("me", "labels?", "name").len(), 119);
}

#[test]
fn cursors_lead_both_ways() {
    let world = crowded();
    for (list, field) in [("issues", "number"), ("labels", "name"), ("assignableUsers", "login")] {
        let page = |window: &str| -> Value {
            let selection = format!("nodes {{{field}}} pageInfo {{hasPreviousPage hasNextPage startCursor endCursor}}");
            let query = format!("{{repository(owner: \"a\", name: \"b\") {{page: {list}({window}) {{{selection}}}}}}}");
            serde_json::from_str(
                &world.standin(&format!("gh api graphql -f 'query={query}' -q .data.repository.page")).ok(),
            )
            .unwrap()
        };
        let first = page("first: 1");
        assert_eq!(first["pageInfo"]["hasPreviousPage"], false);
        let next = page(&format!("first: 2, after: {}", first["pageInfo"]["endCursor"]));
        if list == "assignableUsers" {
            assert_eq!([&first["pageInfo"]["hasNextPage"], &next["nodes"]], [&json!(false), &json!([])]);
            continue;
        }
        let back = page(&format!("last: 5, before: {}", next["pageInfo"]["startCursor"]));
        assert_eq!(back, first);
        let last = page("last: 2");
        assert_eq!([&last["pageInfo"]["hasPreviousPage"], &last["pageInfo"]["hasNextPage"]], [true, false]);
        assert_eq!(
            page(&format!("first: 9, after: {}", last["pageInfo"]["startCursor"]))["nodes"],
            json!([last["nodes"][1]])
        );
    }
}

#[test]
fn search_finds_the_same_without_parsing_everything() {
    let world = crowded();
    let found = |query: &str| {
        world.standin(&format!("gh api -X GET search/issues -f 'q={query}' -q '[.items[].number] | sort'")).ok()
    };
    assert_eq!(found("REFUNDED"), "[50,100,150,200,250]");
    assert_eq!(found("\"refunds fail\" author:USER50"), "[50]");
    assert_eq!(found("c17 OR c18"), "[17,18]");
    assert_eq!(found("label:label100 -refund"), "[220]");
    assert_eq!(found("77"), "[77]");
}

#[test]
fn diff_and_reset_see_through_the_index() {
    let world = crowded();
    let start = fs::read(world.db_path()).unwrap();
    world.sh("gh issue close 7; gh issue delete 8 --yes; gh issue create -t New -b ''").ok();
    assert_eq!(world.standin("diff").ok(), "issue 8: deleted\nissue 7: closed\nissue 251: created (New by me)");
    world.standin("snapshot later").ok();
    world.standin("reset").ok();
    assert!(fs::read(world.db_path()).unwrap() == start);
    assert_eq!(world.sh("gh issue view 250 --json title -q .title; \"$0\" diff").ok(), "Refunds \"fail\"");

    // Copied over the file at once, with the same size and the same inode.
    let script = "gh issue view 1 > /dev/null; sed s/Prefund/Profund/ ../state/db.json > ../../edited; gh issue view 1 > /dev/null
        cp ../../edited ../state/db.json; gh search issues profund -L 1 --json title -q '.[].title'; \"$0\" diff | wc -l
        cp ../snapshots/later.json ../state/db.json; gh issue view 7 --json state -q .state";
    assert_eq!(world.sh(script).ok(), "Profund\n245\nCLOSED");
}

#[test]
fn a_long_history_is_listed_as_git_lists_it() {
    let world = TestWorld::new();
    // Two lines of work that are merged now and then, with many commits in the same second.
    let commit = |number: u32| {
        let (branch, start) =
            (["long", "side"][usize::from(number % 3 == 1)], if number < 2 { "from refs/heads/main\n" } else { "" });
        let merge = if number % 30 == 29 { format!("merge :{}\n", number) } else { String::new() };
        format!(
            "commit refs/heads/{branch}\nmark :{}\ncommitter Sam <sam@acme.example> {} +0000\ndata 2\nm\n{start}{merge}M 100644 inline lib/{}*.txt\ndata <<E\n{number}\nE\n",
            number + 1,
            1_780_000_000 + number / 4,
            number % 7,
        )
    };
    fs::write(
        world.scratch("stream"),
        (0..700).map(commit).collect::<String>().replace("from refs/heads/main", "from refs/heads/main^0"),
    )
    .unwrap();
    world.sh("git fast-import --quiet < ../../stream; git push -q origin long; ls ../state/origins/fronts/*/objects/info/commit-graph").ok();
    world.sh("gh api -X PUT repos/acme/webshop/contents/lib/new -f branch=long -f message=m -f content=eAo=; git fetch -q").ok();

    let api = "gh api --paginate -X GET repos/acme/webshop/commits -f sha=long -F per_page=100 -q '.[].sha'";
    for path in ["", "lib", "lib/3*.txt", "lib/*"] {
        let log = format!(
            "git --literal-pathspecs rev-list origin/long {}",
            if path.is_empty() { String::new() } else { format!("-- '{path}'") }
        );
        assert_eq!(world.sh(&format!("{api} -f 'path={path}'")).ok(), world.sh(&log).ok(), "{path}");
    }
    assert_eq!(world.sh(&format!("{api} -f path=../x")).ok(), "");
    let ahead = world.sh("git rev-list --count main..origin/long").ok();
    assert_eq!(world.sh("gh api repos/acme/webshop/compare/main...long -q .ahead_by").ok(), ahead);
    let script = "gh pr create -H long -t Long -b '' > /dev/null; gh api repos/acme/webshop/commits/long~300/pulls -q '.[].number'
        gh api repos/acme/webshop/pulls/36 -q '.commits, .mergeable, .rebaseable'";
    assert_eq!(world.sh(script).ok(), format!("36\n{ahead}\ntrue\nfalse"));
}

#[test]
fn each_branch_of_one_push_leaves_its_traces_once() {
    let world = TestWorld::new();
    let script =
        "for name in x y z; do git checkout -qb $name; git commit -q --allow-empty -m \"Fixes #9 in $name\"; done
        git push -q origin x y z; git push -q origin z:refs/heads/a z:refs/heads/b
        gh api repos/acme/webshop/issues/9/events -q '.[] | select(.commit_id) | .event + \" \" + .commit_id'";
    let said = world.sh(script).ok();
    assert_eq!(said, world.sh("git log -3 --reverse --format='referenced %H' z").ok());
}
