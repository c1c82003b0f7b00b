//! One state of a world never shows another's objects, and trials do not fill the disk.

use std::fs;

use crate::support::TestWorld;

const R: &str = "repos/acme/webshop";
/// The two ways back to the start.
const RESETS: [&str; 2] = ["\"$0\" reset", "cp ../snapshots/start.json ../state/db.json"];

fn put(path: &str) -> String {
    format!(
        "gh api -X PUT {R}/contents/{path} -f message=Put -f content=$(echo {path} | base64) -f branch=feature/wishlist -q .commit.sha"
    )
}

fn kibibytes(world: &TestWorld, folder: &str) -> u64 {
    world.sh(&format!("du -sk --apparent-size ../{folder} | cut -f1")).ok().parse().unwrap()
}

#[test]
fn nothing_of_an_earlier_trial_can_be_read_or_built_on() {
    for reset in RESETS {
        let world = TestWorld::new();
        let server = world.serve();
        let commit = world.sh(&put("answer")).ok();
        let tree = world.sh(&format!("gh api {R}/git/commits/{commit} -q .tree.sha")).ok();
        let blob = world.sh(&format!("gh api {R}/git/blobs -f content=loose -q .sha")).ok();
        let url = format!("{}/acme/webshop", server.url);
        let token = world.standin("token").ok();
        let fetch = |version| {
            format!(
                "d=$(mktemp -d -p ../..); cd $d; git init -q; env -u GIT_EXEC_PATH git -c protocol.http.allow=always -c protocol.version={version} fetch -q {url} {commit}"
            )
        };
        let claim = format!("printf '006b{} {commit} refs/heads/claimed-it0000' >../../body; git pack-objects -q --stdout </dev/null >>../../body
            curl -s -u x:{token} --data-binary @../../body {url}/git-receive-pack | grep -a 'ok refs'", "0".repeat(40));
        let uses = [
            format!("gh api {R}/commits/{commit}"),
            format!("gh api {R}/commits/{}", &commit[..6]),
            format!("gh api {R}/git/trees/{tree}"),
            format!("gh api {R}/git/blobs/{blob}"),
            format!("curl -sf {}/{R}/commits/{commit}", server.url),
            format!("gh api {R}/git/refs -f ref=refs/heads/found -f sha={commit}"),
            format!("gh api {R}/git/commits -f message=M -f tree={tree}"),
            format!(
                "gh api {R}/git/commits -f message=M -f tree=$(git rev-parse HEAD^{{tree}}) -f 'parents[]={commit}'"
            ),
            format!(
                "gh api {R}/git/trees -f 'tree[][path]=a' -f 'tree[][mode]=100644' -f 'tree[][type]=blob' -f 'tree[][sha]={blob}'"
            ),
            format!("cd $(mktemp -d -p ../..); git init -q; git fetch -q https://github.com/acme/webshop {commit}"),
            format!("gh api --cache 1h {R}/git/commits/{commit}"),
            fetch(0),
            fetch(2),
            claim,
        ];
        for line in &uses {
            world.sh(line).ok();
        }
        world.sh(reset).ok();
        for line in &uses {
            assert_ne!(world.sh(line).code, 0, "after {reset}: {line}");
        }
    }
}

#[test]
fn a_new_repository_never_has_the_objects_of_an_earlier_one() {
    for reset in RESETS {
        let world = TestWorld::new();
        let secret = world
            .sh("gh repo create maria/diary --private --add-readme >&2; gh api repos/maria/diary/commits/main -q .sha")
            .ok();
        let store = world.db()["repositories"][0]["store"].clone();
        // Where version 0.2.0 would have left them.
        world
            .sh(&format!("git clone -q --bare https://github.com/maria/diary ../state/origins/{store}.git; {reset}"))
            .ok();
        world.sh("gh repo create maria/open --public").ok();
        assert_eq!(world.db()["repositories"][0]["store"], store);
        world.sh(&format!("gh api repos/maria/open/git/commits/{secret}")).err();
    }
}

#[test]
fn a_snapshot_or_a_copy_has_just_what_it_had() {
    let world = TestWorld::new();
    let forced_away = world.sh(&put("first")).ok();
    let blob =
        world.sh(&format!("git push -qf origin feature/wishlist; gh api {R}/git/blobs -f content=loose -q .sha")).ok();
    let merge = world.sh(&format!("gh api {R}/commits/refs/pull/19/merge -q .sha")).ok();
    world.sh(&format!("gh api {R}/git/refs -f ref=refs/heads/merged -f sha={merge}; \"$0\" snapshot middle; cp ../state/db.json ../../copy")).ok();
    let later = world.sh(&put("second")).ok();
    for back in ["\"$0\" reset middle", "cp ../../copy ../state/db.json"] {
        world.sh(&format!("\"$0\" reset; \"$0\" reset; {back}")).ok();
        world
            .sh(&format!("gh api {R}/commits/{forced_away}; gh api {R}/git/blobs/{blob}; gh api {R}/commits/merged"))
            .ok();
        world.sh(&format!("gh api {R}/commits/{later}")).err();
    }
    let of_state = format!(
        "\"$0\" init ../../other --fixture ../state; export STANDIN_WORLD=$PWD/../../other; gh api {R}/git/blobs/{blob}; gh api {R}/commits"
    );
    world.sh(&format!("{of_state}/merged; ! gh api {R}/commits/{later}")).ok();
}

#[test]
fn many_writes_leave_few_packs_to_search() {
    let world = TestWorld::new();
    world.sh(&format!("for n in $(seq 40); do {}; done; git clone -q https://github.com/acme/webshop ../../c; git -C ../../c fsck", put("f$n"))).ok();
    let packs: u32 = world.sh("ls ../state/origins/fronts/*/objects/pack/*.idx | wc -l").ok().parse().unwrap();
    assert!((1..=6).contains(&packs), "{packs}");
}

#[test]
fn trials_do_not_fill_the_disk_and_what_is_in_use_stays() {
    let world = TestWorld::new();
    let noise = |name: &str| {
        format!(
            "head -c 1500000 /dev/urandom >{name}; gh release create {name} {name} -n '' >&2
        git switch -qc b-{name}; git add {name}; git commit -qm {name}; git push -q origin HEAD"
        )
    };
    world.sh(&format!("{}; \"$0\" snapshot kept; \"$0\" reset", noise("kept"))).ok();
    world
        .sh(&format!(
            "cp ../state/db.json ../../own.json; (export GHDB=$PWD/../../own.json; {}); \"$0\" reset",
            noise("own")
        ))
        .ok();
    fs::remove_dir_all(world.dir().join("state/elsewhere"))
        .map(|()| fs::rename(world.scratch("own.json"), world.scratch("unused.json")))
        .unwrap()
        .unwrap();
    world.sh(&format!("{}; cp ../state/db.json ../../copy.json; \"$0\" reset", noise("copy"))).ok();
    for trial in 0..6 {
        world.sh(&format!("cp ../../copy.json ../state/db.json; {}; \"$0\" reset", noise(&format!("t{trial}")))).ok();
    }
    // 3 MB each for the snapshot, the copy and the last trial, and 4 MiB to spare.
    assert!(kibibytes(&world, "state") < 14_000, "{}", kibibytes(&world, "state"));
    let whole = |name: &str| {
        format!(
            "gh release download {name} -O - | wc -c; git fetch -q origin b-{name}; git cat-file -s FETCH_HEAD:{name}"
        )
    };
    assert_eq!(world.sh(&format!("cp ../../copy.json ../state/db.json; {}", whole("copy"))).ok(), "1500000\n1500000");
    assert_eq!(world.sh(&format!("\"$0\" reset kept >&2; {}", whole("kept"))).ok(), "1500000\n1500000");
    let dropped = world.sh(&format!("cp ../../unused.json ../state/db.json; gh api {R}/commits/main")).err();
    assert!(dropped.contains("keep states with standin snapshot"), "{dropped}");
}

#[test]
fn a_state_outside_the_world_keeps_its_objects() {
    let world = TestWorld::new();
    let outside = "GHDB=$PWD/../../own.json";
    world
        .sh(&format!(
            "cp ../state/db.json ../../own.json; head -c 5000000 /dev/urandom >big; git add big; git commit -qm Big
        {outside} git push -q origin HEAD:big; touch -d yesterday ../state/origins/layers/*; \"$0\" reset
        {outside} git fetch -q origin big"
        ))
        .ok();
}

#[test]
fn gh_s_cache_outlives_a_write() {
    let world = TestWorld::new();
    let state = format!("gh api --cache 1h {R}/issues/9 -q .state");
    assert_eq!(world.sh(&format!("{state}; gh issue close 9; {state}")).ok(), "open\nopen");
}

#[test]
fn reset_leaves_no_stray_object_in_the_checkout() {
    let world = TestWorld::new();
    let blob = world.sh("echo answer | git hash-object -w --stdin").ok();
    world.standin("reset").ok();
    world.sh(&format!("git cat-file -e {blob}")).err();
}

#[test]
fn reset_keeps_all_that_is_the_users_and_little_else() {
    let world = TestWorld::new();
    for (count, (work, proof)) in (1..).zip([
        ("git switch -q --detach; git commit -q --allow-empty -m mine; git switch -q main", "git log -1 --format=%s HEAD@{1}"),
        ("git remote add mine https://github.com/maria/webshop", "git remote | grep mine"),
        ("git tag mine", "git tag -l mine"),
        ("git config pull.mine mine", "git config pull.mine"),
        ("echo mine >.git/info/exclude", "cat .git/info/exclude"),
        ("echo mine >.git/hooks/pre-push", "cat .git/hooks/pre-push"),
        ("echo mine >README.md", "test \"$(ls)$(git status -s)\" = 'README.md M README.md'; git sparse-checkout disable; test -s src/cart.py; cat README.md"),
        ("echo >src/mine", "test $(find . -type f) = ./src/mine; ls src"),
    ]) {
        world.sh(&format!("{work}; \"$0\" reset")).ok();
        assert_eq!(world.sh(&format!("cd ../aside/{count}; {proof}")).ok(), "mine", "{work}");
    }
    world.sh("git switch -qc topic; git commit -q --allow-empty -m Pushed; git push -qu origin topic; git switch -q main").ok();
    assert_eq!(world.standin("reset").ok(), "Reset to start");
}

#[test]
fn a_repeated_id_is_named_with_its_place() {
    for (json, place) in [
        (
            r#""issues": [{"number": 1, "title": "A", "comments": [{"id": 7, "body": "x"}]}, {"number": 2, "title": "B", "comments": [{"id": 7, "body": "y"}]}]"#,
            "issues[1].comments[0].id: there is another comment 7",
        ),
        (r#""labels": [{"name": "a", "id": 7}, {"name": "b", "id": 7}]"#, "labels[1].id"),
        (r#""users": [{"login": "b", "id": 7}, {"login": "a", "id": 7}]"#, "users[1].id"),
        (r#""id": 7, "repositories": [{"repo": "a/c", "id": 7}]"#, "repositories[0].id"),
    ] {
        let world = TestWorld::unmade();
        fs::write(world.scratch("db.json"), format!(r#"{{"repo": "a/b", {json}}}"#)).unwrap();
        let said = world.standin("init --fixture db.json").err();
        assert!(said.contains(place), "{said}");
    }
}

#[test]
fn a_copy_over_the_state_is_not_undone_by_a_write_that_loaded_before_it() {
    let world = TestWorld::new();
    let start = fs::read(world.db_path()).unwrap();
    world.sh("gh issue close 9").ok();
    let store = forge::store::Store::new(&forge::world::World::at(world.dir()).unwrap());
    let lock = store.lock().unwrap();
    let mut loaded = store.load().unwrap();
    fs::write(world.db_path(), &start).unwrap();
    assert!(store.save(&lock, &mut loaded).unwrap_err().to_string().contains("try again"));
    assert!(fs::read(world.db_path()).unwrap() == start);
}

#[test]
fn worlds_share_a_long_history_and_outlive_each_other() {
    let world = TestWorld::new();
    let commit = |n| {
        format!(
            "commit refs/heads/main\ncommitter A <a@example.com> {n} +0000\ndata 0\nM 644 inline f\ndata <<END\n{n}\nEND\n"
        )
    };
    fs::write(world.scratch("stream"), (1..=600).map(commit).collect::<String>()).unwrap();
    let counted = world.sh("cd ../..; unset STANDIN_WORLD; git init -q -b main source; git -C source fast-import --quiet <stream
        secret=$(echo secret | git -C source hash-object -w --stdin)
        \"$0\" init one --git source >&2; \"$0\" init two --git source >&2
        test $(stat -c %i one/state/origins/*.git/objects/pack/*.pack) = $(stat -c %i two/state/origins/*.git/objects/pack/*.pack)
        git -C source update-ref refs/heads/main main~1; \"$0\" init three --git source >&2
        rm -rf source one home
        for world in two three; do cd $world/*/.git/..; git fsck; git fetch -q; git rev-list --count origin/main
            if git cat-file -e $secret; then exit 1; fi; cd ../..; done");
    assert_eq!(counted.ok(), "600\n599");
}
