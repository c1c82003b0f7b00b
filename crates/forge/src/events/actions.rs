//! The ways in which each event can happen, with GitHub's word for each.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::Sha;
use crate::records::IssueKey;

/// What an edit replaced, as a payload's `changes` has it.
#[derive(Clone, Debug, Default)]
pub struct Changes(pub Map<String, Value>);

impl Changes {
    /// With `field` too, if it has changed.
    pub(crate) fn with<T: Serialize + PartialEq + ?Sized>(mut self, field: &str, before: &T, after: &T) -> Self {
        if before != after {
            self.0.insert(field.into(), json!({ "from": before }));
        }
        self
    }

    /// The same for the events that give the new value too.
    pub(crate) fn with_both<T: Serialize + PartialEq + ?Sized>(mut self, field: &str, before: &T, after: &T) -> Self {
        if before != after {
            self.0.insert(field.into(), json!({ "from": before, "to": after }));
        }
        self
    }

    pub(crate) fn of_body(before: &str, after: &str) -> Self {
        Self::default().with("body", before, after)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

macro_rules! actions {
    ($($(#[$meta:meta])* $name:ident {
        $($(#[$doc:meta])* $variant:ident $(($($field:ty),*))? = $word:literal),* $(,)?
    })*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug)]
        pub enum $name { $($(#[$doc])* $variant $(($($field),*))?),* }

        impl $name {
            pub fn word(&self) -> &'static str {
                match self { $(Self::$variant { .. } => $word),* }
            }
        }
    )*};
}

actions! {
    /// For a record that can only be made, edited and deleted.
    Revision { Created = "created", Edited(Changes) = "edited", Deleted = "deleted" }

    IssueAction {
        Opened = "opened",
        Edited(Changes) = "edited",
        Closed = "closed",
        Reopened = "reopened",
        Deleted = "deleted",
        /// Where it went.
        Transferred(IssueKey) = "transferred",
        /// Where it was transferred from.
        Arrived(IssueKey) = "opened",
        Labeled(String) = "labeled",
        Unlabeled(String) = "unlabeled",
        Assigned(String) = "assigned",
        Unassigned(String) = "unassigned",
        Milestoned(String) = "milestoned",
        Demilestoned(String) = "demilestoned",
        Typed(String) = "typed",
        Untyped(String) = "untyped",
        Locked = "locked",
        Unlocked = "unlocked",
        Pinned = "pinned",
        Unpinned = "unpinned",
        /// The head before and after.
        Synchronize(Sha, Sha) = "synchronize",
        /// The former base branch and its tip.
        BaseChanged(String, Sha) = "edited",
        ReadyForReview = "ready_for_review",
        ConvertedToDraft = "converted_to_draft",
        ReviewRequested(String) = "review_requested",
        ReviewRequestRemoved(String) = "review_request_removed",
        AutoMergeEnabled = "auto_merge_enabled",
        AutoMergeDisabled = "auto_merge_disabled",
    }

    ReviewAction { Submitted = "submitted", Edited(Changes) = "edited", Dismissed = "dismissed" }

    MilestoneAction {
        Created = "created", Edited(Changes) = "edited", Closed = "closed", Opened = "opened", Deleted = "deleted",
    }

    ReleaseAction {
        Created = "created",
        Edited(Changes) = "edited",
        Published = "published",
        Unpublished = "unpublished",
        Prereleased = "prereleased",
        Released = "released",
        Deleted = "deleted",
    }

    RepoAction {
        Created = "created",
        Edited(Changes) = "edited",
        /// Its former name.
        Renamed(String) = "renamed",
        /// Its former owner.
        Transferred(String) = "transferred",
        Archived = "archived",
        Unarchived = "unarchived",
        Privatized = "privatized",
        Publicized = "publicized",
        Deleted = "deleted",
    }

    DiscussionAction {
        Created = "created",
        Edited(Changes) = "edited",
        /// Its former category.
        CategoryChanged(crate::records::DiscussionCategory) = "category_changed",
        Labeled(String) = "labeled",
        Unlabeled(String) = "unlabeled",
        /// The comment's id.
        Answered(u64) = "answered",
        Unanswered(u64) = "unanswered",
        Closed = "closed",
        Reopened = "reopened",
        Locked = "locked",
        Unlocked = "unlocked",
        Deleted = "deleted",
    }

    ProjectAction { Created = "created", Edited(Changes) = "edited", Closed = "closed", Reopened = "reopened", Deleted = "deleted" }

    ItemAction {
        Created = "created",
        Edited(Changes) = "edited",
        Archived(Changes) = "archived",
        Restored(Changes) = "restored",
        Converted(Changes) = "converted",
        Reordered(Changes) = "reordered",
        Deleted = "deleted",
    }

    TeamAction {
        Created = "created",
        AddedToRepository = "added_to_repository",
        /// Its former role in the repository.
        RoleChanged(crate::Role) = "edited",
        RemovedFromRepository = "removed_from_repository",
        Deleted = "deleted",
    }

    #[derive(Copy, PartialEq)]
    InstallationAction {
        Created = "created",
        Deleted = "deleted",
        Suspend = "suspend",
        Unsuspend = "unsuspend",
        RepositoriesAdded = "added",
    }

    #[derive(Copy, PartialEq)]
    CheckAction { Created = "created", Completed = "completed", Requested = "requested", Rerequested = "rerequested" }

    /// How far a run or a job has come.
    #[derive(Copy, PartialEq, PartialOrd)]
    Stage { Queued = "queued", InProgress = "in_progress", Completed = "completed" }
}

/// What another issue is to this one.
#[derive(Clone, Copy, Debug)]
pub enum Link {
    SubIssue,
    Parent,
    BlockedBy,
    Blocking,
}

impl Link {
    pub(super) fn name_and_action(self, added: bool) -> (&'static str, &'static str) {
        let (name, on_adding, on_removal) = match self {
            Self::SubIssue => ("sub_issues", "sub_issue_added", "sub_issue_removed"),
            Self::Parent => ("sub_issues", "parent_issue_added", "parent_issue_removed"),
            Self::BlockedBy => ("issue_dependencies", "blocked_by_added", "blocked_by_removed"),
            Self::Blocking => ("issue_dependencies", "blocking_added", "blocking_removed"),
        };
        (name, if added { on_adding } else { on_removal })
    }
}
