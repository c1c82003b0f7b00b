//! `PullRequestReviewThread` and `PullRequestReviewComment`.

use super::commit;
use super::review::PullReview;
use crate::graphql::objects::comment::Written;
use crate::graphql::prelude::*;
use forge::comments::is_open_to_viewer;
use forge::pulls::{Note, Pull};
use forge::records::Thread;
use forge::{ChangeKind, NodeId, NodeKind, View};

#[derive(Clone, Copy)]
pub struct ReviewThread<'a> {
    pub pull: Pull<'a>,
    pub thread: &'a Thread,
}

impl<'a> ReviewThread<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::inside_issue(view, id, &[NodeKind::ReviewThread], |record, id| {
            let pull = Pull::new(view, record).ok()?;
            Some(Self { pull, thread: pull.thread(id.id).ok()? })
        })
    }

    /// The fields that its comments have too; none for any other.
    fn place_field(self, f: &Field<'a>) -> Result<Option<Value<'a>>, Error> {
        let Self { pull, thread } = self;
        Ok(Some(match f.name {
            "path" => (&thread.path).into(),
            "line" => pull.place(thread)?.line.into(),
            "startLine" => pull.place(thread)?.start_line.into(),
            "originalLine" => thread.line.into(),
            "originalStartLine" => thread.start_line.into(),
            "isOutdated" | "outdated" => pull.place(thread)?.is_outdated.into(),
            "subjectType" => if thread.line.is_some() { "LINE" } else { "FILE" }.into(),
            "pullRequest" => pull.record.into(),
            "repository" => pull.repo.into(),
            _ => return Ok(None),
        }))
    }
}

impl Object for ReviewThread<'_> {
    fn type_name(&self) -> &'static str {
        "PullRequestReviewThread"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { pull, thread } = *self;
        let is_resolved = thread.resolved_by.is_some();
        let may_resolve = || f.view.may(pull.repo, ChangeKind::ReviewResolve, Some(&pull.author));
        Ok(match f.name {
            "id" => NodeId::in_issue(NodeKind::ReviewThread, pull.key(), thread.id).into(),
            "comments" => f.connection(pull.notes_of(thread).skip(f.number("skip") as usize), |note| {
                ReviewComment { pull, note }
            })?,
            "diffSide" => Value::upper(thread.side.word()),
            "startDiffSide" => thread.first_side().map(|side| Value::upper(side.word())).into(),
            "isResolved" | "isCollapsed" => is_resolved.into(),
            "resolvedBy" => thread.resolved_by.as_ref().and_then(|login| f.view.find_user(login)).into(),
            "resolutionReason" => thread.resolution.map(|reason| Value::upper(reason.word())).into(),
            "viewerCanReply" => is_open_to_viewer(f.view, pull.record).into(),
            "viewerCanResolve" => (!is_resolved && may_resolve()).into(),
            "viewerCanUnresolve" => (is_resolved && may_resolve()).into(),
            _ => self.place_field(f)?.ok_or_else(|| f.gap())?,
        })
    }
}

#[derive(Clone, Copy)]
pub struct ReviewComment<'a> {
    pub pull: Pull<'a>,
    pub note: Note<'a>,
}

impl<'a> ReviewComment<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::inside_issue(view, id, &[NodeKind::ReviewComment], |record, id| {
            let pull = Pull::new(view, record).ok()?;
            Some(Self { pull, note: pull.note(id.id).ok()? })
        })
    }
}

impl Object for ReviewComment<'_> {
    fn type_name(&self) -> &'static str {
        "PullRequestReviewComment"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { pull, note } = *self;
        let Note { thread, comment, review } = note;
        if let Some(value) = (ReviewThread { pull, thread }).place_field(f)? {
            return Ok(value);
        }
        Ok(match f.name {
            "url" | "resourcePath" => f.link(format_args!("{}#discussion_r{}", pull.web_path(pull.repo), comment.id)),
            "diffHunk" => pull.place(thread)?.diff_hunk.into(),
            "position" => pull.place(thread)?.position.into(),
            "originalPosition" => pull.place(thread)?.original_position.into(),
            "commit" => commit(pull, if pull.place(thread)?.is_outdated { thread.commit } else { pull.head_sha() }),
            "originalCommit" => commit(pull, thread.commit),
            "replyTo" => {
                note.reply_to().and_then(|_| pull.notes_of(thread).next()).map(|note| Self { pull, note }).into()
            }
            "pullRequestReview" => PullReview { pull, review }.into(),
            "state" => if note.is_pending() { "PENDING" } else { "SUBMITTED" }.into(),
            "draftedAt" => comment.created_at.into(),
            "publishedAt" => review.submitted_at().map(|submitted| submitted.max(comment.created_at)).into(),
            "isCopilotCodeReview" => false.into(),
            _ => Written {
                is_open: is_open_to_viewer(f.view, pull.record),
                id: pull.note_node_id(comment),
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
