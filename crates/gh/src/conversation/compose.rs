//! Drafts an issue or a pull request: from flags, prompts, an editor, or an attempt that failed.

use std::io::Write;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::metadata::{self, People};
use super::{Kind, projects};
use crate::client::query_string;
use crate::{Context, Error, ErrorKind, Repo, Result, at_most_one};

const LONGEST_URL: usize = 8191;
const SCISSORS: &str = "------------------------ >8 ------------------------";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    pub title: String,
    pub body: String,
    /// Logins, with `@me` spelt out.
    pub assignees: Vec<String>,
    pub labels: Vec<String>,
    pub projects: Vec<String>,
    pub milestone: String,
    pub reviewers: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Next {
    Submit,
    SubmitAsDraft,
    Browse,
    AddMetadata,
    Cancel,
}

/// Whether to write in the editor with no prompts, as `--editor` or the settings may ask.
pub fn uses_editor(gh: &Context, editor: bool, web: bool) -> Result<bool> {
    at_most_one("specify only one of `--editor` or `--web`", [editor, web])?;
    let editor = !web && (editor || gh.settings()?.is_enabled("prefer_editor_prompt"));
    if editor && !gh.can_prompt() {
        return Err(Error::new(
            "--editor or enabled prefer_editor_prompt configuration are not supported in non-tty mode",
        ));
    }
    Ok(editor)
}

impl Draft {
    pub fn has_metadata(&self) -> bool {
        let lists = [&self.assignees, &self.labels, &self.projects, &self.reviewers];
        !self.milestone.is_empty() || lists.iter().any(|list| !list.is_empty())
    }

    /// Reads the file that [`keep_on_failure`](Self::keep_on_failure) wrote.
    pub fn recover(gh: &Context, file: &str) -> Result<Self> {
        let draft = gh.read_bytes(file).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
        draft.map_err(|error| error.context("failed to recover input"))
    }

    /// Runs `attempt`. If it fails after the user has written something, saves that for `--recover`.
    pub fn keep_on_failure(&mut self, gh: &Context, kind: Kind, attempt: impl FnOnce(&mut Self) -> Result) -> Result {
        let before = self.clone();
        let Err(error) = attempt(self) else {
            return Ok(());
        };
        if *self != before && !matches!(error.kind, ErrorKind::Cancelled) {
            let icon = gh.colors().failure_icon();
            match self.save() {
                Ok(file) => writeln!(
                    gh.err(),
                    "\n{icon} operation failed. To restore: gh {} create --recover {file}\n",
                    kind.command()
                )?,
                Err(cause) => {
                    writeln!(gh.err(), "\nfailed to save input to file: {cause}\nwould have saved:\n{}", json!(self))?
                }
            }
        }
        Err(error)
    }

    fn save(&self) -> std::io::Result<String> {
        let (mut file, path) = tempfile::Builder::new().prefix("gh").suffix(".json").tempfile()?.keep()?;
        file.write_all(&serde_json::to_vec(self)?)?;
        Ok(path.display().to_string())
    }

    pub fn ask_title(&mut self, gh: &Context) -> Result {
        loop {
            self.title = gh.input("Title (required)", &self.title)?;
            if !self.title.is_empty() {
                return Ok(());
            }
            writeln!(gh.err(), "{} Title cannot be blank", gh.colors().failure_icon())?;
        }
    }

    /// Offers the editor, with `template` after what the body has so far.
    pub fn ask_body(&mut self, gh: &Context, template: &str) -> Result {
        if !template.is_empty() && !self.body.is_empty() {
            self.body = format!("{}\n\n", self.body.trim_end_matches('\n'));
        }
        self.body = gh.offer_editor("Body", &format!("{}{template}", self.body), true)?;
        Ok(())
    }

    /// Opens the editor on the title and the body together.
    pub fn edit(&mut self, gh: &Context) -> Result {
        let hint = "The first line is the title, and the lines below it are the body.\nEverything from the scissors down is left out.";
        let text = gh.edit_text(&format!("{}\n{}\n{SCISSORS}\n{hint}\n", self.title, self.body))?.replace("\r\n", "\n");
        let text = text.split(SCISSORS).next().unwrap_or_default();
        let (title, body) = text.split_once('\n').unwrap_or((text, ""));
        self.title = title.to_owned();
        self.body = body.strip_suffix('\n').unwrap_or(body).to_owned();
        Ok(())
    }

    /// Asks what to do with the draft, letting those who `may_triage` add metadata first.
    /// The answer is to submit or to browse; cancelling is an error.
    pub fn ask_next(
        &mut self,
        gh: &Context,
        repo: &Repo,
        kind: Kind,
        mut may_triage: bool,
        default: Next,
    ) -> Result<Next> {
        loop {
            let mut options = vec![(Next::Submit, "Submit")];
            if kind == Kind::PullRequest {
                options.push((Next::SubmitAsDraft, "Submit as draft"));
            }
            if !self.has_metadata() {
                options.push((Next::Browse, "Continue in browser"));
            }
            if may_triage {
                options.push((Next::AddMetadata, "Add metadata"));
            }
            options.push((Next::Cancel, "Cancel"));
            let (answers, names): (Vec<_>, Vec<_>) = options.into_iter().unzip();
            match answers
                [gh.select("What's next?", &names, answers.iter().position(|&next| next == default).unwrap_or(0))?]
            {
                Next::AddMetadata => self.ask_metadata(gh, repo, kind)?,
                Next::Cancel => {
                    writeln!(gh.err(), "Discarding.")?;
                    return Err(Error::cancelled());
                }
                next => return Ok(next),
            }
            may_triage = false;
        }
    }

    fn ask_metadata(&mut self, gh: &Context, repo: &Repo, kind: Kind) -> Result {
        let parts = ["Reviewers", "Assignees", "Labels", "Projects", "Milestone"];
        let parts = if kind == Kind::Issue { &parts[1..] } else { &parts };
        for at in gh.select_many("What would you like to add?", parts, &[])? {
            match parts[at] {
                "Reviewers" => {
                    self.reviewers = People::Reviewers { author: &gh.api().viewer()? }.ask(gh, repo, &self.reviewers)?
                }
                "Assignees" => self.assignees = People::Assignees.ask(gh, repo, &self.assignees)?,
                "Labels" => self.labels = metadata::ask_labels(gh, repo, &self.labels)?,
                "Milestone" => {
                    self.milestone =
                        metadata::ask_milestone(gh, repo, Some(&*self.milestone).filter(|title| !title.is_empty()))?
                }
                _ => self.projects = projects::ask(gh, repo, &self.projects)?,
            }
        }
        Ok(())
    }

    /// The address of `page` with the draft filled in, and `extra` parameters beside it.
    pub fn url(&self, gh: &Context, repo: &Repo, page: &str, extra: &[(&str, String)]) -> Result<String> {
        let mut pairs = vec![
            ("title", self.title.clone()),
            ("assignees", self.assignees.join(",")),
            ("labels", self.labels.join(",")),
            (
                "projects",
                projects::paths(gh, repo, &self.projects).map_err(|error| error.context("could not add to project"))?,
            ),
            ("milestone", self.milestone.clone()),
        ];
        pairs.extend_from_slice(extra);
        pairs.retain(|(_, value)| !value.is_empty());
        // Even an empty body is sent, so that the page does not fill in a template.
        pairs.push(("body", self.body.clone()));
        let url = format!("{page}?{}", query_string(&pairs));
        if url.len() > LONGEST_URL {
            Err(Error::new("cannot open in browser: maximum URL length exceeded"))
        } else {
            Ok(url)
        }
    }

    /// An object with `labelIds`, `projectV2Ids` and `milestoneId`, where the draft has any.
    pub fn metadata_input(&self, gh: &Context, repo: &Repo) -> Result<Value> {
        let mut input = json!({});
        if !self.labels.is_empty() {
            input["labelIds"] =
                metadata::label_ids(gh, repo, &self.labels).map_err(|error| error.context("could not add label"))?;
        }
        if !self.projects.is_empty() {
            input["projectV2Ids"] = projects::ids(gh, repo, &self.projects)
                .map_err(|error| error.context("could not add to project"))?
                .into();
        }
        if !self.milestone.is_empty() {
            let id = metadata::milestone_id(gh, repo, &self.milestone);
            input["milestoneId"] =
                id.map_err(|error| error.context(format!("could not add to milestone '{}'", self.milestone)))?;
        }
        Ok(input)
    }
}
