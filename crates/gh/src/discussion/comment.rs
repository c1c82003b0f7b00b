//! `gh discussion comment`.

use serde_json::{Value, json};

use super::lookup::Reference;
use crate::error::refuse_first;
use crate::{Command, Context, Error, Json, Result};

/// Add, edit or delete a discussion's comment or reply
///
/// Given a comment and not a discussion, it replies to that comment.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh discussion comment 36 --body Thanks
$ gh discussion comment COMMENT_URL --edit --body Corrected")]
pub struct Args {
    #[arg(value_name = "{<number> | <discussion-url> | <comment-id> | <comment-url>}")]
    target: String,
    /// The comment's text
    #[arg(short, long, default_value = "")]
    body: String,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, default_value = "")]
    body_file: String,
    /// Delete the comment
    #[arg(long)]
    delete: bool,
    /// Replace the comment's text
    #[arg(long)]
    edit: bool,
    /// Delete without asking
    #[arg(long)]
    yes: bool,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        self.check(gh)?;
        let reference = Reference::parse(&self.target)?;
        if (self.edit || self.delete) && !reference.is_comment() {
            return Err(Error::usage("--edit and --delete require a comment ID or comment URL as argument"));
        }
        let repo = reference.repo(gh)?;
        let (mutation, input) = match reference.comment(gh, &repo, "id,body,discussion{id}")? {
            Some(comment) if self.delete => return self.remove(gh, &comment),
            Some(comment) if self.edit => (
                "updateDiscussionComment",
                json!({"commentId": comment.at("id"), "body": self.text(gh, comment.at("body").text())?}),
            ),
            Some(parent) => {
                let discussion = parent.at("discussion").at("id");
                (
                    "addDiscussionComment",
                    json!({"discussionId": discussion, "replyToId": parent.at("id"), "body": self.text(gh, "")?}),
                )
            }
            None => {
                let body = self.text(gh, "")?;
                (
                    "addDiscussionComment",
                    json!({"discussionId": reference.discussion(gh, &repo, "id")?.at("id"), "body": body}),
                )
            }
        };
        let saved = gh.api().typed().mutate(mutation, input, "comment{url}")?;
        Ok(writeln!(gh.out(), "{}", saved.at("comment").at("url").text())?)
    }
}

impl Args {
    fn check(&self, gh: &Context) -> Result {
        let [edit, delete, body, file] = ["edit", "delete", "body", "body-file"].map(|flag| gh.has_flag(flag));
        let lacks_text = !self.delete && self.body.is_empty() && self.body_file.is_empty();
        let refusals = [
            (edit && delete, "specify only one of --edit or --delete"),
            (self.delete && (body || file), "--delete cannot be combined with --body or --body-file"),
            (self.yes && !self.delete, "--yes can only be used with --delete"),
            (
                self.delete && !self.yes && !gh.can_prompt(),
                "--yes is required when not running interactively with --delete",
            ),
            (lacks_text && !gh.can_prompt(), "--body or --body-file is required when not running interactively"),
            (body && file, "specify only one of --body or --body-file"),
        ];
        refuse_first(refusals)
    }

    /// From the flags, or else from the editor, which starts with `current`.
    fn text(&self, gh: &Context, current: &str) -> Result<String> {
        match (self.body_file.as_str(), self.body.as_str()) {
            ("", "") => gh.offer_editor("Body", current, false),
            ("", body) => Ok(body.to_owned()),
            (file, _) => gh.read_text(file),
        }
    }

    fn remove(&self, gh: &Context, comment: &Value) -> Result {
        if !self.yes && !gh.confirm("Are you sure you want to delete this comment?", false)? {
            return Err(Error::cancelled());
        }
        gh.api().typed().perform("deleteDiscussionComment", json!({"id": comment.at("id")}))
    }
}
