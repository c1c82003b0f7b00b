//! What a change yields: the events that start workflows and go to webhooks.
//!
//! A change calls [`Tx::emit`](crate::Tx::emit). Just before its transaction is saved, `publish` hands
//! each event to whatever listens for it. To add an event, give [`Event`] a variant and a name, and give
//! it a payload in the api crate. Its workflows run on the default branch unless `ci::triggers` says otherwise.

mod actions;
mod publish;
mod push;
mod runs;

use std::collections::BTreeMap;

use serde_json::{Map, Value};

pub use actions::*;
pub(crate) use publish::{Outbox, Payload, publish};
pub use push::{Pushed, PushedCommit};

use crate::records::{
    Comment, CommitComment, CommitStatus, DeployKey, Discussion, Happened, Hook, IssueKey, Kind, Label, Milestone,
    Project, ProjectItem, Protection, Release, RepoId, Team,
};
use crate::{NodeId, Result, Role, Session, Sha, View};

/// Writes an event's payload. The api crate has the shapes, so it supplies this.
pub type Render = fn(&Session, View, &Occurrence, Audience) -> Result<Value>;

/// Who a payload is for. Workflows are not told which files a pushed commit changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Hook,
    Workflow,
}

/// An event, with where it happened and who caused it.
#[derive(Clone, Debug)]
pub struct Occurrence {
    pub scope: Scope,
    pub sender: String,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Scope {
    Repo(RepoId),
    /// An organisation's login, for what concerns none of its repositories.
    Org(String),
    /// An App's id, for what only its webhook is told.
    App(u64),
}

impl From<RepoId> for Scope {
    fn from(id: RepoId) -> Self {
        Self::Repo(id)
    }
}

#[derive(Clone, Debug)]
pub enum Event {
    /// Of an issue or a pull request.
    Issue(IssueKey, IssueAction),
    Comment(IssueKey, Comment, Revision),
    Link {
        link: Link,
        issue: IssueKey,
        other: IssueKey,
        added: bool,
    },
    Review(IssueKey, u64, ReviewAction),
    ReviewComment(IssueKey, u64, Revision),
    Thread {
        pull: IssueKey,
        id: u64,
        resolved: bool,
    },
    Label(Label, Revision),
    Milestone(Milestone, MilestoneAction),

    /// Names of refs are full ones.
    Push {
        name: String,
        before: Option<Sha>,
        after: Option<Sha>,
    },
    Create(String, Sha),
    Delete(String),
    CommitComment(CommitComment),
    Status(CommitStatus),
    Release(Box<Release>, ReleaseAction),

    Repository(RepoAction),
    Public,
    Fork(RepoId),
    Star {
        starred: bool,
    },
    /// GitHub's older event for a new star.
    Watch,
    Member {
        login: String,
        before: Option<Role>,
        after: Option<Role>,
    },
    DeployKey(DeployKey, Revision),
    Protection {
        pattern: String,
        before: Option<Protection>,
        after: Option<Protection>,
    },
    Ruleset(crate::rulesets::Source, Box<crate::records::Ruleset>, Revision),
    Deployment(u64),
    DeploymentStatus {
        deployment: u64,
        status: u64,
    },
    Alert {
        kind: crate::records::AlertKind,
        number: u64,
        is_dismissed: bool,
    },

    OrgMember {
        login: String,
        is_owner: bool,
        added: bool,
    },
    TeamMember {
        team: Team,
        login: String,
        added: bool,
    },
    Team(Team, TeamAction),
    /// GitHub's older event for a team that gets a repository.
    TeamAdd(Team),
    Discussion(Box<Discussion>, DiscussionAction),
    /// With the comment's id.
    DiscussionComment(Box<Discussion>, u64, Revision),
    Project(Box<Project>, ProjectAction),
    ProjectItem {
        item: Box<ProjectItem>,
        id: NodeId,
        project: NodeId,
        content: NodeId,
        action: ItemAction,
    },

    Installation {
        installation: crate::records::Installation,
        action: InstallationAction,
        /// Only their names and ids.
        repos: Vec<crate::records::Repo>,
    },
    /// One that the App with this slug reports.
    CheckRun {
        id: u64,
        app: String,
        action: CheckAction,
    },
    CheckSuite {
        id: u64,
        app: String,
        action: CheckAction,
    },

    Run(u64, Stage),
    Job(u64, Stage),
    /// A job, as the check run that it also is.
    JobCheck {
        job: u64,
        completed: bool,
    },
    /// A completed run, as the check suite that it also is.
    RunSuite(u64),
    WorkflowDispatch {
        path: String,
        git_ref: String,
        inputs: BTreeMap<String, String>,
    },
    Schedule {
        path: String,
        cron: String,
    },
    RepositoryDispatch {
        event_type: String,
        client_payload: Map<String, Value>,
    },

    /// These two go to the one hook that they are about.
    Ping(Hook),
    HookDeleted(Hook),
}

impl Event {
    /// What GitHub calls the event.
    pub fn name(&self) -> &'static str {
        self.name_and_action().0
    }

    pub fn action(&self) -> Option<&str> {
        Some(self.name_and_action().1).filter(|action| !action.is_empty())
    }

    fn name_and_action(&self) -> (&'static str, &str) {
        let either = |is_first: &bool, first, second| if *is_first { first } else { second };
        match self {
            Self::Issue(key, action) if key.kind == Kind::Pull => ("pull_request", action.word()),
            Self::Issue(_, action) => ("issues", action.word()),
            Self::Comment(.., revision) => ("issue_comment", revision.word()),
            Self::Link { link, added, .. } => link.name_and_action(*added),
            Self::Review(.., action) => ("pull_request_review", action.word()),
            Self::ReviewComment(.., revision) => ("pull_request_review_comment", revision.word()),
            Self::Thread { resolved, .. } => ("pull_request_review_thread", either(resolved, "resolved", "unresolved")),
            Self::Label(_, revision) => ("label", revision.word()),
            Self::Milestone(_, action) => ("milestone", action.word()),
            Self::Push { .. } => ("push", ""),
            Self::Create(..) => ("create", ""),
            Self::Delete(_) => ("delete", ""),
            Self::CommitComment(_) => ("commit_comment", "created"),
            Self::Status(_) => ("status", ""),
            Self::Release(_, action) => ("release", action.word()),
            Self::Repository(action) => ("repository", action.word()),
            Self::Public => ("public", ""),
            Self::Fork(_) => ("fork", ""),
            Self::Star { starred } => ("star", either(starred, "created", "deleted")),
            Self::Watch => ("watch", "started"),
            Self::Member { before: None, .. } => ("member", "added"),
            Self::Member { after, .. } => ("member", either(&after.is_some(), "edited", "removed")),
            Self::DeployKey(_, revision) => ("deploy_key", revision.word()),
            Self::Protection { before: None, .. } => ("branch_protection_rule", "created"),
            Self::Protection { after, .. } => ("branch_protection_rule", either(&after.is_some(), "edited", "deleted")),
            Self::Ruleset(.., revision) => ("repository_ruleset", revision.word()),
            Self::Deployment(_) => ("deployment", "created"),
            Self::DeploymentStatus { .. } => ("deployment_status", "created"),
            Self::Alert { kind, is_dismissed, .. } => kind.event_and_action(*is_dismissed),
            Self::OrgMember { added, .. } => ("organization", either(added, "member_added", "member_removed")),
            Self::TeamMember { added, .. } => ("membership", either(added, "added", "removed")),
            Self::Team(_, action) => ("team", action.word()),
            Self::TeamAdd(_) => ("team_add", ""),
            Self::Discussion(_, action) => ("discussion", action.word()),
            Self::DiscussionComment(.., revision) => ("discussion_comment", revision.word()),
            Self::Project(_, action) => ("projects_v2", action.word()),
            Self::ProjectItem { action, .. } => ("projects_v2_item", action.word()),
            Self::Installation { action: InstallationAction::RepositoriesAdded, .. } => {
                ("installation_repositories", "added")
            }
            Self::Installation { action, .. } => ("installation", action.word()),
            Self::CheckRun { action, .. } => ("check_run", action.word()),
            Self::CheckSuite { action, .. } => ("check_suite", action.word()),
            Self::Run(_, Stage::Queued) => ("workflow_run", "requested"),
            Self::Run(_, stage) => ("workflow_run", stage.word()),
            Self::Job(_, stage) => ("workflow_job", stage.word()),
            Self::JobCheck { completed, .. } => ("check_run", either(completed, "completed", "created")),
            Self::RunSuite(_) => ("check_suite", "completed"),
            Self::WorkflowDispatch { .. } => ("workflow_dispatch", ""),
            Self::Schedule { .. } => ("schedule", ""),
            Self::RepositoryDispatch { event_type, .. } => ("repository_dispatch", event_type),
            Self::Ping(_) => ("ping", ""),
            Self::HookDeleted(_) => ("meta", "deleted"),
        }
    }

    /// The event that goes with an entry of an issue's timeline, where the entry says enough.
    pub(crate) fn of_timeline(key: IssueKey, what: &Happened) -> Option<Self> {
        let link = |link, other: &IssueKey, added| Some(Self::Link { link, issue: key, other: *other, added });
        let action = match what {
            Happened::Closed { .. } => IssueAction::Closed,
            Happened::Reopened => IssueAction::Reopened,
            Happened::Labeled { label } => IssueAction::Labeled(label.clone()),
            Happened::Unlabeled { label } => IssueAction::Unlabeled(label.clone()),
            Happened::Assigned { assignee } => IssueAction::Assigned(assignee.clone()),
            Happened::Unassigned { assignee } => IssueAction::Unassigned(assignee.clone()),
            Happened::Milestoned { milestone } => IssueAction::Milestoned(milestone.clone()),
            Happened::Demilestoned { milestone } => IssueAction::Demilestoned(milestone.clone()),
            Happened::Locked { .. } => IssueAction::Locked,
            Happened::Unlocked => IssueAction::Unlocked,
            Happened::Pinned => IssueAction::Pinned,
            Happened::Unpinned => IssueAction::Unpinned,
            Happened::ReadyForReview => IssueAction::ReadyForReview,
            Happened::ConvertToDraft => IssueAction::ConvertedToDraft,
            Happened::ReviewRequested { reviewer } => IssueAction::ReviewRequested(reviewer.clone()),
            Happened::ReviewRequestRemoved { reviewer } => IssueAction::ReviewRequestRemoved(reviewer.clone()),
            Happened::AutoMergeEnabled => IssueAction::AutoMergeEnabled,
            Happened::AutoMergeDisabled => IssueAction::AutoMergeDisabled,
            Happened::ReviewDismissed { review, .. } => {
                return Some(Self::Review(key, *review, ReviewAction::Dismissed));
            }
            Happened::SubIssueAdded { issue } => return link(Link::SubIssue, issue, true),
            Happened::SubIssueRemoved { issue } => return link(Link::SubIssue, issue, false),
            Happened::ParentIssueAdded { issue } => return link(Link::Parent, issue, true),
            Happened::ParentIssueRemoved { issue } => return link(Link::Parent, issue, false),
            _ => return None,
        };
        Some(Self::Issue(key, action))
    }

    /// The slug of the App that the event asks to check a commit. No other webhook is sent it.
    pub(crate) fn addressee(&self) -> Option<&str> {
        match self {
            Self::CheckRun { app, action, .. } | Self::CheckSuite { app, action, .. } => {
                matches!(action, CheckAction::Requested | CheckAction::Rerequested).then_some(app)
            }
            _ => None,
        }
    }

    /// The ref that was pushed, made or deleted.
    fn moved_ref(&self) -> Option<&str> {
        match self {
            Self::Push { name, .. } | Self::Create(name, _) | Self::Delete(name) => Some(name),
            _ => None,
        }
    }
}
