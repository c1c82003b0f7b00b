//! Ordinary work, and what the caller is told.

use std::fs;

use serde_json::Value;

use super::{AS_IT_IS, Bench, WITHOUT_NAMESPACES};
use crate::support::Ran;

#[test]
fn modes_servers_sockets_and_shared_memory_work() {
    let script = r#"set -e
printf '#!/bin/sh\necho script\n' > s.sh; chmod +x s.sh; touch -d 2020-01-01 s.sh; ./s.sh
ln -s s.sh link; touch -h -d 2021-01-01 link; cp -a s.sh link "$TMPDIR"; tar cf - s.sh link | tar xf - -C "$TMPDIR"
stat -c '%a %y' "$TMPDIR/s.sh" "$TMPDIR/link" | cut -c1-8
diff <(echo a) <(echo a) > /dev/stdout; timeout 0.1 sleep 30 || echo $?
python3 - <<'END'
import http.server, multiprocessing, os, socket, threading, urllib.request
with socket.socket() as finder:
    finder.bind(("", 0))
    port = finder.getsockname()[1]
server = http.server.HTTPServer(("", port), http.server.SimpleHTTPRequestHandler)
threading.Thread(target=server.serve_forever, daemon=True).start()
print(urllib.request.urlopen(f"http://localhost:{port}/s.sh").status)
for name in "s.sock", "\0name":
    listener = socket.socket(socket.AF_UNIX)
    listener.bind(name)
    listener.listen()
    socket.socket(socket.AF_UNIX).connect(name)
os.truncate("s.sh", 2)
print(os.path.getsize("s.sh"), multiprocessing.get_context("fork").Pool(2).map(abs, [-1]))
END
echo late > >(cat)"#;
    Bench::on_each_kernel(|bench| {
        assert_eq!(bench.bash(script).ok(), "script\n755 2020\n777 2021\n124\n200\n2 [1]\nlate");
    });
}

#[test]
fn namespaces_give_a_tmp_that_is_private_and_lasts() {
    let bench = Bench::new(AS_IT_IS);
    let info: Value = serde_json::from_str(&bench.world.standin("info --bash --json").ok()).unwrap();
    assert_eq!(info["bash"]["namespaces"], true, "this test needs user namespaces");
    let mine = tempfile::NamedTempFile::new_in("/tmp").unwrap();
    let path = mine.path().display();
    bench.bash(&format!("test ! -e {path} && echo kept > {path} && chmod 700 {path}")).ok();
    assert_eq!(bench.bash(&format!("cat {path}; python3 -c 'import os; os.openpty()'")).ok(), "kept");
    assert_eq!(fs::read_to_string(mine.path()).unwrap(), "");
}

#[test]
fn a_failure_that_the_sandbox_causes_is_explained_in_one_line() {
    let bench = Bench::new(WITHOUT_NAMESPACES);
    let secret = bench.outside("secret", "");
    for (line, advice) in [
        (format!("echo x > /tmp/standin-test-{}", std::process::id()), "use $TMPDIR"),
        (format!("cat {} 2>&1", secret.display()), "[bash] read"),
    ] {
        let errors = bench.bash(&line).err();
        let ours: Vec<_> = errors.lines().filter(|line| line.starts_with("standin: ")).collect();
        assert!(ours.len() == 1 && ours[0].contains(advice), "{errors}");
    }
    for line in ["./README.md", "$PWD/README.md", "/bin/cat missing", "false"] {
        assert!(!bench.bash(line).err().contains("standin: "), "{line}");
    }
}

#[test]
fn cut_output_is_whole_in_the_file_that_the_marker_names() {
    let bench = Bench::new(AS_IT_IS);
    // The second fits the budget, but not its share.
    let reports = Ran::of(bench.command("--json --budget 2000").args(["seq 100000", "seq 400"])).ok();
    for (report, count) in reports.lines().zip([100_000, 400]) {
        let report: Value = serde_json::from_str(report).unwrap();
        let (_, rest) = report["stdout"].as_str().unwrap().split_once("all of it is in ").unwrap();
        let path = rest.split_once(" ...]").unwrap().0;
        bench.bash(&format!("seq {count} | cmp - {path}")).ok();
    }
}

#[test]
fn a_line_may_be_long_or_start_with_a_dash() {
    let bench = Bench::new(AS_IT_IS);
    assert_eq!(bench.bash(&format!("wc -c <<'E'\n{}\nE", "x".repeat(110_000))).ok(), "110001");
    assert_eq!(Ran::of(bench.command("--").arg("-x")).code, 127);
}

#[test]
fn the_options_and_the_description_fit_the_profile() {
    let bench = Bench::new(AS_IT_IS);
    for command in ["run true", "mcp", "shell", "tool-spec"] {
        assert!(bench.world.standin(&format!("{command} --bash --workspace .")).err().contains("init --git"));
    }
    bench.policy("[bash]\nnetwork = ['packages.example.com']");
    let spec = bench.world.standin("tool-spec --bash --read-only --format mcp").ok();
    assert!(
        spec.contains("$TMPDIR") && spec.contains("packages.example.com") && spec.contains("\"readOnlyHint\":false")
    );
    let typed = Ran::of(bench.world.command("shell --bash").write_stdin("echo 1 > f\nfor n in 2; do cat f; done\n"));
    assert_eq!(typed.ok().trim(), "1");
}

/// From the third line on, the keeper was started ahead.
#[test]
fn each_line_of_a_batch_gets_a_new_tree() {
    let bench = Bench::new(AS_IT_IS);
    let printed = Ran::of(bench.command("").args(["echo ${seen-new}; export seen=1"; 4])).ok();
    assert_eq!(printed.lines().filter(|line| *line == "new").count(), 4, "{printed}");
}

#[test]
fn where_it_cannot_be_enforced_nothing_runs() {
    let bench = Bench::new(&[("STANDIN_LANDLOCK_ABI", "1")]);
    let ran = bench.bash("echo ran");
    assert_eq!((ran.code, ran.stdout.as_str()), (125, ""));
}
