//! The flags and the output that `gh search issues` and `gh search prs` share.

use serde_json::{Value, json};

use super::query::Query;
use super::{VISIBILITIES, export_user};
use crate::conversation::display;
use crate::text::collapse_whitespace;
use crate::{Cell, Color, Context, Json, Result, at_most_one};

pub const PULL_FIELDS: &[&str] = &[
    "isDraft",
    "assignees",
    "author",
    "authorAssociation",
    "body",
    "closedAt",
    "commentsCount",
    "createdAt",
    "id",
    "isLocked",
    "isPullRequest",
    "labels",
    "number",
    "repository",
    "state",
    "title",
    "updatedAt",
    "url",
];
/// All but the first.
pub const ISSUE_FIELDS: &[&str] = PULL_FIELDS.split_at(1).1;

#[derive(clap::Args)]
pub struct Filters {
    #[arg(value_name = "[<query>]")]
    keywords: Vec<String>,
    /// Only those opened by this GitHub App
    #[arg(long)]
    app: Option<String>,
    /// Only those in archived repositories, or in others {true|false}
    #[arg(long)]
    archived: Option<bool>,
    /// Only those assigned to this user
    #[arg(long)]
    assignee: Option<String>,
    /// Only those opened by this user
    #[arg(long)]
    author: Option<String>,
    /// Only those closed on this date, or in this range
    #[arg(long, value_name = "date")]
    closed: Option<String>,
    /// Only those that this user commented on
    #[arg(long, value_name = "user")]
    commenter: Option<String>,
    /// Only those with this many comments
    #[arg(long, value_name = "number")]
    comments: Option<String>,
    /// Only those opened on this date, or in this range
    #[arg(long, value_name = "date")]
    created: Option<String>,
    /// Only those with this many comments and reactions together
    #[arg(long, value_name = "number")]
    interactions: Option<String>,
    /// Only those that this user opened, commented on, is assigned to or is mentioned in
    #[arg(long, value_name = "user")]
    involves: Option<String>,
    /// Only those with all of these labels
    #[arg(long, value_delimiter = ',')]
    label: Vec<String>,
    /// Only those in repositories written in this language
    #[arg(long)]
    language: Option<String>,
    /// The most results to list
    #[arg(short = 'L', long, default_value_t = 30)]
    limit: i64,
    /// Only locked conversations
    #[arg(long)]
    locked: Option<bool>,
    /// Where to look for the words
    #[arg(long = "match", value_delimiter = ',', value_parser = ["title", "body", "comments"])]
    places: Vec<String>,
    /// Only those that mention this user
    #[arg(long, value_name = "user")]
    mentions: Option<String>,
    /// Only those in this milestone
    #[arg(long, value_name = "title")]
    milestone: Option<String>,
    /// Only those with nobody assigned
    #[arg(long)]
    no_assignee: bool,
    /// Only those with no label
    #[arg(long)]
    no_label: bool,
    /// Only those in no milestone
    #[arg(long)]
    no_milestone: bool,
    /// Only those in no project
    #[arg(long)]
    no_project: bool,
    /// The direction of `--sort`
    #[arg(long, default_value = "desc", value_parser = ["asc", "desc"])]
    order: String,
    /// Only those in repositories of these owners
    #[arg(long, value_delimiter = ',')]
    owner: Vec<String>,
    /// Only those in this project
    #[arg(long, value_name = "owner/number")]
    project: Option<String>,
    /// Only those with this many reactions
    #[arg(long, value_name = "number")]
    reactions: Option<String>,
    /// Only those in these repositories
    #[arg(short = 'R', long, value_name = "OWNER/REPO", value_delimiter = ',')]
    repo: Vec<String>,
    /// Only those in this state
    #[arg(long, value_parser = ["open", "closed"])]
    state: Option<String>,
    /// Only those that mention this team
    #[arg(long)]
    team_mentions: Option<String>,
    /// Only those updated on this date, or in this range
    #[arg(long, value_name = "date")]
    updated: Option<String>,
    /// Only those in repositories of this visibility
    #[arg(long, value_delimiter = ',', value_parser = VISIBILITIES)]
    visibility: Vec<String>,
    /// Print the address of the search's page
    #[arg(short, long)]
    pub web: bool,
}

impl Filters {
    pub fn query(&self, gh: &Context, sort: &str) -> Result<Query> {
        let mut query = Query::new(gh, "issues", &self.keywords, self.limit)?;
        at_most_one("specify only `--author` or `--app`", [self.author.is_some(), self.app.is_some()])?;
        query.sort(gh, sort, &self.order);
        for (name, value) in [
            ("assignee", &self.assignee),
            ("author", &self.author),
            ("closed", &self.closed),
            ("commenter", &self.commenter),
            ("comments", &self.comments),
            ("created", &self.created),
            ("interactions", &self.interactions),
            ("involves", &self.involves),
            ("language", &self.language),
            ("mentions", &self.mentions),
            ("milestone", &self.milestone),
            ("project", &self.project),
            ("reactions", &self.reactions),
            ("state", &self.state),
            ("team", &self.team_mentions),
            ("updated", &self.updated),
        ] {
            query.add(name, value);
        }
        for (name, values) in [
            ("label", &self.label),
            ("in", &self.places),
            ("user", &self.owner),
            ("repo", &self.repo),
            ("is", &self.visibility),
        ] {
            query.add(name, values);
        }
        for (thing, is_absent) in [
            ("assignee", self.no_assignee),
            ("label", self.no_label),
            ("milestone", self.no_milestone),
            ("project", self.no_project),
        ] {
            query.add("no", is_absent.then_some(thing));
        }
        query.add("author", self.app.as_ref().map(|app| format!("app/{app}")));
        query.add("archived", self.archived);
        query.add("is", self.locked.map(|locked| if locked { "locked" } else { "unlocked" }));
        Ok(query)
    }
}

fn is_pull(issue: &Value) -> bool {
    !issue.optional("pull_request").at("html_url").text().is_empty()
}

fn state(issue: &Value) -> &str {
    if issue.optional("pull_request").at("merged_at").is_null() { issue.at("state").text() } else { "merged" }
}

/// The repository's owner and name.
fn repository(issue: &Value) -> (&str, &str) {
    let mut parts = issue.at("repository_url").text().rsplit('/');
    let name = parts.next().unwrap_or_default();
    (parts.next().unwrap_or_default(), name)
}

pub fn export(issue: &Value, field: &str) -> Value {
    let label = |label: &Value| json!({"color": label.at("color").text(), "description": label.at("description").text(), "id": label.at("node_id").text(), "name": label.at("name").text()});
    let (owner, name) = repository(issue);
    match field {
        "assignees" => issue.at("assignees").items().iter().map(export_user).collect(),
        "author" => export_user(issue.at("user")),
        "authorAssociation" => issue.at("author_association").text().into(),
        "closedAt" => issue.at("closed_at").or_zero_time(),
        "commentsCount" => issue.at("comments").int().into(),
        "createdAt" => issue.at("created_at").or_zero_time(),
        "id" => issue.at("node_id").text().into(),
        "isDraft" => issue.optional("draft").clone(),
        "isLocked" => issue.at("locked").flag().into(),
        "isPullRequest" => is_pull(issue).into(),
        "labels" => issue.at("labels").items().iter().map(label).collect(),
        "number" => issue.at("number").int().into(),
        "repository" => json!({"name": name, "nameWithOwner": format!("{owner}/{name}")}),
        "state" => state(issue).into(),
        "updatedAt" => issue.at("updated_at").or_zero_time(),
        "url" => issue.at("html_url").text().into(),
        _ => issue.at(field).text().into(),
    }
}

fn color(issue: &Value) -> Color {
    match state(issue) {
        "open" => Color::Green,
        "closed" if is_pull(issue) => Color::Red,
        "closed" if issue.optional("state_reason") == "not_planned" => Color::Muted,
        _ => Color::Magenta,
    }
}

pub fn print_table(gh: &Context, issues: &[Value], shows_kind: bool) -> Result {
    let mut table = gh.table(&["Kind", "Repo", "ID", "Title", "Labels", "Updated"][usize::from(!shows_kind)..]);
    for issue in issues {
        let (owner, name) = repository(issue);
        let (hash, labels) = if gh.is_terminal() {
            ("#", display::labels(issue.at("labels").items(), gh.colors()))
        } else {
            ("", issue.at("labels").items().iter().map(|label| label.at("name").text().to_owned()).collect())
        };
        let cells = [
            shows_kind.then(|| Cell::new(if is_pull(issue) { "pr" } else { "issue" })),
            Some(Cell::new(format!("{owner}/{name}"))),
            Some(Cell::new(format!("{hash}{}", issue.at("number"))).color(color(issue))),
            (!gh.is_terminal()).then(|| Cell::new(state(issue))),
            Some(Cell::new(collapse_whitespace(issue.at("title").text()))),
            Some(Cell::new(labels.join(", "))),
            Some(gh.time_cell(issue.at("updated_at").time())?),
        ];
        table.row(cells.into_iter().flatten());
    }
    gh.print_table(&table)
}
