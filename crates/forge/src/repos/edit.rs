//! Changing a repository's settings, name and topics, and archiving it.

use serde_json::{Map, Value};

use super::create::{claim_name, description};
use super::parting::{leave_network, take_own_store};
use crate::events::{Changes, Event, RepoAction};
use crate::records::{Repo, RepoId, Settings};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View};

const ADMIN_SETTINGS: [&str; 5] =
    ["is_template", "allow_forking", "advanced_security", "secret_scanning", "secret_scanning_push_protection"];
const MOST_TOPICS: usize = 20;

/// Whether a visibility, as REST or GraphQL spells it, means private.
pub fn is_private(visibility: &str) -> Result<bool> {
    let problem = match visibility.to_lowercase().as_str() {
        "public" => return Ok(false),
        "private" => return Ok(true),
        "internal" => "Only organizations associated with an enterprise can set visibility to internal",
        _ => "Visibility is not included in the list",
    };
    Err(Error::invalid("Repository", "visibility", "custom", problem))
}

/// New values for some of the [`Settings`], by their names in `db.json`.
#[derive(Default, PartialEq)]
pub struct SettingsEdit(Map<String, Value>);

impl SettingsEdit {
    pub fn set(&mut self, name: &str, value: Option<impl Into<Value>>) {
        self.0.extend(value.map(|value| (name.to_owned(), value.into())));
    }

    pub(super) fn applied_to(&self, settings: &Settings) -> Result<Settings> {
        let mut fields = serde_json::json!(settings);
        for (name, value) in &self.0 {
            fields[name] = value.clone();
        }
        let new: Settings = serde_json::from_value(fields).map_err(|error| Error::Unprocessable(error.to_string()))?;
        if !(new.allow_merge_commit || new.allow_squash_merge || new.allow_rebase_merge) {
            let message = "Sorry, you need to allow at least one merge strategy. (no_merge_method)";
            return Err(Error::invalid("Repository", "merge_commit_allowed", "custom", message));
        }
        Ok(new)
    }
}

/// What is `None` stays as it is.
#[derive(Default, PartialEq)]
pub struct EditRepo {
    pub repo: RepoId,
    pub name: Option<String>,
    pub description: Option<Option<String>>,
    pub homepage: Option<Option<String>>,
    pub private: Option<bool>,
    pub default_branch: Option<String>,
    pub settings: SettingsEdit,
}

impl Change for EditRepo {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let repo = view.repo_by_id(self.repo)?;
        let takes_admin = self.name.as_ref().is_some_and(|name| name != repo.name())
            || self.private.is_some_and(|private| private != repo.private)
            || self.default_branch.as_ref().is_some_and(|branch| *branch != repo.default_branch)
            || ADMIN_SETTINGS.iter().any(|name| self.settings.0.contains_key(*name));
        let kind = if takes_admin { ChangeKind::RepoAdminister } else { ChangeKind::RepoEdit };
        Ok(Intent::on_repo(kind, self.repo, "settings"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if let Some(name) = &self.name {
            let owner = tx.repo_by_id(self.repo)?.owner().to_owned();
            rename(tx, self.repo, &owner, name)?;
        }
        let repo = touch(tx, self.repo)?;
        let before = Repo {
            description: repo.description.clone(),
            homepage: repo.homepage.clone(),
            default_branch: repo.default_branch.clone(),
            ..Repo::default()
        };
        if let Some(text) = self.description {
            repo.description = description(text)?;
        }
        if let Some(homepage) = self.homepage {
            repo.homepage = homepage.filter(|homepage| !homepage.is_empty());
        }
        repo.settings = self.settings.applied_to(&repo.settings)?;
        if let Some(branch) = self.default_branch.filter(|branch| *branch != repo.default_branch) {
            if repo.branch(&branch).is_none() {
                let message = format!(
                    "The branch {branch} was not found. Please push that ref first or create it via the Git Data API."
                );
                return Err(Error::invalid("Repository", "default_branch", "custom", message));
            }
            repo.default_branch = branch;
        }
        let changes = Changes::default()
            .with("description", &before.description, &repo.description)
            .with("homepage", &before.homepage, &repo.homepage)
            .with("default_branch", &before.default_branch, &repo.default_branch);
        if let Some(private) = self.private.filter(|private| *private != repo.private) {
            if repo.parent.is_some() {
                let message =
                    if private { "Public forks can't be made private" } else { "Private forks can't be made public" };
                return Err(Error::invalid("Repository", "visibility", "custom", message));
            }
            repo.private = private;
            take_own_store(tx, self.repo)?;
            leave_network(tx, self.repo)?;
            tx.emit(
                self.repo,
                Event::Repository(if private { RepoAction::Privatized } else { RepoAction::Publicized }),
            )?;
            if !private {
                tx.emit(self.repo, Event::Public)?;
            }
        }
        emit_edit(tx, self.repo, changes)
    }
}

fn emit_edit(tx: &mut Tx, id: RepoId, changes: Changes) -> Result<()> {
    if changes.is_empty() { Ok(()) } else { tx.emit(id, Event::Repository(RepoAction::Edited(changes))) }
}

/// The repository, marked as updated now.
fn touch<'t>(tx: &'t mut Tx, id: RepoId) -> Result<&'t mut Repo> {
    let now = tx.now();
    let repo = tx.repo_mut(id)?;
    repo.updated_at = now;
    Ok(repo)
}

pub(super) fn rename(tx: &mut Tx, id: RepoId, owner: &str, name: &str) -> Result<()> {
    let full_name = claim_name(tx, id, owner, name)?;
    let repo = touch(tx, id)?;
    let former = std::mem::replace(&mut repo.full_name, full_name);
    if !former.eq_ignore_ascii_case(&repo.full_name) {
        repo.former_names.push(former.clone());
    }
    let (old_owner, old_name) = former.split_once('/').unwrap_or_default();
    let is_renamed = old_name != repo.name();
    if old_owner != owner {
        tx.emit(id, Event::Repository(RepoAction::Transferred(old_owner.into())))?;
    }
    if is_renamed {
        tx.emit(id, Event::Repository(RepoAction::Renamed(old_name.into())))?;
    }
    Ok(())
}

pub struct SetTopics {
    pub repo: RepoId,
    pub names: Vec<String>,
}

impl Change for SetTopics {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoEdit, self.repo, "topics"))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let mut topics: Vec<String> = self.names.iter().map(|name| name.trim().to_lowercase()).collect();
        topics.sort();
        topics.dedup();
        let is_topic = |name: &String| {
            (1..=50).contains(&name.len())
                && !name.starts_with('-')
                && name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'-')
        };
        let problem = if !topics.iter().all(is_topic) {
            "Topics must start with a lowercase letter or number, consist of 50 characters or less, and can include hyphens."
        } else if topics.len() > MOST_TOPICS {
            "A repository cannot have more than 20 topics."
        } else {
            let before = std::mem::replace(&mut touch(tx, self.repo)?.topics, topics.clone());
            return emit_edit(tx, self.repo, Changes::default().with("topics", &before, &topics));
        };
        Err(Error::invalid("Repository", "names", "custom", problem))
    }
}

pub struct SetArchived {
    pub repo: RepoId,
    pub archived: bool,
}

impl Change for SetArchived {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(Intent::on_repo(ChangeKind::RepoArchive, self.repo, if self.archived { "archive" } else { "unarchive" }))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let repo = touch(tx, self.repo)?;
        if repo.archived_at.is_some() == self.archived {
            return Ok(());
        }
        repo.archived_at = self.archived.then_some(repo.updated_at);
        tx.emit(self.repo, Event::Repository(if self.archived { RepoAction::Archived } else { RepoAction::Unarchived }))
    }
}
