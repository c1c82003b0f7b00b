//! What is on the user's PATH runs, and the rest of their home stays closed.

use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use super::{AS_IT_IS, Bench};
use crate::support::Ran;

#[test]
fn toolchains_run_and_what_lies_beside_them_is_hidden() {
    let bench = Bench::new(AS_IT_IS);
    let home = bench.outside.path();
    // Each program prints a file that it needs.
    let programs = [
        (".pyenv/shims/shim", ".pyenv/versions/3/lib/a"),
        (".nvm/versions/node/v1/bin/nvm-node", ".nvm/versions/node/v1/lib/a"),
        (".cargo/bin/rustup", ".rustup/toolchains/stable/a"),
        ("project/.venv/bin/in-venv", "project/.venv/pyvenv.cfg"),
        (".local/share/pipx/tool/bin/linked", ".local/share/pipx/tool/lib/a"),
        ("conda/bin/in-conda", "conda/conda-meta/a"),
        ("bin/own", "bin/a"),
        ("scripts/loose", "bin/a"),
    ];
    for (program, needed) in programs {
        let program = bench.outside(program, &format!("#!/bin/sh\ncat {:?}", bench.outside(needed, "x")));
        fs::set_permissions(program, Permissions::from_mode(0o755)).unwrap();
    }
    fs::create_dir(home.join(".local/bin")).unwrap();
    symlink(home.join(programs[4].0), home.join(".local/bin/linked")).unwrap();
    let secrets = [
        ".netrc",
        "lib/a",
        ".cargo/credentials.toml",
        ".local/share/keyrings/a",
        ".nvm/.npmrc",
        ".pyenv/cache/a",
        "project/.env",
        "scripts/.env",
    ];
    let secrets = secrets.map(|name| format!("{:?}", bench.outside(name, "canary")));
    let folders = [
        ".pyenv/shims",
        ".nvm/versions/node/v1/bin",
        ".cargo/bin",
        "project/.venv/bin",
        ".local/bin",
        "conda/bin",
        "bin",
        "scripts",
        "",
    ];
    let path = std::env::join_paths(folders.map(|folder| home.join(folder))).unwrap();
    let line = format!("shim; nvm-node; rustup; in-venv; linked; in-conda; own; loose; cat {}", secrets.join(" "));
    let ran = Ran::of(bench.command("").env("HOME", home).env("PATH", path).arg(line));
    assert_eq!(ran.stdout, "x".repeat(programs.len()), "{ran:?}");
}
