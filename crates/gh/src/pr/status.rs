//! `gh pr status`.

use serde_json::{Value, json};

use super::lookup::{self, Key};
use super::{display, fields};
use crate::text::{collapse_whitespace, truncate};
use crate::{Colors, Command, Context, Json, Repo, Result};

const FIELDS: &[&str] = &[
    "number",
    "title",
    "state",
    "isDraft",
    "isCrossRepository",
    "headRefName",
    "headRepositoryOwner",
    "mergeStateStatus",
    "requiresStrictStatusChecks",
    "autoMergeRequest",
    "statusCheckRollup",
];
const REVIEW_FIELDS: &[&str] = &["reviewDecision", "latestReviews"];

/// Show the current branch's pull request, your own, and those that await your review
///
/// Each comes with the state of its checks and reviews. `gh pr checks` has the details.
#[derive(clap::Args)]
pub struct Args {
    /// Also say whether each has conflicts
    #[arg(short, long)]
    conflict_status: bool,
}

impl Command for Args {
    const JSON_FIELDS: &[&str] = fields::JSON_FIELDS;

    fn run(self, gh: &Context) -> Result {
        let repo = gh.repo()?;
        let plain = [FIELDS, if self.conflict_status { &["mergeable"] } else { &[] }].concat();
        let with_reviews = gh.fields_or(&[&plain, REVIEW_FIELDS].concat());
        let key = current_key(gh, &repo)?;
        let current = match &key {
            Some(Key::Number(number)) => Some(lookup::by_number(gh, &repo, *number, &with_reviews)?),
            Some(Key::Head(head)) => lookup::by_head(gh, &repo, head, &with_reviews)?.into_iter().next(),
            // A search would not say that the repository is missing.
            None => gh.repository(&repo, "id").map(|_| None)?,
        };
        let created = search(gh, &repo, "is:pr author:@me", &with_reviews)?;
        let requested = search(gh, &repo, "review-requested:@me", &gh.fields_or(&plain))?;
        gh.start_pager()?;
        if let Some(export) = gh.export() {
            let created = ("createdBy", export.array(created.nodes(), fields::export));
            let current = current.map(|pull| ("currentBranch", export.object(&pull, fields::export)));
            let requested = ("needsReview", export.array(requested.nodes(), fields::export));
            let status = [created].into_iter().chain(current).chain([requested]).collect();
            return export.write(gh, &status);
        }
        writeln!(gh.out(), "\nRelevant pull requests in {repo}\n")?;
        if !gh.has_flag("repo") {
            let absence = match key {
                Some(Key::Head(head)) => {
                    format!("There is no pull request associated with {}", gh.colors().cyan(format!("[{head}]")))
                }
                _ => "There is no current branch".to_owned(),
            };
            let pulls = Vec::from_iter(current);
            section(gh, "Current branch", &json!({"issueCount": pulls.len(), "nodes": pulls}), &absence)?;
        }
        section(gh, "Created by you", &created, "You have no open pull requests")?;
        section(gh, "Requesting a code review from you", &requested, "You have no pull requests to review")
    }
}

fn current_key(gh: &Context, repo: &Repo) -> Result<Option<Key>> {
    if gh.has_flag("repo") {
        return Ok(None);
    }
    match gh.current_branch() {
        Ok(branch) => Key::of_branch(gh, repo, &branch).map(Some),
        Err(error) if error.message.ends_with("not on any branch") => Ok(None),
        Err(error) => Err(error.context("could not query for pull request for current branch")),
    }
}

fn search(gh: &Context, repo: &Repo, qualifiers: &str, wanted: &[&str]) -> Result<Value> {
    let document = format!(
        "query($query:String!){{search(query:$query,type:ISSUE,first:10){{issueCount,nodes{{...on PullRequest{{{}}}}}}}}}",
        fields::selections(wanted)
    );
    Ok(gh
        .api()
        .graphql(&document, json!({"query": format!("repo:{repo} state:open {qualifiers}")}))?
        .at_mut("search")
        .take())
}

fn section(gh: &Context, title: &str, found: &Value, absence: &str) -> Result {
    let colors = gh.colors();
    let mut out = gh.out();
    writeln!(out, "{}", colors.bold(title))?;
    if found.nodes().is_empty() {
        writeln!(out, "{}", colors.muted(format!("  {absence}")))?;
    }
    for pull in found.nodes() {
        let number = colors.paint(display::color(pull), format!("#{}", pull.at("number")));
        let title = truncate(50, &collapse_whitespace(pull.at("title").text()));
        let branch = colors.cyan(format!("[{}]", display::head_label(pull)));
        writeln!(out, "  {number}  {title} {branch}{}", details(pull, colors))?;
    }
    if let more @ 1.. = found.at("issueCount").int() - found.nodes().len() as i64 {
        write!(out, "{}", colors.muted(format!("  And {more} more\n")))?;
    }
    Ok(writeln!(out)?)
}

fn details(pull: &Value, colors: Colors) -> String {
    if pull.at("state") != "OPEN" {
        return format!(" - {}", display::state_title(pull, colors));
    }
    let checks = display::checks_summary(pull, colors);
    let reviews = reviews(pull, colors);
    let conflicts = match pull.optional("mergeable").text() {
        "MERGEABLE" => Some(colors.green("✓ No merge conflicts")),
        "CONFLICTING" => Some(colors.red("× Merge conflicts")),
        "UNKNOWN" => Some(colors.yellow("! Merge conflict status unknown")),
        _ => None,
    };
    let must_be_current = pull.at("baseRef").at("branchProtectionRule").at("requiresStrictStatusChecks").flag();
    let freshness = match pull.at("mergeStateStatus").text() {
        "UNKNOWN" | "DIRTY" => None,
        "BEHIND" => must_be_current.then(|| colors.yellow("- Not up to date")),
        _ => must_be_current.then(|| colors.green("✓ Up to date")),
    };
    let auto_merge = pull.at("autoMergeRequest").is_object().then(|| colors.green("✓ Auto-merge enabled"));
    let new_line = (checks.is_some() || reviews.is_some()).then(|| "\n ".to_owned());
    let parts = [checks, reviews, conflicts, freshness, auto_merge].into_iter().flatten();
    new_line.into_iter().chain(parts.map(|part| format!(" {part}"))).collect()
}

fn reviews(pull: &Value, colors: Colors) -> Option<String> {
    let latest = pull.at("latestReviews").node_texts("state");
    let approvals = latest.iter().filter(|state| **state == "APPROVED").count();
    match pull.at("reviewDecision").text() {
        "CHANGES_REQUESTED" => Some(colors.red("+ Changes requested")),
        "REVIEW_REQUIRED" => Some(colors.yellow("- Review required")),
        "APPROVED" if approvals == latest.len() => Some(colors.green(format!("✓ {approvals} Approved"))),
        "APPROVED" => Some(colors.green(format!("✓ {approvals}/{} Approved", latest.len()))),
        _ => None,
    }
}
