//! `IssueComment`, and the fields of anything that someone wrote in a conversation.

use super::account::actor;
use super::reaction;
use crate::graphql::prelude::*;
use forge::comments::is_open_to_viewer;
use forge::records::{Comment, HideReason, Issue};
use forge::{ChangeKind, NodeId, NodeKind, Time, markdown};

/// An issue's body, a comment, a review or an inline comment.
pub struct Written<'a> {
    /// Whether the user may still write in its conversation.
    pub is_open: bool,
    pub id: NodeId,
    pub author: &'a str,
    pub body: &'a str,
    pub created_at: Time,
    pub edited_at: Option<Time>,
    pub hidden: Option<HideReason>,
}

impl<'a> Written<'a> {
    pub fn field(self, f: &Field<'a>) -> Resolved<'a> {
        let view = f.view;
        let repo = f.view.repo_by_id(self.id.repo)?;
        let may = |kind| view.may(repo, kind, Some(self.author)).into();
        Ok(match f.name {
            "id" => self.id.into(),
            "databaseId" => self.id.id.into(),
            "fullDatabaseId" => self.id.id.to_string().into(),
            "repository" => repo.into(),
            "author" => actor(view, self.author),
            "authorAssociation" => view.association(repo, self.author).into(),
            "body" => self.body.into(),
            "bodyText" => markdown::plain_text(self.body).into(),
            "bodyHTML" => markdown::comment_html(self.body).into(),
            "createdAt" | "publishedAt" => self.created_at.into(),
            "updatedAt" => self.edited_at.unwrap_or(self.created_at).into(),
            "lastEditedAt" => self.edited_at.into(),
            "includesCreatedEdit" => self.edited_at.is_some().into(),
            "editor" if self.edited_at.is_none() => Value::Null,
            "createdViaEmail" => false.into(),
            "isMinimized" => self.hidden.is_some().into(),
            "minimizedReason" => self.hidden.map(HideReason::word).into(),
            "reactionGroups" => reaction::groups(view, &self.id)?,
            "reactions" => reaction::connection(&self.id, f)?,
            "viewerDidAuthor" => (view.login() == Some(self.author)).into(),
            "viewerCanReact" => self.is_open.into(),
            "viewerCanUpdate" => may(ChangeKind::CommentEdit),
            "viewerCanDelete" => may(ChangeKind::CommentDelete),
            "viewerCanMinimize" | "viewerCanUnminimize" => may(ChangeKind::CommentHide),
            _ => return Err(f.gap()),
        })
    }
}

#[derive(Clone, Copy)]
pub struct IssueComment<'a> {
    pub issue: &'a Issue,
    pub comment: &'a Comment,
}

impl<'a> IssueComment<'a> {
    pub fn find(view: &'a forge::View, id: &str) -> Result<Self, Error> {
        ids::inside_issue(view, id, &[NodeKind::IssueComment], |issue, id| {
            issue.comments.iter().find(|comment| comment.id == id.id).map(|comment| Self { issue, comment })
        })
    }
}

impl Object for IssueComment<'_> {
    fn type_name(&self) -> &'static str {
        "IssueComment"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { issue, comment } = *self;
        Ok(match f.name {
            "url" | "resourcePath" => {
                f.link(format_args!("{}#issuecomment-{}", issue.web_path(f.view.repo_by_id(issue.repo)?), comment.id))
            }
            "issue" if !issue.is_pull() => issue.into(),
            "pullRequest" => issue.is_pull().then_some(issue).into(),
            "isPinned" => false.into(),
            _ => Written {
                is_open: is_open_to_viewer(f.view, issue),
                id: NodeId::in_issue(NodeKind::IssueComment, issue.key(), comment.id),
                author: &comment.author,
                body: &comment.body,
                created_at: comment.created_at,
                edited_at: comment.edited_at,
                hidden: comment.hidden,
            }
            .field(f)?,
        })
    }
}
