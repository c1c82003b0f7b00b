//! Reviews: starting, submitting, editing, deleting and dismissing them.

use super::threads::{self, NewThread};
use super::{Pull, auto_merge, unprocessable};
use crate::events::{Changes, Event, ReviewAction, Revision};
use crate::records::{Happened, IssueKey, Review, ReviewState};
use crate::{
    Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Sha, Time, Tx, View, comments, issues,
};

impl<'a> Pull<'a> {
    pub fn review(&self, id: u64) -> Result<&'a Review> {
        self.record.any_review(id).filter(|review| self.shows(review)).ok_or_else(Error::not_found)
    }

    pub fn review_node_id(&self, review: &Review) -> NodeId {
        NodeId::in_issue(NodeKind::Review, self.key(), review.id)
    }

    /// The review that the user has started and not yet submitted.
    pub fn pending_review(&self) -> Option<&'a Review> {
        self.reviews().find(|review| review.state == ReviewState::Pending)
    }

    /// The commit that a review or a comment is about: the head, unless `given` is another.
    pub(super) fn reviewed_commit(&self, given: Option<&str>) -> Result<Option<Sha>> {
        let Some(given) = given.filter(|given| !self.is_at(Some(given))) else {
            return Ok(self.head_sha());
        };
        let was_head = |commit: Sha| {
            self.events
                .iter()
                .any(|event| matches!(event.what, Happened::HeadRefForcePushed { before, .. } if before == commit))
        };
        match self.git()?.resolve(self.repo, given) {
            Ok(commit) if was_head(commit) || self.commits()?.contains(&commit) => Ok(Some(commit)),
            _ => Err(Error::invalid(
                "PullRequestReviewComment",
                "commit_id",
                "custom",
                "commit_id is not part of the pull request",
            )),
        }
    }
}

impl Review {
    pub fn submitted_at(&self) -> Option<Time> {
        (self.state != ReviewState::Pending).then_some(self.created_at)
    }
}

/// Starts a review, and submits it unless `state` is pending.
pub struct AddReview {
    pub key: IssueKey,
    pub state: ReviewState,
    pub body: String,
    pub commit: Option<String>,
    pub threads: Vec<NewThread>,
}

impl Change for AddReview {
    /// The review's id.
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::ReviewCreate, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let id = start(tx, self.key, self.commit.as_deref(), self.body)?;
        for thread in self.threads {
            let anchor = thread.anchor;
            threads::add(tx, self.key, id, thread).map_err(|error| super::lines::as_part_of_a_review(error, anchor))?;
        }
        if self.state != ReviewState::Pending {
            submit(tx, self.key, id, self.state)?;
        }
        Ok(id)
    }
}

pub struct SubmitReview {
    pub key: IssueKey,
    pub id: u64,
    pub state: ReviewState,
    /// Replaces the pending review's body.
    pub body: Option<String>,
}

impl Change for SubmitReview {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        Ok(Intent::on_issue(ChangeKind::ReviewCreate, view.issue(self.key)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if tx.pull(self.key)?.review(self.id)?.state != ReviewState::Pending {
            return Err(unprocessable("This review has already been submitted"));
        }
        if let Some(body) = self.body {
            issues::check_body("PullRequestReview", &body)?;
            review_mut(tx, self.key, self.id)?.body = body;
        }
        submit(tx, self.key, self.id, self.state)
    }
}

/// Adds a pending review by the user.
pub(super) fn start(tx: &mut Tx, key: IssueKey, commit: Option<&str>, body: String) -> Result<u64> {
    let pull = tx.pull(key)?;
    if !comments::is_open_to_viewer(tx, &pull) {
        return Err(Error::Forbidden("Unable to review because the pull request is locked.".into()));
    }
    issues::check_body("PullRequestReview", &body)?;
    if pull.pending_review().is_some() {
        return Err(Error::invalid(
            "PullRequestReview",
            "user_id",
            "custom",
            "User can only have one pending review per pull request",
        ));
    }
    let commit = pull.reviewed_commit(commit)?;
    let id = tx.new_id();
    let author = tx.actor()?;
    let created_at = tx.now();
    let review = Review { id, author, state: ReviewState::Pending, body, commit, created_at, ..Review::default() };
    tx.issue_mut(key)?.reviews.push(review);
    Ok(id)
}

pub(super) fn submit(tx: &mut Tx, key: IssueKey, id: u64, state: ReviewState) -> Result<()> {
    let pull = tx.pull(key)?;
    if state == ReviewState::Approved {
        tx.check_job_may_approve(pull.repo, Error::Unprocessable, "approve")?;
    }
    let mut review = Review { state, created_at: tx.now(), ..pull.review(id)?.clone() };
    let own = pull.notes().into_iter().filter(|note| note.comment.review == id);
    let comments: Vec<_> = own.map(|note| note.comment.clone()).collect();
    let is_empty = review.body.trim().is_empty() && comments.is_empty();
    match state {
        ReviewState::Approved if review.author == pull.author => {
            return Err(unprocessable("Review Can not approve your own pull request"));
        }
        ReviewState::ChangesRequested if review.author == pull.author => {
            return Err(unprocessable("Review Can not request changes on your own pull request"));
        }
        ReviewState::ChangesRequested if is_empty => {
            return Err(unprocessable("Review You need to leave a comment indicating the requested changes."));
        }
        ReviewState::Commented if is_empty => {
            return Err(unprocessable("Review You need to leave a comment."));
        }
        ReviewState::Dismissed | ReviewState::Pending => {
            return Err(unprocessable("A review is submitted to approve, request changes or comment"));
        }
        _ => review.edited_at = None,
    }
    let body = review.body.clone();
    let mut awaited = tx.issue(key)?.requested_reviewers.clone();
    awaited.retain(|reviewer| !tx.db().is_asked(reviewer, &review.author));
    let record = tx.issue_mut(key)?;
    record.requested_reviewers = awaited;
    // Reviews are kept in the order of their submission.
    record.reviews.retain(|other| other.id != id);
    record.reviews.push(review);
    tx.emit(key.repo, Event::Review(key, id, ReviewAction::Submitted))?;
    for comment in comments {
        issues::cross_reference(tx, key, &comment.body)?;
        tx.emit(key.repo, Event::ReviewComment(key, comment.id, Revision::Created))?;
    }
    issues::cross_reference(tx, key, &body)?;
    auto_merge::merge_if_ready(tx, key)
}

fn review_mut<'a>(tx: &'a mut Tx, key: IssueKey, id: u64) -> Result<&'a mut Review> {
    tx.issue_mut(key)?.reviews.iter_mut().find(|review| review.id == id).ok_or_else(Error::not_found)
}

fn intent(view: &View, kind: ChangeKind, key: IssueKey, id: u64) -> Result<Intent> {
    Ok(Intent::on_repo(kind, key.repo, format!("review {id} of {key}"))
        .written_by(&view.pull(key)?.review(id)?.author)
        .to(crate::Part::Pulls))
}

pub struct EditReview {
    pub key: IssueKey,
    pub id: u64,
    pub body: String,
}

impl Change for EditReview {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, ChangeKind::CommentEdit, self.key, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        issues::check_body("PullRequestReview", &self.body)?;
        let now = tx.now();
        let review = review_mut(tx, self.key, self.id)?;
        let changes = Changes::of_body(&review.body, &self.body);
        (review.body, review.edited_at) = (self.body.clone(), Some(now));
        if review.state == ReviewState::Pending || changes.is_empty() {
            return Ok(());
        }
        tx.emit(self.key.repo, Event::Review(self.key, self.id, ReviewAction::Edited(changes)))?;
        issues::cross_reference(tx, self.key, &self.body)
    }
}

/// Discards a pending review with its comments.
pub struct DeleteReview {
    pub key: IssueKey,
    pub id: u64,
}

impl Change for DeleteReview {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, ChangeKind::CommentDelete, self.key, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if tx.pull(self.key)?.review(self.id)?.state != ReviewState::Pending {
            return Err(unprocessable("Can not delete a non-pending pull request review"));
        }
        let record = tx.issue_mut(self.key)?;
        record.reviews.retain(|review| review.id != self.id);
        threads::remove_comments(record, |comment| comment.review == self.id);
        Ok(())
    }
}

pub struct DismissReview {
    pub key: IssueKey,
    pub id: u64,
    pub message: String,
}

impl Change for DismissReview {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, ChangeKind::ReviewDismiss, self.key, self.id)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let state = tx.pull(self.key)?.review(self.id)?.state;
        if !matches!(state, ReviewState::Approved | ReviewState::ChangesRequested) {
            return Err(Error::Unprocessable(format!("Can not dismiss a {state} pull request review")));
        }
        if self.message.trim().is_empty() {
            return Err(unprocessable("A message is required to dismiss a pull request review."));
        }
        issues::check_body("PullRequestReview", &self.message)?;
        dismiss(tx, self.key, self.id, self.message)?;
        auto_merge::merge_if_ready(tx, self.key)
    }
}

/// For a push that changes what was approved.
pub(super) fn dismiss_approvals(tx: &mut Tx, key: IssueKey) -> Result<()> {
    let approvals = tx.issue_mut(key)?.reviews.iter().filter(|review| review.state == ReviewState::Approved);
    let ids: Vec<_> = approvals.map(|review| review.id).collect();
    ids.into_iter().try_for_each(|id| dismiss(tx, key, id, String::new()))
}

fn dismiss(tx: &mut Tx, key: IssueKey, id: u64, message: String) -> Result<()> {
    let review = review_mut(tx, key, id)?;
    review.dismissed_from = Some(std::mem::replace(&mut review.state, ReviewState::Dismissed));
    tx.add_event(key, Happened::ReviewDismissed { review: id, message })
}
