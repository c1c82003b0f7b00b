//! Which part of a repository each object and field shows, so that a bot's token is held to its permissions.

use super::prelude::*;
use forge::records::{Repo, User};
use forge::{NodeId, NodeKind, Part};

/// Fails if the caller is a bot that may not read `object`, which is the value of `f`.
pub fn check_object<'a>(object: &'a dyn Object, f: Field<'a>) -> Result<(), Error> {
    if !f.view.is_integration() {
        return Ok(());
    }
    // An object's global id says what it is and where, whichever way led to it.
    let Ok(Value::Str(id)) = object.field(&Field { name: "id", ..f }) else {
        return Ok(());
    };
    let Some(id) = NodeId::parse(&id) else {
        return Ok(());
    };
    match (part_of(&id), f.view.repo_by_id(id.repo)) {
        (Some(part), Ok(repo)) => Ok(f.view.check_token_reads(repo, part)?),
        _ => Ok(()),
    }
}

fn part_of(id: &NodeId) -> Option<Part> {
    use NodeKind::*;
    Some(match id.kind {
        Label | Milestone => Part::Conversations,
        Ref | Commit | Tree | Blob | Tag | CommitComment | Release | ReleaseAsset => Part::Code,
        Workflow | WorkflowRun | Environment | Artifact => Part::Actions,
        Deployment | DeploymentStatus => Part::Deployments,
        CheckSuite | CheckRun => Part::Checks,
        Discussion | DiscussionComment | DiscussionCategory => Part::Discussions,
        Status | CombinedStatus => Part::Statuses,
        _ => id.issue?.kind.into(),
    })
}

/// The same for the fields of `Repository` that count things or read files.
pub fn check_repository_field(repo: &Repo, f: &Field) -> Result<(), Error> {
    let part = match f.name {
        "issue" | "issues" | "pinnedIssues" => Part::Issues,
        "pullRequest" | "pullRequests" => Part::Pulls,
        "labels" | "milestones" => Part::Conversations,
        "refs" | "releases" | "commitComments" | "submodules" | "fundingLinks" | "codeowners" => Part::Code,
        "issueTemplates" | "pullRequestTemplates" | "contributingGuidelines" | "codeOfConduct" | "contactLinks" => {
            Part::Code
        }
        "environments" => Part::Actions,
        "deployments" => Part::Deployments,
        "discussion" | "discussions" | "discussionCategories" => Part::Discussions,
        _ => return Ok(()),
    };
    Ok(f.view.check_token_reads(repo, part)?)
}

/// The viewer is always a `User`, and a bot's login keeps its `[bot]` there.
pub struct Viewer<'a>(pub &'a User);

impl Object for Viewer<'_> {
    fn type_name(&self) -> &'static str {
        "User"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        if f.name == "login" { Ok((&self.0.login).into()) } else { self.0.field(f) }
    }
}
