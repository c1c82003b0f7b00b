//! The changes that `issue edit` and `pr edit` share.

use serde_json::{Value, json};

use super::attachments::{AttachFlag, Attachments};
use super::{Kind, metadata, projects};
use crate::{Context, Error, Json, Repo, Result, at_most_one};

/// What [`Edit`] reads of the issue or pull request.
pub const FIELDS: &[&str] = &["id", "url", "title", "body", "assignees", "labels", "milestone"];

#[derive(clap::Args)]
pub struct EditFlags {
    /// Assign these users too ("@me" is you)
    #[arg(long, value_name = "login", value_delimiter = ',')]
    add_assignee: Option<Vec<String>>,
    /// Add these labels
    #[arg(long, value_name = "name", value_delimiter = ',')]
    add_label: Option<Vec<String>>,
    /// Add it to these projects
    #[arg(long, value_name = "title", value_delimiter = ',')]
    add_project: Option<Vec<String>>,
    #[command(flatten)]
    attach: AttachFlag,
    /// Replace the text
    #[arg(short, long)]
    body: Option<String>,
    /// Replace the text with a file's, or with stdin for "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    body_file: String,
    /// Move it to this milestone
    #[arg(short, long, value_name = "name")]
    milestone: Option<String>,
    /// Unassign these users ("@me" is you)
    #[arg(long, value_name = "login", value_delimiter = ',')]
    remove_assignee: Option<Vec<String>>,
    /// Take these labels off
    #[arg(long, value_name = "name", value_delimiter = ',')]
    remove_label: Option<Vec<String>>,
    /// Take it out of its milestone
    #[arg(long)]
    remove_milestone: bool,
    /// Take it out of these projects
    #[arg(long, value_name = "title", value_delimiter = ',')]
    remove_project: Option<Vec<String>>,
    /// Replace the title
    #[arg(short, long)]
    title: Option<String>,
}

/// Names to add to a set, and names to take out.
#[derive(Clone, Default)]
pub struct SetChange {
    pub add: Vec<String>,
    pub remove: Vec<String>,
}

impl SetChange {
    /// From a pair of flags; `None` if neither was given.
    pub fn of(add: Option<Vec<String>>, remove: Option<Vec<String>>) -> Option<Self> {
        let given = add.is_some() || remove.is_some();
        given.then(|| Self { add: add.unwrap_or_default(), remove: remove.unwrap_or_default() })
    }

    pub fn between(before: &[String], after: &[String]) -> Self {
        let missing =
            |from: &[String], these: &[String]| these.iter().filter(|name| !from.contains(name)).cloned().collect();
        Self { add: missing(before, after), remove: missing(after, before) }
    }

    pub fn applied_to(&self, mut names: Vec<String>) -> Vec<String> {
        for name in &self.add {
            if !names.contains(name) {
                names.push(name.clone());
            }
        }
        names.retain(|name| !self.remove.contains(name));
        names
    }
}

/// `None` leaves a thing as it is.
#[derive(Clone, Default)]
pub struct Edit {
    pub title: Option<String>,
    pub body: Option<String>,
    pub attachments: Attachments,
    pub assignees: Option<SetChange>,
    pub labels: Option<SetChange>,
    pub projects: Option<SetChange>,
    /// A title; empty for no milestone.
    pub milestone: Option<String>,
    /// A pull request's base branch.
    pub base: Option<String>,
}

impl EditFlags {
    pub fn into_edit(self, gh: &Context) -> Result<Edit> {
        at_most_one(
            "specify only one of `--body` or `--body-file`",
            [self.body.is_some(), !self.body_file.is_empty()],
        )?;
        let body = if self.body_file.is_empty() { self.body } else { Some(gh.read_text(&self.body_file)?) };
        at_most_one(
            "specify only one of `--milestone` or `--remove-milestone`",
            [self.milestone.is_some(), self.remove_milestone],
        )?;

        Ok(Edit {
            title: self.title,
            body,
            attachments: self.attach.files(&[])?,
            assignees: SetChange::of(self.add_assignee, self.remove_assignee),
            labels: SetChange::of(self.add_label, self.remove_label),
            projects: SetChange::of(self.add_project, self.remove_project),
            milestone: self.milestone.or(self.remove_milestone.then(String::new)),
            base: None,
        })
    }
}

fn names(record: &Value, connection: &str, key: &str) -> Vec<String> {
    record.at(connection).node_texts(key).into_iter().map(str::to_owned).collect()
}

/// Asks which of `parts` to edit.
pub fn ask_parts<'p>(gh: &Context, parts: &[&'p str]) -> Result<Vec<&'p str>> {
    Ok(gh.select_many("What would you like to edit?", parts, &[])?.into_iter().map(|at| parts[at]).collect())
}

/// The last question of an edit by prompts.
pub fn confirm(gh: &Context) -> Result {
    if gh.confirm("Submit?", true)? { Ok(()) } else { Err(Error::new("Discarding...")) }
}

impl Edit {
    pub fn is_empty(&self) -> bool {
        !self.touches_record() && self.labels.is_none()
    }

    fn touches_record(&self) -> bool {
        [&self.title, &self.body, &self.milestone, &self.base].iter().any(|part| part.is_some())
            || self.assignees.is_some()
            || self.projects.is_some()
            || !self.attachments.is_empty()
    }

    /// Asks for the new value of `part`: Title, Body, Assignees, Labels, Projects or Milestone.
    pub fn ask(&mut self, gh: &Context, repo: &Repo, record: &Value, part: &str) -> Result {
        match part {
            "Title" => self.title = Some(gh.input(part, record.at("title").text())?),
            "Body" => self.body = Some(gh.offer_editor(part, record.at("body").text(), false)?),
            "Assignees" => {
                let before = names(record, "assignees", "login");
                self.assignees =
                    Some(SetChange::between(&before, &metadata::People::Assignees.ask(gh, repo, &before)?));
            }
            "Labels" => {
                let before = names(record, "labels", "name");
                self.labels = Some(SetChange::between(&before, &metadata::ask_labels(gh, repo, &before)?));
            }
            "Projects" => {
                let before = projects::titles(gh, record)?;
                self.projects = Some(SetChange::between(&before, &projects::ask(gh, repo, &before)?));
            }
            "Milestone" => {
                self.milestone =
                    Some(metadata::ask_milestone(gh, repo, Some(record.at("milestone").at("title").text()))?)
            }
            _ => return Err(Error::gap(format!("editing {}", part.to_lowercase()))),
        }
        Ok(())
    }

    /// Uploads the attachments, and gives `save` the edit whose body shows them.
    pub fn with_attachments(
        &self,
        gh: &Context,
        repo: &Repo,
        kind: Kind,
        record: &Value,
        save: impl FnOnce(&Self) -> Result,
    ) -> Result {
        if self.attachments.is_empty() {
            return save(self);
        }
        let body = self.body.as_deref().unwrap_or(record.at("body").text());
        let unsaved = if kind == Kind::Issue { "" } else { "the pull request was not changed" };
        self.attachments
            .add_to(gh, repo, body, unsaved, |body| save(&Self { body: Some(body.to_owned()), ..self.clone() }))
    }

    /// As in gh, the parts are independent: one that fails does not stop the others.
    pub fn apply(&self, gh: &Context, repo: &Repo, kind: Kind, record: &Value) -> Result {
        let labels = self.labels.clone().unwrap_or_default();
        let relabel = |mutation: &str, names: &[String]| match names {
            [] => Ok(()),
            _ => gh.api().perform(
                mutation,
                json!({"labelableId": record.at("id"), "labelIds": metadata::label_ids(gh, repo, names)?}),
            ),
        };
        let added = relabel("addLabelsToLabelable", &labels.add);
        let removed = relabel("removeLabelsFromLabelable", &labels.remove);
        let updated = if self.touches_record() { self.update_record(gh, repo, kind, record) } else { Ok(()) };
        let moved = self.projects.as_ref().map_or(Ok(()), |change| projects::apply(gh, repo, record, change));
        added.and(removed).and(moved).and(updated)
    }

    fn update_record(&self, gh: &Context, repo: &Repo, kind: Kind, record: &Value) -> Result {
        if let Some(SetChange { add, remove }) = &self.assignees {
            let change =
                SetChange { add: metadata::assignee_logins(gh, add)?, remove: metadata::assignee_logins(gh, remove)? };
            let before = metadata::assignee_logins(gh, &names(record, "assignees", "login"))?;
            metadata::assign(gh, record.at("id").text(), &change.applied_to(before))?;
        }
        let (mutation, mut input) = match kind {
            Kind::Issue => ("updateIssue", json!({"id": record.at("id")})),
            Kind::PullRequest => ("updatePullRequest", json!({"pullRequestId": record.at("id")})),
        };
        for (key, value) in [("title", &self.title), ("body", &self.body), ("baseRefName", &self.base)] {
            if let Some(value) = value {
                input[key] = value.as_str().into();
            }
        }
        if let Some(title) = &self.milestone {
            input["milestoneId"] = metadata::milestone_id(gh, repo, title)?;
        }
        if let Some(change) = &self.projects {
            // gh finds each name here too, so a wrong one stops this part.
            projects::ids(gh, repo, &change.add)?;
        }
        gh.api().perform(mutation, input)
    }
}
