//! `gh search prs`.

use super::conversations::{self, Filters};
use super::query::Layout;
use crate::{Command, Context, Result};

/// Search pull requests in every repository that you can see
///
/// The query takes GitHub's search syntax, and flags add qualifiers to it. Put `--` before a
/// qualifier that starts with `-`.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh search prs --repo acme/webshop --merged
$ gh search prs --review-requested @me --state open
$ gh search prs --checks failure -- -author:sam")]
pub struct Args {
    #[command(flatten)]
    filters: Filters,
    /// Only those that merge into this branch
    #[arg(short = 'B', long)]
    base: Option<String>,
    /// Only those whose checks stand like this
    #[arg(long, value_parser = ["pending", "success", "failure"])]
    checks: Option<String>,
    /// Only drafts
    #[arg(long)]
    draft: Option<bool>,
    /// Only those from a branch whose name starts like this
    #[arg(short = 'H', long)]
    head: Option<String>,
    /// Only merged ones
    #[arg(long)]
    merged: Option<bool>,
    /// Only those merged on this date, or in this range
    #[arg(long, value_name = "date")]
    merged_at: Option<String>,
    /// Only those whose review stands like this
    #[arg(long, value_parser = ["none", "required", "approved", "changes_requested"])]
    review: Option<String>,
    /// Only those that await this user's or team's review
    #[arg(long, value_name = "user")]
    review_requested: Option<String>,
    /// Only those that this user reviewed
    #[arg(long, value_name = "user")]
    reviewed_by: Option<String>,
    /// What to order the results by
    #[arg(long, default_value = "best-match", value_parser = [
        "comments", "reactions", "reactions-+1", "reactions--1", "reactions-smile", "reactions-thinking_face",
        "reactions-heart", "reactions-tada", "interactions", "created", "updated",
    ])]
    sort: String,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = conversations::PULL_FIELDS;

    fn run(self, gh: &Context) -> Result {
        let mut query = self.filters.query(gh, &self.sort)?;
        let is_team = self.review_requested.as_ref().is_some_and(|name| name.contains('/'));
        for (name, value) in [
            ("base", &self.base),
            ("head", &self.head),
            ("status", &self.checks),
            ("merged", &self.merged_at),
            ("review", &self.review),
            ("reviewed-by", &self.reviewed_by),
            (if is_team { "team-review-requested" } else { "review-requested" }, &self.review_requested),
        ] {
            query.add(name, value);
        }
        query.add("type", ["pr"]);
        query.add("draft", self.draft);
        query.add("is", self.merged.map(|merged| if merged { "merged" } else { "unmerged" }));
        if self.filters.web {
            return query.browse(gh);
        }
        let layout = Layout { none: "pull requests", some: "pull requests", export: conversations::export };
        query.run(gh, &layout, |pulls| conversations::print_table(gh, pulls, false))
    }
}
