//! Adding, moving, archiving and removing a project's items.

use super::{ItemKey, unprocessable};
use crate::events::{Changes, ItemAction};
use crate::issues::{CreateIssue, Triage, check_body, check_title};
use crate::records::{DraftIssue, Happened, IssueKey, ProjectItem, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Intent, NodeId, NodeKind, Result, Role, Tx, View};

const MOST_ITEMS: usize = 50_000;

pub(super) fn intent(view: &View, project: u64) -> Result<Intent> {
    view.project_intent(project, ChangeKind::ProjectItem, Role::Write)
}

pub enum NewItem {
    Existing(IssueKey),
    Draft(DraftIssue),
}

/// An issue that is in the project already keeps its item.
pub struct AddItem {
    pub project: u64,
    pub item: NewItem,
}

impl Change for AddItem {
    type Output = ItemKey;

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<ItemKey> {
        let project = self.project;
        let mut item =
            ProjectItem { creator: tx.actor()?, created_at: tx.now(), updated_at: tx.now(), ..ProjectItem::default() };
        match self.item {
            NewItem::Existing(issue) => {
                if !tx.may_read_in_project(issue) {
                    return Err(Error::not_found());
                }
                if let Some(known) = tx.project(project)?.item_of(issue) {
                    return Ok(ItemKey { project, id: known.id });
                }
                item.content = Some(issue);
                tx.add_event(issue, Happened::AddedToProjectV2 { project })?;
            }
            NewItem::Draft(draft) => item.draft = Some(checked(tx, draft)?),
        }
        if tx.project(project)?.items.len() >= MOST_ITEMS {
            return unprocessable(format!("Projects cannot have more than {MOST_ITEMS} items"));
        }
        item.id = tx.new_id();
        let key = ItemKey { project, id: item.id };
        tx.project_mut(project)?.items.push(item);
        tx.emit_of_item(key, ItemAction::Created)?;
        Ok(key)
    }
}

fn checked(view: &View, draft: DraftIssue) -> Result<DraftIssue> {
    check_body("DraftIssue", &draft.body)?;
    for login in &draft.assignees {
        view.user(login)?;
    }
    Ok(DraftIssue { title: check_title(&draft.title)?, ..draft })
}

fn draft_of(view: &View, key: ItemKey) -> Result<DraftIssue> {
    view.project_item(key)?.record.draft.clone().map_or_else(|| unprocessable("The item is not a draft issue"), Ok)
}

/// What is absent stays as it is.
pub struct EditDraft {
    pub item: ItemKey,
    pub title: Option<String>,
    pub body: Option<String>,
    pub assignees: Option<Vec<String>>,
}

impl Change for EditDraft {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.item.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = draft_of(tx, self.item)?;
        let new = DraftIssue {
            title: self.title.unwrap_or(old.title),
            body: self.body.unwrap_or_else(|| old.body.clone()),
            assignees: self.assignees.unwrap_or(old.assignees),
        };
        let changes = Changes::default().with_both("body", &old.body, &new.body);
        tx.item_mut(self.item)?.draft = Some(checked(tx, new)?);
        if changes.is_empty() { Ok(()) } else { tx.emit_of_item(self.item, ItemAction::Edited(changes)) }
    }
}

/// Opens an issue from a draft, whose item it takes over.
pub struct ConvertDraft {
    pub item: ItemKey,
    pub repo: RepoId,
}

impl Change for ConvertDraft {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.item.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let DraftIssue { title, body, mut assignees } = draft_of(tx, self.item)?;
        let repo = tx.repo_by_id(self.repo)?;
        assignees.retain(|login| tx.granted_role(repo, login).is_some());
        let triage = Triage { assignees: Some(assignees), ..Triage::default() };
        let issue = CreateIssue { repo: self.repo, title, body }.with(triage, None, tx)?;
        let item = tx.item_mut(self.item)?;
        item.draft = None;
        item.content = Some(issue);
        tx.add_event(issue, Happened::ConvertedFromDraft { project: self.item.project })?;
        let changes = Changes::default().with_both("content_type", "DraftIssue", "Issue");
        tx.emit_of_item(self.item, ItemAction::Converted(changes))
    }
}

pub struct ArchiveItem {
    pub item: ItemKey,
    pub archived: bool,
}

impl Change for ArchiveItem {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.item.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.project_item(self.item)?.record.archived_at;
        if old.is_some() == self.archived {
            return Ok(());
        }
        let new = self.archived.then_some(tx.now());
        tx.item_mut(self.item)?.archived_at = new;
        let action = if self.archived { ItemAction::Archived } else { ItemAction::Restored };
        tx.emit_of_item(self.item, action(Changes::default().with_both("archived_at", &old, &new)))
    }
}

pub struct MoveItem {
    pub item: ItemKey,
    /// The id of the item that it is to follow; none for the top.
    pub after: Option<u64>,
}

impl Change for MoveItem {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.item.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let project = tx.project_mut(self.item.project)?;
        let place = |items: &[ProjectItem], id| items.iter().position(|it| it.id == id).ok_or_else(Error::not_found);
        let from = place(&project.items, self.item.id)?;
        let followed = from.checked_sub(1).map(|before| project.items[before].id);
        if self.after == followed || self.after == Some(self.item.id) {
            return Ok(());
        }
        let item = project.items.remove(from);
        let after = self.after.map(|id| place(&project.items, id)).transpose()?;
        project.items.insert(after.map_or(0, |after| after + 1), item);
        let [old, new]: [Option<NodeId>; 2] =
            [followed, self.after].map(|id| id.map(|id| project.id_of_part(NodeKind::ProjectItem, id)));
        let changes = Changes::default().with_both("previous_projects_v2_item_node_id", &old, &new);
        tx.emit_of_item(self.item, ItemAction::Reordered(changes))
    }
}

pub struct DeleteItem(pub ItemKey);

impl Change for DeleteItem {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent(view, self.0.project)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        if let Some(issue) = tx.project_item(self.0)?.record.content {
            tx.add_event(issue, Happened::RemovedFromProjectV2 { project: self.0.project })?;
        }
        remove(tx, self.0)
    }
}

fn remove(tx: &mut Tx, key: ItemKey) -> Result<()> {
    tx.emit_of_item(key, ItemAction::Deleted)?;
    tx.project_mut(key.project)?.items.retain(|item| item.id != key.id);
    Ok(())
}

/// The items, in any project, whose content passes `test`.
pub(super) fn holding(view: &View, test: impl Fn(IssueKey) -> bool) -> Vec<ItemKey> {
    let items = view.db().projects.iter().flat_map(|project| project.all_items());
    items.filter(|item| item.record.content.is_some_and(&test)).map(|item| item.key()).collect()
}

/// Points the items of an issue that is about to go at its `successor`, or removes them.
pub(crate) fn follow_issue(tx: &mut Tx, issue: IssueKey, successor: Option<IssueKey>) -> Result<()> {
    for key in holding(tx, |content| content == issue) {
        match successor {
            Some(_) => tx.item_mut(key)?.content = successor,
            None => remove(tx, key)?,
        }
    }
    Ok(())
}

/// For a repository that is about to be deleted.
pub(crate) fn forget_repository(tx: &mut Tx, repo: RepoId) -> Result<()> {
    holding(tx, |content| content.repo == repo).into_iter().try_for_each(|key| remove(tx, key))
}
