//! Fills in what a hand-written `db.json` leaves out, the same way on every load, and checks
//! what types alone cannot.

mod accounts;
mod apps;
mod belongings;
mod discussions;
mod governance;
mod hooks;
mod issue;
mod links;
mod projects;
mod pull;
mod releases;
mod repo;
mod runs;
mod settings;
mod unique;

use std::collections::HashSet;

use super::ids::Ids;
use crate::records::{Db, VERSION};
use crate::world::World;
use accounts::People;

pub(super) struct Mistake {
    /// The way to it from the top of the file: `issues[3].state`.
    pub place: String,
    pub cause: String,
}

type Checked<T = ()> = Result<T, Mistake>;

fn mistake<T>(place: impl Into<String>, cause: impl Into<String>) -> Checked<T> {
    Err(Mistake { place: place.into(), cause: cause.into() })
}

impl std::fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let separator = if self.place.is_empty() { "" } else { ": " };
        write!(formatter, "{}{separator}{}", self.place.escape_debug(), self.cause)
    }
}

impl Mistake {
    fn under(self, parent: impl std::fmt::Display) -> Self {
        Self { place: format!("{parent}.{}", self.place), ..self }
    }
}

/// What completing any record needs.
struct Context {
    ids: Ids,
    people: People,
    /// Who wrote what names no author.
    viewer: String,
}

impl Context {
    /// Spells `login` as its user does, declaring the user if the file has not.
    fn person(&mut self, login: &mut String) {
        if login.is_empty() {
            login.clone_from(&self.viewer);
        }
        self.people.meet(login);
    }

    /// A person, or a team as `ORG/SLUG`.
    fn reviewer(&mut self, name: &mut String) {
        if !name.contains('/') {
            self.person(name);
        }
    }
}

pub(super) fn complete(db: &mut Db, world: Option<&World>) -> Checked {
    if db.version == 0 {
        db.version = VERSION;
    }
    let ids = Ids::besides(unique::given_ids(db)?);
    let mut context = Context { ids, people: People::declared(db)?, viewer: accounts::viewer(db) };
    context.people.meet(&mut context.viewer);
    db.viewer.clone_from(&context.viewer);

    let mut names = HashSet::new();
    let mut fresh = Vec::new();
    for (position, repo) in db.stored_repos_mut().enumerate() {
        let mut completed = repo::complete(repo, world, &mut context, &mut fresh);
        if !repo.deleted && !names.insert(repo.full_name.to_lowercase()) {
            completed = mistake("repo", format!("{} is declared twice", repo.full_name));
        }
        completed.map_err(|mistake| match position {
            0 => mistake,
            _ => mistake.under(format_args!("repositories[{}]", position - 1)),
        })?;
    }
    settings::complete_accounts(db)?;
    links::complete(db, &fresh, &mut context)?;
    projects::complete(db, &mut context)?;
    belongings::complete_gists(db, &mut context)?;
    belongings::complete_keys(db, &mut context)?;
    apps::declare_bots(db, &mut context);
    accounts::complete(db, &mut context)?;
    apps::complete(db, &mut context)?;
    governance::complete_orgs(db, &mut context)?;
    hooks::complete(db, &mut context)?;
    db.last_id = db.last_id.max(context.ids.last());
    Ok(())
}
