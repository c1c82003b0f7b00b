//! Tokens that act as a bot: a job's `GITHUB_TOKEN`, and an App's installation token.
//!
//! A bot has no role. Its token's [`Grant`] names repositories and permissions, and
//! [`permissions`](crate::permissions) says what those open.

mod grants;
mod jobs;
mod reach;
mod workflow_files;

use std::sync::LazyLock;

pub use grants::{Grant, Issued, Source};
pub use jobs::JobToken;
pub(crate) use jobs::all_of_jobs;
pub(crate) use reach::Reach;
pub(crate) use workflow_files::refusal_of_workflow_files;

use crate::Time;
use crate::ci::ACTIONS_BOT;
use crate::records::User;

/// It is in every world, without a record.
pub(crate) fn actions_bot() -> &'static User {
    static USER: LazyLock<User> = LazyLock::new(|| User {
        login: ACTIONS_BOT.into(),
        id: 41_898_282,
        created_at: Time::UNDATED,
        ..User::default()
    });
    &USER
}
