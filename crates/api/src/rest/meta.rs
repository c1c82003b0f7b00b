//! The routes about the API itself, and Markdown.

use super::prelude::*;
use forge::Time;

pub const ROUTES: &[Route] = &[
    get("/", root),
    get("/meta", meta),
    get("/versions", versions),
    get("/zen", |cx| cx.bytes("text/plain;charset=utf-8", "Say what is missing.")),
    get("/rate_limit", rate_limit),
    post("/markdown", markdown),
    post("/markdown/raw", raw_markdown),
];

pub(super) const VERSION: &str = "2022-11-28";

const ENTRY_POINTS: &[(&str, &str)] = &[
    ("current_user_url", "/user"),
    ("authorizations_url", "/authorizations"),
    ("code_search_url", "/search/code?q={query}{&page,per_page,sort,order}"),
    ("commit_search_url", "/search/commits?q={query}{&page,per_page,sort,order}"),
    ("emails_url", "/user/emails"),
    ("emojis_url", "/emojis"),
    ("events_url", "/events"),
    ("feeds_url", "/feeds"),
    ("followers_url", "/user/followers"),
    ("following_url", "/user/following{/target}"),
    ("gists_url", "/gists{/gist_id}"),
    ("issue_search_url", "/search/issues?q={query}{&page,per_page,sort,order}"),
    ("issues_url", "/issues"),
    ("keys_url", "/user/keys"),
    ("label_search_url", "/search/labels?q={query}&repository_id={repository_id}{&page,per_page}"),
    ("notifications_url", "/notifications"),
    ("organization_url", "/orgs/{org}"),
    ("organization_repositories_url", "/orgs/{org}/repos{?type,page,per_page,sort}"),
    ("organization_teams_url", "/orgs/{org}/teams"),
    ("public_gists_url", "/gists/public"),
    ("rate_limit_url", "/rate_limit"),
    ("repository_url", "/repos/{owner}/{repo}"),
    ("repository_search_url", "/search/repositories?q={query}{&page,per_page,sort,order}"),
    ("current_user_repositories_url", "/user/repos{?type,page,per_page,sort}"),
    ("starred_url", "/user/starred{/owner}{/repo}"),
    ("starred_gists_url", "/gists/starred"),
    ("user_url", "/users/{user}"),
    ("user_organizations_url", "/user/orgs"),
    ("user_repositories_url", "/users/{user}/repos{?type,page,per_page,sort}"),
    ("user_search_url", "/search/users?q={query}{&page,per_page,sort,order}"),
];

fn root(cx: &Context) -> Result<Response> {
    let links = map(ENTRY_POINTS.iter().map(|(key, path)| (key, format!("{}{path}", cx.api()))));
    cx.ok(links.and(object! {
        "current_user_authorizations_html_url": text!("{}/settings/connections/applications{{/client_id}}", urls::WEB),
    }))
}

/// GitHub also lists its keys and address ranges here, and a world has neither.
fn meta(cx: &Context) -> Result<Response> {
    cx.ok(object! { "verifiable_password_authentication": false })
}

fn versions(cx: &Context) -> Result<Response> {
    cx.ok([VERSION])
}

/// One of GitHub's rate limits. standin counts nothing, so all of it always remains.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub resource: &'static str,
    pub limit: u64,
    seconds: i64,
}

impl Allowance {
    pub fn for_path(path: &str, has_user: bool) -> Self {
        let (resource, with_user, without, seconds) = match path {
            "/graphql" => ("graphql", 5000, 0, 3600),
            "/search/code" => ("code_search", 10, 0, 60),
            _ if path.starts_with("/search/") => ("search", 30, 10, 60),
            _ => ("core", 5000, 60, 3600),
        };
        Self { resource, limit: if has_user { with_user } else { without }, seconds }
    }

    pub fn reset(self, now: Time) -> i64 {
        now.0 + self.seconds
    }
}

fn rate_limit(cx: &Context) -> Result<Response> {
    let of = move |path| Allowance::for_path(path, cx.login().is_some());
    let shape = move |allowance: Allowance| {
        object! { "limit": allowance.limit, "used": 0, "remaining": allowance.limit, "reset": allowance.reset(cx.now()) }
    };
    let resources = ["/", "/search/", "/graphql", "/search/code"].map(of).map(|each| (each.resource, shape(each)));
    cx.ok(object! { "resources": map(resources), "rate": shape(of("/")) })
}

fn markdown(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let is_comment = body.choice("mode", &["markdown", "gfm"])? == "gfm";
    html(cx, body.required("text")?, is_comment)
}

fn raw_markdown(cx: &Context) -> Result<Response> {
    html(cx, &String::from_utf8_lossy(cx.request().body()), false)
}

fn html(cx: &Context, text: &str, is_comment: bool) -> Result<Response> {
    if text.len() > 400 << 10 {
        return Err(Error::new(403, "This API renders Markdown text up to 400 KB in size."));
    }
    let render = if is_comment { forge::markdown::comment_html } else { forge::markdown::document_html };
    cx.bytes("text/html;charset=utf-8", render(text))
}
