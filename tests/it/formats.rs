//! What each released version stored opens whole. The files in `tests/formats` are never edited.

use std::fs;

use crate::support::{STANDIN, TestWorld};

/// A world that 0.2.0 made and used, with `shown.sh` and what that printed then.
fn world_of_format_1() -> TestWorld {
    let world = TestWorld::unmade();
    let archive = flate2::read::GzDecoder::new(&include_bytes!("../formats/1-world.tar.gz")[..]);
    tar::Archive::new(archive).unpack(world.scratch("")).unwrap();
    world
}

#[track_caller]
fn assert_shows_what_it_did(world: &TestWorld) {
    let shown = world.sh(&format!("standin() {{ {STANDIN} \"$@\"; }}; . ../../shown.sh")).ok();
    assert_eq!(shown, fs::read_to_string(world.scratch("shown.txt")).unwrap().trim_end_matches('\n'));
}

#[test]
fn a_world_of_format_1_reads_as_it_did_before_and_after_it_is_saved() {
    let world = world_of_format_1();
    assert_eq!(world.standin("log").ok().lines().count(), 26);
    assert_shows_what_it_did(&world);
    assert_eq!(world.db()["version"], 1);

    world.sh("gh label create passing; gh label delete passing --yes").ok();
    assert_eq!(world.db()["version"], 2);
    assert_shows_what_it_did(&world);
    assert!(world.standin("gh alias list").ok().contains("mine: issue list"));
}

#[test]
fn its_snapshots_come_back_and_its_undecided_jobs_still_pass() {
    let world = world_of_format_1();
    world.standin("reset middle").ok();
    assert_eq!(fs::read_to_string(world.dir().join("aside/1/unsaved.txt")).unwrap(), "unsaved\n");
    assert_eq!(world.standin("diff middle").stdout, "");
    let script = "gh issue view 9 --json state -q .state; gh release download v9 -O -; git switch -q topic; ls *.txt
        git commit -q --allow-empty -m More; git push -q; gh pr checks | cut -f2";
    assert_eq!(world.sh(script).ok(), "OPEN\nasset\nkept.txt\npass\npass");
    world.standin("reset").ok();
    assert_eq!(world.standin("diff").stdout, "");
    world.standin("gh pr view 36").err();
}

#[test]
fn its_state_still_serves_as_a_fixture() {
    let old = world_of_format_1();
    let world = TestWorld::unmade();
    world.standin(&format!("init --fixture {}", old.dir().join("state").display())).ok();
    for line in ["gh pr diff 36", "gh release download v9 -O -", "gh api repos/acme/other/readme -q .content"] {
        assert_eq!(world.standin(line).ok(), old.standin(line).ok());
    }
}
#[test]
fn a_file_saved_in_format_1_opens_whole() {
    let text = include_bytes!("../formats/1.json");
    let db = forge::store::parse("1.json".as_ref(), text, None).unwrap();
    let saved_again = forge::store::text(&db).unwrap();
    let [mut old, new] =
        [text, &saved_again[..]].map(|text| serde_json::from_slice::<serde_json::Value>(text).unwrap());
    old["version"] = 2.into();
    old["job_rules"].as_array_mut().unwrap().push(serde_json::json!({"job": "*"}));
    assert!(old == new);
}
