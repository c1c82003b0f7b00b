//! REST search. Its count and its pages would tell whether private text matches, even with no item shown.
//!
//! So unless the query keeps to repositories that may be read, the guard reads the results itself,
//! and counts and pages what is left of them.

use http::header::LINK;
use http::{Method, StatusCode};
use protocol::Response;
use serde_json::{Value, json};

use super::{Place, filter};
use crate::gateway::live::asked::Asked;
use crate::gateway::live::stop::{Result, refuse};
use crate::gateway::live::terms::Terms;
use crate::gateway::live::upstream::{API_TIME, request};
use crate::gateway::live::{Guard, mark_filtered};

const LARGEST_PAGE: usize = 100;
/// GitHub gives no more than 1,000 results.
const MOST_PAGES: usize = 10;

pub fn answer(guard: &Guard, mut asked: Asked) -> Result<Response> {
    if asked.query.iter().any(|(name, _)| name.ends_with("[]")) {
        return refuse("a search takes no list of values");
    }
    match asked.path.as_str() {
        "/search/users" | "/search/topics" => {}
        "/search/labels" => drop(guard.name_of(asked.parameter("repository_id").unwrap_or_default())?),
        "/search/issues" | "/search/repositories" | "/search/code" | "/search/commits" => {
            if !Terms::read(asked.parameter("q").unwrap_or_default())?.stay_in_sight(guard)? {
                return page_anew(guard, &mut asked);
            }
        }
        path => return refuse(format!("a live world does not read {path}")),
    }
    let mut response = send(guard, &asked)?;
    filter::apply(guard, &Place { repo: None, path: asked.path }, &mut response)?;
    Ok(response)
}

fn send(guard: &Guard, asked: &Asked) -> Result<Response> {
    let address = format!("{}{}", guard.site.api, asked.target());
    guard.send(request(&Method::GET, &address, &asked.headers).body(Vec::new())?, API_TIME)
}

fn page_anew(guard: &Guard, asked: &mut Asked) -> Result<Response> {
    let number = |name| asked.parameter(name).and_then(|text| text.parse::<usize>().ok()).filter(|number| *number > 0);
    let size = number("per_page").unwrap_or(30).min(LARGEST_PAGE);
    let page = number("page").unwrap_or(1).min(LARGEST_PAGE * MOST_PAGES);
    asked.headers.remove("if-none-match");
    asked.set_parameter("per_page", LARGEST_PAGE);

    let mut items = Vec::new();
    let mut response = Response::default();
    let mut is_incomplete = false;
    for upstream_page in 1..=MOST_PAGES {
        asked.set_parameter("page", upstream_page);
        response = send(guard, asked)?;
        if response.status() != StatusCode::OK {
            return Ok(response);
        }
        let mut body: Value = serde_json::from_slice(response.body())?;
        let is_last = body["total_count"].as_u64().is_none_or(|total| total as usize <= upstream_page * LARGEST_PAGE);
        let mut found = body["items"].take();
        filter::clear(guard, &mut found)?;
        items.append(found.as_array_mut().unwrap_or(&mut Vec::new()));
        is_incomplete = !is_last || body["incomplete_results"] == true;
        if is_last || items.len() > page * size {
            break;
        }
    }

    response.headers_mut().remove(LINK);
    if items.len() > page * size {
        asked.set_parameter("per_page", size);
        asked.set_parameter("page", page + 1);
        let link = format!("<https://api.github.com{}>; rel=\"next\"", asked.target());
        response.headers_mut().insert(LINK, link.try_into()?);
    }
    let shown: Vec<_> = items.iter().skip((page - 1) * size).take(size).collect();
    let body = json!({"total_count": items.len(), "incomplete_results": is_incomplete, "items": shown});
    *response.body_mut() = body.to_string().into_bytes();
    // Always, since the mark too would tell of a match.
    mark_filtered(&mut response);
    Ok(response)
}
