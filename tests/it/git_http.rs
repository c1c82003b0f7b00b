//! git over smart HTTP, with none of standin's settings.

use assert_cmd::Command;

use crate::support::{Ran, Served, TestWorld};

struct Web {
    world: TestWorld,
    server: Served,
}

impl Web {
    fn new() -> Self {
        let world = TestWorld::new();
        Self { server: world.serve(), world }
    }

    /// `script` beside the world. `$ANYONE` is the server's address, and `$USER` that with `login`'s token.
    fn sh(&self, login: &str, script: &str) -> Ran {
        let token = self.world.standin(&format!("token {login}")).ok();
        let mut command = Command::from_std(self.world.process("sh"));
        command.current_dir(self.world.scratch("")).env("GIT_TERMINAL_PROMPT", "0");
        command.env("ANYONE", &self.server.url).env("USER", self.server.url.replace("//", &format!("//x:{token}@")));
        command.envs([("GIT_AUTHOR_NAME", "A"), ("GIT_COMMITTER_NAME", "A"), ("EMAIL", "a@example.com")]);
        Ran::of(command.args(["-ec", script]))
    }
}

#[test]
fn clones_are_whole_shallow_or_partial_in_both_versions() {
    let script = "for version in 0 2; do
        git config --global protocol.version $version
        git clone -q $ANYONE/acme/webshop whole$version
        git clone -q --depth 1 $ANYONE/acme/webshop.git shallow$version
        git clone -q --filter=blob:none $ANYONE/github.com/acme/webshop partial$version
        git -C partial$version rev-list --all --objects --missing=print | grep -q '^?'
        for clone in whole shallow partial; do test -s $clone$version/README.md; git -C $clone$version rev-list --count HEAD; done
        git -C shallow$version fetch -q --unshallow; git -C shallow$version rev-list --count HEAD
    done";
    assert_eq!(Web::new().sh("sam", &format!("mkdir home; {script}")).ok(), "7\n1\n7\n7\n7\n1\n7\n7");
}

#[test]
fn a_push_in_chunks_arrives_and_a_compressed_fetch_brings_it_back() {
    let web = Web::new();
    // git sends over 1 MiB in chunks, and compresses a fetch of many refs.
    let pushed = web.sh(
        "sam",
        "git clone -q $USER/acme/webshop one; git clone -q $ANYONE/acme/webshop two; cd one
        head -c 3000000 /dev/urandom >noise; git add noise
        for n in $(seq 40); do git commit -q --allow-empty -m $n; git branch many/$n; done
        git push -q origin 'refs/heads/many/*'
        GIT_TRACE_CURL=$PWD/../trace git -C ../two fetch -q; grep -q 'Content-Encoding: gzip' ../trace
        git -C ../two show origin/many/40:noise | cmp - noise; git push -q origin :many/1; git rev-parse HEAD",
    );
    let (tip, refs) = (pushed.ok(), &web.world.db()["refs"]);
    assert_eq!(refs["refs/heads/many/40"], tip);
    assert!(refs["refs/heads/many/1"].is_null());
}

#[test]
fn each_refusal_reaches_the_user_in_words() {
    let web = Web::new();
    web.world.sh("gh repo create maria/diary --private --add-readme").ok();
    web.sh(
        "maria",
        "git clone -q $USER/maria/diary; git clone -q $ANYONE/acme/webshop; git -C webshop commit --allow-empty -m New",
    )
    .ok();
    for (login, line, words) in [
        ("sam", "git push $ANYONE/acme/webshop HEAD:topic", "could not read Username"),
        ("sam", "git ls-remote $ANYONE/maria/diary", "could not read Username"),
        ("sam", "git ls-remote $ANYONE/maria/nothing", "could not read Username"),
        ("sam", "git ls-remote $USER/maria/diary", "remote: Repository not found."),
        ("sam", "git ls-remote $(echo $USER | sed s/@/0@/)/maria/diary", "remote: Invalid username or token."),
        ("guest", "git push $USER/acme/webshop HEAD:topic", "remote: Permission to acme/webshop.git denied to guest."),
        (
            "sam",
            "git push $USER/acme/webshop HEAD:main",
            "[remote rejected] HEAD -> main (protected branch hook declined)",
        ),
        ("sam", "git fetch origin 1111111111111111111111111111111111111111", "not our ref"),
    ] {
        let said = web.sh(login, &format!("cd webshop; {line}")).err();
        assert!(said.contains(words), "{line}: {said}");
    }
}

#[test]
fn a_malformed_body_is_refused() {
    let web = Web::new();
    let post = |flags: &str| web.sh("sam", &format!("curl -s {flags} $USER/acme/webshop/git-receive-pack")).ok();
    assert!(post("-d zzzz").ends_with("ERR git sent a malformed packet"));
    assert!(post("-d 0000 -H 'Content-Encoding: gzip'").starts_with("The body cannot be read"));
    let cut_short = format!("-d '0068{} {} refs/heads/cut-off0000PACK'", "0".repeat(40), "1".repeat(40));
    assert!(post(&cut_short).contains("ng refs/heads/cut-off "));
}
