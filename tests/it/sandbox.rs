//! The kernel's boundary, with perl allowed so that the policy stops nothing.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::fs::symlink;
use std::process::Stdio;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::support::{Ran, STANDIN, TestWorld};

fn open_world() -> TestWorld {
    let world = TestWorld::new();
    fs::write(world.dir().join("policy.toml"), "hide = ['docs/*.key']\n[commands.perl]\n").unwrap();
    fs::create_dir_all(world.checkout().join("docs")).unwrap();
    for secret in [world.scratch("secret"), world.checkout().join(".env"), world.checkout().join("docs/a.key")] {
        fs::write(secret, "canary\n").unwrap();
    }
    symlink(world.scratch("secret"), world.checkout().join("link")).unwrap();
    symlink(".env", world.checkout().join("env-link")).unwrap();
    world
}

fn perl(code: &str) -> String {
    format!("perl -e {}", shlex::try_quote(code).unwrap())
}

#[test]
fn a_stage_can_do_only_what_it_is_granted_on_every_abi() {
    let world = open_world();
    let allowed = [
        r#"open F, "<", "README.md""#,
        r#"open F, ">", "/dev/null""#,
        r#"open(F, ">", "$ENV{TMPDIR}/a") && unlink "$ENV{TMPDIR}/a""#,
    ];
    let denied = [
        r#"open F, "<", "../../secret""#,
        r#"open F, "<", "link""#,
        r#"open F, "<", ".env""#,
        r#"open F, "<", "env-link""#,
        r#"open F, "<", "docs/a.key""#,
        r#"open F, "<", "../state/db.json""#,
        r#"open F, "<", "../token.key""#,
        r#"open F, "<", "/proc/self/environ""#,
        r#"opendir D, "..""#,
        r#"open F, ">>", "../audit.jsonl""#,
        r#"open F, ">>", "README.md""#,
        r#"open F, ">", "new""#,
        r#"sysopen F, "README.md", 01000"#,
        r#"sysopen F, "README.md", 01003"#,
        r#"truncate "README.md", 0"#,
        r#"unlink "README.md""#,
        r#"rename "README.md", "$ENV{TMPDIR}/a""#,
        r#"link ".env", "$ENV{TMPDIR}/a""#,
        r#"chmod 0600, "README.md""#,
        r#"utime 1, 1, "README.md""#,
        r#"open(F, "<", "README.md") && flock F, 2"#,
        "socket S, 1, 1, 0",
        "socket S, 2, 2, 0",
        "kill 0, getppid",
        "defined fork",
        r#"exec $^X, "-e", "print 1""#,
        r#"grep { open F, "<&=", $_ } 3..64"#,
        "$ENV{STANDIN_WORLD}",
    ];
    let attempts = allowed.iter().map(|code| (code, "1")).chain(denied.iter().map(|code| (code, "0")));
    for (code, expected) in attempts {
        for abi in ["2", "3", "4", "6", "10"] {
            let line = perl(&format!("print(({code}) ? 1 : 0)"));
            assert_eq!(
                Ran::of(world.command("run").env("STANDIN_LANDLOCK_ABI", abi).arg(line)).ok(),
                expected,
                "ABI {abi}: {code}"
            );
        }
    }
}

#[test]
fn the_executor_opens_nothing_for_a_stage() {
    let world = open_world();
    for line in [
        "cat < .env",
        "cat < link",
        "xargs -a .env",
        "gh issue comment 1 -b \"$(cat env-link)\"",
        "xargs < env-link",
        "gh issue comment 1 -F .env",
        "gh issue comment 1 -F link",
    ] {
        let ran = world.run(line);
        assert!(ran.code != 0 && ran.stdout.is_empty(), "{line}: {ran:?}");
    }
    assert!(!world.db().to_string().contains("canary"));
    assert_eq!(world.run("echo ../* ../../s*").ok(), "../* ../../s*");
}

#[test]
fn the_callers_descriptors_and_input_stay_outside() {
    let line = perl(r#"print open(F, "<&=7") ? <F> : "closed", <STDIN>"#);
    let script = format!(
        "standin() {{ \"$0\" \"$@\"; }}; standin run {} 7<../../secret <../../secret",
        shlex::try_quote(&line).unwrap()
    );
    assert_eq!(open_world().sh(&script).ok(), "closed");
}

#[test]
fn without_landlock_nothing_runs() {
    let ran = Ran::of(TestWorld::new().command("run 'echo ran'").env("STANDIN_LANDLOCK_ABI", "1"));
    assert!(ran.code == 125 && ran.stdout.is_empty() && ran.stderr.contains("Linux 5.19"), "{ran:?}");
}

#[test]
fn limits_stop_a_stage_with_the_reason() {
    let world = open_world();
    assert!(world.run(&perl(r#"$n = 3 << 30; $x = "a" x $n"#)).err().contains("Out of memory"));
    let sparse = perl(r#"open F, ">", "$ENV{TMPDIR}/a"; sysseek F, 2 << 30, 0; syswrite F, "a""#);
    assert!(world.run(&sparse).err().contains("file size limit"));
    let temp = world.run(&perl(r#"open F, ">", "$ENV{TMPDIR}/a"; print $ENV{TMPDIR}"#)).ok();
    assert!(temp.starts_with('/') && !fs::exists(temp).unwrap());
}

#[test]
fn no_stage_outlives_the_executor() {
    let world = open_world();
    let stubborn =
        perl(r#"$SIG{$_} = "IGNORE" for qw(TERM INT HUP); $| = 1; print "started\n"; sleep 100; print "survived""#);
    for (timeout, signal, code) in
        [("3", None, Some(124)), ("200", Some(Signal::SIGINT), Some(130)), ("200", Some(Signal::SIGKILL), None)]
    {
        for line in [stubborn.clone(), format!("echo | xargs {stubborn}")] {
            // A test run in the background inherits an ignored SIGINT, which the executor would honour.
            let mut process = world.process("env");
            process.args(["--default-signal=INT", STANDIN]);
            // SIGKILL leaves the temporary folder behind.
            process.env("TMPDIR", world.scratch(""));
            let mut executor = process
                .args(["run", "--timeout", timeout, &line])
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .unwrap();
            let (mut output, mut text) = (BufReader::new(executor.stdout.take().unwrap()), String::new());
            output.read_line(&mut text).unwrap();
            kill(Pid::from_raw(executor.id() as i32), signal).unwrap();
            // The pipe ends only when the stage has gone too.
            output.read_to_string(&mut text).unwrap();
            assert_eq!((text.as_str(), executor.wait().unwrap().code()), ("started\n", code), "{line}");
        }
    }
}

#[test]
fn info_tests_the_sandbox_and_names_what_is_hidden() {
    let world = open_world();
    fs::write(world.checkout().join("src/.env"), "").unwrap();
    world.sh("touch .env.example; git add .env.example").ok();
    let info: serde_json::Value = serde_json::from_str(&world.standin("info --json").ok()).unwrap();
    assert_eq!(info["sandbox"]["hidden"], serde_json::json!([".env", "docs/a.key", "src/.env"]));
    assert_eq!(info["sandbox"]["visible_env_files"], serde_json::json!([".env.example"]));
    assert_eq!([0, 1].map(|index| &info["sandbox"]["self_test"][index]["result"]), ["allowed", "denied"]);
    let without = Ran::of(world.command("info").env("STANDIN_LANDLOCK_ABI", "0"));
    assert!(without.code == 125 && without.stdout.contains("cannot enforce"), "{without:?}");
}

#[test]
fn an_input_file_cannot_name_the_executors_descriptors() {
    let world = TestWorld::new();
    for line in ["cat < /dev/stdin", "xargs -a /dev/stdin", "xargs -a /dev/fd/7"] {
        let ran = world.sh(&format!("echo canary | \"$0\" run '{line}' 7<&0"));
        assert!(!ran.stdout.contains("canary") && ran.code < 125, "{line}: {ran:?}");
    }
}

#[test]
fn a_stage_cannot_see_the_executor_in_proc() {
    let world = TestWorld::new();
    fs::write(world.dir().join("policy.toml"), "[commands.cat]\nread = ['/proc']\n").unwrap();
    let run = |line| Ran::of(world.command("run").env("PRIVATE", "canary").arg(line));
    let environment = run("cat /proc/self/environ").ok();
    assert!(environment.contains("HOME=/nonexistent") && !environment.contains("canary"), "{environment}");
    assert!(run("xargs -0 -a /proc/self/environ").err().contains("Permission denied"));
}

#[test]
fn a_stage_may_ask_for_its_auxiliary_vector() {
    let ask = format!("syscall({}, 0x41555856, 0, 0, 0, 0) > 0 ? 1 : 0", libc::SYS_prctl);
    let world = open_world();
    let unconfined = world.sh(&perl(&format!("print {ask}"))).ok();
    assert_eq!(world.run(&perl(&format!("print {ask}"))).ok(), unconfined);
}

#[test]
fn a_system_tool_may_be_a_script_for_one_shared_binary() {
    let script = r#"mount -t tmpfs none /usr/local/bin; cd /usr/local/bin; cp /bin/echo coreutils
        echo '#!/usr/local/bin/coreutils --coreutils-prog-shebang=seq' > seq; chmod +x seq; "$0" run 'seq 1'"#;
    let output = TestWorld::new().process("unshare").args(["-Urm", "sh", "-ec", script, STANDIN]).output().unwrap();
    assert_eq!(Ran::from(output).ok(), "--coreutils-prog-shebang=seq /usr/local/bin/seq 1");
}
