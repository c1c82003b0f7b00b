//! Kills, a full disk, a read-only world and rival writers: nothing acknowledged is lost, and the
//! next command works.

use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, thread};

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde_json::json;

use crate::mcp::client::Server;
use crate::support::{Ran, STANDIN, TestWorld};

const KILLS: u32 = 12;

/// Lets one command finish, then kills each further one, with all that it has started, a little
/// later than the last. `check` is told whether the command had succeeded by then.
fn kill_at_every_stage(mut prepare: impl FnMut(u32) -> Command, mut check: impl FnMut(u32, bool)) {
    let mut first = prepare(0);
    let started = Instant::now();
    Ran::from(first.output().unwrap()).ok();
    let usual = started.elapsed();
    check(0, true);
    for step in 1..=KILLS {
        let mut child = prepare(step).process_group(0).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        thread::sleep(usual * step / KILLS);
        killpg(Pid::from_raw(child.id() as i32), Signal::SIGKILL).ok();
        check(step, child.wait().unwrap().success());
    }
}

fn command(world: &TestWorld, program: &str, line: &str) -> Command {
    let mut command = world.process(program);
    command.args(line.split(' '));
    command
}

#[test]
fn a_killed_push_has_happened_whole_or_not_at_all() {
    let world = TestWorld::new();
    // So that git has no ref of its own locked when it is killed.
    world.sh("git config remote.origin.fetch +refs/heads/main:refs/remotes/origin/main").ok();
    let prepare = |step| {
        let files = if step % 2 == 0 { 120 } else { 1 };
        world
            .sh(&format!("for n in $(seq {files}); do echo {step} $n > f$n; done; git add .; git commit -qm {step}"))
            .ok();
        command(&world, "git", &format!("push origin HEAD:refs/heads/a{step} HEAD:refs/heads/b{step}"))
    };
    kill_at_every_stage(prepare, |step, is_acknowledged| {
        let refs = &world.db()["refs"];
        let [a, b] = ["a", "b"].map(|name| &refs[format!("refs/heads/{name}{step}")]);
        assert!(a == b && (a.is_string() || !is_acknowledged), "{step}: {a} {b}");
    });

    fs::create_dir_all(world.dir().join("state/origins/fronts/draft-killed/objects")).unwrap();
    world.sh("git push -q origin HEAD:refs/heads/last; git clone -q https://github.com/acme/webshop ../../c; git -C ../../c fsck").ok();
    assert_eq!(world.sh("find ../state/origins -name 'draft-*'").ok(), "");
}

#[test]
fn a_killed_reset_loses_no_work_and_can_be_run_again() {
    let world = TestWorld::new();
    let start = world.db();
    let prepare = |step| {
        world.sh(&format!("gh issue close 9; echo {step} > notes-{step}")).ok();
        command(&world, STANDIN, "reset")
    };
    kill_at_every_stage(prepare, |step, is_acknowledged| {
        let state = world.standin("gh issue view 9 -R acme/webshop --json state -q .state").ok();
        assert!(state == "OPEN" || !is_acknowledged);
        world.standin("reset").ok();
        assert!(world.db() == start);
        assert_eq!(world.sh(&format!("git status --short; cat ../aside/*/notes-{step}")).ok(), step.to_string());
    });
}

#[test]
fn a_killed_import_goes_on_to_the_same_fixture() {
    let (source, copy) = (TestWorld::new(), TestWorld::unmade());
    let (served, token) = (source.serve(), source.standin("token").ok());
    let import = |step| {
        let mut import = command(&copy, STANDIN, &format!("import --api-url {} acme/webshop f{step}", served.url));
        import.env("GH_TOKEN", &token);
        import
    };
    let fixture = |step| fs::read(copy.scratch(&format!("f{step}/db.json")));
    kill_at_every_stage(import, |step, is_acknowledged| {
        if !is_acknowledged && fixture(step).is_err() {
            Ran::from(import(step).output().unwrap()).ok();
        }
        assert!(fixture(step).unwrap() == fixture(0).unwrap());
        assert_eq!(
            Ran::from(command(&copy, "git", &format!("-C f{step}/history.git fsck --no-dangling")).output().unwrap())
                .ok(),
            ""
        );
    });

    // Killed before it could say what it was reading.
    fs::create_dir_all(copy.scratch("f99/.import")).unwrap();
    Ran::from(import(99).output().unwrap()).ok();
}

#[test]
fn gh_serve_and_mcp_write_at_once() {
    let world = TestWorld::new();
    let (served, token) = (world.serve(), world.standin("token").ok());
    let mut mcp = Server::start(&world, "mcp");
    let post = |body: String| {
        let request = ureq::post(format!("{}/repos/acme/webshop/issues/12/comments", served.url));
        request.header("Authorization", format!("Bearer {token}")).send_json(json!({ "body": body })).unwrap();
    };
    thread::scope(|scope| {
        scope.spawn(|| (0..10).for_each(|n| drop(world.standin(&format!("gh issue comment 12 -b gh{n}")).ok())));
        scope
            .spawn(|| (0..10).for_each(|n| drop(world.sh(&format!("git push -q origin HEAD:refs/heads/git{n}")).ok())));
        scope.spawn(|| (0..30).for_each(|n| post(format!("serve{n}"))));
        for n in 0..10 {
            let result = mcp.call("run_command", json!({ "command": format!("gh issue comment 12 -b mcp{n}") }));
            assert_ne!(result["isError"], true, "{result}");
        }
    });
    let count = "gh issue view 12 --json comments -q '[.comments[] | .id, .body] | unique | length'";
    let seen_by_mcp = mcp.call("run_command", json!({ "command": count }));
    assert_eq!(seen_by_mcp["content"][0]["text"].as_str().unwrap().trim(), (2 * (1 + 50)).to_string());
    assert_eq!(world.sh("git ls-remote origin 'git*' | wc -l").ok(), "10");
}

/// Runs `script` in a copy of the world on a disk of its own, `$disk`, with `gh` and `standin` at hand.
fn on_small_disk(script: &str) -> String {
    let world = TestWorld::new();
    world.standin("gh repo create acme/empty --private").ok();
    let setup = "disk=$STANDIN_WORLD/../disk; mkdir -p $disk; mount -t tmpfs -o size=4m none $disk";
    let inside = |script: &str| {
        Ran::from(world.process("unshare").args(["-Urm", "sh", "-ec", script, STANDIN]).output().unwrap())
    };
    assert_eq!(inside(setup).code, 0, "this test needs user and mount namespaces");
    let enter = r#"cp -a $STANDIN_WORLD $disk/w; export STANDIN_WORLD=$disk/w; cd $disk/w/webshop
        standin() { "$0" "$@"; }; gh() { standin gh "$@"; }
        why() { if said=$("$@" 2>&1); then echo worked; else echo "$said" | grep -o -m1 'No space left\|Read-only file system' || echo "$said"; fi; }"#;
    inside(&format!("{setup}; {enter}\n{script}")).ok()
}

const READS: &str = "gh issue view 9 --json state -q .state; gh pr view 19 --json mergeable -q .mergeable
    gh api repos/acme/webshop/pulls/19 -q .rebaseable; standin run 'gh pr diff 19 | head -c 4'; echo
    git ls-remote origin main | wc -l
    gh api repos/acme/empty/contents 2>&1 | grep -c 'HTTP 404'; standin diff | grep -vc empty || true";
const READ: &str = "OPEN\nMERGEABLE\ntrue\ndiff\n1\n1\n0\n";
const WRITES: &str = "why gh issue close 9; why gh pr merge 19 --squash; why gh release upload v2.3.1 README.md
    why git push origin HEAD:refs/heads/new; why standin snapshot full";

#[test]
fn a_full_disk_is_read_and_refuses_writes_until_there_is_room() {
    let script = format!(
        "cat /dev/zero > $disk/filler 2>/dev/null || true; {READS}; {WRITES}; {READS}
        rm $disk/filler; {WRITES}"
    );
    let expected = [READ, &"No space left\n".repeat(5), READ, &"worked\n".repeat(5)].concat();
    assert_eq!(on_small_disk(&script), expected.trim_end());
}

#[test]
fn a_read_only_world_is_read_and_says_why_it_is_not_written() {
    let expected = [READ, &"Read-only file system\n".repeat(6)].concat();
    let script = format!("mount -o remount,bind,ro $disk; {READS}; {WRITES}; why standin reset");
    assert_eq!(on_small_disk(&script), expected.trim_end());
}
