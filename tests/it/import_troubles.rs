//! `import`, against what github.com answers for real repositories.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::mock::{Answer, Mock, empty_repository, failure, ok};
use crate::support::TestWorld;

/// Imports from a server with these further routes, and makes the world. Returns what import said.
fn imported(routes: impl Fn(&str, &str, &str) -> Option<Answer> + Send + 'static) -> (TestWorld, String) {
    let server = Mock::start(move |target, url| {
        let path = target.split('?').next().unwrap().trim_start_matches("/repos/o/r/");
        routes(path, target, url).unwrap_or_else(|| empty_repository(target))
    });
    let world = TestWorld::unmade();
    let said = world.standin(&format!("import o/r fixture --api-url {}", server.url)).ok();
    world.standin("init --fixture fixture").ok();
    (world, said)
}

/// One page of `all`. `trouble` gets the range of positions that it covers.
fn page(all: Vec<Value>, target: &str, url: &str, trouble: impl Fn(std::ops::Range<usize>) -> Option<u16>) -> Answer {
    let (path, query) = target.split_once('?').unwrap();
    let mut query: HashMap<_, _> = form_urlencoded::parse(query.as_bytes()).into_owned().collect();
    let size: usize = query["per_page"].parse().unwrap();
    let number: usize = query.get("page").map_or(1, |page| page.parse().unwrap());
    if let Some(status) = trouble((number - 1) * size..number * size) {
        return failure(status, "Too much");
    }
    let since = query.get("since").map(String::as_str);
    let all: Vec<_> = all.into_iter().filter(|item| item["created_at"].as_str() >= since).collect();
    query.insert("page".into(), (number + 1).to_string());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(query).finish();
    let link = if all.len() > number * size {
        format!("link: <{url}{path}?{query}>; rel=\"next\"\r\n")
    } else {
        String::new()
    };
    Answer(200, link, all.into_iter().skip((number - 1) * size).take(size).collect())
}

fn issue(number: usize) -> Value {
    json!({"number": number, "title": "T", "state": "open", "html_url": format!("https://github.com/o/r/issues/{number}")})
}

#[test]
fn lists_go_on_past_the_pages_that_github_will_not_serve() {
    let (world, said) = imported(|path, target, url| {
        let comment = |id: usize| {
            let time = format!("2026-01-01T00:{:02}:{:02}Z", id / 60, id % 60);
            json!({"id": id, "body": "B", "created_at": time, "html_url": "https://github.com/o/r/issues/1#c"})
        };
        let release = |id: usize| json!({"id": 1000 + id, "tag_name": format!("v{id}")});
        Some(match path {
            "issues" => page((1..=230).map(issue).collect(), target, url, |range| range.contains(&130).then_some(502)),
            "issues/comments" => {
                page((1..=450).map(comment).collect(), target, url, |range| (range.end > 200).then_some(422))
            }
            "releases" => page((1..=150).map(release).collect(), target, url, |range| (range.end > 100).then_some(422)),
            _ => return None,
        })
    });
    assert!(said.contains("229 issues, 0 pull requests, 100 releases"), "{said}");
    assert!(said.contains("Left out: record 131 of issues (HTTP 502: Too much)"), "{said}");
    assert!(said.contains("Left out: releases after the first 100 (HTTP 422: Too much)"), "{said}");
    assert_eq!(world.standin("gh api repos/o/r/issues/1 -q .comments").ok(), "450");
}

#[test]
fn people_types_and_githubs_own_runs_come_out_right() {
    let (world, said) = imported(|path, _, _| {
        let time = "2026-01-01T00:00:00Z";
        Some(ok(match path {
            "issues" => json!([{"number": 1, "title": "T", "state": "open", "type": {"name": "Epic"}}]),
            "pulls" => json!([{
                "number": 2, "title": "T", "state": "closed", "merged_at": time, "user": {"login": "ann"},
                "head": {"ref": "topic", "repo": {"id": 5, "full_name": "o/r"}}, "base": {"ref": "main"},
            }]),
            "pulls/2" => json!({"merged_by": {"login": "bob"}}),
            "releases" => json!([{"id": 7, "tag_name": "v1", "author": null}]),
            "actions/runs" => json!({"workflow_runs": [{"id": 8, "path": "dynamic/dependabot/dependabot-updates"}]}),
            "labels" => return Some(failure(403, "Protected by SAML \u{1b}[2J")),
            _ => return None,
        }))
    });
    assert!(said.contains("Left out: 1 runs without a workflow file"), "{said}");
    assert!(said.contains(r"labels, which you may not read (HTTP 403: Protected by SAML \u{1b}[2J)"), "{said}");
    assert_eq!(world.standin("gh issue view 1 -R o/r --json issueType -q .issueType.name").ok(), "Epic");
    assert_eq!(world.standin("gh pr view 2 -R o/r --json mergedBy -q .mergedBy.login").ok(), "bob");
    assert_eq!(world.standin("gh api repos/o/r/releases/7 -q .author.login").ok(), "ghost");
}

#[test]
fn a_refusal_is_told_in_githubs_words_and_an_outage_loses_nothing() {
    let import = |server: Mock| TestWorld::unmade().standin(&format!("import o/r fixture --api-url {}", server.url));
    assert!(import(Mock::start(|_, _| failure(403, "Protected by SAML"))).err().contains("Protected by SAML"));
    let down = |target: &str, _: &str| {
        if target.contains("/issues?") { failure(502, "Down") } else { empty_repository(target) }
    };
    assert!(import(Mock::start(down)).err().contains("HTTP 502"));
}
