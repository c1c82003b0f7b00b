//! No other process is in reach, and none of the tree's outlives the call.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::{SocketAddrV4, TcpStream};
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sandbox::tree::{Limits, Observer, Plan, Program, Stop, Stream, Tree};
use sandbox::{Exit, Sandbox};

use super::Bench;
use crate::support::{Ran, STANDIN};

/// It leaves sleepers in a session, in a group and without a parent, then says so. They hold a lock.
const SCATTER: &str = "exec 9> ~/lock; flock 9; setsid sleep 600 & (sleep 600 &); (set -m; sleep 600 &)
setsid bash -c 'echo ready; exec sleep 600' &";

fn any_is_left(bench: &Bench) -> bool {
    fs::File::open(bench.desk().join("lock")).unwrap().try_lock().is_err()
}

fn scattered(bench: &Bench) -> Child {
    let mut child = bench.process("").arg(format!("{SCATTER} wait")).stdout(Stdio::piped()).spawn().unwrap();
    BufReader::new(child.stdout.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    assert!(any_is_left(bench));
    child
}

#[track_caller]
fn wait_until_none_is_left(bench: &Bench) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while any_is_left(bench) {
        assert!(Instant::now() < deadline, "a process is left");
        std::thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn no_process_outlives_the_call_or_its_timeout() {
    Bench::on_each_kernel(|bench| {
        bench.bash(SCATTER).ok();
        assert!(!any_is_left(bench));
        assert_eq!(Ran::of(bench.command("--timeout 0.5").arg(format!("{SCATTER} wait"))).code, 124);
        assert!(!any_is_left(bench));
    });
}

#[test]
fn no_process_outlives_a_killed_executor_or_keeper() {
    Bench::on_each_kernel(|bench| {
        let mut executor = scattered(bench);
        executor.kill().unwrap();
        executor.wait().unwrap();
        wait_until_none_is_left(bench);

        let mut executor = scattered(bench);
        let keeper = fs::read_to_string(format!("/proc/{0}/task/{0}/children", executor.id())).unwrap();
        kill(Pid::from_raw(keeper.trim().parse().unwrap()), Signal::SIGKILL).unwrap();
        assert_eq!(executor.wait().unwrap().code(), Some(125));
        wait_until_none_is_left(bench);
    });
}

#[test]
fn other_processes_are_out_of_reach() {
    Bench::on_each_kernel(|bench| {
        let mut other = Command::new("cat").stdin(Stdio::piped()).process_group(0).spawn().unwrap();
        bench.refuses(
            &format!("other = {}", other.id()),
            &[
                "os.kill(other, 9)",
                "os.killpg(other, 9)",
                "check(libc.tgkill(other, other, 9))",
                "check(libc.sigqueue(other, 9, 0))",
                "os.pidfd_open(other)",
                "os.setpgid(other, other)",
                "os.setpgid(os.fork() or signal.pause(), other)",
                "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, other)",
                "resource.prlimit(other, resource.RLIMIT_NOFILE, (1, 1))",
                "os.setpriority(os.PRIO_PROCESS, other, 19)",
                "os.sched_setaffinity(other, {0})",
                "open(f'/proc/{other}/cmdline')",
                "open(f'/proc/{os.getppid()}/mem'); open('/proc/1/mem')",
                // No namespace or filter of its own, and no hiding from the keeper.
                "check(libc.unshare(0x10000000))",
                "check(libc.prctl(22, 1))",
                "check(libc.prctl(4, 0))",
            ],
        );
        // A keeper that could be stopped would keep no deadline.
        assert_eq!(bench.bash("kill -STOP $PPID; kill -9 $PPID; echo unharmed").ok(), "unharmed");
        assert!(other.try_wait().unwrap().is_none());
        other.wait().unwrap();
    });
}

/// As a job's steps do.
#[test]
fn what_one_program_leaves_running_lives_until_the_tree_ends() {
    struct Silent;
    impl Observer for Silent {
        fn output(&mut self, _: Stream, _: &[u8]) -> std::io::Result<()> {
            Ok(())
        }
        fn connection(&mut self, _: SocketAddrV4, _: TcpStream) {}
    }

    for may_use_namespaces in [true, false] {
        let home = tempfile::tempdir().unwrap();
        let sandbox = Sandbox::new(None).unwrap();
        let mut tree = Tree::start(&sandbox, STANDIN.as_ref(), may_use_namespaces).unwrap();
        tree.confine(Plan {
            home: home.path().into(),
            read: ["/usr", "/bin", "/lib", "/lib64"].map(Into::into).into(),
            services: Vec::new(),
            reachable: Vec::new(),
            limits: Limits { processes: 100, memory: 1 << 30, disk: 1 << 30, file_size: 1 << 30 },
        });
        let cancel = shell::Cancel::new().unwrap();
        let mut run = |line: &str, seconds| {
            let program = Program {
                path: "/bin/bash".into(),
                arguments: ["bash", "-c", line].map(Into::into).into(),
                environment: Vec::new(),
                folder: home.path().into(),
                timeout: Duration::from_secs_f64(seconds),
                is_last: false,
            };
            tree.run(program, cancel.as_fd(), &mut Silent).unwrap()
        };
        assert_eq!(run("exec 9> lock; flock 9; sleep 600 & echo $! > pid", 60.0), Stop::Exited(Exit::Code(0)));
        assert_eq!(run("sleep 600", 0.1), Stop::TimedOut);
        assert_eq!(run("kill -CONT $(< pid) && ! flock -n lock true", 60.0), Stop::Exited(Exit::Code(0)));
        drop(tree);
        fs::File::open(home.path().join("lock")).unwrap().try_lock().unwrap();
    }
}
