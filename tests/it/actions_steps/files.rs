//! Patterns, artifacts and caches.

use runner::Conclusion::{Failure, Success};

use super::host::Hub;
use super::job;

const MAKE: &str =
    "  - run: mkdir -p out/a out/b/.git; for f in a/1.txt a/2.log b/3.txt b/.git/4 .env; do echo $f >out/$f; done";

#[test]
fn hash_files_is_the_hash_of_the_hashes() {
    let done = job(&format!(
        r#"
steps:
{MAKE}
  - run: |
      sum=$(sha256sum out/a/1.txt out/b/3.txt | python3 -c 'import hashlib, sys
      print(hashlib.sha256(b"".join(bytes.fromhex(line[:64]) for line in sys.stdin)).hexdigest())')
      test $sum = ${{{{ hashFiles('**/*.txt') }}}}
      test $sum = ${{{{ hashFiles('out', '!**/*.log', '!**/.*') }}}}
      test -z "${{{{ hashFiles('*.txt', '/etc/passwd') }}}}"
"#
    ));
    done.ended(Success);
}

#[test]
fn artifacts_keep_what_lies_below_the_patterns() {
    let hub = Hub::default();
    let upload = |with: &str| format!("  - {{uses: actions/upload-artifact@v4, with: {{{with}}}}}\n");
    let uploads = [
        upload(r#"name: all, path: "out\n!**/*.log""#),
        upload("name: part-1, path: out/a/1.txt"),
        upload("name: part-2, path: 'out/*/3.*'"),
        upload("name: hidden, path: out/b/, include-hidden-files: true"),
        upload("name: none, path: nothing"),
    ];
    hub.job(&format!("steps:\n{MAKE}\n{}", uploads.concat())).ended(Success).shows("##[warning]No files were found");
    let list = |with: &str| {
        let text = format!(
            "steps:\n  - {{uses: actions/download-artifact@v4, with: {{{with}}}}}\n  - run: echo = $(find * -type f | sort)"
        );
        hub.job(&text).ended(Success).said().concat()
    };
    assert_eq!(list("name: all"), "a/1.txt b/3.txt");
    assert_eq!(list("name: hidden, path: to"), "to/.git/4 to/3.txt");
    assert_eq!(list("pattern: part-*"), "part-1/1.txt part-2/b/3.txt");
    assert_eq!(list("pattern: part-*, merge-multiple: true"), "1.txt b/3.txt");

    let again = |with: &str| hub.job(&format!("steps:\n{MAKE}\n{}", upload(with)));
    again("name: all, path: out").ended(Failure).shows("already exists");
    again("name: all, path: out/a/2.log, overwrite: true").ended(Success);
    assert_eq!(list("name: all"), "2.log");
    again("name: ../up, path: out").ended(Failure).shows("name is not valid");
    again("path: nothing, if-no-files-found: error").ended(Failure);
    hub.job("steps: [{uses: actions/download-artifact@v4, with: {name: none}}]")
        .ended(Failure)
        .shows("Artifact not found");
}

#[test]
fn a_link_takes_no_artifact_out_of_the_sandbox() {
    let hub = Hub::default();
    let done = hub.job(
        "
steps:
  - run: mkdir out; echo fine >fine; ln -s ../fine out; ln -s . out/loop; mkfifo out/pipe; ln -s $HOME/../outside secret; ln -s $HOME/.. up
  - {uses: actions/upload-artifact@v4, with: {name: linked, path: out}}
  - {uses: actions/upload-artifact@v4, with: {name: stolen, path: secret}, continue-on-error: true}
  - {uses: actions/download-artifact@v4, with: {name: linked, path: up}, continue-on-error: true}
  - {uses: actions/download-artifact@v4, with: {name: linked, path: here}}
  - run: echo = $(ls here) $(cat here/fine)",
    );
    let done = done.ended(Success);
    assert_eq!(done.said(), ["fine fine"]);
    assert_eq!(hub.artifacts.borrow().len(), 1);
    assert!(!done.home.with_file_name("fine").exists());
}

#[test]
fn a_cache_is_saved_after_a_success_and_works_in_another_home() {
    let hub = Hub::default();
    let with_key = |key: &str, script: &str| {
        hub.job(&format!(
            r#"
steps:
  - {{id: c, uses: actions/cache@v4, with: {{key: {key}, restore-keys: k-, path: "~/tool\n${{{{ github.workspace }}}}/*.o"}}}}
  - run: echo "= hit ${{{{ steps.c.outputs.cache-hit }}}}"; {script}
"#
        ))
    };
    let make = r#"mkdir -p ~/tool/bin; echo "cat $PWD/a.o" >~/tool/bin/x; chmod +x ~/tool/bin/x; ln -s ~/tool/bin/x ~/tool/y; echo = built >a.o"#;
    with_key("k-0", &format!("{make}; false")).ended(Failure);
    assert_eq!(with_key("k-1", make).ended(Success).said(), ["hit "]);
    assert_eq!(with_key("k-1", "~/tool/y").ended(Success).said(), ["hit true", "built"]);
    assert_eq!(with_key("k-2", "~/tool/y").ended(Success).said(), ["hit false", "built"]);
    assert_eq!(Vec::from_iter(hub.caches.borrow().iter().map(|cache| cache.0.clone())), ["k-1", "k-2"]);
    let strict = "steps: [{uses: actions/cache/restore@v4, with: {key: k-1, path: other, fail-on-cache-miss: true}}]";
    hub.job(strict).ended(Failure);
}
