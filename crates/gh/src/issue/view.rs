//! `gh issue view`.

use serde_json::Value;

use crate::conversation::lookup::{Issue, Reference};
use crate::conversation::{comments, display, fields, projects};
use crate::text::{fuzzy_ago, pluralize, title_case};
use crate::{Command, Context, Json, Result, at_most_one, markdown};

const SHOWN: &[&str] = &[
    "url",
    "state",
    "stateReason",
    "createdAt",
    "body",
    "author",
    "milestone",
    "assignees",
    "labels",
    "reactionGroups",
    "issueType",
    "parent",
    "subIssues",
    "subIssuesSummary",
    "blockedBy",
    "blocking",
    "projectItems",
];

/// Show an issue: its title, state, people, labels and text
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue view 12
$ gh issue view 12 --comments
$ gh issue view 12 --json assignees --jq '.assignees[].login'")]
pub struct Args {
    #[arg(value_name = "{<number> | <url>}")]
    issue: String,
    /// Show its comments
    #[arg(short, long)]
    comments: bool,
    /// Print the address of its page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = super::JSON_FIELDS;

    fn run(self, gh: &Context) -> Result {
        at_most_one("specify only one of --comments or --json", [self.comments, gh.export().is_some()])?;
        let reference = Reference::parse(&self.issue)?;
        if self.web {
            return gh.browse(reference.find(gh, &["url"])?.record.at("url").text());
        }
        let shown = [SHOWN, &[if self.comments { "comments" } else { "lastComment" }]].concat();
        let issue = reference.find(gh, &gh.fields_or(&shown))?;
        gh.start_pager()?;
        match gh.export() {
            Some(export) => export.one(gh, &issue.record, fields::export),
            None if gh.is_terminal() => print_styled(gh, &issue, !self.comments),
            None if self.comments => {
                Ok(write!(gh.out(), "{}", comments::plain(issue.record.at("comments").nodes(), &[]))?)
            }
            None => print_plain(gh, &issue.record),
        }
    }
}

/// `OWNER/REPO#1`.
fn reference(issue: &Value) -> String {
    format!("{}#{}", issue.at("repository").at("nameWithOwner").text(), issue.at("number"))
}

fn titled_reference(issue: &Value) -> String {
    format!("{} {}", reference(issue), issue.at("title").text())
}

/// Names the issue, or each issue of the connection, in `related`.
fn names(related: &Value, name: fn(&Value) -> String) -> String {
    match related.get("number") {
        Some(_) => name(related),
        None => related.nodes().iter().map(name).collect::<Vec<_>>().join(", "),
    }
}

fn print_plain(gh: &Context, issue: &Value) -> Result {
    let summary = issue.at("subIssuesSummary");
    let completed =
        (summary.at("total").int() > 0).then(|| format!("{}/{}", summary.at("completed"), summary.at("total")));
    let facts = [
        ("title", issue.at("title").text()),
        ("state", issue.at("state").text()),
        ("author", &display::user(issue.at("author"))),
        ("labels", &display::sorted_labels(issue, gh.colors()).join(", ")),
        ("comments", &issue.at("comments").at("totalCount").to_string()),
        ("assignees", &display::assignees(issue)),
        ("projects", &projects::describe(issue)),
        ("milestone", issue.at("milestone").at("title").text()),
        ("issue-type", issue.at("issueType").at("name").text()),
        ("parent", &names(issue.at("parent"), reference)),
        ("sub-issues", &names(issue.at("subIssues"), reference)),
        ("sub-issues-completed", &completed.unwrap_or_default()),
        ("blocked-by", &names(issue.at("blockedBy"), reference)),
        ("blocking", &names(issue.at("blocking"), reference)),
        ("number", &issue.at("number").to_string()),
    ];
    for (name, value) in facts {
        writeln!(gh.out(), "{name}:\t{value}")?;
    }
    Ok(writeln!(gh.out(), "--\n{}", issue.at("body").text())?)
}

fn print_styled(gh: &Context, Issue { repo, record: issue }: &Issue, preview: bool) -> Result {
    let colors = gh.colors();
    writeln!(gh.out(), "{} {repo}#{}", colors.bold(issue.at("title").text()), issue.at("number"))?;
    if let Some(issue_type) = issue.at("issueType").at("name").as_str() {
        write!(gh.out(), "{} · ", colors.muted(issue_type))?;
    }
    let comment_count = issue.at("comments").at("totalCount").int();
    writeln!(
        gh.out(),
        "{} • {} opened {} • {}",
        colors.paint(display::issue_color(issue), if issue.at("state") == "CLOSED" { "Closed" } else { "Open" }),
        display::user(issue.at("author")),
        fuzzy_ago(gh.now()?, issue.at("createdAt").time().unwrap_or_default()),
        pluralize(comment_count, "comment"),
    )?;
    let reactions = display::reactions(issue.at("reactionGroups"));
    if !reactions.is_empty() {
        writeln!(gh.out(), "{reactions}")?;
    }
    display::write_fact(gh, "Assignees", &display::assignees(issue))?;
    display::write_fact(gh, "Labels", &display::sorted_labels(issue, colors).join(", "))?;
    display::write_fact(gh, "Type", issue.at("issueType").at("name").text())?;
    for (title, field) in [("Parent", "parent"), ("Blocked by", "blockedBy"), ("Blocking", "blocking")] {
        display::write_fact(gh, title, &names(issue.at(field), titled_reference))?;
    }
    display::write_fact(gh, "Projects", &projects::describe(issue))?;
    display::write_fact(gh, "Milestone", issue.at("milestone").at("title").text())?;
    let body = match issue.at("body").text() {
        "" => format!("\n  {}\n\n", colors.muted("No description provided")),
        body => markdown::render(gh, body),
    };
    writeln!(gh.out(), "\n{body}")?;
    print_sub_issues(gh, issue)?;
    if comment_count > 0 {
        write!(gh.out(), "{}", comments::styled(gh, issue.at("comments"), &[], preview)?)?;
    }
    Ok(write!(gh.out(), "{}", colors.muted(format!("View this issue on GitHub: {}\n", issue.at("url").text())))?)
}

fn print_sub_issues(gh: &Context, issue: &Value) -> Result {
    let colors = gh.colors();
    let summary = issue.at("subIssuesSummary");
    if summary.at("total").int() == 0 {
        return Ok(());
    }
    let progress = format!("{}/{} ({}%)", summary.at("completed"), summary.at("total"), summary.at("percentCompleted"));
    writeln!(gh.out(), "{} · {progress}", colors.bold("Sub-issues"))?;
    for sub_issue in issue.at("subIssues").nodes() {
        let state = colors.paint(display::issue_color(sub_issue), title_case(sub_issue.at("state").text()));
        writeln!(gh.out(), "{state} {}", titled_reference(sub_issue))?;
    }
    Ok(writeln!(gh.out())?)
}
