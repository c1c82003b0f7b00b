//! Tidies a repository and the records in it.

use std::mem;

use serde_json::{Map, Value, json};

use super::record::Record;
use super::{Declared, Moves, issue};

/// Users may be just logins, and may carry their role in the primary repository.
pub fn people(top: &mut Record, declared: &mut Declared) {
    top.edit("viewer", |user| declared.user(user));
    let mut roles = Map::new();
    top.each_named("users", "login", |user| {
        user.drop_derived("type site_admin gravatar_id user_view_type is_bot database_id permissions");
        user.alias("role", &["role_name"]);
        if let (Some(login), role @ Value::String(_)) =
            (user.get("login").as_str().map(str::to_owned), user.take("role"))
        {
            roles.insert(login, role);
        }
    });
    if !roles.is_empty() {
        top.or_insert("roles", json!({}));
        top.edit("roles", |given| given.as_object_mut().into_iter().for_each(|given| given.append(&mut roles)));
    }
}

pub fn tidy(repo: &mut Record, declared: &mut Declared) -> Moves {
    repo.alias("repo", &["repository", "full_name", "name_with_owner"]);
    repo.edit("repo", |name| {
        if let Some(path) = name.as_str().and_then(|url| url.strip_prefix("https://github.com/")) {
            *name = path.trim_end_matches('/').trim_end_matches(".git").into();
        }
    });
    if !repo.has("pulls") {
        repo.alias("pulls", &["pull_requests"]);
    }
    let moves = sort_out_pulls(repo);
    let mut pinned = Vec::new();
    for key in ["issues", "pulls"] {
        repo.each(key, |record| pinned.extend(issue::tidy(record, declared)));
    }
    repo.or_insert("pinned", pinned);

    repo.each_named("labels", "name", |_| ());
    repo.declare("labels", "name", mem::take(&mut declared.labels));
    repo.each("labels", |label| {
        label.alias("default", &["is_default"]);
        label.drop_derived("");
    });
    repo.each_named("milestones", "title", |_| ());
    repo.declare("milestones", "title", mem::take(&mut declared.milestones));
    repo.each("milestones", |milestone| {
        milestone.author("creator", declared);
        milestone.drop_derived("open_issues closed_issues");
    });
    repo.each_named("releases", "tag", |record| release(record, declared));
    repo.each("runs", |record| run(record, declared));
    moves
}

/// REST lists pull requests among the issues. They go under `pulls`, joining what is there.
fn sort_out_pulls(repo: &mut Record) -> Moves {
    let mut moves = Moves::default();
    let has_pulls = repo.get("issues").as_array().is_some_and(|issues| issues.iter().any(issue::is_pull));
    if !has_pulls || repo.has("pulls") && !repo.get("pulls").is_array() {
        return moves;
    }
    let mut list = |key| repo.take(key).as_array_mut().map(mem::take).unwrap_or_default();
    let written = list("issues");
    let mut pulls = list("pulls");
    let mut issues = Vec::new();
    let listed: std::collections::HashMap<_, _> =
        pulls.iter().enumerate().map(|(at, pull)| (pull["number"].as_u64(), at)).collect();
    for (position, record) in written.into_iter().enumerate() {
        let (key, list) = if issue::is_pull(&record) { ("pulls", &mut pulls) } else { ("issues", &mut issues) };
        let twin =
            listed.get(&record["number"].as_u64()).filter(|_| key == "pulls").and_then(|at| list[*at].as_object_mut());
        match (twin, record) {
            (Some(twin), Value::Object(mut fields)) => {
                fields.retain(|key, _| !twin.contains_key(key));
                twin.append(&mut fields);
            }
            (_, record) => {
                moves.0.insert(format!("{key}[{}]", list.len()), format!("issues[{position}]"));
                list.push(record);
            }
        }
    }
    repo.set("issues", issues);
    repo.set("pulls", pulls);
    moves
}

fn release(release: &mut Record, declared: &mut Declared) {
    release.author("author", declared);
    release.alias("tag", &["tag_name"]);
    release.alias("target", &["target_commitish"]);
    release.alias("draft", &["is_draft"]);
    release.alias("prerelease", &["is_prerelease"]);
    release.alias("latest", &["is_latest"]);
    release.drop_derived("database_id immutable is_immutable updated_at reactions mentions_count body_html body_text");
    release.each("assets", |asset| {
        asset.author("uploader", declared);
        asset.alias("downloads", &["download_count"]);
        asset.drop_derived("state digest");
    });
}

fn run(run: &mut Record, declared: &mut Declared) {
    run.author("actor", declared);
    run.drop_derived(
        "workflow_id workflow_database_id workflow_name check_suite_id check_suite_node_id attempt run_attempt started_at run_started_at \
         updated_at triggering_actor referenced_workflows head_commit repository head_repository",
    );
    run.alias("id", &["database_id"]);
    run.alias("title", &["display_title"]);
    run.alias("branch", &["head_branch"]);
    run.alias("sha", &["head_sha"]);
    run.alias("number", &["run_number"]);
    let path = run.take("path");
    let pulls = run.take("pull_requests");
    let status = run.take("status");
    run.or_insert("workflow", path.as_str().and_then(|path| path.split('@').next()?.rsplit('/').next()));
    run.or_insert("pull", pulls[0]["number"].clone());
    if status.is_string() && status != "completed" {
        run.or_insert("jobs", json!([{ "name": "build", "status": status }]));
    }
    run.drop_blank(&["conclusion"]);
    run.edit("conclusion", conclusion);
    run.each("jobs", job);
}

fn job(job: &mut Record) {
    job.drop_derived(
        "run_id run_attempt workflow_name head_branch head_sha created_at steps labels runner_id runner_name runner_group_id runner_group_name",
    );
    job.alias("id", &["database_id"]);
    job.drop_blank(&["conclusion"]);
    job.edit("conclusion", conclusion);
    if ["waiting", "requested", "pending"].iter().any(|word| job.get("status") == word) {
        job.set("status", "queued");
    }
    let seconds = |time: &Value| time.as_str()?.parse::<crate::Time>().ok().map(|time| time.0);
    let span = seconds(&job.take("completed_at")).zip(seconds(job.get("started_at")));
    job.or_insert("seconds", span.map(|(end, start)| (end - start).max(0)));
}

/// Takes the two conclusions that runs here cannot have for their nearest.
fn conclusion(word: &mut Value) {
    match word.as_str() {
        Some("startup_failure") => *word = "failure".into(),
        Some("stale") => *word = "cancelled".into(),
        _ => {}
    }
}
