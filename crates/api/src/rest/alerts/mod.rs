//! The alerts of Dependabot, code scanning and secret scanning, whose routes work alike.

mod kinds;

use std::marker::PhantomData;

use serde_json::Value;

pub use kinds::instance;

use super::json::Boxed;
use super::prelude::*;
use forge::Restricted;
use forge::alerts::{SettleAlert, SwitchDependabot};
use forge::records::{Alert, CodeAlert, DependabotAlert, Repo, SecretAlert};

macro_rules! routes {
    ($($kind:ty: $name:literal),* ; $($more:expr),* $(,)?) => {&[$(
        get(concat!("~/", $name, "/alerts"), of_repository::<$kind>),
        get(concat!("~/", $name, "/alerts/{alert}"), one::<$kind>),
        patch(concat!("~/", $name, "/alerts/{alert}"), settle::<$kind>),
        get(concat!("/orgs/{org}/", $name, "/alerts"), of_organization::<$kind>),
    )* $($more),*]};
}

pub const ROUTES: &[Route] = routes!(
    DependabotAlert: "dependabot", CodeAlert: "code-scanning", SecretAlert: "secret-scanning";
    get("~/code-scanning/alerts/{alert}/instances", instances),
    get("~/vulnerability-alerts", |cx| exists(!cx.repo_to_read(Restricted::SecuritySettings)?.dependabot_off)),
    put("~/vulnerability-alerts", |cx| switch_dependabot(cx, true)),
    delete("~/vulnerability-alerts", |cx| switch_dependabot(cx, false)),
);

/// What differs between the kinds.
pub trait Kind: Alert {
    /// The state of a dismissed one, and the body's keys for the reason and the comment.
    const DISMISSAL: [&'static str; 3] = ["dismissed", "dismissed_reason", "dismissed_comment"];
    /// Query parameters that each list the wanted values of one fact.
    const FILTERS: &'static [&'static str];

    /// The values under which `filter` finds it.
    fn facts(&self, repo: &Repo, filter: &str) -> Vec<String>;

    /// GitHub's message where the scanner has never run.
    fn absence(_: &Repo) -> Option<&'static str> {
        None
    }

    fn shape<'a>(&'a self, cx: &'a Context, repo: &'a Repo) -> Boxed<'a>;
}

fn of_repository<A: Kind>(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let alerts = cx.alerts::<A>(repo)?;
    if let Some(message) = A::absence(repo) {
        return Err(Error::new(404, message));
    }
    cx.page(arranged(cx, alerts.iter().map(|alert| (repo, alert)).collect())?, |(_, alert)| alert.shape(cx, repo))
}

/// Those of the repositories in which the user may read them.
fn of_organization<A: Kind>(cx: &Context) -> Result<Response> {
    let org = cx.org_from_inside(cx.param("org"))?;
    let repos = cx.repos().filter(|repo| repo.owner().eq_ignore_ascii_case(&org.login));
    let alerts = repos.flat_map(|repo| cx.alerts::<A>(repo).into_iter().flatten().map(move |alert| (repo, alert)));
    cx.page(arranged(cx, alerts.collect())?, |(repo, alert)| {
        alert.shape(cx, repo).and(object! { "repository": shapes::minimal_repository(cx, repo) })
    })
}

fn arranged<'a, A: Kind>(cx: &Context, mut alerts: Vec<(&'a Repo, &'a A)>) -> Result<Vec<(&'a Repo, &'a A)>> {
    for filter in A::FILTERS {
        if let Some(wanted) = cx.query(filter) {
            let is_wanted = |fact: &String| wanted.split(',').any(|word| word.trim().eq_ignore_ascii_case(fact));
            alerts.retain(|(repo, alert)| alert.facts(repo, filter).iter().any(is_wanted));
        }
    }
    alerts.sort_by_key(|(_, alert)| alert.number());
    if cx.query("sort") == Some("epss_percentage") {
        return Err(Error::gap("sorting alerts by epss_percentage"));
    }
    match cx.query_choice("sort", &["created", "updated", "number"])? {
        "created" => alerts.sort_by_key(|(_, alert)| alert.created_at()),
        "updated" => alerts.sort_by_key(|(_, alert)| alert.updated_at()),
        _ => {}
    }
    if cx.descending(true)? {
        alerts.reverse();
    }
    Ok(alerts)
}

fn one<A: Kind>(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.ok(cx.alert::<A>(repo, cx.number("alert")?)?.shape(cx, repo))
}

fn settle<A: Kind>(cx: &Context) -> Result<Response> {
    let [dismissed, reason_key, comment_key] = A::DISMISSAL;
    let body = cx.body()?;
    // GitHub describes these bodies in a way that lists no parameter, so the usual check misses them.
    let mut given = body.whole().as_object().into_iter().flatten().filter(|(_, value)| !forge::rulesets::is_off(value));
    if let Some((name, _)) = given.find(|(name, _)| !["state", reason_key, comment_key].contains(&name.as_str())) {
        return Err(Error::gap(format!("the parameter {name} of an alert")));
    }
    body.required::<Value>("state")?;
    cx.accept(&[reason_key]);
    let is_dismissed = body.choice("state", &["open", dismissed])? == dismissed;
    let change = SettleAlert::<A> {
        repo: cx.repo()?.id,
        number: cx.number("alert")?,
        reason: is_dismissed.then(|| body.required(reason_key)).transpose()?,
        comment: body.optional(comment_key)?,
        kind: PhantomData,
    };
    one::<A>(&cx.change(change)?.1)
}

fn instances(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let alert = cx.alert::<CodeAlert>(repo, cx.number("alert")?)?;
    let state = if alert.fixed_at.is_some() { "fixed" } else { "open" };
    cx.page([alert], |alert| instance(repo, alert, state))
}

fn switch_dependabot(cx: &Context, is_on: bool) -> Result<Response> {
    cx.change(SwitchDependabot { repo: cx.repo()?.id, is_on })?;
    no_content()
}
