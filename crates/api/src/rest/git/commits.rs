//! Listing, viewing and comparing commits.

use super::{named_commit, with_commits};
use crate::rest::prelude::*;
use forge::Sha;
use forge::commits::{Comparison, HistoryFilter};
use forge::git::MOST_LISTED_FILES;
use forge::records::Repo;

pub const ROUTES: &[Route] =
    &[get("~/commits", history), get("~/commits/{ref+}", view), get("~/compare/{range+}", compare)];

const MOST_FILES: usize = 300;
const MOST_COMPARED_COMMITS: usize = 250;
const DIFF: &str = "application/vnd.github.diff; charset=utf-8";
const PATCH: &str = "application/vnd.github.patch; charset=utf-8";

fn history(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let head = cx.git(repo)?.resolve(repo, cx.query("sha").unwrap_or("HEAD"))?;
    let filter = HistoryFilter {
        path: cx.query("path"),
        authors: cx.query("author").map(|author| vec![author]),
        committer: cx.query("committer"),
        since: cx.query_as("since")?,
        until: cx.query_as("until")?,
    };
    cx.page(cx.history(repo, head, &filter, None)?.iter(), |sha| shapes::commit(cx, repo, *sha))
}

fn view(cx: &Context) -> Result<Response> {
    let repo = with_commits(cx)?;
    let git = cx.git(repo)?;
    let sha = named_commit(cx, repo)?;
    if cx.wants("sha") {
        return cx.bytes("application/vnd.github.sha; charset=utf-8", sha.to_string());
    } else if cx.wants("diff") {
        return cx.bytes(DIFF, git.diff_text(git.read_commit(sha)?.parents.first().copied(), sha)?);
    } else if cx.wants("patch") {
        return cx.bytes(PATCH, git.patch_text(&[sha])?);
    }
    let files = git.commit_diffs(sha)?;
    let additions: usize = files.iter().map(|file| file.additions).sum();
    let deletions: usize = files.iter().map(|file| file.deletions).sum();
    let page = cx.paginate_by(files.iter().take(MOST_LISTED_FILES), MOST_FILES);
    let changes = object! {
        "stats": object! { "total": additions + deletions, "additions": additions, "deletions": deletions },
        "files": list(page.items, |file| shapes::file_diff(cx, repo, sha, file)),
    };
    Ok(page.links.add_to(cx.ok(shapes::commit(cx, repo, sha).and(changes))?))
}

/// `BASE...HEAD`, or `HEAD` alone for the default branch as the base.
fn compare(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let range = cx.param("range");
    let (base, head) = range.split_once("...").unwrap_or((&repo.default_branch, range));
    let comparison = cx.compare(repo, cx.resolve_in_network(repo, base)?, cx.resolve_in_network(repo, head)?)?;
    let comparison =
        comparison.ok_or_else(|| Error::new(404, format!("No common ancestor between {base} and {head}.")))?;
    if cx.wants("diff") {
        return cx.bytes(DIFF, cx.git(repo)?.diff_text(Some(comparison.merge_base), comparison.head)?);
    } else if cx.wants("patch") {
        return cx.bytes(PATCH, cx.git(repo)?.patch_text(&comparison.ahead)?);
    }
    // Unless it is asked to page, GitHub gives the newest commits, and no link to the others.
    let is_paged = cx.query("page").or(cx.query("per_page")).is_some();
    let skipped = if is_paged { 0 } else { comparison.ahead.len().saturating_sub(MOST_COMPARED_COMMITS) };
    let page = cx.paginate_by(comparison.ahead[skipped..].iter().copied(), MOST_COMPARED_COMMITS);
    let has_files = cx.query("page").is_none_or(|page| page == "1");
    Ok(page.links.add_to(cx.ok(comparison_shape(cx, repo, &comparison, page.items, has_files))?))
}

fn comparison_shape(
    cx: &Context,
    repo: &Repo,
    comparison: &Comparison,
    commits: Vec<Sha>,
    has_files: bool,
) -> impl Json {
    let Comparison { base, head, merge_base, .. } = *comparison;
    object! {
        let range = cx.param("range");
        let html = urls::html(repo);
        let owner = repo.owner();
        let range = urls::path(range).to_string().replace("%3A", ":");
        let files = if has_files { cx.git(repo)?.file_diffs(Some(merge_base), head)? } else { Vec::new() };
        "url": text!("{}/compare/{range}", cx.api_url(repo)),
        "html_url": text!("{html}/compare/{range}"),
        "permalink_url": text!("{html}/compare/{owner}:{}...{owner}:{}", base.short(), head.short()),
        "diff_url": text!("{html}/compare/{range}.diff"),
        "patch_url": text!("{html}/compare/{range}.patch"),
        "base_commit": shapes::commit(cx, repo, base),
        "merge_base_commit": shapes::commit(cx, repo, merge_base),
        "status": comparison.status(),
        "ahead_by": comparison.ahead.len(),
        "behind_by": comparison.behind,
        "total_commits": comparison.ahead.len(),
        "commits": list(commits, |sha| shapes::commit(cx, repo, sha)),
        "files": only(has_files.then(|| list(files.iter().take(MOST_FILES), |file| shapes::file_diff(cx, repo, head, file)))),
    }
}
