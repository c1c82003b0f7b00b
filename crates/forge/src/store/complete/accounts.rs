//! Completes users and organisations, declaring those that are only used.

use std::collections::{BTreeSet, HashMap};

use super::{Checked, Context, mistake};
use crate::records::{Db, IssueType, Org, User, compare_logins};
use crate::{Role, Time, names};

/// The users that a file declares or uses.
pub(super) struct People {
    /// Each login in lower case, with its own spelling.
    spellings: HashMap<String, String>,
    /// Those met in the repository that is being completed.
    pub met: BTreeSet<String>,
}

impl People {
    pub fn declared(db: &Db) -> Checked<Self> {
        let mut spellings = HashMap::new();
        for (position, user) in db.users.iter().enumerate() {
            if spellings.insert(user.login.to_lowercase(), user.login.clone()).is_some() {
                return mistake(format!("users[{position}].login"), format!("{} is declared twice", user.login));
            }
        }
        Ok(Self { spellings, met: BTreeSet::new() })
    }

    pub fn meet(&mut self, login: &mut String) {
        if self.met.contains(login) {
            return;
        }
        let typed = login.trim().trim_start_matches('@');
        *login = self.spellings.entry(typed.to_lowercase()).or_insert_with(|| typed.to_owned()).clone();
        self.met.insert(login.clone());
    }
}

/// The file's `viewer`, else an admin of the primary repository, else its first user.
pub(super) fn viewer(db: &Db) -> String {
    let admin = db.primary.roles.iter().find(|(_, role)| **role == Role::Admin).map(|(login, _)| login);
    let named = Some(&db.viewer).filter(|viewer| !viewer.is_empty());
    named.or(admin).or(db.users.first().map(|user| &user.login)).map_or("viewer", String::as_str).to_owned()
}

pub(super) fn complete(db: &mut Db, context: &mut Context) -> Checked {
    declare_owners(db, context);
    for org in &mut db.orgs {
        complete_org(org, context);
    }
    db.users.sort_by(|left, right| compare_logins(&left.login, &right.login));
    let undeclared = context.people.spellings.values().filter(|login| db.user(login).is_none());
    let undeclared: Vec<_> = undeclared.map(|login| User { login: login.clone(), ..User::default() }).collect();
    db.users.extend(undeclared);
    db.users.sort_by(|left, right| compare_logins(&left.login, &right.login));
    for user in &mut db.users {
        if !names::is_login(&user.login) {
            return mistake("", format!("{:?} is used as a login, which is letters, digits and hyphens", user.login));
        }
        context.ids.fill(&mut user.id, format_args!("user {}", user.login), 0);
        user.created_at.fill(Time::UNDATED);
    }
    Ok(())
}

/// An owner that is not a user is an organisation, owned by the repository's admins.
fn declare_owners(db: &mut Db, context: &Context) {
    let mut declared: Vec<Org> = Vec::new();
    for repo in db.stored_repos() {
        let owner = repo.owner();
        let is_known = context.people.spellings.contains_key(&owner.to_lowercase())
            || db.orgs.iter().chain(&declared).any(|org| org.login.eq_ignore_ascii_case(owner));
        if !is_known {
            let admins = repo.roles.iter().filter(|(_, role)| **role == Role::Admin);
            let owners = admins.map(|(login, _)| login.clone()).collect();
            declared.push(Org { login: owner.to_owned(), owners, ..Org::default() });
        }
    }
    db.orgs.extend(declared);
}

fn complete_org(org: &mut Org, context: &mut Context) {
    if org.id == 0 && org.issue_types.is_empty() {
        let standard = [
            ("Task", "Work to be done", "yellow"),
            ("Bug", "Something is broken", "red"),
            ("Feature", "Something new", "blue"),
        ];
        org.issue_types.extend(standard.map(|(name, description, color)| IssueType {
            name: name.into(),
            id: 0,
            description: Some(description.into()),
            color: Some(color.into()),
        }));
    }
    context.ids.fill(&mut org.id, format_args!("org {}", org.login), 0);
    org.created_at.fill(Time::UNDATED);
    org.owners.iter_mut().chain(&mut org.members).for_each(|login| context.person(login));
    for (position, team) in org.teams.iter_mut().enumerate() {
        context.ids.fill(&mut team.id, format_args!("org {} teams", org.login), position);
        team.created_at.fill(org.created_at);
        team.maintainers.iter_mut().chain(&mut team.members).for_each(|login| context.person(login));
    }
    for (position, issue_type) in org.issue_types.iter_mut().enumerate() {
        context.ids.fill(&mut issue_type.id, format_args!("org {} types", org.login), position);
    }
}
