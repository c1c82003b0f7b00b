//! GitHub is the world, for gh, git and any client.

use std::fs;

use super::{AS_IT_IS, Bench, OLDEST};
use crate::support::Ran;

#[test]
fn a_fix_is_pushed_and_logged_with_its_line() {
    for bench in [AS_IT_IS, OLDEST].map(Bench::new) {
        let line = "gh pr checkout 21 && echo fix >> README.md && git commit -qam Fix && git push -q";
        Ran::of(bench.command("").arg(line)).ok();
        let last = "gh pr view 21 --json commits -q '.commits[-1].messageHeadline'";
        assert_eq!(bench.world.run(last).ok(), "Fix");
        let log = fs::read_to_string(bench.world.dir().join("audit.jsonl")).unwrap();
        assert!(log.lines().any(|entry| entry.contains(line) && entry.contains("\"push\"")), "{log}");
    }
}

#[test]
fn every_client_is_the_caller_and_sees_no_token() {
    let bench = Bench::new(AS_IT_IS);
    let token = bench.world.standin("token maria").ok();
    let line = format!(
        "curl -sSH 'Authorization: Bearer {token}' https://api.github.com/user | grep -o '\"sam\"'
         GH_TOKEN={token} STANDIN_USER=maria gh api user -q .login; gh auth token; gh auth status -t; env"
    );
    let printed = Ran::of(bench.command("").env("STANDIN_USER", "sam").arg(line)).ok();
    assert!(printed.starts_with("\"sam\"\nsam\n") && !printed.contains(&token[..8]), "{printed}");
}

#[test]
fn read_only_binds_gh_and_git_but_not_the_desk() {
    let bench = Bench::new(AS_IT_IS);
    let before = bench.world.db();
    let line = "echo x > f; git add f; git commit -qm x && ! gh issue close 9 && ! git push -q origin HEAD:new";
    Ran::of(bench.command("--read-only").arg(line)).ok();
    assert_eq!(bench.world.db(), before);
}

#[test]
fn gh_clones_and_keeps_its_aliases_at_the_desk() {
    let bench = Bench::new(AS_IT_IS);
    bench.world.standin("gh alias set theirs 'api user -q .type'").ok();
    let before = fs::read(bench.world.dir().join("gh.json")).unwrap();
    bench.bash("gh alias set mine 'issue view 9 --json number -q .number' && cd && gh repo clone acme/webshop a && git clone git@github.com:acme/webshop b").ok();
    assert_eq!(bench.bash("gh mine; gh theirs; cmp ~/a/README.md ~/b/README.md").ok(), "9\nUser");
    assert_eq!(fs::read(bench.world.dir().join("gh.json")).unwrap(), before);
}
