//! GitHub's limit on the number of nodes that a query can ask for.

use apollo_compiler::ast::Document;
use serde_json::json;

use super::{Faults, Selected, locations};
use crate::graphql::connection::MAX_PAGE;

const MAX_NODES: u64 = 500_000;

pub(super) fn node_count(document: &Document, fields: &[Selected]) -> Result<u64, Faults> {
    let mut total = 0;
    count(document, fields, 1, &mut total)?;
    Ok(total)
}

/// Adds to `total`. `parents` is how many objects these fields can be asked of.
fn count(document: &Document, fields: &[Selected], parents: u64, total: &mut u64) -> Result<(), Faults> {
    for field in fields {
        let Some(size) = page_size(field) else {
            count(document, &field.children, parents, total)?;
            continue;
        };
        let nodes = parents * size;
        *total += nodes;
        if *total > MAX_NODES {
            // GitHub names a connection's own count if that alone is too much.
            let requested = with_commas(if nodes > MAX_NODES { nodes } else { *total });
            let message = format!(
                "By the time this query traverses to the {} connection, it is requesting up to {requested} possible \
                nodes which exceeds the maximum limit of {}.",
                field.definition.name,
                with_commas(MAX_NODES)
            );
            let locations = locations(document, field.source.location());
            return Err(vec![json!({"type": "MAX_NODE_LIMIT_EXCEEDED", "locations": locations, "message": message})]);
        }
        count(document, &field.children, nodes, total)?;
    }
    Ok(())
}

/// A size that is out of range counts as nothing here: the connection itself refuses it.
fn page_size(field: &Selected) -> Option<u64> {
    let size = field.args.peek_int("first").or(field.args.peek_int("last"))?;
    Some(u64::try_from(size).ok().filter(|size| *size <= MAX_PAGE as u64).unwrap_or(0))
}

fn with_commas(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}
