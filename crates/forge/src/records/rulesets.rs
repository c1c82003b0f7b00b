//! Rulesets, in the form that REST gives them. Only rules that are enforced have a form here.

use serde::{Deserialize, Serialize};

use super::{MergeMethod, RepoId, choice, record};
use crate::Time;

choice! { RuleTarget { Branch = "branch", Tag = "tag" } }
choice! { Enforcement { Active = "active", Evaluate = "evaluate", Disabled = "disabled" } }
choice! { BypassMode { Always = "always", PullRequest = "pull_request", Exempt = "exempt" } }
choice! { Operator { StartsWith = "starts_with", EndsWith = "ends_with", Contains = "contains", Regex = "regex" } }
choice! {
    ActorType {
        RepositoryRole = "RepositoryRole", OrganizationAdmin = "OrganizationAdmin", Team = "Team", User = "User",
        Integration = "Integration", DeployKey = "DeployKey",
    }
}

record! {
    Ruleset {
        required { name: String }
        always { target: RuleTarget, enforcement: Enforcement, conditions: Conditions, rules: Vec<Rule> }
        optional { id: u64, bypass_actors: Vec<BypassActor>, created_at: Time, updated_at: Time }
    }
}

record! {
    BypassActor {
        required { actor_type: ActorType }
        always {
            /// For a role: 2 is maintain, 4 write and 5 admin.
            actor_id: Option<u64>,
            bypass_mode: BypassMode,
        }
    }
}

record! {
    /// An organisation's ruleset needs one of the two about repositories.
    Conditions {
        optional {
            /// Full names or patterns, `~DEFAULT_BRANCH` or `~ALL`.
            ref_name: Option<NameCondition>,
            /// Names or patterns, or `~ALL`.
            repository_name: Option<NameCondition>,
            repository_id: Option<IdCondition>,
        }
    }
}

record! { NameCondition { always { exclude: Vec<String>, include: Vec<String> } } }
record! { IdCondition { always { repository_ids: Vec<RepoId> } } }

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "type", rename_all = "snake_case", deny_unknown_fields)]
pub enum Rule {
    Creation,
    Update {},
    Deletion,
    NonFastForward,
    RequiredLinearHistory,
    RequiredDeployments {
        parameters: DeploymentsRule,
    },
    PullRequest {
        #[serde(default)]
        parameters: PullRule,
    },
    RequiredStatusChecks {
        parameters: ChecksRule,
    },
    CommitMessagePattern {
        parameters: PatternRule,
    },
    CommitAuthorEmailPattern {
        parameters: PatternRule,
    },
    CommitterEmailPattern {
        parameters: PatternRule,
    },
    BranchNamePattern {
        parameters: PatternRule,
    },
    TagNamePattern {
        parameters: PatternRule,
    },
}

record! { DeploymentsRule { required { required_deployment_environments: Vec<String> } } }

record! {
    PullRule {
        always {
            required_approving_review_count: u32,
            dismiss_stale_reviews_on_push: bool,
            require_code_owner_review: bool,
            required_review_thread_resolution: bool,
        }
        optional {
            /// All three, if it is left out.
            allowed_merge_methods: Option<Vec<MergeMethod>>,
        }
    }
}

record! {
    ChecksRule {
        required { required_status_checks: Vec<RequiredCheck> }
        always { strict_required_status_checks_policy: bool, do_not_enforce_on_create: bool }
    }
}

record! {
    RequiredCheck {
        required { context: String }
        optional {
            /// The app that must have made it. Only that of Actions, 15368, can be named.
            integration_id: Option<u64>,
        }
    }
}

record! {
    PatternRule {
        required { operator: Operator, pattern: String }
        always { negate: bool }
        optional { name: Option<String> }
    }
}
