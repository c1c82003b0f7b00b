//! `gh discussion view`.

use serde_json::{Value, json};

use super::display;
use super::fields::{self, Page, Paging};
use super::lookup::Reference;
use crate::{Command, Context, Error, Json, Result, at_most_one, positive_limit};

/// Show a discussion, its comments, or the replies to one comment
#[derive(clap::Args)]
#[command(after_help = "$ gh discussion view 36 --comments --order oldest")]
pub struct Args {
    #[arg(value_name = "{<number> | <discussion-url> | <comment-id> | <comment-url>}")]
    target: String,
    /// Go on from this cursor
    #[arg(long, default_value = "")]
    after: String,
    /// Show its comments
    #[arg(short, long)]
    comments: bool,
    /// The most comments or replies to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Which comments or replies come first
    #[arg(long, default_value = "newest", value_parser = ["oldest", "newest"])]
    order: String,
    /// Print the address of its page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = &[
        "answerChosenAt",
        "answerChosenBy",
        "answered",
        "author",
        "body",
        "category",
        "closed",
        "closedAt",
        "comments",
        "createdAt",
        "id",
        "labels",
        "locked",
        "number",
        "reactionGroups",
        "state",
        "stateReason",
        "title",
        "updatedAt",
        "url",
    ];

    fn run(self, gh: &Context) -> Result {
        at_most_one("specify only one of --comments or --json", [self.comments, gh.export().is_some()])?;
        at_most_one("specify only one of --comments or --web", [self.comments, self.web])?;
        let reference = Reference::parse(&self.target).map_err(Error::usage)?;
        at_most_one("--comments is not supported with a comment argument", [self.comments, reference.is_comment()])?;
        let is_paged =
            self.comments || reference.is_comment() || gh.export().is_some_and(|export| export.wants("comments"));
        if let Some(flag) = ["order", "limit", "after"].into_iter().find(|flag| gh.has_flag(flag) && !is_paged) {
            return Err(Error::usage(format!("--{flag} requires --comments or a comment argument")));
        }
        let limit = positive_limit(self.limit)?;
        let repo = reference.repo(gh)?;
        if self.web {
            let url = reference.comment(gh, &repo, "url")?.map(|comment| comment.at("url").text().to_owned());
            return gh.browse_by_stderr(&url.unwrap_or_else(|| repo.url(format!("discussions/{}", reference.number))));
        }
        let paging = Paging { is_backward: self.order == "newest", cursor: &self.after };
        let comment = fields::comment();
        let thread = format!(
            "{comment},{},discussion{{{}}}",
            paging.selection("replies", limit, &comment),
            fields::discussion()
        );
        if let Some(comment) = reference.comment(gh, &repo, &thread)? {
            return show_thread(gh, &comment, paging);
        }
        let with_replies = format!("{comment},replies(last:4){{totalCount,nodes{{{comment}}}}}");
        let comments =
            if is_paged { paging.selection("comments", limit, &with_replies) } else { "comments{totalCount}".into() };
        let discussion = reference.discussion(gh, &repo, &format!("{},{comments}", fields::discussion()))?;
        let page = Page { connection: discussion.at("comments"), paging };
        if gh.export().is_some() {
            return export(gh, &discussion, page, Paging::LATEST);
        }
        gh.start_pager()?;
        if gh.is_terminal() {
            display::print_styled(gh, &discussion, self.comments.then_some(page))
        } else if self.comments {
            display::print_plain_comments(gh, page)
        } else {
            display::print_plain(gh, &discussion)
        }
    }
}

/// `replies` says how the replies to the `comments` were fetched.
fn export(gh: &Context, discussion: &Value, comments: Page, replies: Paging) -> Result {
    let field = |record: &Value, name: &str| {
        if name == "comments" { comments.export(Some(replies)) } else { fields::export(record, name) }
    };
    gh.export().map_or(Ok(()), |export| export.one(gh, discussion, field))
}

fn show_thread(gh: &Context, comment: &Value, paging: Paging) -> Result {
    if gh.export().is_some() {
        let connection = &json!({"nodes": [comment], "totalCount": 1});
        return export(gh, comment.at("discussion"), Page { connection, paging: Paging::LATEST }, paging);
    }
    gh.start_pager()?;
    let replies = Page::replies(comment, paging);
    if gh.is_terminal() {
        display::print_thread(gh, comment, replies)
    } else {
        display::print_plain_comments(gh, replies)
    }
}
