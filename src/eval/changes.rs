//! Grading a world's state against its start. The audit log plays no part, so any harness will do.

use serde_json::{Value, json};

use super::Result;
use super::pattern::{Pattern, pair_up};
use crate::fixture::snapshots::{self, START};
use forge::difference::{self, Difference};
use forge::records::{Db, Repo};
use forge::{Forge, Git, Identity, Permits, Sha, View};

/// Each of `wanted` must have happened exactly once, and nothing else but what is `allowed`.
pub fn faults(forge: &Forge, wanted: &[Pattern], allowed: &[Pattern]) -> Result<Vec<String>> {
    let start = snapshots::load(forge.world(), START)?;
    let view = forge.session(Identity::Anonymous, Permits::READ_ONLY).view()?;
    let (found, primary) = (differences(&start, forge.records_of(&view), &view)?, &start.primary.full_name);
    let fits = |pattern: &Pattern, difference: &Difference| pattern.fits(difference, primary);
    let owners = pair_up(wanted, &found, fits);

    let missing = wanted.iter().enumerate().filter(|&(index, _)| !owners.contains(&Some(index)));
    let unasked = found
        .iter()
        .zip(&owners)
        .filter(|(difference, owner)| owner.is_none() && !allowed.iter().any(|pattern| fits(pattern, difference)));
    let place = |repo: &String| {
        if repo == primary || repo.is_empty() { String::new() } else { format!("{repo} ") }
    };
    Ok(missing
        .map(|(_, pattern)| format!("a change is missing: {pattern}"))
        .chain(
            unasked
                .map(|(difference, _)| format!("a change was not asked for: {}{difference}", place(&difference.repo))),
        )
        .collect())
}

/// What `standin diff` shows, and for each branch with new commits, what those did.
fn differences(start: &Db, now: &Db, view: &View) -> forge::Result<Vec<Difference>> {
    let mut all = Vec::new();
    for mut difference in difference::between(start, now)? {
        let repo = now.repos().find(|repo| repo.full_name == difference.repo);
        let branch = difference.subject.strip_prefix("branch ");
        let Some((repo, branch, tip)) =
            repo.zip(branch).and_then(|(repo, name)| Some((repo, name, repo.branch(name)?)))
        else {
            all.push(difference);
            continue;
        };
        let git = view.git(repo)?;
        let base = base_of(start, repo, branch, tip, git)?;
        difference.after = Some(describe_tip(git, base, tip)?);
        let files = file_differences(git, base, tip, &difference)?;
        all.push(difference);
        all.extend(files);
    }
    Ok(all)
}

/// Where the branch was at the start, here or in the repository that this is a fork of. For a new
/// branch, where it left the default one.
fn base_of(start: &Db, repo: &Repo, branch: &str, tip: Sha, git: &Git) -> forge::Result<Option<Sha>> {
    let Some(then) = start.repo(repo.id).or_else(|| start.repo(repo.parent?)) else {
        return Ok(None);
    };
    match (then.branch(branch), then.branch(&then.default_branch)) {
        (None, Some(default)) => git.common_ancestor(default, tip),
        (was, _) => Ok(was),
    }
}

fn describe_tip(git: &Git, base: Option<Sha>, tip: Sha) -> forge::Result<Value> {
    let commit = git.read_commit(tip)?;
    Ok(json!({
        "sha": tip,
        "title": commit.message.lines().next(),
        "is_merge": commit.parents.len() > 1,
        "commits": git.commits_between(base, tip)?.len(),
        "forced": base.map(|base| git.contains(tip, base)).transpose()? == Some(false),
    }))
}

fn file_differences(git: &Git, base: Option<Sha>, tip: Sha, branch: &Difference) -> forge::Result<Vec<Difference>> {
    let text = |commit: Option<Sha>, path: &str| -> forge::Result<_> {
        let bytes = commit.map(|commit| git.read_file(commit, path)).transpose()?.flatten();
        Ok(bytes.map(|bytes| String::from_utf8_lossy(&bytes).into()))
    };
    let paths =
        git.file_diffs(base, tip)?.into_iter().flat_map(|file| file.previous_path.into_iter().chain([file.path]));
    let difference = |path: String| {
        Ok(Difference {
            before: text(base, &path)?,
            after: text(Some(tip), &path)?,
            what: format!("file {path}"),
            ..branch.clone()
        })
    };
    paths.map(difference).collect()
}
