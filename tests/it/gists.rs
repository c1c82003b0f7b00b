//! Gists, and users' keys.

use serde_json::json;

use crate::support::{Ran, TestWorld};

/// Runs `script` beside the checkout, with `$url` and `$id` naming a new secret gist.
fn with_gist(world: &TestWorld, script: &str) -> Ran {
    world.sh(&format!(
        "cd $(mktemp -dp ../..); url=$(echo one | gh gist create -f a.txt 2>&-); id=${{url##*/}}\n{script}"
    ))
}

#[test]
fn pushes_and_edits_share_one_history() {
    let world = TestWorld::new();
    let script = "gh gist clone $url copy -- -q; cd copy; echo two >b.md; git add .
        git -c user.name=M -c user.email=m@example.com commit -qm Two; git push -q
        gh gist rename $id a.txt c.txt; echo three | gh gist edit $id -f b.md -; git pull -q; cat b.md c.txt; ls
        first=$(gh api gists/$id/commits -q '.[3].version'); gh api gists/$id/$first -q '.files | keys[]'";
    assert_eq!(with_gist(&world, script).ok(), "three\none\nb.md\nc.txt\na.txt");
    assert!(world.standin("diff").stdout.contains("gist "));
    world.standin("reset").ok();
    assert_eq!(world.standin("gh gist list").ok(), "");
}

#[test]
fn a_gist_is_its_owners_and_has_no_folders() {
    let world = TestWorld::new();
    let commit = "gh gist clone $id copy -- -q; cd copy; mkdir d; echo >d/e; git add .; git -c user.name=M -c user.email=m@example.com commit -qm Folder";
    for (script, words) in [
        (format!("{commit}; git push"), "Gist does not support directories."),
        (format!("{commit}; STANDIN_USER=sam git push"), "denied to sam"),
        ("STANDIN_USER=sam gh api -X PATCH gists/$id -f description=Mine".into(), "HTTP 404"),
        ("STANDIN_USER=sam gh api -X DELETE gists/$id".into(), "HTTP 404"),
        ("gh api gists -f 'files[../x][content]=x'".into(), "HTTP 422"),
        ("gh gist edit $id -r a.txt".into(), "HTTP 422"),
        ("gh api gists/$id/comments".into(), "not implemented"),
    ] {
        let said = with_gist(&world, &script).err();
        assert!(said.contains(words), "{script}: {said}");
    }
    let seen = with_gist(&world, "export STANDIN_USER=sam; gh api users/maria/gists; echo; gh gist view $url");
    assert_eq!(seen.ok(), "[]\none");
}

#[test]
fn a_fixtures_gist_is_reached_on_its_own_hosts_under_exec() {
    let gist = json!({"name": "abc123", "files": {"a.txt": "one\n"}});
    let world = TestWorld::from_json(&json!({"repo": "acme/webshop", "gists": [gist]}).to_string());
    let script = "cd ../..; git clone -q https://gist.github.com/abc123.git copy; cd copy; echo two >a.txt
        git -c user.name=M -c user.email=m@example.com commit -qam Two; git push -q
        curl -sS $(gh api gists/abc123 -q '.files[].raw_url')";
    assert_eq!(Ran::of(world.command("exec -- sh -ec").arg(script)).ok(), "two");
}

#[test]
fn a_gpg_key_is_read_as_gpg_reads_it_and_a_private_key_is_never_kept() {
    let world = TestWorld::new();
    let add = |key: &str| Ran::of(world.command("gh gpg-key add").write_stdin(key));
    let key = include_str!("../gh/public-key.asc");
    add(&key.replace("PUBLIC", "PRIVATE")).err();
    add(&key[..key.len() / 2]).err();
    add(&key.replace('\n', "\r\n")).ok();
    assert!(add(key).err().contains("already exists"));
    let facts = "gh api user/gpg_keys -q '.[] | [.key_id, .emails[].email, .expires_at[:10], .can_sign, (.subkeys[] | .key_id, .can_sign)]'";
    let expected = r#"["4847F68FE310D847","maria@example.com","2040-01-01",true,"C34DD223194834F5",false]"#;
    assert_eq!(world.standin(facts).ok(), expected);
}

#[test]
fn an_ssh_key_signs_in_as_one_user_only() {
    let world = TestWorld::new();
    let key = "echo ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIOMqqnkVzrm0SdG6UOoqKLsabgH5C9okWi0dh2l9GKJl";
    world.sh(&format!("{key} | gh ssh-key add; {key} | gh ssh-key add --type signing")).ok();
    for other in ["STANDIN_USER=sam gh ssh-key add", "gh repo deploy-key add -"] {
        assert!(world.sh(&format!("{key} | {other}")).err().contains("key is already in use"));
    }
    let fingerprint = "gh api graphql -f query='{viewer {publicKeys(first: 9) {nodes {fingerprint}}}}' -q '..|strings'";
    assert_eq!(world.standin(fingerprint).ok(), "SHA256:+DiY3wvvV6TuJJhbpZisF/zLDA0zPMSvHdkr4UvCOqU");
}
