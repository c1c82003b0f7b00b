//! `Repository`, and lists of them.

use super::commit_comment::CommentOn;
use super::git_object::GitObject;
use super::git_ref::{self, Ref};
use super::release::{self, Release};
use super::workflow::{self, Environment};
use crate::graphql::prelude::*;
use forge::markdown;
use forge::records::{Account, Repo, User};
use forge::repos::{RepoFilter, RepoOrder, RepoSort, Tie};

/// The repository of `owner` that the arguments `name` and `followRenames` ask for.
pub fn named<'a>(f: &Field<'a>, owner: &str) -> Result<&'a Repo, Error> {
    let name = f.text("name");
    let follows_renames = f.flag("followRenames");
    let repo = f.view.repo(owner, name)?;
    if !follows_renames && !repo.full_name.eq_ignore_ascii_case(&format!("{owner}/{name}")) {
        return Err(Error::unresolved(format!("a Repository with the name '{owner}/{name}'")));
    }
    Ok(repo)
}

fn ties(words: Vec<&str>) -> Vec<Tie> {
    words.into_iter().filter_map(Tie::named).collect()
}

pub fn owned_by<'a>(account: Account<'a>, f: &Field<'a>) -> Resolved<'a> {
    let ties = f.strs("ownerAffiliations").map_or(vec![Tie::Owner, Tie::Collaborator], ties);
    let filter = RepoFilter { ties: vec![(account.login(), ties)], ..RepoFilter::default() };
    connection(f, f.view.list_repos(f.view.repos(), &filter, None).into_iter())
}

pub fn starred_by<'a>(user: &User, f: &Field<'a>) -> Resolved<'a> {
    let is_owned = f.bool("ownedByViewer");
    let repos =
        f.view.repos().filter(|repo| is_owned.is_none_or(|wanted| wanted == (Some(repo.owner()) == f.view.login())));
    let mut stars: Vec<_> = repos
        .filter_map(|repo| Some((repo.stars.iter().find(|star| star.user == user.login)?.created_at, repo)))
        .collect();
    stars.sort_by_key(|(time, _)| *time);
    if f.order().is_some_and(|(_, is_descending)| is_descending) {
        stars.reverse();
    }
    Ok(f.window()?.page(stars, |(time, repo)| Edge::new(repo).with("starredAt", time)).into())
}

fn topic<'a>(repo: &Repo, name: &'a str) -> Value<'a> {
    record([
        ("id", ids::unlinked("RT", &format!("{}/{name}", repo.id))),
        ("topic", record([("id", ids::unlinked("TO", name)), ("name", name.into())])),
        ("url", format!("https://github.com/topics/{name}").into()),
        ("resourcePath", format!("/topics/{name}").into()),
    ])
}

/// Applies the filters and the order that every list of repositories takes.
pub fn connection<'a>(f: &Field<'a>, repos: impl Iterator<Item = &'a Repo>) -> Resolved<'a> {
    let viewer = f.view.login().unwrap_or_default();
    let filter = RepoFilter {
        ties: Vec::from_iter(f.strs("affiliations").map(|words| (viewer, ties(words)))),
        visibilities: [f.str("privacy"), f.str("visibility")].into_iter().flatten().collect(),
        is_fork: f.bool("isFork"),
        is_archived: f.bool("isArchived"),
        is_locked: f.bool("isLocked"),
        has_issues: f.bool("hasIssuesEnabled"),
        ..RepoFilter::default()
    };
    let order = f.order().map(|(field, descending)| {
        let sort = match field {
            "NAME" => RepoSort::Name,
            "UPDATED_AT" => RepoSort::Updated,
            "STARGAZERS" => RepoSort::Stars,
            "PUSHED_AT" => RepoSort::Pushed,
            _ => RepoSort::Created,
        };
        RepoOrder { sort, descending }
    });
    f.connection(f.view.list_repos(repos, &filter, order), |repo| repo)
}

impl Object for &Repo {
    fn type_name(&self) -> &'static str {
        "Repository"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let repo = *self;
        let view = f.view;
        let settings = &self.settings;
        crate::graphql::bots::check_repository_field(repo, f)?;
        Ok(match f.name {
            "id" => repo.node_id().into(),
            "databaseId" | "fullDatabaseId" => repo.id.into(),
            "name" => repo.name().into(),
            "nameWithOwner" => (&repo.full_name).into(),
            "owner" => view.account(repo.owner())?.into(),
            "description" => (&repo.description).into(),
            "descriptionHTML" => markdown::comment_html(repo.description.as_deref().unwrap_or_default()).into(),
            "openGraphImageUrl" => format!("https://opengraph.githubassets.com/1/{}", repo.full_name).into(),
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
            "isInOrganization" => view.find_org(repo.owner()).is_some().into(),
            "isUserConfigurationRepository" => (repo.name() == repo.owner()).into(),
            "isFork" => repo.parent.is_some().into(),
            "parent" => repo.parent.and_then(|parent| view.repo_by_id(parent).ok()).into(),
            "templateRepository" => repo.template.and_then(|template| view.repo_by_id(template).ok()).into(),
            "forkCount" => view.fork_count(repo).into(),
            "forks" => connection(f, view.forks(repo))?,
            "repositoryTopics" => f.connection(&repo.topics, |name| topic(repo, name))?,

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
            "squashMergeCommitTitle" => settings.squash_merge_commit_title.word().into(),
            "squashMergeCommitMessage" => settings.squash_merge_commit_message.word().into(),
            "mergeCommitTitle" => settings.merge_commit_title.word().into(),
            "mergeCommitMessage" => settings.merge_commit_message.word().into(),
            "hasPullRequestsEnabled" => true.into(),

            "defaultBranchRef" => Ref::branch(repo, &repo.default_branch).into(),
            "ref" => Ref::find(repo, f.text("qualifiedName")).into(),
            "commitComments" => f.connection(&repo.commit_comments, |comment| CommentOn(repo, comment))?,
            "refs" => git_ref::connection(repo, f)?,
            "object" => GitObject::asked_for(repo, f)?.into(),

            "releases" => release::connection(repo, f)?,
            "release" => view.release_of_tag(repo, f.text("tagName")).map(|release| Release { repo, release }).into(),
            "latestRelease" => repo.latest_release().map(|release| Release { repo, release }).into(),
            "environments" => workflow::environments(repo, f)?,
            "environment" => Environment { repo, environment: repo.environment(f.text("name"))? }.into(),
            "deployments" => super::deployment::connection(repo, None, f)?,
            "ruleset" | "rulesets" => super::ruleset::field(forge::rulesets::Holder::Repo(repo), f)?,
            "codeowners" => super::ruleset::codeowners(repo, f)?,
            "vulnerabilityAlert" | "vulnerabilityAlerts" => super::alert::field(repo, f)?,
            "hasVulnerabilityAlertsEnabled" => (!repo.dependabot_off).into(),

            // No world has these.
            "isDisabled"
            | "isLocked"
            | "isMirror"
            | "usesCustomOpenGraphImage"
            | "hasSponsorshipsEnabled"
            | "webCommitSignoffRequired" => false.into(),
            "mirrorUrl" | "lockReason" | "mergeQueue" => Value::Null,
            "projects" | "packages" => f.empty_connection()?,
            "discussion" | "discussions" | "discussionCategory" | "discussionCategories" => {
                super::discussion::repository_field(repo, f)?
            }
            "projectV2" | "projectsV2" => {
                super::project::among(f, view.projects().filter(|project| project.repositories.contains(&repo.id)))?
            }

            _ => match super::issue_list::repository_field(repo, f)? {
                Some(value) => value,
                None => super::repository_people::field(repo, f)?,
            },
        })
    }
}
