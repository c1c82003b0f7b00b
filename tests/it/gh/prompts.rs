//! gh's prompts, answered on a pseudo-terminal.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::time::Duration;

use nix::pty::openpty;
use nix::sys::termios::{LocalFlags, tcgetattr};

use crate::support::{STANDIN, TestWorld};

pub const DOWN: &str = "\x1b[B";

/// Runs gh, typing each answer once its cue has shown. Returns the exit code and the last output.
pub fn converse(world: &TestWorld, line: &str, turns: &[(&str, &str)]) -> (i32, String) {
    let editor = world.scratch("editor");
    fs::write(&editor, "echo 'From the editor' > \"$1\"").unwrap();
    let pty = openpty(None, None).unwrap();
    let mut gh = world.process(STANDIN);
    gh.args(shlex::split(line).unwrap()).env("NO_COLOR", "1").env("GH_EDITOR", format!("sh {}", editor.display()));
    gh.stdin(pty.slave.try_clone().unwrap()).stdout(pty.slave.try_clone().unwrap()).stderr(pty.slave);
    let mut child = gh.spawn().unwrap();
    drop(gh);
    let mut terminal = File::from(pty.master);
    let mut read_until = |cue: Option<&str>, answer: &str| {
        let (mut seen, mut buffer) = (Vec::new(), [0; 4096]);
        while cue.is_none_or(|cue| !String::from_utf8_lossy(&seen).contains(cue)) {
            match terminal.read(&mut buffer) {
                Ok(count @ 1..) => seen.extend(&buffer[..count]),
                _ if cue.is_none() => break,
                _ => panic!("gh ended before {cue:?}: {}", String::from_utf8_lossy(&seen)),
            }
        }
        // Keys count as keys only once gh has put the terminal in raw mode.
        while answer.len() > 1 && tcgetattr(&terminal).unwrap().local_flags.contains(LocalFlags::ICANON) {
            std::thread::sleep(Duration::from_millis(1));
        }
        if cue.is_some() {
            terminal.write_all(answer.as_bytes()).unwrap();
        }
        String::from_utf8_lossy(&seen).into_owned()
    };
    for (cue, answer) in turns {
        read_until(Some(cue), answer);
    }
    let rest = read_until(None, "");
    (child.wait().unwrap().code().unwrap(), rest)
}

#[test]
fn an_issue_is_drafted_with_a_title_an_editor_and_labels() {
    let world = TestWorld::from_json(r#"{"repo": "o/r", "labels": [{"name": "bug"}, {"name": "docs"}]}"#);
    let (code, shown) = converse(
        &world,
        "gh issue create",
        &[
            ("Title (required)", "Refunx\x7fd fails\r"),
            ("(e) to launch", "e"),
            ("Issue type", "bug\r"),
            ("What's next?", &format!("{DOWN}{DOWN}\r")),
            ("What would you like to add?", "lab \r"),
            ("docs", &format!("{DOWN} \r")),
            ("What's next?", "\r"),
        ],
    );
    assert!(code == 0 && shown.contains("https://github.com/o/r/issues/1"), "{shown}");
    let issue = world.standin("gh issue view 1 --json title,body,labels -q '[.title, .body, .labels[].name]'").ok();
    assert_eq!(issue, r#"["Refund fails","From the editor\n","docs"]"#);
}

#[test]
fn deleting_waits_for_the_right_number() {
    let world = TestWorld::new();
    let (code, _) = converse(&world, "gh issue delete 9", &[("Type 9 to confirm", "8\r"), ("You entered 8", "9\r")]);
    assert_eq!(code, 0);
    assert!(world.standin("gh issue view 9").err().contains("Could not resolve"));
}

#[test]
fn backing_out_changes_nothing() {
    let world = TestWorld::new();
    let before = world.db();
    assert_eq!(converse(&world, "gh issue create", &[("Title (required)", "a\x03")]).0, 2);
    let (code, shown) = converse(&world, "gh issue comment 9", &[("Press Enter", "\n"), ("Submit?", "n\r")]);
    assert!(code == 1 && shown.contains("Discarding..."), "{shown}");
    assert_eq!(world.db(), before);
}

#[test]
fn a_repository_is_made_and_edited_by_answering_questions() {
    let world = TestWorld::new();
    let (code, shown) = converse(
        &world,
        "gh repo create",
        &[
            ("Push an existing", "scratch\r"),
            ("Repository name", "my notes\r"),
            ("Repository owner", "acme\r"),
            ("Description", "Notes\r"),
            ("Internal", "priv\r"),
            ("README", "y\r"),
            (".gitignore", "n\r"),
            ("license", "n\r"),
            (r#"create "acme/my-notes" as a private"#, "y\r"),
            ("Clone the new", "n\r"),
        ],
    );
    assert_eq!(code, 0, "{shown}");
    let turns = [
        ("Allow Forking", "topics visib \r"),
        ("Add topics?", "a, b\r"),
        ("internal", "publ\r"),
        ("change visibility to public?", "y\r"),
    ];
    assert_eq!(converse(&world, "gh repo edit acme/my-notes", &turns).0, 0);
    let made = world.standin("gh api repos/acme/my-notes -q '[.description, .visibility, .topics]'").ok();
    assert_eq!(made, r#"["Notes","public",["a","b"]]"#);
}

#[test]
fn logging_in_asks_the_way() {
    let world = TestWorld::new();
    let token = world.standin("token sam").ok() + "\r";
    let turns = [("Other", "git\r"), ("SSH", "ssh\r"), ("Paste an", "paste\r"), ("Paste your", token.as_str())];
    assert_eq!(converse(&world, "gh auth login", &turns).0, 0);
    assert_eq!(world.sh("gh api user -q .login; gh config get git_protocol -h github.com").ok(), "sam\nssh");
}

#[test]
fn a_person_must_choose_between_a_fork_and_its_parent() {
    let world = TestWorld::new();
    world.standin("gh repo fork --remote").ok();
    let (code, shown) = converse(&world, "gh label list", &[]);
    assert!(code == 1 && shown.contains("please run `gh repo set-default`"), "{shown}");
    world.standin("gh label list").ok();
    world.standin("gh repo set-default upstream").ok();
    assert_eq!(converse(&world, "gh label list", &[]).0, 0);
}
