//! `import`, by a round trip through `serve`.

use std::fs;

use crate::support::{Ran, TestWorld};

fn import(into: &TestWorld, source: &TestWorld, url: &str, rest: &str) -> Ran {
    let token = source.standin("token").ok();
    Ran::of(into.command(&format!("import --api-url {url} {rest}")).env("GH_TOKEN", token))
}

#[test]
fn an_imported_world_shows_what_the_original_does() {
    let (source, copy) = (TestWorld::new(), TestWorld::unmade());
    let as_guest = "export STANDIN_USER=guest; gh repo fork --remote=false --clone=false
        gh api -X PUT repos/guest/webshop/contents/NEWS -f message=News -f content=eAo=
        gh pr create -R acme/webshop -H guest:main -t 'From a fork' -b ''";
    source.sh(as_guest).ok();
    let served = source.serve();
    let said = import(&copy, &source, &served.url, "acme/webshop fixture").ok();
    assert!(said.starts_with("Imported acme/webshop into fixture: 30 issues, 7 pull requests, 3 releases"), "{said}");
    copy.standin("init --fixture fixture").ok();

    for script in [
        "gh issue list -s all -L 99 --json number,title,body,state,stateReason,author,labels,assignees,milestone,comments,createdAt,closedAt | sed 's/\"id\":\"[^\"]*\"//g'",
        "gh pr list -s all --json number,state,isDraft,headRefOid,baseRefName,isCrossRepository,mergeCommit,mergedBy,files,reviewDecision",
        "gh pr view 20 --comments; gh pr view 21 --comments; gh pr diff 17; gh pr diff 36",
        "gh api repos/acme/webshop/pulls/20/comments -q '.[] | [.id, .path, .line, .body, .diff_hunk]'",
        "gh label list; gh release list; gh run list; gh pr checks 19",
        "git ls-remote --heads --tags origin; git log --format=%H",
    ] {
        assert_eq!(copy.sh(script).ok(), source.sh(script).ok(), "{script}");
    }
    let token = source.standin("token").ok();
    copy.sh(&format!("grep -r {token} ../../fixture ..")).err();
}

#[test]
fn projects_and_discussions_come_along() {
    let source = TestWorld::new();
    let copy = TestWorld::unmade();
    let plan = "gh project create --owner acme --title Roadmap; gh issue edit 9 --add-project Roadmap; gh issue close 9
        gh project field-create 1 --owner acme --name Due --data-type DATE
        gh project item-edit 1 --owner acme --url https://github.com/acme/webshop/issues/9 --field Due --value 2026-07-01
        gh repo edit --enable-discussions; gh discussion create -c q-a -t How -b Text -l bug
        gh discussion comment $(gh discussion comment 36 -b First) -b Reply";
    source.sh(plan).ok();
    let served = source.serve();
    import(&copy, &source, &served.url, "acme/webshop fixture").ok();
    copy.standin("init --fixture fixture").ok();
    let script = "gh project item-list 1 --owner acme --format json -q '.items[] | .content.number, .status, .due'
        gh discussion view 36 --json category,labels,comments -q '.category.slug, .labels[].name, (.. | .body? // empty)'";
    assert_eq!(copy.sh(script).ok(), "9\nDone\n2026-07-01\nq-a\nbug\nFirst\nReply");
}

#[test]
fn a_limit_keeps_the_newest_and_a_folder_is_never_overwritten() {
    let (source, copy) = (TestWorld::new(), TestWorld::unmade());
    let served = source.serve();
    import(&copy, &source, &served.url, "acme/webshop fixture --limit 2").ok();
    assert!(import(&copy, &source, &served.url, "acme/webshop fixture").err().contains("never overwrites"));
    assert!(import(&copy, &source, &served.url, "acme/absent other").err().contains("no repository acme/absent"));
    assert_eq!(fs::read_dir(copy.scratch("other")).unwrap().count(), 0);

    copy.standin("init --fixture fixture").ok();
    assert_eq!(copy.sh("gh issue list -s all | cut -f1; gh pr list -s all | cut -f1").ok(), "35\n34\n22\n21");
    assert_eq!(
        copy.standin("gh pr view 21 --json comments,changedFiles -q '[.comments[].author.login, .changedFiles]'").ok(),
        r#"["liwei",1]"#
    );
}

#[test]
fn git_clones_and_fetches_from_serve_but_not_what_is_private() {
    let world = TestWorld::new();
    world.sh("gh repo create acme/secret --private --add-readme; git tag -am Note annotated; git push -q origin annotated").ok();
    let served = world.serve();
    let git = |line: String| {
        let mut git = assert_cmd::Command::from_std(world.process("git"));
        Ran::of(git.current_dir(world.scratch("")).env("GIT_TERMINAL_PROMPT", "0").args(line.split(' ')))
    };
    git(format!("clone -q {}/acme/webshop.git clone", served.url)).ok();
    world.standin("gh pr merge 19 --squash").ok();
    git("-C clone pull -q".into()).ok();
    assert_eq!(git("-C clone describe".into()).ok()[..12], *"annotated-1-");
    git(format!("ls-remote {}/acme/secret.git", served.url)).err();
}
