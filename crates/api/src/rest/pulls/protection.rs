//! A branch's protection, whole and in its parts.

use serde::Deserialize;
use serde_json::Value;

use crate::rest::prelude::*;
use forge::records::Protection;
use forge::rulesets::is_off;
use forge::{Protect, Restricted};

pub const ROUTES: &[Route] = &[
    get("~/branches/{branch+}/protection", whole),
    put("~/branches/{branch+}/protection", replace),
    delete("~/branches/{branch+}/protection", remove),
    get("~/branches/{branch+}/protection/required_signatures", signatures),
    get("~/branches/{branch+}/protection/enforce_admins", admins),
    post("~/branches/{branch+}/protection/enforce_admins", |cx| admins(&amend(cx, |rule| rule.enforce_admins = true)?)),
    delete("~/branches/{branch+}/protection/enforce_admins", |cx| {
        amend(cx, |rule| rule.enforce_admins = false).and(no_content())
    }),
    get("~/branches/{branch+}/protection/required_pull_request_reviews", reviews),
    patch("~/branches/{branch+}/protection/required_pull_request_reviews", edit_reviews),
    delete("~/branches/{branch+}/protection/required_pull_request_reviews", |cx| {
        amend(cx, Protection::drop_reviews).and(no_content())
    }),
    get("~/branches/{branch+}/protection/required_status_checks", checks),
    patch("~/branches/{branch+}/protection/required_status_checks", edit_checks),
    delete("~/branches/{branch+}/protection/required_status_checks", |cx| {
        amend(cx, Protection::drop_checks).and(no_content())
    }),
    get("~/branches/{branch+}/protection/required_status_checks/contexts", contexts),
    post("~/branches/{branch+}/protection/required_status_checks/contexts", |cx| {
        edit_contexts(cx, |all, given| all.extend(given))
    }),
    put("~/branches/{branch+}/protection/required_status_checks/contexts", |cx| {
        edit_contexts(cx, |all, given| *all = given)
    }),
    delete("~/branches/{branch+}/protection/required_status_checks/contexts", |cx| {
        edit_contexts(cx, |all, given| all.retain(|name| !given.contains(name)))
    }),
];

#[derive(Deserialize)]
struct Checks {
    strict: Option<bool>,
    contexts: Option<Vec<String>>,
    checks: Option<Vec<Check>>,
}

#[derive(Deserialize)]
struct Check {
    context: String,
    app_id: Option<i64>,
}

impl Checks {
    /// Every check run here is the Actions app's, and -1 stands for any app.
    fn refuse_other_apps(&self) -> Result<()> {
        let mut apps = self.checks.iter().flatten().filter_map(|check| check.app_id);
        match apps.find(|app| ![-1, forge::ci::APP_ID as i64].contains(app)) {
            Some(app) => Err(Error::gap(format!("requiring a check of the app {app}"))),
            None => Ok(()),
        }
    }

    fn apply(self, rule: &mut Protection) {
        rule.strict = self.strict.unwrap_or(rule.strict);
        if self.contexts.is_some() || self.checks.is_some() {
            let checks = self.checks.into_iter().flatten().map(|check| check.context);
            rule.required_checks = self.contexts.into_iter().flatten().chain(checks).collect();
        }
    }
}

#[derive(Deserialize)]
struct Reviews {
    dismiss_stale_reviews: Option<bool>,
    require_code_owner_reviews: Option<bool>,
    required_approving_review_count: Option<u32>,
}

impl Reviews {
    fn apply(self, rule: &mut Protection) {
        rule.dismiss_stale_reviews = self.dismiss_stale_reviews.unwrap_or(rule.dismiss_stale_reviews);
        rule.require_code_owner_reviews = self.require_code_owner_reviews.unwrap_or(rule.require_code_owner_reviews);
        rule.required_approvals = self.required_approving_review_count.or(rule.required_approvals).or(Some(1));
    }
}

/// Rules that standin cannot enforce may be given only as switched off.
fn refuse_unenforced(cx: &Context, settings: &Value, names: &[&'static str]) -> Result<()> {
    cx.accept(names);
    match names.iter().find(|name| !is_off(&settings[name])) {
        Some(name) => Err(Error::gap(format!("the branch protection setting {name}"))),
        None => Ok(()),
    }
}

const UNENFORCED_REVIEW_RULES: &[&str] =
    &["dismissal_restrictions", "require_last_push_approval", "bypass_pull_request_allowances"];

/// The path's branch, which only admins may ask about.
fn branch<'a>(cx: &Context<'a>) -> Result<&'a str> {
    let repo = cx.repo()?;
    let branch = cx.param("branch");
    if !cx.may_read(repo, Restricted::ProtectionRules) {
        return Err(Error::not_found());
    }
    repo.branch(branch).map(|_| branch).ok_or_else(|| Error::new(404, "Branch not found"))
}

fn rule<'a>(cx: &'a Context) -> Result<(&'a str, &'a Protection)> {
    cx.repo()?.protection_of(branch(cx)?).ok_or_else(|| Error::new(404, "Branch not protected"))
}

fn amend<'a>(cx: &Context<'a>, edit: impl FnOnce(&mut Protection)) -> Result<Context<'a>> {
    let repo = cx.repo()?.id;
    let pattern = rule(cx)?.0.to_owned();
    let ((), cx) = cx.transact(|tx| {
        let mut rule = tx.repo_by_id(repo)?.protection.get(&pattern).cloned().ok_or_else(forge::Error::not_found)?;
        edit(&mut rule);
        tx.apply(Protect { repo, pattern, rule: Some(rule) })
    })?;
    Ok(cx)
}

fn replace(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let pattern = branch(cx)?.to_owned();
    let switch = |name| Ok::<_, Error>(body.optional(name)?.unwrap_or(false));
    let checks: Option<Checks> = body.required("required_status_checks")?;
    checks.iter().try_for_each(Checks::refuse_other_apps)?;
    let enforce_admins = body.required::<Option<bool>>("enforce_admins")?.unwrap_or(false);
    let reviews: Option<Reviews> = body.required("required_pull_request_reviews")?;
    if !body.required::<Value>("restrictions")?.is_null() {
        return Err(Error::gap("the branch protection setting restrictions"));
    }
    refuse_unenforced(cx, body.whole(), &["block_creations", "allow_fork_syncing"])?;
    refuse_unenforced(cx, &body.whole()["required_pull_request_reviews"], UNENFORCED_REVIEW_RULES)?;
    let mut rule = Protection {
        enforce_admins,
        require_linear_history: switch("required_linear_history")?,
        allow_force_pushes: switch("allow_force_pushes")?,
        allow_deletions: switch("allow_deletions")?,
        require_conversation_resolution: switch("required_conversation_resolution")?,
        locked: switch("lock_branch")?,
        ..Protection::default()
    };
    checks.into_iter().for_each(|checks| checks.apply(&mut rule));
    reviews.into_iter().for_each(|reviews| reviews.apply(&mut rule));
    whole(&cx.change(Protect { repo: cx.repo()?.id, pattern, rule: Some(rule) })?.1)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(Protect { repo: cx.repo()?.id, pattern: rule(cx)?.0.to_owned(), rule: None })?;
    no_content()
}

fn edit_reviews(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    refuse_unenforced(cx, body.whole(), UNENFORCED_REVIEW_RULES)?;
    let given = Reviews {
        dismiss_stale_reviews: body.optional("dismiss_stale_reviews")?,
        require_code_owner_reviews: body.optional("require_code_owner_reviews")?,
        required_approving_review_count: body.optional("required_approving_review_count")?,
    };
    reviews(&amend(cx, |rule| given.apply(rule))?)
}

fn edit_checks(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let given = Checks {
        strict: body.optional("strict")?,
        contexts: body.optional("contexts")?,
        checks: body.optional("checks")?,
    };
    given.refuse_other_apps()?;
    let cx = amend(cx, |rule| given.apply(rule))?;
    cx.ok(checks_shape(&url(&cx)?, rule(&cx)?.1))
}

fn edit_contexts(cx: &Context, edit: fn(&mut Vec<String>, Vec<String>)) -> Result<Response> {
    let body = cx.body()?;
    let given = Vec::deserialize(body.whole()).or_else(|_| body.required("contexts"))?;
    contexts(&amend(cx, |rule| edit(&mut rule.required_checks, given))?)
}

fn url(cx: &Context) -> Result<String> {
    Ok(format!("{}/branches/{}/protection", cx.api_url(cx.repo()?), urls::path(cx.param("branch"))))
}

fn whole(cx: &Context) -> Result<Response> {
    let rule = rule(cx)?.1;
    let url = &url(cx)?;
    let switch = |enabled: bool| object! { "enabled": enabled };
    cx.ok(object! {
        "url": url,
        "required_status_checks": only(rule.requires_checks().then(|| checks_shape(url, rule))),
        "required_pull_request_reviews": only(rule.required_approvals.map(|_| reviews_shape(url, rule))),
        "required_signatures": signatures_shape(url),
        "enforce_admins": admins_shape(url, rule),
        "required_linear_history": switch(rule.require_linear_history),
        "allow_force_pushes": switch(rule.allow_force_pushes),
        "allow_deletions": switch(rule.allow_deletions),
        "block_creations": switch(false),
        "required_conversation_resolution": switch(rule.require_conversation_resolution),
        "lock_branch": switch(rule.locked),
        "allow_fork_syncing": switch(false),
    })
}

fn admins(cx: &Context) -> Result<Response> {
    cx.ok(admins_shape(&url(cx)?, rule(cx)?.1))
}

fn signatures(cx: &Context) -> Result<Response> {
    rule(cx)?;
    cx.ok(signatures_shape(&url(cx)?))
}

fn reviews(cx: &Context) -> Result<Response> {
    cx.ok(reviews_shape(&url(cx)?, rule(cx)?.1))
}

fn checks(cx: &Context) -> Result<Response> {
    let rule = Some(rule(cx)?.1).filter(|rule| rule.requires_checks());
    cx.ok(checks_shape(&url(cx)?, rule.ok_or_else(|| Error::new(404, "Required status checks not enabled"))?))
}

fn contexts(cx: &Context) -> Result<Response> {
    cx.ok(&rule(cx)?.1.required_checks)
}

fn signatures_shape(url: &str) -> impl Json {
    object! { "url": text!("{url}/required_signatures"), "enabled": false }
}

fn admins_shape(url: &str, rule: &Protection) -> impl Json {
    object! { "url": text!("{url}/enforce_admins"), "enabled": rule.enforce_admins }
}

fn reviews_shape(url: &str, rule: &Protection) -> impl Json {
    object! {
        "url": text!("{url}/required_pull_request_reviews"),
        "dismiss_stale_reviews": rule.dismiss_stale_reviews,
        "require_code_owner_reviews": rule.require_code_owner_reviews,
        "require_last_push_approval": false,
        "required_approving_review_count": rule.required_approvals.unwrap_or(0),
    }
}

fn checks_shape(url: &str, rule: &Protection) -> impl Json {
    object! {
        "url": text!("{url}/required_status_checks"),
        "strict": rule.strict,
        "contexts": &rule.required_checks,
        "contexts_url": text!("{url}/required_status_checks/contexts"),
        "checks": list(&rule.required_checks, |name| object! { "context": name, "app_id": NULL }),
    }
}
