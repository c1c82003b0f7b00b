//! `db.json`: many writers, crashes, damage, and the index of a large one.

use std::collections::HashSet;
use std::os::unix::fs::FileExt;
use std::process::Stdio;
use std::time::Instant;
use std::{fs, thread};

use serde_json::json;

use crate::support::{Ran, STANDIN, TestWorld};

fn comments_on_12(world: &TestWorld) -> HashSet<String> {
    let db = world.db();
    let issue = db["issues"].as_array().unwrap().iter().find(|issue| issue["number"] == 12).unwrap();
    issue["comments"].as_array().unwrap().iter().map(|comment| comment["body"].as_str().unwrap().to_owned()).collect()
}

#[test]
fn parallel_writers_lose_nothing() {
    let world = TestWorld::new();
    let write = |n| {
        world.standin(&format!("gh issue comment 12 -b c{n}")).ok();
        world.standin("gh issue create -t new -b ''").ok()
    };
    let addresses: HashSet<_> = thread::scope(|scope| {
        let writers: Vec<_> = (0..16).map(|n| scope.spawn(move || write(n))).collect();
        writers.into_iter().map(|writer| writer.join().unwrap()).collect()
    });
    assert_eq!(addresses.len(), 16);
    assert_eq!(world.db()["issues"].as_array().unwrap().len(), 30 + 16);
    assert_eq!(comments_on_12(&world).len(), 1 + 16);
}

#[test]
fn a_killed_writer_loses_nothing_that_it_acknowledged() {
    let (world, started) = (TestWorld::new(), Instant::now());
    world.standin("gh issue comment 12 -b first").ok();
    let usual = started.elapsed();
    for step in 0..40 {
        let body = format!("k{step}");
        let mut writer = world
            .process(STANDIN)
            .args(["gh", "issue", "comment", "12", "-b", &body])
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        thread::sleep(usual * step / 30);
        writer.kill().unwrap();
        let is_acknowledged = !writer.wait_with_output().unwrap().stdout.is_empty();
        assert!(comments_on_12(&world).contains(&body) || !is_acknowledged);
    }
    world.standin("gh issue comment 12 -b last").ok();
}

#[test]
fn a_damaged_or_newer_file_is_named_and_never_overwritten() {
    let world = TestWorld::new();
    let saved = fs::read_to_string(world.db_path()).unwrap();
    let cut: String = saved.split_inclusive('\n').take(40).collect();
    let newer = saved.replacen("\"version\": 2,", "\"version\": 3,\n  \"future\": true,", 1);
    for (text, complaint) in [(cut, "db.json: line 41: "), (newer, "db.json: line 2: version: format 3 is newer")] {
        fs::write(world.db_path(), &text).unwrap();
        let said = world.standin("gh issue close 9").err();
        assert!(said.contains(complaint), "{said}");
        assert!(fs::read_to_string(world.db_path()).unwrap() == text);
    }
}

#[test]
fn a_save_that_cannot_be_written_changes_nothing() {
    let world = TestWorld::new();
    let before = world.db();
    // A limit on the size of files fails a write as a full disk does.
    let said = world.sh("trap '' XFSZ; ulimit -f 8; gh issue close 9").err();
    assert!(said.contains("db.json"), "{said}");
    assert!(world.db() == before);
    world.standin("gh issue close 9").ok();
}

#[test]
fn ghdb_is_the_state_and_the_fixture_can_be_copied_over_it() {
    let world = TestWorld::new();
    let (before, elsewhere) = (world.db(), world.scratch("elsewhere.json"));
    let gh = |line: &str| Ran::of(world.command(line).env("GHDB", &elsewhere)).ok();
    let reset = || fs::write(&elsewhere, include_str!("../../fixture/db.json")).unwrap();
    let id = world.standin("gh issue view 9 --json id,state").ok();

    reset();
    gh("gh issue close 9");
    assert_eq!(gh("gh issue view 9 --json state -q .state"), "CLOSED");
    reset();
    assert_eq!(gh("gh issue view 9 --json id,state"), id);
    assert!(world.db() == before);
}

#[test]
fn the_index_of_a_large_file_is_never_stale() {
    let issues: Vec<_> = (1..=400)
        .map(|number| json!({"number": number, "title": format!("old {number}"), "body": "x".repeat(800)}))
        .collect();
    let world = TestWorld::from_json(
        &json!({"repo": "a/b", "issues": issues, "repositories": [{"repo": "a/c", "issues": issues}]}).to_string(),
    );
    let title = |issue: &str| world.standin(&format!("gh issue view {issue} --json title -q .title")).ok();
    let index = world.dir().join("state/.db.json.index");
    world.standin("gh issue edit 100 --title 'a good deal longer'").ok();
    assert_eq!([title("100"), title("400"), title("7 -R a/c")], ["a good deal longer", "old 400", "old 7"]);
    assert!(index.exists());

    // In place, with the same size and the same time of modification.
    let file = fs::File::options().write(true).open(world.db_path()).unwrap();
    let (modified, at) = (
        file.metadata().unwrap().modified().unwrap(),
        fs::read_to_string(world.db_path()).unwrap().find("\"open\"").unwrap(),
    );
    file.write_all_at(b"\"shut\"", at as u64).unwrap();
    file.set_modified(modified).unwrap();
    assert!(world.standin("gh issue view 400").err().contains("\"shut\" is not one of"));

    file.write_all_at(b"\"open\"", at as u64).unwrap();
    fs::write(&index, "torn").unwrap();
    assert_eq!(title("400"), "old 400");
}

#[test]
fn writers_who_share_a_save_are_each_answered_truly() {
    let world = TestWorld::new();
    let server = world.serve();
    let token = world.standin("token").ok();
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().new_agent();
    let post = |path: &str, body: serde_json::Value| {
        let request = agent.post(format!("{}/repos/acme/webshop/{path}", server.url));
        request.header("authorization", format!("Bearer {token}")).send_json(body).unwrap().status()
    };
    let write = |writer| {
        let mut labels_made = 0;
        for round in 0..4 {
            labels_made += usize::from(post("labels", json!({"name": format!("l{round}")})) == 201);
            let body = format!("w{writer}.{round}");
            assert_eq!(post("issues/12/comments", json!({"body": body})), 201);
            assert!(comments_on_12(&world).contains(&body));
        }
        labels_made
    };
    let labels_made: usize = thread::scope(|scope| {
        let writers: Vec<_> = (0..16).map(|writer| scope.spawn(move || write(writer))).collect();
        writers.into_iter().map(|writer| writer.join().unwrap()).sum()
    });
    assert_eq!(labels_made, 4);
    assert_eq!(comments_on_12(&world).len(), 1 + 16 * 4);
    assert_eq!(world.standin("log --json --kind comment.create").ok().lines().count(), 16 * 4);
}

#[test]
fn long_lists_are_read_only_when_they_are_used() {
    let runs: Vec<_> = (1..=400).map(|id| json!({"id": id, "jobs": [{"name": "j", "log": "x".repeat(800)}]})).collect();
    let labels: Vec<_> = (0..50).map(|number| json!({"name": format!("area/{number}")})).collect();
    let issues = [json!({"number": 1, "title": "One", "labels": ["area/7"]})];
    let world =
        TestWorld::from_json(&json!({"repo": "a/b", "issues": issues, "labels": labels, "runs": runs}).to_string());
    let count_runs = "gh api repos/a/b/actions/runs -q .total_count";
    world.standin("gh label edit area/7 --name seven").ok();
    assert_eq!(world.standin(count_runs).ok(), "400");

    // The runs come last in the index.
    let index = fs::File::options().write(true).open(world.dir().join("state/.db.json.index")).unwrap();
    index.write_all_at(b"damage", index.metadata().unwrap().len() - 100).unwrap();
    assert_eq!(world.standin("gh issue view 1 --json labels -q .labels[].name").ok(), "seven");
    assert!(world.standin(count_runs).err().contains("was damaged, and has been removed; try again"));
    assert_eq!(world.standin(count_runs).ok(), "400");
}
