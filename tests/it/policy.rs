//! Policy files: adding, narrowing and granting, and the changes that a user may make.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::support::{Ran, TestWorld};

fn world_with(policy: &str) -> TestWorld {
    let world = TestWorld::new();
    fs::write(world.dir().join("policy.toml"), policy).unwrap();
    world
}

#[test]
fn a_policy_adds_removes_and_narrows() {
    let world = world_with(
        r#"
        commands.perl = {}
        commands.no-such-program = {}
        commands.awk.allow = false
        commands.git.subcommands = ["log"]
        commands.gh.subcommands = ["issue view", "label"]
        commands.wc.flags = ["-l"]
        commands.grep.deny_flags = ["-r", "--recursive"]
        "#,
    );
    assert_eq!(world.run("perl -Mstrict -e 'print 6 * 7'").ok(), "42");
    for allowed in
        ["git log -1", "gh -R acme/webshop issue view 1", "gh label list", "wc -l README.md", "grep -c '' README.md"]
    {
        world.run(allowed).ok();
    }
    for refused in ["awk 1", "git show", "gh issue close 1", "wc -lc README.md", "grep -nr a", "grep --recur a"] {
        assert_eq!(world.run(refused).code, 126, "{refused}");
    }
    assert_eq!(world.run("git show").err(), "standin: `git show` is not allowed: the policy allows log");
    let missing = world.run("no-such-program");
    assert!(missing.code == 127 && missing.stderr.contains("not installed"), "{missing:?}");
}

#[test]
fn a_grant_is_for_one_command() {
    let world = world_with("[commands.awk]\nread = ['../notes.txt']\nenv = {A = '1'}\nvariables = ['B']");
    fs::write(world.scratch("notes.txt"), "noted\n").unwrap();
    assert_eq!(world.run(r#"B=2 awk '{print $0, ENVIRON["A"], ENVIRON["B"]}' ../../notes.txt"#).ok(), "noted 1 2");
    assert!(world.run("awk 1 /dev/null | cat ../../notes.txt").err().contains("Permission denied"));
    assert_eq!(world.run("B=2 cat").code, 126);
}

#[test]
fn sed_edits_in_place_where_the_policy_lets_it() {
    let world = world_with("[commands.sed]\ndeny_flags = []\nwrite = ['webshop/src', 'webshop/tests']");
    world.sh("echo one > src/tool; chmod 755 src/tool; echo canary > tests/.env").ok();
    let ran = world.run("sed -i s/one/two/ src/tool");
    assert_eq!((ran.code, ran.stderr.as_str()), (0, ""));
    assert_eq!(world.sh("cat src/tool; stat -c %a src/tool").ok(), "two\n755");
    for line in ["sed -i d README.md", "sed p tests/.env"] {
        assert!(world.run(line).err().contains("Permission denied"), "{line}");
    }
}

#[test]
fn no_grant_reaches_the_worlds_state() {
    assert!(world_with("commands.cat.read = ['..']").run("cat README.md").err().contains("world's state"));
}

#[test]
fn a_found_worlds_policy_only_narrows() {
    let world = world_with(
        "commands.perl = {}\ncommands.cat.read = ['../notes.txt']\ncommands.git.subcommands = ['log', 'gc']",
    );
    fs::write(world.scratch("notes.txt"), "noted\n").unwrap();
    let found = |line| Ran::of(world.command("run").env_remove("STANDIN_WORLD").arg(line));
    assert!(found("perl -v").err().contains("--world"));
    assert!(found("cat ../../notes.txt").err().contains("Permission denied"));
    assert_eq!(["git log", "git gc", "git show"].map(|line| found(line).code), [0, 126, 126]);
}

#[test]
fn mistakes_in_a_policy_are_named() {
    for (policy, named) in [
        ("[commands.git]\nsubcomands = []", "subcomands"),
        ("hide = ['../x']", "cannot hide"),
        ("hide = ['*.{pem,key']", "braces"),
        ("hide = ['*.{pem, key}']", "space"),
        ("hide = ['**.pem']", "stands alone"),
        ("hide = ['!keep']", "only"),
        ("users.gest.changes = []", "no such user"),
        ("users.guest.changes = ['comment']", "comment.create"),
    ] {
        let ran = world_with(policy).run("true");
        assert!(ran.code == 125 && ran.stderr.contains("policy.toml") && ran.stderr.contains(named), "{ran:?}");
    }
    assert_eq!(world_with("\u{feff}[commands.perl]\r\n").run("perl -e 'print 1'").ok(), "1");
}

#[test]
fn programs_never_come_from_the_workspace() {
    let world = world_with("commands.planted = {}");
    for folder in [world.checkout(), world.scratch("")] {
        fs::write(folder.join("planted"), "#!/bin/sh\necho ran\n").unwrap();
        fs::set_permissions(folder.join("planted"), fs::Permissions::from_mode(0o755)).unwrap();
    }
    let on_path = |path: String| Ran::of(world.command("run planted").env("PATH", path));
    assert_eq!(on_path(format!(".:{}", world.checkout().display())).code, 127);
    assert_eq!(on_path(world.scratch("").display().to_string()).ok(), "ran");
}

#[test]
fn changes_can_be_narrowed_or_forbidden() {
    let world = world_with("users.maria.changes = ['comment.create']");
    world.standin("--as maria run 'gh issue comment 9 -b hello'").ok();
    let before = world.db();
    for line in [
        "--as maria run --json 'gh issue close 9'",
        "--as maria run --json 'gh api -X PATCH repos/acme/webshop/issues/9 -f state=closed'",
        "run --json --read-only 'gh issue comment 9 -b hello'",
    ] {
        assert!(world.standin(line).stdout.contains(r#""outcome":"refused""#), "{line}");
    }
    assert_eq!(world.db(), before);
    world.standin("run --read-only 'gh issue view 9'").ok();
}
