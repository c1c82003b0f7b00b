//! Making, editing and deleting rulesets.

use serde_json::{Value, json};

use super::{Holder, Source, keep_enforced};
use crate::events::{Changes, Event, Revision, Scope};
use crate::records::{ActorType, Ruleset};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Part, Result, Tx, View, pulls};

const MOST_RULESETS: usize = 75;

/// Makes a ruleset, or with an `id` replaces those of its fields that are given.
pub struct SaveRuleset {
    pub source: Source,
    pub id: Option<u64>,
    /// In REST's form.
    pub fields: Value,
}

impl Change for SaveRuleset {
    type Output = u64;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(self.source.intent())
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let holder = tx.holder(&self.source)?;
        let others = tx.rulesets(holder, false)?;
        let before = self.id.map(|id| tx.ruleset(holder, id, false)).transpose()?.map(|held| held.ruleset.clone());
        let mut after = amended(before.as_ref(), self.fields)?;
        let is_taken = others.iter().any(|held| held.ruleset.name == after.name && Some(held.ruleset.id) != self.id);
        let fault = match after.fault(matches!(holder, Holder::Org(_))) {
            None if is_taken => Some("Name must be unique".into()),
            None if before.is_none() && others.len() >= MOST_RULESETS => {
                Some(format!("There can be at most {MOST_RULESETS} rulesets"))
            }
            fault => fault.or_else(|| unknown_actor(tx, holder, &after)),
        };
        if let Some(fault) = fault {
            return Err(Error::invalid("RepositoryRuleset", "", "custom", fault));
        }
        after.id = self.id.unwrap_or_else(|| tx.new_id());
        after.updated_at = tx.now();
        after.created_at.fill(tx.now());
        let rulesets = self.source.rulesets_mut(tx)?;
        match rulesets.iter_mut().find(|old| old.id == after.id) {
            Some(old) => old.clone_from(&after),
            None => rulesets.push(after.clone()),
        }
        let id = after.id;
        let revision = before.map_or(Revision::Created, |before| Revision::Edited(changes(&before, &after)));
        self.source.conclude(tx, after, revision)?;
        Ok(id)
    }
}

fn amended(before: Option<&Ruleset>, mut fields: Value) -> Result<Ruleset> {
    keep_enforced(&mut fields)?;
    let mut whole = before.map_or(json!({}), |before| json!(before));
    for (key, value) in fields.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null()) {
        whole[key] = value.clone();
    }
    serde_path_to_error::deserialize(whole).map_err(|error| {
        let place = error.path().to_string().replace(['.', '['], "/").replace(']', "");
        Error::Unprocessable(format!("Invalid request.\n\nInvalid property /{place}: {}.", error.inner()))
    })
}

fn unknown_actor(view: &View, holder: Holder, ruleset: &Ruleset) -> Option<String> {
    let org = view.find_org(holder.name().split('/').next()?);
    let unknown = ruleset.bypass_actors.iter().find(|actor| match (actor.actor_type, actor.actor_id) {
        (ActorType::Team, Some(id)) => !org.is_some_and(|org| org.teams.iter().any(|team| team.id == id)),
        (ActorType::User, Some(id)) => view.user_by_id(id).is_none(),
        (ActorType::OrganizationAdmin, _) => org.is_none(),
        _ => false,
    })?;
    Some(format!("Actor {} must be part of the ruleset source or owner organization", unknown.actor_type))
}

fn changes(before: &Ruleset, after: &Ruleset) -> Changes {
    let mut changes = Changes::default().with("name", &before.name, &after.name);
    changes = changes.with("enforcement", &before.enforcement, &after.enforcement);
    let only_in = |these: &Ruleset, those: &Ruleset| -> Vec<Value> {
        these.rules.iter().filter(|rule| !those.rules.contains(rule)).map(|rule| rule.to_json()).collect()
    };
    if before.rules != after.rules {
        changes.0.insert("rules".into(), json!({ "added": only_in(after, before), "deleted": only_in(before, after) }));
    }
    changes
}

pub struct DeleteRuleset {
    pub source: Source,
    pub id: u64,
}

impl Change for DeleteRuleset {
    type Output = ();

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(self.source.intent())
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let gone = tx.ruleset(tx.holder(&self.source)?, self.id, false)?.ruleset.clone();
        self.source.rulesets_mut(tx)?.retain(|ruleset| ruleset.id != self.id);
        self.source.conclude(tx, gone, Revision::Deleted)
    }
}

impl Source {
    fn intent(&self) -> Intent {
        match self {
            Self::Repo(id) => Intent::on_repo(ChangeKind::Ruleset, *id, "ruleset"),
            Self::Org(login) => Intent::on_account(ChangeKind::Ruleset, login).in_org(login, Part::OrgAdministration),
        }
    }

    fn rulesets_mut<'a>(&self, tx: &'a mut Tx) -> Result<&'a mut Vec<Ruleset>> {
        Ok(match self {
            Self::Repo(id) => &mut tx.repo_mut(*id)?.rulesets,
            Self::Org(login) => &mut tx.org_mut(login).ok_or_else(Error::not_found)?.rulesets,
        })
    }

    /// Yields the event, and merges the pull requests that no rule holds back any longer.
    fn conclude(&self, tx: &mut Tx, ruleset: Ruleset, revision: Revision) -> Result<()> {
        let (scope, repos) = match self {
            Self::Repo(id) => (Scope::Repo(*id), vec![*id]),
            Self::Org(login) => {
                let owned = tx.repos().filter(|repo| repo.owner().eq_ignore_ascii_case(login));
                (Scope::Org(login.clone()), owned.map(|repo| repo.id).collect())
            }
        };
        tx.retarget(format_args!("ruleset {}", ruleset.name));
        tx.emit(scope, Event::Ruleset(self.clone(), Box::new(ruleset), revision))?;
        repos.into_iter().try_for_each(|repo| pulls::merge_waiting(tx, repo))
    }
}
