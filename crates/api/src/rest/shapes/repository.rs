//! A repository, at GitHub's three levels of detail.

use crate::rest::prelude::*;
use forge::Role;
use forge::records::Repo;
use forge::repos::License;

/// Names and addresses only, as in runs, notifications and code search.
pub fn minimal_repository(cx: &Context, repo: &Repo) -> impl Json {
    object! {
        "id": repo.id,
        "node_id": repo.node_id(),
        "name": repo.name(),
        "full_name": &repo.full_name,
        "private": repo.private,
        "owner": shapes::user(cx, repo.owner()),
        "html_url": urls::html(repo),
        "description": &repo.description,
        "fork": repo.parent.is_some(),
        "url": cx.api_url(repo),
    }
    .and(lazy(move |out| map(LINKS.iter().map(|(key, path)| (key, cx.api_url(repo).with(path)))).write(out)))
}

const LINKS: &[(&str, &str)] = &[
    ("forks_url", "/forks"),
    ("keys_url", "/keys{/key_id}"),
    ("collaborators_url", "/collaborators{/collaborator}"),
    ("teams_url", "/teams"),
    ("hooks_url", "/hooks"),
    ("issue_events_url", "/issues/events{/number}"),
    ("events_url", "/events"),
    ("assignees_url", "/assignees{/user}"),
    ("branches_url", "/branches{/branch}"),
    ("tags_url", "/tags"),
    ("blobs_url", "/git/blobs{/sha}"),
    ("git_tags_url", "/git/tags{/sha}"),
    ("git_refs_url", "/git/refs{/sha}"),
    ("trees_url", "/git/trees{/sha}"),
    ("statuses_url", "/statuses/{sha}"),
    ("languages_url", "/languages"),
    ("stargazers_url", "/stargazers"),
    ("contributors_url", "/contributors"),
    ("subscribers_url", "/subscribers"),
    ("subscription_url", "/subscription"),
    ("commits_url", "/commits{/sha}"),
    ("git_commits_url", "/git/commits{/sha}"),
    ("comments_url", "/comments{/number}"),
    ("issue_comment_url", "/issues/comments{/number}"),
    ("contents_url", "/contents/{+path}"),
    ("compare_url", "/compare/{base}...{head}"),
    ("merges_url", "/merges"),
    ("archive_url", "/{archive_format}{/ref}"),
    ("downloads_url", "/downloads"),
    ("issues_url", "/issues{/number}"),
    ("pulls_url", "/pulls{/number}"),
    ("milestones_url", "/milestones{/number}"),
    ("notifications_url", "/notifications{?since,all,participating}"),
    ("labels_url", "/labels{/name}"),
    ("releases_url", "/releases{/id}"),
    ("deployments_url", "/deployments"),
];

/// With dates, counts and features, as in lists and in a pull request's head and base.
pub fn repository(cx: &Context, repo: &Repo) -> impl Json {
    let name = &repo.full_name;
    let settings = &repo.settings;
    let details = object! {
        let survey = cx.survey(repo)?;
        let stars = repo.stars.len();
        let forks = cx.fork_count(repo);
        let open_issues = repo.issues.count_open() + repo.pulls.count_open();
        "created_at": repo.created_at,
        "updated_at": repo.updated_at,
        "pushed_at": repo.pushed_at,
        "git_url": text!("git://github.com/{name}.git"),
        "ssh_url": text!("git@github.com:{name}.git"),
        "clone_url": urls::html(repo).with(".git"),
        "svn_url": urls::html(repo),
        "homepage": &repo.homepage,
        "size": survey.kilobytes,
        "stargazers_count": stars,
        "watchers_count": stars,
        "language": survey.primary_language().map(|language| language.name),
        "has_issues": settings.has_issues,
        "has_projects": settings.has_projects,
        "has_downloads": settings.has_downloads,
        "has_wiki": settings.has_wiki,
        "has_pages": false,
        "has_discussions": settings.has_discussions,
        "forks_count": forks,
        "mirror_url": NULL,
        "archived": repo.archived_at.is_some(),
        "disabled": false,
        "open_issues_count": open_issues,
        "license": survey.license.as_ref().map(|(_, found)| license(cx, found)),
        "allow_forking": settings.allow_forking,
        "is_template": settings.is_template,
        "web_commit_signoff_required": false,
        "topics": &repo.topics,
        "visibility": repo.visibility(),
        "forks": forks,
        "open_issues": open_issues,
        "watchers": stars,
        "default_branch": &repo.default_branch,
    };
    repeated(repo.id, minimal_repository(cx, repo).and(details))
}

/// With the user's permissions, as in lists of repositories.
pub fn listed_repository(cx: &Context, repo: &Repo) -> impl Json {
    repository(cx, repo).and(cx.login().map(|_| object! { "permissions": permissions(cx.shown_role(repo)) }))
}

/// Everything, as `GET /repos/OWNER/NAME` gives it.
pub fn full_repository(cx: &Context, repo: &Repo) -> impl Json {
    let settings = &repo.settings;
    let merging = object! {
        "allow_squash_merge": settings.allow_squash_merge,
        "allow_merge_commit": settings.allow_merge_commit,
        "allow_rebase_merge": settings.allow_rebase_merge,
        "allow_auto_merge": settings.allow_auto_merge,
        "delete_branch_on_merge": settings.delete_branch_on_merge,
        "allow_update_branch": settings.allow_update_branch,
        "use_squash_pr_title_as_default": settings.squash_merge_commit_title.word() == "PR_TITLE",
        "squash_merge_commit_message": settings.squash_merge_commit_message.word(),
        "squash_merge_commit_title": settings.squash_merge_commit_title.word(),
        "merge_commit_message": settings.merge_commit_message.word(),
        "merge_commit_title": settings.merge_commit_title.word(),
    };
    let status = |on| object! { "status": if on { "enabled" } else { "disabled" } };
    let security = object! {
        "advanced_security": status(settings.advanced_security),
        "secret_scanning": status(settings.secret_scanning),
        "secret_scanning_push_protection": status(settings.secret_scanning_push_protection),
    };
    let relations = object! {
        let related = move |id: Option<_>| only(id.and_then(|id| cx.repo_by_id(id).ok()).map(|other| repository(cx, other)));
        let root = cx.network_root(repo);
        "template_repository": related(repo.template),
        "organization": only(cx.find_org(repo.owner()).map(|org| shapes::user(cx, &org.login))),
        "parent": related(repo.parent),
        "source": related(repo.parent.map(|_| root.id)),
        "security_and_analysis": only(cx.may_read(repo, forge::Restricted::SecuritySettings).then_some(security)),
        "network_count": cx.fork_count(root),
        "subscribers_count": repo.watchers.len(),
    };
    listed_repository(cx, repo).and(cx.login().map(|_| merging)).and(relations)
}

pub fn permissions(role: Option<Role>) -> impl Json {
    object! {
        "admin": role >= Some(Role::Admin),
        "maintain": role >= Some(Role::Maintain),
        "push": role >= Some(Role::Write),
        "triage": role >= Some(Role::Triage),
        "pull": role >= Some(Role::Read),
    }
}

pub fn license(cx: &Context, license: &License) -> impl Json {
    object! {
        "key": license.key(),
        "name": license.name,
        "spdx_id": license.spdx_id,
        "url": license.is_known().then(|| format!("{}/licenses/{}", cx.api(), license.key())),
        "node_id": license.node_id(),
    }
}
