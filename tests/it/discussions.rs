//! Discussions: their rules, their search, and the events that they cause.

use crate::support::TestWorld;

const FIXTURE: &str = r#"{"repo": "acme/shop", "viewer": "maria", "roles": {"maria": "admin", "guest": "read"},
    "issues": [{"number": 1, "title": "Cart"}],
    "discussions": [
        {"number": 2, "title": "How?", "body": "Tell me", "category": "q-a", "author": "guest", "labels": ["help"],
            "comments": [{"body": "Like so", "is_answer": true, "replies": [{"author": "guest", "body": "Thanks"}]}]},
        {"number": 3, "title": "Hello", "body": "World"}]}"#;

fn gh(world: &TestWorld, line: &str) -> String {
    world.standin(&format!("gh {line}")).ok()
}

fn mutate(world: &TestWorld, name: &str, input: &str) {
    gh(world, &format!("api graphql -f 'query=mutation{{{name}(input:{{{input}}}){{clientMutationId}}}}'"));
}

#[test]
fn search_knows_their_qualifiers() {
    let world = TestWorld::from_json(FIXTURE);
    for (query, numbers) in [
        ("is:answered", "[2]"),
        ("category:General", "[3]"),
        ("answered-by:maria commenter:guest label:help", "[2]"),
        ("thanks in:comments", "[2]"),
        ("thanks in:title", "[]"),
        ("comments:0", "[3]"),
    ] {
        let line = format!("discussion list -S '{query}' --json number -q '[.discussions[].number]'");
        assert_eq!(gh(&world, &line), numbers, "{query}");
    }
}

#[test]
fn a_reader_cannot_announce_edit_or_pass_a_lock() {
    let world = TestWorld::from_json(FIXTURE);
    mutate(&world, "lockLockable", &format!("lockableId:\"{}\"", gh(&world, "discussion view 3 --json id -q .id")));
    let token = world.standin("token guest").ok();
    let as_guest =
        |line: &str| crate::support::Ran::of(world.command(&format!("gh discussion {line}")).env("GH_TOKEN", &token));
    assert!(as_guest("create -c Announcements -t T -b B").err().contains("correct permissions"));
    assert!(as_guest("edit 3 -t Mine").err().contains("correct permissions"));
    assert!(as_guest("comment 3 -b Hi").err().contains("locked"));
    assert_eq!(as_guest("create -c Ideas -t T -b B").ok(), "https://github.com/acme/shop/discussions/4");
    as_guest("edit 2 -t Mine").ok();
}

#[test]
fn a_deleted_answer_keeps_its_replies_and_a_label_can_be_renamed() {
    let world = TestWorld::from_json(FIXTURE);
    let answer = gh(&world, "discussion view 2 --json comments -q '.comments.nodes[0].url'");
    gh(&world, &format!("discussion comment {answer} --delete --yes"));
    gh(&world, "label edit help --name support");
    let facts = "[.answered, .labels[].name, (.comments.nodes[] | .body, .replies.nodes[].body)]";
    let line = format!("discussion view 2 --json answered,labels,comments -q '{facts}'");
    assert_eq!(gh(&world, &line), r#"[false,"support","","Thanks"]"#);
    let diff = world.standin("diff").stdout;
    assert!(diff.contains("discussion 2: label added: support"), "{diff}");
}

#[test]
fn a_discussion_starts_workflows_and_a_release_starts_a_discussion() {
    let world = TestWorld::new();
    let workflow = "on: {discussion: {types: [created]}}\njobs: {greet: {runs-on: x, steps: [{run: echo}]}}";
    let push = "git add -A && git commit -qm Greet && git push -q";
    world.sh(&format!("echo '{workflow}' > .github/workflows/greet.yml && {push}")).ok();
    let release = "gh release create v9 -n Notes --discussion-category General";
    assert!(world.standin(release).err().contains("404"));
    gh(&world, "repo edit --enable-discussions");
    world.standin(release).ok();
    assert_eq!(
        gh(&world, "api repos/acme/webshop/releases/tags/v9 -q .discussion_url"),
        "https://github.com/acme/webshop/discussions/36"
    );
    assert_eq!(gh(&world, "run list -e discussion --json event -q length"), "1");
}
