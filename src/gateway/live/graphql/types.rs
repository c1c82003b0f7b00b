//! What each type of GitHub's schema is to the guard. An object of a type that is not here is filtered.

use protocol::schema::TypeDef;
use serde_json::Value;

use super::document::HIDDEN;
use crate::gateway::live::scope::{REPOSITORY_FIELDS, Repository};

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    /// It lies outside any repository and leads to many. Only the listed fields can be selected.
    Hub(&'static [&'static str]),
    /// The same for everyone.
    Open,
    /// A list of other objects, or one place in such a list.
    Wrapper,
    /// It can be reached from another repository, so it always has to show where it belongs.
    Roaming,
    /// It belongs where the object that holds it does. On its own, it needs an [`anchor`].
    Part,
    /// A part that is private even in a public repository.
    Restricted,
    Unknown,
}

#[rustfmt::skip]
const QUERY: &[&str] = &[
    "__schema", "__type", "codeOfConduct", "codesOfConduct", "license", "licenses", "meta", "node", "nodes",
    "organization", "rateLimit", "relay", "repository", "repositoryOwner", "resource", "search", "topic", "user", "viewer",
];
/// `email` is always given as empty.
#[rustfmt::skip]
const ACCOUNT: &[&str] = &[
    "archivedAt", "avatarUrl", "bio", "bioHTML", "commitComments", "company", "companyHTML", "createdAt", "databaseId",
    "description", "descriptionHTML", "email", "followers", "following", "gist", "gists", "hasSponsorsListing", "id",
    "isBountyHunter", "isCampusExpert", "isDeveloperProgramMember", "isEmployee", "isFollowingViewer", "isGitHubStar",
    "isHireable", "isSiteAdmin", "isVerified", "isViewer", "issueComments", "issueTypes", "issues", "location", "login",
    "name", "organization", "organizations", "pinnedItems", "projectV2", "projects", "projectsV2", "pronouns",
    "pullRequests", "recentProjects", "repositories", "repositoriesContributedTo", "repository", "resourcePath",
    "starredRepositories", "team", "teams", "topRepositories", "twitterUsername", "updatedAt", "url", "userViewType",
    "viewerCanAdminister", "viewerCanCreateProjects",
    "viewerCanCreateRepositories", "viewerIsAMember", "viewerIsFollowing", "watching", "websiteUrl",
];
const TEAM: &[&str] =
    &["avatarUrl", "combinedSlug", "databaseId", "id", "name", "organization", "resourcePath", "slug", "url"];
const APP: &[&str] = &["createdAt", "databaseId", "description", "id", "logoUrl", "name", "slug", "updatedAt", "url"];
const ISSUE_TYPE: &[&str] = &["color", "description", "id", "isEnabled", "isPrivate", "issues", "name"];
const TOPIC: &[&str] = &["id", "name", "relatedTopics", "repositories", "stargazerCount"];

/// Refused on any type.
#[rustfmt::skip]
pub const SECRET_FIELDS: &[&str] = &[
    "permissionSources", "tempCloneToken", "totalDiskUsage", "viewerDefaultCommitEmail", "viewerPossibleCommitEmails",
];

const OPEN: &[&str] =
    &["CodeOfConduct", "GitHubMetadata", "Language", "License", "LicenseRule", "PageInfo", "RateLimit"];

#[rustfmt::skip]
const ROAMING: &[&str] = &[
    "Commit", "CrossReferencedEvent", "Discussion", "Gist", "Issue", "ProjectV2", "ProjectV2Item", "PullRequest", "Ref",
    "ReferencedEvent", "Release", "Repository",
];

/// Besides these, the events of a timeline and the payloads of mutations are parts.
#[rustfmt::skip]
const PARTS: &[&str] = &[
    "AutoMergeRequest", "Blame", "BlameRange", "Blob", "CheckAnnotation", "CheckAnnotationPosition", "CheckAnnotationSpan",
    "CheckRun", "CheckRunStateCount", "CheckStep", "CheckSuite", "CommitComment", "CommitCommentThread", "Comparison",
    "ContributingGuidelines", "Deployment", "DeploymentStatus", "DiscussionCategory", "DiscussionComment",
    "DiscussionPoll", "DiscussionPollOption", "DraftIssue", "FundingLink", "GistComment", "GistFile", "GitActor",
    "GpgSignature", "IssueComment", "IssueDependenciesSummary", "IssueTemplate", "Label", "LinkedBranch", "MergeQueue",
    "MergeQueueConfiguration", "MergeQueueEntry", "Milestone", "PinnedDiscussion", "PinnedIssue", "PinnedIssueComment",
    "ProjectV2ItemFieldLabelValue", "ProjectV2ItemFieldMilestoneValue", "ProjectV2ItemFieldPullRequestValue",
    "ProjectV2ItemFieldRepositoryValue", "ProjectV2ItemFieldReviewerValue", "ProjectV2ItemFieldUserValue",
    "ProjectV2IterationFieldConfiguration", "ProjectV2IterationFieldIteration",
    "ProjectV2Field", "ProjectV2ItemFieldDateValue", "ProjectV2ItemFieldIterationValue", "ProjectV2ItemFieldNumberValue",
    "ProjectV2ItemFieldSingleSelectValue", "ProjectV2ItemFieldTextValue", "ProjectV2IterationField",
    "ProjectV2SingleSelectField", "ProjectV2SingleSelectFieldOption", "PullRequestChangedFile", "PullRequestCommit",
    "PullRequestCommitCommentThread", "PullRequestReview", "PullRequestReviewComment", "PullRequestReviewThread",
    "PullRequestRevisionMarker", "PullRequestTemplate", "Reaction", "ReactionGroup", "RefUpdateRule", "ReleaseAsset",
    "RepositoryCodeowners", "RepositoryCodeownersError", "RepositoryContactLink", "RepositoryTopic", "ReviewRequest",
    "SmimeSignature", "SshSignature", "Status", "StatusCheckRollup", "StatusContext", "StatusContextStateCount",
    "SubIssuesSummary", "Submodule", "SuggestedReviewer", "SuggestedReviewerActor", "Tag", "Tree", "TreeEntry",
    "UnknownSignature", "UserContentEdit", "Workflow", "WorkflowRun", "WorkflowRunFile",
    "BranchNamePatternParameters", "CommitAuthorEmailPatternParameters", "CommitMessagePatternParameters",
    "CommitterEmailPatternParameters", "PullRequestParameters", "RefNameConditionTarget", "RepositoryRule",
    "RepositoryRuleConditions", "RequiredDeploymentsParameters", "RequiredStatusChecksParameters",
    "StatusCheckConfiguration", "TagNamePatternParameters", "SecurityAdvisory", "SecurityAdvisoryIdentifier",
    "SecurityAdvisoryPackage", "SecurityAdvisoryPackageVersion", "SecurityAdvisoryReference", "SecurityVulnerability",
];

#[rustfmt::skip]
const RESTRICTED: &[&str] = &[
    "BranchProtectionRule", "BypassForcePushAllowance", "BypassPullRequestAllowance", "DeployKey",
    "DeploymentProtectionRule", "Environment", "PushAllowance", "RepositoryCollaboratorConnection",
    "RepositoryRuleset", "RepositoryVulnerabilityAlert", "RequiredStatusCheckDescription", "ReviewDismissalAllowance",
];

/// For each type, the selection that tells where an object belongs. `@` stands for a repository's name and privacy.
#[rustfmt::skip]
const ANCHORS: &[(&str, &[&str])] = &[
    ("repository@", &[
        "Blob", "BranchProtectionRule", "CheckRun", "CheckSuite", "Commit", "CommitComment", "Discussion",
        "DiscussionCategory", "Issue", "IssueComment", "Label", "Milestone", "PullRequest", "PullRequestReview",
        "PullRequestReviewComment", "PullRequestReviewThread", "Ref", "Tag", "Tree", "Deployment",
        "RepositoryVulnerabilityAlert",
    ]),
    ("nameWithOwner isPrivate", &["Repository"]),
    ("isDraft repository@", &["Release"]),
    ("commit{repository@}", &["Status", "StatusCheckRollup", "StatusContext"]),
    ("checkSuite{repository@}", &["WorkflowRun"]),
    ("commitRepository@", &["ReferencedEvent"]),
    ("discussion{repository@}", &["DiscussionComment"]),
    ("pullRequest{repository@}", &["PullRequestCommit"]),
    ("source{...on~Issue{repository@}...on~PullRequest{repository@}}", &["CrossReferencedEvent"]),
    ("isPublic", &["Gist"]),
    ("public", &["ProjectV2"]),
    ("project{public} content{...on~Issue{repository@}...on~PullRequest{repository@}}", &["ProjectV2Item"]),
];

pub fn class(object: &str) -> Class {
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| object.ends_with(ending));
    match object {
        "Query" => Class::Hub(QUERY),
        "User" | "Organization" | "Bot" | "Mannequin" | "EnterpriseUserAccount" => Class::Hub(ACCOUNT),
        "Team" | "EnterpriseTeam" => Class::Hub(TEAM),
        "App" => Class::Hub(APP),
        "IssueType" => Class::Hub(ISSUE_TYPE),
        "Topic" => Class::Hub(TOPIC),
        _ if OPEN.contains(&object) || object.starts_with("__") => Class::Open,
        _ if ROAMING.contains(&object) => Class::Roaming,
        _ if RESTRICTED.contains(&object) => Class::Restricted,
        _ if PARTS.contains(&object) => Class::Part,
        _ if ends_with(&["Connection", "Edge", "TextMatch", "TextMatchHighlight"]) => Class::Wrapper,
        // Such an event repeats what a project holds, which may be private.
        _ if ends_with(&["Event", "Payload"]) && !object.contains("Project") => Class::Part,
        _ => Class::Unknown,
    }
}

/// The types of object that a value of `ty` can be.
pub fn objects(ty: TypeDef) -> Vec<&'static str> {
    let members: Vec<_> = ty.members().map(|(member, _)| member).collect();
    if members.is_empty() { vec![ty.name] } else { members }
}

/// The hidden selections that tell where an object of this type belongs.
pub fn anchor(object: &str) -> Option<String> {
    let (selections, _) = ANCHORS.iter().find(|(_, types)| types.contains(&object))?;
    // An alias of its own for each type, since selections with one alias must have one shape.
    let aliased =
        selections.split(' ').map(|it| format!("{HIDDEN}{object}_{}:{it} ", it.split(['{', '@']).next().unwrap_or(it)));
    let text = aliased.collect::<String>().replace('@', REPOSITORY_FIELDS).replace('~', " ");
    Some(format!("...on {object}{{{text}}}"))
}

/// What an object's [`anchor`] has found.
#[derive(Default)]
pub struct Home {
    pub repository: Option<Repository>,
    /// For a gist or a project.
    pub is_public: Option<bool>,
    pub is_draft: bool,
}

impl Home {
    pub fn of(object: &str, value: &Value) -> Self {
        let prefix = format!("{HIDDEN}{object}_");
        let fields = value.as_object().into_iter().flatten();
        let anchors = fields.filter_map(|(key, value)| Some((key.strip_prefix(&prefix)?.to_owned(), value.clone())));
        let mut home = Self::default();
        home.gather(&Value::Object(anchors.collect()));
        home
    }

    fn gather(&mut self, value: &Value) {
        self.repository = self.repository.take().or_else(|| Repository::read(value));
        self.is_public = self.is_public.or(value["public"].as_bool()).or(value["isPublic"].as_bool());
        self.is_draft |= value["isDraft"] == true;
        value.as_object().into_iter().flatten().for_each(|(_, inner)| self.gather(inner));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_listed_type_and_anchor_is_in_the_schema() {
        for name in [OPEN, ROAMING, PARTS, RESTRICTED].concat() {
            assert!(TypeDef::named(name).is_some(), "{name}");
        }
        assert!(ROAMING.iter().all(|name| anchor(name).is_some()));
    }
}
