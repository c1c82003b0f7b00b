//! `gh search issues`.

use super::conversations::{self, Filters};
use super::query::Layout;
use crate::{Command, Context, Error, Result};

/// Search issues in every repository that you can see
///
/// The query takes GitHub's search syntax, and flags add qualifiers to it. Put `--` before a
/// qualifier that starts with `-`.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh search issues refund --repo acme/webshop
$ gh search issues --assignee @me --state open --sort updated
$ gh search issues --comments '>2' -- -label:bug")]
pub struct Args {
    #[command(flatten)]
    filters: Filters,
    /// Find pull requests too
    #[arg(long)]
    include_prs: bool,
    /// How to match the words
    #[arg(long, default_value = "lexical", value_parser = ["lexical", "semantic", "hybrid"])]
    search_type: String,
    /// What to order the results by
    #[arg(long, default_value = "best-match", value_parser = [
        "comments", "created", "interactions", "reactions", "reactions-+1", "reactions--1", "reactions-heart",
        "reactions-smile", "reactions-tada", "reactions-thinking_face", "updated",
    ])]
    sort: String,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = conversations::ISSUE_FIELDS;

    fn run(self, gh: &Context) -> Result {
        let mut query = self.filters.query(gh, &self.sort)?;
        if matches!(self.search_type.as_str(), "semantic" | "hybrid") {
            self.check_search_type(gh)?;
            query.parameter("search_type", &self.search_type);
        }
        query.add("type", (!self.include_prs).then_some("issue"));
        if self.filters.web {
            return query.browse(gh);
        }
        let (none, some) = if self.include_prs {
            ("issues or pull requests", "issues and pull requests")
        } else {
            ("issues", "issues")
        };
        let layout = Layout { none, some, export: conversations::export };
        query.run(gh, &layout, |issues| conversations::print_table(gh, issues, self.include_prs))
    }
}

impl Args {
    fn check_search_type(&self, gh: &Context) -> Result {
        let kind = &self.search_type;
        Err(Error::usage(if self.include_prs {
            format!("{kind} search is scoped to issues and cannot be combined with `--include-prs`")
        } else if self.filters.web {
            format!("`--web` is not supported with {kind} search")
        } else if gh.has_flag("sort") || gh.has_flag("order") {
            format!("`--sort` and `--order` are not supported with {kind} search")
        } else {
            return Ok(());
        }))
    }
}
