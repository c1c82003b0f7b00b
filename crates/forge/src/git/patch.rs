//! Changes as text: GitHub's `.diff` and `.patch`.

use git2::{Commit, DiffStatsFormat};
use jiff::Timestamp;
use jiff::tz::Offset;

use super::limits::{MOST_DIFF_BYTES, too_large};
use super::objects::line_count;
use super::{FileDiff, Git, Sha};
use crate::{Error, Result};

/// GitHub's limits for the diff of a pull request.
const MOST_PULL_FILES: usize = 300;
const MOST_PULL_LINES: usize = 20_000;

/// Fails as GitHub does for a pull request whose diff is too large to be served.
pub(crate) fn check_pull_diff(files: &[FileDiff]) -> Result<()> {
    let exceeded = |what| Err(Error::DiffTooLarge(format!("Sorry, the diff exceeded the maximum number of {what}")));
    if files.len() > MOST_PULL_FILES {
        return exceeded(format!(
            "files ({MOST_PULL_FILES}). Consider using 'List pull requests files' API or locally cloning the repository instead."
        ));
    }
    let lines = |file: &FileDiff| line_count(&file.text).max(file.additions + file.deletions);
    if files.iter().map(lines).sum::<usize>() > MOST_PULL_LINES {
        return exceeded(format!("lines ({MOST_PULL_LINES})"));
    }
    Ok(())
}

/// The whole diff, or an error: one with a file left out would be taken for complete.
pub(crate) fn joined(files: &[FileDiff]) -> Result<Vec<u8>> {
    let mut whole = Vec::new();
    for file in files {
        if file.is_omitted {
            return Err(Error::TooLarge(format!("this diff is too large to print, from {} on", file.path)));
        }
        whole.extend(&file.text);
    }
    Ok(whole)
}

impl Git {
    /// As `git diff` prints it.
    pub fn diff_text(&self, old: Option<Sha>, new: Sha) -> Result<Vec<u8>> {
        joined(&self.file_diffs(old, new)?)
    }

    /// One mail for each commit that is not a merge, as `git am` reads them.
    pub fn patch_text(&self, commits: &[Sha]) -> Result<Vec<u8>> {
        let mut commits = commits.iter().map(|sha| self.commit_at(*sha)).collect::<Result<Vec<_>>>()?;
        commits.retain(|commit| commit.parent_count() < 2);
        let total = commits.len();
        let mut mails = Vec::new();
        for (commit, number) in commits.iter().zip(1..) {
            let tag = match total {
                1 => "PATCH".into(),
                _ => format!("PATCH {number:0width$}/{total}", width = total.to_string().len()),
            };
            if number > 1 {
                mails.push(b'\n');
            }
            mails.extend(self.mail(commit, &tag)?);
            if mails.len() > MOST_DIFF_BYTES {
                return Err(too_large("this series of patches", MOST_DIFF_BYTES as u64 >> 20, "MiB"));
            }
        }
        Ok(mails)
    }

    fn mail(&self, commit: &Commit, tag: &str) -> Result<Vec<u8>> {
        let sha = Sha(commit.id());
        let parent = commit.parent_ids().next().map(Sha);
        let author = commit.author();
        let text = String::from_utf8_lossy;
        let offset = Offset::from_seconds(author.when().offset_minutes() * 60).unwrap_or(Offset::UTC);
        let date = Timestamp::from_second(author.when().seconds())
            .unwrap_or_default()
            .to_zoned_datetime(offset.to_time_zone());
        let (diff, stats) = self.with_diff(parent, sha, |git, diff| {
            // First, since it fails on the files that are too long for libgit2 to count.
            let whole = joined(&git.describe(diff)?)?;
            Ok((whole, diff.stats()?.to_buf(DiffStatsFormat::FULL | DiffStatsFormat::INCLUDE_SUMMARY, 72)?))
        })?;
        let head = format!(
            "From {sha} Mon Sep 17 00:00:00 2001\nFrom: {} <{}>\nDate: {}\nSubject: [{tag}] {}\n\n{}---\n{}\n",
            text(author.name_bytes()),
            text(author.email_bytes()),
            date.strftime("%a, %-d %b %Y %H:%M:%S %z"),
            text(commit.summary_bytes().unwrap_or_default()),
            commit.body_bytes().map(|body| format!("{}\n", text(body))).unwrap_or_default(),
            text(&stats),
        );
        Ok([head.into_bytes(), diff].concat())
    }
}
