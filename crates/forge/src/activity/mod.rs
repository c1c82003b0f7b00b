//! What has been going on: feeds of events, and each user's notifications and contributions. All are worked out
//! from the records; only what a user has read is stored.

mod contributions;
mod feed;
mod notifications;

pub use contributions::{Contribution, Work, contributions};
pub use feed::{Activity, Deed, feed};
pub use notifications::{MarkRead, Notification, NotificationFilter, Reason, notification, notifications};
