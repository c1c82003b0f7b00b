//! The payloads of refs, commits, releases and a repository's settings.

use serde_json::{Map, Value, json};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::{changes, value};
use crate::rest::prelude::*;
use crate::rest::releases;
use forge::events::{Audience, PushedCommit, ReleaseAction, RepoAction};
use forge::records::{CommitStatus, Protection, Release, Repo};
use forge::{Role, Sha};

/// A status lists no more of the branches that have its commit.
const MOST_BRANCHES: usize = 10;

pub fn push(
    cx: &Context,
    repo: &Repo,
    pusher: &str,
    name: &str,
    ends: [Option<Sha>; 2],
    audience: Audience,
) -> Result<Value> {
    let pushed = &cx.pushed(repo, name, ends, audience)?;
    let [before, after] = ends.map(|end| end.unwrap_or(Sha::ZERO));
    let compared = match ends {
        [None, _] => urls::path(short_name(name)).to_string(),
        _ => format!("{:.12}...{:.12}", before.to_string(), after.to_string()),
    };
    value(object! {
        "ref": name,
        "before": before,
        "after": after,
        "created": ends[0].is_none(),
        "deleted": ends[1].is_none(),
        "forced": pushed.forced,
        "base_ref": &pushed.base_ref,
        "compare": text!("{}/compare/{compared}", urls::html(repo)),
        "commits": list(&pushed.commits, |commit| pushed_commit(cx, repo, commit)),
        "head_commit": pushed.head.as_ref().map(|commit| pushed_commit(cx, repo, commit)),
        "pusher": object! { "name": pusher, "email": cx.user(pusher)?.commit_email() },
    })
}

fn pushed_commit(cx: &Context, repo: &Repo, commit: &PushedCommit) -> impl Json {
    let files = commit.files.as_ref().map(|[added, removed, modified]| {
        object! { "added": added, "removed": removed, "modified": modified }
    });
    object! {
        "id": commit.id,
        "tree_id": commit.tree,
        "distinct": commit.distinct,
        "message": &commit.message,
        "timestamp": commit.time,
        "url": text!("{}/commit/{}", urls::html(repo), commit.id),
        "author": person(cx, &commit.author),
        "committer": person(cx, &commit.committer),
    }
    .and(files)
}

fn person(cx: &Context, [name, email]: &[String; 2]) -> impl Json {
    object! { "name": name, "email": email, "username": only(cx.user_by_email(email).map(|user| &user.login)) }
}

fn short_name(name: &str) -> &str {
    name.splitn(3, '/').nth(2).unwrap_or(name)
}

pub fn named_ref(name: &str) -> impl Json {
    object! {
        "ref": short_name(name),
        "ref_type": if name.starts_with("refs/tags/") { "tag" } else { "branch" },
        "pusher_type": "user",
    }
}

pub fn created_ref(repo: &Repo, name: &str) -> Result<Value> {
    value(named_ref(name).and(object! { "master_branch": &repo.default_branch, "description": &repo.description }))
}

pub fn status(cx: &Context, repo: &Repo, status: &CommitStatus) -> Result<Value> {
    let git = cx.git(repo)?;
    let has_it = |(_, tip): &(&str, Sha)| git.contains(*tip, status.sha).unwrap_or(false);
    let branches = repo.refs_under("refs/heads/").filter(has_it).take(MOST_BRANCHES);
    let branch = |(name, tip): (&str, Sha)| {
        json!({
            "name": name,
            "commit": { "sha": tip, "url": format!("{}/commits/{tip}", cx.api_url(repo)) },
            "protected": cx.is_protected(repo, name),
        })
    };
    value(object! {
        "id": status.id,
        "sha": status.sha,
        "name": &repo.full_name,
        "target_url": &status.target_url,
        "context": &status.context,
        "description": &status.description,
        "state": status.state.word(),
        "commit": shapes::commit(cx, repo, status.sha),
        "branches": list(branches, branch),
        "created_at": status.created_at,
        "updated_at": status.created_at,
    })
}

pub fn release(cx: &Context, repo: &Repo, release: &Release, action: &ReleaseAction) -> Result<Value> {
    value(object! {
        "changes": only(if let ReleaseAction::Edited(edit) = action { Some(changes(edit)) } else { None }),
        "release": releases::release(cx, repo, release),
    })
}

pub fn repository(cx: &Context, action: &RepoAction) -> Result<Value> {
    Ok(match action {
        RepoAction::Edited(edit) => json!({ "changes": edit.0 }),
        RepoAction::Renamed(from) => json!({ "changes": { "repository": { "name": { "from": from } } } }),
        RepoAction::Transferred(from) => {
            json!({ "changes": { "owner": { "from": { "user": value(shapes::user(cx, from))? } } } })
        }
        _ => json!({}),
    })
}

/// `former` is the role that an edit replaced.
pub fn member(cx: &Context, login: &str, former: Option<Role>) -> Result<Value> {
    value(object! {
        "member": shapes::user(cx, login),
        "changes": only(former.map(|role| json!({ "old_permission": { "from": role } }))),
    })
}

pub fn protection(
    cx: &Context,
    repo: &Repo,
    pattern: &str,
    before: Option<&Protection>,
    after: Option<&Protection>,
) -> Result<Value> {
    let [before, after] = [before, after].map(|rule| rule.map(|rule| protection_rule(cx, repo, pattern, rule)));
    let mut payload = json!({ "rule": after.as_ref().or(before.as_ref()) });
    if let (Some(Value::Object(before)), Some(after)) = (before, after) {
        let is_listed = |key: &str| key != "strict_required_status_checks_policy";
        let changed = before.into_iter().filter(|(key, old)| after[key] != *old && is_listed(key));
        payload["changes"] = changed.map(|(key, old)| (key, json!({ "from": old }))).collect::<Map<_, _>>().into();
    }
    Ok(payload)
}

fn protection_rule(cx: &Context, repo: &Repo, pattern: &str, rule: &Protection) -> Value {
    let required = |is_on| match (is_on, rule.enforce_admins) {
        (false, _) => "off",
        (true, false) => "non_admins",
        (true, true) => "everyone",
    };
    let allowed = |is_on| if is_on { "everyone" } else { "off" };
    json!({
        // A rule has no id or dates of its own.
        "id": xxh3_64_with_seed(pattern.as_bytes(), repo.id) % 100_000_000,
        "repository_id": repo.id,
        "name": pattern,
        "created_at": repo.created_at,
        "updated_at": cx.now(),
        "pull_request_reviews_enforcement_level": required(rule.required_approvals.is_some()),
        "required_approving_review_count": rule.required_approvals.unwrap_or(0),
        "dismiss_stale_reviews_on_push": rule.dismiss_stale_reviews,
        "require_code_owner_review": rule.require_code_owner_reviews,
        "authorized_dismissal_actors_only": false,
        "ignore_approvals_from_contributors": false,
        "required_status_checks": rule.required_checks,
        "required_status_checks_enforcement_level": required(rule.requires_checks()),
        "strict_required_status_checks_policy": rule.strict,
        "signature_requirement_enforcement_level": "off",
        "linear_history_requirement_enforcement_level": required(rule.require_linear_history),
        "admin_enforced": rule.enforce_admins,
        "allow_force_pushes_enforcement_level": allowed(rule.allow_force_pushes),
        "allow_deletions_enforcement_level": allowed(rule.allow_deletions),
        "merge_queue_enforcement_level": "off",
        "required_deployments_enforcement_level": "off",
        "required_conversation_resolution_level": required(rule.require_conversation_resolution),
        "authorized_actors_only": false,
        "authorized_actor_names": [],
    })
}
