//! The whole of `db.json`: the accounts, the primary repository at the top, and any others.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::{Account, Delivery, Fault, Indexed, Org, Project, Repo, RepoId, Team, User, name_key};
use crate::memo::Memo;

/// The newest format of `db.json` that this build reads, and the one that it writes.
pub const VERSION: u64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(default, deny_unknown_fields))]
pub struct Db {
    /// The format of this file.
    pub version: u64,
    /// Who commands run as, unless `--as` or a token says otherwise.
    pub viewer: String,
    /// Where editors find this file's JSON Schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// The highest id given out so far.
    pub last_id: u64,
    /// For each store, the layer that lists the git objects which this state has beyond its origin.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub layers: BTreeMap<String, String>,
    /// The seconds that `standin advance` has added to the clock.
    #[serde(skip_serializing_if = "super::is_default")]
    pub clock_ahead: u32,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub faults: Vec<Fault>,
    pub users: Indexed<User>,
    pub orgs: Vec<Org>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub projects: Vec<Project>,
    /// The highest project number given out so far, by the owner's login.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub project_numbers: BTreeMap<String, u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gists: Vec<super::Gist>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub apps: Vec<super::GithubApp>,
    /// The newest webhook deliveries, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub deliveries: Vec<Delivery>,
    #[serde(flatten)]
    pub primary: Repo,
    /// Further repositories, each with the keys that the primary one has at the top.
    #[serde(skip_serializing)]
    pub repositories: Vec<Repo>,
    #[serde(skip)]
    pub memo: Memo,
}

impl Db {
    /// The keys at the top that are not the primary repository's.
    pub const OWN_KEYS: &[&str] = &[
        "version",
        "viewer",
        "$schema",
        "last_id",
        "clock_ahead",
        "faults",
        "layers",
        "users",
        "orgs",
        "projects",
        "project_numbers",
        "gists",
        "apps",
        "deliveries",
        "repositories",
    ];

    pub fn user(&self, login: &str) -> Option<&User> {
        let found = self.users.binary_search_by(|user| compare_logins(&user.login, login));
        let built_in = || login.eq_ignore_ascii_case(crate::ci::ACTIONS_BOT).then(crate::bots::actions_bot);
        found.ok().map(|index| &self.users[index]).or_else(built_in)
    }

    /// The user whom a commit's email address belongs to.
    pub fn user_by_email(&self, email: &str) -> Option<&User> {
        if let Some(name) = email.strip_suffix("@users.noreply.github.com") {
            return self.user(name.split_once('+').map_or(name, |(_, login)| login));
        }
        self.users
            .candidates(|| name_key(email))
            .find(|user| user.email.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(email)))
    }

    pub fn org(&self, login: &str) -> Option<&Org> {
        self.orgs.iter().find(|org| org.login.eq_ignore_ascii_case(login))
    }

    /// The team called `ORG/SLUG`.
    pub fn team(&self, full_name: &str) -> Option<(&Org, &Team)> {
        let (org, slug) = full_name.split_once('/')?;
        let org = self.org(org)?;
        Some((org, org.teams.iter().find(|team| team.slug() == slug.to_lowercase())?))
    }

    pub fn account(&self, login: &str) -> Option<Account<'_>> {
        self.org(login).map(Account::Org).or_else(|| self.user(login).map(Account::User))
    }

    pub fn repos(&self) -> impl Iterator<Item = &Repo> {
        self.stored_repos().filter(|repo| !repo.deleted)
    }

    pub fn repo(&self, id: RepoId) -> Option<&Repo> {
        self.repos().find(|repo| repo.id == id)
    }

    pub(crate) fn repo_mut(&mut self, id: RepoId) -> Option<&mut Repo> {
        self.stored_repos_mut().find(|repo| repo.id == id && !repo.deleted)
    }

    /// With the primary one even if it was deleted.
    pub(crate) fn stored_repos(&self) -> impl Iterator<Item = &Repo> {
        std::iter::once(&self.primary).chain(&self.repositories)
    }

    /// The numbers of the stores that hold git objects, some more than once.
    pub(crate) fn stores(&self) -> impl Iterator<Item = u64> {
        self.stored_repos().map(|repo| repo.store).chain(self.gists.iter().map(|gist| gist.id))
    }

    pub(crate) fn stored_repos_mut(&mut self) -> impl Iterator<Item = &mut Repo> {
        std::iter::once(&mut self.primary).chain(&mut self.repositories)
    }
}

/// The order in which users are kept.
pub fn compare_logins(left: &str, right: &str) -> Ordering {
    let lower = |byte: u8| byte.to_ascii_lowercase();
    left.bytes().map(lower).cmp(right.bytes().map(lower))
}

// By hand, because serde's `flatten` buffers the whole file and loses the line of a mistake.
impl<'de> Deserialize<'de> for Db {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Db::default())
    }
}

impl<'de> Visitor<'de> for Db {
    type Value = Db;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object with a \"repo\"")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, map: A) -> Result<Db, A::Error> {
        let keys = PrimaryKeys { map, db: &mut self, seen: Vec::new() };
        self.primary = Repo::deserialize(MapAccessDeserializer::new(keys))?;
        Ok(self)
    }
}

/// Reads the world's own keys into `db` and passes the others on.
struct PrimaryKeys<'a, A> {
    map: A,
    db: &'a mut Db,
    seen: Vec<String>,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for PrimaryKeys<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        while let Some(key) = self.map.next_key::<String>()? {
            if self.seen.contains(&key) {
                return Err(de::Error::custom(format!("duplicate field `{key}`")));
            }
            match key.as_str() {
                "version" => self.db.version = check_version(self.map.next_value()?).map_err(de::Error::custom)?,
                "viewer" => self.db.viewer = self.map.next_value()?,
                "$schema" => self.db.schema = self.map.next_value()?,
                "last_id" => self.db.last_id = self.map.next_value()?,
                "layers" => self.db.layers = self.map.next_value()?,
                "clock_ahead" => self.db.clock_ahead = self.map.next_value()?,
                "faults" => {
                    self.db.faults = self.map.next_value()?;
                    self.db.faults.iter().try_for_each(Fault::check).map_err(de::Error::custom)?;
                }
                "users" => self.db.users = self.map.next_value()?,
                "apps" => self.db.apps = self.map.next_value()?,
                "orgs" => self.db.orgs = self.map.next_value()?,
                "projects" => self.db.projects = self.map.next_value()?,
                "project_numbers" => self.db.project_numbers = self.map.next_value()?,
                "gists" => self.db.gists = self.map.next_value()?,
                "deliveries" => self.db.deliveries = self.map.next_value()?,
                "repositories" => self.db.repositories = self.map.next_value()?,
                _ => return seed.deserialize(key.into_deserializer()).map(Some),
            }
            self.seen.push(key);
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.map.next_value_seed(seed)
    }
}

pub fn check_version(version: u64) -> Result<u64, String> {
    if version > VERSION {
        return Err(format!("format {version} is newer than this standin reads ({VERSION}); upgrade standin"));
    }
    Ok(version)
}
