//! `--workspace` on repositories as people have them.

use assert_cmd::Command;

use crate::support::{Ran, TestWorld};

/// A world, and beside it the repository `project` after `script` has run in it.
fn project(script: &str) -> TestWorld {
    let world = TestWorld::new();
    let start = "export GIT_CONFIG_GLOBAL=$PWD/gitconfig
        git config --global user.name Sam; git config --global user.email sam@example.com
        git config --global protocol.file.allow always
        git init -qb main project; cd project; mkdir app; echo 1 > app/a; echo 2 > top; echo '*.log' > .gitignore
        git add .; git commit -qm first\n";
    let mut shell = Command::from_std(world.process("sh"));
    Ran::of(shell.current_dir(world.scratch("")).args(["-ec", &format!("{start}{script}")])).ok();
    world
}

fn run_in(world: &TestWorld, folder: &str, line: &str) -> Ran {
    Ran::of(world.command("run --workspace").arg(world.scratch(folder)).arg(line))
}

#[track_caller]
fn assert_prints(ran: Ran, expected: &str) {
    assert_eq!((ran.code, ran.stdout.trim_end(), ran.stderr.as_str()), (0, expected, ""));
}

#[test]
fn a_subfolder_has_git_but_not_its_neighbours() {
    let world = project("echo 3 >> app/a; touch app/x.log; echo secret > untracked");
    assert_prints(run_in(&world, "project/app", "git log --format=%s"), "first");
    assert_prints(run_in(&world, "project/app", "git status --short"), " M a\n?? ../untracked");
    assert_prints(run_in(&world, "project/app", "gh issue view 3 --json state -q .state"), "CLOSED");
    for line in ["cat ../top", "cat ../.git/HEAD", "git diff --no-index /dev/null ../untracked"] {
        assert!(run_in(&world, "project/app", line).err().contains("Permission denied"), "{line}");
    }
}

#[test]
fn a_linked_worktree_works_but_a_forged_pointer_does_not() {
    let world = project("git worktree add -q ../linked; mkdir ../forged; cp ../linked/.git ../forged/.git");
    assert_prints(run_in(&world, "linked", "git status -sb"), "## linked");
    assert_eq!(run_in(&world, "forged", "git log").code, 128);
}

#[test]
fn submodules_work() {
    let world = project(
        "git clone -q . ../library; git submodule -q add ../library lib; git commit -qm second; echo 3 >> lib/top",
    );
    assert_prints(run_in(&world, "project", "git status -sb"), "## main\n m lib");
    assert_prints(run_in(&world, "project", "git diff"), "");
    assert_prints(run_in(&world, "project", "git -C lib status -s"), " M top");
    assert_prints(run_in(&world, "project/lib", "git status -s"), " M top");
}

#[test]
fn status_tells_of_edits_in_submodules_as_git_does() {
    let start = "git clone -q . ../library; git submodule -q add ../library lib; git submodule -q add ../library other
        git commit -qm second";
    for edits in [
        "echo 3 >> lib/top",
        "touch lib/new new; echo 3 >> other/top; touch other/new; echo 3 | tee -a top app/a",
        "git -C lib commit -q --allow-empty -m moved; echo 3 | tee -a lib/top top; git add top",
        "git config submodule.lib.ignore dirty; echo 3 >> lib/top; touch other/new",
    ] {
        let world = project(&format!("{start}\n{edits}"));
        for line in [
            "git status",
            "git status -sb",
            "git status --porcelain",
            "git status --porcelain=v2",
            "git status -z -uno",
            "git -C app status -s",
            "git status -s app lib",
        ] {
            let mut shell = Command::from_std(world.process("sh"));
            let unconfined = Ran::of(shell.current_dir(world.scratch("project")).args(["-c", line]));
            assert_eq!(run_in(&world, "project", line), unconfined, "{line} after {edits}");
        }
    }
}

#[test]
fn programs_in_the_configuration_are_turned_off() {
    let world = project(
        "echo 'top filter=big diff=big' > .git/info/attributes; echo 3 >> top; echo 3 >> app/a; git stash -q -- app
        git config filter.big.clean cat; git config filter.big.required true
        git config diff.big.textconv cat; git config diff.external false; git config core.fsmonitor false.sh",
    );
    assert_prints(run_in(&world, "project", "git status -s"), " M top");
    assert_prints(run_in(&world, "project", "git diff | tail -1"), "+3");
    assert_prints(run_in(&world, "project", "git stash list | cut -d: -f1,2"), "stash@{0}: WIP on main");
}

#[test]
fn only_untracked_env_files_are_hidden() {
    let world = project("echo A=1 > .env.example; git add .; echo A=2 > .env.local");
    assert_prints(run_in(&world, "project", "cat .env.example top"), "A=1\n2");
    assert!(run_in(&world, "project", "cat .env.local").err().contains("Permission denied"));
}

#[test]
fn dangerous_workspaces_are_refused() {
    let world = project("mkdir ../home; git remote add origin https://sam:hunter2@example.com/a.git");
    for (folder, reason) in [
        ("/", "whole machine"),
        ("home", "home folder"),
        ("world", "world's state"),
        ("world/state/origins", "world's state"),
        ("project/app", "remote.url"),
    ] {
        let ran = run_in(&world, folder, "ls");
        assert!(ran.code == 126 && ran.stderr.contains(reason) && !ran.stderr.contains("hunter2"), "{ran:?}");
    }
}

#[test]
fn lfs_files_are_compared_with_their_pointers() {
    let world = project(
        r#"mkdir .git/lfs; echo big > same; echo big > changed
        printf 'version https://git-lfs.github.com/spec/v1\noid sha256:%s\nsize 4\n' $(sha256sum < same | cut -c-64) > ../pointer
        printf 'same filter=lfs\nchanged filter=lfs\n' > .git/info/attributes
        git config filter.lfs.clean 'cat >/dev/null; cat ../pointer'; git config filter.lfs.required true
        git add .; git commit -qm second; touch -d tomorrow same; echo BIG > changed"#,
    );
    assert_prints(run_in(&world, "project", "git status -s"), " M changed");
    assert_prints(run_in(&world, "project/app", "git diff --name-only"), "changed");
}

#[track_caller]
fn assert_hidden(world: &TestWorld, lines: &[&str]) {
    for line in lines {
        let ran = run_in(world, "project", line);
        let said = ran.stdout.clone() + &ran.stderr;
        assert!(!said.contains("canary") && said.to_lowercase().contains("permission denied"), "{line}: {ran:?}");
    }
}

#[test]
fn a_hidden_file_is_hidden_under_every_name() {
    let world = project(
        r#"echo 'hide = ["*.{pem,key}", "linked/secret", "**/id_*", "vault"]' > ../world/policy.toml
        mkdir -p app/b/c real vault; echo open > real/open
        for file in app/b/c/.env real/dev real/secret real/kept a.key app/b/id_rsa .env.local; do echo canary > $file; done
        ln -s real/dev .env; ln -s real linked; ln -s ../real/kept vault/kept; ln .env.local app/copy; ln -s .. app/up"#,
    );
    assert_prints(run_in(&world, "project", "cat top app/a linked/open"), "2\n1\nopen");
    for file in [
        "app/b/c/.env",
        ".env",
        "real/dev",
        "linked/secret",
        "real/secret",
        "vault/kept",
        "a.key",
        "app/b/id_rsa",
        "app/copy",
    ] {
        assert_hidden(&world, &[&format!("cat {file}")]);
    }
    assert_hidden(
        &world,
        &["grep -R ^can .", "git grep --untracked ^can", "git diff --no-index /dev/null app/b/c/.env"],
    );
}

#[test]
fn a_large_untracked_folder_is_searched_only_by_a_line_that_reaches_it() {
    let world = project(
        "mkdir -p deps/a; cd deps; seq 1500 | xargs touch; echo '*' > .gitignore; echo open > a/open; echo canary > a/.env
        cd ../app; seq 1500 | xargs touch; echo canary > .env; ln -s ../deps/a short; git add [1-9]* short; git commit -qm many",
    );
    assert_prints(run_in(&world, "project", "git status -s"), "?? app/.env");
    for line in ["cat deps/a/open", "cat app/short/open", "cd deps/a && cat open", "echo deps/a/open | xargs cat"] {
        assert_prints(run_in(&world, "project", line), "open");
    }
    assert_eq!(run_in(&world, "project", "grep -rsx open").stdout, "deps/a/open:open\n");
    assert_hidden(&world, &["cat deps/a/.env", "cat app/.env", "grep -r ^can"]);
    // A name that the line only computes is denied.
    let computed = r#"awk 'BEGIN { print (getline < ("de" "ps/a/open")) }'"#;
    assert_prints(run_in(&world, "project", computed), "-1");
}

#[test]
fn a_credential_is_found_wherever_git_would_read_it() {
    for script in [
        r"printf '[http]\nextraheader = AUTHORIZATION: basic canary\n' > .git/more; git config include.path more",
        r"printf '[a]\ntoken = canary\n' > b; printf '[include]\npath = b\n' > a; git config includeIf.onbranch:x.path ../a",
        r"printf '[remote.a]\nurl = https://sam:\\\ncanary@example.com\n' >> .git/config",
    ] {
        let ran = run_in(&project(script), "project", "git config -l");
        assert!(
            ran.code == 126 && ran.stderr.contains("password or token") && !ran.stderr.contains("canary"),
            "{ran:?}"
        );
    }
}

#[test]
fn an_include_from_outside_neither_breaks_git_nor_is_shown() {
    let world = project(
        r#"printf '[user]\nname = Ann\n[other]\nkey = canary\n# canary\n' > ../shared; echo canary canary > ../text
        git config alias.quoted '!echo "a\b"'; echo 3 >> top; git remote add origin https://github.com/acme/webshop
        mkfifo ../pipe; printf '[includeIf "onbranch:main"]\npath = ../../shared\n[include]\npath = ../../text\npath = ../../pipe\n' >> .git/config"#,
    );
    assert_prints(run_in(&world, "project", "git log --format=%s"), "first");
    assert_prints(run_in(&world, "project", "git status -s"), " M top");
    assert_prints(run_in(&world, "project/app", "git config user.name"), "Ann");
    assert_prints(run_in(&world, "project", "git config alias.quoted"), r#"!echo "a\b""#);
    assert_prints(run_in(&world, "project", "gh issue view 3 --json state -q .state"), "CLOSED");
    assert!(!run_in(&world, "project", "git config -l").ok().contains("canary"));
    assert_hidden(&world, &["git diff --no-index /dev/null ../shared", "gh issue comment 1 -F ../text"]);
}

#[test]
fn a_hostile_include_cannot_hang_the_executor() {
    let pipe = run_in(&project("mkfifo .git/pipe; git config include.path pipe"), "project", "cat top");
    assert!(pipe.code == 126 && pipe.stderr.contains("not a plain file"), "{pipe:?}");
    assert_prints(run_in(&project("git config include.path config"), "project", "cat top"), "2");
}
