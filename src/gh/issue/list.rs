//! `gh issue list`.

use serde_json::{Value, json};

use crate::gh::conversation::display;
use crate::gh::conversation::fields::{self, PAGE_INFO};
use crate::gh::conversation::filter::{Filter, names_a_state};
use crate::gh::conversation::lookup::require_issues;
use crate::gh::text::collapse_whitespace;
use crate::gh::{Cell, Command, Context, Error, Json, Repo, Result, at_most_one, positive_limit};

/// What [`print_table`] shows.
pub const TABLE_FIELDS: &[&str] = &["number", "title", "state", "updatedAt", "labels"];
const MOST_SEARCH_RESULTS: usize = 1000;

/// List a repository's issues, newest first
///
/// Only open issues are listed unless `--state` or the search says otherwise. `--search` takes
/// GitHub's search syntax, with AND, OR and parentheses.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue list --label bug --label payments
$ gh issue list --assignee @me --state all
$ gh issue list --search \"refund no:assignee sort:updated-desc\"
$ gh issue list --json number,title --jq '.[].title'")]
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
    /// Only those with all of these labels
    #[arg(short, long, value_delimiter = ',')]
    label: Vec<String>,
    /// The most issues to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Only those that mention this user
    #[arg(long, default_value = "")]
    mention: String,
    /// Only those in the milestone with this number or title
    #[arg(short, long, default_value = "")]
    milestone: String,
    /// Only those that this search finds
    #[arg(short = 'S', long, value_name = "query", default_value = "")]
    search: String,
    /// Only those in this state
    #[arg(short, long, default_value = "open", value_parser = ["open", "closed", "all"])]
    state: String,
    /// Only those of this issue type
    #[arg(long = "type", value_name = "name", default_value = "")]
    issue_type: String,
    /// Print the address of the list's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = super::JSON_FIELDS;

    fn run(mut self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        at_most_one("specify only `--author` or `--app`", [self.author.is_some(), self.app.is_some()])?;
        let repo = gh.repo()?;
        self.state.make_ascii_lowercase();
        if self.state == "open" && names_a_state(&self.search) {
            self.state.clear();
        }
        if self.web {
            return gh.browse(&self.filter().url(&repo, "issues"));
        }
        let usual = [TABLE_FIELDS, &["stateReason"]].concat();
        let selection = fields::selections(&gh.fields_or(&usual), fields::selection);
        let (issues, total) = match self.needs_search() {
            true => self.search(gh, &repo, &selection, limit)?,
            false => self.list(gh, &repo, &selection, limit)?,
        };
        let filtered = self.filter().query() != "state:open type:issue";
        if issues.is_empty() && gh.export().is_none() {
            return Err(display::empty_list(&repo, "issue", filtered));
        }
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &issues, fields::export);
        }
        if self.needs_search() && limit > MOST_SEARCH_RESULTS {
            writeln!(gh.err(), "warning: this query uses the Search API which is capped at 1000 results maximum")?;
        }
        if gh.is_terminal() {
            writeln!(gh.out(), "\n{}\n", display::list_header(&repo, "issue", issues.len(), total, filtered))?;
        }
        print_table(gh, "", &issues)
    }
}

impl Args {
    fn author(&self) -> String {
        self.app.as_ref().map(|app| format!("app/{app}")).or(self.author.clone()).unwrap_or_default()
    }

    fn needs_search(&self) -> bool {
        !(self.search.is_empty() && self.label.is_empty() && self.milestone.is_empty() && self.issue_type.is_empty())
    }

    fn filter(&self) -> Filter {
        let mut filter = Filter::new("issue", &self.state, &self.search);
        filter.add("assignee", [&self.assignee]);
        filter.add("author", [self.author()]);
        filter.add("label", &self.label);
        filter.add("mentions", [&self.mention]);
        filter.add("milestone", [&self.milestone]);
        filter.add("type", [&self.issue_type]);
        filter
    }

    fn search(&mut self, gh: &Context, repo: &Repo, selection: &str, limit: usize) -> Result<(Vec<Value>, i64)> {
        if let Ok(number) = self.milestone.parse::<i32>() {
            let found = gh.repository(repo, &format!("milestone(number:{number}){{title}}"))?;
            let title = found["milestone"]["title"].as_str();
            self.milestone =
                title.ok_or_else(|| Error::new(format!("no milestone found with number '{number}'")))?.to_owned();
        }
        let beside = format!("repository(owner:{},name:{}){{hasIssuesEnabled}}", json!(repo.owner), json!(repo.name));
        let found = self.filter().search(gh, repo, &format!("...on Issue{{{selection}}}"), &beside, limit)?;
        require_issues(repo, &found.data["repository"])?;
        Ok((found.nodes, found.data["search"]["issueCount"].int()))
    }

    fn list(&self, gh: &Context, repo: &Repo, selection: &str, limit: usize) -> Result<(Vec<Value>, i64)> {
        let states = match self.state.as_str() {
            "open" => json!(["OPEN"]),
            "closed" => json!(["CLOSED"]),
            _ => json!(["OPEN", "CLOSED"]),
        };
        let mut filters = json!({});
        for (name, login) in [("assignee", &self.assignee), ("createdBy", &self.author()), ("mentioned", &self.mention)]
        {
            if !login.is_empty() {
                filters[name] = gh.api().resolve_me(login)?.into();
            }
        }
        let document = format!(
            "query($owner:String!,$name:String!,$limit:Int,$endCursor:String,$states:[IssueState!],$filters:IssueFilters){{\
             repository(owner:$owner,name:$name){{hasIssuesEnabled,\
             issues(first:$limit,after:$endCursor,orderBy:{{field:CREATED_AT,direction:DESC}},states:$states,filterBy:$filters){{\
             totalCount,nodes{{{selection}}},{PAGE_INFO}}}}}}}"
        );
        let variables = repo.variables(json!({"states": states, "filters": filters}));
        let found = gh.api().graphql_all(&document, variables, "/repository/issues", limit)?;
        require_issues(repo, &found.data["repository"])?;
        Ok((found.nodes, found.data["repository"]["issues"]["totalCount"].int()))
    }
}

pub fn print_table(gh: &Context, margin: &str, issues: &[Value]) -> Result {
    let mut table = gh.table(&["ID", "Title", "Labels", "Updated"]);
    for issue in issues {
        let labels = &issue["labels"];
        let (hash, state, labels) = match gh.is_terminal() {
            true => ("#", None, display::labels(labels.nodes(), gh.colors()).join(", ")),
            false => ("", Some(Cell::new(issue["state"].text())), labels.node_texts("name").join(", ")),
        };
        let number = Cell::new(format!("{margin}{hash}{}", issue["number"])).color(display::issue_color(issue));
        let title = Cell::new(collapse_whitespace(issue["title"].text()));
        let rest = [title, Cell::new(labels), Cell::time(gh, issue["updatedAt"].time())?];
        table.row([number].into_iter().chain(state).chain(rest));
    }
    table.print(gh)
}
