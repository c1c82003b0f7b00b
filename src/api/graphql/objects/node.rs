//! `node(id:)`: the object behind any global id.

use super::git_object::GitObject;
use super::git_ref::Ref;
use crate::api::graphql::prelude::*;
use crate::forge::{NodeId, NodeKind, View};

pub fn node<'a>(view: &'a View, id: &str) -> Resolved<'a> {
    let kind = NodeId::parse(id).ok_or_else(|| ids::unknown(id))?.kind;
    let kinds = &[kind];
    Ok(match kind {
        NodeKind::User | NodeKind::Organization => ids::account(view, id)?.into(),
        NodeKind::Repository => ids::repo(view, id)?.into(),
        NodeKind::Ref => ids::find(id, kinds, |id| {
            Ok(Ref::named(view.repo_by_id(id.repo)?, &id.name))
        })?
        .into(),
        NodeKind::Commit | NodeKind::Tree | NodeKind::Blob | NodeKind::Tag => {
            ids::find(id, kinds, |id| {
                let Ok(sha) = id.name.parse() else {
                    return Ok(None);
                };
                GitObject::find(view, view.repo_by_id(id.repo)?, sha)
            })?
            .into()
        }
        _ => return Err(Error::Gap(format!("finding a {kind:?} by its global id"))),
    })
}
