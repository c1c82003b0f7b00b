//! Opens a drafted pull request, or says what would be opened.

use serde_json::{Value, json};

use super::Route;
use crate::conversation::compose::Draft;
use crate::conversation::{metadata, projects};
use crate::pr::edit::request_reviews;
use crate::text::capitalize;
use crate::{Context, Error, Json, Result, markdown};

pub struct Submission<'a> {
    pub route: &'a Route,
    pub draft: &'a Draft,
    pub is_draft: bool,
    pub maintainer_can_modify: bool,
}

impl Submission<'_> {
    /// Finds the labels and the milestone, so that a wrong name fails before anything is opened.
    pub fn check(&self, gh: &Context) -> Result<Value> {
        if self.draft.title.is_empty() {
            return Err(Error::new("pull request title must not be blank"));
        }
        self.draft.metadata_input(gh, &self.route.repo)
    }

    /// `metadata` is what [`check`](Self::check) gave.
    pub fn send(&self, gh: &Context, body: &str, metadata: Value) -> Result {
        let input = json!({
            "repositoryId": self.route.repository.at("id"),
            "baseRefName": self.route.base,
            "headRefName": self.route.head.label,
            "title": self.draft.title,
            "body": body,
            "draft": self.is_draft,
            "maintainerCanModify": self.maintainer_can_modify,
        });
        let created = gh.api().mutate("createPullRequest", input, "pullRequest{id,url}");
        let pull = created.map_err(|error| error.context("pull request create failed"))?.at_mut("pullRequest").take();
        writeln!(gh.out(), "{}", pull.at("url").text())?;
        self.add_metadata(gh, pull.at("id"), metadata).map_err(|error| error.context("pull request update failed"))
    }

    fn add_metadata(&self, gh: &Context, id: &Value, mut metadata: Value) -> Result {
        let project_ids = projects::take_ids(&mut metadata);
        if metadata != json!({}) {
            metadata["pullRequestId"] = id.clone();
            gh.api().perform("updatePullRequest", metadata)?;
        }
        if !self.draft.assignees.is_empty() {
            metadata::assign(gh, id.text(), &self.draft.assignees)?;
        }
        if !self.draft.reviewers.is_empty() {
            request_reviews(gh, id, &self.draft.reviewers)?;
        }
        projects::add(gh, id, &project_ids)
    }

    pub fn describe(&self, gh: &Context) -> Result {
        let draft = self.draft;
        let colors = gh.colors();
        let mut out = gh.out();
        let facts = [
            ("title", draft.title.clone()),
            ("draft", self.is_draft.to_string()),
            ("base", self.route.base.clone()),
            ("head", self.route.head.label.clone()),
            ("labels", draft.labels.join(", ")),
            ("reviewers", draft.reviewers.join(", ")),
            ("assignees", draft.assignees.join(", ")),
            ("milestones", draft.milestone.clone()),
            ("projects", draft.projects.join(", ")),
            ("maintainerCanModify", self.maintainer_can_modify.to_string()),
        ];
        writeln!(out, "Would have created a Pull Request with:")?;
        for (name, value) in facts.iter().filter(|(_, value)| !value.is_empty()) {
            if gh.is_terminal() {
                writeln!(out, "{}: {value}", colors.bold(capitalize(name)))?;
            } else {
                writeln!(out, "{name}:\t{value}")?;
            }
        }
        Ok(match (gh.is_terminal(), draft.body.as_str()) {
            (true, "") => writeln!(out, "{}\n{}", colors.bold("Body:"), colors.muted("No description provided")),
            (true, body) => write!(out, "{}\n{}", colors.bold("Body:"), markdown::render(gh, body)),
            (false, "") => writeln!(out, "body:"),
            (false, body) => writeln!(out, "body:\n{body}"),
        }?)
    }
}
