//! `search`.

use crate::graphql::prelude::*;
use forge::search::{self, Excerpt, Found, MAX_RESULTS, Search};

const COUNTS: [&str; 6] = ["issueCount", "repositoryCount", "userCount", "codeCount", "discussionCount", "wikiCount"];

pub fn search<'a>(f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let kind = f.text("type");
    let search = Search {
        query: f.text("query"),
        is_advanced: kind == "ISSUE_ADVANCED",
        needed: f.window()?.always_forward().needed().filter(|_| !f.selects("issueCount")),
        ..Search::default()
    };
    match kind {
        "ISSUE" | "ISSUE_ADVANCED" => {
            results(f, "issueCount", &search::issues(view, search)?, |hit| match hit.load() {
                Ok(issue) => (issue.into(), vec![("title", &issue.title), ("body", &issue.body)]),
                Err(error) => (Value::Error(error.into()), Vec::new()),
            })
        }
        "REPOSITORY" => results(f, "repositoryCount", &search::repos(view, search)?, |repo| {
            (repo.into(), vec![("name", repo.name()), ("description", repo.description.as_deref().unwrap_or_default())])
        }),
        "DISCUSSION" => results(f, "discussionCount", &search::discussions(view, search)?, |topic| {
            (topic.into(), vec![("title", &topic.record.title), ("body", &topic.record.body)])
        }),
        "USER" => results(f, "userCount", &search::accounts(view, search)?, |account| {
            (account.into(), vec![("login", account.login())])
        }),
        _ => Err(Error::Gap(format!("GraphQL search of the type {kind}"))),
    }
}

/// `open` gives an item's node, and the texts in which matches are shown.
fn results<'a, T: Copy>(
    f: &Field<'a>,
    count: &str,
    found: &Found<T>,
    open: impl Fn(T) -> (Value<'a>, Vec<(&'static str, &'a str)>),
) -> Resolved<'a> {
    let shows_edges = f.selects("edges");
    let page = f.window()?.always_forward().page(found.items.iter().take(MAX_RESULTS), |item| {
        let (node, texts) = open(*item);
        let excerpts =
            texts.into_iter().filter(|_| shows_edges).flat_map(|(property, text)| found.excerpts(property, text));
        Edge::new(node).with("textMatches", Value::list(excerpts.map(text_match)))
    });
    Ok(COUNTS
        .into_iter()
        .fold(page, |page, name| page.with(name, if name == count { found.items.len() } else { 0 }))
        .into())
}

fn text_match(excerpt: Excerpt) -> Value<'static> {
    let highlight = |(text, [start, end]): (String, [usize; 2])| {
        record([("text", text.into()), ("beginIndice", start.into()), ("endIndice", end.into())])
    };
    record([
        ("property", excerpt.property.into()),
        ("fragment", excerpt.fragment.into()),
        ("highlights", Value::list(excerpt.matches.into_iter().map(highlight))),
    ])
}
