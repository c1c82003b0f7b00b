//! GitHub's limit on the number of nodes that a query can ask for.

use apollo_compiler::ast::Document;
use serde_json::json;

use super::{Faults, Selected, locations};
use crate::graphql::connection::MAX_PAGE;

const MAX_NODES: u64 = 500_000;

pub(super) fn node_count(document: &Document, fields: &[Selected]) -> Result<u64, Faults> {
    let total = count(document, fields, 1)?;
    if total > MAX_NODES {
        let message = format!("This query requests {}", over_the_limit(total));
        return Err(vec![json!({"type": "MAX_NODE_LIMIT_EXCEEDED", "message": message})]);
    }
    Ok(total)
}

/// `parents` is how many objects these fields can be asked of.
fn count(document: &Document, fields: &[Selected], parents: u64) -> Result<u64, Faults> {
    let mut total = 0;
    for field in fields {
        let Some(size) = page_size(field) else {
            total += count(document, &field.children, parents)?;
            continue;
        };
        let nodes = parents * size;
        if nodes > MAX_NODES {
            let name = field.definition.name;
            return Err(vec![json!({
                "type": "MAX_NODE_LIMIT_EXCEEDED",
                "locations": locations(document, field.source.location()),
                "message": format!("By the time this query traverses to the {name} connection, it is requesting {}", over_the_limit(nodes)),
            })]);
        }
        total += nodes + count(document, &field.children, nodes)?;
    }
    Ok(total)
}

/// A size that is out of range counts as nothing here: the connection itself refuses it.
fn page_size(field: &Selected) -> Option<u64> {
    let size = field.args.peek_int("first").or(field.args.peek_int("last"))?;
    Some(u64::try_from(size).ok().filter(|size| *size <= MAX_PAGE as u64).unwrap_or(0))
}

fn over_the_limit(nodes: u64) -> String {
    format!(
        "up to {} possible nodes which exceeds the maximum limit of {}.",
        with_commas(nodes),
        with_commas(MAX_NODES)
    )
}

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
