#![cfg_attr(static_glibc, no_main)]

#[cfg(static_glibc)]
#[allow(unsafe_code)]
#[path = "sandbox/start.rs"]
mod start;

fn main() {
    std::process::exit(standin::cli::main(std::env::args_os().collect()).into())
}
