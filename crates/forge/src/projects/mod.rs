//! Projects (v2). They belong to a user or an organisation, and have roles of their own.

mod changes;
mod fields;
mod items;
mod values;

pub use changes::{CreateProject, DeleteProject, EditProject, LinkProject, ProjectLink, SetProjectRole};
pub use fields::{DeleteField, FieldEdit, SaveField};
pub use items::{AddItem, ArchiveItem, ConvertDraft, DeleteItem, EditDraft, MoveItem, NewItem};
pub use values::{NewValue, SetValue, Shown};

pub(crate) use fields::add_built_in;
pub(crate) use items::{follow_issue, forget_repository};
pub(crate) use values::mark_done;

use crate::events::{Event, ItemAction, ProjectAction, Scope};
use crate::records::{Issue, IssueKey, Project, ProjectField, ProjectItem};
use crate::{ChangeKind, Error, Intent, NodeKind, Part, Result, Role, Tx, View};

/// The field that every project has, and whose changes an issue's timeline shows.
const STATUS: &str = "Status";

/// An item, with the project that it is in.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub project: &'a Project,
    pub record: &'a ProjectItem,
}

#[derive(Clone, Copy)]
pub struct ItemKey {
    pub project: u64,
    pub id: u64,
}

impl<'a> Item<'a> {
    pub fn key(self) -> ItemKey {
        ItemKey { project: self.project.id, id: self.record.id }
    }

    /// Its issue or pull request, if it has one that the user can see.
    pub fn issue(self, view: &'a View) -> Option<&'a Issue> {
        self.record.content.filter(|key| view.may_read_in_project(*key)).and_then(|key| view.issue(key).ok())
    }

    pub fn is_redacted(self, view: &View) -> bool {
        self.record.content.is_some_and(|key| !view.may_read_in_project(key))
    }
}

impl Project {
    pub fn all_items(&self) -> impl Iterator<Item = Item<'_>> {
        self.items.iter().map(|record| Item { project: self, record })
    }

    pub fn field(&self, id: u64) -> Result<&ProjectField> {
        self.fields.iter().find(|field| field.id == id).ok_or_else(Error::not_found)
    }
}

impl View {
    pub fn project(&self, id: u64) -> Result<&Project> {
        self.projects().find(|project| project.id == id).ok_or_else(Error::not_found)
    }

    pub fn projects_of<'a>(&'a self, owner: &'a str) -> impl Iterator<Item = &'a Project> {
        self.projects().filter(move |project| project.owner.eq_ignore_ascii_case(owner))
    }

    pub fn project_item(&self, key: ItemKey) -> Result<Item<'_>> {
        self.project(key.project)?.all_items().find(|item| item.record.id == key.id).ok_or_else(Error::not_found)
    }

    /// The items that stand for `issue` in the projects that the user can see.
    pub fn project_items_of(&self, issue: IssueKey) -> impl Iterator<Item = Item<'_>> {
        self.projects().filter_map(move |project| Some(Item { project, record: project.item_of(issue)? }))
    }

    /// The intent of a change to a project, if the user has the role that it `needs` there.
    fn project_intent(&self, id: u64, kind: ChangeKind, needs: Role) -> Result<Intent> {
        let project = self.project(id)?;
        if self.project_role(project) < Some(needs) {
            return Err(self.denial(self.viewer()?.login.clone(), kind, needs));
        }
        let target = format!("project {}", project.full_name());
        Ok(Intent::on_account(kind, target).in_org(&project.owner, Part::Projects))
    }
}

impl Tx<'_> {
    /// The project, marked as updated now.
    fn project_mut(&mut self, id: u64) -> Result<&mut Project> {
        let now = self.now();
        let project = self.db_mut().projects.iter_mut().find(|it| it.id == id).ok_or_else(Error::not_found)?;
        project.updated_at = now;
        Ok(project)
    }

    fn item_mut(&mut self, key: ItemKey) -> Result<&mut ProjectItem> {
        let now = self.now();
        let items = &mut self.project_mut(key.project)?.items;
        let item = items.iter_mut().find(|item| item.id == key.id).ok_or_else(Error::not_found)?;
        item.updated_at = now;
        Ok(item)
    }

    /// Whoever may see it.
    fn any_project(&self, id: u64) -> Result<&Project> {
        self.db().projects.iter().find(|project| project.id == id).ok_or_else(Error::not_found)
    }

    /// GitHub has events only for the projects of an organisation.
    fn emit_to_owner(&mut self, owner: String, event: Event) -> Result<()> {
        if self.find_org(&owner).is_some() { self.emit(Scope::Org(owner), event) } else { Ok(()) }
    }

    fn emit_of_project(&mut self, id: u64, action: ProjectAction) -> Result<()> {
        let project = self.any_project(id)?.clone();
        self.emit_to_owner(project.owner.clone(), Event::Project(project.into(), action))
    }

    fn emit_of_item(&mut self, key: ItemKey, action: ItemAction) -> Result<()> {
        let project = self.any_project(key.project)?;
        let item = project.items.iter().find(|item| item.id == key.id).ok_or_else(Error::not_found)?;
        let content = match item.content {
            Some(issue) => {
                self.db().repo(issue.repo).ok_or_else(Error::not_found)?.get(issue.kind, issue.number)?.node_id()
            }
            None => project.id_of_part(NodeKind::DraftIssue, item.id),
        };
        let event = Event::ProjectItem {
            project: project.node_id(),
            id: project.id_of_part(NodeKind::ProjectItem, item.id),
            content,
            item: item.clone().into(),
            action,
        };
        self.emit_to_owner(project.owner.clone(), event)
    }
}

fn unprocessable<T>(message: impl Into<String>) -> Result<T> {
    Err(Error::Unprocessable(message.into()))
}
