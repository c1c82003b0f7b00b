//! Actions caches: their keys, which a job's `actions/cache` steps save.

use workflow::Scope;

use super::planned::Planned;
use super::rules::files_under;
use crate::assets::sha256;
use crate::records::{Cache, Repo, RepoId};
use crate::{Allowed, Change, ChangeKind, Error, Git, Intent, Result, Sha, Tx, View};

/// The caches whose key starts with `prefix`, of one ref if that is given by either of its names.
pub fn caches_matching<'a>(repo: &'a Repo, prefix: &str, git_ref: Option<&str>) -> Vec<&'a Cache> {
    let is_of =
        |cache: &Cache, name: &str| cache.git_ref == name || cache.git_ref.strip_prefix("refs/heads/") == Some(name);
    let matches = |cache: &&Cache| cache.key.starts_with(prefix) && git_ref.is_none_or(|name| is_of(cache, name));
    repo.caches.iter().filter(matches).collect()
}

pub(super) fn save(tx: &mut Tx, repo: RepoId, run: u64, planned: &Planned) -> Result<()> {
    let record = tx.repo_by_id(repo)?;
    let run = record.run(run)?.run;
    let Some(sha) = run.sha else { return Ok(()) };
    let git_ref = run.git_ref();
    let git = tx.git(record)?;
    let hash_files = |patterns: &[String]| hash(git, sha, patterns).map_err(|_| workflow::Error::Unknown);
    let scope = Scope { hash_files: &hash_files, ..Scope::new(&planned.contexts) };
    for mut with in ["actions/cache", "actions/cache/save"].map(|name| planned.uses(name, &scope)).concat() {
        let record = tx.repo_by_id(repo)?;
        let git = tx.git(record)?;
        let now = tx.now();
        let key = with.swap_remove("key").unwrap_or_default();
        let paths = with.swap_remove("path").unwrap_or_default();
        let version = sha256(paths.as_bytes());
        // A run can restore what its own ref or the default branch has saved.
        let reachable = [git_ref.clone(), format!("refs/heads/{}", record.default_branch)];
        let is_hit = |cache: &Cache| cache.key == key && cache.version == version && reachable.contains(&cache.git_ref);
        if let Some(hit) = record.caches.iter().position(is_hit) {
            tx.repo_mut(repo)?.caches[hit].last_accessed_at = now;
        } else if !key.is_empty() {
            let files = files_under(git, sha, &paths.lines().collect::<Vec<_>>())?;
            let size = files.iter().map(|(_, blob)| Ok(git.find_blob(blob.0)?.size() as u64)).sum::<Result<u64>>()?;
            let cache = Cache {
                key,
                id: tx.new_id(),
                git_ref: git_ref.clone(),
                version,
                size,
                content: None,
                created_at: now,
                last_accessed_at: now,
            };
            tx.repo_mut(repo)?.caches.push(cache);
        }
    }
    Ok(())
}

/// A hash that changes when any of the files does; empty if there are none.
fn hash(git: &Git, commit: Sha, patterns: &[String]) -> Result<String> {
    let blobs: String = files_under(git, commit, patterns)?.iter().map(|(_, blob)| blob.to_string()).collect();
    Ok(if blobs.is_empty() { blobs } else { sha256(blobs.as_bytes()) })
}

pub enum DeleteCaches {
    ById { repo: RepoId, id: u64 },
    ByKey { repo: RepoId, key: String, git_ref: Option<String> },
}

impl Change for DeleteCaches {
    type Output = Vec<Cache>;

    fn intent(&self, _: &View) -> Result<Intent> {
        Ok(match self {
            Self::ById { repo, id } => Intent::on_repo(ChangeKind::Run, *repo, format!("cache {id}")),
            Self::ByKey { repo, key, .. } => Intent::on_repo(ChangeKind::Run, *repo, format!("cache {key}")),
        })
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<Vec<Cache>> {
        let (Self::ById { repo, .. } | Self::ByKey { repo, .. }) = self;
        let record = tx.repo_by_id(repo)?;
        let chosen: Vec<Cache> = match &self {
            Self::ById { id, .. } => record.caches.iter().filter(|cache| cache.id == *id).cloned().collect(),
            Self::ByKey { key, git_ref, .. } => caches_matching(record, key, git_ref.as_deref())
                .into_iter()
                .filter(|cache| cache.key == *key)
                .cloned()
                .collect(),
        };
        if chosen.is_empty() {
            return Err(Error::not_found());
        }
        tx.repo_mut(repo)?.caches.retain(|cache| !chosen.contains(cache));
        Ok(chosen)
    }
}
