//! `gh search repos`.

use serde_json::{Value, json};

use super::query::{Layout, Query};
use super::{VISIBILITIES, export_user};
use crate::text::collapse_whitespace;
use crate::{Cell, Color, Command, Context, Json, Result};

/// Search the repositories that you can see
///
/// The query takes GitHub's search syntax, and flags add qualifiers to it. Forks are left out
/// unless `--include-forks` says otherwise.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh search repos shop
$ gh search repos --owner acme --language python --archived=false")]
pub struct Args {
    #[arg(value_name = "[<query>]")]
    keywords: Vec<String>,
    /// Only archived ones, or only others {true|false}
    #[arg(long)]
    archived: Option<bool>,
    /// Only those made on this date, or in this range
    #[arg(long, value_name = "date")]
    created: Option<String>,
    /// Only those with this many followers
    #[arg(long, value_name = "number")]
    followers: Option<String>,
    /// Only those with this many forks
    #[arg(long, value_name = "number")]
    forks: Option<String>,
    /// Only those with this many open issues labelled "good first issue"
    #[arg(long, value_name = "number")]
    good_first_issues: Option<String>,
    /// Only those with this many open issues labelled "help wanted"
    #[arg(long, value_name = "number")]
    help_wanted_issues: Option<String>,
    /// Whether to find forks
    #[arg(long, value_parser = ["false", "true", "only"])]
    include_forks: Option<String>,
    /// Only those written in this language
    #[arg(long)]
    language: Option<String>,
    /// Only those under one of these licences
    #[arg(long, value_delimiter = ',')]
    license: Vec<String>,
    /// The most repositories to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Where to look for the words
    #[arg(long = "match", value_delimiter = ',', value_parser = ["name", "description", "readme"])]
    places: Vec<String>,
    /// Only those with this many topics
    #[arg(long, value_name = "number")]
    number_topics: Option<String>,
    /// The direction of `--sort`
    #[arg(long, default_value = "desc", value_parser = ["asc", "desc"])]
    order: String,
    /// Only those of these owners
    #[arg(long, value_delimiter = ',')]
    owner: Vec<String>,
    /// Only those of this size, in kilobytes
    #[arg(long)]
    size: Option<String>,
    /// What to order the results by
    #[arg(long, default_value = "best-match", value_parser = ["forks", "help-wanted-issues", "stars", "updated"])]
    sort: String,
    /// Only those with this many stars
    #[arg(long, value_name = "number")]
    stars: Option<String>,
    /// Only those with all of these topics
    #[arg(long, value_delimiter = ',')]
    topic: Vec<String>,
    /// Only those pushed to on this date, or in this range
    #[arg(long, value_name = "date")]
    updated: Option<String>,
    /// Only those of this visibility
    #[arg(long, value_delimiter = ',', value_parser = VISIBILITIES)]
    visibility: Vec<String>,
    /// Print the address of the search's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = &[
        "createdAt",
        "defaultBranch",
        "description",
        "forksCount",
        "fullName",
        "hasDownloads",
        "hasIssues",
        "hasPages",
        "hasProjects",
        "hasWiki",
        "homepage",
        "id",
        "isArchived",
        "isDisabled",
        "isFork",
        "isPrivate",
        "language",
        "license",
        "name",
        "openIssuesCount",
        "owner",
        "pushedAt",
        "size",
        "stargazersCount",
        "updatedAt",
        "url",
        "visibility",
        "watchersCount",
    ];

    fn run(self, gh: &Context) -> Result {
        let mut query = Query::new(gh, "repositories", &self.keywords, self.limit)?;
        query.sort(gh, &self.sort, &self.order);
        for (name, value) in [
            ("created", &self.created),
            ("followers", &self.followers),
            ("forks", &self.forks),
            ("fork", &self.include_forks),
            ("good-first-issues", &self.good_first_issues),
            ("help-wanted-issues", &self.help_wanted_issues),
            ("language", &self.language),
            ("topics", &self.number_topics),
            ("size", &self.size),
            ("stars", &self.stars),
            ("pushed", &self.updated),
        ] {
            query.add(name, value);
        }
        for (name, values) in [
            ("license", &self.license),
            ("in", &self.places),
            ("user", &self.owner),
            ("topic", &self.topic),
            ("is", &self.visibility),
        ] {
            query.add(name, values);
        }
        query.add("archived", self.archived);
        if self.web {
            return query.browse(gh);
        }
        query.run(gh, &Layout { none: "repositories", some: "repositories", export }, |repos| print_table(gh, repos))
    }
}

fn export(repo: &Value, field: &str) -> Value {
    let license = &repo["license"];
    match field {
        "createdAt" => repo["created_at"].or_zero_time(),
        "defaultBranch" => repo["default_branch"].text().into(),
        "forksCount" => repo["forks_count"].int().into(),
        "fullName" => repo["full_name"].text().into(),
        "hasDownloads" => repo["has_downloads"].flag().into(),
        "hasIssues" => repo["has_issues"].flag().into(),
        "hasPages" => repo["has_pages"].flag().into(),
        "hasProjects" => repo["has_projects"].flag().into(),
        "hasWiki" => repo["has_wiki"].flag().into(),
        "id" => repo["node_id"].text().into(),
        "isArchived" => repo["archived"].flag().into(),
        "isDisabled" => repo["disabled"].flag().into(),
        "isFork" => repo["fork"].flag().into(),
        "isPrivate" => repo["private"].flag().into(),
        "license" => {
            json!({"key": license["key"].text(), "name": license["name"].text(), "url": license["url"].text()})
        }
        "openIssuesCount" => repo["open_issues_count"].int().into(),
        "owner" => export_user(&repo["owner"]),
        "pushedAt" => repo["pushed_at"].or_zero_time(),
        "size" => repo["size"].int().into(),
        "stargazersCount" => repo["stargazers_count"].int().into(),
        "updatedAt" => repo["updated_at"].or_zero_time(),
        "url" => repo["html_url"].text().into(),
        "watchersCount" => repo["watchers_count"].int().into(),
        _ => repo[field].text().into(),
    }
}

fn print_table(gh: &Context, repos: &[Value]) -> Result {
    let mut table = gh.table(&["Name", "Description", "Visibility", "Updated"]);
    for repo in repos {
        let mut tags = vec![repo["visibility"].text()];
        tags.extend(["fork", "archived"].into_iter().filter(|tag| repo[tag].flag()));
        table.row([
            Cell::new(repo["full_name"].text()).color(Color::Bold),
            Cell::new(collapse_whitespace(repo["description"].text())),
            Cell::new(tags.join(", ")).color(if repo["private"].flag() { Color::Yellow } else { Color::Muted }),
            gh.time_cell(repo["updated_at"].time())?,
        ]);
    }
    gh.print_table(&table)
}
