//! `gh pr list`.

use serde_json::{Value, json};

use super::{display, fields};
use crate::gh::conversation::display::{empty_list, list_header};
use crate::gh::conversation::fields::PAGE_INFO;
use crate::gh::conversation::filter::{Filter, names_a_state};
use crate::gh::text::collapse_whitespace;
use crate::gh::{Cell, Color, Command, Context, Error, Json, Repo, Result, at_most_one, positive_limit};

pub const TABLE_FIELDS: &[&str] =
    &["number", "title", "state", "isDraft", "headRefName", "headRepositoryOwner", "isCrossRepository", "createdAt"];
const MOST_SEARCH_RESULTS: usize = 1000;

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
    /// Only those opened by this GitHub App
    #[arg(long)]
    app: Option<String>,
    /// Only those assigned to this user
    #[arg(short, long, default_value = "")]
    assignee: String,
    /// Only those opened by this user
    #[arg(short = 'A', long)]
    author: Option<String>,
    /// Only those into this branch
    #[arg(short = 'B', long, default_value = "")]
    base: String,
    /// Only drafts, or with "=false" only the others
    #[arg(short, long)]
    draft: Option<bool>,
    /// Only those from this branch, named without its owner
    #[arg(short = 'H', long, default_value = "")]
    head: String,
    /// Only those with all of these labels
    #[arg(short, long, value_delimiter = ',')]
    label: Vec<String>,
    /// The most pull requests to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Only those that this search finds
    #[arg(short = 'S', long, value_name = "query", default_value = "")]
    search: String,
    /// Only those in this state
    #[arg(short, long, default_value = "open", value_parser = ["open", "closed", "merged", "all"])]
    state: String,
    /// Print the address of the list's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = fields::JSON_FIELDS;

    fn run(mut self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)
            .map_err(|_| Error::usage(format!("invalid value for --limit: {}", self.limit)))?;
        at_most_one("specify only `--author` or `--app`", [self.author.is_some(), self.app.is_some()])?;
        self.author = self.app.take().map(|app| format!("app/{app}")).or(self.author).filter(|login| !login.is_empty());
        let repo = gh.repo()?;
        self.state.make_ascii_lowercase();
        if self.state == "open" && names_a_state(&self.search) {
            self.state.clear();
        }
        if self.web {
            return gh.browse(&self.filter().url(&repo, "pulls"));
        }
        let (pulls, total) = self.fetch(gh, &repo, limit)?;
        let filtered = self.filter().query() != "state:open type:pr";
        if pulls.is_empty() && gh.export().is_none() {
            return Err(empty_list(&repo, "pull request", filtered));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &pulls, fields::export);
        }
        if self.needs_search() && limit > MOST_SEARCH_RESULTS {
            writeln!(gh.err(), "warning: this query uses the Search API which is capped at 1000 results maximum")?;
        }
        if gh.is_terminal() {
            writeln!(gh.out(), "\n{}\n", list_header(&repo, "pull request", pulls.len(), total, filtered))?;
        }
        print_table(gh, &pulls)
    }
}

impl Args {
    fn needs_search(&self) -> bool {
        let asks_for_text = !(self.search.is_empty() && self.assignee.is_empty() && self.label.is_empty());
        asks_for_text || self.author.is_some() || self.draft.is_some()
    }

    fn filter(&self) -> Filter {
        let mut filter = Filter::new("pr", &self.state, &self.search);
        filter.add("assignee", [&self.assignee]);
        filter.add("author", &self.author);
        filter.add("base", [&self.base]);
        filter.add("draft", self.draft.map(|draft| draft.to_string()));
        filter.add("head", [&self.head]);
        filter.add("label", &self.label);
        filter
    }

    fn fetch(&self, gh: &Context, repo: &Repo, limit: usize) -> Result<(Vec<Value>, i64)> {
        let wanted = gh.fields_or(TABLE_FIELDS);
        if self.needs_search() {
            let fragment = format!("...on PullRequest{{{}}}", fields::selections(&wanted));
            let found = self.filter().search(gh, repo, &fragment, "", limit)?;
            return Ok((found.nodes, found.data["search"]["issueCount"].int()));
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
    Ok((found.nodes, found.data["repository"]["pullRequests"]["totalCount"].int()))
}

fn print_table(gh: &Context, pulls: &[Value]) -> Result {
    let mut table = gh.table(&["ID", "Title", "Branch", "Created at"]);
    for pull in pulls {
        let hash = if gh.is_terminal() { "#" } else { "" };
        let mut row = vec![
            Cell::new(format!("{hash}{}", pull["number"])).color(display::color(pull)),
            Cell::new(collapse_whitespace(pull["title"].text())),
            Cell::new(display::head_label(pull)).color(Color::Cyan),
        ];
        row.extend((!gh.is_terminal()).then(|| Cell::new(display::state(pull))));
        row.push(Cell::time(gh, pull["createdAt"].time())?);
        table.row(row);
    }
    table.print(gh)
}
