//! `gh issue`.

mod close;
mod list;
mod lookup;
mod view;

use super::Node;

const GENERAL: &str = "General";
const TARGETED: &str = "Targeted";

pub const GROUP: Node = Node::group("issue", "Work with issues", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<list::Args>("list").under(GENERAL),
    Node::command::<close::Args>("close").under(TARGETED),
    Node::command::<view::Args>("view").under(TARGETED),
];

const JSON_FIELDS: &[&str] = &[
    "assignees",
    "author",
    "blockedBy",
    "blocking",
    "body",
    "closed",
    "closedAt",
    "closedByPullRequestsReferences",
    "comments",
    "createdAt",
    "id",
    "isPinned",
    "issueType",
    "labels",
    "milestone",
    "number",
    "parent",
    "projectCards",
    "projectItems",
    "reactionGroups",
    "state",
    "stateReason",
    "subIssues",
    "subIssuesSummary",
    "title",
    "updatedAt",
    "url",
];
