//! Adding submodules to the output of `git status`, in each of its formats.

use std::path::{Path, PathBuf};

use crate::plan::without_dots;

const UNSTAGED: &str = "Changes not staged for commit:\n";
const ADVICE: [&str; 2] = [
    "  (use \"git add <file>...\" to update what will be committed)\n",
    "  (use \"git restore <file>...\" to discard changes in working directory)\n",
];
const SUBMODULE_ADVICE: &str = "  (commit or discard the untracked or modified content in submodules)\n";
const NOTHING_STAGED: &str = "no changes added to commit (use \"git add\" and/or \"git commit -a\")\n";
/// Where an entry's path starts in the long format.
const LABEL: &str = "\tmodified:   ";

/// `end` ends each record.
#[derive(Clone, Copy)]
pub enum Style {
    /// The long one, unless `status.short` is set.
    Default,
    Short {
        end: u8,
    },
    Porcelain {
        end: u8,
    },
    PorcelainV2 {
        end: u8,
    },
}

#[derive(Default)]
pub struct Edits {
    pub modified: bool,
    pub untracked: bool,
}

pub struct Dirty {
    /// From the top of the working tree.
    pub path: String,
    pub commit: String,
    pub edits: Edits,
}

type Records = Vec<Vec<u8>>;

/// A submodule's path as git shows it from the folder `start`.
struct Shown<'a> {
    text: String,
    start: &'a Path,
    dirty: &'a Dirty,
}

impl<'a> Shown<'a> {
    fn new(dirty: &'a Dirty, start: &'a Path) -> Self {
        let path = Path::new(&dirty.path);
        let shared = path.iter().zip(start).take_while(|(ours, theirs)| ours == theirs).count();
        let rest: PathBuf = path.iter().skip(shared).collect();
        Shown { text: format!("{}{}", "../".repeat(start.iter().count() - shared), rest.display()), start, dirty }
    }

    /// git sorts by the path from the top, whatever it shows.
    fn sorts_up_to(&self, other: &[u8]) -> bool {
        let other = without_dots(&self.start.join(String::from_utf8_lossy(other).trim_start_matches('"')));
        self.dirty.path.as_bytes() <= other.as_os_str().as_encoded_bytes()
    }
}

/// `start` is where git worked, from the top of the working tree.
pub fn with_submodules(output: &[u8], style: Style, start: &Path, submodules: &[Dirty]) -> Vec<u8> {
    let end = match style {
        Style::Default => b'\n',
        Style::Short { end } | Style::Porcelain { end } | Style::PorcelainV2 { end } => end,
    };
    let is_long = ["On branch", "HEAD detached", "Not currently", "rebase in", "interactive rebase"]
        .iter()
        .any(|start| output.starts_with(start.as_bytes()));
    let mut records: Records = output.split_inclusive(|&byte| byte == end).map(Vec::from).collect();
    let shows_from_top = end == b'\0' || matches!(style, Style::Porcelain { .. });
    let start = if shows_from_top { Path::new("") } else { start };
    for dirty in submodules {
        let path = &Shown::new(dirty, start);
        match style {
            Style::Default if is_long => add_long(&mut records, path),
            Style::Default | Style::Short { .. } => {
                add_short(&mut records, path, if dirty.edits.modified { b'm' } else { b'?' }, end);
            }
            Style::Porcelain { .. } => add_short(&mut records, path, b'M', end),
            Style::PorcelainV2 { .. } => add_v2(&mut records, path, end),
        }
    }
    records.concat()
}

fn add_short(records: &mut Records, shown: &Shown, letter: u8, end: u8) {
    let path = &shown.text;
    let quote = if end == b'\n' && path.contains(' ') { "\"" } else { "" };
    let tail = format!("{quote}{path}{quote}{}", char::from(end)).into_bytes();
    if let Some(record) = records.iter_mut().find(|record| record.get(3..) == Some(&tail)) {
        if record[1] == b' ' {
            record[1] = letter;
        }
        return;
    }
    let comes_after = |record: &Vec<u8>| match record.as_slice() {
        [b'#', b'#', ..] => false,
        [b'?', b'?', ..] | [b'!', b'!', ..] => true,
        [_, _, b' ', other @ ..] => shown.sorts_up_to(other),
        // With -z, a renamed file's old name.
        _ => false,
    };
    let at = records.iter().position(comes_after).unwrap_or(records.len());
    records.insert(at, [&[b' ', letter, b' '], tail.as_slice()].concat());
}

/// A record is `1 XY Scmu MODE MODE MODE COMMIT COMMIT PATH`.
fn add_v2(records: &mut Records, shown: &Shown, end: u8) {
    let Shown { text: path, dirty, .. } = shown;
    let tail = format!("{path}{}", char::from(end)).into_bytes();
    let path_of = |record: &[u8]| record.strip_prefix(b"1 ")?.splitn(8, |&byte| byte == b' ').nth(7).map(Vec::from);
    let comes_here = |record: &Vec<u8>| {
        record.starts_with(b"? ")
            || record.starts_with(b"! ")
            || path_of(record).is_some_and(|other| shown.sorts_up_to(&other))
    };
    let at = records.iter().position(comes_here).unwrap_or(records.len());
    if records.get(at).and_then(|record| path_of(record)).as_ref() != Some(&tail) {
        let start = format!("1 .. S... 160000 160000 160000 {0} {0} ", dirty.commit);
        records.insert(at, [start.as_bytes(), &tail].concat());
    }
    records[at][3] = b'M';
    records[at][7] = if dirty.edits.modified { b'M' } else { b'.' };
    records[at][8] = if dirty.edits.untracked { b'U' } else { b'.' };
}

fn add_long(lines: &mut Records, shown: &Shown) {
    let Shown { text: path, dirty, .. } = shown;
    let first = unstaged_entries(lines);
    let count = lines[first..].iter().take_while(|line| line.starts_with(b"\t")).count();
    let moved = format!("{LABEL}{path} (new commits)\n").into_bytes();
    let comes_here = |line: &Vec<u8>| line.get(LABEL.len()..).is_some_and(|other| shown.sorts_up_to(other));
    let at = first + lines[first..][..count].iter().position(comes_here).unwrap_or(count);
    let mut reasons = Vec::new();
    if lines.get(at) == Some(&moved) {
        lines.remove(at);
        reasons.push("new commits");
    }
    reasons.extend(dirty.edits.modified.then_some("modified content"));
    reasons.extend(dirty.edits.untracked.then_some("untracked content"));
    lines.insert(at, format!("{LABEL}{path} ({})\n", reasons.join(", ")).into());
    if lines[first - 1] != SUBMODULE_ADVICE.as_bytes() {
        lines.insert(first, SUBMODULE_ADVICE.into());
    }
    if let Some(summary) = lines.iter_mut().find(|line| line.starts_with(b"nothing ")) {
        *summary = NOTHING_STAGED.into();
    }
}

/// The index of the first entry among the unstaged changes. It adds that section if there is none.
fn unstaged_entries(lines: &mut Records) -> usize {
    let starts = [UNSTAGED, "Untracked files", "Ignored files", "nothing "];
    let found = lines.iter().position(|line| starts.iter().any(|start| line.starts_with(start.as_bytes())));
    let heading = found.unwrap_or(lines.len());
    if lines.get(heading).is_none_or(|line| line != UNSTAGED.as_bytes()) {
        lines.splice(heading..heading, [UNSTAGED, ADVICE[0], ADVICE[1], "\n"].map(Vec::from));
    }
    heading + 1 + lines[heading + 1..].iter().take_while(|line| line.starts_with(b"  (")).count()
}
