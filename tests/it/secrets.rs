//! Secrets, variables and environments.

use crate::support::TestWorld;

#[test]
fn only_a_secrets_name_is_kept() {
    let world = TestWorld::new();
    world.sh("gh secret set deploy_key --body hunter2; echo API=hunter2 | gh secret set --env-file -").ok();
    assert_eq!(world.sh("gh secret list | cut -f1").ok(), "API\nDEPLOY_KEY");
    // The second is its base64.
    assert_eq!(world.sh("grep -rlE 'hunter2|aHVudGVyMg' .. || echo nowhere").ok(), "nowhere");
}

#[test]
fn each_place_and_app_has_its_own_secrets() {
    let world = TestWorld::new();
    assert!(world.sh("gh secret set A --body x --env live").err().contains("HTTP 404"));
    world.sh("gh api -X PUT repos/acme/webshop/environments/live").ok();
    let places = ["", "--app dependabot", "--env live", "--org acme", "--org acme --app codespaces", "--user"];
    for (index, place) in places.iter().enumerate() {
        world.sh(&format!("gh secret set S{index} --body x {place}")).ok();
    }
    for (index, place) in places.iter().enumerate() {
        assert_eq!(world.sh(&format!("gh secret list {place} | cut -f1")).ok(), format!("S{index}"));
        assert_eq!(world.sh(&format!("gh secret delete S{index} {place}; gh secret list {place}")).ok(), "");
    }
}

#[test]
fn an_organisation_shares_a_variable_with_selected_repositories() {
    let world = TestWorld::new();
    let inherited =
        || world.sh("gh api repos/acme/webshop/actions/organization-variables --jq '.variables[].value'").ok();
    world.sh("gh variable set REGION --org acme --body eu").ok();
    assert_eq!(inherited(), "");
    world.sh("gh variable set REGION --org acme --body us --repos webshop").ok();
    assert_eq!(inherited(), "us");
    assert_eq!(
        world.sh("gh variable get region --org acme --json numSelectedRepos,value").ok(),
        r#"{"numSelectedRepos":1,"value":"us"}"#
    );
}

#[test]
fn names_and_roles_are_checked() {
    let world = TestWorld::new();
    for (line, cause) in [
        ("gh secret set my-key --body x", "can only contain alphanumeric characters"),
        ("gh variable set GITHUB_REF --body x", "must not start with GITHUB_"),
        ("--as guest gh variable list", "HTTP 403"),
        ("--as sam gh secret list --org acme", "HTTP 403"),
    ] {
        let error = world.standin(line).err();
        assert!(error.contains(cause), "{line}: {error}");
    }
}
