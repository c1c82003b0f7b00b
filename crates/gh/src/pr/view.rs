//! `gh pr view`.

use std::collections::BTreeMap;

use serde_json::Value;

use super::lookup::{Pull, Selector};
use super::{display, fields};
use crate::conversation::display::{assignees, joined, reactions, sorted_labels, user, write_fact};
use crate::conversation::{comments, projects};
use crate::text::{fuzzy_ago, pluralize, title_case};
use crate::{Color, Colors, Command, Context, Json, Result, at_most_one, markdown};

const FIELDS: &[&str] = &[
    "body",
    "author",
    "autoMergeRequest",
    "isDraft",
    "additions",
    "deletions",
    "reviewRequests",
    "reviews",
    "assignees",
    "labels",
    "milestone",
    "projectItems",
];
const TERMINAL_FIELDS: &[&str] = &["comments", "commitsCount", "createdAt", "reactionGroups", "statusCheckRollup"];

/// Show a pull request
///
/// With no argument, it is the current branch's.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr view 19
$ gh pr view 20 --comments
$ gh pr view 19 --json files --jq '.files[].path'")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Show the comments and reviews
    #[arg(short, long)]
    comments: bool,
    /// Print the address of its page
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = fields::JSON_FIELDS;

    fn run(self, gh: &Context) -> Result {
        at_most_one("specify only one of --comments or --json", [self.comments, gh.export().is_some()])?;
        self.selector.check(gh)?;
        if self.web {
            return gh.browse(self.selector.find(gh, &[])?.text("url"));
        }
        let usual = if gh.is_terminal() {
            [FIELDS, TERMINAL_FIELDS].concat()
        } else if self.comments {
            vec!["comments", "reviews"]
        } else {
            FIELDS.to_vec()
        };
        let mut wanted = gh.fields_or(&usual);
        // Here gh no longer asks for classic projects, and prints null.
        wanted.retain(|field| *field != "projectCards");
        let wants_projects = wanted.contains(&"projectItems");
        wanted.retain(|field| *field != "projectItems");
        let mut pull = self.selector.find(gh, &wanted)?;
        if wants_projects {
            projects::fetch_items(gh, &mut pull.record)?;
        }
        gh.start_pager()?;
        let record = &pull.record;
        match gh.export() {
            Some(export) => export.one(gh, record, fields::export),
            None if gh.is_terminal() => print_styled(gh, &pull, self.comments),
            None if self.comments => {
                Ok(write!(gh.out(), "{}", comments::plain(record.at("comments").nodes(), &published_reviews(record)))?)
            }
            None => print_plain(gh, record),
        }
    }
}

/// Leaves out drafts, and the empty reviews that only carry comments on lines.
fn published_reviews(pull: &Value) -> Vec<Value> {
    let is_shown = |review: &&Value| {
        review.at("state") != "PENDING" && !(review.at("state") == "COMMENTED" && review.at("body") == "")
    };
    pull.at("reviews").nodes().iter().filter(is_shown).cloned().collect()
}

/// Each reviewer's latest word, and after them those who have been asked.
fn reviewers(pull: &Value, colors: Colors) -> String {
    let mut states = BTreeMap::new();
    for review in pull
        .at("reviews")
        .nodes()
        .iter()
        .filter(|review| review.at("author").at("login") != pull.at("author").at("login"))
    {
        states.insert(
            if review.at("author").is_null() { "ghost".to_owned() } else { user(review.at("author")) },
            review.at("state").text(),
        );
    }
    let requested = pull.at("reviewRequests").nodes().iter().map(|request| request.at("requestedReviewer"));
    // With their full name, so that someone who is asked again is listed twice, as in gh.
    let name = |reviewer: &Value| {
        if reviewer.at("__typename") == "Team" { fields::reviewer_name(reviewer) } else { user(reviewer) }
    };
    states.extend(requested.map(|reviewer| (name(reviewer), "REQUESTED")));
    let mut states: Vec<_> = states.into_iter().filter(|(_, state)| *state != "PENDING").collect();
    states.sort_by_key(|(_, state)| *state == "REQUESTED");
    let describe = |(name, state): (String, &str)| {
        let (color, state) = match state {
            "REQUESTED" => (Color::Yellow, state),
            "APPROVED" => (Color::Green, state),
            "CHANGES_REQUESTED" => (Color::Red, "Changes requested"),
            _ => (Color::Plain, "Commented"),
        };
        let state = if state.contains(' ') { state.to_owned() } else { title_case(state) };
        format!("{name} ({})", colors.paint(color, state))
    };
    states.into_iter().map(describe).collect::<Vec<_>>().join(", ")
}

fn labels(pull: &Value, colors: Colors) -> String {
    joined(pull.at("labels"), sorted_labels(pull, colors))
}

fn print_plain(gh: &Context, pull: &Value) -> Result {
    let request = pull.at("autoMergeRequest");
    let auto_merge = match request.at("mergeMethod").as_str() {
        Some(method) => format!("enabled\t{}\t{}", request.at("enabledBy").at("login").text(), method.to_lowercase()),
        None => "disabled".to_owned(),
    };
    let facts = [
        ("title", pull.at("title").text().to_owned()),
        ("state", display::state(pull).to_owned()),
        ("author", user(pull.at("author"))),
        ("labels", labels(pull, gh.colors())),
        ("assignees", assignees(pull)),
        ("reviewers", reviewers(pull, gh.colors())),
        ("projects", projects::describe(pull)),
        ("milestone", pull.at("milestone").at("title").text().to_owned()),
        ("number", pull.at("number").to_string()),
        ("url", pull.at("url").text().to_owned()),
        ("additions", gh.colors().green(pull.at("additions"))),
        ("deletions", gh.colors().red(pull.at("deletions"))),
        ("auto-merge", auto_merge),
    ];
    for (name, value) in facts {
        writeln!(gh.out(), "{name}:\t{value}")?;
    }
    Ok(writeln!(gh.out(), "--\n{}", pull.at("body").text())?)
}

fn print_heading(gh: &Context, pull: &Pull) -> Result {
    let record = &pull.record;
    let colors = gh.colors();
    let mut out = gh.out();
    writeln!(out, "{} {}", colors.bold(pull.text("title")), pull.name())?;
    writeln!(
        out,
        "{} • {} wants to merge {} into {} from {} • {}",
        display::state_title(record, colors),
        user(record.at("author")),
        pluralize(record.at("commits").at("totalCount").int(), "commit"),
        pull.text("baseRefName"),
        pull.text("headRefName"),
        fuzzy_ago(gh.now()?, record.at("createdAt").time().unwrap_or_default()),
    )?;
    let checks = display::checks_summary(record, colors).unwrap_or_else(|| colors.muted("No checks"));
    let added = format!("+{}", record.at("additions"));
    let deleted = format!("-{}", record.at("deletions"));
    writeln!(out, "{} {} • {checks}", colors.green(added), colors.red(deleted))?;
    match reactions(record.at("reactionGroups")).as_str() {
        "" => Ok(()),
        reactions => Ok(writeln!(out, "{reactions}")?),
    }
}

fn auto_merge(request: &Value, colors: Colors) -> String {
    let method = match request.at("mergeMethod").text() {
        "" => return String::new(),
        "REBASE" => "rebase and merge",
        "SQUASH" => "squash and merge",
        _ => "a merge commit",
    };
    format!("{} by {}, using {method}", colors.green("enabled"), request.at("enabledBy").at("login").text())
}

fn print_styled(gh: &Context, pull: &Pull, all_comments: bool) -> Result {
    let record = &pull.record;
    let colors = gh.colors();
    let mut out = gh.out();
    print_heading(gh, pull)?;
    write_fact(gh, "Reviewers", &reviewers(record, colors))?;
    write_fact(gh, "Assignees", &assignees(record))?;
    write_fact(gh, "Labels", &labels(record, colors))?;
    write_fact(gh, "Projects", &projects::describe(record))?;
    write_fact(gh, "Milestone", record.at("milestone").at("title").text())?;
    write_fact(gh, "Auto-merge", &auto_merge(record.at("autoMergeRequest"), colors))?;
    let body = match pull.text("body") {
        "" => format!("\n  {}\n\n", colors.muted("No description provided")),
        body => markdown::render(gh, body),
    };
    writeln!(out, "\n{body}")?;
    write!(out, "{}", comments::styled(gh, record.at("comments"), &published_reviews(record), !all_comments)?)?;
    Ok(write!(out, "{}", colors.muted(format!("View this pull request on GitHub: {}\n", pull.text("url"))))?)
}
