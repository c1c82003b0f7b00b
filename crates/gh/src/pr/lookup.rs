//! Finds the pull request that a number, a URL, a branch or the checkout names.

use serde_json::{Value, json};

use super::branches::PushTarget;
use super::{display, fields};
use crate::conversation::commenting;
use crate::conversation::lookup::Reference;
use crate::text::quote;
use crate::{Context, Error, Json, Repo, Result};

/// What is fetched of every pull request.
const BASICS: &str = "id,number,title,state,url,baseRefName,headRefName,isCrossRepository,\
    headRepositoryOwner{id,login,...on User{name}}";

pub struct Pull {
    pub repo: Repo,
    pub record: Value,
}

/// The argument of a command that can also work on the current branch's pull request.
#[derive(clap::Args)]
pub struct Selector {
    #[arg(value_name = "[<number> | <url> | <branch>]")]
    pub pull: Option<String>,
}

/// How a pull request is told from the others of its repository.
pub enum Key {
    Number(i64),
    /// A branch, with `owner:` before it if it is a fork's.
    Head(String),
}

impl Selector {
    /// The current branch says nothing about another repository.
    pub fn check(&self, gh: &Context) -> Result {
        if self.pull.is_none() && gh.has_repo_flag() {
            Err(Error::usage("argument required when using the --repo flag"))
        } else {
            Ok(())
        }
    }

    pub fn find(&self, gh: &Context, fields: &[&str]) -> Result<Pull> {
        find(gh, self.pull.as_deref().unwrap_or_default(), fields)
    }
}

impl Key {
    /// `gh pr checkout` notes the number of a fork's pull request in the branch's configuration.
    pub fn of_branch(gh: &Context, repo: &Repo, branch: &str) -> Result<Self> {
        let checkout = gh.checkout()?;
        let merge = checkout.config(&format!("branch.{branch}.merge")).unwrap_or_default();
        let number = merge.strip_prefix("refs/pull/").and_then(|rest| rest.strip_suffix("/head")?.parse().ok());
        Ok(number.map_or_else(|| Self::Head(PushTarget::of(&checkout, branch).label(repo)), Self::Number))
    }
}

pub fn find(gh: &Context, selector: &str, fields: &[&str]) -> Result<Pull> {
    let reference = Reference::parse(selector);
    let (repo, key) = match reference {
        Err(gap) if gap.is_gap() => return Err(gap),
        Ok(Reference { number, repo: None }) => (gh.repo()?, Key::Number(number)),
        Ok(Reference { number, repo: Some(repo) }) if selector.split('/').nth(5) == Some("pull") => {
            (repo, Key::Number(number))
        }
        _ if selector.is_empty() => {
            let repo = gh.repo()?;
            let key = Key::of_branch(gh, &repo, &gh.current_branch()?)?;
            (repo, key)
        }
        _ => (gh.repo()?, Key::Head(selector.to_owned())),
    };
    let mut record = match key {
        Key::Number(number) => by_number(gh, &repo, number, fields)?,
        Key::Head(head) => {
            let found = by_head(gh, &repo, &head, fields)?.into_iter().min_by_key(|pull| pull.at("state") != "OPEN");
            found.ok_or_else(|| Error::new(format!("no pull requests found for branch {}", quote(&head))))?
        }
    };
    fields::fetch_remaining_pages(gh, &mut record)?;
    Ok(Pull { repo, record })
}

pub fn by_number(gh: &Context, repo: &Repo, number: i64, fields: &[&str]) -> Result<Value> {
    if number == 0 {
        return Err(Error::new("no pull requests found"));
    }
    let document = format!(
        "query($owner:String!,$name:String!,$pr_number:Int!){{repository(owner:$owner,name:$name){{\
         pullRequest(number:$pr_number){{{BASICS},{}}}}}}}",
        fields::selections(fields)
    );
    Ok(gh
        .api()
        .graphql(&document, repo.variables(json!({"pr_number": number})))?
        .at_mut("repository")
        .at_mut("pullRequest")
        .take())
}

/// The pull requests from `head`, newest first. Of the default branch's, only open ones count.
pub fn by_head(gh: &Context, repo: &Repo, head: &str, fields: &[&str]) -> Result<Vec<Value>> {
    let branch = split_head(head)?.1;
    let document = format!(
        "query($owner:String!,$name:String!,$branch:String!){{repository(owner:$owner,name:$name){{defaultBranchRef{{name}},\
         pullRequests(headRefName:$branch,first:30,orderBy:{{field:CREATED_AT,direction:DESC}}){{nodes{{{BASICS},{}}}}}}}}}",
        fields::selections(fields)
    );
    let found = gh.api().graphql(&document, repo.variables(json!({"branch": branch})))?.at_mut("repository").take();
    let is_default = found.at("defaultBranchRef").at("name") == head;
    let counts = |pull: &&Value| display::head_label(pull) == head && (pull.at("state") == "OPEN" || !is_default);
    Ok(found.at("pullRequests").nodes().iter().filter(counts).cloned().collect())
}

/// The owner, if there is one, and the branch of `[owner:]branch`.
pub fn split_head(head: &str) -> Result<(Option<&str>, &str)> {
    match head.split_once(':') {
        Some((_, branch)) if branch.contains(':') => {
            Err(Error::new(format!("invalid qualified head ref format '{head}'")))
        }
        Some((owner, branch)) => Ok((Some(owner), branch)),
        None => Ok((None, head)),
    }
}

impl Pull {
    pub fn text(&self, field: &str) -> &str {
        self.record.at(field).text()
    }

    /// `acme/webshop#19`.
    pub fn name(&self) -> String {
        format!("{}#{}", self.repo, self.record.at("number"))
    }

    /// The name and the title.
    pub fn caption(&self) -> String {
        format!("{} ({})", self.name(), self.text("title"))
    }

    /// Runs a mutation whose input is `pullRequestId` and the object `others`.
    pub fn perform(&self, gh: &Context, mutation: &str, mut others: Value) -> Result {
        others["pullRequestId"] = self.record.at("id").clone();
        gh.api().perform(mutation, others)
    }

    /// Runs a mutation that only changes the pull request's state.
    pub fn switch(&self, gh: &Context, mutation: &str) -> Result {
        self.perform(gh, mutation, json!({})).map_err(|error| error.context("API call failed"))
    }

    /// Posts `comment` first, if there is one. Returns whether the state has changed.
    pub fn close_or_reopen(&self, gh: &Context, opens: bool, comment: &str) -> Result<bool> {
        let (mutation, done, wanted) =
            if opens { ("reopenPullRequest", "reopened", "open") } else { ("closePullRequest", "closed", "closed") };
        let caption = self.caption();
        let state = self.text("state").to_lowercase();
        if state == "merged" {
            refuse(gh, format!("Pull request {caption} can't be {done} because it was already merged"))?;
        }
        if state == wanted {
            return warn(gh, format!("Pull request {caption} is already {state}")).map(|()| false);
        }
        if !comment.is_empty() {
            commenting::add(gh, self.text("id"), comment)?;
        }
        self.switch(gh, mutation).map(|()| true)
    }
}

/// Says on stderr why the command cannot be done, and fails.
pub fn refuse(gh: &Context, reason: String) -> Result {
    Err(Error::new(format!("{} {reason}", gh.colors().failure_icon())))
}

/// Says on stderr that something was not done.
pub fn warn(gh: &Context, message: String) -> Result {
    Ok(writeln!(gh.err(), "{} {message}", gh.colors().warning_icon())?)
}
