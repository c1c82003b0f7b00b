//! The tables that foretell changes, against what an offline world has and saves.

use std::collections::BTreeSet;
use std::fs;

use protocol::pattern;
use protocol::schema::TypeDef;
use serde_json::{Value, json};
use standin::gateway::live::classified;

use super::{EVERYTHING, Pair, log, request};
use crate::support::TestWorld;

/// Posted, but they change nothing.
const READS: [&str; 3] = ["POST /markdown", "POST /markdown/raw", "POST ~/releases/generate-notes"];

#[test]
fn every_route_and_mutation_has_a_row_or_is_refused_on_purpose() {
    let is_classified = |name: &String| {
        classified().any(|(row, is_refused)| row == name || is_refused && pattern::matches(row, name, |_, _| ()))
    };
    let routes = api::rest::routes().filter(|(method, _)| *method != "GET");
    let mut missing: Vec<_> = routes.map(|(method, pattern)| format!("{method} {pattern}")).collect();
    missing.retain(|name| !READS.contains(&name.as_str()));

    let folder = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/crates/api/src/graphql/mutations")).unwrap();
    let source: String = folder.filter_map(|file| fs::read_to_string(file.unwrap().path()).ok()).collect();
    let mutations = TypeDef::named("Mutation").unwrap().fields().map(|field| field.name);
    let is_dispatched = |name: &&str| [" =>", " |"].iter().any(|after| source.contains(&format!("\"{name}\"{after}")));
    let implemented: Vec<_> = mutations.filter(is_dispatched).map(str::to_owned).collect();
    assert!(implemented.len() > 70);
    missing.extend(implemented);

    missing.retain(|name| !is_classified(name));
    assert!(missing.is_empty(), "add these to a table.rs in src/gateway/live: {missing:#?}");
}

/// The built-in world, with what no request can make.
fn github() -> TestWorld {
    let mut db: Value = serde_json::from_str(include_str!("../../../fixture/db.json")).unwrap();
    for id in [9001, 9002] {
        let mut run = db["runs"][0].clone();
        run["id"] = id.into();
        run["jobs"] = json!([{"name": "slow", "status": "in_progress"}]);
        run["artifacts"] = json!([{"name": "report"}]);
        run.as_object_mut().unwrap().remove("number");
        db["runs"].as_array_mut().unwrap().push(run);
    }
    db["dependabot_alerts"] = json!([{
        "package": "a", "ecosystem": "pip", "manifest": "a.txt", "ghsa_id": "GHSA-a", "summary": "A", "vulnerable_versions": "< 2",
    }]);
    db["code_scanning_alerts"] = json!([{"rule": "a", "path": "a.py", "line": 1, "message": "A"}]);
    db["secret_scanning_alerts"] = json!([{"secret_type": "a"}]);
    db["caches"] = json!([{"key": "one"}, {"key": "two"}]);
    TestWorld::from_json(&db.to_string())
}

#[test]
fn the_kinds_foretold_cover_the_kinds_saved() {
    let pair = Pair::over(github()).allowing(&format!("{EVERYTHING}repositories = ['*/*']"));
    let sams_token = pair.github.standin("token sam").ok();
    let mut values = vec![("$sealed".to_owned(), "A".repeat(68))];
    let mut untried: BTreeSet<_> = classified().filter(|(_, is_refused)| !is_refused).map(|(name, _)| name).collect();
    let mut faults = Vec::new();
    for line in include_str!("changes.txt").lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(script) = line.strip_prefix("sh ") {
            pair.github.sh(script).ok();
            continue;
        }
        let (line, kept) = line.split_once(" => ").unwrap_or((line, ""));
        let mut line = line.to_owned();
        // The longest first, since one name may start another.
        values.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
        for (name, value) in &values {
            line = line.replace(name, value);
        }
        let (call, line) = match line.strip_prefix("sam: ") {
            Some(line) => (pair.open("sam", &sams_token), line),
            None => (pair.open("maria", &pair.token), line.as_str()),
        };
        let logged = log(&pair.github).len();
        let response = call.send(request(&as_request(line))).unwrap();
        let reply: Value = serde_json::from_slice(response.body()).unwrap_or_default();
        if !response.status().is_success() || !reply["errors"].is_null() {
            faults.push(format!("{line}: {} {reply}", response.status()));
            continue;
        }
        for (name, pointer) in kept.split_whitespace().filter_map(|pair| pair.split_once('=')) {
            let value =
                reply.pointer(pointer).unwrap_or_else(|| panic!("{line}: no {pointer} in {reply}\n{faults:#?}"));
            values.retain(|(known, _)| known[1..] != *name);
            values.push((format!("${name}"), value.as_str().map_or_else(|| value.to_string(), str::to_owned)));
        }

        let foretold: BTreeSet<_> = call.session().changes().into_iter().map(|change| change.kind).collect();
        let entries = log(&pair.github).split_off(logged);
        let changes = entries.iter().flat_map(|entry| entry["changes"].as_array().into_iter().flatten());
        let saved: BTreeSet<_> = changes.map(|change| change["kind"].as_str().unwrap().to_owned()).collect();
        if !foretold.is_superset(&saved) {
            faults.push(format!("{line}: foretold {foretold:?}, saved {saved:?}"));
        }
        if !saved.is_empty() {
            let fitting = classified().map(|(name, _)| name).filter(|name| is_request_for(name, line));
            untried.remove(fitting.max_by_key(|name| pattern::specificity(name)).unwrap_or_default());
        }
    }
    assert!(faults.is_empty() && untried.is_empty(), "{faults:#?}\nchanges.txt saves nothing by {untried:#?}");
}

fn as_request(line: &str) -> String {
    let (name, rest) = line.split_once(' ').unwrap();
    let Some(mutation) = TypeDef::named("Mutation").unwrap().field(name) else {
        return if name == "query" { super::graphql(rest) } else { line.to_owned() };
    };
    let input = mutation.arguments().next().unwrap().ty;
    let query = format!("mutation($input:{input}){{{name}(input:$input){{clientMutationId}}}}");
    format!(r#"POST /graphql {{"query":"{query}","variables":{{"input":{rest}}}}}"#)
}

fn is_request_for(row: &str, line: &str) -> bool {
    let mut words = line.split([' ', '?']);
    let (first, path) = (words.next().unwrap(), words.next().unwrap());
    let path = match path.splitn(5, '/').collect::<Vec<_>>()[..] {
        ["", "repos", _, _] => "~".to_owned(),
        ["", "repos", _, _, below] => format!("~/{below}"),
        _ => path.to_owned(),
    };
    row == first || pattern::matches(row, &format!("{first} {path}"), |_, _| ())
}
