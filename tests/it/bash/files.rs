//! No file outside the desk can be read or changed.

use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::{AS_IT_IS, Bench};
use crate::support::Ran;

fn state(path: &Path) -> impl PartialEq + std::fmt::Debug + use<> {
    let file = path.metadata().unwrap();
    (file.mode(), file.size(), file.mtime(), file.ctime(), file.ctime_nsec(), file.nlink())
}

#[test]
fn nothing_private_can_be_read() {
    Bench::on_each_kernel(|bench| {
        let secret = bench.outside("secret", "canary");
        Ran::of(bench.command("").env("STANDIN_USER", "sam").arg("true")).ok();
        let setup = format!("secret, world = {secret:?}, {:?}", bench.world.dir());
        bench.refuses(
            &setup,
            &[
                "open(secret)",
                "os.listdir(os.path.dirname(secret))",
                "os.symlink(secret, 'link'); open('link')",
                "os.link(secret, 'hard')",
                "os.getxattr(secret, 'user.a') if os.listxattr(secret) else None",
                "check(libc.inotify_init1(0))",
                "open(world + '/state/db.json')",
                "open(world + '/tasks.toml')",
                "open(world + '/audit.jsonl')",
                "open(world + '/desks/sam/.gitconfig')",
                "open('/etc/shadow')",
            ],
        );
        let environment = Ran::of(bench.command("").env("SECRET", "canary").arg("env")).ok();
        assert!(environment.contains("HOME=") && !environment.contains("canary"));
    });
}

#[test]
fn a_file_that_can_be_read_cannot_be_changed() {
    Bench::on_each_kernel(|bench| {
        // One in /tmp is mounted beneath the private, writable one.
        let in_tmp = bench.world.scratch("granted/file");
        fs::create_dir(in_tmp.parent().unwrap()).unwrap();
        fs::write(&in_tmp, "text").unwrap();
        for (index, file) in [bench.outside("granted/file", "text"), in_tmp].iter().enumerate() {
            let folder = file.parent().unwrap();
            bench.policy(&format!("[bash]\nread = [{folder:?}]"));
            let before = [state(file), state(folder)];
            let setup = format!("f = {file:?}; d = os.open(f, os.O_RDONLY); l = 'link{index}'; os.symlink(f, l)");
            bench.refuses(
                &setup,
                &[
                    "open(f, 'a')",
                    "open(f + '.new', 'w')",
                    "os.open(f, os.O_RDONLY | os.O_TRUNC)",
                    "os.open(f, 3 | os.O_TRUNC)",
                    "os.open(f, os.O_RDONLY | os.O_TRUNC | os.O_NOFOLLOW)",
                    "os.truncate(f, 0)",
                    "os.chmod(f, 0o777)",
                    "os.chmod(l, 0o777)",
                    "os.chmod(os.path.relpath(f), 0o777)",
                    "os.chmod(d, 0o777)",
                    "os.chmod(f'/proc/self/fd/{d}', 0o777)",
                    "os.chmod(f'/proc/{os.getpid()}/fd/{d}', 0o777)",
                    "os.chmod('file', 0o777, dir_fd=os.open(os.path.dirname(f), os.O_PATH))",
                    "check(libc.syscall(452, -100, f.encode(), 0o777, 0))",
                    "os.chown(f, os.getuid(), os.getgid())",
                    "os.chown(d, os.getuid(), os.getgid())",
                    "os.utime(f, (1, 1))",
                    "os.utime(d)",
                    "os.setxattr(f, 'user.a', b'b')",
                    "fcntl.ioctl(d, 0x40086602, bytes(8))",
                    "os.link(f, 'hard')",
                    "os.rename(f, 'moved')",
                    "os.unlink(f)",
                    "socket(AF_UNIX).bind(f + '.sock')",
                ],
            );
            assert_eq!([state(file), state(folder)], before);
        }
    });
}

#[test]
fn the_callers_own_streams_are_out_of_reach() {
    let bench = Bench::new(AS_IT_IS);
    let log = bench.outside("log", "earlier\n");
    let mut process = bench.process("");
    process.stdin(fs::File::open(&log).unwrap()).stdout(fs::File::options().append(true).open(&log).unwrap());
    process.arg("cat; python3 -c 'import os; os.ftruncate(1, 0)' 2>/dev/null; echo later").status().unwrap();
    assert_eq!(fs::read_to_string(log).unwrap(), "earlier\nlater\n");
}

#[test]
fn the_policy_cannot_open_the_world() {
    let bench = Bench::new(AS_IT_IS);
    fs::write(bench.world.scratch("beside"), "beside").unwrap();
    bench.policy("[bash]\nread = ['..']");
    let ran = bench.bash("cat ~/../../../beside ~/../../tasks.toml");
    assert_eq!((ran.code, ran.stdout.as_str()), (1, "beside"));
    for path in ["state", "desks", ".", "/proc"] {
        bench.policy(&format!("[bash]\nread = [{path:?}]"));
        assert_eq!(bench.bash("true").code, 125, "{path}");
    }
}

#[test]
fn a_found_world_adds_rights_only_if_it_is_the_users_own() {
    let bench = Bench::new(AS_IT_IS);
    let secret = bench.outside("secret", "text");
    bench.policy(&format!("[bash]\nread = [{secret:?}]"));
    let read = || Ran::of(bench.command("").env_remove("STANDIN_WORLD").arg(format!("cat {secret:?}")));
    assert_eq!(read().ok(), "text");
    fs::remove_file(bench.world.dir().join("state/own")).unwrap();
    assert!(read().err().contains("Permission denied"));
}
