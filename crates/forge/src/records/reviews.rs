//! What only pull requests have: reviews, inline threads, and the rules for merging.

use super::{HideReason, Reaction, choice, record};
use crate::{Sha, Time};

choice! {
    ReviewState {
        Commented = "commented", Approved = "approved", ChangesRequested = "changes_requested",
        Dismissed = "dismissed", Pending = "pending",
    }
}
choice! { Side { Right = "right", Left = "left" } }
choice! { Resolution { Addressed = "addressed", WontFix = "wont_fix", Invalid = "invalid" } }
choice! { MergeMethod { Merge = "merge", Squash = "squash", Rebase = "rebase" } }

record! {
    Review {
        always { author: String, state: ReviewState, body: String }
        optional {
            id: u64,
            /// The head commit that was reviewed.
            commit: Option<Sha>,
            /// When it was submitted, or started if it is pending.
            created_at: Time,
            edited_at: Option<Time>,
            /// What a dismissed review said before.
            dismissed_from: Option<ReviewState>,
            reactions: Vec<Reaction>,
        }
    }
}

record! {
    Thread {
        required { path: String, comments: Vec<ThreadComment> }
        optional {
            id: u64,
            /// The last line that it is about, in `commit`. Without one it is about the file.
            line: Option<u32>,
            side: Side,
            start_line: Option<u32>,
            start_side: Option<Side>,
            /// The head commit when it was started.
            commit: Option<Sha>,
            resolved_by: Option<String>,
            resolution: Option<Resolution>,
        }
    }
}

record! {
    ThreadComment {
        always { author: String, body: String }
        optional {
            id: u64,
            /// The id of the review that it came with.
            review: u64,
            created_at: Time,
            edited_at: Option<Time>,
            hidden: Option<HideReason>,
            reactions: Vec<Reaction>,
        }
    }
}

record! {
    AutoMerge {
        required { enabled_by: String }
        optional {
            method: MergeMethod,
            enabled_at: Time,
            title: Option<String>,
            message: Option<String>,
            author_email: Option<String>,
        }
    }
}

record! {
    Protection {
        optional {
            /// The names of the checks that must pass.
            required_checks: Vec<String>,
            /// Whether a branch must be up to date before it is merged.
            strict: bool,
            /// With a number, even 0, changes must come through a pull request.
            required_approvals: Option<u32>,
            /// Whether a push that changes the diff dismisses approvals.
            dismiss_stale_reviews: bool,
            /// Whether an owner of each changed file must approve.
            require_code_owner_reviews: bool,
            /// Whether every inline thread must be resolved before a merge.
            require_conversation_resolution: bool,
            /// Whether merge commits are refused.
            require_linear_history: bool,
            /// Whether the branch is read-only.
            locked: bool,
            /// Whether admins are bound by the rules above.
            enforce_admins: bool,
            allow_force_pushes: bool,
            allow_deletions: bool,
        }
    }
}
