//! Reactions and votes, on a discussion or on one of its comments.

use super::Topic;
use crate::records::{Emoji, Reaction};
use crate::{Allowed, Change, ChangeKind, Intent, NodeId, NodeKind, Result, Tx, View, reactions};

fn topic<'a>(view: &'a View, subject: &NodeId) -> Result<Topic<'a>> {
    match subject.kind {
        NodeKind::Discussion => view.discussion(subject.into()),
        _ => Ok(view.post(subject.into())?.topic),
    }
}

/// The subject's reactions and its votes.
fn responses<'t>(tx: &'t mut Tx, subject: &NodeId) -> Result<(&'t mut Vec<Reaction>, &'t mut Vec<String>)> {
    topic(tx, subject)?.check_open_to(tx)?;
    match subject.kind {
        NodeKind::Discussion => tx.discussion_mut(subject.into()).map(|it| (&mut it.reactions, &mut it.upvotes)),
        _ => tx.post_mut(subject.into()).map(|it| (&mut it.reactions, &mut it.upvotes)),
    }
}

pub struct ReactInDiscussion {
    pub subject: NodeId,
    pub content: Emoji,
    pub present: bool,
}

impl Change for ReactInDiscussion {
    type Output = (Reaction, bool);

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(topic(view, &self.subject)?.intent(ChangeKind::Reaction))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Self::Output> {
        let new = Reaction { content: self.content, user: tx.actor()?, id: tx.new_id(), created_at: tx.now() };
        reactions::set(responses(tx, &self.subject)?.0, new, self.present)
    }
}

pub struct Upvote {
    pub subject: NodeId,
    pub present: bool,
}

impl Change for Upvote {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(topic(view, &self.subject)?.intent(ChangeKind::Reaction))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let voter = tx.actor()?;
        let (_, votes) = responses(tx, &self.subject)?;
        votes.retain(|login| *login != voter);
        votes.extend(self.present.then_some(voter));
        Ok(())
    }
}
