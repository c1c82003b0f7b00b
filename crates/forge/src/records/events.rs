//! What has happened to an issue or a pull request, apart from comments, reviews and commits.

use serde::{Deserialize, Serialize};

use super::{IssueKey, LockReason, StateReason};
use crate::{Sha, Time};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Event {
    #[serde(flatten)]
    pub what: Happened,
    #[serde(default)]
    pub actor: String,
    #[serde(default)]
    pub created_at: Time,
    #[serde(default)]
    pub id: u64,
}

/// The words are those of the REST API's `event`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "event", rename_all = "snake_case", deny_unknown_fields)]
pub enum Happened {
    Closed {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        reason: Option<StateReason>,
        /// The pull request whose merge closed it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        closer: Option<IssueKey>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        commit: Option<Sha>,
    },
    Reopened,
    Renamed {
        from: String,
        to: String,
    },
    Labeled {
        label: String,
    },
    Unlabeled {
        label: String,
    },
    Assigned {
        assignee: String,
    },
    Unassigned {
        assignee: String,
    },
    Milestoned {
        milestone: String,
    },
    Demilestoned {
        milestone: String,
    },
    Locked {
        reason: Option<LockReason>,
    },
    Unlocked,
    Pinned,
    Unpinned,
    Transferred {
        from: String,
    },
    MarkedAsDuplicate {
        canonical: IssueKey,
    },
    #[serde(rename = "cross-referenced")]
    CrossReferenced {
        source: IssueKey,
    },
    /// A commit's message names it.
    Referenced {
        commit: Sha,
    },
    SubIssueAdded {
        issue: IssueKey,
    },
    SubIssueRemoved {
        issue: IssueKey,
    },
    ParentIssueAdded {
        issue: IssueKey,
    },
    ParentIssueRemoved {
        issue: IssueKey,
    },
    Merged {
        commit: Option<Sha>,
    },
    ReadyForReview,
    ConvertToDraft,
    ReviewRequested {
        reviewer: String,
    },
    ReviewRequestRemoved {
        reviewer: String,
    },
    ReviewDismissed {
        review: u64,
        message: String,
    },
    BaseRefChanged {
        from: String,
        to: String,
    },
    BaseRefDeleted,
    HeadRefDeleted,
    HeadRefRestored,
    HeadRefForcePushed {
        before: Sha,
        after: Sha,
    },
    AutoMergeEnabled,
    AutoMergeDisabled,
    /// `project` is the project's id.
    AddedToProjectV2 {
        project: u64,
    },
    RemovedFromProjectV2 {
        project: u64,
    },
    ConvertedFromDraft {
        project: u64,
    },
    ProjectV2ItemStatusChanged {
        project: u64,
        from: String,
        to: String,
        #[serde(default)]
        automated: bool,
    },
}

impl Happened {
    /// The id of the project that it is about.
    pub fn project(&self) -> Option<u64> {
        match self {
            Self::AddedToProjectV2 { project }
            | Self::RemovedFromProjectV2 { project }
            | Self::ConvertedFromDraft { project }
            | Self::ProjectV2ItemStatusChanged { project, .. } => Some(*project),
            _ => None,
        }
    }

    pub fn word(&self) -> String {
        let saved = serde_json::to_value(self).unwrap_or_default();
        saved["event"].as_str().unwrap_or_default().to_owned()
    }
}
