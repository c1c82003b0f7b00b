//! `/search/*`.

use super::prelude::*;
use forge::search::{self, CommitHit, FileHit, Found, MAX_RESULTS, Search};

pub const ROUTES: &[Route] = &[
    get("/search/issues", issues),
    get("/search/repositories", repositories),
    get("/search/code", code),
    get("/search/commits", commits),
    get("/search/users", users),
    get("/search/labels", labels),
];

fn asked<'a>(cx: &Context<'a>) -> Result<Search<'a>> {
    let missing = || Error::validation(serde_json::json!({"resource": "Search", "field": "q", "code": "missing"}));
    Ok(Search {
        query: cx.query("q").filter(|query| !query.trim().is_empty()).ok_or_else(missing)?,
        sort: cx.query("sort"),
        is_ascending: cx.query_choice("order", &["desc", "asc"])? == "asc",
        ..Search::default()
    })
}

/// A text of a result in which matches are shown, and the record that it belongs to.
struct Source<'a> {
    url: String,
    kind: &'static str,
    property: &'static str,
    text: std::borrow::Cow<'a, str>,
}

impl<'a> Source<'a> {
    fn all<const N: usize>(url: impl ToString, kind: &'static str, texts: [(&'static str, &'a str); N]) -> Vec<Self> {
        texts
            .into_iter()
            .map(|(property, text)| Self { url: url.to_string(), kind, property, text: text.into() })
            .collect()
    }
}

fn results<'a, T, J: Json>(
    cx: &Context,
    found: &'a Found<T>,
    shape: impl Fn(&'a T) -> Result<J>,
    sources: impl Fn(&'a T) -> Result<Vec<Source<'a>>>,
) -> Result<Response> {
    if let Some(objection) = found.objection {
        return Err(forge::Error::invalid("Search", "q", "invalid", objection).into());
    }
    let page = cx.paginate(found.items.iter().take(MAX_RESULTS));
    if page.items.is_empty() && found.items.len() > MAX_RESULTS {
        return Err(Error::new(422, format!("Only the first {MAX_RESULTS} search results are available")));
    }
    let item = |item| {
        let sources = cx.wants("text-match").then(|| sources(item)).transpose()?;
        Ok(shape(item)?.and(object! { "score": serialized(1.0), "text_matches": only(sources.map(|sources| text_matches(found, sources))) }))
    };
    let items: Vec<_> = page.items.into_iter().map(item).collect::<Result<_>>()?;
    let body = object! { "total_count": found.items.len(), "incomplete_results": found.is_incomplete, "items": list(items, |item| item), "search_type": only(cx.request().uri().path().ends_with("/issues").then_some("lexical")) };
    Ok(page.links.add_to(cx.ok(body)?))
}

fn text_matches<T>(found: &Found<T>, sources: Vec<Source>) -> impl Json {
    let excerpts = sources.into_iter().flat_map(|source| {
        found.excerpts(source.property, &source.text).into_iter().map(move |it| (source.url.clone(), source.kind, it))
    });
    list(excerpts, |(url, kind, excerpt)| {
        object! {
            "object_url": url,
            "object_type": kind,
            "property": excerpt.property,
            "fragment": excerpt.fragment,
            "matches": list(excerpt.matches, |(text, indices)| object! { "text": text, "indices": serialized(indices) }),
        }
    })
}

fn issues(cx: &Context) -> Result<Response> {
    if let Some(kind) = cx.query("search_type").filter(|kind| *kind != "lexical") {
        return Err(Error::gap(format!("{kind} search")));
    }
    let search = Search { is_advanced: cx.query_as("advanced_search")?.unwrap_or(false), ..asked(cx)? };
    results(
        cx,
        &search::issues(cx, search)?,
        |hit| Ok(shapes::issue(cx, hit.load()?)),
        |hit| {
            let issue = hit.load()?;
            let url = cx.api_url(hit.repo);
            let mut sources = Source::all(
                format!("{url}/issues/{}", issue.number),
                "Issue",
                [("title", &issue.title), ("body", &issue.body)],
            );
            sources.extend(issue.comments.iter().flat_map(|it| {
                Source::all(format!("{url}/issues/comments/{}", it.id), "IssueComment", [("body", &it.body)])
            }));
            Ok(sources)
        },
    )
}

fn repositories(cx: &Context) -> Result<Response> {
    results(
        cx,
        &search::repos(cx, asked(cx)?)?,
        |repo| Ok(shapes::listed_repository(cx, repo)),
        |repo| {
            Ok(Source::all(
                cx.api_url(repo),
                "Repository",
                [("name", repo.name()), ("description", repo.description.as_deref().unwrap_or_default())],
            ))
        },
    )
}

fn code(cx: &Context) -> Result<Response> {
    results(
        cx,
        &search::code(cx, asked(cx)?)?,
        |hit| Ok(file(cx, hit)),
        |hit| Ok(Source::all(file_url(cx, hit), "FileContent", [("content", hit.text(cx)?)])),
    )
}

fn file_url(cx: &Context, hit: &FileHit) -> String {
    format!("{}/repositories/{}/contents/{}?ref={}", cx.api(), hit.repo.id, urls::path(&hit.path), hit.commit)
}

fn file(cx: &Context, hit: &FileHit) -> impl Json {
    object! {
        "name": hit.name(),
        "path": &hit.path,
        "sha": hit.blob,
        "url": file_url(cx, hit),
        "git_url": text!("{}/repositories/{}/git/blobs/{}", cx.api(), hit.repo.id, hit.blob),
        "html_url": text!("{}/blob/{}/{}", urls::html(hit.repo), hit.commit, urls::path(&hit.path)),
        "repository": shapes::minimal_repository(cx, hit.repo),
    }
}

fn commits(cx: &Context) -> Result<Response> {
    results(
        cx,
        &search::commits(cx, asked(cx)?)?,
        |hit| Ok(commit(cx, hit)),
        |hit| {
            Ok(vec![Source {
                url: format!("{}/commits/{}", cx.api_url(hit.repo), hit.sha()),
                kind: "Commit",
                property: "message",
                text: hit.message(),
            }])
        },
    )
}

fn commit(cx: &Context, hit: &CommitHit) -> impl Json {
    shapes::commit(cx, hit.repo, hit.sha()).and(object! { "repository": shapes::minimal_repository(cx, hit.repo) })
}

fn users(cx: &Context) -> Result<Response> {
    results(
        cx,
        &search::accounts(cx, asked(cx)?)?,
        |account| Ok(shapes::account(cx, *account)),
        |account| {
            Ok(Source::all(format!("{}/users/{}", cx.api(), account.login()), "User", [("login", account.login())]))
        },
    )
}

fn labels(cx: &Context) -> Result<Response> {
    let missing =
        || Error::validation(serde_json::json!({"resource": "Search", "field": "repository_id", "code": "missing"}));
    let repo = cx.repo_by_id(cx.query_as("repository_id")?.ok_or_else(missing)?)?;
    results(
        cx,
        &search::labels(cx, repo, asked(cx)?)?,
        |label| Ok(shapes::label(cx, repo, label)),
        |label| {
            let url = format!("{}/labels/{}", cx.api_url(repo), urls::segment(&label.name));
            Ok(Source::all(
                url,
                "Label",
                [("name", &label.name), ("description", label.description.as_deref().unwrap_or_default())],
            ))
        },
    )
}
