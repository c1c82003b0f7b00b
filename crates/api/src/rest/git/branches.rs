//! Branches and tags by their short names, and merges between branches.

use super::with_commits;
use crate::rest::prelude::*;
use forge::records::Repo;
use forge::repos::{MergeBranch, RenameBranch, SyncFork};
use forge::{NodeId, NodeKind, Sha};

pub const ROUTES: &[Route] = &[
    get("~/branches", branches),
    get("~/branches/{branch+}", |cx| reply(cx, 200, cx.param("branch"))),
    post("~/branches/{branch+}/rename", rename),
    get("~/commits/{ref+}/branches-where-head", where_head),
    get("~/tags", tags),
    post("~/merges", merge),
    post("~/merge-upstream", merge_upstream),
];

fn commit_link(cx: &Context, repo: &Repo, sha: Sha) -> impl Json {
    object! { "sha": sha, "url": text!("{}/commits/{sha}", cx.api_url(repo)) }
}

fn short_shape(cx: &Context, repo: &Repo, name: &str, head: Sha) -> impl Json {
    object! { "name": name, "commit": commit_link(cx, repo, head), "protected": cx.is_protected(repo, name) }
}

fn protection(cx: &Context, repo: &Repo, name: &str) -> impl Json {
    object! {
        let rule = repo.protection_of(name).map(|(_, rule)| rule);
        let contexts = rule.map_or(&[][..], |rule| &rule.required_checks);
        "protection": object! {
            "enabled": rule.is_some(),
            "required_status_checks": object! {
                "enforcement_level": match rule.filter(|_| !contexts.is_empty()) {
                    Some(rule) if rule.enforce_admins => "everyone",
                    Some(_) => "non_admins",
                    None => "off",
                },
                "contexts": contexts,
                "checks": list(contexts, |context| object! { "context": context, "app_id": NULL }),
            },
        },
        "protection_url": text!("{}/branches/{}/protection", cx.api_url(repo), urls::path(name)),
    }
}

fn branches(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let protected = cx.query_as::<bool>("protected")?;
    let is_meant = |name: &str| protected.is_none_or(|protected| cx.is_protected(repo, name) == protected);
    let branches = cx.remembered("branches", (repo.id, protected), || -> Result<_> {
        let meant = repo.refs_under("refs/heads/").filter(|(name, _)| is_meant(name));
        Ok(meant.map(|(name, head)| (name.to_owned(), head)).collect())
    })?;
    cx.page(branches.iter(), |&(ref name, head)| short_shape(cx, repo, name, head).and(protection(cx, repo, name)))
}

fn head_of(repo: &Repo, branch: &str) -> Result<Sha> {
    repo.branch(branch).ok_or_else(|| Error::new(404, "Branch not found"))
}

fn reply(cx: &Context, status: u16, name: &str) -> Result<Response> {
    let repo = cx.repo()?;
    let head = head_of(repo, name)?;
    let branch = object! {
        "name": name,
        "commit": shapes::commit(cx, repo, head),
        "_links": object! {
            "self": text!("{}/branches/{}", cx.api_url(repo), urls::path(name)),
            "html": text!("{}/tree/{}", urls::html(repo), urls::path(name)),
        },
        "protected": cx.is_protected(repo, name),
    };
    cx.reply(status, branch.and(protection(cx, repo, name)))
}

fn rename(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let from = cx.param("branch");
    let to = cx.body()?.required::<&str>("new_name")?;
    head_of(repo, from)?;
    reply(&cx.change(RenameBranch { repo: repo.id, from: from.into(), to: to.into() })?.1, 201, to)
}

fn where_head(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let commit = super::named_commit(cx, repo)?;
    let branches = repo.refs_under("refs/heads/").filter(|(_, head)| *head == commit);
    cx.ok(list(branches, |(name, head)| short_shape(cx, repo, name, head)))
}

/// The runs of digits in a name as numbers, so that `v1.10` comes after `v1.9`.
fn version_order(name: &str) -> Vec<(bool, usize, &[u8])> {
    let runs = name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    runs.map(|run| if run[0].is_ascii_digit() { (false, run.len(), run) } else { (true, 0, run) }).collect()
}

fn tags(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let tags = cx.remembered("tags", repo.id, || -> Result<_> {
        let mut tags: Vec<_> = repo.refs_under("refs/tags/").collect();
        tags.sort_by_cached_key(|(name, _)| std::cmp::Reverse(version_order(name)));
        Ok(tags.into_iter().map(|(name, target)| (name.to_owned(), target)).collect())
    })?;
    cx.page(tags.iter(), |&(ref name, target)| {
        object! {
            let commit = cx.git(repo)?.untagged(target)?;
            "name": name,
            "zipball_url": text!("{}/zipball/refs/tags/{}", cx.api_url(repo), urls::path(name)),
            "tarball_url": text!("{}/tarball/refs/tags/{}", cx.api_url(repo), urls::path(name)),
            "commit": commit_link(cx, repo, commit),
            "node_id": NodeId::named(NodeKind::Ref, repo.id, text!("refs/tags/{name}")),
        }
    })
}

fn merge(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let body = cx.body()?;
    let (base, head): (String, String) = (body.required("base")?, body.required("head")?);
    head_of(repo, &base).map_err(|error| error.saying("Base does not exist"))?;
    cx.git(repo)?.resolve(repo, &head).map_err(|_| Error::new(404, "Head does not exist"))?;
    match cx.change(MergeBranch { repo: repo.id, base, head, message: body.optional("commit_message")? })?.0 {
        Some(commit) => cx.created(shapes::commit(cx, repo, commit)),
        None => no_content(),
    }
}

fn merge_upstream(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let branch = cx.body()?.required::<String>("branch")?;
    head_of(repo, &branch)?;
    let (synced, _) = cx.change(SyncFork { repo: repo.id, branch })?;
    let message = match synced.how {
        "none" => format!("This branch is not behind the upstream {}.", synced.upstream),
        "merge" => format!("Successfully fetched and merged from upstream {}.", synced.upstream),
        _ => format!("Successfully fetched and fast-forwarded from upstream {}.", synced.upstream),
    };
    cx.ok(object! { "message": message, "merge_type": synced.how, "base_branch": synced.upstream })
}
