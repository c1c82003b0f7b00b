//! Replays what the real gh printed for filters and templates.
//!
//! A case is a line `$ SOURCE`, then its stdout, then its stderr with `! ` before each line.

use super::Result;

pub fn replay(cases: &str, run: impl Fn(&str, &mut Vec<u8>) -> Result) {
    for case in format!("\n{}", cases.trim_end()).split("\n$ ").skip(1) {
        let (source, expected) = case.split_once('\n').unwrap_or((case, ""));
        let mut out = Vec::new();
        let error = run(source, &mut out).err().map(|error| error.to_string()).unwrap_or_default();
        let stdout = String::from_utf8(out).unwrap();
        let lines = stdout.lines().map(str::to_owned).chain(error.lines().map(|line| format!("! {line}")));
        assert_eq!(lines.collect::<Vec<_>>().join("\n"), expected, "for {source}");
    }
}
