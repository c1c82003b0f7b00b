//! Shows the comments of an issue, or the comments and reviews of a pull request.

use serde_json::Value;

use super::display;
use crate::text::{capitalize, fuzzy_ago_short, pluralize};
use crate::{Color, Context, Json, Result, markdown};

/// A comment or a review.
struct Remark<'a> {
    record: &'a Value,
    time: &'a Value,
    /// A review's verdict in lower case; empty for a comment.
    status: String,
}

fn in_order<'a>(comments: &'a [Value], reviews: &'a [Value]) -> Vec<Remark<'a>> {
    let comment = |record: &'a Value| Remark { record, time: record.at("createdAt"), status: String::new() };
    let review = |record: &'a Value| Remark {
        record,
        time: record.at("submittedAt"),
        status: record.at("state").text().to_lowercase().replace('_', " "),
    };
    let mut remarks: Vec<_> = comments.iter().map(comment).chain(reviews.iter().map(review)).collect();
    remarks.sort_by_key(|remark| remark.time.time());
    remarks
}

/// For a pipe.
pub fn plain(comments: &[Value], reviews: &[Value]) -> String {
    let block = |Remark { record, status, .. }: &Remark| {
        format!(
            "author:\t{}\nassociation:\t{}\nedited:\t{}\nstatus:\t{}\n--\n{}\n--\n",
            display::login(record.at("author")),
            record.at("authorAssociation").text().to_lowercase(),
            record.optional("includesCreatedEdit").flag(),
            if status.is_empty() { "none" } else { status },
            record.at("body").text(),
        )
    };
    in_order(comments, reviews)
        .iter()
        .filter(|remark| !remark.record.optional("isMinimized").flag())
        .map(block)
        .collect()
}

/// For a terminal. `comments` is the connection. A `preview` shows the newest remark only.
pub fn styled(gh: &Context, comments: &Value, reviews: &[Value], preview: bool) -> Result<String> {
    let colors = gh.colors();
    let mut remarks = in_order(comments.nodes(), reviews);
    if preview {
        remarks.drain(..remarks.len().saturating_sub(1));
    }
    let hidden = comments.at("totalCount").int() + reviews.len() as i64 - remarks.len() as i64;
    let mut text = String::new();
    if preview && hidden > 0 {
        text += &colors.muted(format!("———————— Not showing {} ————————", pluralize(hidden, "comment")));
        text += "\n\n\n";
    }
    for (at, remark) in remarks.iter().enumerate() {
        let newest = at + 1 == remarks.len();
        text += &remark.styled(gh, newest)?;
        text += if newest { "\n" } else { "" };
    }
    if preview && hidden > 0 {
        text += &(colors.muted("Use --comments to view the full conversation") + "\n");
    }
    Ok(text)
}

impl Remark<'_> {
    fn styled(&self, gh: &Context, newest: bool) -> Result<String> {
        let colors = gh.colors();
        let record = self.record;
        let login = display::login(record.at("author"));
        let association = match record.at("authorAssociation").text() {
            "NONE" => String::new(),
            other => format!(" ({})", capitalize(&other.to_lowercase())),
        };
        if record.optional("isMinimized").flag() {
            let reason = record.at("minimizedReason").text();
            return Ok(colors.bold(format!("{login}{association} • This comment has been marked as {reason}\n\n")));
        }
        let mut text = colors.bold(login);
        text += &match self.status.as_str() {
            "" => String::new(),
            "approved" => format!(" {}", colors.green("approved")),
            "changes requested" => format!(" {}", colors.red("requested changes")),
            other => format!(" {other}"),
        };
        text += &colors.bold(association);
        text += &colors.bold(format!(" • {}", fuzzy_ago_short(gh.now()?, self.time.time().unwrap_or_default())));
        if record.optional("includesCreatedEdit").flag() {
            text += &colors.bold(" • Edited");
        }
        if newest {
            text += &(colors.bold(" • ") + &colors.paint(Color::CyanBold, "Newest comment"));
        }
        text.push('\n');
        let reactions = display::reactions(record.at("reactionGroups"));
        if !reactions.is_empty() {
            text += &(reactions + "\n");
        }
        text += &match record.at("body").text() {
            "" => format!("\n  {}\n\n", colors.muted("No body provided")),
            body => markdown::render(gh, body),
        };
        if let Some(url) = record.optional("url").as_str() {
            text += &colors.muted(format!("View the full review: {url}\n\n"));
        }
        Ok(text)
    }
}
