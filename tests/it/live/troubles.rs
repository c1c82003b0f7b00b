//! A GitHub that fails, stalls or answers oddly.

use std::fs;

use serde_json::json;

use super::{Pair, log};
use crate::mock::{Answer, Mock, ok};

#[test]
fn errors_arrive_as_they_are_and_a_change_is_sent_once() {
    let pair = Pair::new().allowing("changes = ['comment.create']");
    for line in [
        "gh api repos/acme/webshop/issues/999",
        "gh issue view 999",
        "gh api repos/acme/webshop/issues/9/comments -f text=x",
    ] {
        assert_eq!(pair.standin(line), pair.github.standin(line), "{line}");
    }
    for fault in ["--status 502", "--drop"] {
        pair.github.standin(&format!("fault 'POST /repos/*/*/issues/*/comments' {fault} --after --times 1")).ok();
        pair.standin("gh api repos/acme/webshop/issues/9/comments -f body=Once").err();
        assert_eq!(log(&pair.live).last().unwrap()["changes"][0]["target"], "issue 9 (unconfirmed)");
    }
    assert_eq!(pair.standin("gh issue view 9 -c").ok().matches("Once").count(), 2);

    pair.github.standin("fault 'GET /repos/*/*/labels' --rate-limit secondary --retry-after 90s").ok();
    assert!(pair.standin("gh api repos/acme/webshop/labels").err().contains("the limit ends at"));
    pair.github.standin("fault 'POST /graphql' --rate-limit primary --times 1").ok();
    assert!(pair.standin("gh issue view 9").err().contains("the limit ends at"));
    pair.github.standin("fault 'GET /repos/*/*/tags' --delay 3600s").ok();
    assert_eq!(pair.standin("run --timeout 1 'gh api repos/acme/webshop/tags'").code, 124);
}

#[test]
fn a_download_is_fetched_without_the_token_and_replies_never_hold_one() {
    let pair = Pair::new();
    let store = Mock::start(|_, _| ok(json!("the log")));
    let (store_url, token) = (store.url.clone(), pair.token.clone());
    let github = Mock::start(move |target, _| match target {
        "/repos/acme/webshop/actions/jobs/1/logs" => {
            Answer(302, format!("location: {store_url}/signed\r\n"), json!(null))
        }
        "/gists" => ok(json!([{"git_pull_url": "", "public": false, "description": "canary"}])),
        _ => ok(json!({"full_name": "acme/webshop", "private": true, "temp_clone_token": "canary", "echo": token})),
    });
    let path = pair.live.dir().join("state/live.json");
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(&pair.served.url, &github.url)).unwrap();
    pair.standin("trust").ok();

    assert_eq!(pair.text("GET ~/actions/jobs/1/logs"), "\"the log\"");
    assert!(github.take_heads()[0].contains("authorization") && !store.take_heads()[0].contains("authorization"));
    let replies = pair.text("GET ~") + &pair.text("GET /gists");
    assert!(
        replies.contains("acme/webshop") && !replies.contains("canary") && !replies.contains(&pair.token),
        "{replies}"
    );
}
