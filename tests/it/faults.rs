//! `standin fault` and `standin advance --by`.

use serde_json::Value;

use crate::support::TestWorld;

const ISSUE: &str = "gh api repos/acme/webshop/issues/9";

fn world_with(fault: &str) -> TestWorld {
    let world = TestWorld::new();
    world.standin(&format!("fault {fault}")).ok();
    world
}

fn status(world: &TestWorld, line: &str) -> String {
    world.standin(&format!("{line} -i")).stdout.split(' ').nth(1).unwrap_or("none").to_owned()
}

#[test]
fn a_fault_strikes_what_it_matches_as_often_as_it_is_told() {
    let world = world_with("'GET /repos/*/*/issues/*' --user sam --status 502 --times 2");
    let as_sam = format!("--as sam {ISSUE}");
    for spared in [ISSUE, &format!("{as_sam}/comments"), &format!("{as_sam}/comments -f body=x")] {
        assert!(status(&world, spared).starts_with("20"), "{spared}");
    }
    assert_eq!([(); 3].map(|()| status(&world, &as_sam)), ["502", "502", "200"]);
    assert!(world.standin("fault").ok().ends_with("by sam: HTTP 502; 0 of 2 left"));
}

#[test]
fn a_fault_holds_on_every_surface_and_is_blamed_on_no_one() {
    let world = world_with("'* /**' --status 501");
    let server = world.serve();
    for line in [
        ISSUE.to_owned(),
        format!("\"$0\" run '{ISSUE}'"),
        format!("curl -fsS {}/users/sam", server.url),
        "\"$0\" exec -- curl -fsS https://api.github.com/users/sam".into(),
        "git fetch".into(),
    ] {
        assert!(world.sh(&line).err().contains("501"), "{line}");
    }
    let report: Value = serde_json::from_str(&world.standin("report --json").ok()).unwrap();
    assert_eq!(["faults", "mistakes", "gaps"].map(|class| &report[class]["count"]), [5, 0, 0]);
    assert_eq!(world.standin("diff").stdout, "");
    world.standin("fault --clear").ok();
    world.standin(ISSUE).ok();
}

#[test]
fn a_reply_can_be_lost_before_or_after_the_change() {
    for (fault, comments) in [("--status 502", 0), ("--drop", 0), ("--status 502 --after", 1), ("--drop --after", 1)] {
        let world = world_with(&format!("--graphql addComment {fault}"));
        world.standin("gh issue comment 9 -b Once").err();
        assert_eq!(world.standin("diff").stdout.lines().count(), comments, "{fault}");
    }
    let world = world_with("'GET /users/*' --drop");
    let server = world.serve();
    assert_eq!(world.sh(&format!("curl -s {}/users/sam || echo $?", server.url)).ok(), "52");
}

#[cfg(target_os = "linux")]
#[test]
fn a_delay_ends_at_the_timeout_and_saves_nothing() {
    let world = world_with("--graphql closeIssue --delay 1h");
    assert_eq!(world.standin("run --timeout 1 'gh issue close 9'").code, 124);
    assert_eq!(world.standin("diff").stdout, "");
}

#[test]
fn rate_limits_have_githubs_headers() {
    let world = world_with("'GET /user' --rate-limit primary --retry-after 2m");
    world.standin("fault 'GET /users/*' --rate-limit secondary --status 429").ok();
    world.standin("fault 'POST /graphql' --rate-limit primary").ok();
    let primary = world.standin("gh api user -i").stdout;
    for part in [" 403 ", "X-Ratelimit-Remaining: 0", "X-Ratelimit-Reset: 1780315320", "API rate limit exceeded"] {
        assert!(primary.contains(part), "{part} in {primary}");
    }
    let secondary = world.standin("gh api users/sam -i").stdout;
    for part in [" 429 ", "Retry-After: 60", "X-Ratelimit-Remaining: 5000", "a secondary rate limit"] {
        assert!(secondary.contains(part), "{part} in {secondary}");
    }
    assert!(world.standin("gh issue view 9").err().starts_with("GraphQL: API rate limit exceeded"));
}

#[test]
fn search_lags_and_mergeable_is_unknown_at_first() {
    let world = world_with("--search-lag 1m");
    world.standin("gh issue create -t Zebra -b ''").ok();
    let found = || world.standin("gh search issues Zebra --json number -q length").ok();
    assert_eq!(found(), "0");
    world.standin("advance --by 61s").ok();
    assert_eq!(found(), "1");

    world.standin("fault --mergeable-unknown --times 2").ok();
    world.standin("gh pr view 21 --json title").ok();
    let rest = "gh api repos/acme/webshop/pulls/21 -q '[.mergeable, .mergeable_state] | @json'";
    assert_eq!(world.standin(rest).ok(), r#"[null,"unknown"]"#);
    let mergeable = || world.standin("gh pr view 21 --json mergeable -q .mergeable").ok();
    assert_eq!([mergeable(), mergeable()], ["UNKNOWN", "MERGEABLE"]);
}

#[test]
fn a_fixtures_share_strikes_the_same_requests_after_a_reset() {
    let world = TestWorld::from_json(
        r#"{"repo": "a/b", "viewer": "a", "users": [{"login": "a"}],
            "faults": [{"route": "GET /user", "status": 500, "share": 0.5, "seed": 3}]}"#,
    );
    let statuses = || [(); 12].map(|()| status(&world, "gh api user"));
    let first = statuses();
    assert!(first.contains(&"200".into()) && first.contains(&"500".into()), "{first:?}");
    world.standin("reset").ok();
    assert_eq!(statuses(), first);
}

#[test]
fn a_fault_that_could_not_strike_is_an_error() {
    let world = TestWorld::new();
    for (fault, mistake) in [
        ("/user --status 500", "write the route as"),
        ("'GET /repos/{owner}' --status 500", "write the route as"),
        ("'GET /user'", "it needs a status"),
        ("'GET /user' --status 200", "from 400 to 599"),
        ("--drop --share 2", "from 0 to 1"),
        ("--drop --user nobody", "nobody"),
    ] {
        assert!(world.standin(&format!("fault {fault}")).err().contains(mistake), "{fault}");
    }
    assert_eq!(world.db()["faults"], Value::Null);
}

#[test]
fn the_clock_moves_until_a_reset() {
    let world = TestWorld::new();
    let create = || world.standin("gh api repos/acme/webshop/issues -f title=x -q .created_at").ok();
    world.standin("advance --by 10d").ok();
    world.standin("advance --by 1h30m").ok();
    assert_eq!(create(), "2026-06-11T13:30:00Z");
    for wrong in ["-1d", "soon", "1mo", "99999d"] {
        world.standin(&format!("advance --by={wrong}")).err();
    }
    world.standin("reset").ok();
    assert_eq!(create(), "2026-06-01T12:00:00Z");
}
