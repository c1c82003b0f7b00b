//! The contexts that a run's expressions see.

use std::fs;

use serde_json::{Map, Value, json};

use super::definition::Definition;
use crate::records::{App, Issue, Kind, Repo, Run, State};
use crate::settings::shared_with;
use crate::world::AtPath;
use crate::{Result, View, assets};

pub fn of_run(view: &View, repo: &Repo, run: &Run, definition: &Definition) -> Result<Value> {
    let event = payload(view, repo, run)?;
    // Reviews have a pull request too, but no such refs.
    let pull_ref = |side: &str| match run.event.as_str() {
        "pull_request" | "pull_request_target" => event["pull_request"][side]["ref"].as_str().unwrap_or_default(),
        _ => "",
    };
    let git_ref = run.git_ref();
    let dispatch = definition.trigger("workflow_dispatch");
    let inputs = run.inputs.iter().filter_map(|(name, value)| Some((name.clone(), dispatch?.typed_input(name, value))));
    let of_org = view.db().org(repo.owner()).into_iter().flat_map(|org| shared_with(&org.variables, repo));
    let variables = of_org.chain(&repo.variables).filter(|variable| variable.app == App::Actions);
    let owner_id = view.find_org(repo.owner()).map(|org| org.id).or(view.find_user(repo.owner()).map(|user| user.id));
    Ok(json!({
        "github": {
            "actor": run.actor,
            "actor_id": view.find_user(&run.actor).map(|user| user.id.to_string()),
            "api_url": "https://api.github.com",
            "graphql_url": "https://api.github.com/graphql",
            "server_url": "https://github.com",
            "base_ref": pull_ref("base"),
            "event_name": run.event,
            "head_ref": pull_ref("head"),
            "ref": git_ref,
            "ref_name": git_ref.splitn(3, '/').nth(2),
            "ref_protected": git_ref.strip_prefix("refs/heads/").is_some_and(|name| repo.protection_of(name).is_some()),
            "ref_type": if run.tag { "tag" } else { "branch" },
            "repository": repo.full_name,
            "repository_owner": repo.owner(),
            "repository_id": repo.id.to_string(),
            "repository_owner_id": owner_id.map(|id| id.to_string()),
            "repository_visibility": if repo.private { "private" } else { "public" },
            "repositoryUrl": format!("git://github.com/{}.git", repo.full_name),
            "retention_days": "90",
            "run_attempt": (run.reruns.len() + 1).to_string(),
            "run_id": run.id.to_string(),
            "run_number": run.number.to_string(),
            "secret_source": if super::Attempt::latest(repo, run).is_untrusted() { "None" } else { "Actions" },
            "sha": run.workflow_sha(),
            "triggering_actor": run.reruns.last().map_or(&run.actor, |rerun| &rerun.actor),
            "workflow": definition.name(),
            "workflow_ref": format!("{}/{}@{git_ref}", repo.full_name, super::workflows::path(&definition.file)),
            "workflow_sha": run.workflow_sha(),
            "event": event,
        },
        "inputs": inputs.collect::<Map<_, _>>(),
        "vars": variables.map(|variable| (variable.name.clone(), variable.value.as_str().into())).collect::<Map<_, _>>(),
    }))
}

/// The payload of the event that started the run.
fn payload(view: &View, repo: &Repo, run: &Run) -> Result<Value> {
    let hash = run.payload.as_ref().filter(|hash| assets::is_sha256(hash));
    let Some(path) = hash.map(|hash| view.world().assets_dir().join(hash)).filter(|path| path.exists()) else {
        return outline(view, repo, run);
    };
    let parsed = fs::read(&path).and_then(|bytes| Ok(serde_json::from_slice(&bytes)?));
    Ok(parsed.at(&path)?)
}

/// As much of a payload as the records tell, for a run that came with a fixture.
fn outline(view: &View, repo: &Repo, run: &Run) -> Result<Value> {
    let pull = run.pull.and_then(|number| repo.get(Kind::Pull, number).ok());
    let commit = view.git(repo).map(|git| git.commit_at(run.sha?).ok())?;
    let message = commit
        .filter(|_| run.event == "push")
        .map(|commit| String::from_utf8_lossy(commit.message_bytes()).into_owned());
    let release = repo.releases.iter().find(|release| run.event == "release" && release.tag == run.branch);
    Ok(json!({
        "action": run.action,
        "head_commit": message.map(|message| json!({"id": run.sha, "message": message.trim_end()})),
        "inputs": run.inputs,
        "number": run.pull,
        "pull_request": pull.map(|pull| pull_request(view, repo, run, pull)),
        "release": release.map(|release| json!({"tag_name": release.tag, "name": release.name, "prerelease": release.prerelease})),
        "repository": {"default_branch": repo.default_branch, "fork": repo.parent.is_some(), "private": repo.private},
    }))
}

fn pull_request(view: &View, repo: &Repo, run: &Run, pull: &Issue) -> Value {
    let source = pull.head_repo.and_then(|id| view.db().repo(id)).unwrap_or(repo);
    json!({
        "base": {"ref": pull.base},
        "body": pull.body,
        "draft": pull.draft,
        "head": {"ref": pull.head, "sha": run.sha, "repo": {"full_name": source.full_name, "fork": source.parent.is_some()}},
        "labels": pull.labels.iter().map(|name| json!({"name": name})).collect::<Value>(),
        "merged": pull.state == State::Merged,
        "number": pull.number,
        "title": pull.title,
        "user": {"login": pull.author},
    })
}
