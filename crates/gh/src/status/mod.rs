//! `gh status`.

mod layout;

use serde_json::{Value, json};

use crate::{Cell, Color, Command, Context, Json, Result, Table};

const MOST_NOTIFICATIONS: usize = 300;
const MOST_EVENTS: usize = 200;
const PANEL_ROWS: usize = 5;
const ACTIVITY_ROWS: usize = 10;

const SEARCHES: &str = "\
query($assigned:String!,$requested:String!){\
assigned:search(first:25,type:ISSUE,query:$assigned){nodes{...item}}\
requested:search(first:25,type:ISSUE,query:$requested){nodes{...item}}}\
fragment item on SearchResultItem{__typename \
...on Issue{updatedAt,title,number,repository{nameWithOwner}}\
...on PullRequest{updatedAt,title,number,repository{nameWithOwner}}}";

/// Show what needs your attention, across repositories
///
/// That is the issues and pull requests assigned to you, the reviews asked of you, the comments
/// that mention you, and what others have lately done in the repositories that you watch.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh status --org acme
$ gh status --exclude acme/webshop")]
pub struct Args {
    /// Leave out these repositories, each given as OWNER/REPO
    #[arg(short, long, value_delimiter = ',')]
    exclude: Vec<String>,
    /// Only this organisation's repositories
    #[arg(short, long, default_value = "")]
    org: String,
}

/// The cells of a row, the first of which is such as `acme/webshop#7`.
type Row = Vec<String>;

impl Command for Args {
    const ARITY: crate::Arity = crate::Arity::Lenient;

    fn run(self, gh: &Context) -> Result {
        let login = gh
            .api()
            .viewer()
            .map_err(|error| error.context("could not load events: failed to get current username"))?;
        let mentions = self.mentions(gh, &login).map_err(|error| error.context("could not load notifications"))?;
        let activity = self.activity(gh, &login).map_err(|error| error.context("could not load events"))?;
        let found = gh.api().graphql(
            SEARCHES,
            json!({"assigned": self.search("assignee"), "requested": self.search("review-requested")}),
        );
        let found = found.map_err(|error| error.context("failed to search: could not search for assignments"))?;

        let half = (gh.width() / 2).saturating_sub(2);
        let panel = |title, rows: &[Row]| section(gh, title, rows, half, PANEL_ROWS);
        let issues = panel("Assigned Issues", &results(found.at("assigned"), "Issue"))?;
        let pulls = panel("Assigned Pull Requests", &results(found.at("assigned"), "PullRequest"))?;
        let requests = panel("Review Requests", &results(found.at("requested"), "PullRequest"))?;
        write!(gh.out(), "{}", layout::side_by_side(&issues, &pulls, half))?;
        write!(gh.out(), "{}", layout::side_by_side(&requests, &panel("Mentions", &mentions)?, half))?;
        Ok(writeln!(gh.out(), "{}", section(gh, "Repository Activity", &activity, gh.width(), ACTIVITY_ROWS)?)?)
    }
}

impl Args {
    fn search(&self, qualifier: &str) -> String {
        let org = (!self.org.is_empty()).then(|| format!(" org:{}", self.org));
        let scope: String = org.into_iter().chain(self.exclude.iter().map(|repo| format!(" -repo:{repo}"))).collect();
        format!("{qualifier}:@me state:open archived:false{scope}")
    }

    fn includes(&self, owner: &Value, repo: &Value) -> bool {
        (self.org.is_empty() || *owner == self.org) && !self.exclude.iter().any(|excluded| repo == excluded)
    }

    /// The threads whose latest comment names the user.
    fn mentions(&self, gh: &Context, login: &str) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        for thread in
            gh.api().get_all("notifications?all=true&participating=true&per_page=100", "", MOST_NOTIFICATIONS)?
        {
            let repo = thread.at("repository");
            let subject = thread.at("subject");
            if rows.len() == PANEL_ROWS
                || thread.at("reason") != "mention"
                || !self.includes(repo.at("owner").at("login"), repo.at("full_name"))
            {
                continue;
            }
            let comment = gh.api().get(subject.at("latest_comment_url").text())?;
            if comment.at("body").text().contains(&format!("@{login}")) {
                let number = subject.at("url").text().rsplit('/').next().unwrap_or_default();
                rows.push(vec![format!("{}#{number}", repo.at("full_name").text()), preview(comment.at("body"))]);
            }
        }
        Ok(rows)
    }

    fn activity(&self, gh: &Context, login: &str) -> Result<Vec<Row>> {
        let events = gh.api().get_all(&format!("users/{login}/received_events?per_page=100"), "", MOST_EVENTS)?;
        Ok(events
            .iter()
            .filter(|event| self.includes(event.optional("org").at("login"), event.at("repo").at("name")))
            .filter_map(activity_row)
            .collect())
    }
}

fn activity_row(event: &Value) -> Option<Row> {
    let payload = event.at("payload");
    let subject = payload.get("issue").unwrap_or(payload.optional("pull_request"));
    let (reason, text) = match (event.at("type").text(), payload.optional("action").text()) {
        ("IssuesEvent", "opened") => ("new issue".to_owned(), subject.at("title")),
        ("PullRequestEvent", "opened") => ("new PR".to_owned(), subject.at("title")),
        ("IssueCommentEvent" | "PullRequestReviewCommentEvent", _) => {
            (format!("comment on {}", subject.at("title").text()), payload.at("comment").at("body"))
        }
        _ => return None,
    };
    Some(vec![format!("{}#{}", event.at("repo").at("name").text(), subject.at("number")), reason, preview(text)])
}

fn preview(text: &Value) -> String {
    text.text().replace('\r', "").replace('\n', " ")
}

/// The results of one type, the latest first.
fn results(found: &Value, type_name: &str) -> Vec<Row> {
    let mut items: Vec<_> = found.nodes().iter().filter(|item| item.at("__typename") == type_name).collect();
    items.sort_by_key(|item| std::cmp::Reverse(item.at("updatedAt").time()));
    let row = |item: &&Value| {
        vec![
            format!("{}#{}", item.at("repository").at("nameWithOwner").text(), item.at("number")),
            preview(item.at("title")),
        ]
    };
    items.iter().map(row).collect()
}

fn section(gh: &Context, title: &str, rows: &[Row], width: usize, most_rows: usize) -> Result<String> {
    let title = gh.colors().paint(Color::Bold, title);
    if rows.is_empty() {
        return Ok(format!("{title}\nNothing here ^_^\n"));
    }
    let mut table = Table::with_width(gh.is_terminal().then_some(width), gh.colors());
    for row in rows.iter().take(most_rows) {
        table.row([Cell::new(&row[0]).color(Color::Cyan).whole()].into_iter().chain(row[1..].iter().map(Cell::new)));
    }
    let mut text = format!("{title}\n").into_bytes();
    table.write(&mut text)?;
    Ok(String::from_utf8_lossy(&text).into_owned())
}
