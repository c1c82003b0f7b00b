//! `gh issue comment`.

use crate::conversation::commenting::CommentFlags;
use crate::conversation::lookup::Reference;
use crate::{Command, Context, Result};

/// Comment on an issue, or change or delete your latest comment
///
/// On a terminal, with no text given, your editor opens.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue comment 12 --body \"Looking into it.\"
$ gh issue comment 12 --edit-last --body-file notes.md")]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    #[command(flatten)]
    flags: CommentFlags,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.flags
            .run(gh, |fields| Reference::parse(&self.issue)?.find(gh, fields).map(|issue| (issue.repo, issue.record)))
    }
}
