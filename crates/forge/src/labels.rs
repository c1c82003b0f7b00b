//! A repository's labels.

use super::records::{Issue, Kind, Label, Repo, RepoId, with_key};
use super::{Allowed, Change, ChangeKind, Error, Intent, Places, Result, Tx, View, names};
use crate::events::{Changes, Event, Revision};

const LONGEST_NAME: usize = 50;
const LONGEST_DESCRIPTION: usize = 100;

/// How many issues have each label: its id for each use, in order.
pub struct Uses(Places<(u64, ())>);

impl Uses {
    pub fn of(view: &View, repo: &Repo) -> Result<Self> {
        let uses = view.remembered("uses of labels", repo.id, || -> Result<_> {
            let names = repo.issues.all()?.into_iter().flat_map(|issue| &issue.labels);
            let mut uses: Vec<_> = names.filter_map(|name| Some((repo.label(name)?.id, ()))).collect();
            uses.sort_unstable();
            Ok(uses)
        });
        uses.map(Self)
    }

    pub fn count(&self, label: &Label) -> usize {
        with_key(&self.0, label.id).len()
    }
}

/// What is absent stays as it is.
#[derive(Default)]
pub struct LabelFields {
    pub name: Option<String>,
    pub color: Option<String>,
    pub description: Option<String>,
}

impl LabelFields {
    /// `label` with these fields, if that is a valid label of `repo`.
    fn laid_over(self, mut label: Label, view: &View, repo: RepoId) -> Result<Label> {
        label.name = self.name.map_or(label.name, |name| name.trim().to_owned());
        label.color = self.color.unwrap_or(label.color);
        label.description = self.description.or(label.description);
        label.updated_at = view.now();
        let (field, code, message) = if label.name.is_empty() {
            ("name", "missing_field", "Name can't be blank")
        } else if label.name.chars().count() > LONGEST_NAME {
            ("name", "custom", "name is too long (maximum is 50 characters)")
        } else if view.repo_by_id(repo)?.label(&label.name).is_some_and(|other| other.id != label.id) {
            ("name", "already_exists", "Name has already been taken")
        } else if !names::is_color(&label.color) {
            ("color", "invalid", "Color is invalid")
        } else if label.description.as_ref().is_some_and(|text| text.chars().count() > LONGEST_DESCRIPTION) {
            ("description", "custom", "description is too long (maximum is 100 characters)")
        } else {
            return Ok(label);
        };
        Err(Error::invalid("Label", field, code, message))
    }
}

/// Returns the label's name.
pub struct CreateLabel {
    pub repo: RepoId,
    pub fields: LabelFields,
}

impl Change for CreateLabel {
    type Output = String;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(intent(self.repo, self.fields.name.as_deref().unwrap_or_default()))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<String> {
        let blank =
            Label { id: tx.new_id(), color: names::DEFAULT_COLOR.into(), created_at: tx.now(), ..Label::default() };
        let label = self.fields.laid_over(blank, tx, self.repo)?;
        let name = label.name.clone();
        tx.repo_mut(self.repo)?.labels.push(label.clone());
        tx.emit(self.repo, Event::Label(label, Revision::Created))?;
        Ok(name)
    }
}

/// Returns the label's name afterwards.
pub struct EditLabel {
    pub repo: RepoId,
    pub name: String,
    pub fields: LabelFields,
}

impl Change for EditLabel {
    type Output = String;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(intent(self.repo, &self.name))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<String> {
        let old = existing(tx, self.repo, &self.name)?;
        let new = self.fields.laid_over(old.clone(), tx, self.repo)?;
        if new.name != old.name {
            relabel(tx, self.repo, &old.name, Some(&new.name))?;
        }
        let labels = &mut tx.repo_mut(self.repo)?.labels;
        labels.iter_mut().filter(|label| label.id == old.id).for_each(|label| label.clone_from(&new));
        let [was, is] = [&old, &new].map(|label| label.description.as_deref().unwrap_or_default());
        let changes = Changes::default().with("name", &old.name, &new.name).with("color", &old.color, &new.color).with(
            "description",
            was,
            is,
        );
        if !changes.is_empty() {
            tx.emit(self.repo, Event::Label(new.clone(), Revision::Edited(changes)))?;
        }
        Ok(new.name)
    }
}

pub struct DeleteLabel {
    pub repo: RepoId,
    pub name: String,
}

impl Change for DeleteLabel {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(intent(self.repo, &self.name))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = existing(tx, self.repo, &self.name)?;
        tx.repo_mut(self.repo)?.labels.retain(|label| label.id != old.id);
        relabel(tx, self.repo, &old.name, None)?;
        tx.emit(self.repo, Event::Label(old, Revision::Deleted))
    }
}

fn intent(repo: RepoId, name: &str) -> Intent {
    Intent::on_repo(ChangeKind::Label, repo, format!("label {name}"))
}

fn existing(view: &View, repo: RepoId, name: &str) -> Result<Label> {
    view.repo_by_id(repo)?.label(name).cloned().ok_or_else(Error::not_found)
}

/// Issues name their labels, so a new name or a deletion has to reach each of them.
fn relabel(tx: &mut Tx, repo: RepoId, old: &str, new: Option<&str>) -> Result<()> {
    let has_it = |issue: &Issue| issue.labels.iter().any(|name| name == old);
    let renamed = |name: &String| {
        if name == old { new.map(str::to_owned) } else { Some(name.clone()) }
    };
    for &kind in Kind::ALL {
        let issues = tx.repo_mut(repo)?.of_kind_mut(kind);
        issues.edit_where(has_it, |issue| issue.labels = issue.labels.iter().filter_map(renamed).collect())?;
    }
    for discussion in &mut tx.repo_mut(repo)?.discussions {
        discussion.labels = discussion.labels.iter().filter_map(renamed).collect();
    }
    Ok(())
}
