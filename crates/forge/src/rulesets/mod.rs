//! Rulesets: who has them, which refs they cover, and who may bypass them. [`Guard`](crate::Guard) enforces them.

mod changes;
mod validity;

pub use changes::{DeleteRuleset, SaveRuleset};
pub use validity::{is_off, keep_enforced};

use serde_json::Value;

use crate::protection::matches;
use crate::records::{
    ActorType, BypassActor, BypassMode, Enforcement, NameCondition, Org, Repo, RepoId, Rule, RuleTarget, Ruleset,
};
use crate::{Error, Level, NodeId, NodeKind, Part, Result, Role, View, ci};

/// The roles that can be given a bypass, by GitHub's ids for them.
const ROLES: [(u64, Role); 3] = [(2, Role::Maintain), (4, Role::Write), (5, Role::Admin)];

/// Who has a ruleset.
#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Repo(RepoId),
    /// By its login.
    Org(String),
}

#[derive(Clone, Copy)]
pub enum Holder<'a> {
    Repo(&'a Repo),
    Org(&'a Org),
}

/// A ruleset, with who has it.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    pub holder: Holder<'a>,
    pub ruleset: &'a Ruleset,
}

impl<'a> Holder<'a> {
    pub fn source(self) -> Source {
        match self {
            Self::Repo(repo) => Source::Repo(repo.id),
            Self::Org(org) => Source::Org(org.login.clone()),
        }
    }

    pub fn name(self) -> &'a str {
        match self {
            Self::Repo(repo) => &repo.full_name,
            Self::Org(org) => &org.login,
        }
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Self::Repo(_) => "Repository",
            Self::Org(_) => "Organization",
        }
    }

    fn own(self) -> impl Iterator<Item = Held<'a>> {
        let rulesets = match self {
            Self::Repo(repo) => &repo.rulesets,
            Self::Org(org) => &org.rulesets,
        };
        rulesets.iter().map(move |ruleset| Held { holder: self, ruleset })
    }
}

impl Held<'_> {
    pub fn node_id(self) -> NodeId {
        match self.holder {
            Holder::Repo(repo) => NodeId::in_repo(NodeKind::Ruleset, repo.id, self.ruleset.id),
            Holder::Org(_) => NodeId::account(NodeKind::Ruleset, self.ruleset.id),
        }
    }
}

impl NameCondition {
    fn takes(&self, is_meant: impl Fn(&str) -> bool) -> bool {
        let any = |patterns: &[String]| patterns.iter().any(|pattern| pattern == "~ALL" || is_meant(pattern));
        any(&self.include) && !any(&self.exclude)
    }
}

impl RuleTarget {
    pub(crate) fn prefix(self) -> &'static str {
        match self {
            Self::Branch => "refs/heads/",
            Self::Tag => "refs/tags/",
        }
    }
}

impl Ruleset {
    fn covers_repo(&self, repo: &Repo) -> bool {
        let name = repo.name().to_lowercase();
        let is_meant = |pattern: &str| pattern.eq_ignore_ascii_case(&name) || matches(&pattern.to_lowercase(), &name);
        self.conditions.repository_name.as_ref().is_some_and(|names| names.takes(is_meant))
            || self.conditions.repository_id.as_ref().is_some_and(|ids| ids.repository_ids.contains(&repo.id))
    }

    fn covers_ref(&self, repo: &Repo, name: &str) -> bool {
        let is_meant = |pattern: &str| match pattern {
            "~DEFAULT_BRANCH" => name.strip_prefix("refs/heads/") == Some(&repo.default_branch),
            _ => pattern == name || matches(pattern, name),
        };
        name.starts_with(self.target.prefix())
            && self.conditions.ref_name.as_ref().is_some_and(|names| names.takes(is_meant))
    }
}

impl Rule {
    /// As REST gives it, with the settings that can only be off.
    pub fn to_json(&self) -> Value {
        let mut rule = serde_json::to_value(self).expect("a rule has text keys only");
        if let Self::PullRequest { parameters } = self {
            rule["parameters"]["require_last_push_approval"] = false.into();
            rule["parameters"]["required_reviewers"] = Value::Array(Vec::new());
            if parameters.allowed_merge_methods.is_none() {
                rule["parameters"]["allowed_merge_methods"] = ["merge", "squash", "rebase"].into();
            }
        }
        rule
    }

    pub fn word(&self) -> String {
        self.to_json()["type"].as_str().unwrap_or_default().to_owned()
    }
}

impl BypassActor {
    pub fn role(&self) -> Option<Role> {
        let known = ROLES.iter().find(|(id, _)| Some(*id) == self.actor_id);
        known.filter(|_| self.actor_type == ActorType::RepositoryRole).map(|(_, role)| *role)
    }

    fn is_the_user(&self, view: &View, repo: &Repo) -> bool {
        let Ok(user) = view.viewer() else {
            return false;
        };
        let org = view.find_org(repo.owner());
        match self.actor_type {
            ActorType::RepositoryRole => self.role().is_some_and(|role| view.has_role(repo, role)),
            ActorType::OrganizationAdmin => org.is_some_and(|org| org.has_owner(&user.login)),
            ActorType::Team => {
                let mut teams = org.iter().flat_map(|org| &org.teams);
                teams.any(|team| Some(team.id) == self.actor_id && team.has_member(&user.login))
            }
            ActorType::User => Some(user.id) == self.actor_id,
            ActorType::Integration => user.login == ci::ACTIONS_BOT && self.actor_id == Some(ci::APP_ID),
            // Nobody signs in to a world with a key.
            ActorType::DeployKey => false,
        }
    }
}

impl View {
    pub fn holder(&self, source: &Source) -> Result<Holder<'_>> {
        Ok(match source {
            Source::Repo(id) => Holder::Repo(self.repo_by_id(*id)?),
            Source::Org(login) => Holder::Org(self.org(login)?),
        })
    }

    /// Whoever sees a repository may read its rulesets, but only owners may list an organisation's.
    pub fn rulesets<'a>(&'a self, holder: Holder<'a>, with_parents: bool) -> Result<Vec<Held<'a>>> {
        match holder {
            Holder::Repo(repo) if with_parents => Ok(self.rulesets_over(repo).collect()),
            Holder::Org(_) if !self.may_edit_rulesets(holder) => Err(Error::not_found()),
            _ => Ok(holder.own().collect()),
        }
    }

    pub fn ruleset<'a>(&'a self, holder: Holder<'a>, id: u64, with_parents: bool) -> Result<Held<'a>> {
        self.rulesets(holder, with_parents)?.into_iter().find(|held| held.ruleset.id == id).ok_or_else(Error::not_found)
    }

    /// Only they are told who may bypass one.
    pub fn may_edit_rulesets(&self, holder: Holder) -> bool {
        match holder {
            Holder::Repo(repo) => self.has_access(repo, Role::Admin, Part::Administration, Level::Write),
            Holder::Org(org) => self.is_owner(org) || self.bot_opens_org(org, Part::OrgAdministration, Level::Write),
        }
    }

    /// The active rulesets that cover the ref with this full name, which need not exist.
    pub fn rulesets_of_ref<'a>(&'a self, repo: &'a Repo, name: &str) -> Vec<Held<'a>> {
        let binds = |set: &Ruleset| set.enforcement == Enforcement::Active && set.covers_ref(repo, name);
        self.rulesets_over(repo).filter(|held| binds(held.ruleset)).collect()
    }

    /// The widest bypass that the user has in `repo`.
    pub fn bypass_of(&self, repo: &Repo, ruleset: &Ruleset) -> Option<BypassMode> {
        let own: Vec<_> = ruleset.bypass_actors.iter().filter(|actor| actor.is_the_user(self, repo)).collect();
        let modes = [BypassMode::Exempt, BypassMode::Always, BypassMode::PullRequest];
        modes.into_iter().find(|mode| own.iter().any(|actor| actor.bypass_mode == *mode))
    }

    fn rulesets_over<'a>(&'a self, repo: &'a Repo) -> impl Iterator<Item = Held<'a>> {
        let inherited = self.find_org(repo.owner()).into_iter().flat_map(|org| Holder::Org(org).own());
        inherited.filter(|held| held.ruleset.covers_repo(repo)).chain(Holder::Repo(repo).own())
    }
}
