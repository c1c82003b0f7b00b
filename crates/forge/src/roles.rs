//! Who may do what: GitHub's roles, and the kinds of change that each allows.

use std::fmt;
use std::str::FromStr;

use super::records::choice;

choice! {
    #[derive(PartialOrd, Ord)]
    Role { Read = "read", Triage = "triage", Write = "write", Maintain = "maintain", Admin = "admin" }
}

macro_rules! change_kinds {
    ($($kind:ident = $name:literal, $role:ident $(or $author:ident)?;)*) => {
        /// What a change does, as policies and the audit log name it.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum ChangeKind { $($kind),* }

        impl ChangeKind {
            pub const ALL: &[Self] = &[$(Self::$kind),*];

            pub fn name(self) -> &'static str {
                match self { $(Self::$kind => $name),* }
            }

            /// The lowest role in the repository that may make this change.
            pub fn role(self) -> Role {
                match self { $(Self::$kind => Role::$role),* }
            }

            /// Whether a record's author may make this change to it, whatever their role.
            pub fn allows_author(self) -> bool {
                match self { $(Self::$kind => !stringify!($($author)?).is_empty()),* }
            }
        }
    };
}

change_kinds! {
    IssueCreate = "issue.create", Read;
    IssueEdit = "issue.edit", Write or author;
    IssueClose = "issue.close", Triage or author;
    IssueReopen = "issue.reopen", Triage or author;
    IssueLabel = "issue.label", Triage;
    IssueAssign = "issue.assign", Triage;
    IssueMilestone = "issue.milestone", Triage;
    IssueType = "issue.type", Triage;
    IssueLink = "issue.link", Triage;
    IssueLock = "issue.lock", Write;
    IssuePin = "issue.pin", Write;
    IssueTransfer = "issue.transfer", Write;
    IssueDelete = "issue.delete", Admin;
    CommentCreate = "comment.create", Read;
    CommentEdit = "comment.edit", Write or author;
    CommentDelete = "comment.delete", Write or author;
    CommentHide = "comment.hide", Triage or author;
    Reaction = "reaction", Read;
    Attachment = "attachment", Write;
    Label = "label", Write;
    Milestone = "milestone", Write;
    PullCreate = "pull.create", Read;
    PullEdit = "pull.edit", Write or author;
    PullClose = "pull.close", Triage or author;
    PullReopen = "pull.reopen", Triage or author;
    PullRequestReview = "pull.request_review", Triage;
    PullMerge = "pull.merge", Write;
    ReviewCreate = "review.create", Read;
    ReviewDismiss = "review.dismiss", Write;
    ReviewResolve = "review.resolve", Write or author;
    Push = "push", Write;
    Status = "status", Write;
    Check = "check", Write;
    Run = "run", Write;
    Workflow = "workflow", Write;
    Release = "release", Write;
    Secret = "secret", Write;
    Variable = "variable", Write;
    Environment = "environment", Admin;
    Deployment = "deployment", Write;
    Alert = "alert", Write;
    Ruleset = "ruleset", Admin;
    Webhook = "webhook", Admin;
    RepoCreate = "repo.create", Read;
    RepoFork = "repo.fork", Read;
    RepoStar = "repo.star", Read;
    RepoEdit = "repo.edit", Maintain;
    RepoAdminister = "repo.administer", Admin;
    RepoArchive = "repo.archive", Admin;
    RepoDelete = "repo.delete", Admin;
    DiscussionCreate = "discussion.create", Read;
    DiscussionEdit = "discussion.edit", Write or author;
    DiscussionMove = "discussion.move", Triage or author;
    DiscussionClose = "discussion.close", Triage or author;
    DiscussionAnswer = "discussion.answer", Triage or author;
    DiscussionLabel = "discussion.label", Triage;
    DiscussionLock = "discussion.lock", Triage;
    DiscussionDelete = "discussion.delete", Triage or author;
    Project = "project", Read;
    ProjectItem = "project.item", Read;
    ProjectDelete = "project.delete", Read;
    Account = "account", Read;
    Gist = "gist", Read;
    Key = "key", Read;
}

impl ChangeKind {
    pub(super) fn works_when_archived(self) -> bool {
        matches!(self, Self::RepoFork | Self::RepoStar | Self::RepoArchive | Self::RepoDelete)
    }
}

impl fmt::Display for ChangeKind {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for ChangeKind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|kind| kind.name()).collect();
            format!("unknown kind of change {name:?}; the kinds are {}", names.join(", "))
        })
    }
}
