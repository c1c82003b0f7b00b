//! An issue's type, and its links to other issues: parent, sub-issues and blockers.

use serde_json::{Value, json};

use crate::conversation::lookup::Reference;
use crate::text::quote;
use crate::{Context, Error, Json, Repo, Result};

/// The mutations to make on one issue. Every reference is resolved before any is made.
pub struct Links<'a> {
    gh: &'a Context<'a>,
    repo: &'a Repo,
    id: &'a str,
    mutations: Vec<(&'static str, Value)>,
}

/// The repository's issue types, each with `id` and `name`.
pub fn types(gh: &Context, repo: &Repo) -> Result<Vec<Value>> {
    Ok(gh.repository(repo, "issueTypes(first:50){nodes{id,name}}")?.at("issueTypes").nodes().to_vec())
}

/// The id of the issue type whose name `is_wanted`.
pub fn type_id(gh: &Context, repo: &Repo, name: &str, is_wanted: fn(&str, &str) -> bool) -> Result<Value> {
    let types = types(gh, repo)?;
    let names: Vec<_> = types.iter().map(|issue_type| issue_type.at("name").text()).collect();
    match names.iter().position(|known| is_wanted(known, name)) {
        Some(at) => Ok(types[at].at("id").clone()),
        None => Err(Error::new(format!("type {} not found; available types: {}", quote(name), names.join(", ")))),
    }
}

impl<'a> Links<'a> {
    pub fn new(gh: &'a Context, repo: &'a Repo, id: &'a str) -> Self {
        Self { gh, repo, id, mutations: Vec::new() }
    }

    /// Null is no type.
    pub fn set_type(&mut self, type_id: &Value) {
        self.mutations.push(("updateIssueIssueType", json!({"issueId": self.id, "issueTypeId": type_id})));
    }

    pub fn leave_parent(&mut self, parent_id: &str) {
        self.mutations.push(("removeSubIssue", json!({"issueId": parent_id, "subIssueId": self.id})));
    }

    /// Adds what `flag` asks for, with each of the issues that `references` name.
    pub fn add(&mut self, flag: &str, references: &[String], replace_parent: bool) -> Result {
        for reference in references {
            let context = |error: Error| error.context(format!("resolving --{flag} reference {}", quote(reference)));
            let this = json!(self.id);
            let other = self.resolve(reference).map_err(context)?;
            self.mutations.push(match flag {
                "parent" => {
                    ("addSubIssue", json!({"issueId": other, "subIssueId": this, "replaceParent": replace_parent}))
                }
                "add-sub-issue" => {
                    ("addSubIssue", json!({"issueId": this, "subIssueId": other, "replaceParent": replace_parent}))
                }
                "remove-sub-issue" => ("removeSubIssue", json!({"issueId": this, "subIssueId": other})),
                "blocked-by" | "add-blocked-by" => ("addBlockedBy", json!({"issueId": this, "blockingIssueId": other})),
                "remove-blocked-by" => ("removeBlockedBy", json!({"issueId": this, "blockingIssueId": other})),
                "remove-blocking" => ("removeBlockedBy", json!({"issueId": other, "blockingIssueId": this})),
                _ => ("addBlockedBy", json!({"issueId": other, "blockingIssueId": this})),
            });
        }
        Ok(())
    }

    fn resolve(&self, text: &str) -> Result<Value> {
        let Reference { number, repo } = Reference::parse(text)?;
        let variables = repo.as_ref().unwrap_or(self.repo).variables(json!({"number": number}));
        let document = "query($owner:String!,$name:String!,$number:Int!){repository(owner:$owner,name:$name){issue(number:$number){id}}}";
        Ok(self.gh.api().graphql(document, variables)?.at_mut("repository").at_mut("issue").at_mut("id").take())
    }

    /// Makes every mutation, whatever becomes of the others. The error has a line for each failure.
    pub fn apply(self) -> Result {
        let api = self.gh.api();
        let failures = self.mutations.into_iter().filter_map(|(name, input)| api.perform(name, input).err());
        let join = |all: Error, next: Error| {
            let both = format!("{all}\n{next}");
            if next.is_gap() { next } else { all.reworded(both) }
        };
        failures.reduce(join).map_or(Ok(()), Err)
    }
}
