//! Projects: who sees and changes them, what their items follow, and what a fixture can say.

use std::fs;

use crate::support::TestWorld;

const FIXTURE: &str = r#"{"repo": "acme/shop", "viewer": "maria",
    "roles": {"maria": "admin", "sam": "write", "guest": "read"},
    "orgs": [{"login": "acme", "owners": ["maria"], "members": ["sam"]}],
    "issues": [{"number": 1, "title": "Cart", "labels": ["bug"], "assignees": ["sam"]}, {"number": 2, "title": "Tax"}],
    "projects": [{"title": "Roadmap",
        "fields": [{"name": "Points", "data_type": "number"},
            {"name": "Sprint", "data_type": "iteration", "iterations": [
                {"title": "One", "start_date": "2026-05-18", "duration": 7},
                {"title": "Two", "start_date": "2026-06-01", "duration": 7}]}],
        "items": [{"content": 1, "values": {"Status": "Todo", "Points": 2.5, "Sprint": "Two"}},
            {"draft": {"title": "Idea"}, "values": {"Points": 8, "Sprint": "One"}}]}]}"#;
const ITEMS: &str = "orgs/acme/projectsV2/1/items";

fn gh(world: &TestWorld, line: &str) -> String {
    world.standin(&format!("gh {line}")).ok()
}

fn as_user(world: &TestWorld, login: &str, line: &str) -> crate::support::Ran {
    let token = world.standin(&format!("token {login}")).ok();
    crate::support::Ran::of(world.command(&format!("gh {line}")).env("GH_TOKEN", token))
}

fn items(world: &TestWorld, filter: &str) -> String {
    gh(world, &format!("project item-list 1 --owner acme --format json -q '[.items[] | {filter}] | join(\",\")'"))
}

#[test]
fn items_are_filtered_by_any_field() {
    let world = TestWorld::from_json(FIXTURE);
    for (query, titles) in [
        ("status:Todo", "Cart"),
        ("-status:Todo", "Idea"),
        ("no:status", "Idea"),
        ("points:>2.5", "Idea"),
        ("points:2..8", "Cart,Idea"),
        ("sprint:@current", "Cart"),
        ("sprint:<@current", "Idea"),
        ("assignee:sam label:bug is:open", "Cart"),
        ("is:draft", "Idea"),
        ("title:Ca*", "Cart"),
        ("idea", "Idea"),
    ] {
        let line = format!("api -X GET {ITEMS} -f 'q={query}' -q '[.[].content.title] | join(\",\")'");
        assert_eq!(gh(&world, &line), titles, "{query}");
    }
    assert_eq!(gh(&world, "issue list -S project:acme/1 --json number -q '.[].number'"), "1");
    assert_eq!(gh(&world, "issue list -S no:project --json number -q '.[].number'"), "2");
}

#[test]
fn a_private_project_leaves_no_trace_for_an_outsider() {
    let world = TestWorld::from_json(FIXTURE);
    gh(&world, "issue edit 2 --add-project Roadmap");
    let traces = [
        "project list --owner acme --format json -q .totalCount",
        "issue view 2 --json projectItems -q '.projectItems | length'",
        "issue list -S 'project:acme/1 Tax' --json number -q length",
        "api repos/acme/shop/issues/2/timeline -q length",
        "api orgs/acme/projectsV2 -q length",
    ];
    for line in traces {
        assert_eq!([as_user(&world, "guest", line).ok(), as_user(&world, "sam", line).ok()], ["0", "1"], "{line}");
    }
    assert!(as_user(&world, "guest", &format!("api {ITEMS}")).err().contains("404"));
}

#[test]
fn a_public_project_hides_private_issues_and_needs_roles_to_change() {
    let world = TestWorld::from_json(FIXTURE);
    let denied =
        |login, line: &str| assert!(as_user(&world, login, line).err().contains("correct permissions"), "{line}");
    denied("sam", "project edit 1 --owner acme --visibility PUBLIC");
    denied("sam", "project delete 1 --owner acme");
    denied("sam", "project create --owner maria --title Mine");
    gh(&world, "project edit 1 --owner acme --visibility PUBLIC");
    denied("guest", "project item-create 1 --owner acme --title Spam");
    let url = gh(&world, "repo create acme/secret --private");
    gh(&world, "issue create -R acme/secret -t Hidden -b '' -p Roadmap");
    let seen = as_user(&world, "guest", "project item-list 1 --owner acme --format json").ok();
    assert!(seen.contains(r#""totalCount":3"#) && !seen.contains("Hidden") && !seen.contains(&url), "{seen}");
    assert_eq!(as_user(&world, "guest", &format!("api {ITEMS} -q length")).ok(), "2");
}

#[test]
fn a_member_who_is_removed_loses_the_projects_that_they_made() {
    let world = TestWorld::from_json(FIXTURE);
    as_user(&world, "sam", "project create --owner acme --title Own").ok();
    gh(&world, "api -X DELETE orgs/acme/members/sam");
    assert!(as_user(&world, "sam", "project view 2 --owner acme").err().contains("Could not resolve to a ProjectV2"));
}

#[test]
fn an_item_follows_its_issue() {
    let world = TestWorld::from_json(FIXTURE);
    gh(&world, "issue edit 2 --add-project Roadmap");
    gh(&world, "issue close 1");
    gh(&world, "issue delete 2 --yes");
    assert_eq!(items(&world, ".status // \"none\""), "Done,none");
    gh(&world, "repo create acme/other --public");
    gh(&world, "project link 1 --repo acme/other");
    gh(&world, "issue transfer 1 acme/other");
    gh(&world, "repo rename moved -R acme/other --yes");
    assert_eq!(items(&world, ".content.repository // empty"), "acme/moved");
    gh(&world, "repo delete acme/moved --yes");
    assert_eq!(items(&world, ".title"), "Idea");
    assert!(world.db()["projects"][0]["repositories"].is_null());
}

#[test]
fn rest_sets_values_and_pages_and_diff_reports_it() {
    let world = TestWorld::from_json(FIXTURE);
    let field = gh(&world, "api orgs/acme/projectsV2/1/fields -q '.[] | select(.name == \"Status\") | .id'");
    let item = gh(&world, &format!("api {ITEMS} -f type=Issue -f owner=acme -f repo=shop -F number=2 -q .id"));
    let set = |value| format!("gh api -X PATCH {ITEMS}/{item} -F 'fields[][id]={field}' -f 'fields[][value]={value}'");
    assert!(world.standin(&set("nonsense")).err().contains("does not belong to the field"));
    world.standin(&set("47fc9ee4")).ok();
    assert_eq!(
        gh(&world, &format!("api '{ITEMS}/{item}?fields={field}' -q '.fields[].value.name.raw'")),
        "In Progress"
    );
    assert_eq!(gh(&world, &format!("api '{ITEMS}?per_page=2' --paginate -q '.[].content.title'")), "Cart\nIdea\nTax");
    gh(&world, "issue close 1");
    let diff = world.standin("diff").stdout;
    assert!(diff.contains("project acme/1 item acme/shop#1: values.Status Todo -> Done"), "{diff}");
    assert!(diff.contains("project acme/1 item acme/shop#2: created"), "{diff}");
}

#[test]
fn a_deleted_project_does_not_give_up_its_number() {
    let world = TestWorld::from_json(FIXTURE);
    gh(&world, "project delete 1 --owner acme");
    assert_eq!(gh(&world, "project create --owner acme --title Next --format json -q .number"), "2");
}

#[test]
fn a_fixture_whose_items_do_not_fit_is_refused() {
    for (old, new, complaint) in [
        (r#""Status": "Todo""#, r#""Status": "Soon""#, r#"cannot hold "Soon""#),
        (r#""Points": 8"#, r#""Size": 8"#, r#"no field "Size""#),
        (r#""content": 1"#, r#""content": 7"#, "there is no issue 7"),
        (r#""name": "Points""#, r#""name": "sprint""#, "already been taken"),
    ] {
        let world = TestWorld::unmade();
        fs::write(world.scratch("db.json"), FIXTURE.replace(old, new)).unwrap();
        let said = world.standin("init --fixture db.json").err();
        assert!(said.contains("projects[0]") && said.contains(complaint), "{said}");
    }
}
