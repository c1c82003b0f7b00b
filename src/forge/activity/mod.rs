//! What has been going on: the feeds of events, and each user's notifications. Both are worked out
//! from the records; only what a user has read is stored.

mod feed;
mod notifications;

pub use feed::{Activity, Deed, feed};
pub use notifications::{MarkRead, Notification, Reason, notification, notifications};
