//! `gh issue`.

mod close;
mod comment;
mod create;
mod delete;
mod develop;
mod edit;
mod links;
mod list;
mod lock;
mod pin;
mod reopen;
mod status;
mod transfer;
mod unlock;
mod unpin;
mod view;

use super::Node;

const GENERAL: &str = "General";
const TARGETED: &str = "Targeted";

pub const GROUP: Node = Node::group("issue", "Work with issues", COMMANDS).with_repo_flag();

const COMMANDS: &[Node] = &[
    Node::command::<create::Args>("create").under(GENERAL),
    Node::command::<list::Args>("list").under(GENERAL),
    Node::command::<status::Args>("status").under(GENERAL),
    Node::command::<close::Args>("close").under(TARGETED),
    Node::command::<comment::Args>("comment").under(TARGETED),
    Node::command::<delete::Args>("delete").under(TARGETED),
    Node::command::<develop::Args>("develop").under(TARGETED),
    Node::command::<edit::Args>("edit").under(TARGETED),
    Node::command::<lock::Args>("lock").under(TARGETED),
    Node::command::<pin::Args>("pin").under(TARGETED),
    Node::command::<reopen::Args>("reopen").under(TARGETED),
    Node::command::<transfer::Args>("transfer").under(TARGETED),
    Node::command::<unlock::Args>("unlock").under(TARGETED),
    Node::command::<unpin::Args>("unpin").under(TARGETED),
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
