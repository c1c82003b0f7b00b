//! A desk is its user's own, and nothing outside trusts it.

use std::fs;
use std::os::unix::fs::symlink;

use super::{AS_IT_IS, Bench};
use crate::support::{Ran, TestWorld};

fn is_empty(bench: &Bench) -> bool {
    fs::read_dir(bench.outside.path()).unwrap().next().is_none()
}

#[test]
fn a_desk_shares_no_file_with_the_origin_and_follows_its_world() {
    let bench = Bench::new(AS_IT_IS);
    assert_eq!(bench.bash("find ~ -type f -links +1; git status -s; git fsck --no-dangling").ok(), "");
    bench.bash("chmod u+w $(cat .git/objects/info/alternates)/pack/*").err();
    let moved = bench.world.scratch("moved");
    fs::rename(bench.world.dir(), &moved).unwrap();
    Ran::of(bench.command("").env("STANDIN_WORLD", &moved).arg("git log -p")).ok();
}

#[test]
fn a_user_who_may_not_read_the_repository_gets_none_of_it() {
    let mut db = TestWorld::new().db();
    db["users"].as_array_mut().unwrap().push(serde_json::json!({"login": "stranger"}));
    let bench = Bench::new(AS_IT_IS);
    fs::write(bench.world.db_path(), db.to_string()).unwrap();
    bench.world.standin("--as maria gh repo edit --visibility private --accept-visibility-change-consequences").ok();
    let line = "test $PWD = $HOME && ! ls ../.kept/*/objects && ! git clone https://github.com/acme/webshop && ls";
    assert_eq!(Ran::of(bench.command("").env("STANDIN_USER", "stranger").arg(line)).ok(), "tmp");
}

#[test]
fn links_at_a_desk_lead_the_executor_nowhere() {
    Bench::on_each_kernel(|bench| {
        let outside = bench.outside.path().display();
        for name in ["tmp/output", "tmp", ".sandbox/tmp", ".sandbox/shm", ".sandbox", "webshop"] {
            bench.bash(&format!("cd; mkdir -p {name}; mv {name} $(mktemp -u -p ~) && ln -s {outside} {name}")).ok();
            Ran::of(
                bench
                    .command("--budget 500")
                    .arg("touch here $TMPDIR/a /tmp/standin-test-never/a /dev/shm/standin-test-never/a; seq 9999"),
            )
            .ok();
            assert!(is_empty(bench), "{name}");
        }
        bench.bash("chmod 0 ~/.sandbox ~").ok();
        bench.bash("true").ok();
    });
}

#[test]
fn links_that_came_with_a_world_are_no_desks() {
    for name in ["desks", "desks/.kept", "desks/sam", "desks/.kept/sam"] {
        let bench = Bench::new(AS_IT_IS);
        let link = bench.world.dir().join(name);
        fs::create_dir_all(link.parent().unwrap()).unwrap();
        symlink(bench.outside.path(), link).unwrap();
        Ran::of(bench.command("").env("STANDIN_USER", "sam").arg("touch ~/file")).ok();
        assert!(is_empty(&bench), "{name}");
    }
}

#[test]
fn reset_puts_changed_desks_aside_and_runs_nothing_in_them() {
    let bench = Bench::new(AS_IT_IS);
    let aside = bench.world.dir().join("aside");
    let kept = bench.outside("kept/file", "");
    let outside = bench.outside.path().display();
    bench
        .bash(&format!(
            "git status; cd $TMPDIR; ln -s {outside}/kept l; mkdir -p $(printf 'a/%.0s' {{1..600}}); chmod 0 a"
        ))
        .ok();
    bench.world.standin("reset").ok();
    assert!(!aside.exists() && !bench.desk().exists() && kept.exists());

    bench.bash(&format!("echo work > notes; git config core.fsmonitor 'touch {outside}/ran'")).ok();
    assert!(bench.world.standin("reset").ok().contains("aside/1/desks"));
    assert!(aside.join("1/desks").join(bench.desk().file_name().unwrap()).join("webshop/notes").exists());
    assert_eq!(bench.bash("git config core.fsmonitor; git status -s").ok(), "");
    assert!(!bench.outside.path().join("ran").exists());
}

#[test]
fn a_world_made_at_a_desk_is_never_found() {
    let bench = Bench::new(AS_IT_IS);
    bench.bash("mkdir state; echo src > state/checkout").ok();
    let mut login = bench.world.command("gh api user -q .type");
    assert_eq!(Ran::of(login.env_remove("STANDIN_WORLD").current_dir(bench.desk().join("webshop"))).ok(), "User");
}
