//! `PullRequestReview` and `ReviewRequest`.

use super::thread::ReviewComment;
use crate::graphql::objects::comment::Written;
use crate::graphql::objects::team;
use crate::graphql::prelude::*;
use forge::comments::is_open_to_viewer;
use forge::pulls::Pull;
use forge::records::{Review, ReviewState};
use forge::{NodeId, NodeKind, View};

#[derive(Clone, Copy)]
pub struct PullReview<'a> {
    pub pull: Pull<'a>,
    pub review: &'a Review,
}

impl<'a> PullReview<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::inside_issue(view, id, &[NodeKind::Review], |record, id| {
            let pull = Pull::new(view, record).ok()?;
            Some(Self { pull, review: pull.review(id.id).ok()? })
        })
    }
}

impl Object for PullReview<'_> {
    fn type_name(&self) -> &'static str {
        "PullRequestReview"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { pull, review } = *self;
        Ok(match f.name {
            "url" | "resourcePath" => {
                f.link(format_args!("{}#pullrequestreview-{}", pull.web_path(pull.repo), review.id))
            }
            "state" => Value::upper(review.state.word()),
            "submittedAt" | "publishedAt" => review.submitted_at().into(),
            "commit" => super::commit(pull, review.commit),
            "pullRequest" => pull.record.into(),
            "authorCanPushToRepository" => pull.is_by_writer(review).into(),
            "comments" => f.connection(pull.notes_of_review(review.id)?, |note| ReviewComment { pull, note })?,
            "onBehalfOf" => f.empty_connection()?,
            "isCopilotCodeReview" => false.into(),
            "viewerCanDelete" => (review.state == ReviewState::Pending).into(),
            _ => Written {
                is_open: is_open_to_viewer(f.view, pull.record),
                id: pull.review_node_id(review),
                author: &review.author,
                body: &review.body,
                created_at: review.created_at,
                edited_at: review.edited_at,
                hidden: None,
            }
            .field(f)?,
        })
    }
}

pub struct ReviewRequest<'a> {
    pub pull: Pull<'a>,
    pub login: &'a str,
}

impl<'a> ReviewRequest<'a> {
    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::inside_issue(view, id, &[NodeKind::ReviewRequest], |record, id| {
            let login = record.requested_reviewers.iter().find(|login| **login == id.name)?;
            Some(Self { pull: Pull::new(view, record).ok()?, login })
        })
    }
}

impl Object for ReviewRequest<'_> {
    fn type_name(&self) -> &'static str {
        "ReviewRequest"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "id" => {
                NodeId { name: self.login.to_owned(), ..NodeId::in_issue(NodeKind::ReviewRequest, self.pull.key(), 0) }
                    .into()
            }
            "requestedReviewer" => team::reviewer(f.view, self.login),
            "pullRequest" => self.pull.record.into(),
            "asCodeOwner" => self.pull.code_owners()?.contains(self.login).into(),
            _ => return Err(f.gap()),
        })
    }
}
