//! `RepositoryRuleset` and its parts, and `RepositoryCodeowners`.

use serde_json::{Value as Json, json};

use super::team::TeamOf;
use crate::graphql::prelude::*;
use forge::records::{ActorType, BypassActor, Repo, Rule};
use forge::rulesets::{Held, Holder};
use forge::store::snake_case;
use forge::{NodeKind, View};

/// `ruleset` and `rulesets`, of a repository or an organisation.
pub fn field<'a>(holder: Holder<'a>, f: &Field<'a>) -> Resolved<'a> {
    let mut all = f
        .view
        .rulesets(holder, f.flag("includeParents"))
        .map_err(|_| Error::forbidden(format!("Only the owners of {} can read its rulesets.", holder.name())))?;
    if f.name == "ruleset" {
        let id = f.number("databaseId");
        return Ok(all.into_iter().find(|held| held.ruleset.id == id).into());
    }
    if let Some(targets) = f.strs("targets") {
        all.retain(|held| targets.iter().any(|target| target.eq_ignore_ascii_case(held.ruleset.target.word())));
    }
    f.connection(all, |held| held)
}

pub fn find<'a>(view: &'a View, id: &str) -> Result<Held<'a>, Error> {
    ids::find(id, &[NodeKind::Ruleset], |id| {
        let holders = match id.repo {
            0 => view.orgs().iter().map(Holder::Org).collect(),
            repo => vec![Holder::Repo(view.repo_by_id(repo)?)],
        };
        Ok(holders.into_iter().find_map(|holder| view.ruleset(holder, id.id, false).ok()))
    })
}

/// `Ref.rules`.
pub fn rules_of_ref<'a>(repo: &'a Repo, name: &str, f: &Field<'a>) -> Resolved<'a> {
    let mut rules: Vec<_> = f.view.rulesets_of_ref(repo, name).into_iter().flat_map(rules).collect();
    let (field, is_descending) = f.order().unwrap_or_default();
    match field {
        "TYPE" => rules.sort_by_key(|RuleOf(_, rule)| rule.word()),
        "CREATED_AT" => rules.sort_by_key(|RuleOf(held, _)| held.ruleset.created_at),
        _ => rules.sort_by_key(|RuleOf(held, _)| held.ruleset.updated_at),
    }
    if is_descending {
        rules.reverse();
    }
    f.connection(rules, |rule| rule)
}

fn rules(held: Held<'_>) -> impl Iterator<Item = RuleOf<'_>> {
    held.ruleset.rules.iter().map(move |rule| RuleOf(held, rule))
}

impl Object for Held<'_> {
    fn type_name(&self) -> &'static str {
        "RepositoryRuleset"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { holder, ruleset } = *self;
        Ok(match f.name {
            "id" => self.node_id().into(),
            "databaseId" => ruleset.id.into(),
            "name" => (&ruleset.name).into(),
            "target" => Value::upper(ruleset.target.word()),
            "enforcement" => Value::upper(ruleset.enforcement.word()),
            "createdAt" => ruleset.created_at.into(),
            "updatedAt" => ruleset.updated_at.into(),
            "source" => match holder {
                Holder::Repo(repo) => repo.into(),
                Holder::Org(org) => org.into(),
            },
            "conditions" => Settings("RepositoryRuleConditions", json!(ruleset.conditions)).into(),
            "rules" => {
                let kind = f.str("type");
                let is_meant =
                    |RuleOf(_, rule): &RuleOf| kind.is_none_or(|kind| kind.eq_ignore_ascii_case(&rule.word()));
                f.connection(rules(*self).filter(is_meant), |rule| rule)?
            }
            "bypassActors" => {
                let actors = f.connection(&ruleset.bypass_actors, |actor| bypass_actor(f.view, *self, actor))?;
                f.view.may_edit_rulesets(holder).then_some(actors).into()
            }
            _ => return Err(f.gap()),
        })
    }
}

fn bypass_actor<'a>(view: &'a View, held: Held<'a>, actor: &BypassActor) -> Value<'a> {
    let id = actor.actor_id.unwrap_or(0);
    let mut teams = view.orgs().iter().flat_map(|org| org.teams.iter().map(move |team| TeamOf(org, team)));
    let account = match actor.actor_type {
        ActorType::Team => teams.find(|TeamOf(_, team)| team.id == id).into(),
        ActorType::User => view.user_by_id(id).into(),
        ActorType::Integration => Value::Error(Error::Gap("an App as the actor of a bypass".into())),
        _ => Value::Null,
    };
    record([
        ("id", ids::unlinked("RRBA", &format!("{} {} {id}", held.ruleset.id, actor.actor_type))),
        ("actor", account),
        ("bypassMode", Value::upper(actor.bypass_mode.word())),
        ("deployKey", (actor.actor_type == ActorType::DeployKey).into()),
        ("organizationAdmin", (actor.actor_type == ActorType::OrganizationAdmin).into()),
        ("enterpriseOwner", false.into()),
        ("repositoryRoleDatabaseId", actor.role().map(|_| id).into()),
        ("repositoryRoleName", actor.role().map(|role| role.word()).into()),
        ("repositoryRuleset", held.into()),
    ])
}

struct RuleOf<'a>(Held<'a>, &'a Rule);

impl Object for RuleOf<'_> {
    fn type_name(&self) -> &'static str {
        "RepositoryRule"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(held, rule) = *self;
        Ok(match f.name {
            "id" => ids::unlinked("RRU", &format!("{} {}", held.ruleset.id, rule.word())),
            "type" => Value::upper(&rule.word()),
            "repositoryRuleset" => held.into(),
            "parameters" => {
                parameters_type(rule).map(|name| Settings(name, rule.to_json()["parameters"].take())).into()
            }
            _ => return Err(f.gap()),
        })
    }
}

fn parameters_type(rule: &Rule) -> Option<&'static str> {
    Some(match rule {
        Rule::RequiredDeployments { .. } => "RequiredDeploymentsParameters",
        Rule::PullRequest { .. } => "PullRequestParameters",
        Rule::RequiredStatusChecks { .. } => "RequiredStatusChecksParameters",
        Rule::CommitMessagePattern { .. } => "CommitMessagePatternParameters",
        Rule::CommitAuthorEmailPattern { .. } => "CommitAuthorEmailPatternParameters",
        Rule::CommitterEmailPattern { .. } => "CommitterEmailPatternParameters",
        Rule::BranchNamePattern { .. } => "BranchNamePatternParameters",
        Rule::TagNamePattern { .. } => "TagNamePatternParameters",
        Rule::Creation | Rule::Update {} | Rule::Deletion | Rule::NonFastForward | Rule::RequiredLinearHistory => {
            return None;
        }
    })
}

/// An object of the named type, whose fields are those of REST under other names. What REST leaves out is off.
struct Settings(&'static str, Json);

impl Object for Settings {
    fn type_name(&self) -> &'static str {
        self.0
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(setting(f, &self.1[snake_case(f.name)]))
    }
}

fn setting<'a>(f: &Field, value: &'a Json) -> Value<'a> {
    let type_name = f.selected[0].definition.ty.name();
    match value {
        Json::Null if type_name == "Boolean" => false.into(),
        Json::Null => Value::Null,
        Json::Bool(is_on) => (*is_on).into(),
        Json::Number(id) if type_name == "ID" => {
            id.as_u64().map(|id| forge::NodeId::in_repo(NodeKind::Repository, id, 0)).into()
        }
        Json::Number(number) => number.as_i64().into(),
        Json::String(text) if type_name == "String" => text.into(),
        Json::String(word) => Value::upper(word),
        Json::Array(items) => Value::list(items.iter().map(|item| setting(f, item))),
        Json::Object(_) => Settings(type_name, value.clone()).into(),
    }
}

/// `Repository.codeowners`.
pub fn codeowners<'a>(repo: &Repo, f: &Field<'a>) -> Resolved<'a> {
    let Ok(commit) = f.view.git(repo)?.resolve(repo, f.str("refName").unwrap_or(&repo.default_branch)) else {
        return Ok(Value::Null);
    };
    let Some(file) = f.view.code_owners(repo, commit)? else {
        return Ok(Value::Null);
    };
    let errors = file.errors.into_iter().map(|error| {
        record([
            ("message", error.message().into()),
            ("line", error.line.into()),
            ("column", error.column.into()),
            ("kind", error.kind.into()),
            ("path", file.path.into()),
            ("source", error.source.into()),
            ("suggestion", error.suggestion.into()),
        ])
    });
    Ok(record([("errors", Value::list(errors))]))
}
