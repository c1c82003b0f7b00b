//! Judging one mutation. Every id in its input, at any depth, is resolved by GitHub first.

use forge::world::audit::Changed;
use protocol::schema::TypeRef;
use serde_json::{Value, json};

use super::document::Field;
use super::prepare::TYPE_KEY;
use super::table::{REFUSED, ROWS};
use super::types::{Class, Home, anchor, class, objects};
use crate::gateway::live::Guard;
use crate::gateway::live::forecast::Forecast;
use crate::gateway::live::stop::{Result, refuse};

const IDS_AT_ONCE: usize = 100;
/// What rows may want to know of a node.
const FACTS: &str = "...on Issue{number} ...on Ref{name prefix} ...on RepositoryOwner{login} \
    ...on PullRequest{number headRefName headRepository{nameWithOwner}}";

pub fn judge(guard: &Guard, field: &mut Field) -> Result<Vec<Changed>> {
    let name = field.name;
    let Some(row) = ROWS.iter().find(|row| row.names.contains(&name)).filter(|_| !REFUSED.contains(&name)) else {
        return refuse(format!("a live world cannot tell that the mutation {name} stays within its repositories"));
    };
    row.check_kinds(guard)?;
    let input = field.arguments.get("input").cloned().unwrap_or_default();
    if !input["agentAssignment"].is_null() {
        return refuse("a live world cannot tell what an assigned agent would change");
    }
    let mut ids = Vec::new();
    for argument in field.definition.arguments() {
        collect_ids(argument.ty, field.arguments.get(argument.name).unwrap_or(&Value::Null), &mut ids);
    }

    let mut forecast = Forecast::new(guard, String::new(), name.to_owned(), input);
    // The first id that is required names what is changed, and the others name what it is changed with.
    ids.sort_by_key(|(_, is_required)| !is_required);
    let ids: Vec<_> = ids.into_iter().map(|(id, _)| id).collect();
    for (id, mut node) in ids.iter().zip(resolve(guard, &ids)?) {
        let ty = node[TYPE_KEY].as_str().unwrap_or_default().to_owned();
        // Naming a user, a team or a type of issue does not change them.
        if !matches!(class(&ty), Class::Hub(_)) {
            let Some(repository) = Home::of(&ty, &node).repository.filter(|found| guard.named.has(&found.name)) else {
                return refuse(format!("the id {id:?} names nothing in this world's repositories"));
            };
            if forecast.repo.is_empty() {
                forecast.repo.clone_from(&repository.name);
                if let Some(number) = node["number"].as_u64() {
                    forecast.target = format!("{} {number}", if ty == "Issue" { "issue" } else { "pull request" });
                }
            }
            node["repository"] = repository.name.into();
        }
        forecast.given.insert(id.clone(), node);
    }
    let changes = forecast.judge(row)?;
    field.arguments.insert("input".into(), forecast.input);
    Ok(changes)
}

/// Each with whether its field is required.
fn collect_ids(ty: TypeRef, value: &Value, ids: &mut Vec<(String, bool)>) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| collect_ids(TypeRef(ty.name()), item, ids)),
        Value::Object(object) => {
            for field in ty.definition().into_iter().flat_map(|ty| ty.fields()) {
                collect_ids(field.ty, object.get(field.name).unwrap_or(&Value::Null), ids);
            }
        }
        // gh sends an empty id for none.
        Value::String(id) if ty.name() == "ID" && !id.is_empty() => ids.push((id.clone(), ty.is_required())),
        _ => {}
    }
}

/// One node for each id, or null.
fn resolve(guard: &Guard, ids: &[String]) -> Result<Vec<Value>> {
    let node = TypeRef("Node").definition().expect("the schema has it");
    let anchors: String = objects(node).into_iter().filter_map(anchor).collect();
    let query = format!("query($ids:[ID!]!){{nodes(ids:$ids){{{TYPE_KEY}:__typename {FACTS} {anchors}}}}}");
    let mut nodes = Vec::new();
    for ids in ids.chunks(IDS_AT_ONCE) {
        let data = guard.ask(&query, json!({"ids": ids}))?;
        nodes.extend((0..ids.len()).map(|index| data["nodes"][index].clone()));
    }
    Ok(nodes)
}
