//! Replays what the real gh printed for filters and templates.
//!
//! A line `<< JSON` is the input of the cases under it. A case is a line `$ SOURCE`, then its stdout,
//! then its stderr with `! ` before each line.

use super::Result;

pub fn replay(cases: &str, run: impl Fn(&str, &[u8], &mut Vec<u8>) -> Result) {
    for group in format!("\n{}", cases.trim_end()).split("\n<< ").skip(1) {
        let mut cases = group.split("\n$ ");
        let input = cases.next().unwrap().as_bytes();
        for case in cases {
            let (source, expected) = case.split_once('\n').unwrap_or((case, ""));
            let mut out = Vec::new();
            let error = run(source, input, &mut out).err().map(|error| error.to_string()).unwrap_or_default();
            let stdout = String::from_utf8(out).unwrap();
            let lines = stdout.lines().map(str::to_owned).chain(error.lines().map(|line| format!("! {line}")));
            assert_eq!(lines.collect::<Vec<_>>().join("\n"), expected, "for {source}");
        }
    }
}
