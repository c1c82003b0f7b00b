//! `gh pr list`.

use serde_json::{Value, json};

use super::{display, fields};
use crate::conversation::Kind;
use crate::conversation::fields::PAGE_INFO;
use crate::conversation::filter::Filter;
use crate::conversation::listing::{Found, ListFlags};
use crate::text::collapse_whitespace;
use crate::{Cell, Color, Command, Context, Error, Json, Repo, Result, positive_limit};

pub const TABLE_FIELDS: &[&str] =
    &["number", "title", "state", "isDraft", "headRefName", "headRepositoryOwner", "isCrossRepository", "createdAt"];

/// List a repository's pull requests, newest first
///
/// Only open ones are listed unless `--state` or the search says otherwise. `--search` takes
/// GitHub's search syntax, with AND, OR and parentheses.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr list --author @me --state all
$ gh pr list --head feature/wishlist --json url --jq '.[0].url'
$ gh pr list --search \"status:failure review:required\"")]
pub struct Args {
    #[command(flatten)]
    common: ListFlags,
    /// Only those into this branch
    #[arg(short = 'B', long, default_value = "")]
    base: String,
    /// Only drafts, or with "=false" only the others
    #[arg(short, long)]
    draft: Option<bool>,
    /// Only those from this branch, named without its owner
    #[arg(short = 'H', long, default_value = "")]
    head: String,
    /// Only those in this state
    #[arg(short, long, default_value = "open", value_parser = ["open", "closed", "merged", "all"])]
    state: String,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = fields::JSON_FIELDS;

    fn run(mut self, gh: &Context) -> Result {
        let limit = positive_limit(self.common.limit)
            .map_err(|_| Error::usage(format!("invalid value for --limit: {}", self.common.limit)))?;
        self.common.check()?;
        let repo = gh.repo()?;
        self.state.make_ascii_lowercase();
        if self.common.web {
            return gh.browse(&self.filter().pulls_url(&repo));
        }
        let (records, total) = self.fetch(gh, &repo, limit)?;
        let found = Found { records, total, by_search: self.needs_search() };
        // gh's heading does not count `--draft` as a filter.
        self.draft = None;
        self.common.announce(gh, &repo, Kind::PullRequest, &self.filter(), &found)?;
        match gh.export() {
            Some(export) => export.list(gh, &found.records, fields::export),
            None => print_table(gh, &found.records),
        }
    }
}

impl Args {
    fn needs_search(&self) -> bool {
        let ListFlags { search, assignee, label, .. } = &self.common;
        !(search.is_empty() && assignee.is_empty() && label.is_empty() && self.common.author().is_empty())
            || self.draft.is_some()
    }

    fn filter(&self) -> Filter {
        let mut filter = self.common.filter(Kind::PullRequest, &self.state);
        filter.add("base", [&self.base]);
        filter.add("draft", self.draft.map(|draft| draft.to_string()));
        filter.add("head", [&self.head]);
        filter
    }

    fn fetch(&self, gh: &Context, repo: &Repo, limit: usize) -> Result<(Vec<Value>, i64)> {
        let wanted = gh.fields_or(TABLE_FIELDS);
        if self.needs_search() {
            let fragment = format!("...on PullRequest{{{}}}", fields::selections(&wanted));
            let found = self.filter().search(gh, repo, &fragment, "", limit)?;
            return Ok((found.nodes, found.data.at("search").optional("issueCount").int()));
        }
        let states: &[&str] = match self.state.as_str() {
            "open" => &["OPEN"],
            "closed" => &["CLOSED", "MERGED"],
            "merged" => &["MERGED"],
            _ => &["OPEN", "CLOSED", "MERGED"],
        };
        let [base, head] = [&self.base, &self.head].map(|branch| Some(branch).filter(|name| !name.is_empty()));
        newest(gh, repo, json!({"states": states, "base": base, "head": head}), &wanted, limit)
    }
}

/// The newest pull requests and the number of all. `filters` may have `states`, `base` and `head`.
pub fn newest(gh: &Context, repo: &Repo, filters: Value, wanted: &[&str], limit: usize) -> Result<(Vec<Value>, i64)> {
    let document = format!(
        "query($owner:String!,$name:String!,$limit:Int,$endCursor:String,$states:[PullRequestState!],$base:String,$head:String){{\
         repository(owner:$owner,name:$name){{pullRequests(first:$limit,after:$endCursor,states:$states,baseRefName:$base,\
         headRefName:$head,orderBy:{{field:CREATED_AT,direction:DESC}}){{totalCount,nodes{{{}}},{PAGE_INFO}}}}}}}",
        fields::selections(wanted)
    );
    let found = gh.api().graphql_all(&document, repo.variables(filters), "/repository/pullRequests", limit)?;
    Ok((found.nodes, found.data.at("repository").at("pullRequests").at("totalCount").int()))
}

fn print_table(gh: &Context, pulls: &[Value]) -> Result {
    let mut table = gh.table(&["ID", "Title", "Branch", "Created at"]);
    for pull in pulls {
        let hash = if gh.is_terminal() { "#" } else { "" };
        let mut row = vec![
            Cell::new(format!("{hash}{}", pull.at("number"))).color(display::color(pull)),
            Cell::new(collapse_whitespace(pull.at("title").text())),
            Cell::new(display::head_label(pull)).color(Color::Cyan),
        ];
        if !gh.is_terminal() {
            row.push(Cell::new(display::state(pull)));
        }
        row.push(gh.time_cell(pull.at("createdAt").time())?);
        table.row(row);
    }
    gh.print_table(&table)
}
