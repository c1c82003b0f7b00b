//! What `gh pr` does to the checkout, in and out of the sandbox, and its prompts.

use super::prompts::{DOWN, converse};
use crate::support::TestWorld;

const COMMIT: &str = "git -c user.name=Sam -c user.email=sam@example.com commit -q --allow-empty";

fn field(world: &TestWorld, pull: &str, name: &str) -> String {
    world.standin(&format!("gh pr view {pull} --json {name} --jq .{name}")).ok()
}

#[test]
fn merging_the_current_branch_leaves_the_checkout_on_the_merged_base() {
    let world = TestWorld::new();
    world.sh("gh pr checkout 19; gh pr merge --squash --delete-branch").ok();
    assert_eq!(world.sh("git branch --show-current").ok(), "main");
    assert_eq!(
        world.sh("git rev-parse HEAD").ok(),
        world.standin("gh pr view 19 --json mergeCommit --jq .mergeCommit.oid").ok()
    );
    assert_eq!(world.sh("git branch --list fix/negative-stock; git ls-remote origin fix/negative-stock").ok(), "");
}

#[test]
fn a_worktree_with_unsaved_work_survives_the_merge() {
    let world = TestWorld::new();
    let ran = world
        .sh("gh pr checkout 19 --worktree ../review; touch ../review/notes; gh pr merge 19 --merge --delete-branch");
    assert!(ran.stderr.contains("skipping local branch delete"), "{ran:#?}");
    assert!(world.dir().join("review/notes").exists());
    assert_eq!(field(&world, "19", "state"), "MERGED");
}

#[test]
fn a_branch_must_be_pushed_before_it_is_proposed() {
    let world = TestWorld::new();
    world.sh(&format!("git checkout -qb add_gift-cards; {COMMIT} -m One -m Why; {COMMIT} -m Two")).ok();
    assert!(world.standin("gh pr create --fill").err().starts_with("aborted: you must first push"));
    let url = world.sh("git push -qu origin HEAD; gh pr create --fill").ok();
    assert_eq!(field(&world, &url, "title"), "add gift cards");
    assert_eq!(field(&world, "", "body"), "- **One**\n- **Two**\n");
    assert!(world.standin("gh pr create --fill").err().ends_with(&format!("already exists:\n{url}")));
}

#[test]
fn a_forks_branch_is_checked_out_and_found_again() {
    let world = TestWorld::new();
    let script = format!(
        "gh repo fork --clone=false --remote=false; git checkout -qb idea; {COMMIT} -m Idea
         git push -q https://github.com/maria/webshop.git idea; gh pr create -H maria:idea -t Idea -b ''
         git checkout -q main; git branch -qD idea; gh pr checkout maria:idea"
    );
    world.sh(&script).ok();
    assert_eq!(world.sh("git log -1 --format=%s").ok(), "Idea");
    assert_eq!(field(&world, "", "isCrossRepository"), "true");
}

#[cfg(target_os = "linux")]
#[test]
fn in_the_sandbox_only_the_remote_branch_goes() {
    let world = TestWorld::new();
    world.sh("gh pr checkout 19").ok();
    assert!(world.run("gh pr checkout 20").err().contains("would write to disk"));
    let merged = world.run("gh pr merge --squash --delete-branch");
    assert!(merged.code == 0 && merged.stderr.contains("Kept local branch"), "{merged:#?}");
    assert_eq!(
        world.sh("git branch --show-current; git ls-remote origin fix/negative-stock").ok(),
        "fix/negative-stock"
    );
    let url = world.run("gh pr create --head feature/wishlist --fill").ok();
    assert_eq!(field(&world, &url, "headRefName"), "feature/wishlist");
}

#[test]
fn a_merge_is_planned_by_prompts() {
    let world = TestWorld::new();
    let turns = [
        ("What merge method", "squash\r"),
        ("Delete the branch on GitHub?", "n\r"),
        ("What's next?", &format!("{DOWN}\r")),
    ];
    let (code, shown) = converse(&world, "gh pr merge 19", &[&turns[..], &[("> Submit", "\r")]].concat());
    assert!(code == 0 && shown.contains("Squashed and merged"), "{shown}");
    let message = world.standin("gh api repos/{owner}/{repo}/commits/main --jq .commit.message").ok();
    assert!(message.starts_with("From the editor"), "{message}");
}

#[test]
fn a_review_is_written_in_the_editor() {
    let world = TestWorld::new();
    let turns = [("What kind of review", "request\r"), ("(e) to launch", "e"), ("Submit?", "y\r")];
    let (code, shown) = converse(&world, "gh pr review 19", &turns);
    assert!(code == 0 && shown.contains("Requested changes to"), "{shown}");
    let last = world.standin("gh pr view 19 --json reviews --jq '.reviews[-1] | [.state, .body]'").ok();
    assert_eq!(last, r#"["CHANGES_REQUESTED","From the editor\n"]"#);
}

#[test]
fn creating_offers_to_push() {
    let world = TestWorld::new();
    world.sh(&format!("git checkout -qb idea; {COMMIT} -m Idea")).ok();
    let (code, shown) = converse(&world, "gh pr create --fill", &[("Where should we push", "acme/webshop\r")]);
    assert_eq!(code, 0, "{shown}");
    assert_eq!(field(&world, "idea", "headRefOid"), world.sh("git rev-parse HEAD").ok());
}

#[test]
fn a_team_is_asked_for_a_review_until_one_of_its_members_gives_one() {
    let world = TestWorld::new();
    world
        .sh("gh api orgs/acme/teams -f name=Core -f privacy=closed; gh api -X PUT orgs/acme/teams/core/memberships/sam")
        .ok();
    let ask = "gh pr edit 20 --add-reviewer acme/core";
    assert!(world.standin(ask).err().contains("not a collaborator"));
    world.sh(&format!("gh api -X PUT orgs/acme/teams/core/repos/acme/webshop; {ask}")).ok();
    let awaiting = |query: &str| world.standin(&format!("gh pr list -S {query} --json number -q .[].number")).ok();
    let queries = ["team-review-requested:acme/core", "review-requested:sam", "user-review-requested:sam"];
    assert_eq!(queries.map(awaiting), ["20", "20", ""]);
    world.standin("--as sam gh pr review 20 --approve").ok();
    assert_eq!(queries.map(awaiting), ["", "", ""]);
}

#[test]
fn an_open_pull_request_has_a_merge_ref() {
    let world = TestWorld::new();
    let sha = world.standin("gh api repos/acme/webshop/pulls/19 -q .merge_commit_sha").ok();
    assert_eq!(world.sh("git fetch -q origin pull/19/merge; git rev-parse FETCH_HEAD").ok(), sha);
    assert_eq!(world.standin("gh api repos/acme/webshop/git/ref/pull/19/merge -q .object.sha").ok(), sha);
    assert_eq!(world.standin("gh api repos/acme/webshop/commits/refs/pull/19/merge -q .sha").ok(), sha);
    assert_eq!(world.sh("gh pr close 19; git ls-remote origin refs/pull/19/merge").ok(), "");
}

#[test]
fn an_attachment_can_be_downloaded_by_those_who_see_the_repository() {
    let world = TestWorld::new();
    let script =
        "echo film > a.mp4; gh pr comment 19 --attach a.mp4 >&2; gh pr view 19 --json comments -q '.comments[-1].body'";
    let download = format!("gh api {}", world.sh(script).ok());
    assert_eq!(world.standin(&download).ok(), "film");
    world.standin("gh repo edit --visibility private --accept-visibility-change-consequences").ok();
    world.standin("gh api -X DELETE repos/acme/webshop/collaborators/guest").ok();
    assert!(world.standin(&format!("--as guest {download}")).err().contains("404"));
}

#[test]
fn copilot_stays_when_others_are_added() {
    let world = TestWorld::new();
    let mut db = world.db();
    db["pulls"][2]["assignees"] = serde_json::json!(["copilot-swe-agent[bot]"]);
    db["pulls"][2]["requested_reviewers"] = serde_json::json!(["copilot-pull-request-reviewer[bot]"]);
    std::fs::write(world.db_path(), db.to_string()).unwrap();
    let shown = world.sh("gh pr edit 19 --add-assignee liwei --add-reviewer liwei; gh pr view 19").ok();
    let people =
        "assignees:\tCopilot (AI), liwei (Li Wei)\nreviewers:\tCopilot (AI) (Requested), liwei (Li Wei) (Requested)\n";
    assert!(shown.contains(people), "{shown}");
}
