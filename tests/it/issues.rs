//! GitHub's rules for issues, through REST.

use crate::support::{Ran, TestWorld};

fn api(world: &TestWorld, user: &str, rest: &str) -> Ran {
    world.standin(&format!("--as {user} gh api repos/acme/webshop/{rest}"))
}

#[test]
fn changes_leave_a_timeline_and_mentions_a_cross_reference() {
    let world = TestWorld::new();
    api(&world, "sam", "issues/27 -X PATCH -f title=Blurry -f 'labels[]=bug' -f state=closed").ok();
    api(&world, "liwei", "issues/30/comments -f 'body=Like #27, not `#26`'").ok();
    let events = |number| api(&world, "sam", &format!("issues/{number}/timeline -q 'map(.event) | join(\" \")'")).ok();
    assert_eq!(events(27), "labeled renamed unlabeled labeled closed cross-referenced");
    assert_eq!(events(26), "labeled assigned");
}

#[test]
fn an_edit_that_fails_in_part_changes_nothing() {
    let world = TestWorld::new();
    assert!(api(&world, "maria", "issues/27 -X PATCH -f title=New -f 'assignees[]=nobody'").err().contains("HTTP 422"));
    assert_eq!(world.standin("diff").ok(), "");
}

#[test]
fn a_reader_can_open_an_issue_and_close_only_their_own() {
    let world = TestWorld::new();
    assert_eq!(api(&world, "guest", "issues -f title=Mine -f 'labels[]=bug' -q '[.number, .labels]'").ok(), "[36,[]]");
    assert_eq!(api(&world, "guest", "issues/36 -X PATCH -f state=closed -q .state").ok(), "closed");
    assert!(api(&world, "guest", "issues/9 -X PATCH -f state=closed").err().contains("HTTP 403"));

    api(&world, "maria", "issues/9/lock -X PUT").ok();
    assert!(api(&world, "guest", "issues/9/comments -f body=Hi").err().contains("locked"));
}

#[test]
fn renaming_or_deleting_a_label_or_milestone_reaches_its_issues() {
    let world = TestWorld::new();
    api(&world, "sam", "labels/bug -X PATCH -f new_name=defect").ok();
    api(&world, "sam", "labels/payments -X DELETE").ok();
    api(&world, "sam", "milestones/1 -X PATCH -f title=v3").ok();
    api(&world, "sam", "issues/1 -X PATCH -f state=closed").ok();
    assert_eq!(
        api(&world, "sam", "issues/5 -q '[.labels[].name, .milestone.title, .milestone.closed_issues]'").ok(),
        r#"["defect","v3",1]"#
    );
}

#[test]
fn sub_issues_have_one_parent_no_cycle_and_outlive_a_deletion() {
    let world = TestWorld::new();
    let adopt = |parent, child| {
        let id = api(&world, "maria", &format!("issues/{child} -q .id")).ok();
        api(&world, "maria", &format!("issues/{parent}/sub_issues -F sub_issue_id={id}"))
    };
    adopt(11, 13).ok();
    adopt(13, 14).ok();
    assert!(adopt(14, 11).err().contains("circular"));
    assert!(adopt(8, 13).err().contains("only have one parent"));

    world.standin("gh issue delete 13 --yes").ok();
    assert_eq!(api(&world, "maria", "issues/11 -q .sub_issues_summary.total").ok(), "0");
    assert!(api(&world, "maria", "issues/13").err().contains("HTTP 410"));
}

#[test]
fn a_private_repository_leaves_no_trace_for_those_who_cannot_see_it() {
    let world = TestWorld::new();
    world.sh("gh repo create acme/secret --private; gh issue create -R acme/secret -t Plan -b acme/webshop#27").ok();
    let sources = |user| api(&world, user, "issues/27/timeline -q 'map(.source.issue.title // empty)'").ok();
    assert_eq!([sources("maria"), sources("guest")], [r#"["Plan"]"#, "[]"]);
}

#[test]
fn a_null_assignee_in_graphql_asks_for_the_unassigned() {
    let query = "{repository(owner: \"acme\", name: \"webshop\") {issues(filterBy: {assignee: null, states: OPEN}) {totalCount}}}";
    let count =
        TestWorld::new().standin(&format!("gh api graphql -f 'query={query}' -q .data.repository.issues.totalCount"));
    assert_eq!(count.ok(), "4");
}
