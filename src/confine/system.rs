//! What every tree may read of the machine.

use std::fs;
use std::path::{Path, PathBuf};

/// Of /usr and /usr/local. Their `etc` and `src` are where people keep credentials and projects.
const PROGRAMS: &[&str] = &["bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "share"];
const ROOTS: &[&str] = &["/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];

/// /etc is not granted whole: a tree that root started would own /etc/shadow, and the settings of
/// git, pip and npm often hold tokens. A `*` stands for any ending.
#[rustfmt::skip]
const SETTINGS: &[&str] = &[
    // Libraries, and links to programs.
    "ld.so.cache", "ld.so.conf", "ld.so.conf.d", "ld-musl-*", "alternatives",
    // Names of users, hosts and ports.
    "passwd", "group", "nsswitch.conf", "hosts", "host.conf", "gai.conf", "services", "protocols",
    // Which system this is. Python and pip die on one of these that exists and is denied.
    "os-release", "lsb-release", "debian_version", "redhat-release", "fedora-release", "alpine-release",
    "arch-release", "system-release", "mime.types",
    "localtime", "timezone", "locale.alias", "terminfo", "inputrc", "magic", "fonts", "shells", "gitattributes",
    // The libraries of languages.
    "python*", "perl", "java*", "php", "R", "crypto-policies",
];
const CERTIFICATES: &[&str] = &[
    "/etc/ssl/certs",
    "/etc/ssl/cert.pem",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/etc/pki/ca-trust/extracted",
    "/usr/local/ssl/openssl.cnf",
];

pub fn paths() -> Vec<PathBuf> {
    let mut paths: Vec<_> = ROOTS.iter().chain(CERTIFICATES).map(PathBuf::from).collect();
    paths.extend(entries_named(Path::new("/etc"), SETTINGS));
    paths.extend(entries_named(Path::new("/usr"), PROGRAMS));
    paths.extend(entries_named(Path::new("/usr/local"), PROGRAMS));
    // Cross compilers' headers and libraries.
    paths.extend(entries_named(Path::new("/usr"), &["x86_64-*", "aarch64-*"]));
    paths
}

/// Those entries of `folder` that match one of `names`.
pub fn entries_named(folder: &Path, names: &[&str]) -> Vec<PathBuf> {
    let is_wanted = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        names.iter().any(|wanted| wanted.strip_suffix('*').map_or(name == *wanted, |start| name.starts_with(start)))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().filter(is_wanted).map(|entry| entry.path()).collect()
}

pub fn bash() -> &'static Path {
    let usual = Path::new("/bin/bash");
    let others = ["/usr/bin/bash", "/usr/local/bin/bash", "/run/current-system/sw/bin/bash"].map(Path::new);
    [usual].into_iter().chain(others).find(|path| path.exists()).unwrap_or(usual)
}

/// The bytes of memory that the machine has, or this container if that is less.
pub fn memory() -> u64 {
    let number = |path: &str, word: usize| -> Option<u64> {
        fs::read_to_string(path).ok()?.split_whitespace().nth(word)?.parse().ok()
    };
    let machine = number("/proc/meminfo", 1).map_or(u64::MAX, |kilobytes| kilobytes << 10);
    number("/sys/fs/cgroup/memory.max", 0).map_or(machine, |container| container.min(machine))
}
