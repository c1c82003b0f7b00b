//! A repository's discussions.

mod changes;
mod comments;
mod responses;

pub use changes::{
    CloseDiscussion, CreateDiscussion, DeleteDiscussion, EditDiscussion, LabelDiscussion, LockDiscussion,
};
pub use comments::{AddPost, ChooseAnswer, DeletePost, EditPost, HidePost};
pub use responses::{ReactInDiscussion, Upvote};

use crate::events::{DiscussionAction, Event};
use crate::records::{Discussion, DiscussionCategory, DiscussionComment, Reaction, Repo, RepoId};
use crate::{ChangeKind, Error, Intent, Level, NodeId, NodeKind, Part, Result, Role, Tx, View};

/// A discussion, with the repository that it is in.
#[derive(Clone, Copy)]
pub struct Topic<'a> {
    pub repo: &'a Repo,
    pub record: &'a Discussion,
}

/// A comment or a reply, with its discussion.
#[derive(Clone, Copy)]
pub struct Post<'a> {
    pub topic: Topic<'a>,
    pub record: &'a DiscussionComment,
}

/// A discussion or a comment, by its id.
#[derive(Clone, Copy)]
pub struct Key {
    pub repo: RepoId,
    pub id: u64,
}

impl From<&NodeId> for Key {
    fn from(id: &NodeId) -> Self {
        Self { repo: id.repo, id: id.id }
    }
}

impl<'a> Topic<'a> {
    pub fn key(self) -> Key {
        Key { repo: self.repo.id, id: self.record.id }
    }

    pub fn node_id(self) -> NodeId {
        NodeId::in_repo(NodeKind::Discussion, self.repo.id, self.record.id)
    }

    /// Its address on github.com, after the host.
    pub fn web_path(self) -> String {
        format!("{}/discussions/{}", self.repo.full_name, self.record.number)
    }

    pub fn category(self) -> Result<&'a DiscussionCategory> {
        self.repo.category(&self.record.category).ok_or_else(Error::not_found)
    }

    pub fn post(self, record: &'a DiscussionComment) -> Post<'a> {
        Post { topic: self, record }
    }

    /// Once it is locked, only those who can push may write in it.
    pub fn is_open_to(self, view: &View) -> bool {
        !self.record.locked || view.has_access(self.repo, Role::Write, Part::Discussions, Level::Write)
    }

    fn check_open_to(self, view: &View) -> Result<()> {
        if self.is_open_to(view) { Ok(()) } else { Err(Error::Forbidden("The discussion is locked.".into())) }
    }

    /// Whether the user may make a change of `kind` to something in it that `author` wrote.
    pub fn allows(self, view: &View, kind: ChangeKind, author: &str) -> bool {
        view.may_change(self.repo, kind, Part::Discussions, Some(author))
    }

    fn intent(self, kind: ChangeKind) -> Intent {
        let target = format!("discussion {}", self.record.number);
        Intent::on_repo(kind, self.repo.id, target).written_by(&self.record.author).to(Part::Discussions)
    }
}

impl Post<'_> {
    pub fn key(self) -> Key {
        Key { repo: self.topic.repo.id, id: self.record.id }
    }

    pub fn node_id(self) -> NodeId {
        NodeId::in_repo(NodeKind::DiscussionComment, self.topic.repo.id, self.record.id)
    }

    pub fn web_path(self) -> String {
        format!("{}#discussioncomment-{}", self.topic.web_path(), self.record.id)
    }

    fn intent(self, kind: ChangeKind) -> Intent {
        self.topic.intent(kind).written_by(&self.record.author)
    }
}

impl Repo {
    /// None while its discussions are turned off.
    pub fn topics_of_discussion(&self) -> impl Iterator<Item = Topic<'_>> {
        let shown = if self.settings.has_discussions { &self.discussions[..] } else { &[] };
        shown.iter().map(|record| Topic { repo: self, record })
    }

    pub fn discussion(&self, number: u64) -> Result<Topic<'_>> {
        let found = self.topics_of_discussion().find(|topic| topic.record.number == number);
        found.ok_or_else(|| Error::unresolved(format!("a Discussion with the number of {number}")))
    }
}

impl View {
    pub fn discussion(&self, key: Key) -> Result<Topic<'_>> {
        self.repo_by_id(key.repo)?.topics_of_discussion().find(|it| it.record.id == key.id).ok_or_else(Error::not_found)
    }

    pub fn post(&self, key: Key) -> Result<Post<'_>> {
        let topics = self.repo_by_id(key.repo)?.topics_of_discussion();
        let mut posts = topics.flat_map(|topic| topic.record.all_comments().map(move |record| topic.post(record)));
        posts.find(|post| post.record.id == key.id).ok_or_else(Error::not_found)
    }

    /// Those of the discussion or comment that `id` names.
    pub fn reactions_in_discussion(&self, id: &NodeId) -> Result<&[Reaction]> {
        Ok(match id.kind {
            NodeKind::Discussion => &self.discussion(id.into())?.record.reactions,
            _ => &self.post(id.into())?.record.reactions,
        })
    }
}

impl NodeId {
    pub fn is_in_discussion(&self) -> bool {
        matches!(self.kind, NodeKind::Discussion | NodeKind::DiscussionComment)
    }
}

impl Tx<'_> {
    fn discussion_mut(&mut self, key: Key) -> Result<&mut Discussion> {
        self.repo_mut(key.repo)?.discussions.iter_mut().find(|it| it.id == key.id).ok_or_else(Error::not_found)
    }

    /// The discussion, marked as updated now.
    fn touch_discussion(&mut self, key: Key) -> Result<&mut Discussion> {
        let now = self.now();
        let discussion = self.discussion_mut(key)?;
        discussion.updated_at = now;
        Ok(discussion)
    }

    fn post_mut(&mut self, key: Key) -> Result<&mut DiscussionComment> {
        let comments = self.repo_mut(key.repo)?.discussions.iter_mut().flat_map(|it| &mut it.comments);
        for comment in comments {
            if comment.id == key.id {
                return Ok(comment);
            }
            if let Some(position) = comment.replies.iter().position(|reply| reply.id == key.id) {
                return Ok(&mut comment.replies[position]);
            }
        }
        Err(Error::not_found())
    }

    fn emit_of_discussion(&mut self, key: Key, action: DiscussionAction) -> Result<()> {
        let discussion = self.discussion(key)?.record.clone();
        self.emit(key.repo, Event::Discussion(discussion.into(), action))
    }
}

fn check_text(resource: &'static str, body: &str) -> Result<()> {
    if body.trim().is_empty() {
        return Err(Error::invalid(resource, "body", "missing_field", "Body can't be blank"));
    }
    crate::issues::check_body(resource, body)
}
