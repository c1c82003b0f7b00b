//! A token without the `workflows` permission may not change `.github/workflows`.

use std::collections::BTreeSet;

use crate::ci::is_workflow_file;
use crate::git::ObjectKind;
use crate::records::Repo;
use crate::{Git, Level, Part, Result, Sha, View};

const FOLDER: &str = ".github/workflows";

/// GitHub's refusal to move a ref from `before` to `after`. A file that some branch has already,
/// with the same path and content, may be pushed; so may the absence of one that the default branch lacks.
pub(crate) fn refusal_of_workflow_files(
    view: &View,
    repo: &Repo,
    before: Option<Sha>,
    after: Sha,
) -> Result<Option<String>> {
    if view.token_opens(repo, Part::WorkflowFiles, Level::Write) {
        return Ok(None);
    }
    let git = view.git(repo)?;
    let old = files(git, before)?;
    let new = files(git, Some(after))?;
    let mut unseen = &new - &old;
    for (_, tip) in repo.refs_under("refs/heads/") {
        if !unseen.is_empty() {
            unseen = &unseen - &files(git, Some(tip))?;
        }
    }
    let usual = files(git, repo.branch(&repo.default_branch))?;
    let has = |files: &BTreeSet<(String, String)>, path: &String| files.iter().any(|(other, _)| other == path);
    let removed = old.iter().filter(|(path, _)| !has(&new, path) && has(&usual, path));
    Ok(unseen.iter().chain(removed).next().map(|(path, _)| {
        let path = path.escape_debug();
        format!("refusing to allow a GitHub App to create or update workflow `{path}` without `workflows` permission")
    }))
}

/// Each workflow file's path and blob. A ref that leads to no commit has none.
fn files(git: &Git, target: Option<Sha>) -> Result<BTreeSet<(String, String)>> {
    let Some(commit) = target.and_then(|target| git.commit_at(target).ok()) else {
        return Ok(BTreeSet::new());
    };
    let Some(folder) = git.item_at(Sha(commit.id()), FOLDER)?.filter(|item| item.kind == ObjectKind::Tree) else {
        return Ok(BTreeSet::new());
    };
    let workflows = git.children(&folder)?.into_iter().filter(|item| is_workflow_file(item.name()));
    Ok(workflows.map(|item| (item.path, item.sha.to_string())).collect())
}
