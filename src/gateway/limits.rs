//! From a policy's words to the permits of a session.

use std::path::PathBuf;

use forge::{ChangeKind, Forge, Permits, RefLimits};
use globset::Glob;
use shell::{Policy, PolicyError, WriteLimits};

const EVERY_KIND: &str = "*";

/// What one policy file permits.
pub struct Limits {
    pub path: PathBuf,
    names_changes: bool,
    names_branches: bool,
    everyone: Permits,
    users: Vec<(String, Permits)>,
}

impl Limits {
    pub fn read(policy: &Policy, forge: &Forge) -> Result<Vec<Self>, PolicyError> {
        let read = |written: WriteLimits| {
            Self::of_file(&written, forge).map_err(|message| PolicyError { path: written.path.into(), message })
        };
        policy.write_limits().map(read).collect()
    }

    fn of_file(written: &WriteLimits, forge: &Forge) -> Result<Self, String> {
        let mut everyone = refs(written)?;
        if let Some(names) = written.changes {
            everyone = everyone.and(kinds(names).map_err(|mistake| format!("changes: {mistake}"))?);
        }
        let mut users = Vec::new();
        for (login, user) in written.users {
            // A misspelt name would leave the real user with all their rights.
            if !forge.world().is_live()
                && forge.store().load().map_err(|error| error.to_string())?.user(login).is_none()
            {
                return Err(format!("users.{login}: this world has no such user"));
            }
            users.push((login.clone(), kinds(&user.changes).map_err(|mistake| format!("users.{login}: {mistake}"))?));
        }
        Ok(Self {
            path: written.path.into(),
            names_changes: written.changes.is_some(),
            names_branches: written.branches.is_some(),
            everyone,
            users,
        })
    }

    /// In a live world, what no file names is not allowed.
    pub fn live_defaults<'a, I: Iterator<Item = &'a Self>>(files: impl Fn() -> I) -> Permits {
        if !files().any(|file| file.names_changes) {
            Permits::READ_ONLY
        } else if !files().any(|file| file.names_branches) {
            Permits::Refs(RefLimits { patterns: Some(Vec::new()), may_force: false, may_delete: false })
        } else {
            Permits::All
        }
    }

    pub fn of(&self, login: Option<&str>) -> Permits {
        let mut permits = self.everyone.clone();
        for (user, own) in &self.users {
            if login.is_some_and(|login| login.eq_ignore_ascii_case(user)) {
                permits = permits.and(own.clone());
            }
        }
        permits
    }
}

fn kinds(names: &[String]) -> Result<Permits, String> {
    let named = names.iter().filter(|name| *name != EVERY_KIND).map(|name| name.parse::<ChangeKind>());
    let kinds: Vec<_> = named.collect::<Result<_, _>>()?;
    Ok(if kinds.len() < names.len() { Permits::All } else { Permits::Only(kinds) })
}

/// A file that names `branches` allows no forcing or deleting unless it says so, offline as live.
fn refs(written: &WriteLimits) -> Result<Permits, String> {
    let patterns = written.branches.map(|patterns| patterns.iter().map(|pattern| Glob::new(pattern)).collect());
    let patterns: Option<Vec<_>> = patterns.transpose().map_err(|error| format!("branches: {error}"))?;
    Ok(Permits::Refs(RefLimits {
        may_force: written.force_push.unwrap_or(patterns.is_none()),
        may_delete: written.delete_branches.unwrap_or(patterns.is_none()),
        patterns,
    }))
}
