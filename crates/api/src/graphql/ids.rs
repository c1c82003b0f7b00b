//! Following the global ids that arguments carry.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use super::error::Error;
use super::value::Value;
use forge::records::{Account, Issue, Repo};
use forge::{NodeId, NodeKind, View};

/// An id for an object that is no record, such as a language. `node` cannot follow it.
pub fn unlinked(prefix: &str, name: &str) -> Value<'static> {
    format!("{prefix}_{}", URL_SAFE_NO_PAD.encode(name)).into()
}

pub fn unknown(id: &str) -> Error {
    Error::new("NOT_FOUND", format!("Could not resolve to a node with the global id of '{id}'"))
}

/// What `lookup` finds for `id`, which must be of one of `kinds`.
pub fn find<T>(
    id: &str,
    kinds: &[NodeKind],
    lookup: impl FnOnce(NodeId) -> forge::Result<Option<T>>,
) -> Result<T, Error> {
    match NodeId::parse(id).filter(|parsed| kinds.contains(&parsed.kind)).map(lookup) {
        Some(Ok(Some(found))) => Ok(found),
        None | Some(Ok(None) | Err(forge::Error::NotFound(_))) => Err(unknown(id)),
        Some(Err(error)) => Err(error.into()),
    }
}

pub fn repo<'a>(view: &'a View, id: &str) -> Result<&'a Repo, Error> {
    find(id, &[NodeKind::Repository], |id| view.repo_by_id(id.repo).map(Some))
}

/// A user, a bot or an organisation.
pub fn account<'a>(view: &'a View, id: &str) -> Result<Account<'a>, Error> {
    find(id, &[NodeKind::User, NodeKind::Organization], |id| {
        let orgs = view.orgs().iter().map(Account::Org);
        Ok(orgs.chain(view.user_by_id(id.id).map(Account::User)).find(|account| account.node_id() == id))
    })
}

/// An issue or a pull request, as `kinds` allows.
pub fn issue<'a>(view: &'a View, id: &str, kinds: &[NodeKind]) -> Result<&'a Issue, Error> {
    inside_issue(view, id, kinds, |issue, id| (issue.node_id() == *id).then_some(issue))
}

/// What `pick` finds in the issue or pull request that `id` belongs to, such as a comment.
pub fn inside_issue<'a, T>(
    view: &'a View,
    id: &str,
    kinds: &[NodeKind],
    pick: impl FnOnce(&'a Issue, &NodeId) -> Option<T>,
) -> Result<T, Error> {
    find(id, kinds, |id| Ok(id.issue.map(|key| view.issue(key)).transpose()?.and_then(|issue| pick(issue, &id))))
}
