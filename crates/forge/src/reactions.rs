//! Reactions to issues, pull requests, comments and reviews.

use super::comments::is_open_to_viewer;
use super::records::{Emoji, Issue, IssueKey, Reaction};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

/// What is reacted to: the issue or pull request itself, or the record in it that has this id.
#[derive(Clone, Copy, Debug)]
pub struct Subject {
    pub issue: IssueKey,
    pub id: u64,
}

impl Subject {
    pub fn reactions(self, view: &View) -> Result<&[Reaction]> {
        let issue = view.issue(self.issue)?;
        let comments = issue.comments.iter().map(|comment| (comment.id, &comment.reactions));
        let reviews = issue.reviews.iter().map(|review| (review.id, &review.reactions));
        let inline =
            issue.threads.iter().flat_map(|thread| &thread.comments).map(|comment| (comment.id, &comment.reactions));
        let mut all = [(issue.id, &issue.reactions)].into_iter().chain(comments).chain(reviews).chain(inline);
        Ok(all.find(|(id, _)| *id == self.id).ok_or_else(Error::not_found)?.1)
    }

    fn reactions_mut(self, issue: &mut Issue) -> Result<&mut Vec<Reaction>> {
        let comments = issue.comments.iter_mut().map(|comment| (comment.id, &mut comment.reactions));
        let reviews = issue.reviews.iter_mut().map(|review| (review.id, &mut review.reactions));
        let inline = issue
            .threads
            .iter_mut()
            .flat_map(|thread| &mut thread.comments)
            .map(|comment| (comment.id, &mut comment.reactions));
        let mut all = [(issue.id, &mut issue.reactions)].into_iter().chain(comments).chain(reviews).chain(inline);
        Ok(all.find(|(id, _)| *id == self.id).ok_or_else(Error::not_found)?.1)
    }
}

/// Gives or takes back the user's own reaction. Returns it, and whether anything changed.
pub struct React {
    pub subject: Subject,
    pub content: Emoji,
    pub present: bool,
}

impl Change for React {
    type Output = (Reaction, bool);

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::Reaction, view.issue(self.subject.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<(Reaction, bool)> {
        let key = self.subject.issue;
        if !is_open_to_viewer(tx, tx.issue(key)?) {
            return Err(Error::Forbidden("Unable to react because issue is locked.".into()));
        }
        let new = Reaction { content: self.content, user: tx.actor()?, id: tx.new_id(), created_at: tx.now() };
        // A reaction does not count as an update of the issue.
        let reactions = self.subject.reactions_mut(tx.repo_mut(key.repo)?.get_mut(key.kind, key.number)?)?;
        set(reactions, new, self.present)
    }
}

/// Puts `new` among `reactions`, or takes its like away.
pub(crate) fn set(reactions: &mut Vec<Reaction>, new: Reaction, present: bool) -> Result<(Reaction, bool)> {
    let position = reactions.iter().position(|old| (old.content, &old.user) == (new.content, &new.user));
    match (position, present) {
        (Some(position), true) => Ok((reactions[position].clone(), false)),
        (Some(position), false) => Ok((reactions.remove(position), true)),
        (None, true) => {
            reactions.push(new.clone());
            Ok((new, true))
        }
        (None, false) => Err(Error::NotFound("The user has not reacted with that".into())),
    }
}
