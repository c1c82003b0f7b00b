//! Brings a file as people write it, with records pasted from gh or the REST API, into the form
//! of `db.json`. A key that is not known to be derived stays, so that reading names it.

mod issue;
mod record;
mod repo;

use std::collections::HashMap;

use serde_json::{Map, Value, json};

pub use record::snake_case;

use super::complete::Mistake;
use crate::records::check_version;
use record::Record;

/// The repository of a file that names none.
const UNNAMED: &str = "acme/webshop";

/// Where each record that tidying has moved was in the file.
#[derive(Default)]
pub(super) struct Moves(HashMap<String, String>);

impl Moves {
    pub fn undo(&self, mistake: Mistake) -> Mistake {
        let (record, rest) = mistake.place.split_at(mistake.place.find(']').map_or(0, |end| end + 1));
        match self.0.get(record) {
            Some(written) => Mistake { place: format!("{written}{rest}"), ..mistake },
            None => mistake,
        }
    }
}

/// What pasted records say of the users, labels and milestones that they use.
#[derive(Default)]
struct Declared {
    users: Map<String, Value>,
    labels: Map<String, Value>,
    milestones: Map<String, Value>,
    /// The repository that an address names.
    repo: Option<String>,
}

pub(super) fn world(top: &mut Value) -> Result<Moves, Mistake> {
    if top.is_array() {
        *top = json!({ "issues": top.take() });
    }
    if let Some(version) = top["version"].as_u64() {
        check_version(version).map_err(|cause| Mistake { place: "version".into(), cause })?;
    }
    let Some(mut top) = Record::of(top) else {
        return Ok(Moves::default());
    };
    let mut declared = Declared::default();
    repo::people(&mut top, &mut declared);
    let moves = repo::tidy(&mut top, &mut declared);
    top.or_insert("repo", declared.repo.take().unwrap_or_else(|| UNNAMED.into()));
    top.each("repositories", |other| drop(repo::tidy(other, &mut declared)));
    top.declare("users", "login", declared.users);
    Ok(moves)
}
