//! Actions caches.

use crate::rest::prelude::*;
use forge::ci::{DeleteCaches, caches_matching};
use forge::records::Cache;

pub const ROUTES: &[Route] = &[
    get("~/actions/caches", all),
    get("~/actions/cache/usage", usage),
    delete("~/actions/caches", remove_by_key),
    delete("~/actions/caches/{id}", remove),
];

fn all(cx: &Context) -> Result<Response> {
    let mut caches = caches_matching(cx.repo()?, cx.query("key").unwrap_or_default(), cx.query("ref"));
    match cx.query_choice("sort", &["last_accessed_at", "created_at", "size_in_bytes"])? {
        "last_accessed_at" => caches.sort_by_key(|each| each.last_accessed_at),
        "created_at" => caches.sort_by_key(|each| each.created_at),
        _ => caches.sort_by_key(|each| each.size),
    }
    if cx.descending(true)? {
        caches.reverse();
    }
    cx.counted_page("actions_caches", caches, cache)
}

fn usage(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.ok(object! {
        "full_name": &repo.full_name,
        "active_caches_size_in_bytes": repo.caches.iter().fold(0, |sum: u64, each| sum.saturating_add(each.size)),
        "active_caches_count": repo.caches.len(),
    })
}

fn remove_by_key(cx: &Context) -> Result<Response> {
    let key = cx.query("key").ok_or_else(|| Error::invalid_request("Missing required query parameter key"))?.into();
    let (removed, _) =
        cx.change(DeleteCaches::ByKey { repo: cx.repo()?.id, key, git_ref: cx.query("ref").map(Into::into) })?;
    cx.ok(object! { "total_count": removed.len(), "actions_caches": list(&removed, cache) })
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteCaches::ById { repo: cx.repo()?.id, id: cx.number("id")? })?;
    no_content()
}

fn cache(cache: &Cache) -> impl Json {
    object! {
        "id": cache.id,
        "ref": &cache.git_ref,
        "key": &cache.key,
        "version": &cache.version,
        "last_accessed_at": cache.last_accessed_at,
        "created_at": cache.created_at,
        "size_in_bytes": cache.size,
    }
}
