//! Finds the issue that an argument names. As on GitHub, the number may be a pull request's.

use serde_json::{Value, json};

use super::Kind;
use super::fields::{fetch_remaining_pages, selection, selections};
use crate::repository::{require_github, split_url};
use crate::text::quote;
use crate::{Context, Error, Json, Repo, Result};

const ISSUE_ONLY: &[&str] = &[
    "blockedBy",
    "blocking",
    "closedByPullRequestsReferences",
    "isPinned",
    "issueType",
    "parent",
    "stateReason",
    "subIssues",
    "subIssuesSummary",
];

/// An issue's number, and its repository if it was given by URL.
pub struct Reference {
    pub number: i64,
    pub repo: Option<Repo>,
}

pub struct Issue {
    pub repo: Repo,
    /// The fields that were asked for, with `__typename`, `id`, `number` and `title`.
    pub record: Value,
}

impl Reference {
    pub fn parse(text: &str) -> Result<Self> {
        if let Some((host, path)) = split_url(text).filter(|_| text.starts_with("http"))
            && let [owner, name, "issues" | "pull", rest, ..] = path.split('/').collect::<Vec<_>>()[..]
            && let Ok(number) = rest.split(|c: char| !c.is_ascii_digit()).next().unwrap_or(rest).parse()
        {
            require_github(host)?;
            return Ok(Self { number, repo: Some(Repo::new(owner, name)) });
        }
        match text.strip_prefix('#').unwrap_or(text).parse() {
            Ok(number) => Ok(Self { number, repo: None }),
            Err(_) => Err(Error::new(format!("invalid issue format: {}", quote(text)))),
        }
    }

    pub fn find(self, gh: &Context, fields: &[&str]) -> Result<Issue> {
        let repo = self.repo.map_or_else(|| gh.repo(), Ok)?;
        find(gh, repo, self.number, fields)
    }

    /// Finds it in `repo`, unless it names its own.
    pub fn find_in(self, gh: &Context, repo: &Repo, fields: &[&str]) -> Result<Issue> {
        find(gh, self.repo.unwrap_or_else(|| repo.clone()), self.number, fields)
    }
}

fn find(gh: &Context, repo: Repo, number: i64, fields: &[&str]) -> Result<Issue> {
    let wants_projects = fields.contains(&"projectItems");
    let fields: Vec<_> = fields.iter().copied().filter(|field| *field != "projectItems").collect();
    let shared: Vec<_> = fields.iter().copied().filter(|field| !ISSUE_ONLY.contains(field)).collect();
    // The two types' `state` are different enums, which one response key may not mix.
    let of_pull = |field: &str| {
        if field == "state" { "pullState:state".to_owned() } else { selection(field) }
    };
    let document = format!(
        "query($owner:String!,$name:String!,$number:Int!){{repository(owner:$owner,name:$name){{hasIssuesEnabled,\
         issue:issueOrPullRequest(number:$number){{__typename,...on Issue{{id,number,title,{}}},...on PullRequest{{id,number,title,{}}}}}}}}}",
        selections(&fields, selection),
        selections(&shared, of_pull),
    );
    let (mut data, error) = gh.api().graphql_partial(&document, repo.variables(json!({"number": number})))?;
    if let Some(error) = error {
        require_issues(&repo, data.at("repository"))?;
        return Err(error);
    }
    let mut record = data.at_mut("repository").at_mut("issue").take();
    if let Some(state) = record.get_mut("pullState").map(Value::take) {
        record["state"] = state;
    }
    let type_name = record.at("__typename").text().to_owned();
    // gh asks for projects by the issue's number, which fails if that is a pull request's.
    if type_name == "PullRequest" && wants_projects {
        gh.repository(&repo, &format!("issue(number:{number}){{id}}"))?;
    }
    if wants_projects {
        super::projects::fetch_items(gh, &mut record)?;
    }
    fetch_remaining_pages(gh, &type_name, &mut record)?;
    Ok(Issue { repo, record })
}

/// Fails if `repository` says that its issues are turned off.
pub fn require_issues(repo: &Repo, repository: &Value) -> Result {
    match repository.at("hasIssuesEnabled").as_bool() {
        Some(false) => Err(Error::new(format!("the '{repo}' repository has disabled issues"))),
        _ => Ok(()),
    }
}

impl Issue {
    pub fn id(&self) -> &str {
        self.record.at("id").text()
    }

    pub fn is_pull_request(&self) -> bool {
        self.record.at("__typename") == "PullRequest"
    }

    pub fn kind(&self) -> Kind {
        if self.is_pull_request() { Kind::PullRequest } else { Kind::Issue }
    }

    /// `OWNER/REPO#1 (Title)`, as messages name it.
    pub fn caption(&self) -> String {
        format!("{}#{} ({})", self.repo, self.record.at("number"), self.record.at("title").text())
    }

    /// Says why there was nothing to do, such as `is already open`.
    pub fn report_unchanged(&self, gh: &Context, why: &str) -> Result {
        Ok(writeln!(gh.err(), "{} Issue {} {why}", gh.colors().warning_icon(), self.caption())?)
    }

    /// Fails if it is a pull request, which cannot be `treated`, such as `deleted`.
    pub fn refuse_pull_request(&self, treated: &str) -> Result {
        if !self.is_pull_request() {
            return Ok(());
        }
        Err(Error::new(format!(
            "issue {}#{} is a pull request and cannot be {treated}",
            self.repo,
            self.record.at("number")
        )))
    }
}
