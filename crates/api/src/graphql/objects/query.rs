//! `Query`, the root.

use super::node::node;
use crate::graphql::introspection;
use crate::graphql::prelude::*;
use forge::Time;

const MAX_IDS: usize = 100;
const POINTS_AN_HOUR: i64 = 5000;

#[derive(Clone, Copy)]
pub struct Query {
    pub node_count: u64,
}

impl Object for Query {
    fn type_name(&self) -> &'static str {
        "Query"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let view = f.view;
        Ok(match f.name {
            "viewer" => crate::graphql::bots::Viewer(view.viewer()?).into(),
            "user" => view.user(f.text("login"))?.into(),
            "organization" => view.org(f.text("login"))?.into(),
            "repositoryOwner" => view.find_account(f.text("login")).into(),
            "repository" => super::repository::named(f, f.text("owner"))?.into(),
            "node" => node(view, f.text("id"))?,
            "nodes" => nodes(f)?,
            "search" => super::search::search(f)?,
            "resource" => super::resource::resource(view, f.text("url"))?,
            "rateLimit" => self.rate_limit(f),
            "relay" => (*self).into(),
            "__schema" => introspection::Schema.into(),
            "__type" => introspection::type_named(f.text("name")),
            _ => return Err(f.gap()),
        })
    }
}

impl Query {
    /// standin has no rate limit, so nothing is ever used up.
    fn rate_limit(self, f: &Field) -> Value<'static> {
        record([
            ("cost", 1.into()),
            ("limit", POINTS_AN_HOUR.into()),
            ("remaining", POINTS_AN_HOUR.into()),
            ("used", 0.into()),
            ("nodeCount", self.node_count.into()),
            ("resetAt", Time(f.view.now().0 + 3600).into()),
        ])
    }
}

fn nodes<'a>(f: &Field<'a>) -> Resolved<'a> {
    let ids = f.strs("ids").unwrap_or_default();
    if ids.len() > MAX_IDS {
        let message = format!("You may not provide more than {MAX_IDS} node ids; you provided {}.", ids.len());
        return Err(Error::new("ARGUMENT_LIMIT", message));
    }
    Ok(Value::list(ids.into_iter().map(|id| node(f.view, id))))
}
