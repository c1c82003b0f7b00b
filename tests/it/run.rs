//! `standin run`: the language, against bash itself; batches, budgets and the audit log.

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::support::{Ran, TestWorld};

fn reports(world: &TestWorld, options: &str, commands: &[&str]) -> Vec<Value> {
    let ran = Ran::of(world.command(&format!("run --json {options}")).args(commands));
    ran.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_same_as_bash(lines: &[&str]) {
    let world = TestWorld::new();
    for line in lines {
        let bash = Ran::of(Command::from_std(world.process("bash")).args(["-c", line]));
        assert_eq!(world.run(line), bash, "{line}");
    }
}

#[test]
fn harmless_lines_run_as_in_bash() {
    assert_same_as_bash(&[
        "",
        "# only a comment",
        "git log --format='%an|%s' | cut -d'|' -f1 | sort | uniq -c | sort -rn;",
        "git -C src --no-pager log -1 --stat -- . | cat",
        "git config --get remote.origin.url",
        "git branch -a --contains HEAD",
        "git tag -n 'v2.3*'",
        "grep -c nothing README.md || echo \"exit\" code >&2",
        "cat missing 2>/dev/null || :",
        "cd src && cd ../tests/ && pwd",
        "cd src && wc -l *.py < cart.py",
        "cd nowhere 2>/dev/null && ls || echo gone",
        "ls README.md missing 2>&1 >/dev/null | wc -l",
        "ls missing |& tr a-z A-Z",
        "ls missing &>/dev/null",
        "2>/dev/null wc -l < missing",
        "wc <<< 'one two'",
        "cat <<A | sed s/1/2/ # comment\n1 \\$x \\\n$ y\nA\n",
        "cat <<-'A'\n\t$x `y`\n\tA",
        "printf '[%s]' \"$(cat <<'EOF'\n1) it's \"so\"\n\nEOF\n)\" ''",
        "echo -ne 'a\\tb\\0101\\u00e9\\c' dropped",
        "echo -x --help -n",
        r#"printf '%5s|%-4.2s|%c|%+04d|%.3x|%*d|%%\?\101\c\n' é abc xy -7 255 -4 3 again"#,
        r#"printf '%q %b.' 'a b#~' '\0101\101\"' '' 'end\cdropped'"#,
        "printf '%.2f %d\\n' 2.675 0x10",
        "printf 'no conversions' extra",
        "egrep -c 'a|b' README.md 2>&-",
        "git format-patch -1 --stdout",
        "git fsck",
        "printf 'é\\nZ\\nz\\n\\377\\nÉ\\n€\\na\\n' | sort | uniq | sed 's/[a-z]/\\U&/' | grep -ain '[[:alpha:]]'",
        "echo é€ | LC_CTYPE=C wc -m",
        "echo é€ | LC_ALL=C wc -m",
        "head -n x",
        "git ls-files |\n  grep py \\\n  | /usr/bin/head -n 2",
        "LC_ALL=C TZ=EST5 date -d @0",
        "ls -l --time-style=posix-long-iso README.md",
        "ls -ld src/* | awk '{print $1, $3, $NF}'",
        "yes | head -2",
        "seq 600000 | sort -rn | tac | head -1",
        "echo x | diff - /dev/null",
        "cat",
        "echo piped | cat < /dev/stdin",
    ]);
}

#[test]
fn commands_that_only_look_run_as_in_bash() {
    assert_same_as_bash(&[
        "sleep 0.01",
        "test -f README.md",
        "[ -d README.md ] || echo no",
        "[ a = a ]",
        "which git grep",
        "which no-such-program",
        "command -v git echo",
        "command -v no-such-program || echo missing",
        "type cat",
        "command grep -c a README.md",
        "env TZ=EST5 LC_ALL=C date -d @0",
        "echo @0 | env TZ=EST5 xargs env LC_ALL=C date -d",
        "env TZ=EST5 | grep ^TZ",
        "du -s src",
        "od -c -N4 README.md",
        "md5sum README.md src/*.py | md5sum -c",
        "cmp README.md src/cart.py",
        "realpath src",
        "uname -sm",
        "whoami",
        "expr 6 '*' 7",
    ]);
}

#[test]
fn a_substituted_file_is_one_word_of_text() {
    let world = TestWorld::new();
    world.sh(r#"printf '* {a,b} $HOME `x` "q" \\ | ~\n\n' > 'src/a note'; : > empty; seq 300000 > big"#).ok();
    for line in [
        r#"printf '[%s]' "$(cat 'src/a note')" "a$(<empty)$(cat empty)b" "$(cat empty)""#,
        r#"cd src && printf '[%s]' {x"$(cat a\ note)"} "$( cat "a note" )"*"#,
        r#"wc -c <<< "$(cat README.md)""#,
    ] {
        assert_eq!(world.run(line), Ran::of(Command::from_std(world.process("bash")).args(["-c", line])), "{line}");
    }
    let before = world.db();
    for (file, code, reason) in [
        ("missing", 1, "missing: No such file"),
        ("../audit.jsonl", 126, "outside the workspace"),
        ("big", 126, "at most 1048576 bytes"),
        ("*.md", 126, "one file"),
        ("README.md | head", 126, "inner command first"),
    ] {
        let ran = world.run(&format!("gh issue edit 9 --body \"$(cat {file})\""));
        assert!(ran.code == code && ran.stderr.contains(reason), "{file}: {ran:?}");
    }
    assert_eq!(world.db(), before);
}

#[test]
fn a_closed_stream_is_not_taken_over_by_another_file() {
    TestWorld::new().sh(r#""$0" run 'echo lost' <&- >&-"#).ok();
}

#[test]
fn xargs_is_gnus() {
    assert_same_as_bash(&[
        "seq 5 | xargs",
        "seq 5 | xargs -n2 -P1 echo at",
        "printf 'a b \\nc\\n\\nd\\n' | xargs -L1 echo",
        "printf ' a b\\n\\n\"c  d\"\\n' | xargs -I% echo [%] %%",
        "seq 2 | xargs -n1 -I{} echo {}",
        "printf 'a\\\\ b \"c d\" \\047\\047 e' | xargs printf '[%s]'",
        "printf 'a,,b c' | xargs -d, -t printf [%s] 2>/dev/null",
        "git ls-files -z | xargs -0 --max-args=3 wc -c",
        "printf 'a STOP b' | xargs -E STOP",
        "echo \"a it's\" | xargs echo",
        "xargs echo empty",
        "xargs -r echo empty",
        "xargs -a README.md -n9 echo",
        "xargs -n9 < README.md",
        "echo missing README.md | xargs -n1 wc -l",
        "seq 100000 | xargs echo | wc -l",
        "seq 30 | xargs -s 20 echo",
        "cd src && ls | xargs wc -l",
    ]);
}

#[test]
fn the_rest_is_refused_in_one_line_before_anything_runs() {
    let world = TestWorld::new();
    for (line, hint) in [
        ("echo a; echo b", "batch"),
        ("echo a\necho b", "batch"),
        ("echo a && echo b", "batch"),
        ("false || ls", "batch"),
        ("echo a &", "foreground"),
        ("echo a > out.txt", "cannot be written"),
        ("echo $(date)", "inner command first"),
        ("echo \"`date`\"", "inner command first"),
        ("echo $HOME", "`$HOME`"),
        ("echo {$,}HOME", "variables"),
        ("ls ~", "outside the workspace"),
        ("cat <<EOF\n$HOME\nEOF", "<<'EOF'"),
        ("diff <(ls) README.md", "process substitution"),
        ("for f in a; do echo $f; done", "xargs"),
        ("echo 'open", "never closed"),
        ("cd .. && ls", "outside the workspace"),
        ("cat < ../audit.jsonl", "outside the workspace"),
        ("LD_PRELOAD=x ls", "LD_PRELOAD"),
        ("echo a | tee out.txt", "cannot be written"),
        ("echo a | xargs rm", "cannot be written"),
        ("echo new | xargs git tag", "git tag --list"),
        ("./README.md", "not an allowed command"),
        ("find . -exec cat {} +", "| xargs"),
        ("sed -ni p README.md", "sed -i"),
        ("git -C . commit", "git commit"),
        ("git fetch origin", "may be stale"),
        ("env LD_PRELOAD=x ls", "LD_PRELOAD"),
        ("env command rm x", "cannot be written"),
        ("echo $(cat README.md)", "double quotes"),
        ("git config user.name x", "--get"),
        ("echo {1..9999999999}", "100000 words"),
        ("echo {a,b}{a,b}{1..999}{1..999}", "100000 words"),
        (&format!("echo {}", "{".repeat(999)), "128"),
        (&format!("yes{}", " | cat".repeat(64)), "64 commands"),
    ] {
        let ran = world.run(line);
        assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.lines().count()), (126, "", 1), "{line}: {ran:?}");
        assert!(ran.stderr.contains(hint), "{line}: {ran:?}");
    }
}

#[test]
fn unquoted_words_get_a_hint() {
    let world = TestWorld::new();
    assert!(world.standin("run gh issue list --label bug").err().ends_with("standin run 'gh issue list --label bug'"));
    assert!(world.standin("run --json ls src").err().ends_with("standin run 'ls src'"));
    assert_eq!(world.standin("run true 'echo a'").ok(), "[1/2] true\n[2/2] echo a\na");
}

#[test]
fn a_batch_goes_on_after_a_failure_and_is_audited() {
    let world = TestWorld::new();
    let commands = ["false", "rm x", "yes", "gh codespace list | cat", "gh issue close 9", "echo done"];
    let reports = reports(&world, "--timeout 2", &commands);
    let outcomes = ["failed", "refused", "timed_out", "gap", "ok", "ok"];
    assert_eq!(reports.iter().map(|report| &report["outcome"]).collect::<Vec<_>>(), outcomes);
    assert_eq!(reports[2]["exit_code"], 124);
    assert_eq!(
        reports[5],
        json!({"command": "echo done", "outcome": "ok", "exit_code": 0, "stdout": "done\n", "stderr": "", "truncated": false})
    );

    let log = std::fs::read_to_string(world.dir().join("audit.jsonl")).unwrap();
    let entries: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let entries: Vec<_> = entries.iter().filter(|entry| entry["surface"] == "run").collect();
    assert_eq!(entries.iter().map(|entry| &entry["outcome"]).collect::<Vec<_>>(), outcomes);
    assert_eq!(entries[4]["changes"][0]["kind"], "issue.close");
}

#[test]
fn the_budget_is_shared_and_keeps_both_ends() {
    let reports = reports(&TestWorld::new(), "--budget 2000", &["seq 100000", "echo small", "seq 3000 | xargs cat"]);
    let text = |index: usize, stream: &str| reports[index][stream].as_str().unwrap();
    assert!(text(0, "stdout").starts_with("1\n2\n") && text(0, "stdout").ends_with("\n100000\n"));
    assert!(text(0, "stdout").contains("bytes cut"));
    assert_eq!((text(1, "stdout"), &reports[1]["truncated"]), ("small\n", &json!(false)));
    assert!(text(2, "stderr").ends_with("cat: 3000: No such file or directory\n"));
    assert_eq!((&reports[2]["exit_code"], &reports[2]["truncated"]), (&json!(123), &json!(true)));
    for size in [text(0, "stdout").len(), text(2, "stderr").len()] {
        assert!((900..=1000).contains(&size), "{size}");
    }
}

#[test]
fn gh_works_through_the_executor_as_the_fixed_user() {
    let world = TestWorld::new();
    assert_eq!(world.run("gh issue list --label bug").ok(), world.standin("gh issue list --label bug").ok());
    assert_eq!(
        world.run("seq 2 3 | xargs -I{} gh issue view {} --json state -q .state").ok().lines().last(),
        Some("CLOSED")
    );
    assert_eq!(world.standin("--as guest run 'gh api user --jq .login'").ok(), "guest");
    let refused = &reports(&world, "", &["gh config set editor vi"])[0];
    assert_eq!((&refused["outcome"], &refused["exit_code"]), (&json!("refused"), &json!(126)));
    assert_eq!(world.run("gh auth token").ok(), "(hidden in the sandbox)");
}

#[test]
fn the_prompt_reads_lines_until_exit() {
    let world = TestWorld::new();
    let ran = Ran::of(world.command("shell").write_stdin("echo a\nrm x\ncat <<E\nb\nE\nexit\necho c\n"));
    assert_eq!((ran.code, ran.stdout.as_str(), ran.stderr.lines().count()), (0, "a\nb\n", 1));
}

#[test]
fn the_prompt_keeps_its_folder() {
    let world = TestWorld::new();
    let lines = "cd src\nls cart.py\n# note\ncd nowhere\ncd ../..\nclear\ncd ../tests && pwd\ncd -\ncd\npwd\n";
    let ran = Ran::of(world.command("shell").write_stdin(lines));
    let top = world.checkout().canonicalize().unwrap();
    assert_eq!(ran.stdout, format!("cart.py\n{0}/tests\n{0}/src\n{0}\n", top.display()), "{ran:?}");
    assert!(ran.stderr.lines().count() == 2 && ran.stderr.contains("outside the workspace"), "{ran:?}");
}

#[test]
fn gh_asks_its_questions_at_the_prompt() {
    let world = TestWorld::new();
    let turns = [("webshop$ ", "gh label delete bug\r"), ("to confirm deletion", "bug\r"), ("webshop$ ", "exit\r")];
    assert_eq!(crate::gh::prompts::converse(&world, "shell", &turns).0, 0);
    assert!(!world.run("gh label list --json name").ok().contains("\"bug\""));
}
