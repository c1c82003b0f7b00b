//! Comparing two versions of a file that may be too long for libgit2.

use git2::{DiffOptions, Patch};

use super::limits::{MOST_COMPARED_LINES, MOST_LOADED_LINES, too_large};
use super::objects::line_count;
use crate::Result;

/// Whether libgit2 compares the two in little time and memory.
pub(crate) fn are_comparable(old: &[u8], new: &[u8]) -> bool {
    let (changed_old, changed_new) = without_shared_ends(old, new);
    have_at_most(MOST_COMPARED_LINES, changed_old, changed_new) && have_at_most(MOST_LOADED_LINES, old, new)
}

/// How many lines are added, and how many removed.
pub(super) fn count_changes(path: &str, old: &[u8], new: &[u8]) -> Result<(usize, usize)> {
    let (old, new) = without_shared_ends(old, new);
    if old.is_empty() || new.is_empty() {
        return Ok((line_count(new), line_count(old)));
    }
    if !have_at_most(MOST_COMPARED_LINES, old, new) {
        return Err(too_large(&format!("the diff of {path}"), MOST_COMPARED_LINES as u64, "lines"));
    }
    let patch = Patch::from_buffers(old, None, new, None, Some(DiffOptions::new().force_text(true).context_lines(0)))?;
    let (_, additions, deletions) = patch.line_stats()?;
    Ok((additions, deletions))
}

fn have_at_most(lines: usize, old: &[u8], new: &[u8]) -> bool {
    memchr::memchr_iter(b'\n', old).chain(memchr::memchr_iter(b'\n', new)).nth(lines).is_none()
}

/// The two without the whole lines that both start or end with.
fn without_shared_ends<'a>(old: &'a [u8], new: &'a [u8]) -> (&'a [u8], &'a [u8]) {
    let shared = longest(old.len().min(new.len()), |from, to| old[from..to] == new[from..to]);
    let start = memchr::memrchr(b'\n', &old[..shared]).map_or(0, |at| at + 1);
    let old = &old[start..];
    let new = &new[start..];

    let from_end = |text: &'a [u8], from: usize, to: usize| &text[text.len() - to..text.len() - from];
    let mut shared = longest(old.len().min(new.len()), |from, to| from_end(old, from, to) == from_end(new, from, to));
    let starts_a_line = |text: &[u8]| text[..text.len() - shared].last().is_none_or(|before| *before == b'\n');
    if !starts_a_line(old) || !starts_a_line(new) {
        shared = memchr::memchr(b'\n', from_end(old, 0, shared)).map_or(0, |at| shared - at - 1);
    }
    (&old[..old.len() - shared], &new[..new.len() - shared])
}

/// The greatest length up to `most` that is the same throughout, by halving.
fn longest(mut most: usize, is_same_between: impl Fn(usize, usize) -> bool) -> usize {
    let mut known = 0;
    while known < most {
        let middle = (known + most).div_ceil(2);
        if is_same_between(known, middle) {
            known = middle;
        } else {
            most = middle - 1;
        }
    }
    known
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_whole_lines_count_as_shared() {
        let count = |old: &str, new: &str| count_changes("f", old.as_bytes(), new.as_bytes()).unwrap();
        assert_eq!(count("a\nb\n", "a\nxb\n"), (1, 1));
        assert_eq!(count("a\nb", "a\nb\n"), (1, 1));
        assert_eq!(count("a\nb", "x\na\nb"), (1, 0));
        assert_eq!(count("\n\n\n", "\n"), (0, 2));
        assert_eq!(count("", "a"), (1, 0));
    }
}
