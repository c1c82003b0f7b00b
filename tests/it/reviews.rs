//! Reviewing a pull request, and addressing the review.

use crate::support::{Ran, TestWorld};

const PULL: &str = "repos/acme/webshop/pulls/20";

fn as_user(world: &TestWorld, login: &str, script: &str) -> Ran {
    world.sh(&format!("export STANDIN_USER={login}\n{script}"))
}

/// What `jq` picks from `fields` of each thread of pull request 20.
fn threads(world: &TestWorld, fields: &str, jq: &str) -> String {
    let query = format!(
        r#"{{ repository(owner: "acme", name: "webshop") {{ pullRequest(number: 20) {{ reviewThreads(first: 9) {{ nodes {{ {fields} }} }} }} }} }}"#
    );
    world
        .sh(&format!(
            "gh api graphql -f query='{query}' --jq '.data.repository.pullRequest.reviewThreads.nodes | {jq}'"
        ))
        .ok()
}

fn decision(world: &TestWorld) -> String {
    world.sh("gh pr view 20 --json reviewDecision,reviewRequests --jq '[.reviewDecision, .reviewRequests[].login] | join(\" \")'").ok()
}

#[test]
fn addressing_a_review() {
    let world = TestWorld::new();
    world.sh("gh pr edit 20 --add-reviewer liwei").ok();
    assert_eq!(decision(&world), " liwei");

    // Li Wei drafts a review, which nobody else can see, and submits it.
    let draft =
        r#"{"comments": [{"path": "tests/test_shipping.py", "start_line": 5, "line": 6, "body": "Test zero too."}]}"#;
    let review = as_user(&world, "liwei", &format!("echo '{draft}' | gh api {PULL}/reviews --input - --jq .id")).ok();
    assert_eq!(threads(&world, "path", "length"), "1");
    assert!(world.sh(&format!("gh api {PULL}/reviews/{review}")).err().contains("HTTP 404"));
    as_user(
        &world,
        "liwei",
        &format!("gh api {PULL}/reviews/{review}/events -f event=REQUEST_CHANGES -f body=Almost."),
    )
    .ok();
    assert_eq!(decision(&world), "CHANGES_REQUESTED");

    // Comments, reviews and threads are three things.
    world.sh("gh pr comment 20 --body 'On it.'").ok();
    assert_eq!(
        world.sh("gh pr view 20 --json comments,reviews --jq '.comments[-1].body, .reviews[-1].body'").ok(),
        "On it.\nAlmost."
    );
    assert_eq!(world.sh(&format!("gh api {PULL}/comments --jq '.[-1].body'")).ok(), "Test zero too.");

    // Maria's push rewrites the line of Sam's thread, and moves those of Li Wei's down.
    world.sh("gh pr checkout 20
        sed -i.old 's/total >= FREE_FROM/FREE_FROM <= total/' src/shipping.py
        { echo '# Both sides.'; git show HEAD:tests/test_shipping.py; echo '    assert shipping_cost(0) == FLAT_RATE'; } >tests/test_shipping.py
        git commit -qam 'Address the review'; git push -q").ok();
    assert_eq!(
        threads(
            &world,
            "isOutdated startLine line originalLine",
            "map([.isOutdated, .startLine, .line, .originalLine])"
        ),
        "[[true,null,null,8],[false,6,7,6]]"
    );

    // She replies, resolves the thread, and asks again.
    let first = world.sh(&format!("gh api {PULL}/comments --jq '.[-1].id'")).ok();
    assert_eq!(
        world.sh(&format!("gh api {PULL}/comments/{first}/replies -f body=Added. --jq .in_reply_to_id")).ok(),
        first
    );
    let thread = threads(&world, "id", ".[1].id");
    world.sh(&format!(r#"gh api graphql -f query='mutation {{ resolveReviewThread(input: {{threadId: "{thread}"}}) {{ clientMutationId }} }}'"#)).ok();
    assert_eq!(
        threads(
            &world,
            "resolvedBy { login } comments(last: 1) { nodes { body } }",
            ".[1] | .resolvedBy.login, .comments.nodes[0].body"
        ),
        "maria\nAdded."
    );
    world.sh("gh pr edit 20 --add-reviewer liwei").ok();
    assert_eq!(decision(&world), "CHANGES_REQUESTED liwei");

    as_user(&world, "liwei", "gh pr review 20 --approve").ok();
    assert_eq!(decision(&world), "", "nothing requires the approval");
    assert!(world.sh("gh pr list --search review:approved | cut -f1").ok().lines().any(|number| number == "20"));
}

#[test]
fn only_other_writers_decide_and_a_dismissal_takes_their_word_back() {
    let world = TestWorld::new();
    assert!(world.sh("gh pr review 20 --approve").err().contains("Can not approve your own pull request"));
    assert!(
        world.sh("gh pr edit 20 --add-reviewer maria").err().contains("cannot be requested from pull request author")
    );
    as_user(&world, "guest", "gh pr review 20 --approve").ok();
    assert_eq!(decision(&world), "");

    as_user(
        &world,
        "sam",
        "gh pr review 20 --request-changes --body No.; gh pr review 20 --comment --body 'Still no.'",
    )
    .ok();
    assert_eq!(decision(&world), "CHANGES_REQUESTED");
    let review = world.sh(&format!("gh api {PULL}/reviews --jq '.[-2].id'")).ok();
    let dismiss = format!("gh api -X PUT {PULL}/reviews/{review}/dismissals -f message=Settled. --jq .state");
    assert!(as_user(&world, "guest", &dismiss).err().contains("HTTP 403"));
    assert_eq!(world.sh(&dismiss).ok(), "DISMISSED");
    assert_eq!(decision(&world), "");
}

#[test]
fn a_comment_must_be_in_the_diff() {
    let world = TestWorld::new();
    let comment = |place: &str| {
        world.sh(&format!(
            "gh api {PULL}/comments -f body=Hm -f commit_id=$(git rev-parse origin/fix/free-shipping) {place} --jq '[.side, .line, .position, (.diff_hunk | split(\"\\n\") | last)]'"
        ))
    };
    assert_eq!(
        comment("-f path=src/shipping.py -F line=8 -f side=LEFT").ok(),
        r#"["LEFT",8,4,"-    if total \u003e FREE_FROM:"]"#
    );
    assert_eq!(comment("-f path=src/shipping.py -F position=6").ok(), r#"["RIGHT",9,6,"         return 0"]"#);
    for (place, field) in [
        ("-f path=src/shipping.py -F line=1", "line"),
        ("-f path=src/cart.py -F line=1", "path"),
        ("-f path=src/shipping.py -F line=6 -F start_line=9", "start_line"),
    ] {
        let refused = comment(place);
        assert!(
            refused.stderr.contains("HTTP 422")
                && refused.stdout.contains(&format!("pull_request_review_thread.{field}")),
            "{refused:?}"
        );
    }
}

#[test]
fn a_pending_review_is_built_up_over_graphql_and_can_be_discarded() {
    let world = TestWorld::new();
    let mutate = |mutation: &str, jq: &str| {
        as_user(&world, "liwei", &format!("gh api graphql -f query='mutation {{ {mutation} }}' --jq '.data[] | {jq}'"))
    };
    let pull = world.sh("gh pr view 20 --json id --jq .id").ok();
    let start = format!(r#"addPullRequestReview(input: {{pullRequestId: "{pull}"}}) {{ pullRequestReview {{ id }} }}"#);
    let review = mutate(&start, ".pullRequestReview.id").ok();
    assert!(mutate(&start, ".").err().contains("only have one pending review"));

    let thread = format!(
        r#"addPullRequestReviewThread(input: {{pullRequestReviewId: "{review}", path: "src/shipping.py", line: 9, body: "Why?"}})
           {{ thread {{ comments(first: 1) {{ nodes {{ state }} }} }} }}"#
    );
    assert_eq!(mutate(&thread, ".thread.comments.nodes[0].state").ok(), "PENDING");
    mutate(
        &format!(r#"deletePullRequestReview(input: {{pullRequestReviewId: "{review}"}}) {{ clientMutationId }}"#),
        ".",
    )
    .ok();
    let stored = &world.db()["pulls"][3];
    assert_eq!([&stored["reviews"], &stored["threads"]].map(|list| list.as_array().unwrap().len()), [1, 1]);
}
