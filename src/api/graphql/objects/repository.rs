//! `Repository`, and lists of them.

use super::account::matching;
use super::git_object::GitObject;
use super::git_ref::{self, Ref};
use crate::api::graphql::prelude::*;
use crate::forge::records::{Account, Repo};
use crate::forge::{Role, View};

/// The repository of `owner` that the arguments `name` and `followRenames` ask for.
pub fn named<'a>(f: &Field<'a>, owner: &str) -> Result<&'a Repo, Error> {
    let (name, follows_renames) = (f.text("name"), f.flag("followRenames"));
    let repo = f.view.repo(owner, name)?;
    if !follows_renames
        && !repo
            .full_name
            .eq_ignore_ascii_case(&format!("{owner}/{name}"))
    {
        return Err(Error::unresolved(format!(
            "a Repository with the name '{owner}/{name}'"
        )));
    }
    Ok(repo)
}

pub fn no_project(f: &Field) -> Error {
    Error::unresolved(format!(
        "a ProjectV2 with the number {}",
        f.number("number")
    ))
}

fn is_affiliated(view: &View, repo: &Repo, login: &str, affiliations: &[&str]) -> bool {
    affiliations.iter().any(|affiliation| match *affiliation {
        "OWNER" => repo.owner() == login,
        "COLLABORATOR" => repo.roles.contains_key(login),
        _ => view
            .db()
            .org(repo.owner())
            .is_some_and(|org| org.has_member(login)),
    })
}

pub fn owned_by<'a>(account: Account<'a>, f: &Field<'a>) -> Resolved<'a> {
    let affiliations = f
        .strs("ownerAffiliations")
        .unwrap_or_else(|| vec!["OWNER", "COLLABORATOR"]);
    connection(
        f,
        f.view
            .repos()
            .filter(|repo| is_affiliated(f.view, repo, account.login(), &affiliations)),
    )
}

/// Applies the filters and the order that every list of repositories takes.
pub fn connection<'a>(f: &Field<'a>, repos: impl Iterator<Item = &'a Repo>) -> Resolved<'a> {
    let mut repos: Vec<_> = repos.collect();
    for visibility in [f.str("privacy"), f.str("visibility")]
        .into_iter()
        .flatten()
    {
        repos.retain(|repo| visibility == if repo.private { "PRIVATE" } else { "PUBLIC" });
    }
    let mut keep = |name, test: fn(&Repo) -> bool| {
        f.bool(name)
            .map(|wanted| repos.retain(|repo| test(repo) == wanted))
    };
    keep("isFork", |repo| repo.parent.is_some());
    keep("isArchived", |repo| repo.archived_at.is_some());
    keep("hasIssuesEnabled", |repo| repo.settings.has_issues);
    keep("isLocked", |_| false);
    if let Some(affiliations) = f.strs("affiliations") {
        repos.retain(|repo| {
            is_affiliated(
                f.view,
                repo,
                f.view.login().unwrap_or_default(),
                &affiliations,
            )
        });
    }
    if let Some((field, is_descending)) = f.order() {
        match field {
            "NAME" => repos.sort_by_cached_key(|repo| repo.name().to_lowercase()),
            "UPDATED_AT" => repos.sort_by_key(|repo| repo.updated_at),
            "PUSHED_AT" => repos.sort_by_key(|repo| repo.pushed_at),
            _ => repos.sort_by_key(|repo| repo.created_at),
        }
        if is_descending {
            repos.reverse();
        }
    }
    f.connection(repos, |repo| repo)
}

impl Object for &Repo {
    fn type_name(&self) -> &'static str {
        "Repository"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let (repo, view, settings) = (*self, f.view, &self.settings);
        Ok(match f.name {
            "id" => repo.node_id().into(),
            "databaseId" | "fullDatabaseId" => repo.id.into(),
            "name" => repo.name().into(),
            "nameWithOwner" => (&repo.full_name).into(),
            "owner" => view.account(repo.owner())?.into(),
            "description" => (&repo.description).into(),
            "homepageUrl" => (&repo.homepage).into(),
            "url" | "resourcePath" => f.link(&repo.full_name),
            "sshUrl" => format!("git@github.com:{}.git", repo.full_name).into(),
            "createdAt" => repo.created_at.into(),
            "updatedAt" => repo.updated_at.into(),
            "pushedAt" => repo.pushed_at.into(),
            "archivedAt" => repo.archived_at.into(),
            "isArchived" => repo.archived_at.is_some().into(),
            "isPrivate" => repo.private.into(),
            "visibility" => if repo.private { "PRIVATE" } else { "PUBLIC" }.into(),
            "isEmpty" => repo.refs.is_empty().into(),
            "isInOrganization" => view.db().org(repo.owner()).is_some().into(),
            "isUserConfigurationRepository" => (repo.name() == repo.owner()).into(),
            "isFork" => repo.parent.is_some().into(),
            "parent" => repo
                .parent
                .and_then(|parent| view.repo_by_id(parent).ok())
                .into(),
            "forkCount" => view
                .db()
                .repos()
                .filter(|fork| fork.parent == Some(repo.id))
                .count()
                .into(),
            "forks" => connection(f, view.repos().filter(|fork| fork.parent == Some(repo.id)))?,
            "repositoryTopics" => f.connection(&repo.topics, |name| {
                record([
                    ("topic", record([("name", name.into())])),
                    ("url", f.link(format!("topics/{name}"))),
                ])
            })?,

            "hasIssuesEnabled" => settings.has_issues.into(),
            "hasProjectsEnabled" => settings.has_projects.into(),
            "hasWikiEnabled" => settings.has_wiki.into(),
            "hasDiscussionsEnabled" => settings.has_discussions.into(),
            "isTemplate" => settings.is_template.into(),
            "forkingAllowed" => settings.allow_forking.into(),
            "mergeCommitAllowed" => settings.allow_merge_commit.into(),
            "squashMergeAllowed" => settings.allow_squash_merge.into(),
            "rebaseMergeAllowed" => settings.allow_rebase_merge.into(),
            "autoMergeAllowed" => settings.allow_auto_merge.into(),
            "allowUpdateBranch" => settings.allow_update_branch.into(),
            "deleteBranchOnMerge" => settings.delete_branch_on_merge.into(),
            "hasPullRequestsEnabled" => true.into(),

            "defaultBranchRef" => Ref::branch(repo, &repo.default_branch).into(),
            "ref" => Ref::find(repo, f.text("qualifiedName")).into(),
            "refs" => git_ref::connection(repo, f)?,
            "object" => GitObject::asked_for(repo, f)?.into(),

            // No world has these.
            "isDisabled"
            | "isLocked"
            | "isMirror"
            | "usesCustomOpenGraphImage"
            | "hasSponsorshipsEnabled"
            | "hasVulnerabilityAlertsEnabled"
            | "webCommitSignoffRequired" => false.into(),
            "mirrorUrl" | "lockReason" | "mergeQueue" => Value::Null,
            "projects"
            | "projectsV2"
            | "recentProjects"
            | "packages"
            | "rulesets"
            | "deployments"
            | "discussions"
            | "discussionCategories" => f.empty_connection()?,
            "projectV2" => return Err(no_project(f)),

            _ => people_field(repo, f)?,
        })
    }
}

/// The fields about the viewer and the others who have access.
fn people_field<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let with_access = || {
        view.db()
            .users
            .iter()
            .filter(|user| view.granted_role(repo, &user.login).is_some())
    };
    Ok(match f.name {
        "viewerPermission" => view.role(repo).map(|role| Value::upper(role.word())).into(),
        "viewerCanAdminister" => view.has_role(repo, Role::Admin).into(),
        "viewerCanUpdateTopics" => view.has_role(repo, Role::Maintain).into(),
        "viewerCanCreateIssues" => (repo.settings.has_issues && repo.archived_at.is_none()).into(),
        "viewerDefaultCommitEmail" => view.viewer()?.commit_email().into(),
        "viewerPossibleCommitEmails" => Value::list([view.viewer()?.commit_email()]),
        "viewerDefaultMergeMethod" => match (
            repo.settings.allow_merge_commit,
            repo.settings.allow_squash_merge,
        ) {
            (true, _) => "MERGE".into(),
            (false, true) => "SQUASH".into(),
            (false, false) => "REBASE".into(),
        },
        "assignableUsers" | "mentionableUsers" => {
            f.connection(matching(f, with_access()), |user| user)?
        }
        "suggestedActors" => {
            f.accept("capabilities");
            let logins = f.strs("loginNames");
            f.connection(
                matching(f, with_access()).filter(|user| {
                    logins
                        .as_ref()
                        .is_none_or(|logins| logins.contains(&user.login.as_str()))
                }),
                |user| user,
            )?
        }
        "collaborators" => {
            if !view.has_role(repo, Role::Write) {
                return Err(Error::forbidden(
                    "You do not have permission to view repository collaborators.",
                ));
            }
            let (login, affiliation) = (f.str("login"), f.str("affiliation"));
            let org = view.db().org(repo.owner());
            let users = matching(f, with_access())
                .filter(|user| login.is_none_or(|login| login.eq_ignore_ascii_case(&user.login)));
            let users = users.filter(|user| match affiliation {
                Some("OUTSIDE") => org.is_some_and(|org| !org.has_member(&user.login)),
                Some("DIRECT") => {
                    repo.roles.contains_key(&user.login) || repo.owner() == user.login
                }
                _ => true,
            });
            let permission = |login| {
                view.granted_role(repo, login)
                    .map(|role| Value::upper(role.word()))
            };
            f.window()?
                .page(users, |user| {
                    Edge::new(user).with("permission", permission(&user.login))
                })
                .into()
        }
        _ => return Err(f.gap()),
    })
}
