//! `BranchProtectionRule`, which admins see, and `RefUpdateRule`, which everyone does.

use crate::graphql::objects::git_ref::Ref;
use crate::graphql::prelude::*;
use forge::records::{Protection, Repo};
use forge::{ChangeKind, NodeId, NodeKind, Restricted, View};

#[derive(Clone, Copy)]
pub struct Rule<'a> {
    pub repo: &'a Repo,
    pub pattern: &'a str,
    pub rule: &'a Protection,
    type_name: &'static str,
}

impl<'a> Rule<'a> {
    pub fn named(repo: &'a Repo, pattern: &str) -> Option<Self> {
        let (pattern, rule) = repo.protection.get_key_value(pattern)?;
        Some(Self { repo, pattern, rule, type_name: "BranchProtectionRule" })
    }

    pub fn find(view: &'a View, id: &str) -> Result<Self, Error> {
        ids::find(id, &[NodeKind::BranchProtectionRule], |id| {
            Ok(Self::named(view.repo_by_id(id.repo)?, &id.name)
                .filter(|found| view.may_read(found.repo, Restricted::ProtectionRules)))
        })
    }

    /// `Ref.branchProtectionRule` and `Ref.refUpdateRule`.
    pub fn of_ref(repo: &'a Repo, full_name: &str, f: &Field) -> Option<Self> {
        let (pattern, rule) = repo.protection_of(full_name.strip_prefix("refs/heads/")?)?;
        match f.name {
            "refUpdateRule" => Some(Self { repo, pattern, rule, type_name: "RefUpdateRule" }),
            _ => Self::named(repo, pattern).filter(|_| f.view.may_read(repo, Restricted::ProtectionRules)),
        }
    }

    /// `Repository.branchProtectionRules`.
    pub fn connection(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
        let patterns = repo.protection.keys().filter(|_| f.view.may_read(repo, Restricted::ProtectionRules));
        f.connection(patterns, |pattern| Self::named(repo, pattern))
    }
}

impl Object for Rule<'_> {
    fn type_name(&self) -> &'static str {
        self.type_name
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { repo, pattern, rule, .. } = *self;
        Ok(match f.name {
            "id" => NodeId::named(NodeKind::BranchProtectionRule, repo.id, pattern).into(),
            "pattern" => pattern.into(),
            "repository" => repo.into(),
            "allowsDeletions" => rule.allow_deletions.into(),
            "allowsForcePushes" => rule.allow_force_pushes.into(),
            "dismissesStaleReviews" => rule.dismiss_stale_reviews.into(),
            "isAdminEnforced" => rule.enforce_admins.into(),
            "lockBranch" => rule.locked.into(),
            "requiresApprovingReviews" => rule.required_approvals.is_some().into(),
            "requiredApprovingReviewCount" => rule.required_approvals.into(),
            "requiresCodeOwnerReviews" => rule.require_code_owner_reviews.into(),
            "requiresConversationResolution" => rule.require_conversation_resolution.into(),
            "requiresLinearHistory" => rule.require_linear_history.into(),
            "requiresStatusChecks" => rule.requires_checks().into(),
            "requiresStrictStatusChecks" => rule.strict.into(),
            "requiredStatusCheckContexts" => Value::list(&rule.required_checks),
            "requiredStatusChecks" => Value::list(
                rule.required_checks.iter().map(|name| record([("context", name.into()), ("app", Value::Null)])),
            ),
            "matchingRefs" => {
                let query = f.text("query");
                let is_its = |name: &&str| {
                    name.contains(query) && repo.protection_of(name).is_some_and(|(own, _)| own == pattern)
                };
                f.connection(repo.refs_under("refs/heads/").map(|(name, _)| name).filter(is_its), |name| {
                    Ref::branch(repo, name)
                })?
            }
            "viewerCanPush" => f.view.may(repo, ChangeKind::Push, None).into(),
            "viewerAllowedToDismissReviews" => f.view.may(repo, ChangeKind::ReviewDismiss, None).into(),
            // No rule here can have these switched on.
            "blocksCreations"
            | "lockAllowsFetchAndMerge"
            | "requireLastPushApproval"
            | "requiresCommitSignatures"
            | "requiresSignatures"
            | "requiresDeployments"
            | "restrictsPushes"
            | "restrictsReviewDismissals" => false.into(),
            "requiredDeploymentEnvironments" => Value::List(Vec::new()),
            "bypassForcePushAllowances"
            | "bypassPullRequestAllowances"
            | "pushAllowances"
            | "reviewDismissalAllowances" => f.empty_connection()?,
            _ => return Err(f.gap()),
        })
    }
}
