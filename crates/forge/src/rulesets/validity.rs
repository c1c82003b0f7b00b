//! What makes a ruleset wrong, and what makes it one that standin cannot enforce.

use std::collections::HashSet;

use serde_json::Value;

use crate::records::{ActorType, Operator, Rule, RuleTarget, Ruleset};
use crate::{Error, Result, ci};

const MOST_APPROVALS: u32 = 10;

const UNENFORCED_RULES: &[&str] = &[
    "code_coverage",
    "code_quality",
    "code_scanning",
    "copilot_code_review",
    "file_extension_restriction",
    "file_path_restriction",
    "license_compliance_scanning",
    "max_file_path_length",
    "max_file_size",
    "merge_queue",
    "required_signatures",
    "workflows",
];

/// These may be given only as switched off.
const UNENFORCED_SETTINGS: &[&str] = &[
    "automatic_copilot_code_review_enabled",
    "dismissal_restriction",
    "organization_property",
    "protected",
    "repository_property",
    "require_extra_approval_for_unattributed_changes",
    "require_last_push_approval",
    "required_reviewers",
    "update_allows_fetch_and_merge",
];

/// Takes from a ruleset in REST's form the settings that are off and that a [`Ruleset`] lacks.
/// Fails as a gap if it asks for anything that would not be enforced.
pub fn keep_enforced(ruleset: &mut Value) -> Result<()> {
    if let Some(target @ ("push" | "repository")) = ruleset["target"].as_str() {
        return Err(Error::gap(format!("rulesets with the target {target}")));
    }
    for rule in ruleset.get_mut("rules").and_then(Value::as_array_mut).into_iter().flatten() {
        if let Some(kind) = rule["type"].as_str().filter(|kind| UNENFORCED_RULES.contains(kind)) {
            return Err(Error::gap(format!("the rule {kind}")));
        }
        let checks = rule["parameters"]["required_status_checks"].as_array().into_iter().flatten();
        if let Some(app) = checks.filter_map(|check| check["integration_id"].as_u64()).find(|app| *app != ci::APP_ID) {
            return Err(Error::gap(format!("requiring a check of the app {app}")));
        }
        drop_settings(rule)?;
        if let Some(fields) = rule.as_object_mut() {
            fields.retain(|_, value| !value.is_null() && value.as_object().is_none_or(|inner| !inner.is_empty()));
        }
    }
    ruleset.get_mut("conditions").map_or(Ok(()), drop_settings)
}

fn drop_settings(value: &mut Value) -> Result<()> {
    let Some(fields) = value.as_object_mut() else {
        return Ok(());
    };
    for name in UNENFORCED_SETTINGS {
        if fields.shift_remove(*name).is_some_and(|setting| !is_off(&setting)) {
            return Err(Error::gap(format!("the ruleset setting {name}")));
        }
    }
    fields.values_mut().try_for_each(drop_settings)
}

/// Whether a setting of REST asks for nothing.
pub fn is_off(value: &Value) -> bool {
    match value {
        Value::Array(items) => items.is_empty(),
        Value::Object(fields) => fields.values().all(is_off),
        other => other.is_null() || *other == false,
    }
}

impl Ruleset {
    /// Why GitHub would refuse it.
    pub(crate) fn fault(&self, is_of_org: bool) -> Option<String> {
        if self.name.trim().is_empty() || self.name.chars().count() > 255 {
            return Some("Name is invalid".into());
        }
        let about_repos = [self.conditions.repository_name.is_some(), self.conditions.repository_id.is_some()];
        match (is_of_org, about_repos) {
            (true, [true, false] | [false, true]) | (false, [false, false]) => {}
            (true, _) => return Some("Conditions must have one of repository_name and repository_id".into()),
            (false, _) => return Some("Conditions of a repository's ruleset cannot name repositories".into()),
        }
        let mut patterns = self.conditions.ref_name.iter().flat_map(|names| names.include.iter().chain(&names.exclude));
        if let Some(pattern) = patterns.find(|pattern| !self.target.takes_pattern(pattern)) {
            return Some(format!("Invalid target patterns: '{pattern}'"));
        }
        let lacks_id = |kind, id: Option<u64>| id.is_none() && matches!(kind, ActorType::Team | ActorType::User);
        for actor in &self.bypass_actors {
            let is_unknown_role = actor.actor_type == ActorType::RepositoryRole && actor.role().is_none();
            if is_unknown_role || lacks_id(actor.actor_type, actor.actor_id) {
                return Some(format!("Invalid bypass actor: '{}'", actor.actor_type));
            }
        }
        let mut seen = HashSet::new();
        self.rules.iter().find_map(|rule| {
            let fault = if seen.insert(rule.word()) { rule.fault(self.target) } else { Some("It is given twice") };
            fault.map(|fault| format!("Invalid rule '{}': {fault}", rule.word()))
        })
    }
}

impl RuleTarget {
    fn takes_pattern(self, pattern: &str) -> bool {
        let is_glob = || globset::Glob::new(pattern).is_ok();
        pattern == "~ALL"
            || pattern == "~DEFAULT_BRANCH" && self == Self::Branch
            || pattern.starts_with(self.prefix()) && is_glob()
    }
}

impl Rule {
    fn fault(&self, target: RuleTarget) -> Option<&'static str> {
        let only_for = match self {
            Self::PullRequest { .. } | Self::BranchNamePattern { .. } => RuleTarget::Branch,
            Self::TagNamePattern { .. } => RuleTarget::Tag,
            _ => target,
        };
        let is_bad_regex = |rule: &crate::records::PatternRule| {
            rule.operator == Operator::Regex && regex::Regex::new(&rule.pattern).is_err()
        };
        match self {
            _ if only_for != target => Some("It is not allowed for this target"),
            Self::PullRequest { parameters } if parameters.required_approving_review_count > MOST_APPROVALS => {
                Some("At most 10 approving reviews can be required")
            }
            Self::PullRequest { parameters } if parameters.allowed_merge_methods == Some(Vec::new()) => {
                Some("At least one merge method must be allowed")
            }
            Self::RequiredStatusChecks { parameters } => {
                let mut apps = parameters.required_status_checks.iter().filter_map(|check| check.integration_id);
                apps.any(|app| app != ci::APP_ID).then_some("Only the checks of Actions can be required by their app")
            }
            _ => self.pattern().is_some_and(is_bad_regex).then_some("The pattern is not a regular expression"),
        }
    }
}
