//! Making worlds.

use std::{fs, thread};

use crate::support::{Ran, TestWorld};

#[test]
fn the_checkout_is_a_clean_clone_of_the_fixture() {
    let world = TestWorld::new();
    assert_eq!(world.sh("git status -sb").ok(), "## main...origin/main");
    assert_eq!(world.sh("git remote get-url origin").ok(), "https://github.com/acme/webshop.git");
    assert_eq!(world.sh("git branch --format='%(refname:short)'").ok(), "feature/wishlist\nmain");
    assert_eq!(world.sh("git rev-list --count main; git tag").ok(), "7\nv2.2.0\nv2.3.0\nv2.3.1");
    assert_eq!(world.sh("git rev-parse origin/HEAD").ok(), world.db()["refs"]["refs/heads/main"]);
}

#[test]
fn two_worlds_hold_the_same_bytes() {
    let [first, second] =
        [TestWorld::new(), TestWorld::new()].map(|world| fs::read_to_string(world.db_path()).unwrap());
    assert_eq!(first, second);
}

#[test]
fn init_fills_an_empty_folder_and_never_overwrites() {
    let world = TestWorld::unmade();
    fs::create_dir(world.dir()).unwrap();
    world.standin("init").ok();
    fs::write(world.checkout().join("README.md"), "mine").unwrap();

    assert!(world.standin("init").err().contains("is not empty"));
    assert_eq!(fs::read_to_string(world.checkout().join("README.md")).unwrap(), "mine");
}

#[test]
fn first_uses_at_once_share_one_default_world() {
    let world = TestWorld::unmade();
    let first_use = || Ran::of(world.command("env").env_remove("STANDIN_WORLD")).ok();
    let outputs = thread::scope(|scope| [(); 4].map(|()| scope.spawn(first_use)).map(|thread| thread.join().unwrap()));

    assert!(outputs.iter().all(|output| *output == outputs[0]));
    let made: Vec<_> = fs::read_dir(world.scratch("home/.local/state/standin"))
        .unwrap()
        .map(|entry| entry.unwrap().file_name())
        .collect();
    assert_eq!(made, ["default"]);
}

#[test]
fn a_repository_alone_keeps_its_name_and_gets_no_issues() {
    for (remote, name) in [
        ("https://me:secret@github.com/ada/engine.git", "ada/engine"),
        ("git@example.com:group/sam/engine", "sam/engine"),
        ("../elsewhere/engine.git", "acme/my-project"),
    ] {
        let world = TestWorld::unmade();
        world.own_repository("my project", &format!("git remote add upstream {remote}"));
        world.standin("init --git 'my project'").ok();
        assert_eq!(
            world
                .run("gh repo view --json nameWithOwner,issues -q '[.nameWithOwner, .issues.totalCount] | join(\" \")'")
                .ok(),
            format!("{name} 0")
        );
        assert!(!fs::read_to_string(world.db_path()).unwrap().contains("payments"));
    }
}

#[test]
fn with_real_history_a_misspelt_branch_is_an_error() {
    let world = TestWorld::unmade();
    world.own_repository("source", "git branch loops");
    let init = |pull: &str| {
        fs::write(world.scratch("db.json"), format!(r#"{{"pulls": [{{"number": 1, "title": "A", {pull}}}]}}"#))
            .unwrap();
        world.standin("init --fixture db.json --git source")
    };
    assert!(init(r#""head": "lops""#).err().ends_with("\"lops\", which the history lacks; it has loops, main"));
    assert!(init(r#""head": "loops", "base": "mian""#).err().contains("\"mian\""));
    init(r#""head": "deleted", "state": "closed""#).ok();
}

#[test]
fn a_fixture_without_history_gets_the_branches_that_it_names() {
    let world = TestWorld::from_json(
        r#"{"repo": "ada/engine", "pulls": [{"number": 1, "title": "Loops", "head": "loops"}], "runs": [{"pull": 1}]}"#,
    );
    assert_eq!(world.sh("git log --format=%s origin/loops").ok(), "Loops\nInitial commit");
    assert_eq!(world.sh("gh pr checks 1 | cut -f1,2").ok(), "build\tpass");
}
