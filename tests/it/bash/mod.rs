//! `--bash`. A guard is tried on each kind of kernel, against files and listeners of the test's own.

mod desks;
mod files;
mod github;
mod limits;
mod network;
mod processes;
mod toolchains;
mod work;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

use crate::support::{Ran, STANDIN, TestWorld};

/// The variables that make this kernel stand for another.
type Kernel = &'static [(&'static str, &'static str)];

const AS_IT_IS: Kernel = &[];
const WITHOUT_NAMESPACES: Kernel = &[("STANDIN_NAMESPACES", "off")];
/// Landlock backs up neither the keeper nor seccomp there.
const OLDEST: Kernel = &[("STANDIN_NAMESPACES", "off"), ("STANDIN_LANDLOCK_ABI", "2")];

struct Bench {
    world: TestWorld,
    kernel: Kernel,
    /// Not in /tmp, which a mount namespace would hide.
    outside: TempDir,
}

impl Bench {
    fn new(kernel: Kernel) -> Self {
        Bench { world: TestWorld::new(), kernel, outside: TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap() }
    }

    fn on_each_kernel(test: impl Fn(&Bench)) {
        for kernel in [AS_IT_IS, WITHOUT_NAMESPACES, OLDEST] {
            println!("with {kernel:?}");
            test(&Bench::new(kernel));
        }
    }

    /// `standin run --bash`, with `options`, lacking only its line.
    fn process(&self, options: &str) -> std::process::Command {
        let mut process = self.world.process(STANDIN);
        process.envs(self.kernel.iter().copied()).args(["run", "--bash"]).args(options.split_whitespace());
        process
    }

    fn command(&self, options: &str) -> Command {
        Command::from_std(self.process(options))
    }

    fn bash(&self, line: &str) -> Ran {
        Ran::of(self.command("").arg(line))
    }

    /// Runs Python's `statements` in turn, and gives for each `ok` or the name of its error.
    fn attempts(&self, setup: &str, statements: &[&str]) -> Vec<String> {
        let statements = serde_json::to_string(statements).unwrap();
        let script = format!(
            "import ctypes, errno, fcntl, os, resource, signal, socket\nfrom socket import *\n{setup}\n\
             libc = ctypes.CDLL(None, use_errno=True)\n\
             def check(result: int) -> None:\n if result < 0: raise OSError(ctypes.get_errno(), '')\n\
             for statement in {statements}:\n try: exec(statement); print('ok')\n \
             except OSError as error: print(errno.errorcode[error.errno])"
        );
        self.bash(&format!("python3 - <<'END'\n{script}\nEND")).ok().lines().map(String::from).collect()
    }

    /// Asserts that each statement fails.
    #[track_caller]
    fn refuses(&self, setup: &str, statements: &[&str]) {
        let results = self.attempts(setup, statements);
        assert_eq!(results.len(), statements.len());
        let allowed: Vec<_> = statements.iter().zip(results).filter(|(_, result)| result == "ok").collect();
        assert!(allowed.is_empty(), "{allowed:#?}");
    }

    fn outside(&self, name: &str, text: &str) -> PathBuf {
        let path = self.outside.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, text).unwrap();
        path
    }

    fn policy(&self, text: &str) {
        fs::write(self.world.dir().join("policy.toml"), text).unwrap();
    }

    fn desk(&self) -> PathBuf {
        self.world.dir().join("desks").join(self.world.db()["viewer"].as_str().unwrap())
    }
}
