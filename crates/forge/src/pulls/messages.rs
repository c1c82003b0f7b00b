//! The message of a merge or a squash, where the merger gives none.

use git2::Commit;
use indexmap::IndexSet;

use super::Pull;
use crate::Result;
use crate::records::{MergeMessage, MergeMethod, MergeTitle, SquashMessage, SquashTitle};

impl<'a> Pull<'a> {
    /// Its first line.
    pub fn merge_title(&self, method: MergeMethod) -> Result<String> {
        let settings = &self.repo.settings;
        let number = self.number;
        if method == MergeMethod::Merge && settings.merge_commit_title == MergeTitle::MergeMessage {
            return Ok(format!("Merge pull request #{number} from {}/{}", self.head_owner(), self.head));
        }
        let may_be_a_commits =
            method != MergeMethod::Merge && settings.squash_merge_commit_title == SquashTitle::CommitOrPullTitle;
        Ok(match &self.own_commits()?[..] {
            [only] if may_be_a_commits => format!("{} (#{number})", message(only).lines().next().unwrap_or_default()),
            _ => format!("{} (#{number})", self.title),
        })
    }

    /// The rest of it.
    pub fn merge_message(&self, method: MergeMethod) -> Result<String> {
        let settings = &self.repo.settings;
        if method == MergeMethod::Merge {
            return Ok(match settings.merge_commit_message {
                MergeMessage::PullTitle => self.title.clone(),
                MergeMessage::PullBody => self.body.clone(),
                MergeMessage::Blank => String::new(),
            });
        }
        let commits = self.own_commits()?;
        let text = match (settings.squash_merge_commit_message, &commits[..]) {
            (SquashMessage::Blank, _) => String::new(),
            (SquashMessage::PullBody, _) => self.body.clone(),
            (_, [only]) if settings.squash_merge_commit_title == SquashTitle::CommitOrPullTitle => {
                message(only).split_once('\n').map_or("", |(_, body)| body).to_owned()
            }
            (_, [only]) => message(only),
            (_, all) => all.iter().map(|commit| format!("* {}", message(commit))).collect::<Vec<_>>().join("\n\n"),
        };
        Ok(format!("{}\n\n{}", text.trim(), self.credits(&commits)).trim().to_owned())
    }

    /// A squash has one author, so the commits' other authors get a trailer each.
    fn credits(&self, commits: &[Commit]) -> String {
        let trailers = commits.iter().filter_map(|commit| {
            let author = commit.author();
            let [name, email] = [author.name_bytes(), author.email_bytes()].map(String::from_utf8_lossy);
            let is_other = self.view.db().user_by_email(&email).is_none_or(|user| user.login != self.author);
            is_other.then(|| format!("Co-authored-by: {name} <{email}>\n"))
        });
        trailers.collect::<IndexSet<_>>().into_iter().collect()
    }

    /// Those that are not merges.
    fn own_commits(&self) -> Result<Vec<Commit<'a>>> {
        let git = self.git()?;
        let mut commits = self.commits()?.iter().map(|sha| git.commit_at(*sha)).collect::<Result<Vec<_>>>()?;
        commits.retain(|commit| commit.parent_count() < 2);
        Ok(commits)
    }
}

fn message(commit: &Commit) -> String {
    String::from_utf8_lossy(commit.message_bytes()).trim_end().to_owned()
}
