//! Writes, changes and deletes comments, for `issue comment` and `pr comment`.

use serde_json::{Value, json};

use super::attachments::{AttachFlag, Attachments};
use crate::text::{quote, truncate};
use crate::{Context, Error, Json, Repo, Result, at_most_one};

const NONE_FOUND: &str = "no comments found for current user";

#[derive(clap::Args)]
pub struct CommentFlags {
    #[command(flatten)]
    attach: AttachFlag,
    /// What to say
    #[arg(short, long, value_name = "text")]
    body: Option<String>,
    /// Take what to say from a file, or from stdin with "-"
    #[arg(short = 'F', long, value_name = "file")]
    body_file: Option<String>,
    /// With --edit-last, write a new comment if you have none
    #[arg(long)]
    create_if_none: bool,
    /// Delete your latest comment
    #[arg(long)]
    delete_last: bool,
    /// Change your latest comment
    #[arg(long)]
    edit_last: bool,
    /// Write the comment in your editor
    #[arg(short, long)]
    editor: bool,
    /// Print the address of the page to write it on
    #[arg(short, long)]
    web: bool,
    /// With --delete-last, do not ask first
    #[arg(long)]
    yes: bool,
}

/// Posts a comment, and returns its address.
pub fn add(gh: &Context, subject_id: &str, body: &str) -> Result<String> {
    let input = json!({"subjectId": subject_id, "body": body});
    let added = gh.api().mutate("addComment", input, "commentEdge{node{url}}")?;
    Ok(added.at("commentEdge").at("node").at("url").text().to_owned())
}

impl CommentFlags {
    /// `find` fetches the issue or pull request with the fields that it is given, and its repository.
    pub fn run(mut self, gh: &Context, find: impl FnOnce(&[&str]) -> Result<(Repo, Value)>) -> Result {
        let rivals = [("--web", self.web), ("--delete-last", self.delete_last)];
        let attachments = self.attach.files(&rivals)?;
        self.check(gh)?;
        if let Some(file) = self.body_file.as_deref().filter(|file| !file.is_empty()) {
            self.body = Some(gh.read_text(file)?);
        }
        if !self.edit_last && !self.delete_last {
            let (repo, subject) = find(&["id", "url"])?;
            return self.create(gh, &repo, &subject, &attachments);
        }
        let (repo, subject) = find(&["id", "url", "comments"])?;
        let last = subject.at("comments").nodes().iter().rfind(|comment| comment.at("viewerDidAuthor").flag());
        match last {
            Some(last) if self.delete_last => self.delete(gh, last),
            Some(last) => self.update(gh, &repo, last, &attachments),
            None if self.delete_last || !self.may_create(gh)? => Err(Error::new(NONE_FOUND)),
            None => self.create(gh, &repo, &subject, &attachments),
        }
    }

    fn sources(&self) -> [bool; 4] {
        [self.body.is_some(), self.body_file.is_some(), self.editor, self.web]
    }

    fn is_interactive(&self) -> bool {
        !self.sources().contains(&true) && !self.attach.is_given()
    }

    fn check(&self, gh: &Context) -> Result {
        let problem = if self.create_if_none && !self.edit_last {
            "`--create-if-none` can only be used with `--edit-last`"
        } else if self.yes && !self.delete_last {
            "`--yes` should only be used with `--delete-last`"
        } else if self.delete_last && !self.is_interactive() {
            "should not provide comment body when using `--delete-last`"
        } else if self.delete_last && !self.yes && !gh.can_prompt() {
            "should provide `--yes` to confirm deletion in non-interactive mode"
        } else if !self.delete_last && self.is_interactive() && !gh.can_prompt() {
            "flags required when not running interactively"
        } else {
            return at_most_one("specify only one of `--body`, `--body-file`, `--editor`, or `--web`", self.sources());
        };
        Err(Error::usage(problem))
    }

    fn may_create(&self, gh: &Context) -> Result<bool> {
        if !self.is_interactive() {
            Ok(self.create_if_none)
        } else if self.create_if_none {
            writeln!(gh.err(), "No comments found. Creating a new comment.")?;
            Ok(true)
        } else {
            gh.confirm("No comments found. Create one?", true)
        }
    }

    /// The text to post. An editor starts with `draft`, which attachments alone are added to.
    fn text(&self, gh: &Context, draft: &str) -> Result<String> {
        if self.editor {
            return gh.edit_text(draft);
        }
        if !self.is_interactive() {
            return Ok(self.body.as_deref().unwrap_or(draft).to_owned());
        }
        let colors = gh.colors();
        write!(
            gh.out(),
            "- {} to draft your comment in {}... ",
            colors.bold("Press Enter"),
            colors.bold(gh.editor_name())
        )?;
        gh.wait_for_enter()?;
        let text = gh.edit_text(draft)?;
        if gh.confirm("Submit?", true)? { Ok(text) } else { Err(Error::new("Discarding...")) }
    }

    fn create(&self, gh: &Context, repo: &Repo, subject: &Value, attachments: &Attachments) -> Result {
        if self.web {
            return gh.browse(&format!("{}#issuecomment-new", subject.at("url").text()));
        }
        attachments.add_to(gh, repo, &self.text(gh, "")?, "no comment was posted", |body| {
            let url = add(gh, subject.at("id").text(), body)?;
            Ok(writeln!(gh.out(), "{url}")?)
        })
    }

    fn update(&self, gh: &Context, repo: &Repo, comment: &Value, attachments: &Attachments) -> Result {
        if self.web {
            return gh.browse(comment.at("url").text());
        }
        attachments.add_to(
            gh,
            repo,
            &self.text(gh, comment.at("body").text())?,
            "the comment was not changed",
            |body| {
                let input = json!({"id": comment.at("id"), "body": body});
                let updated = gh.api().mutate("updateIssueComment", input, "issueComment{url}")?;
                Ok(writeln!(gh.out(), "{}", updated.at("issueComment").at("url").text())?)
            },
        )
    }

    fn delete(&self, gh: &Context, comment: &Value) -> Result {
        if !self.yes {
            writeln!(gh.out(), "{} Deleted comments cannot be recovered.", gh.colors().warning_icon())?;
            if !gh
                .confirm(&format!("Delete the comment: {}?", quote(&truncate(40, comment.at("body").text()))), true)?
            {
                return Err(Error::new("deletion not confirmed"));
            }
        }
        gh.api().perform("deleteIssueComment", json!({"id": comment.at("id")}))?;
        Ok(writeln!(gh.err(), "Comment deleted")?)
    }
}
