//! A repository, its settings, labels and milestones.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Asset, Cache, CommitComment, CommitStatus, DeployKey, Discussion, DiscussionCategory, Environment, Hook, Indexed,
    Issue, JobRule, Kind, Protection, Release, Run, Setting, Star, State, WorkflowState, choice, name_key, record,
};
use crate::store::Issues;
use crate::{Error, NodeId, NodeKind, Result, Role, Sha, Time};

pub type RepoId = u64;

record! {
    Repo {
        required {
            /// `OWNER/NAME`.
            #[serde(rename = "repo")]
            full_name: String,
        }
        always {
            labels: Indexed<Label>,
            milestones: Indexed<Milestone>,
            releases: Vec<Release>,
            runs: Indexed<Run>,
        }
        optional {
            id: RepoId,
            /// Which of the world's origins holds its git objects. Forks share their parent's.
            store: u64,
            description: Option<String>,
            homepage: Option<String>,
            topics: Vec<String>,
            private: bool,
            default_branch: String,
            created_at: Time,
            updated_at: Time,
            pushed_at: Time,
            archived_at: Option<Time>,
            /// The id of the repository that this is a fork of.
            parent: Option<RepoId>,
            /// The id of the template that this was made from.
            template: Option<RepoId>,
            /// Names that still lead here.
            former_names: Vec<String>,
            /// Marks what is left of a deleted primary repository.
            deleted: bool,
            /// Each collaborator's role, by login.
            roles: BTreeMap<String, Role>,
            settings: Settings,
            actions: super::ActionsPolicy,
            stars: Vec<Star>,
            /// The logins of those who watch it.
            watchers: Vec<String>,
            deploy_keys: Vec<DeployKey>,
            hooks: Vec<Hook>,
            commit_comments: Vec<CommitComment>,
            discussions: Indexed<Discussion>,
            /// Without any, it has GitHub's usual six.
            discussion_categories: Vec<DiscussionCategory>,
            /// Pictures and videos that were uploaded for its issues and pull requests.
            attachments: Vec<Asset>,
            /// Each protected branch's rules, by its name or a pattern such as `release/*`.
            protection: BTreeMap<String, Protection>,
            rulesets: Vec<super::Ruleset>,
            autolinks: Vec<super::Autolink>,
            /// Oldest first.
            deployments: Vec<super::Deployment>,
            /// Whether Dependabot's alerts are switched off.
            dependabot_off: bool,
            dependabot_alerts: Vec<super::DependabotAlert>,
            code_scanning_alerts: Vec<super::CodeAlert>,
            secret_scanning_alerts: Vec<super::SecretAlert>,
            /// Branches, tags and pull request heads, by full name: `refs/heads/main`.
            refs: BTreeMap<String, Sha>,
            /// The highest issue or pull request number given out so far.
            last_number: u64,
            /// The numbers of issues that were deleted or transferred.
            deleted_numbers: Vec<u64>,
            /// The numbers of the pinned issues.
            pinned: Vec<u64>,
            /// What decides the jobs of its workflows, and of its forks'.
            job_rules: Vec<JobRule>,
            /// By the name of each workflow's file.
            workflows: BTreeMap<String, WorkflowState>,
            statuses: Indexed<CommitStatus>,
            check_suites: Indexed<super::CheckSuite>,
            caches: Vec<Cache>,
            secrets: Vec<Setting>,
            variables: Vec<Setting>,
            environments: Vec<Environment>,
        }
        apart {
            // The store writes these two itself, to reuse the text of unchanged records.
            #[serde(default, skip_serializing)]
            issues: Issues,
            #[serde(default, skip_serializing)]
            pulls: Issues,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub has_issues: bool,
    pub has_projects: bool,
    pub has_wiki: bool,
    pub has_downloads: bool,
    pub has_discussions: bool,
    pub is_template: bool,
    pub allow_forking: bool,
    pub allow_merge_commit: bool,
    pub allow_squash_merge: bool,
    pub allow_rebase_merge: bool,
    pub allow_auto_merge: bool,
    pub allow_update_branch: bool,
    pub delete_branch_on_merge: bool,
    pub squash_merge_commit_title: SquashTitle,
    pub squash_merge_commit_message: SquashMessage,
    pub merge_commit_title: MergeTitle,
    pub merge_commit_message: MergeMessage,
    pub advanced_security: bool,
    pub secret_scanning: bool,
    pub secret_scanning_push_protection: bool,
}

choice! { SquashTitle { CommitOrPullTitle = "COMMIT_OR_PR_TITLE", PullTitle = "PR_TITLE" } }
choice! { SquashMessage { CommitMessages = "COMMIT_MESSAGES", PullBody = "PR_BODY", Blank = "BLANK" } }
choice! { MergeTitle { MergeMessage = "MERGE_MESSAGE", PullTitle = "PR_TITLE" } }
choice! { MergeMessage { PullTitle = "PR_TITLE", PullBody = "PR_BODY", Blank = "BLANK" } }

impl Default for Settings {
    fn default() -> Self {
        Self {
            has_issues: true,
            has_projects: true,
            has_wiki: true,
            has_downloads: true,
            has_discussions: false,
            is_template: false,
            allow_forking: true,
            allow_merge_commit: true,
            allow_squash_merge: true,
            allow_rebase_merge: true,
            allow_auto_merge: false,
            allow_update_branch: false,
            delete_branch_on_merge: false,
            squash_merge_commit_title: SquashTitle::default(),
            squash_merge_commit_message: SquashMessage::default(),
            merge_commit_title: MergeTitle::default(),
            merge_commit_message: MergeMessage::default(),
            advanced_security: false,
            secret_scanning: false,
            secret_scanning_push_protection: false,
        }
    }
}

record! {
    Label {
        required { name: String }
        optional {
            id: u64,
            /// Six hexadecimal digits.
            color: String,
            description: Option<String>,
            /// Whether it came with the repository.
            default: bool,
            created_at: Time,
            updated_at: Time,
        }
    }
}

record! {
    Milestone {
        required { title: String }
        optional {
            number: u64,
            id: u64,
            description: Option<String>,
            state: State,
            creator: String,
            due_on: Option<Time>,
            created_at: Time,
            updated_at: Time,
            closed_at: Option<Time>,
        }
    }
}

impl Label {
    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::Label, repo.id, self.id)
    }
}

impl Milestone {
    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::Milestone, repo.id, self.id)
    }
}

impl Repo {
    pub fn owner(&self) -> &str {
        self.full_name.split_once('/').map_or("", |(owner, _)| owner)
    }

    pub fn name(&self) -> &str {
        self.full_name.split_once('/').map_or("", |(_, name)| name)
    }

    pub fn node_id(&self) -> NodeId {
        NodeId::in_repo(NodeKind::Repository, self.id, 0)
    }

    pub fn visibility(&self) -> &'static str {
        if self.private { "private" } else { "public" }
    }

    pub fn of_kind(&self, kind: Kind) -> &Issues {
        match kind {
            Kind::Issue => &self.issues,
            Kind::Pull => &self.pulls,
        }
    }

    pub(crate) fn of_kind_mut(&mut self, kind: Kind) -> &mut Issues {
        match kind {
            Kind::Issue => &mut self.issues,
            Kind::Pull => &mut self.pulls,
        }
    }

    pub fn get(&self, kind: Kind, number: u64) -> Result<&Issue> {
        self.of_kind(kind).get(number)?.ok_or_else(|| kind.missing(number))
    }

    pub(crate) fn get_mut(&mut self, kind: Kind, number: u64) -> Result<&mut Issue> {
        self.of_kind_mut(kind).get_mut(number)?.ok_or_else(|| kind.missing(number))
    }

    /// Which kind has `number`. Where a fixture gives it to both, the issue.
    pub fn kind_of(&self, number: u64) -> Option<Kind> {
        [Kind::Issue, Kind::Pull].into_iter().find(|kind| self.of_kind(*kind).contains(number))
    }

    pub fn issue_or_pull(&self, number: u64) -> Result<&Issue> {
        let missing = || Error::unresolved(format!("an issue or pull request with the number of {number}"));
        self.get(self.kind_of(number).ok_or_else(missing)?, number)
    }

    /// Parses every one of them.
    pub fn issues_and_pulls(&self) -> Result<impl Iterator<Item = &Issue>> {
        Ok(self.issues.all()?.into_iter().chain(self.pulls.all()?))
    }

    pub fn label(&self, name: &str) -> Option<&Label> {
        let candidates = || self.labels.candidates(|| name_key(name));
        let exact = candidates().find(|label| label.name == name);
        exact.or_else(|| candidates().find(|label| label.name.to_lowercase() == name.to_lowercase()))
    }

    pub fn milestone(&self, title: &str) -> Option<&Milestone> {
        self.milestones.candidates(|| name_key(title)).find(|milestone| milestone.title == title)
    }

    pub fn milestone_numbered(&self, number: u64) -> Result<&Milestone> {
        self.milestones.iter().find(|milestone| milestone.number == number).ok_or_else(Error::not_found)
    }

    pub fn branch(&self, name: &str) -> Option<Sha> {
        self.refs.get(&format!("refs/heads/{name}")).copied()
    }

    /// For an annotated tag, the tag object rather than its commit.
    pub fn tag(&self, name: &str) -> Option<Sha> {
        self.refs.get(&format!("refs/tags/{name}")).copied()
    }

    /// The refs whose names start with `prefix`, without it, in order.
    pub fn refs_under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, Sha)> {
        self.refs.range(prefix.to_owned()..).map_while(move |(name, sha)| Some((name.strip_prefix(prefix)?, *sha)))
    }
}
