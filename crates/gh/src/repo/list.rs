//! `gh repo list`.

use serde_json::{Value, json};

use super::fields;
use crate::conversation::fields::PAGE_INFO;
use crate::text::{collapse_whitespace, quote};
use crate::{Cell, Color, Command, Context, Error, Json, Result, at_most_one, positive_limit};

/// List the repositories of a user or an organization
///
/// Without an owner, it lists your own.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo list acme --no-archived
$ gh repo list --json name,isPrivate")]
pub struct Args {
    #[arg(value_name = "[<owner>]")]
    owner: Option<String>,
    /// Only archived ones
    #[arg(long)]
    archived: bool,
    /// Only forks
    #[arg(long)]
    fork: bool,
    /// Only those mostly in this language
    #[arg(short, long, default_value = "")]
    language: String,
    /// The most repositories to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Leave out archived ones
    #[arg(long)]
    no_archived: bool,
    /// use `--visibility=private` instead
    #[arg(long, hide = true)]
    private: bool,
    /// use `--visibility=public` instead
    #[arg(long, hide = true)]
    public: bool,
    /// Leave out forks
    #[arg(long)]
    source: bool,
    /// Only those with this topic
    #[arg(long, value_delimiter = ',')]
    topic: Vec<String>,
    /// Only those with this visibility
    #[arg(long, value_parser = ["public", "private", "internal"])]
    visibility: Option<String>,
}

struct Found {
    repos: Vec<Value>,
    total: i64,
    owner: String,
}

const SHOWN: &[&str] = &["nameWithOwner", "description", "isPrivate", "isFork", "isArchived", "pushedAt", "visibility"];

impl Command for Args {
    const ALIASES: &[&str] = &["ls"];
    const JSON_FIELDS: &[&str] = fields::FIELDS;

    fn run(mut self, gh: &Context) -> Result {
        let limit = positive_limit(self.limit)?;
        at_most_one(
            "specify only one of `--public`, `--private`, or `--visibility`",
            [self.public, self.private, self.visibility.is_some()],
        )?;
        at_most_one("specify only one of `--source` or `--fork`", [self.source, self.fork])?;
        at_most_one("specify only one of `--archived` or `--no-archived`", [self.archived, self.no_archived])?;
        if self.public || self.private {
            self.visibility = Some(if self.public { "public" } else { "private" }.into());
        }
        self.owner.take_if(|owner| owner.is_empty());

        let has_terms = !self.language.is_empty() || !self.topic.is_empty();
        let searches = has_terms || self.archived || self.no_archived || self.visibility.as_deref() == Some("internal");
        let selection = fields::selection(&gh.fields_or(SHOWN));
        let found = if searches { self.search(gh, &selection, limit)? } else { self.list(gh, &selection, limit)? };
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            return export.list(gh, &found.repos, fields::export);
        }
        if searches && limit > 1000 {
            writeln!(gh.err(), "warning: this query uses the Search API which is capped at 1000 results maximum")?;
        }
        print(gh, &found, has_terms || self.visibility.is_some() || self.fork || self.source)
    }
}

impl Args {
    fn list(&self, gh: &Context, selection: &str, limit: usize) -> Result<Found> {
        let (declared, owner) =
            if self.owner.is_some() { (",$owner:String!", "repositoryOwner(login:$owner)") } else { ("", "viewer") };
        let document = format!(
            "query($limit:Int,$endCursor:String,$privacy:RepositoryPrivacy,$fork:Boolean{declared}){{repositoryOwner:{owner}{{login,\
             repositories(first:$limit,after:$endCursor,privacy:$privacy,isFork:$fork,ownerAffiliations:OWNER,\
             orderBy:{{field:PUSHED_AT,direction:DESC}}){{nodes{{{selection}}},totalCount,{PAGE_INFO}}}}}}}"
        );
        let privacy = self.visibility.as_deref().map(str::to_uppercase);
        let variables =
            json!({"owner": self.owner, "privacy": privacy, "fork": (self.fork || self.source).then_some(self.fork)});
        let found = gh.api().graphql_all(&document, variables, "/repositoryOwner/repositories", limit)?;
        let account = found.data.at("repositoryOwner");
        if account.is_null() {
            let handle = quote(self.owner.as_deref().unwrap_or_default());
            return Err(Error::new(format!(
                "the owner handle {handle} was not recognized as either a GitHub user or an organization"
            )));
        }
        Ok(Found {
            total: account.at("repositories").at("totalCount").int(),
            owner: account.at("login").text().to_owned(),
            repos: found.nodes,
        })
    }

    fn search(&self, gh: &Context, selection: &str, limit: usize) -> Result<Found> {
        let document = format!(
            "query($query:String!,$limit:Int,$endCursor:String){{search(type:REPOSITORY,query:$query,first:$limit,after:$endCursor){{\
             repositoryCount,nodes{{...on Repository{{{selection},heldBy:owner{{login}}}}}},{PAGE_INFO}}}}}"
        );
        let found = gh.api().graphql_all(&document, json!({"query": self.query()}), "/search", limit)?;
        let owner = found.nodes.first().map_or("", |repo| repo.at("heldBy").at("login").text()).to_owned();
        Ok(Found { total: found.data.at("search").at("repositoryCount").int(), owner, repos: found.nodes })
    }

    fn query(&self) -> String {
        let fork = if self.fork {
            "only"
        } else if self.source {
            "false"
        } else {
            "true"
        };
        let mut terms =
            vec![("sort", "updated-desc"), ("fork", fork), ("user", self.owner.as_deref().unwrap_or("@me"))];
        terms.extend(
            (self.archived || self.no_archived).then_some(("archived", if self.archived { "true" } else { "false" })),
        );
        terms.extend(self.visibility.as_deref().map(|visibility| ("is", visibility)));
        if !self.language.is_empty() {
            terms.push(("language", self.language.as_str()));
        }
        terms.extend(self.topic.iter().map(|topic| ("topic", topic.as_str())));
        let term = |(name, value): (&str, &str)| {
            if value.contains([' ', '"']) { format!("{name}:{}", quote(value)) } else { format!("{name}:{value}") }
        };
        terms.into_iter().map(term).collect::<Vec<_>>().join(" ")
    }
}

fn print(gh: &Context, Found { repos, total, owner }: &Found, is_filtered: bool) -> Result {
    let heading = match (total, is_filtered) {
        (0, true) => "No results match your search".to_owned(),
        (0, false) if owner.is_empty() => "No results".to_owned(),
        (0, false) => format!("There are no repositories in @{owner}"),
        (_, true) => format!("Showing {} of {total} repositories in @{owner} that match your search", repos.len()),
        (_, false) => format!("Showing {} of {total} repositories in @{owner}", repos.len()),
    };
    gh.tell(format!("\n{heading}\n"))?;
    if repos.is_empty() {
        return Ok(());
    }
    let mut table = gh.table(&["Name", "Description", "Info", "Updated"]);
    for repo in repos {
        let mut info = repo.at("visibility").text().to_lowercase();
        for (field, word) in [("isFork", ", fork"), ("isArchived", ", archived")] {
            info.push_str(if repo.at(field).flag() { word } else { "" });
        }
        table.row([
            Cell::new(repo.at("nameWithOwner").text()).color(Color::Bold),
            Cell::new(collapse_whitespace(repo.at("description").text())),
            Cell::new(info).color(if repo.at("isPrivate").flag() { Color::Yellow } else { Color::Muted }),
            gh.time_cell(repo.at("pushedAt").time())?,
        ]);
    }
    gh.print_table(&table)
}
