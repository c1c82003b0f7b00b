//! `gh api`.

use crate::support::{Ran, TestWorld};

fn world() -> TestWorld {
    TestWorld::from_json(
        r#"{"repo": "o/r", "issues": [{"number": 1, "title": "a"}, {"number": 2, "title": "bb"}, {"number": 3, "title": "c"}]}"#,
    )
}

#[test]
fn pages_are_merged_slurped_or_filtered_one_by_one() {
    let world = world();
    let pages = |flags: &str| world.standin(&format!("gh api 'repos/o/r/issues?per_page=2' --paginate {flags}")).ok();
    let length = |json: String| serde_json::from_str::<Vec<serde_json::Value>>(&json).unwrap().len();
    assert_eq!(length(pages("")), 3);
    assert_eq!(length(pages("--slurp")), 2);
    assert_eq!(pages("--jq length"), "2\n1");
    assert_eq!(pages("-t '{{range .}}{{tablerow .title .number}}{{end}}'"), "c   3\nbb  2\na   1");
}

#[test]
fn graphql_pages_by_end_cursor_and_never_for_ever() {
    let world = world();
    let pages = |arguments: &str, cursor: &str| {
        let query = format!(
            "query({cursor}) {{ repository(owner: \"o\", name: $name) {{ issues({arguments}) {{ \
             nodes {{ number }} pageInfo {{ hasNextPage endCursor }} }} }} }}"
        );
        let line = "gh api graphql --paginate -F name={repo} -q '[.data.repository.issues.nodes[].number]' -f";
        Ran::of(world.command(line).arg(format!("query={query}")))
    };
    assert_eq!(pages("first: 2, after: $endCursor", "$name: String!, $endCursor: String").ok(), "[1,2]\n[3]");
    assert!(pages("first: 2", "$name: String!").err().contains("got the same page twice"));
}

#[test]
fn fields_are_typed_and_nested() {
    let ran = world().standin(
        "gh api nowhere --verbose -f a=1 -F b=2 -F c=1.5 -F 'd[e][]=true' -F 'f[][g]=1' -F 'f[][g]={repo}' -F 'h[]'",
    );
    let body: String = ran.stdout.split("\n\n").nth(1).unwrap().split_whitespace().collect();
    assert_eq!(body, r#"{"a":"1","b":2,"c":"1.5","d":{"e":[true]},"f":[{"g":1},{"g":"r"}],"h":[]}"#);
    assert!(ran.stdout.contains("> POST /nowhere HTTP/1.1"), "{ran:#?}");
}

#[test]
fn a_failure_prints_its_body_unfiltered() {
    let ran = world().standin("gh api repos/o/r/issues/9 --jq .title");
    assert!(ran.stdout.starts_with(r#"{"message":"Not Found""#), "{ran:#?}");
    assert_eq!(ran.err(), "gh: Not Found (HTTP 404)");
}

#[test]
fn escape_sequences_in_a_raw_body_need_consent() {
    let world = TestWorld::new();
    world.standin("gh api -X PUT repos/{owner}/{repo}/contents/red -f message=m -f content=G1szMW0=").ok();
    let raw = "gh api repos/{owner}/{repo}/contents/red -H 'Accept: application/vnd.github.raw'";
    assert!(world.standin(raw).err().starts_with("the response contains terminal escape sequences"));
    assert_eq!(world.standin(&format!("{raw} --allow-escape-sequences")).ok(), "\x1b[31m");
}

#[test]
fn a_cached_answer_lasts_for_its_user_until_it_is_old_or_the_world_is_reset() {
    let world = TestWorld::new();
    let cached = "gh api repos/acme/webshop --cache 1h -q .description";
    let set_then_read = |text: &str| world.sh(&format!("gh repo edit -d {text}; {cached}")).ok();
    assert_eq!([set_then_read("one"), set_then_read("two")], ["one", "one"]);
    assert_eq!(world.standin(&format!("--as sam {cached}")).ok(), "two");
    assert_eq!(world.sh(&format!("STANDIN_NOW=2026-06-01T13:00:00Z {cached}")).ok(), "two");
    assert_eq!(set_then_read("three"), "three");
    world.standin("reset").ok();
    assert_eq!(set_then_read("four"), "four");
}

#[test]
#[cfg(target_os = "linux")]
fn the_sandbox_keeps_no_answer() {
    let world = TestWorld::new();
    assert_eq!(world.run("gh api user --cache 1h -q .login").ok(), "maria");
    assert!(!world.dir().join("state/gh-cache").exists());
}
