//! `gh discussion list`.

use serde_json::{Value, json};

use super::lookup::{self, Categories};
use super::{display, fields};
use crate::client::{Listing, query_string};
use crate::conversation::display::labels;
use crate::conversation::fields::PAGE_INFO;
use crate::text::collapse_whitespace;
use crate::text::quote;
use crate::{Cell, Command, Context, Error, Json, Repo, Result, positive_limit};

/// List a repository's discussions; by default, the open ones
#[derive(clap::Args)]
#[command(after_help = "$ gh discussion list --category q-a --answered=false")]
pub struct Args {
    /// Go on from this cursor
    #[arg(long, default_value = "")]
    after: String,
    /// Only those that have an answer, or with =false those that lack one
    #[arg(long)]
    answered: Option<bool>,
    /// Only those started by this user
    #[arg(short = 'A', long, default_value = "")]
    author: String,
    /// Only those in this category
    #[arg(short, long, default_value = "")]
    category: String,
    /// Only those with all of these labels
    #[arg(short, long, value_delimiter = ',')]
    label: Vec<String>,
    /// The most discussions to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Which way to sort
    #[arg(long, default_value = "desc", value_parser = ["asc", "desc"])]
    order: String,
    /// Only those that this search finds
    #[arg(short = 'S', long, value_name = "query", default_value = "")]
    search: String,
    /// What to sort by
    #[arg(long, default_value = "updated", value_parser = ["created", "updated"])]
    sort: String,
    /// Only those in this state
    #[arg(short, long, default_value = "open", value_parser = ["open", "closed", "all"])]
    state: String,
    /// Print the address of the list's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &[
        "answerChosenAt",
        "answerChosenBy",
        "answered",
        "author",
        "body",
        "category",
        "closed",
        "closedAt",
        "createdAt",
        "id",
        "labels",
        "locked",
        "number",
        "stateReason",
        "title",
        "updatedAt",
        "url",
    ];

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        let repo = gh.repo()?;
        if self.web {
            return self.browse(gh, &repo);
        }
        let mut category = Value::Null;
        if !self.category.is_empty() {
            category = Categories::of(gh, &repo)?.named(&self.category)?.clone();
        }
        let by_search = !(self.author.is_empty() && self.label.is_empty() && self.search.is_empty());
        let (discussions, page) =
            if by_search { self.search(gh, &repo, &category, limit)? } else { self.list(gh, &repo, &category, limit)? };
        let total = page.at("totalCount").int();
        if let Some(export) = gh.export() {
            let next =
                page.at("pageInfo").at("endCursor").as_str().filter(|_| page.at("pageInfo").at("hasNextPage").flag());
            let list = json!({"discussions": export.array(&discussions, fields::export), "totalCount": total});
            return export.write(gh, &fields::with_cursors(list, &self.after, next));
        }
        if discussions.is_empty() {
            return Err(Error::no_results(format!("no discussions found in {repo}")));
        }
        gh.start_pager()?;
        let state = self.state().map(|state| format!("{state} ")).unwrap_or_default();
        gh.tell(format!("\nShowing {} of {total} {state}discussions in {repo}\n", discussions.len()))?;
        print(gh, &discussions)?;
        let hidden = total - discussions.len() as i64;
        if gh.is_terminal() && hidden > 0 {
            write!(gh.out(), "{}", gh.colors().muted(format!("And {hidden} more\n")))?;
        }
        Ok(())
    }
}

impl Args {
    fn state(&self) -> Option<&str> {
        Some(self.state.as_str()).filter(|state| matches!(*state, "open" | "closed"))
    }

    fn qualifiers(&self, category: &str) -> Vec<String> {
        let named = self.label.iter().map(|label| ("label", label.as_str()));
        let named = [("author", self.author.as_str())].into_iter().chain(named).chain([("category", category)]);
        let mut words = Vec::from_iter(self.state().map(|state| format!("is:{state}")));
        words.extend(
            named.filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{name}:{}", quote(value))),
        );
        words.extend(self.answered.map(|answered| if answered { "is:answered" } else { "is:unanswered" }.to_owned()));
        words
    }

    fn browse(&self, gh: &Context, repo: &Repo) -> Result {
        let mut words = self.qualifiers(&self.category);
        if !self.search.is_empty() {
            words.insert(0, self.search.clone());
        }
        let query =
            if words.is_empty() { String::new() } else { format!("?{}", query_string(&[("q", words.join(" "))])) };
        gh.browse_by_stderr(&repo.url(format!("discussions{query}")))
    }

    /// The discussions, and the last page of the connection at `pointer`.
    fn pages(
        &self,
        gh: &Context,
        document: &str,
        mut variables: Value,
        pointer: &str,
        limit: usize,
    ) -> Result<(Vec<Value>, Value)> {
        variables["endCursor"] = Some(self.after.as_str()).filter(|cursor| !cursor.is_empty()).into();
        let Listing { nodes, mut data } = gh.api().typed().graphql_all(document, variables, pointer, limit)?;
        Ok((nodes, data.pointer_mut(pointer).map(Value::take).unwrap_or_default()))
    }

    fn search(&self, gh: &Context, repo: &Repo, category: &Value, limit: usize) -> Result<(Vec<Value>, Value)> {
        let qualifiers = self.qualifiers(category.at("slug").text()).join(" ");
        let query = format!("repo:{repo} {qualifiers} sort:{}-{} {}", self.sort, self.order, self.search);
        let document = format!(
            "query($query:String!,$limit:Int,$endCursor:String){{search(query:$query,type:DISCUSSION,first:$limit,after:$endCursor)\
             {{totalCount:discussionCount,nodes{{...on Discussion{{{}}}}},{PAGE_INFO}}}}}",
            fields::discussion()
        );
        self.pages(gh, &document, json!({"query": query}), "/search", limit)
    }

    fn list(&self, gh: &Context, repo: &Repo, category: &Value, limit: usize) -> Result<(Vec<Value>, Value)> {
        lookup::enabled(gh, repo, "id")?;
        let document = format!(
            "query($owner:String!,$name:String!,$limit:Int,$endCursor:String,$order:DiscussionOrder,$category:ID,\
             $states:[DiscussionState!],$answered:Boolean){{repository(owner:$owner,name:$name){{\
             discussions(first:$limit,after:$endCursor,orderBy:$order,categoryId:$category,states:$states,\
             answered:$answered){{totalCount,nodes{{{}}},{PAGE_INFO}}}}}}}",
            fields::discussion()
        );
        let variables = json!({
                    "order": {"field": format!("{}_AT", self.sort.to_uppercase()), "direction": self.order.to_uppercase()},
                    "category": category.at("id"),
                    "states": self.state().map(|state| [state.to_uppercase()]),
                    "answered": self.answered,
        });
        self.pages(gh, &document, repo.variables(variables), "/repository/discussions", limit)
    }
}

fn print(gh: &Context, discussions: &[Value]) -> Result {
    let colors = crate::Colors { colored_labels: gh.is_terminal() && gh.colors().colored_labels, ..gh.colors() };
    let mut table = gh.table(&["ID", "Title", "Category", "Labels", "Answered", "Updated"]);
    for discussion in discussions {
        let number = discussion.at("number");
        let mut cells = if gh.is_terminal() {
            vec![Cell::new(format!("#{number}")).color(display::state_color(discussion))]
        } else {
            vec![Cell::new(number), Cell::new(fields::export(discussion, "state").text())]
        };
        let answered = if gh.is_terminal() { colors.success_icon() } else { "answered".to_owned() };
        cells.extend([
            Cell::new(collapse_whitespace(discussion.at("title").text())),
            Cell::new(discussion.at("category").at("name").text()),
            Cell::new(labels(discussion.at("labels").nodes(), colors).join(", ")).whole(),
            Cell::new(if discussion.at("isAnswered").flag() { &answered } else { "" }),
            gh.time_cell(discussion.at("updatedAt").time())?,
        ]);
        table.row(cells);
    }
    gh.print_table(&table)
}
