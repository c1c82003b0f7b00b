//! `gh search commits`.

use serde_json::{Value, json};

use super::query::{Layout, Query};
use super::{VISIBILITIES, export_user};
use crate::text::collapse_whitespace;
use crate::{Cell, Command, Context, Json, Result};

/// Search the commits on default branches
///
/// The words are looked for in the commits' messages. The query takes GitHub's search syntax, and
/// flags add qualifiers to it.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh search commits refund --repo acme/webshop
$ gh search commits --author liwei --author-date '>2026-02-01'")]
pub struct Args {
    #[arg(value_name = "[<query>]")]
    keywords: Vec<String>,
    /// Only those written by this user
    #[arg(long)]
    author: Option<String>,
    /// Only those written on this date, or in this range
    #[arg(long, value_name = "date")]
    author_date: Option<String>,
    /// Only those whose author has this email address
    #[arg(long)]
    author_email: Option<String>,
    /// Only those whose author has this name
    #[arg(long)]
    author_name: Option<String>,
    /// Only those committed by this user
    #[arg(long)]
    committer: Option<String>,
    /// Only those committed on this date, or in this range
    #[arg(long, value_name = "date")]
    committer_date: Option<String>,
    /// Only those whose committer has this email address
    #[arg(long)]
    committer_email: Option<String>,
    /// Only those whose committer has this name
    #[arg(long)]
    committer_name: Option<String>,
    /// Only the commit with this SHA
    #[arg(long)]
    hash: Option<String>,
    /// The most commits to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Only merge commits
    #[arg(long)]
    merge: Option<bool>,
    /// The direction of `--sort`
    #[arg(long, default_value = "desc", value_parser = ["asc", "desc"])]
    order: String,
    /// Only those in repositories of these owners
    #[arg(long, value_delimiter = ',')]
    owner: Vec<String>,
    /// Only the children of the commit with this SHA
    #[arg(long)]
    parent: Option<String>,
    /// Only those in these repositories
    #[arg(short = 'R', long, value_name = "OWNER/REPO", value_delimiter = ',')]
    repo: Vec<String>,
    /// What to order the results by
    #[arg(long, default_value = "best-match", value_parser = ["author-date", "committer-date"])]
    sort: String,
    /// Only those whose tree has this SHA
    #[arg(long)]
    tree: Option<String>,
    /// Only those in repositories of this visibility
    #[arg(long, value_delimiter = ',', value_parser = VISIBILITIES)]
    visibility: Vec<String>,
    /// Print the address of the search's page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = &["author", "commit", "committer", "id", "parents", "repository", "sha", "url"];

    fn run(self, gh: &Context) -> Result {
        let mut query = Query::new(gh, "commits", &self.keywords, self.limit)?;
        query.sort(gh, &self.sort, &self.order);
        for (name, value) in [
            ("author", &self.author),
            ("author-date", &self.author_date),
            ("author-email", &self.author_email),
            ("author-name", &self.author_name),
            ("committer", &self.committer),
            ("committer-date", &self.committer_date),
            ("committer-email", &self.committer_email),
            ("committer-name", &self.committer_name),
            ("hash", &self.hash),
            ("parent", &self.parent),
            ("tree", &self.tree),
        ] {
            query.add(name, value);
        }
        query.add("merge", self.merge);
        query.add("user", &self.owner);
        query.add("repo", &self.repo);
        query.add("is", &self.visibility);
        if self.web {
            return query.browse(gh);
        }
        query.run(gh, &Layout { none: "commits", some: "commits", export }, |commits| print_table(gh, commits))
    }
}

fn export(found: &Value, field: &str) -> Value {
    let commit = found.at("commit");
    let repo = found.at("repository");
    match field {
        "author" | "committer" => export_user(found.at(field)),
        "commit" => json!({
            "author": commit.at("author").pick(&["date", "email", "name"]),
            "comment_count": commit.at("comment_count").int(),
            "committer": commit.at("committer").pick(&["date", "email", "name"]),
            "message": commit.at("message").text(),
            "tree": commit.at("tree").pick(&["sha"]),
        }),
        "id" => found.at("node_id").text().into(),
        "parents" => found
            .at("parents")
            .items()
            .iter()
            .map(|parent| json!({"sha": parent.at("sha"), "url": parent.at("html_url")}))
            .collect(),
        "repository" => json!({
            "description": repo.at("description").text(),
            "fullName": repo.at("full_name").text(),
            "id": repo.at("node_id").text(),
            "isFork": repo.at("fork").flag(),
            "isPrivate": repo.at("private").flag(),
            "name": repo.at("name").text(),
            "owner": export_user(repo.at("owner")),
            "url": repo.at("html_url").text(),
        }),
        "url" => found.at("html_url").text().into(),
        _ => found.at(field).text().into(),
    }
}

fn print_table(gh: &Context, commits: &[Value]) -> Result {
    let mut table = gh.table(&["Repo", "SHA", "Message", "Author", "Created"]);
    for found in commits {
        table.row([
            Cell::new(found.at("repository").at("full_name").text()),
            Cell::new(found.at("sha").text()),
            Cell::new(collapse_whitespace(found.at("commit").at("message").text())),
            Cell::new(found.at("author").at("login").text()),
            gh.time_cell(found.at("commit").at("author").at("date").time())?,
        ]);
    }
    gh.print_table(&table)
}
