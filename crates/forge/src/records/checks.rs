//! The check suites and check runs that Apps report. A workflow's jobs are in [`runs`](super::runs).

use super::{Conclusion, Progress, Severity, record};
use crate::{Sha, Time};

record! {
    /// What one App has said of one commit.
    CheckSuite {
        required {
            sha: Sha,
            /// The App's slug; `github-actions` for what a job reports with its token.
            app: String,
        }
        optional {
            id: u64,
            branch: Option<String>,
            /// Where the branch was before the push that brought the commit.
            before: Option<Sha>,
            /// It counts as queued until the App reports again.
            rerequested: bool,
            /// Oldest first. Of several with one name, the last counts.
            runs: Vec<CheckRun>,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    CheckRun {
        required { name: String }
        optional {
            id: u64,
            status: Progress,
            /// By default a success, once it is completed.
            conclusion: Option<Conclusion>,
            started_at: Time,
            completed_at: Option<Time>,
            external_id: String,
            details_url: Option<String>,
            title: Option<String>,
            summary: Option<String>,
            text: Option<String>,
            annotations: Vec<CheckAnnotation>,
            images: Vec<CheckImage>,
            actions: Vec<CheckAction>,
        }
    }
}

record! {
    CheckAnnotation {
        required { path: String, start_line: u32, end_line: u32, annotation_level: Severity, message: String }
        optional {
            start_column: Option<u32>,
            end_column: Option<u32>,
            title: Option<String>,
            raw_details: Option<String>,
        }
    }
}

record! {
    /// Only GitHub's pages would show it.
    CheckImage {
        required { alt: String, image_url: String }
        optional { caption: Option<String> }
    }
}

record! {
    /// A button on the check's page.
    CheckAction {
        required { label: String, description: String, identifier: String }
    }
}
