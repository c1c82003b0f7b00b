//! Joins the API's records to the git history.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde_json::{Map, Value, json};

use super::fields::{items, pick};
use super::records::Draft;
use forge::{Git, Sha};

impl Draft<'_> {
    /// The whole `db.json`, which points at no commit that the history lacks.
    pub fn finish(&mut self, history: &Git, refs: BTreeMap<String, Sha>) -> Value {
        let exists = |sha: &Value| {
            sha.as_str().and_then(|sha| sha.parse().ok()).is_some_and(|sha| history.read_commit(sha).is_ok())
        };
        let keep_if_known = |sha: &mut Value| *sha = if exists(sha) { sha.take() } else { Value::Null };
        let mut forks = IndexMap::new();
        let primary = pick(&self.db, "id repo default_branch");
        let tip = primary["default_branch"].as_str().and_then(|name| refs.get(&format!("refs/heads/{name}")));
        for pull in items(&mut self.db["pulls"]) {
            pull["base_sha"] = if pull["state"] == "open" { Value::Null } else { pull["base"]["sha"].clone() };
            ["base_sha", "merge_commit_sha"].into_iter().for_each(|key| keep_if_known(&mut pull[key]));
            items(&mut pull["reviews"]).for_each(|review| keep_if_known(&mut review["commit_id"]));
            items(&mut pull["threads"]).for_each(|thread| place_thread(thread, exists));
            if pull["head"]["repo"]["full_name"] != primary["repo"] {
                pull["head_repo"] = fork_of(pull, &primary, tip, exists, &mut forks);
            }
        }
        let runs = self.db["runs"].as_array_mut().map(std::mem::take).unwrap_or_default();
        let (runs, lost): (Vec<_>, Vec<_>) = runs.into_iter().partition(|run| exists(&run["head_sha"]));
        self.leave_out(lost.len(), "runs on commits that are gone");
        self.db["runs"] = runs.into();
        self.db["refs"] = json!(refs);
        self.db["repositories"] = forks.into_values().collect();
        self.db.take()
    }
}

/// A thread goes where it was written, or where it is now if a force-push took that commit away.
fn place_thread(thread: &mut Value, exists: impl Fn(&Value) -> bool) {
    let original = thread["original"].take();
    if exists(&original["commit"]) {
        ["commit", "line", "start_line"].into_iter().for_each(|key| thread[key] = original[key].clone());
    }
}

/// Adds the pull request's branch to its fork, and returns the fork's id.
fn fork_of(
    pull: &Value,
    primary: &Value,
    tip: Option<&Sha>,
    exists: impl Fn(&Value) -> bool,
    forks: &mut IndexMap<u64, Value>,
) -> Value {
    let (head, repo) = (&pull["head"], &pull["head"]["repo"]);
    // No repository has the id 1, so that stands for a deleted fork.
    let Some(id) = repo["id"].as_u64() else {
        return 1.into();
    };
    let branch = |name: &Value| format!("refs/heads/{}", name.as_str().unwrap_or_default());
    let fork = forks.entry(id).or_insert_with(|| {
        let refs: Map<_, _> = tip.map(|tip| (branch(&primary["default_branch"]), json!(tip))).into_iter().collect();
        json!({
            "repo": repo["full_name"], "id": id, "parent": primary["id"], "store": primary["id"], "private": repo["private"],
            "default_branch": primary["default_branch"], "refs": refs,
        })
    });
    if pull["state"] == "open" && exists(&head["sha"]) {
        fork["refs"][branch(&head["ref"])] = head["sha"].clone();
    }
    id.into()
}
