//! `gh issue list`.

use serde_json::{Value, json};

use crate::conversation::Kind;
use crate::conversation::display;
use crate::conversation::fields::{self, PAGE_INFO};
use crate::conversation::filter::Filter;
use crate::conversation::listing::{Found, ListFlags};
use crate::conversation::lookup::require_issues;
use crate::text::collapse_whitespace;
use crate::{Cell, Command, Context, Error, Json, Repo, Result, positive_limit};

/// What [`print_table`] shows.
pub const TABLE_FIELDS: &[&str] = &["number", "title", "state", "updatedAt", "labels"];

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
    #[command(flatten)]
    common: ListFlags,
    /// Only those that mention this user
    #[arg(long, default_value = "")]
    mention: String,
    /// Only those in the milestone with this number or title
    #[arg(short, long, default_value = "")]
    milestone: String,
    /// Only those in this state
    #[arg(short, long, default_value = "open", value_parser = ["open", "closed", "all"])]
    state: String,
    /// Only those of this issue type
    #[arg(long = "type", value_name = "name", default_value = "")]
    issue_type: String,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = super::JSON_FIELDS;

    fn run(mut self, gh: &Context) -> Result {
        let limit = positive_limit(self.common.limit)?;
        self.common.check()?;
        let repo = gh.repo()?;
        self.state.make_ascii_lowercase();
        if self.common.web {
            return gh.browse(&self.filter().issues_url(&repo));
        }
        let usual = [TABLE_FIELDS, &["stateReason"]].concat();
        let selection = fields::selections(&gh.fields_or(&usual), fields::selection);
        let by_search = self.needs_search();
        let (records, total) = if by_search {
            self.search(gh, &repo, &selection, limit)?
        } else {
            self.list(gh, &repo, &selection, limit)?
        };
        let found = Found { records, total, by_search };
        self.common.announce(gh, &repo, Kind::Issue, &self.filter(), &found)?;
        match gh.export() {
            Some(export) => export.list(gh, &found.records, fields::export),
            None => print_table(gh, "", &found.records),
        }
    }
}

/// Whether a search has `is:pr`, in any of its spellings.
fn asks_for_pulls(search: &str) -> bool {
    let search = search.to_lowercase();
    let is_word = |c: char| c.is_ascii_alphanumeric() || c == '_';
    ["is:pr", "type:pr", "is:pull-request", "type:pull-request"].into_iter().any(|qualifier| {
        let mut places =
            search.match_indices(qualifier).map(|(at, _)| (&search[..at], &search[at + qualifier.len()..]));
        places.any(|(before, after)| !before.ends_with(is_word) && !after.starts_with(is_word))
    })
}

impl Args {
    fn needs_search(&self) -> bool {
        let ListFlags { search, label, .. } = &self.common;
        !(search.is_empty() && label.is_empty() && self.milestone.is_empty() && self.issue_type.is_empty())
    }

    fn filter(&self) -> Filter {
        let mut filter = self.common.filter(Kind::Issue, &self.state);
        filter.add("mentions", [&self.mention]);
        filter.add("milestone", [&self.milestone]);
        filter.add("type", [&self.issue_type]);
        filter
    }

    fn search(&mut self, gh: &Context, repo: &Repo, selection: &str, limit: usize) -> Result<(Vec<Value>, i64)> {
        if asks_for_pulls(&self.common.search) {
            return Err(Error::new(
                "cannot use pull request search qualifiers with `gh issue list`; use `gh pr list` instead",
            ));
        }
        if let Ok(number) = self.milestone.parse::<i32>() {
            let found = gh.repository(repo, &format!("milestone(number:{number}){{title}}"))?;
            let title = found.at("milestone").at("title").as_str();
            self.milestone =
                title.ok_or_else(|| Error::new(format!("no milestone found with number '{number}'")))?.to_owned();
        }
        let beside = format!("repository(owner:{},name:{}){{hasIssuesEnabled}}", json!(repo.owner), json!(repo.name));
        let found = self.filter().search(gh, repo, &format!("...on Issue{{{selection}}}"), &beside, limit)?;
        require_issues(repo, found.data.at("repository"))?;
        Ok((found.nodes, found.data.at("search").optional("issueCount").int()))
    }

    fn list(&self, gh: &Context, repo: &Repo, selection: &str, limit: usize) -> Result<(Vec<Value>, i64)> {
        let states = match self.state.as_str() {
            "open" => json!(["OPEN"]),
            "closed" => json!(["CLOSED"]),
            _ => json!(["OPEN", "CLOSED"]),
        };
        let mut filters = json!({});
        for (name, login) in
            [("assignee", &self.common.assignee), ("createdBy", &self.common.author()), ("mentioned", &self.mention)]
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
        require_issues(repo, found.data.at("repository"))?;
        Ok((found.nodes, found.data.at("repository").at("issues").at("totalCount").int()))
    }
}

pub fn print_table(gh: &Context, margin: &str, issues: &[Value]) -> Result {
    let mut table = gh.table(&["ID", "Title", "Labels", "Updated"]);
    for issue in issues {
        let labels = issue.at("labels");
        let (hash, state, labels) = if gh.is_terminal() {
            ("#", None, display::labels(labels.nodes(), gh.colors()).join(", "))
        } else {
            ("", Some(Cell::new(issue.at("state").text())), labels.node_texts("name").join(", "))
        };
        let number = Cell::new(format!("{margin}{hash}{}", issue.at("number"))).color(display::issue_color(issue));
        let title = Cell::new(collapse_whitespace(issue.at("title").text()));
        let rest = [title, Cell::new(labels), gh.time_cell(issue.at("updatedAt").time())?];
        table.row([number].into_iter().chain(state).chain(rest));
    }
    gh.print_table(&table)
}
