//! Links the binary so that it starts quickly, where this machine's glibc and linker allow it.
//!
//! standin is started millions of times. The dynamic loader would take a quarter of a short command,
//! and faults on scattered code another quarter. A package cannot set the usual switches, such as
//! `crt-static`: `cargo install --git` ignores `.cargo/config.toml`. Set `STANDIN_LINK=dynamic` to
//! link in the ordinary way.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// rustc asks for these shared libraries. The linker finds these scripts first.
const REPLACEMENTS: [(&str, &str); 3] = [
    ("libc.so", "GROUP(-l:libc.a -lgcc_eh -lgcc)"),
    ("libm.so", "INPUT(-l:libm.a)"),
    ("libgcc_s.so", "INPUT(-lgcc_eh -lgcc)"),
];
/// From this version on, threads and name lookup are in libc itself.
const WHOLE_LIBC: u32 = 34;
const PACKED_RELOCATIONS: u32 = 36;
/// Written by `benches/hot_functions.py`. A stale list costs only speed.
const HOT_FUNCTIONS: &str = include_str!("src/hot_functions.txt");

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=STANDIN_LINK");
    println!("cargo::rustc-check-cfg=cfg(static_glibc)");
    let Some(version) = static_glibc_version().filter(|&minor| minor >= WHOLE_LIBC) else {
        return Ok(());
    };
    let folder = variable("OUT_DIR");
    for (name, script) in REPLACEMENTS {
        fs::write(Path::new(&folder).join(name), script)?;
    }
    println!("cargo::rustc-cfg=static_glibc");
    println!("cargo::rustc-link-arg-bins=-L{folder}");
    println!("cargo::rustc-link-arg-bins=-static-pie");
    if variable("CARGO_CFG_TARGET_ARCH") == "x86_64" {
        println!("cargo::rustc-link-arg-bins=-Wl,--entry=standin_start");
    }
    if version >= PACKED_RELOCATIONS {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    keep_hot_functions_together(&Path::new(&folder).join("hot.ld"))
}

fn keep_hot_functions_together(script: &Path) -> io::Result<()> {
    let linker = output("cc", "-Wl,--version").unwrap_or_default();
    let reads_scripts = linker.starts_with("GNU ld") || linker.contains("LLD");
    if variable("PROFILE") != "release" || !reads_scripts {
        return Ok(());
    }
    let sections = HOT_FUNCTIONS.lines().map(|name| match name.ends_with(".o") {
        true => format!("*libc.a:{name}(.text .text.*)\n"),
        false => format!("*(.text.{name} .text.unlikely.{name})\n"),
    });
    fs::write(
        script,
        format!("SECTIONS {{ .text.hot : {{\n{}}} }} INSERT BEFORE .text;\n", String::from_iter(sections)),
    )?;
    println!("cargo::rustc-link-arg-bins=-T{}", script.display());
    Ok(())
}

/// glibc's minor version, if this is a plain native build and its static libraries are installed.
fn static_glibc_version() -> Option<u32> {
    let target = variable("TARGET");
    let is_native = target == variable("HOST")
        && ["x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"].contains(&target.as_str());
    let has_own_plans = ["CARGO_ENCODED_RUSTFLAGS", "RUSTC_LINKER"].iter().any(|name| !variable(name).is_empty());
    let is_installed =
        |file: &&str| output("cc", &format!("-print-file-name={file}")).is_some_and(|path| path.starts_with('/'));
    let is_wanted = is_native && !has_own_plans && variable("STANDIN_LINK") != "dynamic";
    if !is_wanted || !["libc.a", "libm.a", "libgcc_eh.a", "rcrt1.o"].iter().all(is_installed) {
        return None;
    }
    output("getconf", "GNU_LIBC_VERSION")?.trim().strip_prefix("glibc 2.")?.parse().ok()
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn output(program: &str, argument: &str) -> Option<String> {
    String::from_utf8(Command::new(program).arg(argument).output().ok()?.stdout).ok()
}
