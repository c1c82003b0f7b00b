//! `gh issue edit`.

use serde_json::Value;

use super::links::{self, Links};
use crate::conversation::Kind;
use crate::conversation::edit::{self, Edit, EditFlags};
use crate::conversation::lookup::{Issue, Reference};
use crate::text::{pluralize, quote};
use crate::{Command, Context, Error, Json, Repo, Result, at_most_one};

/// Change one or more issues of a repository
///
/// On a terminal, with no flags, gh asks what to change. The address of each changed issue is printed.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue edit 30 --add-label needs-triage --remove-label bug
$ gh issue edit 14 27 --add-assignee @me --milestone v2.4
$ gh issue edit 11 --add-sub-issue 12,14")]
pub struct Args {
    #[arg(value_name = "{<numbers> | <urls>}", required = true)]
    issues: Vec<String>,
    #[command(flatten)]
    common: EditFlags,
    #[command(flatten)]
    links: LinkFlags,
}

#[derive(clap::Args)]
struct LinkFlags {
    /// Note that these issues hold it up
    #[arg(long, value_name = "number", value_delimiter = ',')]
    add_blocked_by: Vec<String>,
    /// Note that it holds these issues up
    #[arg(long, value_name = "number", value_delimiter = ',')]
    add_blocking: Vec<String>,
    /// Make these issues its sub-issues
    #[arg(long, value_name = "number", value_delimiter = ',')]
    add_sub_issue: Vec<String>,
    /// Make it a sub-issue of this issue
    #[arg(long, value_name = "number")]
    parent: Option<String>,
    /// Note that these issues no longer hold it up
    #[arg(long, value_name = "number", value_delimiter = ',')]
    remove_blocked_by: Vec<String>,
    /// Note that it no longer holds these issues up
    #[arg(long, value_name = "number", value_delimiter = ',')]
    remove_blocking: Vec<String>,
    /// Part it from its parent
    #[arg(long)]
    remove_parent: bool,
    /// Part it from these sub-issues
    #[arg(long, value_name = "number", value_delimiter = ',')]
    remove_sub_issue: Vec<String>,
    /// Leave it with no issue type
    #[arg(long)]
    remove_type: bool,
    /// Give it this issue type
    #[arg(long = "type", value_name = "name")]
    issue_type: Option<String>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let (named_repo, numbers) = parse_references(&self.issues)?;
        let mut edit = self.common.into_edit(gh)?;
        let mut links = self.links;
        let interactive = edit.is_empty() && links.is_empty();
        links.check(numbers.len())?;
        let has_attachments = !edit.attachments.is_empty();
        at_most_one("`--attach` cannot be used when editing multiple issues", [numbers.len() > 1, has_attachments])?;
        if interactive && !gh.can_prompt() {
            return Err(Error::usage("field to edit flag required when not running interactively"));
        }
        if interactive && numbers.len() > 1 {
            return Err(Error::usage("multiple issues cannot be edited interactively"));
        }
        let parts = if interactive {
            edit::ask_parts(gh, &["Title", "Body", "Assignees", "Labels", "Type", "Projects", "Milestone"])?
        } else {
            Vec::new()
        };
        let repo = named_repo.map_or_else(|| gh.repo(), Ok)?;
        let fields = [edit::FIELDS, &["issueType", "parent"]].concat();
        let find = |number| Reference { number, repo: None }.find_in(gh, &repo, &fields);
        let issues = numbers.into_iter().map(find).collect::<Result<Vec<_>>>()?;
        if interactive && let [issue] = &issues[..] {
            ask(gh, issue, &parts, &mut edit, &mut links)?;
        }
        let type_id = match links.issue_type.as_deref() {
            Some("") | None => links.remove_type.then_some(Value::Null),
            Some(name) => Some(links::type_id(gh, &repo, name, str::eq)?),
        };
        edit.with_attachments(gh, &repo, Kind::Issue, &issues[0].record, |edit| {
            update_all(gh, &issues, |issue| {
                edit.apply(gh, &repo, issue.kind(), &issue.record)?;
                links.apply(gh, issue, type_id.as_ref())
            })
        })
    }
}

/// The numbers, and the repository that any URLs among them agree on.
fn parse_references(texts: &[String]) -> Result<(Option<Repo>, Vec<i64>)> {
    let mut named = None::<Repo>;
    let mut numbers = Vec::new();
    for text in texts {
        let Reference { number, repo } = Reference::parse(text)?;
        if let (Some(found), Some(expected)) = (&repo, &named)
            && found != expected
        {
            let [found, expected] = [found, expected].map(|repo| quote(&repo.to_string()));
            return Err(Error::new(format!(
                "multiple issues must be in same repo: found {found}, expected {expected}"
            )));
        }
        named = named.or(repo);
        numbers.push(number);
    }
    Ok((named, numbers))
}

fn ask(gh: &Context, Issue { repo, record }: &Issue, parts: &[&str], edit: &mut Edit, links: &mut LinkFlags) -> Result {
    for part in parts.iter().filter(|&&part| part != "Type") {
        edit.ask(gh, repo, record, part)?;
    }
    if parts.contains(&"Type") {
        let name = ask_type(gh, repo, "Type", record.at("issueType").at("name").text())?;
        (links.remove_type, links.issue_type) = (name.is_empty(), Some(name));
    }
    edit::confirm(gh)
}

/// Asks for an issue type, if the repository has any. None is empty.
pub fn ask_type(gh: &Context, repo: &Repo, question: &str, current: &str) -> Result<String> {
    let types = links::types(gh, repo)?;
    let names: Vec<_> = types.iter().map(|issue_type| issue_type.at("name").text()).collect();
    if names.is_empty() {
        return Ok(String::new());
    }
    let default = names.iter().position(|name| *name == current).unwrap_or(0);
    Ok(names[gh.select(question, &names, default)?].to_owned())
}

/// Updates each issue, then lists those that were changed and those that were not.
fn update_all(gh: &Context, issues: &[Issue], update: impl Fn(&Issue) -> Result) -> Result {
    let mut updated = Vec::new();
    let mut failures = Vec::new();
    for issue in issues {
        let url = issue.record.at("url").text();
        match update(issue) {
            Ok(()) => updated.push(url),
            Err(gap) if gap.is_gap() => return Err(gap),
            Err(error) if error.message.starts_with('\n') => failures.push(format!("failed to update {url}:{error}")),
            Err(error) => failures.push(format!("failed to update {url}: {error}")),
        }
    }
    updated.sort_unstable();
    failures.sort_unstable();
    updated.iter().try_for_each(|url| writeln!(gh.out(), "{url}"))?;
    match failures.len() {
        0 => Ok(()),
        count => Err(Error::new(format!("{}\nfailed to update {}", failures.join("\n"), pluralize(count, "issue")))),
    }
}

impl LinkFlags {
    fn lists(&self) -> [(&str, &[String]); 6] {
        [
            ("add-sub-issue", &self.add_sub_issue),
            ("remove-sub-issue", &self.remove_sub_issue),
            ("add-blocked-by", &self.add_blocked_by),
            ("remove-blocked-by", &self.remove_blocked_by),
            ("add-blocking", &self.add_blocking),
            ("remove-blocking", &self.remove_blocking),
        ]
    }

    fn is_empty(&self) -> bool {
        let single = self.parent.is_some() || self.remove_parent || self.issue_type.is_some() || self.remove_type;
        !single && self.lists().iter().all(|(_, references)| references.is_empty())
    }

    fn check(&self, issue_count: usize) -> Result {
        at_most_one("specify only one of `--type` or `--remove-type`", [self.issue_type.is_some(), self.remove_type])?;
        at_most_one("specify only one of --parent or --remove-parent", [self.parent.is_some(), self.remove_parent])?;
        at_most_one(
            "`--add-sub-issue` cannot be used when editing multiple issues",
            [issue_count > 1, !self.add_sub_issue.is_empty()],
        )
    }

    fn apply(&self, gh: &Context, issue: &Issue, type_id: Option<&Value>) -> Result {
        let mut links = Links::new(gh, &issue.repo, issue.id());
        if let Some(type_id) = type_id {
            links.set_type(type_id);
        }
        if let Some(parent_id) = issue.record.at("parent").at("id").as_str().filter(|_| self.remove_parent) {
            links.leave_parent(parent_id);
        }
        if self.parent.as_ref().is_some_and(|parent| !parent.is_empty()) {
            links.add("parent", self.parent.as_slice(), true)?;
        }
        for (flag, references) in self.lists() {
            links.add(flag, references, true)?;
        }
        // These failures are listed on lines of their own.
        links.apply().map_err(|error| {
            let lines = format!("\n{error}");
            error.reworded(lines)
        })
    }
}
