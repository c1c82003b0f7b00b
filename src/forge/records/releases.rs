//! Releases.

use super::record;
use crate::forge::Time;

record! {
    Release {
        required { tag: String }
        optional {
            id: u64,
            name: Option<String>,
            body: String,
            /// The branch or commit that the tag is made at, if it does not exist.
            target: String,
            draft: bool,
            prerelease: bool,
            author: String,
            created_at: Time,
            published_at: Option<Time>,
        }
    }
}
