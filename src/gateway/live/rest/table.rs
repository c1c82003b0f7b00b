//! The kinds of change that each REST route makes. A route without a row is refused.
//!
//! Write a pattern just as the route in `api` has it. tests/it/live/changes.txt needs a request for it too.

use forge::ChangeKind::*;

use super::refine;
use crate::gateway::live::forecast::{Row, row};

/// Their body is a file, and they go to the host of uploads.
pub const UPLOADS: &[&str] = &["POST ~/releases/{id}/assets", "POST /user-attachments/assets"];

#[rustfmt::skip]
pub const ROWS: &[Row] = &[
    row(&["POST ~/issues"], &[IssueCreate])
        .fields(&[
            ("title", &[]), ("body", &[]), ("labels", &[IssueLabel]), ("assignee", &[IssueAssign]),
            ("assignees", &[IssueAssign]), ("milestone", &[IssueMilestone]), ("type", &[IssueType]),
            ("parent_issue_id", &[IssueLink]),
        ])
        .refine(refine::new_issue),
    row(&["PATCH ~/issues/{number}"], &[])
        .fields(&[
            ("title", &[]), ("body", &[]), ("state", &[]), ("state_reason", &[]), ("duplicate_issue_id", &[]),
            ("labels", &[IssueLabel]), ("assignee", &[IssueAssign]), ("assignees", &[IssueAssign]),
            ("milestone", &[IssueMilestone]), ("type", &[IssueType]),
        ])
        .refine(refine::issue_edit),
    row(&["PUT ~/issues/{number}/lock", "DELETE ~/issues/{number}/lock"], &[IssueLock]),
    row(&["POST ~/issues/{number}/assignees", "DELETE ~/issues/{number}/assignees"], &[IssueAssign])
        .fields(&[("assignees", &[])]),
    row(&["POST ~/issues/{number}/labels", "PUT ~/issues/{number}/labels"], &[IssueLabel]).refine(refine::labels),
    row(&["DELETE ~/issues/{number}/labels", "DELETE ~/issues/{number}/labels/{name+}"], &[IssueLabel]),
    row(&[
        "POST ~/issues/{number}/sub_issues", "DELETE ~/issues/{number}/sub_issue",
        "PATCH ~/issues/{number}/sub_issues/priority", "POST ~/issues/{number}/dependencies/blocked_by",
        "DELETE ~/issues/{number}/dependencies/blocked_by/{id}",
    ], &[IssueLink])
        .fields(&[("sub_issue_id", &[]), ("replace_parent", &[]), ("after_id", &[]), ("before_id", &[]), ("issue_id", &[])])
        .refine(refine::linked_issues),
    row(&["POST ~/issues/{number}/comments", "POST ~/commits/{ref+}/comments"], &[CommentCreate]),
    row(&[
        "PATCH ~/issues/comments/{id}", "PATCH ~/pulls/comments/{id}", "PATCH ~/comments/{id}",
        "PUT ~/pulls/{number}/reviews/{id}",
    ], &[CommentEdit]),
    row(&[
        "DELETE ~/issues/comments/{id}", "DELETE ~/pulls/comments/{id}", "DELETE ~/comments/{id}",
        "DELETE ~/pulls/{number}/reviews/{id}",
    ], &[CommentDelete]),
    row(&[
        "POST ~/issues/{number}/reactions", "DELETE ~/issues/{number}/reactions/{reaction}",
        "POST ~/issues/comments/{id}/reactions", "DELETE ~/issues/comments/{id}/reactions/{reaction}",
        "POST ~/pulls/comments/{id}/reactions", "DELETE ~/pulls/comments/{id}/reactions/{reaction}",
    ], &[Reaction]),
    row(&["POST /user-attachments/assets"], &[Attachment])
        .parameters(&["repository_id", "name", "content_type"])
        .refine(refine::attachment),
    row(&["POST ~/labels", "PATCH ~/labels/{name+}", "DELETE ~/labels/{name+}"], &[Label]),
    row(&["POST ~/milestones", "PATCH ~/milestones/{number}", "DELETE ~/milestones/{number}"], &[Milestone]),

    row(&["POST ~/pulls"], &[PullCreate])
        .fields(&[
            ("title", &[]), ("body", &[]), ("head", &[]), ("head_repo", &[]), ("base", &[]), ("draft", &[]),
            ("maintainer_can_modify", &[]),
        ])
        .refine(refine::new_pull),
    row(&["PATCH ~/pulls/{number}"], &[])
        .fields(&[
            ("title", &[PullEdit]), ("body", &[PullEdit]), ("base", &[PullEdit]), ("maintainer_can_modify", &[PullEdit]),
            ("state", &[]),
        ])
        .refine(|change| change.sets_state(PullClose, PullReopen)),
    row(&["PUT ~/pulls/{number}/merge"], &[PullMerge]),
    row(&["PUT ~/pulls/{number}/update-branch"], &[PullEdit, Push])
        .fields(&[("expected_head_sha", &[])])
        .refine(refine::update_branch),
    row(&["POST ~/pulls/{number}/requested_reviewers", "DELETE ~/pulls/{number}/requested_reviewers"], &[PullRequestReview]),
    row(&[
        "POST ~/pulls/{number}/reviews", "POST ~/pulls/{number}/reviews/{id}/events", "POST ~/pulls/{number}/comments",
        "POST ~/pulls/{number}/comments/{id}/replies",
    ], &[ReviewCreate]),
    row(&["PUT ~/pulls/{number}/reviews/{id}/dismissals"], &[ReviewDismiss]),

    row(&["POST ~/git/blobs", "POST ~/git/trees", "POST ~/git/commits", "POST ~/git/tags"], &[Push]),
    row(&["PUT ~/contents/{path+}", "DELETE ~/contents/{path+}"], &[Push])
        .fields(&[("message", &[]), ("content", &[]), ("sha", &[]), ("branch", &[]), ("author", &[]), ("committer", &[])])
        .refine(refine::contents),
    row(&["POST ~/git/refs"], &[Push]).fields(&[("ref", &[]), ("sha", &[])]).refine(refine::new_ref),
    row(&["PATCH ~/git/refs/{ref+}"], &[Push]).fields(&[("sha", &[]), ("force", &[])]).refine(refine::moved_ref),
    row(&["DELETE ~/git/refs/{ref+}"], &[Push]).refine(refine::deleted_ref),
    row(&["POST ~/branches/{branch+}/rename"], &[Push]).refine(refine::renamed_branch),
    row(&["POST ~/merges"], &[Push]).refine(refine::merge),
    row(&["POST ~/merge-upstream"], &[Push]).refine(refine::merge_upstream),

    row(&["POST ~/statuses/{ref+}"], &[Status]),
    row(&[
        "DELETE ~/actions/runs/{run}", "DELETE ~/actions/runs/{run}/logs", "POST ~/actions/runs/{run}/cancel",
        "POST ~/actions/runs/{run}/force-cancel", "POST ~/actions/runs/{run}/rerun",
        "POST ~/actions/runs/{run}/rerun-failed-jobs", "POST ~/actions/jobs/{job}/rerun",
        "DELETE ~/actions/artifacts/{id}", "DELETE ~/actions/caches/{id}",
        "POST ~/actions/workflows/{workflow}/dispatches", "POST ~/dispatches",
    ], &[Run]),
    // The id does not tell a job from an App's check.
    row(&["POST ~/check-runs/{id}/rerequest", "POST ~/check-suites/{id}/rerequest"], &[Run, Check]),
    row(&["DELETE ~/actions/caches"], &[Run]).parameters(&["key", "ref"]),
    row(&["PUT ~/actions/workflows/{workflow}/enable", "PUT ~/actions/workflows/{workflow}/disable"], &[Workflow]),
    row(&["PUT ~/environments/{environment}", "DELETE ~/environments/{environment}"], &[Environment]),
    row(&[
        "PUT ~/actions/secrets/{name}", "DELETE ~/actions/secrets/{name}", "PUT ~/agents/secrets/{name}",
        "DELETE ~/agents/secrets/{name}", "PUT ~/codespaces/secrets/{name}", "DELETE ~/codespaces/secrets/{name}",
        "PUT ~/dependabot/secrets/{name}", "DELETE ~/dependabot/secrets/{name}",
        "PUT ~/environments/{environment}/secrets/{name}", "DELETE ~/environments/{environment}/secrets/{name}",
    ], &[Secret]),
    row(&[
        "POST ~/actions/variables", "PATCH ~/actions/variables/{name}", "DELETE ~/actions/variables/{name}",
        "POST ~/agents/variables", "PATCH ~/agents/variables/{name}", "DELETE ~/agents/variables/{name}",
        "POST ~/environments/{environment}/variables", "PATCH ~/environments/{environment}/variables/{name}",
        "DELETE ~/environments/{environment}/variables/{name}",
    ], &[Variable]),

    row(&["POST ~/releases", "PATCH ~/releases/{id}"], &[Release]).refine(refine::release),
    row(&["DELETE ~/releases/{id}", "PATCH ~/releases/assets/{asset}", "DELETE ~/releases/assets/{asset}"], &[Release]),
    row(&["POST ~/releases/{id}/assets"], &[Release]).parameters(&["name", "label"]),

    row(&[
        "POST ~/hooks", "PATCH ~/hooks/{hook}", "DELETE ~/hooks/{hook}", "PATCH ~/hooks/{hook}/config",
        "POST ~/hooks/{hook}/pings", "POST ~/hooks/{hook}/tests", "POST ~/hooks/{hook}/test",
        "POST ~/hooks/{hook}/deliveries/{delivery}/attempts",
    ], &[Webhook]),

    row(&["POST ~/rulesets", "PUT ~/rulesets/{ruleset}", "DELETE ~/rulesets/{ruleset}"], &[Ruleset]),
    row(&["POST ~/deployments"], &[Deployment]).refine(refine::deployment),
    row(&["DELETE ~/deployments/{deployment}", "POST ~/deployments/{deployment}/statuses"], &[Deployment]),
    row(&[
        "PATCH ~/dependabot/alerts/{alert}", "PATCH ~/code-scanning/alerts/{alert}", "PATCH ~/secret-scanning/alerts/{alert}",
    ], &[Alert])
        .fields(&[
            ("state", &[]), ("dismissed_reason", &[]), ("dismissed_comment", &[]), ("resolution", &[]),
            ("resolution_comment", &[]),
        ]),
    row(&[
        "PUT ~/vulnerability-alerts", "DELETE ~/vulnerability-alerts", "POST ~/autolinks", "DELETE ~/autolinks/{autolink}",
    ], &[RepoAdminister]),

    row(&["PATCH ~"], &[])
        .fields(&[
            ("name", &[]), ("archived", &[RepoArchive]), ("description", &[RepoEdit]), ("homepage", &[RepoEdit]),
            ("has_issues", &[RepoEdit]), ("has_projects", &[RepoEdit]), ("has_wiki", &[RepoEdit]),
            ("has_downloads", &[RepoEdit]), ("has_discussions", &[RepoEdit]), ("allow_merge_commit", &[RepoEdit]),
            ("allow_squash_merge", &[RepoEdit]), ("allow_rebase_merge", &[RepoEdit]), ("allow_auto_merge", &[RepoEdit]),
            ("allow_update_branch", &[RepoEdit]), ("delete_branch_on_merge", &[RepoEdit]),
            ("squash_merge_commit_title", &[RepoEdit]), ("squash_merge_commit_message", &[RepoEdit]),
            ("merge_commit_title", &[RepoEdit]), ("merge_commit_message", &[RepoEdit]),
            ("private", &[RepoAdminister]), ("visibility", &[RepoAdminister]), ("default_branch", &[RepoAdminister]),
            ("is_template", &[RepoAdminister]), ("allow_forking", &[RepoAdminister]),
            ("security_and_analysis", &[RepoAdminister]),
        ])
        .refine(refine::settings),
    row(&["PUT ~/topics"], &[RepoEdit]),
    row(&["DELETE ~"], &[RepoDelete]),
    row(&["POST /user/repos", "POST /orgs/{org}/repos"], &[RepoCreate]).refine(refine::new_repository),
    row(&["POST ~/generate"], &[RepoCreate]).refine(refine::from_template),
    row(&["POST ~/forks"], &[RepoFork])
        .fields(&[("organization", &[]), ("name", &[]), ("default_branch_only", &[])])
        .refine(refine::fork),
    row(&["POST ~/transfer"], &[RepoAdminister]).fields(&[("new_owner", &[]), ("new_name", &[])]).refine(refine::transfer),
    row(&["PUT ~/subscription", "DELETE ~/subscription"], &[RepoStar]),
    row(&["PUT /user/starred/{owner}/{repo}", "DELETE /user/starred/{owner}/{repo}"], &[RepoStar]).refine(refine::in_path),
    row(&["PUT ~/notifications"], &[Account]),
    row(&[
        "PUT ~/collaborators/{login}", "DELETE ~/collaborators/{login}", "POST ~/keys", "DELETE ~/keys/{id}",
        "PUT ~/actions/permissions", "PUT ~/actions/permissions/workflow",
    ], &[RepoAdminister]),
    row(&[
        "PUT /orgs/{org}/teams/{slug}/repos/{owner}/{repo}", "DELETE /orgs/{org}/teams/{slug}/repos/{owner}/{repo}",
    ], &[RepoAdminister]).refine(refine::in_path),
    row(&[
        "PUT ~/branches/{branch+}/protection", "DELETE ~/branches/{branch+}/protection",
        "POST ~/branches/{branch+}/protection/enforce_admins", "DELETE ~/branches/{branch+}/protection/enforce_admins",
        "PATCH ~/branches/{branch+}/protection/required_pull_request_reviews",
        "DELETE ~/branches/{branch+}/protection/required_pull_request_reviews",
        "PATCH ~/branches/{branch+}/protection/required_status_checks",
        "DELETE ~/branches/{branch+}/protection/required_status_checks",
        "POST ~/branches/{branch+}/protection/required_status_checks/contexts",
        "PUT ~/branches/{branch+}/protection/required_status_checks/contexts",
        "DELETE ~/branches/{branch+}/protection/required_status_checks/contexts",
    ], &[RepoAdminister]),
];

/// Refused on purpose, whatever the policy allows. `{rest+}` covers every route below.
#[rustfmt::skip]
pub const REFUSED: &[&str] = &[
    // They change an account, and no repository.
    "PATCH /user", "PATCH /orgs/{org}", "DELETE /orgs/{org}/members/{login}", "PUT /orgs/{org}/memberships/{login}",
    "DELETE /orgs/{org}/memberships/{login}", "POST /orgs/{org}/teams", "DELETE /orgs/{org}/teams/{slug}",
    "PUT /orgs/{org}/teams/{slug}/memberships/{login}", "DELETE /orgs/{org}/teams/{slug}/memberships/{login}",
    "PUT /notifications", "PATCH /notifications/threads/{id}", "DELETE /notifications/threads/{id}",
    "POST /orgs/{org}/hooks", "POST /orgs/{org}/hooks/{rest+}", "PATCH /orgs/{org}/hooks/{rest+}",
    "DELETE /orgs/{org}/hooks/{rest+}", "DELETE /installation/token",
    "PUT /orgs/{org}/actions/permissions", "PUT /orgs/{org}/actions/permissions/{rest+}",
    "DELETE /orgs/{org}/actions/permissions/{rest+}",
    // A project belongs to an account.
    "POST /orgs/{org}/projectsV2/{rest+}", "PATCH /orgs/{org}/projectsV2/{rest+}", "DELETE /orgs/{org}/projectsV2/{rest+}",
    "POST /users/{login}/projectsV2/{rest+}", "PATCH /users/{login}/projectsV2/{rest+}",
    "DELETE /users/{login}/projectsV2/{rest+}", "POST /user/{user_id}/projectsV2/{rest+}",
    "POST /orgs/{org}/rulesets", "PUT /orgs/{org}/rulesets/{ruleset}", "DELETE /orgs/{org}/rulesets/{ruleset}",
    "POST /gists", "POST /gists/{gist}", "PATCH /gists/{gist}", "DELETE /gists/{gist}",
    "POST /user/keys", "DELETE /user/keys/{key}", "POST /user/gpg_keys", "DELETE /user/gpg_keys/{key}",
    "POST /user/ssh_signing_keys", "DELETE /user/ssh_signing_keys/{key}",
    // Secrets and variables that an account shares among its repositories.
    "PUT /orgs/{org}/{app}/secrets/{rest+}", "DELETE /orgs/{org}/{app}/secrets/{rest+}",
    "POST /orgs/{org}/{app}/variables", "PUT /orgs/{org}/{app}/variables/{rest+}",
    "PATCH /orgs/{org}/{app}/variables/{rest+}", "DELETE /orgs/{org}/{app}/variables/{rest+}",
    "PUT /user/codespaces/secrets/{rest+}", "DELETE /user/codespaces/secrets/{rest+}",
    // Only an app may write checks.
    "POST ~/check-runs", "PATCH ~/check-runs/{id}", "POST ~/check-suites",
    // An App's own settings.
    "POST /app/{rest+}", "PUT /app/{rest+}", "PATCH /app/{rest+}", "DELETE /app/{rest+}",
];
