//! The kinds of change that each GraphQL mutation makes. A mutation without a row is refused.
//!
//! Every id in an input is held to the named repositories without being listed here. Its type needs an
//! anchor in `types.rs`. tests/it/live/changes.txt needs a request for each mutation.

use forge::ChangeKind::{self, *};
use forge::RefMove;
use serde_json::{Value, json};

use super::prepare::TYPE_KEY;
use crate::gateway::live::forecast::{Forecast, Row, row};
use crate::gateway::live::stop::{Result, refuse};

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    row(&["createIssue"], &[IssueCreate]).fields(&[
        ("repositoryId", &[]), ("title", &[]), ("body", &[]), ("labelIds", &[IssueLabel]), ("assigneeIds", &[IssueAssign]),
        ("milestoneId", &[IssueMilestone]), ("issueTypeId", &[IssueType]), ("parentIssueId", &[IssueLink]),
        ("issueTemplate", &[IssueLabel, IssueAssign]),
    ]),
    row(&["updateIssue"], &[])
        .fields(&[
            ("id", &[]), ("title", &[IssueEdit]), ("body", &[IssueEdit]), ("state", &[]), ("labelIds", &[IssueLabel]),
            ("assigneeIds", &[IssueAssign]), ("milestoneId", &[IssueMilestone]), ("issueTypeId", &[IssueType]),
        ])
        .refine(|change| change.sets_state(IssueClose, IssueReopen)),
    row(&["updateIssueIssueType"], &[IssueType]),
    row(&["closeIssue"], &[IssueClose]),
    row(&["reopenIssue"], &[IssueReopen]),
    row(&["deleteIssue"], &[IssueDelete]),
    row(&["transferIssue"], &[IssueTransfer])
        .refine(|change| if change.may_be_on("createLabelsIfMissing") { change.add(&[Label]) } else { Ok(()) }),
    row(&["pinIssue", "unpinIssue"], &[IssuePin]),
    row(&["lockLockable", "unlockLockable"], &[]).refine(|change| by_subject(change, "lockableId", IssueLock, DiscussionLock)),
    row(&["addSubIssue"], &[IssueLink]).refine(sub_issue),
    row(&["removeSubIssue", "reprioritizeSubIssue", "addBlockedBy", "removeBlockedBy"], &[IssueLink]),
    row(&["createLinkedBranch"], &[IssueLink, Push]).refine(linked_branch),
    row(&["addComment"], &[CommentCreate]),
    row(&["updateIssueComment", "updatePullRequestReview", "updatePullRequestReviewComment"], &[CommentEdit]),
    row(&["deleteIssueComment", "deletePullRequestReview", "deletePullRequestReviewComment"], &[CommentDelete]),
    row(&["minimizeComment", "unminimizeComment"], &[CommentHide]),
    row(&["addReaction", "removeReaction"], &[Reaction]),
    row(&["addLabelsToLabelable", "removeLabelsFromLabelable", "clearLabelsFromLabelable"], &[])
        .fields(&[("labelableId", &[]), ("labelIds", &[])])
        .refine(|change| by_subject(change, "labelableId", IssueLabel, DiscussionLabel)),
    row(&["addAssigneesToAssignable", "removeAssigneesFromAssignable", "replaceActorsForAssignable"], &[IssueAssign]),
    row(&["createLabel", "updateLabel", "deleteLabel"], &[Label]),

    row(&["createDiscussion"], &[DiscussionCreate]),
    row(&["updateDiscussion"], &[]).refine(edited_discussion),
    row(&["closeDiscussion", "reopenDiscussion"], &[DiscussionClose]),
    row(&["deleteDiscussion"], &[DiscussionDelete]),
    row(&["addDiscussionComment"], &[CommentCreate]),
    row(&["updateDiscussionComment"], &[CommentEdit]),
    row(&["deleteDiscussionComment"], &[CommentDelete]),
    row(&["markDiscussionCommentAsAnswer", "unmarkDiscussionCommentAsAnswer"], &[DiscussionAnswer]),
    row(&["addUpvote", "removeUpvote"], &[Reaction]),

    row(&["createPullRequest"], &[PullCreate]).refine(new_pull),
    row(&["updatePullRequest"], &[])
        .fields(&[
            ("pullRequestId", &[]), ("title", &[PullEdit]), ("body", &[PullEdit]), ("baseRefName", &[PullEdit]),
            ("maintainerCanModify", &[PullEdit]), ("state", &[]), ("labelIds", &[IssueLabel]),
            ("assigneeIds", &[IssueAssign]), ("milestoneId", &[IssueMilestone]),
        ])
        .refine(|change| change.sets_state(PullClose, PullReopen)),
    row(&["closePullRequest"], &[PullClose]),
    row(&["reopenPullRequest"], &[PullReopen]),
    row(&["markPullRequestReadyForReview", "convertPullRequestToDraft", "disablePullRequestAutoMerge"], &[PullEdit]),
    row(&["mergePullRequest", "enablePullRequestAutoMerge"], &[PullMerge]),
    row(&["updatePullRequestBranch"], &[PullEdit, Push]).refine(update_branch),
    row(&["revertPullRequest"], &[PullCreate, Push]).refine(revert),
    row(&["requestReviews", "requestReviewsByLogin"], &[PullRequestReview]),
    row(&[
        "addPullRequestReview", "submitPullRequestReview", "addPullRequestReviewThread", "addPullRequestReviewComment",
        "addPullRequestReviewThreadReply",
    ], &[ReviewCreate]),
    row(&["dismissPullRequestReview"], &[ReviewDismiss]),
    row(&["resolveReviewThread", "unresolveReviewThread"], &[ReviewResolve]),

    row(&["createRef"], &[Push]).refine(|change| change.moves(&change.required("name")?, RefMove::Forward)),
    row(&["updateRef"], &[Push]).refine(moved_ref),
    row(&["deleteRef"], &[Push]).refine(|change| change.moves(&ref_name(node(change, "refId")), RefMove::Delete)),
    row(&["mergeBranch"], &[Push]).refine(merge),
    row(&["createCommitOnBranch"], &[Push]).refine(commit),

    row(&["createBranchProtectionRule", "updateBranchProtectionRule", "deleteBranchProtectionRule"], &[RepoAdminister]),
    row(&["createDeployment"], &[Deployment]).refine(deployment),
    row(&["createDeploymentStatus", "deleteDeployment"], &[Deployment]),
    row(&["dismissRepositoryVulnerabilityAlert"], &[Alert]),
    row(&["createRepository", "cloneTemplateRepository"], &[RepoCreate]).refine(new_repository),
    row(&["updateRepository"], &[])
        .fields(&[
            ("repositoryId", &[]), ("name", &[RepoAdminister]), ("template", &[RepoAdminister]), ("description", &[RepoEdit]),
            ("homepageUrl", &[RepoEdit]), ("hasIssuesEnabled", &[RepoEdit]), ("hasWikiEnabled", &[RepoEdit]),
            ("hasProjectsEnabled", &[RepoEdit]), ("hasDiscussionsEnabled", &[RepoEdit]),
        ])
        .refine(renamed_repository),
    row(&["archiveRepository", "unarchiveRepository"], &[RepoArchive]),
    row(&["updateTopics"], &[RepoEdit]),
    row(&["addStar", "removeStar"], &[RepoStar]),
];

/// Refused on purpose, whatever the policy allows.
#[rustfmt::skip]
pub const REFUSED: &[&str] = &[
    // Its id does not tell which issue it changes.
    "deleteLinkedBranch",
    // A project belongs to an account, and to no repository.
    "createProjectV2", "copyProjectV2", "updateProjectV2",
    "markProjectV2AsTemplate", "unmarkProjectV2AsTemplate", "deleteProjectV2",
    "linkProjectV2ToRepository", "linkProjectV2ToTeam", "unlinkProjectV2FromRepository",
    "unlinkProjectV2FromTeam", "updateProjectV2Collaborators", "createProjectV2Field",
    "updateProjectV2Field", "deleteProjectV2Field", "addProjectV2ItemById",
    "addProjectV2DraftIssue", "updateProjectV2DraftIssue", "convertProjectV2DraftIssueItemToIssue",
    "archiveProjectV2Item", "unarchiveProjectV2Item", "updateProjectV2ItemPosition",
    "deleteProjectV2Item", "updateProjectV2ItemFieldValue", "clearProjectV2ItemFieldValue",
    // A ruleset may be an organisation's. REST has routes for those of a repository.
    "createRepositoryRuleset",
    "updateRepositoryRuleset",
    "deleteRepositoryRuleset",
    // Only an App may write checks.
    "createCheckRun", "updateCheckRun", "createCheckSuite", "rerequestCheckSuite",
];

/// What GitHub has said of the id in this field of the input.
fn node<'a>(change: &'a Forecast, field: &str) -> &'a Value {
    change.input[field].as_str().and_then(|id| change.given.get(id)).unwrap_or(&Value::Null)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().to_owned()
}

fn ref_name(node: &Value) -> String {
    text(&node["prefix"]) + &text(&node["name"])
}

/// For a mutation that takes an issue, a pull request or a discussion in `field`.
fn by_subject(change: &mut Forecast, field: &str, usual: ChangeKind, of_discussion: ChangeKind) -> Result<()> {
    let is_discussion = node(change, field)[TYPE_KEY] == "Discussion";
    change.add(&[if is_discussion { of_discussion } else { usual }])
}

fn edited_discussion(change: &mut Forecast) -> Result<()> {
    let only_moves = change.input["title"].is_null() && change.input["body"].is_null();
    change.add(&[if only_moves { DiscussionMove } else { DiscussionEdit }])
}

/// An address is replaced by the id that it leads to, so that the issue that is judged is the one that changes.
fn sub_issue(change: &mut Forecast) -> Result<()> {
    if let Some(url) = change.text("subIssueUrl")? {
        let query = "query($url:URI!){resource(url:$url){...on Issue{id repository{nameWithOwner}}}}";
        let data = change.guard.ask(query, json!({"url": url}))?;
        change.also_in(&text(&data["resource"]["repository"]["nameWithOwner"]))?;
        change.input["subIssueId"] = data["resource"]["id"].clone();
        change.input.as_object_mut().and_then(|input| input.shift_remove("subIssueUrl"));
    }
    if change.may_be_on("replaceParent") { change.check_former_parent(&change.input["subIssueId"]) } else { Ok(()) }
}

fn linked_branch(change: &mut Forecast) -> Result<()> {
    match change.text("name")?.filter(|name| !name.is_empty()) {
        Some(name) => change.moves_branch(&name, RefMove::Forward),
        None => change.moves_unnamed(&format!("refs/heads/{}-*", node(change, "issueId")["number"]), RefMove::Forward),
    }
}

fn new_pull(change: &mut Forecast) -> Result<()> {
    change.guard.named_fork(&change.repo, &change.required("headRefName")?).map(drop)
}

fn update_branch(change: &mut Forecast) -> Result<()> {
    let pull = node(change, "pullRequestId").clone();
    change.also_in(&text(&pull["headRepository"]["nameWithOwner"]))?;
    let how = if change.input["updateMethod"] == "REBASE" { RefMove::Force } else { RefMove::Forward };
    change.moves(&format!("refs/heads/{}", text(&pull["headRefName"])), how)
}

fn revert(change: &mut Forecast) -> Result<()> {
    let pull = node(change, "pullRequestId");
    change.moves(&format!("refs/heads/revert-{}-{}", pull["number"], text(&pull["headRefName"])), RefMove::Forward)
}

fn moved_ref(change: &mut Forecast) -> Result<()> {
    let name = ref_name(node(change, "refId"));
    change.moves(&name, if name.starts_with("refs/heads/") { change.forward_or_force() } else { RefMove::Force })
}

fn deployment(change: &mut Forecast) -> Result<()> {
    if change.input["autoMerge"] == false {
        return Ok(());
    }
    change.moves(&ref_name(node(change, "refId")), RefMove::Forward)
}

fn merge(change: &mut Forecast) -> Result<()> {
    change.moves_branch(&change.required("base")?, RefMove::Forward)?;
    change.guard.check_fork_is_visible(&change.repo, &change.required("head")?)
}

fn commit(change: &mut Forecast) -> Result<()> {
    let branch = change.input["branch"].clone();
    match ["id", "repositoryNameWithOwner", "branchName"].map(|field| branch[field].as_str()) {
        [Some(id), None, None] => {
            change.moves(&ref_name(change.given.get(id).unwrap_or(&Value::Null)), RefMove::Forward)
        }
        [None, Some(repository), Some(name)] => {
            change.also_in(repository)?;
            change.repo = change.guard.require_visible(repository)?.name;
            change.moves_branch(name, RefMove::Forward)
        }
        _ => refuse("name the branch either by its id, or by its repository and its name"),
    }
}

fn new_repository(change: &mut Forecast) -> Result<()> {
    let owner = change.text("ownerId")?.filter(|id| !id.is_empty()).map(|_| text(&node(change, "ownerId")["login"]));
    change.repo = change.results_in(owner, &change.required("name")?)?;
    Ok(())
}

fn renamed_repository(change: &mut Forecast) -> Result<()> {
    change.text("name")?.map_or(Ok(()), |name| change.results_in(Some(change.repo_owner()), &name).map(drop))
}
