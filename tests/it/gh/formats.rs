//! The limits on `--jq` and `--template`, and what they take from the world.

use crate::support::{Ran, TestWorld};

fn format(world: &TestWorld, flag: &str, source: &str) -> Ran {
    Ran::of(world.command("gh api user").args([flag, source]))
}

#[test]
fn runaway_filters_are_refused_and_try_cannot_catch_that() {
    let world = TestWorld::from_json(r#"{"repo": "o/r"}"#);
    for (filter, why) in [
        (".|".repeat(40_000), "is longer than 64 KiB"),
        ("(".repeat(5000), "is nested too deeply"),
        (".a".repeat(5000), "is nested too deeply"),
        ("def f: try (1 + f) catch 0; f".into(), "recurses too deeply"),
        ("def f(g): f(g + 1); f(1)".into(), "recurses too deeply"),
        ("reduce range(5000) as $i (0; [.])".into(), "builds a value that is nested too deeply"),
        (r#""x" * 1e7 | repeat(ascii_downcase) | empty"#.into(), "takes too many steps; it may never end"),
        ("repeat(builtins) | empty".into(), "takes too many steps; it may never end"),
        (r#""a" * 1e6 | test("[ab]*a[ab]{999}c")"#.into(), "takes too many steps; it may never end"),
        (r#"try ("x" | recurse(. + .) | empty)"#.into(), "needs too much memory"),
        ("[] | .[5e8] = 1".into(), "needs too much memory"),
    ] {
        assert_eq!(format(&world, "--jq", &filter).err(), format!("standin: refused: the jq expression {why}"));
    }
}

#[test]
fn long_filters_that_are_flat_run() {
    let world = TestWorld::from_json(r#"{"repo": "o/r"}"#);
    let list = format!("[{}1] | length", "1,".repeat(20_000));
    assert_eq!(format(&world, "--jq", &list).ok(), "20001");
    assert_eq!(format(&world, "--jq", "[range(20000)] | .[] |= . + 1 | last").ok(), "20000");
}

#[test]
fn runaway_templates_are_refused() {
    let world = TestWorld::from_json(r#"{"repo": "o/r"}"#);
    for (template, why) in [
        ("{{if 1}}".repeat(5000), "is nested too deeply"),
        (r#"{{define "a"}}{{template "a"}}{{end}}{{template "a"}}"#.into(), "recurses too deeply"),
        (r#"{{$a := "x"}}{{range 99}}{{$a = print $a $a}}{{end}}"#.into(), "needs too much memory"),
        (r#"{{$a := printf "%99999s" ""}}{{replace " " $a $a}}"#.into(), "needs too much memory"),
    ] {
        assert_eq!(format(&world, "--template", &template).err(), format!("standin: refused: the template {why}"));
    }
}

#[test]
fn the_clock_is_the_worlds() {
    let world = TestWorld::from_json(r#"{"repo": "o/r"}"#);
    assert_eq!(format(&world, "--jq", "now | todate").ok(), crate::support::NOW);
    assert_eq!(format(&world, "--template", r#"{{timeago "2026-05-29T11:00:00Z"}}"#).ok(), "3 days ago");
}

#[test]
fn endless_input_is_refused() {
    let world = TestWorld::from_json(r#"{"repo": "o/r"}"#);
    let refusal = Ran::of(&mut world.command("gh api user --input /dev/zero")).err();
    assert_eq!(refusal, "standin: refused: /dev/zero is larger than 256 MiB");
}

#[test]
fn gh_debug_tells_of_each_request_on_stderr() {
    let world = TestWorld::from_json(r#"{"repo": "o/r"}"#);
    let trace = |level| Ran::of(world.command("gh api user --silent").env("GH_DEBUG", level)).stderr;
    assert!(trace("1").ends_with("\n* Request to https://api.github.com/user\n* Request took 0s\n"));
    assert!(trace("api").contains("\n> GET /user HTTP/1.1\n") && trace("api").contains("\n< HTTP/1.1 200 OK\n"));
    assert_eq!(trace("0"), "");
}
