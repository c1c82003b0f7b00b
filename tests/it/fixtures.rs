//! Fixtures as people write them.

use std::fs;

use crate::support::TestWorld;

fn complaint(json: impl AsRef<[u8]>) -> String {
    let world = TestWorld::unmade();
    fs::write(world.scratch("db.json"), json).unwrap();
    let said = world.standin("init --fixture db.json").err();
    assert!(!world.dir().exists());
    said
}

#[test]
fn an_untidy_file_gives_the_same_world_as_a_clean_one() {
    let clean = r#"{"repo": "a/b", "issues": [{"number": 1, "title": "T", "state": "closed", "author": "sam",
        "labels": ["bug", "ui"], "assignees": ["sam"], "created_at": "2026-03-02T00:00:00Z", "comments": [{"body": "Hi"}]}]}"#;
    let untidy = "\u{feff}{\"Repo\": \"https://github.com/a/b\",\r\n\"issues\": [{\"number\": \"#1\", \"Title\": \"T\", \"body\": null,\r\n\
        \"state\": \"CLOSED\", \"author\": \"@sam\", \"labels\": \"bug, ui\", \"assignee\": \"Sam\", \"createdAt\": \"2026-03-02\",\r\n\
        \"comments\": [\"Hi\"]}]}\r\n";
    assert_eq!(TestWorld::from_json(untidy).db(), TestWorld::from_json(clean).db());
}

#[test]
fn records_pasted_from_gh_or_rest_load() {
    let source = TestWorld::new();
    let gh = |line: &str| source.standin(&format!("gh {line}")).ok();
    let every_field = |noun: &str| {
        let listed = source.standin(&format!("gh {noun} list --json")).err();
        let fields: Vec<_> = listed.lines().skip(1).map(str::trim).collect();
        let all = if ["issue", "pr"].contains(&noun) { "-s all" } else { "" };
        gh(&format!("{noun} list {all} --json {}", fields.join(",")))
    };
    let rest = |path: &str| gh(&format!("api 'repos/acme/webshop/{path}?state=all&per_page=100'"));
    let from_gh = ["issue", "pr", "label", "release", "run"].map(every_field);
    let from_rest = [
        rest("issues"),
        rest("pulls"),
        rest("labels"),
        rest("releases"),
        gh("api repos/acme/webshop/actions/runs -q .workflow_runs"),
    ];

    for [issues, pulls, labels, releases, runs] in [from_gh, from_rest] {
        let world = TestWorld::from_json(&format!(
            r#"{{"issues": {issues}, "pulls": {pulls}, "labels": {labels}, "releases": {releases}, "runs": {runs}}}"#
        ));
        for view in [
            "issue list -s all",
            "pr list -s all",
            "pr diff 19",
            "label list",
            "release list",
            "run list --json databaseId,conclusion",
        ] {
            assert_eq!(world.standin(&format!("gh {view}")).ok(), gh(view), "{view}");
        }
    }
}

#[test]
fn a_mistake_gets_its_file_place_and_cause() {
    let with_issue = |issue: &str| {
        complaint(format!("{{\"repo\": \"a/b\", \"issues\": [\n{{\"number\": 1, \"title\": \"x\"}},\n{issue}]}}"))
    };
    for (issue, said) in [
        (
            r#"{"number": 2, "title": "y", "lables": []}"#,
            r#"issues[1].lables: unknown key "lables"; did you mean "labels"?"#,
        ),
        (r#"{"number": 2}"#, "issues[1]: missing key `title`"),
        (r#"{"number": 1, "title": "y"}"#, "issues[1].number: there is another issue 1"),
        (
            r#"{"number": 2, "title": "y", "state": "done"}"#,
            r#"issues[1].state: "done" is not one of open, closed, merged"#,
        ),
        (
            r#"{"number": 2, "title": "y", "created_at": "01/02/2026"}"#,
            r#"issues[1].created_at: "01/02/2026" is not a date; write 2026-03-02 or 2026-03-02T09:00:00Z"#,
        ),
        (r#"{"number": 2, "title": "y", "title": "z"}"#, r#"column 35: the key "title" is given twice"#),
        (r#"{"number": 2, "title": "y",}"#, "column 28: trailing comma"),
    ] {
        assert_eq!(with_issue(issue), format!("standin: db.json: line 3: {said}"));
    }
    assert_eq!(
        complaint(r#"{"repo": "a/b", "user": []}"#),
        r#"standin: db.json: line 1: unknown key "user"; did you mean "users"?"#
    );
    assert_eq!(
        complaint(b"\xff\xfe{\0}\0"),
        "standin: db.json: line 1: this is not UTF-8 text; save the file as UTF-8"
    );
}

#[test]
fn a_git_repository_becomes_the_history_and_survives_copying_the_fixture_back() {
    let donor = TestWorld::new();
    donor
        .sh("git switch -qc trunk; git commit -q --allow-empty -m Mine; git branch -qD main; git remote remove origin")
        .ok();
    let (world, fixture) = (TestWorld::unmade(), r#"{"repo": "ada/engine", "issues": [{"number": 1, "title": "x"}]}"#);
    fs::write(world.scratch("db.json"), fixture).unwrap();
    world.standin(&format!("init --fixture db.json --git {}", donor.checkout().display())).ok();
    assert_eq!(world.sh("git log -1 --format='%s%d'").ok(), "Mine (HEAD -> trunk, origin/trunk, origin/HEAD)");

    fs::write(world.db_path(), fixture).unwrap();
    assert_eq!(world.standin("gh api repos/ada/engine/commits -q '.[0].commit.message'").ok(), "Mine");
}
