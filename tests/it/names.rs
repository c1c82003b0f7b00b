//! Whatever a branch, a tag, an asset, a repository or a snapshot is called, it stays in its folder.

use std::fs;

use serde_json::json;

use crate::support::{Ran, TestWorld};

#[test]
fn no_name_reaches_outside_its_folder() {
    let world = TestWorld::new();
    let head = world.sh("git rev-parse HEAD").ok();
    let absolute = world.scratch("stray").display().to_string();
    let climbs = (1..6).map(|levels| "../".repeat(levels) + "stray");
    for name in climbs.chain([absolute, "x/../../stray".into(), "..%2f..%2fstray".into(), "..\\stray".into()]) {
        let api = |method: &str, path: &str, body: serde_json::Value| {
            Ran::of(world.command("gh api --input - -X").args([method, path]).write_stdin(body.to_string()))
        };
        for prefix in ["refs/heads/", "refs/tags/"] {
            api("POST", "repos/acme/webshop/git/refs", json!({"ref": format!("{prefix}{name}"), "sha": head})).err();
        }
        api("POST", "repos/acme/webshop/branches/main/rename", json!({ "new_name": name })).err();
        api("POST", "repos/acme/webshop/releases", json!({ "tag_name": name })).err();
        api("POST", "repos/acme/webshop/branches/main/rename", json!({ "new_name": "HEAD" })).err();
        Ran::of(world.command("snapshot").arg(&name)).err();
        Ran::of(world.command("reset").arg(&name)).err();

        // As on GitHub, these are made plain rather than refused.
        let renamed = api("PATCH", "repos/acme/webshop", json!({ "name": name }));
        api("POST", "orgs/acme/repos", json!({ "name": name, "auto_init": true }));
        let release = world.standin("gh api repos/acme/webshop/releases/latest -q .id").ok();
        let query = form_urlencoded::Serializer::new(String::new()).append_pair("name", &name).finish();
        let repo =
            if renamed.code == 0 { world.db()["repo"].as_str().unwrap().to_owned() } else { "acme/webshop".into() };
        api("POST", &format!("https://uploads.github.com/repos/{repo}/releases/{release}/assets?{query}"), json!(1));
        world.standin("snapshot --force renamed").ok();
        world.standin("reset renamed").ok();
        world.standin("gh release download -p '*stray' --clobber -D downloads").ok();
        assert_eq!(world.sh("cd ../..; find . -name '*stray*' -not -path './world/webshop/downloads/*' -not -path './world/aside/*/downloads/*'").ok(), "", "{name}");
        world.standin("reset").ok();
    }
}

#[test]
fn nor_does_a_name_in_a_fixture() {
    for fixture in [
        json!({"repo": "a/../../stray"}),
        json!({"repo": "a/.."}),
        json!({"repo": "a/b", "default_branch": "../../../stray"}),
        json!({"repo": "a/b", "pulls": [{"number": 1, "title": "t", "head": "../../../stray"}]}),
        json!({"repo": "a/b", "releases": [{"tag": "../../../stray"}]}),
        json!({"repo": "a/b", "releases": [{"tag": "v1", "assets": [{"name": "x", "sha256": "../../../db.json"}]}]}),
    ] {
        let world = TestWorld::unmade();
        fs::write(world.scratch("db.json"), fixture.to_string()).unwrap();
        world.standin("init --fixture db.json").err();
        assert_eq!(fs::read_dir(world.scratch("")).unwrap().count(), 1, "{fixture}");
    }

    let assets = json!([{"name": "../../stray", "text": "x"}]);
    let world =
        TestWorld::from_json(&json!({"repo": "a/b", "releases": [{"tag": "v1", "assets": assets}]}).to_string());
    world.standin("gh release download v1 -D downloads");
    assert_eq!(world.sh("cd ../..; find . -name stray -not -path './world/b/downloads/*'").ok(), "");
}
