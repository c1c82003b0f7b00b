//! Starting a repository, and all that can then happen to it.

use crate::support::TestWorld;

const KEY: &str = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA production";

#[test]
fn a_repository_from_its_first_push_to_its_deletion() {
    let world = TestWorld::new();
    let maria = |line: &str| world.standin(&format!("gh {line}"));
    let sam = |line: &str| world.standin(&format!("--as sam gh {line}"));

    // Maria publishes a folder of hers, and sets the repository up.
    let published = world.sh(&format!(
        "mkdir ../../docs && cd ../../docs && echo '# Docs' > README.md && git init -q -b main && git add .
         git -c user.name=Maria -c user.email=maria@acme.example commit -qm Start
         gh repo create acme/docs --public --source . --push
         gh repo edit --description 'How the shop works' --add-topic manual --delete-branch-on-merge
         echo '{KEY}' | gh repo deploy-key add -
         gh api -X PUT repos/acme/docs/environments/live --silent
         gh secret set DEPLOY_TOKEN --env live --body hunter2
         gh variable set REGION --body eu"
    ));
    assert!(published.ok().starts_with("https://github.com/acme/docs\n"));
    assert_eq!(maria("repo view acme/docs").ok(), "name:\tacme/docs\ndescription:\tHow the shop works\n--\n# Docs\n");
    assert_eq!(maria("repo deploy-key list -R acme/docs --json title -q .[].title").ok(), "production");
    assert_eq!(maria("secret list -R acme/docs --env live --json name -q .[].name").ok(), "DEPLOY_TOKEN");
    assert!(!world.db().to_string().contains("hunter2"));
    assert_eq!(maria("variable get REGION -R acme/docs").ok(), "eu");

    // Sam can only read it, so he works in a fork, and syncs that after the merge.
    let add_page =
        |repo| format!("api -X PUT repos/{repo}/contents/faq.md -f branch=faq -f message=FAQ -f content=RkFRCg==");
    assert!(sam(&add_page("acme/docs").replace("-f branch=faq", "")).err().ends_with("(HTTP 403)"));
    assert_eq!(sam("repo fork acme/docs").ok(), "https://github.com/sam/docs");
    let head = sam("api repos/sam/docs/commits/main -q .sha").ok();
    sam(&format!("api repos/sam/docs/git/refs -f ref=refs/heads/faq -f sha={head}")).ok();
    sam(&add_page("sam/docs")).ok();
    assert_eq!(
        sam("pr create -R acme/docs --head sam:faq --title FAQ --body ''").ok(),
        "https://github.com/acme/docs/pull/1"
    );
    maria("pr merge 1 -R acme/docs --squash").ok();
    assert!(sam("repo read-file faq.md -R sam/docs").err().contains("Not Found"));
    sam("repo sync sam/docs").ok();
    assert_eq!(sam("repo read-file faq.md -R sam/docs").ok(), "FAQ");

    // After a rename, the old name still leads to it, for the API and for git.
    maria("repo rename manual -R acme/docs").ok();
    assert_eq!(maria("api repos/acme/docs -q .full_name").ok(), "acme/manual");
    assert_eq!(world.sh("cd ../../docs && gh repo sync && cat faq.md").ok(), "FAQ");

    // An archived repository is read-only.
    maria("repo archive acme/manual --yes").ok();
    assert!(maria("label create late -R acme/manual").err().contains("archived so is read-only"));
    maria("repo unarchive acme/manual --yes").ok();

    // Only an admin can delete it, and not by its old name. A public fork outlives it.
    assert!(sam("repo delete acme/manual --yes").err().contains("Must have admin rights"));
    assert!(maria("repo delete acme/docs --yes").err().contains("has changed name"));
    maria("repo delete acme/manual --yes").ok();
    assert_eq!(maria("repo list acme --json name -q .[].name").ok(), "webshop");
    assert_eq!(sam("repo view docs --json isFork -q .isFork").ok(), "false");
    assert_eq!(sam("repo read-file faq.md -R sam/docs").ok(), "FAQ");
}

#[test]
fn a_private_repository_is_seen_through_a_role_or_a_team_and_takes_its_forks_with_it() {
    let world = TestWorld::new();
    let role = |user: &str| {
        world.standin(&format!("--as {user} gh repo view acme/vault --json viewerPermission -q .viewerPermission"))
    };
    world.standin("gh repo create acme/vault --private --add-readme").ok();
    assert!(role("guest").err().contains("Could not resolve to a Repository"));
    assert_eq!(role("sam").ok(), "READ");

    world
        .sh("gh api -X PUT repos/acme/vault/collaborators/guest -f permission=triage
              gh api orgs/acme/teams -f name='Key Holders'
              gh api -X PUT orgs/acme/teams/key-holders/memberships/sam
              gh api -X PUT orgs/acme/teams/key-holders/repos/acme/vault -f permission=push")
        .ok();
    assert_eq!((role("guest").ok(), role("sam").ok()), ("TRIAGE".into(), "WRITE".into()));

    world.standin("--as sam gh repo fork acme/vault").ok();
    world.standin("gh repo delete acme/vault --yes").ok();
    assert_eq!(world.standin("--as sam gh repo list").ok(), "");
}

#[test]
fn a_template_gives_its_files_and_none_of_its_history() {
    let world = TestWorld::new();
    assert!(world.standin("gh repo create shop --public --template acme/webshop").err().contains("not a template"));
    world.standin("gh repo edit --template").ok();
    let cloned = world.sh("cd ../.. && gh repo create 'my shop' --public --template acme/webshop --clone >/dev/null
                           git -C my-shop log --all --format='%T %s'");
    assert_eq!(cloned.ok(), world.sh("git log -1 --format='%T Initial commit'").ok());
    assert!(world.standin("gh repo create MY-SHOP --public").err().contains("Name already exists on this account"));
    assert!(world.standin("gh repo create .. --public").err().contains("Name is reserved"));
}

#[test]
fn the_primary_repository_can_be_deleted_and_made_anew() {
    let world = TestWorld::new();
    world.standin("gh repo delete acme/webshop --yes").ok();
    assert!(world.standin("gh issue list").err().contains("Could not resolve to a Repository"));
    world.standin("gh repo create acme/webshop --public").ok();
    assert_eq!(world.standin("gh issue create -t First -b ''").ok(), "https://github.com/acme/webshop/issues/1");
    world.standin("reset").ok();
    assert_eq!(world.standin("gh issue view 12 --json assignees -q .assignees[].login").ok(), "liwei");
}

#[test]
fn in_the_sandbox_what_needs_the_disk_is_refused_before_any_change() {
    let world = TestWorld::new();
    let before = world.db();
    for line in
        ["gh repo create x --public --clone", "gh repo fork --remote", "gh repo clone acme/webshop", "gh repo sync"]
    {
        assert!(world.run(line).err().contains("would write to disk"), "{line}");
    }
    assert_eq!(world.db(), before);
    assert_eq!(world.run("gh repo read-file src/payments.py | grep -c '^DEFAULT_CURRENCY'").ok(), "1");
}

#[test]
fn a_change_of_visibility_keeps_private_commits_from_public_relatives() {
    let world = TestWorld::new();
    let commit = |user: &str, repo: &str| {
        let put = format!("-X PUT repos/{repo}/contents/{user}.txt -f message=Secret -f content=eAo= -q .commit.sha");
        world.standin(&format!("--as {user} gh api {put}")).ok()
    };
    let is_public =
        |repo: &str, sha: &str| world.standin(&format!("--as guest gh api repos/{repo}/commits/{sha}")).code == 0;
    let make = |visibility| format!("gh repo edit --visibility {visibility} --accept-visibility-change-consequences");

    world.standin("--as sam gh repo fork").ok();
    world.standin(&make("private")).ok();
    let marias = commit("maria", "acme/webshop");
    assert!(!is_public("sam/webshop", &marias));

    world.standin("--as liwei gh repo fork").ok();
    let liweis = commit("liwei", "liwei/webshop");
    world.standin(&make("public")).ok();
    assert!(is_public("acme/webshop", &marias) && !is_public("acme/webshop", &liweis));
    assert_eq!(world.sh("git pull -q && git fsck --no-dangling && gh pr diff 19 --name-only | wc -l").ok(), "2");
}
