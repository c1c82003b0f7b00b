//! Discussions, their comments and their categories.

use std::sync::LazyLock;

use super::{HideReason, LockReason, Reaction, Repo, choice, record};
use crate::Time;

choice! { DiscussionReason { Resolved = "resolved", Outdated = "outdated", Duplicate = "duplicate", Reopened = "reopened" } }

record! {
    /// It shares its repository's numbers with issues and pull requests.
    Discussion {
        required { number: u64, title: String }
        optional {
            id: u64,
            body: String,
            author: String,
            /// The category's name; General by default.
            category: String,
            /// The labels' names.
            labels: Vec<String>,
            created_at: Time,
            updated_at: Time,
            /// When the body was last edited.
            edited_at: Option<Time>,
            closed: bool,
            closed_at: Option<Time>,
            state_reason: Option<DiscussionReason>,
            locked: bool,
            lock_reason: Option<LockReason>,
            answer_chosen_at: Option<Time>,
            answer_chosen_by: Option<String>,
            /// The logins of those who voted for it.
            upvotes: Vec<String>,
            reactions: Vec<Reaction>,
            comments: Vec<DiscussionComment>,
        }
    }
}

record! {
    DiscussionComment {
        always { author: String, body: String }
        optional {
            id: u64,
            created_at: Time,
            edited_at: Option<Time>,
            /// A comment that has replies leaves a trace when it is deleted.
            deleted_at: Option<Time>,
            is_answer: bool,
            /// Why it is minimised.
            hidden: Option<HideReason>,
            upvotes: Vec<String>,
            reactions: Vec<Reaction>,
            /// A reply has none of its own.
            replies: Vec<DiscussionComment>,
        }
    }
}

record! {
    DiscussionCategory {
        required { name: String }
        optional {
            id: u64,
            /// A code such as `:bulb:`.
            emoji: String,
            description: String,
            /// Whether a comment can be marked as the answer.
            answerable: bool,
            /// Whether only maintainers can start a discussion in it.
            announcements: bool,
        }
    }
}

static USUAL_CATEGORIES: LazyLock<Vec<DiscussionCategory>> = LazyLock::new(|| {
    let usual = [
        ("Announcements", ":mega:", "News from the maintainers"),
        ("General", ":speech_balloon:", "Whatever fits nowhere else"),
        ("Ideas", ":bulb:", "Suggestions for features"),
        ("Polls", ":ballot_box:", "Questions to vote on"),
        ("Q&A", ":pray:", "Questions that need an answer"),
        ("Show and tell", ":raised_hands:", "Things that people have built"),
    ];
    let category = |(id, (name, emoji, description)): (u64, (&str, &str, &str))| DiscussionCategory {
        id,
        name: name.into(),
        emoji: emoji.into(),
        description: description.into(),
        answerable: name == "Q&A",
        announcements: name == "Announcements",
    };
    (1..).zip(usual).map(category).collect()
});

impl Repo {
    /// Those that the repository declares, or else GitHub's six.
    pub fn categories(&self) -> &[DiscussionCategory] {
        if self.discussion_categories.is_empty() { &USUAL_CATEGORIES } else { &self.discussion_categories }
    }

    /// By its name or its slug.
    pub fn category(&self, name: &str) -> Option<&DiscussionCategory> {
        let name = name.to_lowercase();
        self.categories().iter().find(|category| category.name.to_lowercase() == name || category.slug() == name)
    }
}

impl DiscussionCategory {
    pub fn slug(&self) -> String {
        crate::names::slug(&self.name)
    }
}

impl Discussion {
    /// Each comment, followed by its replies.
    pub fn all_comments(&self) -> impl Iterator<Item = &DiscussionComment> {
        self.comments.iter().flat_map(|comment| [comment].into_iter().chain(&comment.replies))
    }

    pub fn answer(&self) -> Option<&DiscussionComment> {
        self.all_comments().find(|comment| comment.is_answer)
    }

    /// The comment that the one with this id replies to.
    pub fn parent_of(&self, id: u64) -> Option<&DiscussionComment> {
        self.comments.iter().find(|comment| comment.replies.iter().any(|reply| reply.id == id))
    }
}
