//! The plainest forms of `cat`, `head` and `wc -l`, which begin or end most pipelines.

use std::ffi::CString;
use std::path::Path;

use sandbox::{Prints, Shortcut};

const HEAD_LINES: usize = 10;

/// A program that is installed anywhere else may be a wrapper, with a purpose of its own.
pub fn of(program: &Path, arguments: &[Vec<u8>]) -> Option<Shortcut> {
    let name = ["/usr/bin", "/bin"].iter().find_map(|folder| program.strip_prefix(folder).ok())?.to_str()?;
    let words = arguments.iter().map(|word| str::from_utf8(word).ok()).collect::<Option<Vec<_>>>()?;
    let (prints, operands) = match (name, &words[..]) {
        ("cat", operands) => (Prints::Everything, operands),
        ("wc", ["-l", operands @ ..]) => (Prints::LineCount, operands),
        ("head", ["-n", count, operands @ ..]) => (first_lines(count)?, operands),
        ("head", [flag, operands @ ..]) if flag.starts_with('-') => {
            (first_lines(flag.strip_prefix("-n").unwrap_or(&flag[1..]))?, operands)
        }
        ("head", operands) => (Prints::FirstLines(HEAD_LINES), operands),
        _ => return None,
    };
    let file = match operands {
        [] => None,
        // wc quotes a name that has a line break.
        [file] if !file.is_empty() && !file.starts_with('-') && !file.contains('\n') => Some(CString::new(*file).ok()?),
        _ => return None,
    };
    Some(Shortcut { file, prints })
}

fn first_lines(count: &str) -> Option<Prints> {
    count.parse().ok().filter(|_| !count.starts_with('+')).map(Prints::FirstLines)
}

#[test]
fn only_the_plainest_forms_have_a_shortcut() {
    let shortcut = |line: &str| {
        let (program, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let arguments: Vec<_> = arguments.split_whitespace().map(Vec::from).collect();
        of(&Path::new("/usr/bin").join(program), &arguments).map(|found| (found.prints, found.file))
    };
    assert_eq!(shortcut("cat a"), Some((Prints::Everything, Some(c"a".into()))));
    assert_eq!(shortcut("wc -l"), Some((Prints::LineCount, None)));
    assert_eq!(shortcut("head"), Some((Prints::FirstLines(10), None)));
    for line in ["head -5", "head -n5", "head -n 5"] {
        assert_eq!(shortcut(line), Some((Prints::FirstLines(5), None)), "{line}");
    }
    for line in ["cat -", "cat -n", "cat a b", "wc", "wc -l -c", "head -n -5", "head -n 5k", "head -c5", "head a -5"] {
        assert_eq!(shortcut(line), None, "{line}");
    }
    assert_eq!(shortcut("/usr/local/bin/cat a"), None);
}
