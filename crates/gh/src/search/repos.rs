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
    let license = repo.at("license");
    match field {
        "createdAt" => repo.at("created_at").or_zero_time(),
        "defaultBranch" => repo.at("default_branch").text().into(),
        "forksCount" => repo.at("forks_count").int().into(),
        "fullName" => repo.at("full_name").text().into(),
        "hasDownloads" => repo.at("has_downloads").flag().into(),
        "hasIssues" => repo.at("has_issues").flag().into(),
        "hasPages" => repo.at("has_pages").flag().into(),
        "hasProjects" => repo.at("has_projects").flag().into(),
        "hasWiki" => repo.at("has_wiki").flag().into(),
        "id" => repo.at("node_id").text().into(),
        "isArchived" => repo.at("archived").flag().into(),
        "isDisabled" => repo.at("disabled").flag().into(),
        "isFork" => repo.at("fork").flag().into(),
        "isPrivate" => repo.at("private").flag().into(),
        "license" => {
            json!({"key": license.at("key").text(), "name": license.at("name").text(), "url": license.at("url").text()})
        }
        "openIssuesCount" => repo.at("open_issues_count").int().into(),
        "owner" => export_user(repo.at("owner")),
        "pushedAt" => repo.at("pushed_at").or_zero_time(),
        "size" => repo.at("size").int().into(),
        "stargazersCount" => repo.at("stargazers_count").int().into(),
        "updatedAt" => repo.at("updated_at").or_zero_time(),
        "url" => repo.at("html_url").text().into(),
        "watchersCount" => repo.at("watchers_count").int().into(),
        _ => repo.at(field).text().into(),
    }
}

fn print_table(gh: &Context, repos: &[Value]) -> Result {
    let mut table = gh.table(&["Name", "Description", "Visibility", "Updated"]);
    for repo in repos {
        let mut tags = vec![repo.at("visibility").text()];
        tags.extend(["fork", "archived"].into_iter().filter(|tag| repo.at(tag).flag()));
        table.row([
            Cell::new(repo.at("full_name").text()).color(Color::Bold),
            Cell::new(collapse_whitespace(repo.at("description").text())),
            Cell::new(tags.join(", ")).color(if repo.at("private").flag() { Color::Yellow } else { Color::Muted }),
            gh.time_cell(repo.at("updated_at").time())?,
        ]);
    }
    gh.print_table(&table)
}
