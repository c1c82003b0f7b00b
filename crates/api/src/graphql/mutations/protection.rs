//! Branch protection rules.

use super::Mutation;
use crate::graphql::objects::pull::protection::Rule;
use crate::graphql::prelude::*;
use forge::Protect;
use forge::records::{Protection, Repo};

/// Rules that standin cannot enforce may be given only as switched off or empty.
const UNENFORCED: [&str; 12] = [
    "blocksCreations",
    "bypassForcePushActorIds",
    "bypassPullRequestActorIds",
    "lockAllowsFetchAndMerge",
    "pushActorIds",
    "requireLastPushApproval",
    "requiredDeploymentEnvironments",
    "requiresCommitSignatures",
    "requiresDeployments",
    "restrictsPushes",
    "restrictsReviewDismissals",
    "reviewDismissalActorIds",
];

pub fn create<'a>(m: &'a Mutation) -> Resolved<'a> {
    save(m, ids::repo(m.view, m.text("repositoryId"))?, None, Protection::default())
}

pub fn update<'a>(m: &'a Mutation) -> Resolved<'a> {
    let old = Rule::find(m.view, m.text("branchProtectionRuleId"))?;
    save(m, old.repo, Some(old.pattern), old.rule.clone())
}

pub fn delete<'a>(m: &'a Mutation) -> Resolved<'a> {
    let old = Rule::find(m.view, m.text("branchProtectionRuleId"))?;
    m.change(Protect { repo: old.repo.id, pattern: old.pattern.into(), rule: None })?;
    Ok(record([]))
}

fn save<'a>(m: &'a Mutation, repo: &Repo, old_pattern: Option<&str>, rule: Protection) -> Resolved<'a> {
    let pattern = m.str("pattern").or(old_pattern).unwrap_or_default();
    let rule = amended(m, rule)?;
    if old_pattern != Some(pattern) && repo.protection.contains_key(pattern) {
        return Err(Error::unprocessable(format!("Name already protected: {pattern}")));
    }
    let ((), view) = m.transact(|tx| {
        tx.apply(Protect { repo: repo.id, pattern: pattern.into(), rule: Some(rule) })?;
        let renamed = old_pattern.filter(|old| *old != pattern);
        renamed.map_or(Ok(()), |old| tx.apply(Protect { repo: repo.id, pattern: old.into(), rule: None }))
    })?;
    Ok(record([("branchProtectionRule", Rule::named(view.repo_by_id(repo.id)?, pattern).into())]))
}

fn amended(m: &Mutation, mut rule: Protection) -> Result<Protection, Error> {
    if let Some(name) = UNENFORCED.iter().find(|name| m.flag(name) || m.strs(name).is_some_and(|ids| !ids.is_empty())) {
        return Err(Error::Gap(format!("the branch protection setting {name}")));
    }
    for (name, switch) in [
        ("allowsDeletions", &mut rule.allow_deletions),
        ("allowsForcePushes", &mut rule.allow_force_pushes),
        ("dismissesStaleReviews", &mut rule.dismiss_stale_reviews),
        ("isAdminEnforced", &mut rule.enforce_admins),
        ("lockBranch", &mut rule.locked),
        ("requiresCodeOwnerReviews", &mut rule.require_code_owner_reviews),
        ("requiresConversationResolution", &mut rule.require_conversation_resolution),
        ("requiresLinearHistory", &mut rule.require_linear_history),
        ("requiresStrictStatusChecks", &mut rule.strict),
    ] {
        *switch = m.bool(name).unwrap_or(*switch);
    }
    let checks = m
        .objects("requiredStatusChecks")
        .map(|checks| checks.iter().map(|check| check.text("context").to_owned()).collect());
    if let Some(names) = checks.or(m.strings("requiredStatusCheckContexts")) {
        rule.required_checks = names;
    }
    if !m.bool("requiresStatusChecks").unwrap_or(true) {
        rule.drop_checks();
    }
    let count = m.int("requiredApprovingReviewCount").map(|count| u32::try_from(count).unwrap_or(u32::MAX));
    match m.bool("requiresApprovingReviews").unwrap_or(rule.required_approvals.is_some()) {
        true => rule.required_approvals = count.or(rule.required_approvals).or(Some(1)),
        false => rule.drop_reviews(),
    }
    Ok(rule)
}
