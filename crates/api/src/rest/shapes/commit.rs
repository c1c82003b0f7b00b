//! Commits and the files that they change.

use crate::rest::prelude::*;
use forge::git::{Commit, FileDiff, Signature};
use forge::records::Repo;
use forge::{NodeId, NodeKind, Sha};

/// A commit as lists have it: with its people's accounts, and without its files.
pub fn commit(cx: &Context, repo: &Repo, sha: Sha) -> impl Json {
    object! {
        let found = &cx.git(repo)?.read_commit(sha)?;
        let url = cx.api_url(repo);
        let account = |who: &Signature| cx.user_by_email(&who.email).map(|user| shapes::person(cx, user));
        "sha": sha,
        "node_id": NodeId::named(NodeKind::Commit, repo.id, sha),
        "commit": object! {
            "author": signature(&found.author),
            "committer": signature(&found.committer),
            "message": message(found),
            "tree": tree(cx, repo, found),
            "url": text!("{url}/git/commits/{sha}"),
            "comment_count": repo.comments_on(sha).count(),
            "verification": verification(),
        },
        "url": text!("{url}/commits/{sha}"),
        "html_url": text!("{}/commit/{sha}", urls::html(repo)),
        "comments_url": text!("{url}/commits/{sha}/comments"),
        "author": account(&found.author),
        "committer": account(&found.committer),
        "parents": parents(cx, repo, found, "commits"),
    }
}

/// A commit as git has it, for the routes under `git/`.
pub fn git_commit(cx: &Context, repo: &Repo, sha: Sha) -> impl Json {
    object! {
        let found = &cx.git(repo)?.read_commit(sha)?;
        "sha": sha,
        "node_id": NodeId::named(NodeKind::Commit, repo.id, sha),
        "url": text!("{}/git/commits/{sha}", cx.api_url(repo)),
        "html_url": text!("{}/commit/{sha}", urls::html(repo)),
        "author": signature(&found.author),
        "committer": signature(&found.committer),
        "tree": tree(cx, repo, found),
        "message": message(found),
        "parents": parents(cx, repo, found, "git/commits"),
        "verification": verification(),
    }
}

/// One changed file, with addresses at the commit `head`.
pub fn file_diff(cx: &Context, repo: &Repo, head: Sha, file: &FileDiff) -> impl Json {
    object! {
        "sha": file.blob,
        "filename": &file.path,
        "status": file.status.word(),
        "additions": file.additions,
        "deletions": file.deletions,
        "changes": file.additions + file.deletions,
        "blob_url": text!("{}/blob/{head}/{}", urls::html(repo), urls::segment(&file.path)),
        "raw_url": text!("{}/raw/{head}/{}", urls::html(repo), urls::segment(&file.path)),
        "contents_url": text!("{}/contents/{}?ref={head}", cx.api_url(repo), urls::segment(&file.path)),
        "patch": only(file.patch()),
        "previous_filename": only(file.previous_path.as_ref()),
    }
}

/// An author, a committer or a tagger.
pub fn signature(who: &Signature) -> impl Json {
    object! {
        "name": &who.name,
        "email": &who.email,
        "date": who.date,
    }
}

/// standin holds no keys, so it verifies nothing.
pub fn verification() -> impl Json {
    object! { "verified": false, "reason": "unsigned", "signature": NULL, "payload": NULL, "verified_at": NULL }
}

fn message(commit: &Commit) -> &str {
    commit.message.trim_end_matches('\n')
}

fn tree(cx: &Context, repo: &Repo, commit: &Commit) -> impl Json {
    let sha = commit.tree;
    object! { "sha": sha, "url": text!("{}/git/trees/{sha}", cx.api_url(repo)) }
}

fn parents(cx: &Context, repo: &Repo, commit: &Commit, section: &'static str) -> impl Json {
    list(commit.parents.iter().copied(), move |sha| {
        object! {
            "sha": sha,
            "url": text!("{}/{section}/{sha}", cx.api_url(repo)),
            "html_url": text!("{}/commit/{sha}", urls::html(repo)),
        }
    })
}
