//! `gh pr comment`.

use super::lookup::Selector;
use crate::conversation::commenting::CommentFlags;
use crate::{Command, Context, Result};

/// Comment on a pull request, or change or delete your latest comment
///
/// On a terminal, with no text given, your editor opens.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr comment 19 --body \"Thanks!\"
$ gh pr comment 19 --edit-last --create-if-none --body-file coverage.md")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    #[command(flatten)]
    flags: CommentFlags,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.selector.check(gh)?;
        self.flags.run(gh, |fields| self.selector.find(gh, fields).map(|pull| (pull.repo, pull.record)))
    }
}
