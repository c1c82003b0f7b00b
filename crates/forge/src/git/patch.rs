//! Changes as text: GitHub's `.diff` and `.patch`.

use git2::{Commit, DiffStatsFormat};
use jiff::Timestamp;
use jiff::tz::Offset;

use super::{Git, Sha};
use crate::Result;

impl Git {
    /// As `git diff` prints it.
    pub fn diff_text(&self, old: Option<Sha>, new: Sha) -> Result<Vec<u8>> {
        Ok(self.file_diffs(old, new)?.into_iter().flat_map(|file| file.text).collect())
    }

    /// One mail for each commit that is not a merge, as `git am` reads them.
    pub fn patch_text(&self, commits: &[Sha]) -> Result<Vec<u8>> {
        let mut commits = commits.iter().map(|sha| self.commit_at(*sha)).collect::<Result<Vec<_>>>()?;
        commits.retain(|commit| commit.parent_count() < 2);
        let total = commits.len();
        let mails = commits.iter().zip(1..).map(|(commit, number)| match total {
            1 => self.mail(commit, "PATCH"),
            _ => self.mail(commit, &format!("PATCH {number:0width$}/{total}", width = total.to_string().len())),
        });
        Ok(mails.collect::<Result<Vec<_>>>()?.join(&b'\n'))
    }

    fn mail(&self, commit: &Commit, tag: &str) -> Result<Vec<u8>> {
        let (sha, parent, author) = (Sha(commit.id()), commit.parent_ids().next().map(Sha), commit.author());
        let text = String::from_utf8_lossy;
        let offset = Offset::from_seconds(author.when().offset_minutes() * 60).unwrap_or(Offset::UTC);
        let date = Timestamp::from_second(author.when().seconds())
            .unwrap_or_default()
            .to_zoned_datetime(offset.to_time_zone());
        let stats =
            self.diff(parent, sha)?.stats()?.to_buf(DiffStatsFormat::FULL | DiffStatsFormat::INCLUDE_SUMMARY, 72)?;
        let head = format!(
            "From {sha} Mon Sep 17 00:00:00 2001\nFrom: {} <{}>\nDate: {}\nSubject: [{tag}] {}\n\n{}---\n{}\n",
            text(author.name_bytes()),
            text(author.email_bytes()),
            date.strftime("%a, %-d %b %Y %H:%M:%S %z"),
            text(commit.summary_bytes().unwrap_or_default()),
            commit.body_bytes().map(|body| format!("{}\n", text(body))).unwrap_or_default(),
            text(&stats),
        );
        Ok([head.into_bytes(), self.diff_text(parent, sha)?].concat())
    }
}
