//! Where an inline thread sits in the diff, as it was written and as it is now.

use git2::{DiffOptions, Patch};

use super::Pull;
use crate::git::{FileDiff, are_comparable};
use crate::records::{Side, Thread};
use crate::{Error, Result, Sha};

const THREAD: &str = "pull_request_review_thread.";
const START: &str = "pull_request_review_thread.start_line";

/// What a new thread is about.
#[derive(Clone, Copy, Debug)]
pub enum Anchor {
    File,
    /// A line of the file, and the first one if it is about several.
    Lines {
        end: (Side, u32),
        start: Option<(Side, u32)>,
    },
    /// Counted down the file's diff from its first hunk header.
    Position(u32),
}

#[derive(Clone, Debug, Default)]
pub struct Placement {
    /// The hunk down to the thread's last line, as it was then.
    pub diff_hunk: String,
    pub original_position: u32,
    /// Whether the lines, or the file, have changed since.
    pub is_outdated: bool,
    pub position: Option<u32>,
    pub line: Option<u32>,
    pub start_line: Option<u32>,
}

/// One file's hunks. A row's index is its position.
struct Rows(Vec<Row>);

struct Row {
    text: String,
    /// The position of its hunk's header.
    hunk: usize,
    left: Option<u32>,
    right: Option<u32>,
}

impl Rows {
    fn parse(patch: &str) -> Self {
        let mut hunk = 0;
        let mut left = 0;
        let mut right = 0;
        let take = |next: &mut u32| Some(std::mem::replace(next, *next + 1));
        let rows = patch.split('\n').enumerate().map(|(position, text)| {
            let numbers = match text.bytes().next() {
                Some(b'@') => {
                    let mut starts =
                        text.split(' ').skip(1).map(|range| range.get(1..)?.split(',').next()?.parse().ok());
                    (hunk, left, right) =
                        (position, starts.next().flatten().unwrap_or(0), starts.next().flatten().unwrap_or(0));
                    (None, None)
                }
                Some(b' ') => (take(&mut left), take(&mut right)),
                Some(b'-') => (take(&mut left), None),
                Some(b'+') => (None, take(&mut right)),
                _ => (None, None),
            };
            Row { text: text.to_owned(), hunk, left: numbers.0, right: numbers.1 }
        });
        Self(rows.collect())
    }

    fn of(file: Option<&FileDiff>) -> Self {
        file.and_then(FileDiff::patch).map_or(Self(Vec::new()), |patch| Self::parse(&patch))
    }

    fn position(&self, (side, line): (Side, u32)) -> Option<usize> {
        self.0.iter().position(|row| Some(line) == if side == Side::Left { row.left } else { row.right })
    }

    fn line(&self, position: usize) -> Option<(Side, u32)> {
        let row = self.0.get(position)?;
        row.right.map(|line| (Side::Right, line)).or(row.left.map(|line| (Side::Left, line)))
    }

    fn hunk_down_to(&self, position: usize) -> String {
        self.0[self.0[position].hunk..=position].iter().map(|row| row.text.as_str()).collect::<Vec<_>>().join("\n")
    }
}

fn outside(field: &'static str, complaint: &str) -> Error {
    Error::invalid("PullRequestReviewComment", field, "custom", format!("{field} {complaint}"))
}

/// Whether a new thread was refused because the diff lacks its place.
pub fn is_off_the_diff(error: &Error) -> bool {
    matches!(error, Error::Invalid { field, .. } if field.starts_with(THREAD))
}

/// GitHub's other words for that refusal, when the thread comes with a whole review.
pub(super) fn as_part_of_a_review(error: Error, anchor: Anchor) -> Error {
    const SUBJECT: &str = "Pull request review thread";
    let field = match &error {
        Error::Invalid { field, .. } => field.strip_prefix(THREAD),
        _ => None,
    };
    let no_hunk = format!("{SUBJECT} diff hunk can't be blank");
    Error::Unprocessable(match (field, anchor) {
        (None, _) => return error,
        (Some("line"), Anchor::Lines { start: Some(_), .. }) => format!(
            "{SUBJECT} line must be part of the diff, {SUBJECT} start line must be part of the same hunk as the line., and {no_hunk}"
        ),
        (Some("line"), _) => format!("{SUBJECT} line must be part of the diff and {no_hunk}"),
        (Some("start_line"), _) => error.to_string().replace(START, &format!("{SUBJECT} start line")),
        (Some(field), _) => format!("{SUBJECT} {field} is invalid and {no_hunk}"),
    })
}

impl Pull<'_> {
    /// A thread without comments at `anchor`, if that is in the diff up to `commit`.
    pub(super) fn thread_at(&self, commit: Option<Sha>, path: &str, anchor: Anchor) -> Result<Thread> {
        let files = commit.map(|commit| self.files_at(commit)).transpose()?.unwrap_or_default();
        let file = files.iter().find(|file| file.path == path);
        let rows =
            Rows::of(Some(file.ok_or_else(|| outside("pull_request_review_thread.path", "could not be resolved"))?));
        let thread = Thread { path: path.to_owned(), commit, ..Thread::default() };
        let (end, start) = match anchor {
            Anchor::File => return Ok(thread),
            Anchor::Lines { end, start } => (end, start.filter(|start| *start != end)),
            Anchor::Position(position) => (
                rows.line(position as usize)
                    .ok_or_else(|| outside("pull_request_review_thread.position", "is invalid"))?,
                None,
            ),
        };
        let last =
            rows.position(end).ok_or_else(|| outside("pull_request_review_thread.line", "must be part of the diff"))?;
        if let Some(start) = start {
            match rows.position(start) {
                Some(first) if first > last => {
                    return Err(outside(START, "must precede the end line."));
                }
                Some(first) if rows.0[first].hunk == rows.0[last].hunk => {}
                _ => return Err(outside(START, "must be part of the same hunk as the line.")),
            }
        }
        let (start_side, start_line) = start.unzip();
        Ok(Thread { side: end.0, line: Some(end.1), start_side, start_line, ..thread })
    }

    pub fn place(&self, thread: &Thread) -> Result<Placement> {
        let (Some(then), Some((base, now))) = (thread.commit, self.ends()) else {
            return Ok(Placement {
                original_position: 1,
                position: Some(1),
                line: thread.line,
                start_line: thread.start_line,
                ..Placement::default()
            });
        };
        let files_then = self.files_at(then)?;
        let files_now = self.files_at(now)?;
        let [file_then, file_now] =
            [&files_then, &files_now].map(|files| files.iter().find(|file| file.path == thread.path));
        let Some(line) = thread.line else {
            let is_outdated = file_then.map(|file| file.blob) != file_now.map(|file| file.blob);
            return Ok(Placement {
                original_position: 1,
                is_outdated,
                position: (!is_outdated).then_some(1),
                ..Placement::default()
            });
        };
        let follow = |side: Side, line: u32| match side {
            _ if then == now => Ok(Some(line)),
            _ if !self.has_commit(then) => Ok(None),
            Side::Right => self.follow_line(&thread.path, line, Some(then), Some(now)),
            Side::Left => self.follow_line(
                &thread.path,
                line,
                self.git()?.common_ancestor(base, then)?,
                self.git()?.common_ancestor(base, now)?,
            ),
        };
        let line_now = follow(thread.side, line)?;
        let start_now =
            thread.start_line.map(|start| follow(thread.start_side.unwrap_or(thread.side), start)).transpose()?;
        let position = line_now
            .filter(|_| start_now != Some(None))
            .and_then(|line| Rows::of(file_now).position((thread.side, line)));
        let rows = Rows::of(file_then);
        let original = rows.position((thread.side, line));
        Ok(Placement {
            diff_hunk: original.map(|position| rows.hunk_down_to(position)).unwrap_or_default(),
            original_position: original.unwrap_or(1) as u32,
            is_outdated: position.is_none(),
            position: position.map(|position| position as u32),
            line: position.and(line_now),
            start_line: position.and(start_now.flatten()),
        })
    }

    /// The number in the commit `to` of a line of `path` in `from`; none if the line was changed.
    fn follow_line(&self, path: &str, line: u32, from: Option<Sha>, to: Option<Sha>) -> Result<Option<u32>> {
        let read = |commit: Option<Sha>| commit.map_or(Ok(None), |commit| self.git()?.read_file(commit, path));
        let (Some(old), Some(new)) = (read(from)?, read(to)?) else {
            return Ok(None);
        };
        if are_comparable(&old, &new) { moved_line(&old, &new, line) } else { Ok(None) }
    }
}

fn moved_line(old: &[u8], new: &[u8], line: u32) -> Result<Option<u32>> {
    let patch = Patch::from_buffers(old, None, new, None, Some(DiffOptions::new().context_lines(0)))?;
    let mut moved = line;
    for index in 0..patch.num_hunks() {
        let (hunk, _) = patch.hunk(index)?;
        // A hunk that only adds has the number of the line before it.
        let first = hunk.old_start() + u32::from(hunk.old_lines() == 0);
        if line < first {
            break;
        }
        if line < first + hunk.old_lines() {
            return Ok(None);
        }
        moved = moved.saturating_add(hunk.new_lines()) - hunk.old_lines();
    }
    Ok(Some(moved))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_on_across_hunk_headers() {
        let rows = Rows::parse("@@ -1,2 +1,2 @@\n a\n-b\n+c\n@@ -9 +9,2 @@ fn x\n i\n+j");
        assert_eq!(rows.position((Side::Left, 2)), Some(2));
        assert_eq!(rows.position((Side::Right, 10)), Some(6));
        assert_eq!(rows.position((Side::Right, 5)), None);
        assert_eq!(rows.line(3), Some((Side::Right, 2)));
        assert_eq!(rows.line(4), None);
        assert_eq!(rows.hunk_down_to(5), "@@ -9 +9,2 @@ fn x\n i");
    }

    #[test]
    fn a_line_moves_with_edits_above_it_and_is_lost_when_edited() {
        let moved = |new: &str, line| moved_line(b"a\nb\nc\n", new.as_bytes(), line).unwrap();
        assert_eq!(moved("x\ny\na\nb\nc\n", 1), Some(3));
        assert_eq!(moved("a\nb\nx\nc\n", 2), Some(2));
        assert_eq!(moved("c\n", 3), Some(1));
        assert_eq!(moved("a\nB\nc\n", 2), None);
    }
}
