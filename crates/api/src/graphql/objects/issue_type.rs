//! `IssueType`.

use crate::graphql::prelude::*;
use forge::records::{IssueType, Repo};
use forge::{NodeKind, View};

pub fn named<'a>(view: &'a View, repo: &Repo, name: &str) -> Option<&'a IssueType> {
    view.issue_types(repo).iter().find(|known| known.name.eq_ignore_ascii_case(name))
}

pub fn find<'a>(view: &'a View, id: &str) -> Result<&'a IssueType, Error> {
    let mut all = view.orgs().iter().flat_map(|org| &org.issue_types);
    ids::find(id, &[NodeKind::IssueType], |id| Ok(all.find(|known| known.id == id.id)))
}

pub fn connection<'a>(types: &'a [IssueType], f: &Field<'a>) -> Resolved<'a> {
    let mut types: Vec<_> = types.iter().collect();
    let (field, is_descending) = f.order().unwrap_or_default();
    if field == "NAME" {
        types.sort_by_key(|known| &known.name);
    }
    if is_descending {
        types.reverse();
    }
    f.connection(types, |known| known)
}

impl Object for &IssueType {
    fn type_name(&self) -> &'static str {
        "IssueType"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "id" => self.node_id().into(),
            "name" => (&self.name).into(),
            "description" => (&self.description).into(),
            "color" => Value::upper(self.color.as_deref().unwrap_or("gray")),
            "isEnabled" => true.into(),
            "isPrivate" => false.into(),
            _ => return Err(f.gap()),
        })
    }
}
