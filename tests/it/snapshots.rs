//! `snapshot`, `reset` and `diff`.

use std::fs;

use crate::support::TestWorld;

#[test]
fn reset_undoes_the_data_the_origin_and_the_counters() {
    let world = TestWorld::new();
    let work = "gh issue create -t New -b ''; gh pr merge 19 --squash; gh alias set il 'issue list'; git pull -q";
    let start = world.sh("git ls-remote origin; git for-each-ref; gh alias list").ok();
    let first = world.sh(work).ok();
    let merge = world.sh("git rev-parse HEAD").ok();

    assert_eq!(world.standin("reset").ok(), "Reset to start");
    assert_eq!(world.sh("git ls-remote origin; git for-each-ref; gh alias list").ok(), start);
    assert_eq!(world.standin("diff").ok(), "");
    world.sh(&format!("git cat-file -e {merge}")).err();
    assert_eq!(world.sh(work).ok(), first);
}

#[test]
fn a_snapshot_is_a_place_to_go_back_to_and_to_compare_with() {
    let world = TestWorld::new();
    world.sh("gh pr merge 19 --merge; gh issue close 9 --reason 'not planned'").ok();
    world.standin("snapshot merged").ok();
    world.sh("gh label create urgent; gh issue lock 1; gh api -X DELETE repos/acme/webshop/git/refs/heads/feature/wishlist").ok();
    assert_eq!(
        world.standin("diff merged").ok(),
        "label urgent: created\nissue 1: now locked\nbranch feature/wishlist: deleted"
    );

    world.standin("reset merged").ok();
    assert!(world.sh("git fsck --no-dangling; git log -1 --format=%s").ok().starts_with("Merge pull request #19"));
    let changes = world.standin("diff").ok();
    assert!(
        changes.contains("issue 9: closed\nissue 9: state reason added: not_planned\npull request 19: merged\n"),
        "{changes}"
    );
    assert!(world.standin("snapshot merged").err().contains("--force"));
}

#[test]
fn work_in_the_checkout_is_put_aside_first() {
    let world = TestWorld::new();
    for (count, (work, proof)) in (1..).zip([
        ("echo mine > README.md", "grep mine README.md"),
        ("mkdir .venv; echo mine > .venv/ignored", "cat .venv/ignored"),
        ("git switch -qc side; git commit -q --allow-empty -m mine; git switch -q main", "git log -1 --format=%s side"),
        ("echo x >> README.md; git stash push -qm mine", "git stash list | grep -o mine"),
    ]) {
        world.sh(work).ok();
        let said = world.standin("reset").ok();
        assert!(said.contains(&world.dir().join(format!("aside/{count}")).display().to_string()), "{work}: {said}");
        assert_eq!(world.sh(&format!("cd ../aside/{count}; {proof}")).ok(), "mine");
        assert_eq!(world.sh("git status -sb --ignored; git stash list").ok(), "## main...origin/main");
    }
}

#[test]
fn reset_keeps_a_damaged_file_and_touches_no_other_folder() {
    let world = TestWorld::new();
    fs::write(world.db_path(), "{ half an edit").unwrap();
    world.standin("reset").ok();
    assert_eq!(fs::read_to_string(world.dir().join("aside/1/db.json")).unwrap(), "{ half an edit");

    world.sh("cd ..; mv webshop ../mine; ln -s ../mine webshop; echo mine > ../mine/notes").ok();
    assert!(world.standin("reset").err().contains("is a link"));
    assert!(world.scratch("mine/notes").exists());
}

#[test]
fn a_name_never_leaves_its_folder() {
    let world = TestWorld::new();
    for command in ["snapshot ../state/db", "reset ../state/db", "diff /etc/passwd", "snapshot ''"] {
        assert!(world.standin(command).err().contains("cannot name a snapshot"), "{command}");
    }
    assert_eq!(world.standin("reset later").err(), "standin: there is no snapshot \"later\"; this world has start");
}
