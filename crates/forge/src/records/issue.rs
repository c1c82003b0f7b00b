//! Issues and pull requests, which GitHub treats as one kind of record, and their comments.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{AutoMerge, Event, Indexed, Repo, RepoId, Review, Thread, choice, is_default, record};
use crate::{Error, NodeId, NodeKind, Sha, Time};

choice! { #[derive(PartialOrd, Ord)] Kind { Issue = "issue", Pull = "pull" } }
choice! { State { Open = "open", Closed = "closed", Merged = "merged" } }
choice! {
    StateReason { Completed = "completed", NotPlanned = "not_planned", Duplicate = "duplicate", Reopened = "reopened" }
}
choice! { LockReason { OffTopic = "off-topic", TooHeated = "too heated", Resolved = "resolved", Spam = "spam" } }
choice! {
    HideReason {
        Outdated = "outdated", Resolved = "resolved", Duplicate = "duplicate",
        OffTopic = "off-topic", Spam = "spam", Abuse = "abuse", LowQuality = "low-quality",
    }
}
choice! {
    Emoji {
        ThumbsUp = "+1", ThumbsDown = "-1", Laugh = "laugh", Hooray = "hooray",
        Confused = "confused", Heart = "heart", Rocket = "rocket", Eyes = "eyes",
    }
}

record! {
    /// An issue or a pull request.
    Issue {
        required { number: u64, title: String }
        always {
            body: String,
            state: State,
            author: String,
            /// The labels' names.
            labels: Vec<String>,
            assignees: Vec<String>,
            created_at: Time,
            comments: Vec<Comment>,
        }
        optional {
            id: u64,
            updated_at: Time,
            /// When the body was last edited.
            edited_at: Option<Time>,
            closed_at: Option<Time>,
            closed_by: Option<String>,
            state_reason: Option<StateReason>,
            /// The milestone's title.
            milestone: Option<String>,
            locked: bool,
            lock_reason: Option<LockReason>,
            reactions: Vec<Reaction>,
            events: Vec<Event>,

            /// Issues only: one of the organisation's issue types.
            issue_type: Option<String>,
            /// Issues only.
            duplicate_of: Option<IssueKey>,
            /// Issues only.
            parent: Option<IssueKey>,
            /// Issues only.
            sub_issues: Vec<IssueKey>,
            /// Issues only.
            blocked_by: Vec<IssueKey>,
            /// Issues only.
            blocking: Vec<IssueKey>,
            /// Issues only: branches made to work on it.
            linked_branches: Vec<LinkedBranch>,

            /// Pull requests only: the branch with the changes.
            head: String,
            /// Pull requests only: the id of the fork that has that branch.
            head_repo: Option<RepoId>,
            /// Pull requests only: the branch to merge into.
            base: String,
            /// Pull requests only: where the base was when it was closed or merged.
            base_sha: Option<Sha>,
            /// Pull requests only.
            draft: bool,
            /// Pull requests only.
            maintainer_can_modify: bool,
            /// Pull requests only: logins, and teams as `ORG/SLUG`.
            requested_reviewers: Vec<String>,
            /// Pull requests only.
            reviews: Indexed<Review>,
            /// Pull requests only: discussions of a line or a file.
            threads: Vec<Thread>,
            /// Pull requests only: the issues whose linked branch it was opened from.
            linked_issues: Vec<IssueKey>,
            /// Pull requests only.
            auto_merge: Option<AutoMerge>,
            /// Merged pull requests only. `closed_at` and `closed_by` say when and by whom.
            merge_commit: Option<Sha>,
        }
        apart {
            #[serde(skip)]
            repo: RepoId,
            #[serde(skip)]
            kind: Kind,
        }
    }
}

record! {
    Comment {
        always { author: String, body: String }
        optional {
            id: u64,
            created_at: Time,
            edited_at: Option<Time>,
            /// Why it is minimised.
            hidden: Option<HideReason>,
            reactions: Vec<Reaction>,
        }
    }
}

record! {
    Reaction {
        required { content: Emoji, user: String }
        optional { id: u64, created_at: Time }
    }
}

record! {
    LinkedBranch {
        required { name: String }
        optional { id: u64, repo: RepoId }
    }
}

/// Which issue or pull request. A file may give just the number of an issue beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(from = "WrittenKey")]
pub struct IssueKey {
    pub repo: RepoId,
    #[serde(skip_serializing_if = "is_default")]
    pub kind: Kind,
    pub number: u64,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(untagged, deny_unknown_fields, expecting = "expected an issue's number")]
enum WrittenKey {
    Number(u64),
    Full {
        #[serde(default)]
        repo: RepoId,
        #[serde(default)]
        kind: Kind,
        number: u64,
    },
}

impl From<WrittenKey> for IssueKey {
    fn from(written: WrittenKey) -> Self {
        match written {
            WrittenKey::Number(number) => Self { number, ..Self::default() },
            WrittenKey::Full { repo, kind, number } => Self { repo, kind, number },
        }
    }
}

impl fmt::Display for IssueKey {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} {}", self.kind.noun(), self.number)
    }
}

impl Kind {
    pub fn noun(self) -> &'static str {
        match self {
            Self::Issue => "issue",
            Self::Pull => "pull request",
        }
    }

    pub(super) fn missing(self, number: u64) -> Error {
        let noun = match self {
            Self::Issue => "an Issue",
            Self::Pull => "a PullRequest",
        };
        Error::unresolved(format!("{noun} with the number of {number}"))
    }
}

impl Issue {
    pub fn key(&self) -> IssueKey {
        IssueKey { repo: self.repo, kind: self.kind, number: self.number }
    }

    pub fn node_id(&self) -> NodeId {
        let kind = if self.is_pull() { NodeKind::PullRequest } else { NodeKind::Issue };
        NodeId::in_issue(kind, self.key(), self.id)
    }

    /// Its address on github.com, after the host.
    pub fn web_path(&self, repo: &Repo) -> String {
        let section = if self.is_pull() { "pull" } else { "issues" };
        format!("{}/{section}/{}", repo.full_name, self.number)
    }

    pub fn is_pull(&self) -> bool {
        self.kind == Kind::Pull
    }

    /// Whoever may see it.
    pub fn any_review(&self, id: u64) -> Option<&Review> {
        self.reviews.candidates(|| id).find(|review| review.id == id)
    }

    pub fn is_open(&self) -> bool {
        self.state == State::Open
    }

    pub fn merged_at(&self) -> Option<Time> {
        self.closed_at.filter(|_| self.state == State::Merged)
    }

    /// The ref in the base repository that holds a pull request's head commit.
    pub fn head_ref(&self) -> String {
        format!("refs/pull/{}/head", self.number)
    }
}

impl Comment {
    pub fn updated_at(&self) -> Time {
        self.edited_at.unwrap_or(self.created_at)
    }
}
