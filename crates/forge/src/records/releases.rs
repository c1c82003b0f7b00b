//! Releases and their assets.

use super::record;
use crate::Time;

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
            /// Marks the latest release. Without a mark, the newest full release is.
            latest: bool,
            author: String,
            /// The date of what it releases, which is what releases are sorted by.
            created_at: Time,
            published_at: Option<Time>,
            edited_at: Option<Time>,
            assets: Vec<Asset>,
            /// The number of the discussion that announces it.
            discussion: Option<u64>,
        }
    }
}

record! {
    Asset {
        required { name: String }
        optional {
            id: u64,
            label: Option<String>,
            content_type: String,
            /// The content, for an asset written by hand.
            text: Option<String>,
            /// The content's hash, which names its file among the world's assets.
            sha256: String,
            size: u64,
            downloads: u64,
            uploader: String,
            created_at: Time,
            updated_at: Time,
        }
    }
}

impl Release {
    /// Published, and not a pre-release.
    pub fn is_full(&self) -> bool {
        !self.draft && !self.prerelease
    }

    pub fn updated_at(&self) -> Time {
        self.edited_at.or(self.published_at).unwrap_or(self.created_at)
    }
}
