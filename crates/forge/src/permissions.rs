//! What a bot's token may do: GitHub's fine-grained permissions, and the part of the world that each opens.
//!
//! Reading a [`Part`] takes one of its permissions at `read`, and changing it one at `write`.

use std::collections::BTreeMap;

use super::ChangeKind;
use super::records::{Kind, choice};

choice! {
    #[derive(PartialOrd, Ord)]
    Level { Read = "read", Write = "write", Admin = "admin" }
}

choice! {
    /// Those that no [`Part`] names open nothing here, but an App may ask for them.
    #[derive(PartialOrd, Ord)]
    Permission {
        Metadata = "metadata", Actions = "actions", Variables = "actions_variables",
        Administration = "administration", ArtifactMetadata = "artifact_metadata", Attestations = "attestations",
        Checks = "checks", Codespaces = "codespaces", CodespacesSecrets = "codespaces_secrets", Contents = "contents",
        DependabotSecrets = "dependabot_secrets", Deployments = "deployments", Discussions = "discussions",
        Environments = "environments", Issues = "issues", MergeQueues = "merge_queues", Packages = "packages",
        Pages = "pages", PullRequests = "pull_requests", CustomProperties = "repository_custom_properties",
        Hooks = "repository_hooks", Projects = "repository_projects", SecretScanning = "secret_scanning_alerts",
        Secrets = "secrets", SecurityEvents = "security_events", SingleFile = "single_file", Statuses = "statuses",
        VulnerabilityAlerts = "vulnerability_alerts", Workflows = "workflows",
        Members = "members", OrgVariables = "organization_actions_variables",
        OrgAdministration = "organization_administration", OrgHooks = "organization_hooks",
        OrgPackages = "organization_packages", OrgPlan = "organization_plan", OrgProjects = "organization_projects",
        OrgSecrets = "organization_secrets", OrgRunners = "organization_self_hosted_runners",
        OrgBlocking = "organization_user_blocking", TeamDiscussions = "team_discussions",
    }
}

pub type Permissions = BTreeMap<Permission, Level>;

macro_rules! parts {
    ($($(#[$meta:meta])* $part:ident = $($permission:ident)|* $(, $public:ident)?;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Part { $($(#[$meta])* $part),* }

        impl Part {
            /// Whether `granted` opens it at `level`.
            pub fn is_opened_by(self, granted: &Permissions, level: Level) -> bool {
                let sufficient: &[Permission] = match self { $(Self::$part => &[$(Permission::$permission),*]),* };
                sufficient.iter().any(|permission| granted.get(permission) >= Some(&level))
            }

            /// Whether any token may read it in a public repository.
            pub fn is_public(self) -> bool {
                match self { $(Self::$part => !stringify!($($public)?).is_empty()),* }
            }
        }
    };
}

parts! {
    Metadata = Metadata, public;
    /// With releases and comments on commits.
    Code = Contents, public;
    Issues = Issues, public;
    Pulls = PullRequests, public;
    /// What issues and pull requests share, such as labels.
    Conversations = Issues | PullRequests, public;
    Checks = Checks, public;
    Statuses = Statuses, public;
    Actions = Actions, public;
    Deployments = Deployments, public;
    Discussions = Discussions, public;
    WorkflowFiles = Workflows;
    Collaborators = Metadata;
    Administration = Administration;
    Hooks = Hooks;
    DependabotAlerts = VulnerabilityAlerts;
    CodeAlerts = SecurityEvents;
    SecretAlerts = SecretScanning;
    Secrets = Secrets;
    DependabotSecrets = DependabotSecrets;
    CodespacesSecrets = CodespacesSecrets;
    Variables = Variables;
    /// An environment's secrets and variables.
    EnvironmentSettings = Environments;
    Members = Members;
    OrgAdministration = OrgAdministration;
    OrgHooks = OrgHooks;
    Projects = OrgProjects;
    OrgSecrets = OrgSecrets;
    OrgVariables = OrgVariables;
    /// What only a person has: a profile, stars, notifications.
    Personal = ;
    /// An App's webhook and installations, which only its JWT opens.
    OwnApp = ;
}

impl ChangeKind {
    /// What a change of this kind writes to, unless its [`Intent`](crate::Intent) is more exact.
    pub fn part(self) -> Part {
        use ChangeKind::*;
        match self {
            IssueCreate | IssueClose | IssueReopen | IssueType | IssueLink | IssuePin | IssueTransfer => Part::Issues,
            IssueEdit | IssueLabel | IssueAssign | IssueMilestone | IssueLock => Part::Conversations,
            CommentCreate | CommentEdit | CommentDelete | CommentHide | Reaction => Part::Conversations,
            Label | Milestone => Part::Conversations,
            PullCreate | PullEdit | PullClose | PullReopen | PullRequestReview => Part::Pulls,
            ReviewCreate | ReviewDismiss | ReviewResolve => Part::Pulls,
            Push | PullMerge | Release => Part::Code,
            Status => Part::Statuses,
            Gist | Key => Part::Personal,
            Deployment => Part::Deployments,
            Alert => Part::CodeAlerts,
            Ruleset => Part::Administration,
            Check => Part::Checks,
            Run | Workflow => Part::Actions,
            Secret => Part::Secrets,
            Variable => Part::Variables,
            Webhook => Part::Hooks,
            DiscussionCreate | DiscussionEdit | DiscussionMove | DiscussionClose => Part::Discussions,
            DiscussionAnswer | DiscussionLabel | DiscussionLock | DiscussionDelete => Part::Discussions,
            Project | ProjectItem | ProjectDelete => Part::Projects,
            IssueDelete | Environment => Part::Administration,
            RepoCreate | RepoFork | RepoEdit | RepoAdminister | RepoArchive | RepoDelete => Part::Administration,
            Attachment | RepoStar | Account => Part::Personal,
        }
    }
}

impl From<Kind> for Part {
    fn from(kind: Kind) -> Self {
        if kind == Kind::Pull { Self::Pulls } else { Self::Issues }
    }
}
