//! Mutations, grouped by subject. Each reads its input, makes one change, and returns its payload.

mod checks;
mod comments;
mod discussions;
mod governance;
mod issue_links;
mod issues;
mod project_items;
mod projects;
mod protection;
mod pulls;
mod refs;
mod repositories;
mod reviews;
mod triage;

use std::cell::OnceCell;
use std::ops::Deref;

use super::args::Args;
use super::prelude::*;
use forge::issues::Edit;
use forge::records::DiscussionReason;
use forge::{Change, Session, Tx, View};

fn dispatch<'a>(m: &'a Mutation) -> Resolved<'a> {
    match m.field.name {
        "createIssue" => issues::create(m),
        "updateIssue" => issues::update(m),
        "updateIssueIssueType" => issues::set_type(m),
        "closeIssue" => issues::close(m),
        "reopenIssue" => issues::reopen(m),
        "deleteIssue" => issues::delete(m),
        "transferIssue" => issues::transfer(m),
        "pinIssue" => issues::pin(m, true),
        "unpinIssue" => issues::pin(m, false),
        "lockLockable" => issues::lock(m, true),
        "unlockLockable" => issues::lock(m, false),
        "addSubIssue" => issue_links::set_parent(m, true),
        "removeSubIssue" => issue_links::set_parent(m, false),
        "reprioritizeSubIssue" => issue_links::move_sub_issue(m),
        "addBlockedBy" => issue_links::block(m, true),
        "removeBlockedBy" => issue_links::block(m, false),
        "createLinkedBranch" => issue_links::link_branch(m),
        "deleteLinkedBranch" => issue_links::unlink_branch(m),
        "addComment" => comments::add(m),
        "updateIssueComment" => comments::update(m),
        "deleteIssueComment" => comments::delete(m),
        "minimizeComment" => comments::hide(m, "minimizedComment"),
        "unminimizeComment" => comments::hide(m, "unminimizedComment"),
        "addReaction" => comments::react(m, true),
        "removeReaction" => comments::react(m, false),
        "addLabelsToLabelable" => triage::set_labels(m, Edit::Add),
        "removeLabelsFromLabelable" => triage::set_labels(m, Edit::Remove),
        "clearLabelsFromLabelable" => triage::set_labels(m, Edit::Replace),
        "addAssigneesToAssignable" => triage::set_assignees(m, Edit::Add),
        "removeAssigneesFromAssignable" => triage::set_assignees(m, Edit::Remove),
        "replaceActorsForAssignable" => triage::set_assignees(m, Edit::Replace),
        "createLabel" => triage::create_label(m),
        "updateLabel" => triage::update_label(m),
        "deleteLabel" => triage::delete_label(m),

        "createPullRequest" => pulls::create(m),
        "updatePullRequest" => pulls::update(m),
        "closePullRequest" => pulls::close(m),
        "reopenPullRequest" => pulls::reopen(m),
        "markPullRequestReadyForReview" => pulls::set_draft(m, false),
        "convertPullRequestToDraft" => pulls::set_draft(m, true),
        "mergePullRequest" => pulls::merge(m),
        "enablePullRequestAutoMerge" => pulls::enable_auto_merge(m),
        "disablePullRequestAutoMerge" => pulls::disable_auto_merge(m),
        "updatePullRequestBranch" => pulls::update_branch(m),
        "revertPullRequest" => pulls::revert(m),
        "requestReviews" | "requestReviewsByLogin" => pulls::request_reviews(m),
        "addPullRequestReview" => reviews::add(m),
        "submitPullRequestReview" => reviews::submit(m),
        "updatePullRequestReview" => reviews::update(m),
        "deletePullRequestReview" => reviews::delete(m),
        "dismissPullRequestReview" => reviews::dismiss(m),
        "addPullRequestReviewThread" | "addPullRequestReviewComment" => reviews::add_comment(m),
        "addPullRequestReviewThreadReply" => reviews::reply(m),
        "updatePullRequestReviewComment" => reviews::update_comment(m),
        "deletePullRequestReviewComment" => reviews::delete_comment(m),
        "resolveReviewThread" => reviews::resolve(m, true),
        "unresolveReviewThread" => reviews::resolve(m, false),
        "createBranchProtectionRule" => protection::create(m),
        "updateBranchProtectionRule" => protection::update(m),
        "deleteBranchProtectionRule" => protection::delete(m),
        "createRepositoryRuleset" => governance::create_ruleset(m),
        "updateRepositoryRuleset" => governance::update_ruleset(m),
        "deleteRepositoryRuleset" => governance::delete_ruleset(m),
        "createDeployment" => governance::create_deployment(m),
        "createDeploymentStatus" => governance::report_deployment(m),
        "deleteDeployment" => governance::delete_deployment(m),
        "dismissRepositoryVulnerabilityAlert" => governance::dismiss_alert(m),

        "createRepository" => repositories::create(m),
        "cloneTemplateRepository" => repositories::clone_template(m),
        "updateRepository" => repositories::update(m),
        "archiveRepository" => repositories::set_archived(m, true),
        "unarchiveRepository" => repositories::set_archived(m, false),
        "updateTopics" => repositories::update_topics(m),
        "addStar" => repositories::set_star(m, true),
        "removeStar" => repositories::set_star(m, false),
        "createProjectV2" | "copyProjectV2" => projects::create(m),
        "updateProjectV2" => projects::update(m, None),
        "markProjectV2AsTemplate" => projects::update(m, Some(true)),
        "unmarkProjectV2AsTemplate" => projects::update(m, Some(false)),
        "deleteProjectV2" => projects::delete(m),
        "linkProjectV2ToRepository" | "linkProjectV2ToTeam" => projects::link(m, true),
        "unlinkProjectV2FromRepository" | "unlinkProjectV2FromTeam" => projects::link(m, false),
        "updateProjectV2Collaborators" => projects::set_roles(m),
        "createProjectV2Field" | "updateProjectV2Field" => projects::save_field(m),
        "deleteProjectV2Field" => projects::delete_field(m),
        "addProjectV2ItemById" => project_items::add(m),
        "addProjectV2DraftIssue" => project_items::add_draft(m),
        "updateProjectV2DraftIssue" => project_items::update_draft(m),
        "convertProjectV2DraftIssueItemToIssue" => project_items::convert_draft(m),
        "archiveProjectV2Item" => project_items::archive(m, true),
        "unarchiveProjectV2Item" => project_items::archive(m, false),
        "updateProjectV2ItemPosition" => project_items::reorder(m),
        "deleteProjectV2Item" => project_items::delete(m),
        "updateProjectV2ItemFieldValue" | "clearProjectV2ItemFieldValue" => project_items::set_value(m),
        "createDiscussion" => discussions::create(m),
        "updateDiscussion" => discussions::update(m),
        "closeDiscussion" => discussions::close(m, DiscussionReason::Resolved),
        "reopenDiscussion" => discussions::close(m, DiscussionReason::Reopened),
        "deleteDiscussion" => discussions::delete(m),
        "addDiscussionComment" => discussions::add_comment(m),
        "updateDiscussionComment" => discussions::update_comment(m),
        "deleteDiscussionComment" => discussions::delete_comment(m),
        "markDiscussionCommentAsAnswer" => discussions::choose_answer(m, true),
        "unmarkDiscussionCommentAsAnswer" => discussions::choose_answer(m, false),
        "addUpvote" => discussions::upvote(m, true),
        "removeUpvote" => discussions::upvote(m, false),
        "createCheckRun" => checks::create_run(m),
        "updateCheckRun" => checks::update_run(m),
        "createCheckSuite" => checks::create_suite(m),
        "rerequestCheckSuite" => checks::rerequest_suite(m),
        "createRef" => refs::create(m),
        "updateRef" => refs::update(m),
        "deleteRef" => refs::delete(m),
        "mergeBranch" => refs::merge_branch(m),
        "createCommitOnBranch" => refs::create_commit(m),
        name => Err(Error::Gap(format!("the GraphQL mutation {name}"))),
    }
}

pub(super) fn run<'a>(m: &'a Mutation) -> Resolved<'a> {
    let client_id = m.str("clientMutationId");
    let mut payload = dispatch(m)?;
    m.field.check_all_read()?;
    if let Value::Record(fields) = &mut payload {
        fields.push(("clientMutationId", client_id.into()));
    }
    Ok(payload)
}

/// One mutation of a document. It dereferences to its `input`.
pub struct Mutation<'a> {
    /// The records as they were before it.
    pub view: &'a View,
    session: &'a Session,
    field: &'a Field<'a>,
    after: OnceCell<View>,
}

impl<'a> Mutation<'a> {
    pub(super) fn new(session: &'a Session, field: &'a Field<'a>) -> Self {
        Self { view: field.view, session, field, after: OnceCell::new() }
    }

    /// Makes the change, and returns its result with the view that the payload is made from.
    pub fn change<C: Change>(&self, change: C) -> Result<(C::Output, &View), Error> {
        self.transact(|tx| tx.apply(change))
    }

    /// Several changes as one. Read all of the input first: what is unread by now is a gap.
    pub fn transact<T>(&self, work: impl FnOnce(&mut Tx) -> forge::Result<T>) -> Result<(T, &View), Error> {
        assert!(!self.is_applied(), "a mutation is one transaction");
        self.field.check_all_read()?;
        let (output, view) = self.session.transact(work).map_err(|error| match error {
            forge::Error::Denied { user, .. } => {
                let (initial, rest) = self.field.name.split_at(1);
                let name = initial.to_ascii_uppercase() + rest;
                Error::forbidden(format!("{user} does not have the correct permissions to execute `{name}`"))
            }
            other => other.into(),
        })?;
        Ok((output, self.after.get_or_init(|| view)))
    }

    pub(super) fn is_applied(&self) -> bool {
        self.after.get().is_some()
    }

    pub(super) fn latest(&self) -> &View {
        self.after.get().unwrap_or(self.view)
    }
}

impl Deref for Mutation<'_> {
    type Target = Args;

    fn deref(&self) -> &Args {
        self.field.object("input").unwrap_or(self.field)
    }
}
