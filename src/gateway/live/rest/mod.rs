//! The REST API.

mod changes;
pub mod downloads;
mod filter;
mod reads;
mod refine;
mod search;
pub mod table;

use http::header::{CONTENT_TYPE, LOCATION};
use http::{Method, StatusCode};
use protocol::Response;

use super::Guard;
use super::asked::Asked;
use super::scope;
use super::stop::{Result, Stop};
use super::upstream::{API_TIME, TRANSFER_TIME, location, request, with_json};

/// A path, with its repository taken out.
struct Place {
    repo: Option<String>,
    /// As patterns have it: `~` stands for the repository.
    path: String,
}

pub fn answer(guard: &Guard, mut asked: Asked) -> Result<Response> {
    let place = Place::of(guard, &asked.path)?;
    if let Some(repo) = &place.repo {
        asked.path = format!("/repos/{repo}{}", &place.path[1..]);
    }
    let mut response = match (&asked.method, place.path.as_str()) {
        (&Method::GET, path) if path.starts_with("/search/") => return search::answer(guard, asked),
        (&Method::GET, _) => read(guard, &asked, &place)?,
        (&Method::POST, "/markdown" | "/markdown/raw" | "~/releases/generate-notes") => render(guard, &asked, &place)?,
        _ => changes::send(guard, &asked, &place)?,
    };
    if let Some(address) = location(&response).map(str::to_owned) {
        return redirected(guard, &asked, &place, &address, response);
    }
    if let Some(address) = response.headers().get(LOCATION).and_then(|it| guard.site.as_github(it.to_str().ok()?)) {
        response.headers_mut().insert(LOCATION, address.try_into()?);
    }
    if !reads::is_file(&place, &asked) {
        filter::apply(guard, &place, &mut response)?;
    }
    Ok(response)
}

impl Place {
    fn of(guard: &Guard, path: &str) -> Result<Self> {
        let segments: Vec<_> = path.split('/').skip(1).collect();
        let (repo, below) = match segments[..] {
            ["repos", owner, name, ref below @ ..] => (format!("{owner}/{name}"), below),
            ["repositories", id, ref below @ ..] => (guard.name_of(id)?, below),
            _ => return Ok(Self { repo: None, path: path.to_owned() }),
        };
        if scope::split(&repo).is_none() {
            return Err(Stop::OutOfSight(repo));
        }
        Ok(Self { repo: Some(repo), path: [&["~"], below].concat().join("/") })
    }
}

fn read(guard: &Guard, asked: &Asked, place: &Place) -> Result<Response> {
    reads::check(guard, place)?;
    let address = format!("{}{}", guard.site.api, asked.target());
    let time = if reads::is_file(place, asked) { TRANSFER_TIME } else { API_TIME };
    guard.send(request(&Method::GET, &address, &asked.headers).body(Vec::new())?, time)
}

/// These are posted, but change nothing.
fn render(guard: &Guard, asked: &Asked, place: &Place) -> Result<Response> {
    let builder = request(&Method::POST, &format!("{}{}", guard.site.api, asked.path), &asked.headers);
    if place.path == "/markdown/raw" {
        return guard.send(builder.header(CONTENT_TYPE, "text/plain").body(asked.body.clone())?, API_TIME);
    }
    let body = asked.json()?;
    for repository in place.repo.as_deref().into_iter().chain(body["context"].as_str()) {
        guard.require_visible(repository)?;
    }
    guard.send(with_json(builder, &body)?, API_TIME)
}

/// A redirect within the API goes back to the client, whose next request is judged like any other.
fn redirected(guard: &Guard, asked: &Asked, place: &Place, address: &str, mut response: Response) -> Result<Response> {
    let absolute = if address.starts_with('/') { format!("{}{address}", guard.site.git) } else { address.to_owned() };
    let within_api = absolute.strip_prefix(&guard.site.api).filter(|path| {
        ["/repos/", "/repositories/", "/orgs/", "/organizations/", "/users/"]
            .iter()
            .any(|start| path.starts_with(start))
    });
    let next = match (within_api, &place.repo) {
        (Some(path), _) => {
            // The address itself would tell a private repository's name.
            let next = Place::of(guard, path.split('?').next().unwrap_or_default())?;
            if next.repo.is_some_and(|repo| !guard.visible(&repo).is_ok_and(|found| found.is_some())) {
                return Err(Stop::OutOfSight("the place that this has moved to".into()));
            }
            format!("https://api.github.com{path}")
        }
        (None, Some(repo)) if asked.method == Method::GET => match downloads::on_codeload(repo, &absolute) {
            Some(archive) => archive,
            None => return guard.download(&absolute),
        },
        _ => {
            return Err(Stop::Failed(
                StatusCode::BAD_GATEWAY,
                "standin: GitHub redirects this away from its API".into(),
            ));
        }
    };
    response.headers_mut().insert(LOCATION, next.try_into()?);
    Ok(response)
}
