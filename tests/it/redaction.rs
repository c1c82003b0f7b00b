//! What the audit log keeps of a line that holds a credential.

use forge::world::audit::holds_a_secret;
use serde_json::Value;

use crate::support::TestWorld;

/// The log's entry for `line`, which may well be refused.
fn logged(world: &TestWorld, line: &str) -> Value {
    world.run(line);
    serde_json::from_str(&world.standin("log --json -n 1").ok()).unwrap()
}

#[test]
fn no_credential_is_logged_however_it_is_written() {
    let world = TestWorld::new();
    for line in [
        "gh auth login --token canary",
        "gh auth login -t canary",
        "echo canary | gh auth logn --with-tokn",
        "gh api user --token=canary",
        "gh api user --tokn canary",
        "gh api user --password 'two canary'",
        "gh config set oauth_token canary",
        "gh api user -H 'Authorization:\tBearer canary'",
        "gh api user -H $'Authorization:\\tBearer canary'",
        "gh api user -H 'Authorization: Digest username=\"a\", response=\"canary\"'",
        "gh api user -H 'Authorization Bearer canary'",
        "gh api user -HAuthorization:\\ Negotiate\\ canary",
        "gh api user -H 'Proxy-Authorization : Basic canary' -H 'X-Api-Key: canary' -H 'Cookie: a=b; c=canary'",
        "gh api 'user?client_secret=canary'",
        "git ls-remote https://me:canary@github.com/acme/webshop",
        "GH_TOKEN=canary gh api user",
        "env GITHUB_PAT=\"a canary\" API_KEY=canary SECRET_2=$(echo canary) gh api user",
        "T=canary\ncurl -H \"Authorization: Bearer $T\" \"$URL\"",
        "curl -u me:canary \"$URL\"",
        "# it's a script\ncat >config <<EOF\nAuthorization: Custom canary\n{\"password\": \"a canary\"}\ntoken = canary\nEOF",
        "gh api repos/acme/webshop/hooks -f 'config[secret]=a canary'",
        "gh webhook forward --secret canary",
        "gh secrte set KEY -b canary",
        "gh sercet st KEY -b canary",
        "gh secret -R acme/webshop ste KEY -b canary",
        "gh set secret KEY -b canary",
        "hg Secret Set KEY -b canary",
        "gh secretset KEY canary",
        "gh se'cr'et s\\et KEY -b canary",
        "gh -b canary secret -R acme/webshop set KEY",
        "gh secret \\\n set KEY <<EOF\nit's canary\nEOF",
        "gh secrets create KEY canary",
        "sh -c 'gh secret set KEY -b canary'",
        "gh api -X PUT repos/a/b/actions/secrets/KEY -f value=canary; ls",
    ] {
        let entry = logged(&world, line).to_string();
        assert!(!entry.contains("canary"), "{line}: {entry}");
    }
}

#[test]
fn the_rest_of_the_line_stays() {
    let world = TestWorld::new();
    for (line, kept) in [
        ("echo 'ghp_0123456789abcdefghij' highs_and_lows", "echo 'ghp_***' highs_and_lows"),
        ("echo ghp_01234567\"89abcdef\"ghij é", "echo ghp_*** é"),
        ("gh api -H 'Authorization: Bearer 5f3a' user", "gh api -H 'Authorization: Bearer ***' user"),
        ("gh api -H authorization:5f3a user", "gh api -H authorization:*** user"),
        ("GH_TOKEN='5f3a' gh api user", "GH_TOKEN='***' gh api user"),
        ("echo /user?access_token=5f3a&page=2", "echo /user?access_token=***&page=2"),
        ("echo https://me:5f3a@github.com/a/b@c", "echo https://***@github.com/a/b@c"),
    ] {
        assert_eq!(logged(&world, line)["command"], kept);
    }
}

#[test]
fn ordinary_lines_are_left_alone() {
    for line in [
        "gh secret list -R acme/webshop",
        "gh secret -R acme/webshop delete KEY",
        "grep -rn secret src",
        "gh issue create --title 'Rotate the secret' --body 'Then set it again'",
        "gh browse https://github.com/a@b token=",
        "gh auth status --show-token -h github.com",
        "gh auth login --web",
        "gh auth logout --user sam",
        "gh cache list --key linux | sort --key=2",
        "git push -u origin a:b",
        "gh api repos/acme/webshop/actions/secrets",
    ] {
        assert!(!holds_a_secret(line), "{line}");
    }
}
