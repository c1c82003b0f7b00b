//! `gh label list`.

use serde_json::{Value, json};

use crate::conversation::fields::{PAGE_INFO, selections};
use crate::text::pluralize;
use crate::{Arity, Cell, Command, Context, Error, Json, Repo, Result, positive_limit};

/// List a repository's labels
#[derive(clap::Args)]
#[command(after_help = "\
$ gh label list --sort name
$ gh label list --search pay --json name")]
pub struct Args {
    /// The most labels to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Which way to sort
    #[arg(long, default_value = "asc", value_parser = ["asc", "desc"])]
    order: String,
    /// Only those with this text in their name or description
    #[arg(short = 'S', long, default_value = "")]
    search: String,
    /// What to sort by
    #[arg(long, default_value = "created", value_parser = ["created", "name"])]
    sort: String,
    /// Print the address of the labels' page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = &["color", "createdAt", "description", "id", "isDefault", "name", "updatedAt", "url"];
    const ARITY: Arity = Arity::NoSubcommand;

    fn run(self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        if !self.search.is_empty() && (gh.has_flag("order") || gh.has_flag("sort")) {
            return Err(Error::usage("cannot specify `--order` or `--sort` with `--search`"));
        }
        let repo = gh.repo()?;
        if self.web {
            return gh.browse(&repo.url("labels"));
        }
        let by_name = self.sort.eq_ignore_ascii_case("name");
        let direction = self.order.to_uppercase();
        let order = json!({"field": if by_name { "NAME" } else { "CREATED_AT" }, "direction": direction});
        let fields = gh.fields_or(&["name", "description", "color"]);
        let (labels, total) = fetch(gh, &repo, &fields, json!({"query": self.search, "orderBy": order}), limit)?;
        if labels.is_empty() {
            return Err(Error::no_results(if self.search.is_empty() {
                format!("no labels found in {repo}")
            } else {
                format!("no labels in {repo} matched your search")
            }));
        }
        if let Some(export) = gh.export() {
            return export.list(gh, &labels, |label, field| label.at(field).or_empty_text());
        }
        if gh.is_terminal() {
            writeln!(gh.out(), "\nShowing {} of {} in {repo}\n", labels.len(), pluralize(total, "label"))?;
        }
        let mut table = gh.table(&["Name", "Description", "Color"]);
        for label in &labels {
            let name = label.at("name").text();
            let color = label.at("color").text();
            let name = if gh.is_terminal() { gh.colors().label(color, name) } else { name.to_owned() };
            table.row([Cell::new(name), Cell::new(label.at("description").text()), Cell::new(format!("#{color}"))]);
        }
        gh.print_table(&table)
    }
}

/// Up to `limit` labels, and how many there are. `variables` may hold `query` and `orderBy`.
pub fn fetch(gh: &Context, repo: &Repo, fields: &[&str], variables: Value, limit: usize) -> Result<(Vec<Value>, i64)> {
    let document = format!(
        "query($owner:String!,$name:String!,$limit:Int,$endCursor:String,$query:String,$orderBy:LabelOrder){{\
         repository(owner:$owner,name:$name){{labels(first:$limit,after:$endCursor,query:$query,orderBy:$orderBy){{\
         totalCount,nodes{{{}}},{PAGE_INFO}}}}}}}",
        selections(fields, str::to_owned),
    );
    let found = gh.api().graphql_all(&document, repo.variables(variables), "/repository/labels", limit)?;
    Ok((found.nodes, found.data.at("repository").at("labels").at("totalCount").int()))
}
