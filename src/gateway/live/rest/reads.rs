//! The REST routes that may be read. What they answer is filtered too.

use protocol::pattern;

use super::Place;
use crate::gateway::live::Guard;
use crate::gateway::live::asked::{Asked, decode};
use crate::gateway::live::stop::{Result, refuse};

/// The parts of a repository that anyone may read if it is public.
#[rustfmt::skip]
const OPEN: &[&str] = &[
    "", "actions/artifacts", "actions/cache", "actions/caches", "actions/jobs", "actions/runs", "actions/workflows",
    "activity", "assignees", "attestations", "branches", "check-runs", "check-suites", "codeowners", "comments",
    "commits", "community", "compare", "contents", "contributors", "deployments", "discussions", "events", "forks",
    "git", "issues", "labels", "languages", "license", "milestones", "pulls", "readme", "releases", "rules",
    "stargazers", "stats", "statuses", "subscribers", "tags", "tarball", "topics", "zipball",
];

/// The parts that only the token's rights open, and so only in a named repository.
#[rustfmt::skip]
const NAMED_ONLY: &[&str] = &[
    "actions/organization-secrets", "actions/organization-variables", "actions/permissions", "actions/secrets",
    "actions/variables", "agents/organization-secrets", "agents/organization-variables", "agents/secrets",
    "agents/variables", "autolinks", "automated-security-fixes", "code-scanning", "codespaces/secrets", "collaborators",
    "dependabot", "dependency-graph", "environments", "hooks", "invitations", "issue-types", "keys", "notifications",
    "pages", "private-vulnerability-reporting", "properties", "rulesets", "secret-scanning", "security-advisories",
    "subscription", "teams", "traffic", "vulnerability-alerts",
];

/// The routes outside any repository.
#[rustfmt::skip]
const ELSEWHERE: &[&str] = &[
    "/", "/advisories", "/advisories/{id}", "/codes_of_conduct", "/codes_of_conduct/{key}", "/emojis", "/events",
    "/gists", "/gists/{id}", "/gitignore/templates", "/gitignore/templates/{name}", "/issues", "/licenses",
    "/licenses/{key}", "/meta", "/notifications", "/notifications/threads/{id}", "/octocat", "/organizations",
    "/orgs/{org}", "/orgs/{org}/events", "/orgs/{org}/issue-types", "/orgs/{org}/issues", "/orgs/{org}/public_members",
    "/orgs/{org}/public_members/{login}", "/orgs/{org}/repos", "/orgs/{org}/teams", "/orgs/{org}/teams/{slug}",
    "/orgs/{org}/teams/{slug}/repos", "/rate_limit", "/repositories", "/user", "/user/issues", "/user/orgs",
    "/user/repos", "/user/starred", "/user/subscriptions", "/user/teams", "/users", "/users/{login}",
    "/users/{login}/events", "/users/{login}/events/public", "/users/{login}/followers", "/users/{login}/following",
    "/users/{login}/gists", "/users/{login}/gpg_keys", "/users/{login}/keys", "/users/{login}/orgs",
    "/users/{login}/received_events", "/users/{login}/received_events/public", "/users/{login}/repos",
    "/users/{login}/starred", "/users/{login}/subscriptions", "/versions", "/zen",
];

pub fn check(guard: &Guard, place: &Place) -> Result<()> {
    let unknown = || {
        refuse(format!("a live world does not read {}, which may hold private data", place.path.replace('~', "...")))
    };
    let Some(repo) = &place.repo else {
        if let Some(starred) = place.path.strip_prefix("/user/starred/") {
            return guard.require_visible(starred).map(drop);
        }
        let is_user_by_id = place.path.strip_prefix("/user/").is_some_and(|id| id.parse::<u64>().is_ok());
        let is_listed = ELSEWHERE.iter().any(|route| pattern::matches(route, &place.path, |_, _| ()));
        return if is_user_by_id || is_listed && !place.path.contains("%2F") { Ok(()) } else { unknown() };
    };
    let is_protection = is_in(place, &["branches"]) && decode(&place.path).contains("/protection");
    let is_open = is_in(place, OPEN) && !is_protection;
    if !guard.named.has(repo) {
        // The name may be a former one, of a repository that is named.
        let found = guard.require_visible(repo)?;
        if !is_open && !guard.named.has(&found.name) {
            return unknown();
        }
    }
    if !(is_open || is_protection || is_in(place, NAMED_ONLY)) {
        return unknown();
    }
    let range = decode(&place.path);
    let mut revisions = range.split_once("/compare/").into_iter().flat_map(|(_, range)| range.split(".."));
    if is_in(place, &["compare", "dependency-graph"]) {
        revisions.try_for_each(|revision| guard.check_fork_is_visible(repo, revision.trim_start_matches('.')))?;
    }
    Ok(())
}

/// Whether the reply is a file of the repository's own, which must arrive unchanged even if it is JSON.
pub fn is_file(place: &Place, asked: &Asked) -> bool {
    let accepts =
        |word: &str| asked.headers.get_all("accept").iter().any(|it| it.to_str().is_ok_and(|it| it.contains(word)));
    is_in(place, &["contents", "readme", "license", "git/blobs"]) && accepts("raw")
        || is_in(place, &["releases/assets"]) && accepts("octet-stream")
}

fn is_in(place: &Place, parts: &[&str]) -> bool {
    let Some(below) = place.path.strip_prefix('~') else { return false };
    let below = below.trim_start_matches('/');
    parts.iter().any(|part| below.strip_prefix(part).is_some_and(|rest| rest.is_empty() || rest.starts_with('/')))
}
