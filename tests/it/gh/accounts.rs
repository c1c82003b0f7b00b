//! Where standin's gh differs from the real one on purpose: accounts, the sandbox, gaps and help.

use crate::support::{Ran, TestWorld};

const WHO: &str = "gh api user -q .login";

#[test]
fn logging_in_and_out_chooses_the_user() {
    let world = TestWorld::new();
    world.sh("\"$0\" token sam | gh auth login --with-token").ok();
    assert_eq!(world.standin(WHO).ok(), "sam");
    assert_eq!(world.standin(&format!("--as liwei {WHO}")).ok(), "liwei");
    assert_eq!(world.standin("gh auth status --json hosts --jq '.hosts[][].login'").ok(), "sam\nmaria");
    assert_eq!(world.standin("gh auth switch").stderr, "✓ Switched active account for github.com to maria\n");
    assert_eq!(world.standin(WHO).ok(), "maria");
    assert_eq!(world.standin("gh auth token -u sam").ok(), world.standin("token sam").ok());

    assert!(world.standin("gh auth logout").err().starts_with("unable to determine which account"));
    world.standin("gh auth logout -u maria").ok();
    assert_eq!(world.standin(WHO).ok(), "sam");
    world.standin("gh auth logout").ok();
    assert_eq!(world.standin("gh issue list").code, 4);
    assert!(world.standin("gh auth status").err().starts_with("You are not logged into any GitHub hosts"));
    world.sh("\"$0\" token guest | gh auth login --with-token").ok();
    assert_eq!(world.standin(WHO).ok(), "guest");
}

#[test]
fn a_token_from_elsewhere_is_refused_and_never_stored() {
    let world = TestWorld::new();
    let token = "ghp_0123456789abcdefghijklmnopqrstuvwxyz";
    assert!(world.sh(&format!("echo {token} | gh auth login --with-token")).err().contains("HTTP 401"));
    assert_eq!(Ran::of(world.command(WHO).env("GH_TOKEN", token)).ok(), "maria");
    assert_ne!(Ran::of(world.command("gh auth token").env("GH_TOKEN", token)).ok(), token);
    assert_eq!(world.sh(&format!("grep -rl {token} ..")).code, 1);
    assert!(!world.scratch("home").exists());
}

#[test]
fn nothing_in_the_settings_starts_a_program() {
    let world = TestWorld::new();
    for key in ["pager", "browser", "editor"] {
        world.standin(&format!("gh config set {key} 'touch ran'")).ok();
    }
    world.sh("export GH_FORCE_TTY=80; gh issue list; gh browse; GH_EDITOR=true gh issue comment 1 -e || true").ok();
    assert!(!world.checkout().join("ran").exists());
    assert_eq!(world.standin("gh alias set x '!touch ran'").err(), "standin: not implemented: gh alias set --shell");
}

#[test]
fn aliases_that_lead_to_one_another_end() {
    let world = TestWorld::new();
    let ran = world.sh("gh alias set a 'issue list'; gh alias set b a; gh alias set a b --clobber; gh a");
    assert_eq!(ran.err(), "these aliases lead to one another without end");
}

#[test]
#[cfg(target_os = "linux")]
fn the_sandbox_refuses_what_writes_to_disk_before_any_change() {
    let world = TestWorld::new();
    let before = world.db();
    for line in
        ["gh config set prompt disabled", "gh alias set x pr", "gh issue develop 7 -c", "gh auth login --with-token"]
    {
        assert!(world.run(line).err().contains("would write to disk"), "{line}");
    }
    assert_eq!(world.db(), before);
    assert_ne!(world.run("gh auth token").ok(), world.standin("token").ok());
}

#[test]
fn what_we_lack_is_said_and_logged() {
    let world = TestWorld::new();
    assert_eq!(world.standin("gh codespace list").err(), "standin: not implemented: gh codespace");
    assert_eq!(
        world.standin("gh alias set --shell hello 'echo hi'").err(),
        "standin: not implemented: gh alias set --shell"
    );
    let log = std::fs::read_to_string(world.dir().join("audit.jsonl")).unwrap();
    assert_eq!(log.matches(r#""outcome":"gap""#).count(), 2, "{log}");
}

#[test]
fn an_agent_gets_the_whole_help_after_a_usage_error() {
    let world = TestWorld::new();
    let help = world.standin("gh issue pin --help").stdout;
    let ran = Ran::of(world.command("gh issue pin --bogus").env("AI_AGENT", "tester"));
    assert_eq!(ran.stderr, format!("unknown flag: --bogus\n\n{help}"));
}

#[test]
fn a_checkout_of_a_repository_that_the_world_lacks_gets_a_hint() {
    let ran = TestWorld::new().sh("git remote add upstream git@github.com:other/thing.git; gh issue list");
    assert!(ran.err().contains("Pass `-R acme/webshop`"));
}

#[test]
fn the_pager_gets_the_output_of_a_terminal_only() {
    let world = TestWorld::new();
    let list = "GH_PAGER='tr a-z A-Z' NO_COLOR=1 gh issue list -L 1";
    assert!(world.sh(&format!("GH_FORCE_TTY=80 {list}")).ok().contains("SHOWING 1 OF"));
    assert!(world.sh(list).ok().contains("Currency switcher"));
}

#[test]
fn the_browser_flow_grants_scopes_that_count() {
    let world = TestWorld::new();
    let login = world.standin("gh auth login --web --scopes user");
    assert!(login.stderr.contains("https://github.com/login/device\n✓ Authentication complete.\n✓ Logged in as maria"));
    assert!(world.standin("gh auth status").ok().ends_with("Token scopes: 'gist', 'read:org', 'repo', 'user'"));
    let (delete, advice) = ("gh repo delete acme/webshop --yes", "gh auth refresh -h github.com -s delete_repo");
    assert!(world.standin(delete).err().ends_with(advice));
    assert!(world.standin("gh api -X DELETE repos/acme/webshop").err().ends_with(advice));

    let scopes = |flags: &str| {
        world.standin(&format!("gh auth refresh -h github.com {flags}")).ok();
        world.standin("gh auth status --json hosts --jq '.hosts[][].scopes'").ok()
    };
    assert_eq!(scopes("-s workflow -r user,repo"), "gist, read:org, repo, workflow");
    assert_eq!(scopes("--reset-scopes -s delete_repo"), "delete_repo, gist, read:org, repo");
    world.standin(delete).ok();
}

#[test]
fn git_follows_the_account_once_it_is_set_up() {
    let world = TestWorld::new();
    let push = |branch: &str| world.sh(&format!("git push -q origin HEAD:{branch}"));
    world.sh("\"$0\" token guest | gh auth login --with-token").ok();
    push("first").ok();
    world.standin("gh auth setup-git").ok();
    assert!(push("second").err().contains("guest"));
    assert!(!world.scratch("home").exists());
}

#[test]
fn co_checks_out_until_it_is_given_another_meaning() {
    let world = TestWorld::new();
    assert_eq!(world.sh("gh co 20; git branch --show-current").ok().lines().last(), Some("fix/free-shipping"));
    assert_eq!(world.sh("gh alias set co 'api user'; gh co -q .login").ok(), "maria");
}

#[test]
#[cfg(target_os = "linux")]
fn an_alias_does_not_carry_a_secret_into_the_log() {
    let world = TestWorld::new();
    world.sh("gh alias set s secret; gh alias set put 's set $1 -b $2 -e $3'; gh alias set ls 'secret list'").ok();
    for line in ["gh put KEY hunter2 > file", "gh p'u't KEY hunter2 &", "echo hunter2 | nosuch | gh put KEY"] {
        world.run(line).err();
    }
    world.standin("gh put KEY hunter2").err();
    world.run("gh ls").ok();
    let log = std::fs::read_to_string(world.dir().join("audit.jsonl")).unwrap();
    assert!(!log.contains("hunter2") && log.contains(r#""gh ls""#), "{log}");
}

#[test]
fn a_sealed_secret_is_random_unless_the_clock_is_fixed() {
    let world = TestWorld::new();
    let seal = "gh secret set -b hunter2 --no-store";
    let unfixed = || Ran::of(world.command(seal).env_remove("STANDIN_NOW")).ok();
    assert_eq!(world.standin(seal).ok(), world.standin(seal).ok());
    assert_ne!(unfixed(), unfixed());
}
