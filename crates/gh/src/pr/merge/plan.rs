//! How a pull request is to be merged: asking for that, and carrying it out.

use serde_json::{Value, json};

use super::inform;
use crate::pr::branches::has_local_head;
use crate::pr::lookup::Pull;
use crate::{Context, Error, Json, Result};

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Merge,
    Rebase,
    Squash,
}

impl Method {
    fn api_name(self) -> &'static str {
        ["MERGE", "REBASE", "SQUASH"][self as usize]
    }
}

pub struct Plan {
    pub method: Method,
    pub subject: String,
    pub body: Option<String>,
    pub author_email: String,
    pub expected_head: String,
    /// `None` until the user has said.
    pub delete_branch: Option<bool>,
}

impl Plan {
    fn input(&self) -> Value {
        let mut input = json!({"mergeMethod": self.method.api_name(), "commitBody": self.body});
        let texts = [
            ("commitHeadline", &self.subject),
            ("authorEmail", &self.author_email),
            ("expectedHeadOid", &self.expected_head),
        ];
        for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
            input[key] = text.as_str().into();
        }
        input
    }

    pub fn merge(&self, gh: &Context, pull: &Pull) -> Result {
        pull.perform(gh, "mergePullRequest", self.input())?;
        let done = ["Merged", "Rebased and merged", "Squashed and merged"][self.method as usize];
        inform(gh, format!("{} {done} pull request {}", gh.colors().magenta('✓'), pull.caption()))
    }

    /// Has GitHub merge it once it can.
    pub fn schedule(&self, gh: &Context, pull: &Pull) -> Result {
        pull.perform(gh, "enablePullRequestAutoMerge", self.input())?;
        let icon = gh.colors().success_icon();
        let name = pull.name();
        let method = ["create a merge commit", "rebase", "squash"][self.method as usize];
        inform(
            gh,
            format!(
                "{icon} Pull request {name} will be automatically merged via {method} when all requirements are met"
            ),
        )
    }

    pub fn ask(&mut self, gh: &Context, pull: &Pull) -> Result {
        inform(gh, format!("Merging pull request {}", pull.caption()))?;
        self.method = ask_method(gh, pull)?;
        if self.delete_branch.is_none() && !pull.record.at("isCrossRepository").flag() {
            let places = if has_local_head(gh, pull) { "locally and on GitHub" } else { "on GitHub" };
            self.delete_branch = Some(gh.confirm(&format!("Delete the branch {places}?"), false)?);
        }
        let options: &[&str] = match self.method {
            Method::Rebase => &["Submit", "Cancel"],
            _ => &["Submit", "Edit commit subject", "Edit commit message", "Cancel"],
        };
        loop {
            match options[gh.select("What's next?", options, 0)?] {
                "Submit" => return Ok(()),
                "Edit commit subject" => {
                    let written = Some(self.subject.clone()).filter(|subject| !subject.is_empty());
                    self.subject = self.edit(gh, pull, written, "viewerMergeHeadlineText")?;
                }
                "Edit commit message" => {
                    self.body = Some(self.edit(gh, pull, self.body.clone(), "viewerMergeBodyText")?)
                }
                _ => {
                    writeln!(gh.err(), "Cancelled.")?;
                    return Err(Error::cancelled());
                }
            }
        }
    }

    /// Opens the editor on what has been `written`, else on the default that GitHub has in `field`.
    fn edit(&self, gh: &Context, pull: &Pull, written: Option<String>, field: &str) -> Result<String> {
        if let Some(text) = written {
            return gh.edit_text(&text);
        }
        let selection = format!(
            "pullRequest(number:{}){{{field}(mergeType:{})}}",
            pull.record.at("number"),
            self.method.api_name()
        );
        gh.edit_text(gh.repository(&pull.repo, &selection)?.at("pullRequest").at(field).text())
    }
}

fn ask_method(gh: &Context, pull: &Pull) -> Result<Method> {
    let allowed = gh.repository(&pull.repo, "mergeCommitAllowed,rebaseMergeAllowed,squashMergeAllowed")?;
    let all = [
        ("mergeCommitAllowed", Method::Merge, "Create a merge commit"),
        ("rebaseMergeAllowed", Method::Rebase, "Rebase and merge"),
        ("squashMergeAllowed", Method::Squash, "Squash and merge"),
    ];
    let offered = all.into_iter().filter(|(setting, ..)| allowed.at(setting).flag());
    let (methods, names): (Vec<_>, Vec<_>) = offered.map(|(_, method, name)| (method, name)).unzip();
    Ok(methods[gh.select("What merge method would you like to use?", &names, 0)?])
}
