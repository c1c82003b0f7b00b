//! The rulesets of repositories and organisations, the rules of a branch, and the faults of CODEOWNERS.

use serde_json::Value;

use super::prelude::*;
use forge::records::{BypassMode, Enforcement};
use forge::rulesets::{DeleteRuleset, Held, Holder, SaveRuleset};

pub const ROUTES: &[Route] = &[
    get("~/rulesets", all),
    post("~/rulesets", create),
    get("~/rulesets/{ruleset}", one),
    put("~/rulesets/{ruleset}", edit),
    delete("~/rulesets/{ruleset}", remove),
    get("/orgs/{org}/rulesets", all),
    post("/orgs/{org}/rulesets", create),
    get("/orgs/{org}/rulesets/{ruleset}", one),
    put("/orgs/{org}/rulesets/{ruleset}", edit),
    delete("/orgs/{org}/rulesets/{ruleset}", remove),
    get("~/rules/branches/{branch+}", of_branch),
    get("~/codeowners/errors", codeowners_errors),
];

fn holder<'a>(cx: &'a Context) -> Result<Holder<'a>> {
    Ok(match cx.param("org") {
        "" => Holder::Repo(cx.repo()?),
        login => Holder::Org(cx.org(login)?),
    })
}

fn with_parents(cx: &Context) -> Result<bool> {
    Ok(cx.query_as("includes_parents")?.unwrap_or(true))
}

fn all(cx: &Context) -> Result<Response> {
    let mut all = cx.rulesets(holder(cx)?, with_parents(cx)?)?;
    if let Some(targets) = cx.query("targets") {
        all.retain(|held| targets.split(',').any(|target| target.trim() == held.ruleset.target.word()));
    }
    cx.page(all, |held| listed(cx, held))
}

fn one(cx: &Context) -> Result<Response> {
    reply(cx, 200, cx.number("ruleset")?)
}

fn reply(cx: &Context, status: u16, id: u64) -> Result<Response> {
    let holder = holder(cx)?;
    let held = cx.ruleset(holder, id, with_parents(cx)?)?;
    let bypass = match holder {
        Holder::Org(_) => None,
        Holder::Repo(repo) => Some(match cx.bypass_of(repo, held.ruleset) {
            None => "never",
            Some(BypassMode::PullRequest) => "pull_requests_only",
            Some(mode) => mode.word(),
        }),
    };
    let shape = shape(cx, held, cx.may_edit_rulesets(held.holder));
    cx.reply(status, shape.and(bypass.map(|bypass| object! { "current_user_can_bypass": bypass })))
}

fn create(cx: &Context) -> Result<Response> {
    cx.body()?.required::<&str>("name")?;
    cx.body()?.required::<Enforcement>("enforcement")?;
    save(cx, 201, None)
}

fn edit(cx: &Context) -> Result<Response> {
    save(cx, 200, Some(cx.number("ruleset")?))
}

fn save(cx: &Context, status: u16, id: Option<u64>) -> Result<Response> {
    let mut fields = serde_json::json!({});
    for name in ["name", "target", "enforcement", "bypass_actors", "conditions", "rules"] {
        fields[name] = cx.body()?.optional::<Value>(name)?.into();
    }
    let (id, cx) = cx.change(SaveRuleset { source: holder(cx)?.source(), id, fields })?;
    reply(&cx, status, id)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteRuleset { source: holder(cx)?.source(), id: cx.number("ruleset")? })?;
    no_content()
}

/// As on GitHub, it leaves out branch protection.
fn of_branch(cx: &Context) -> Result<Response> {
    let rulesets = cx.rulesets_of_ref(cx.repo()?, &format!("refs/heads/{}", cx.param("branch")));
    let rules = rulesets.into_iter().flat_map(|held| held.ruleset.rules.iter().map(move |rule| (held, rule)));
    cx.page(rules, |(held, rule)| {
        rule.to_json().and(object! {
            "ruleset_source_type": held.holder.type_name(),
            "ruleset_source": held.holder.name(),
            "ruleset_id": held.ruleset.id,
        })
    })
}

fn listed(cx: &Context, held: Held) -> impl Json {
    object! {
        let Held { holder, ruleset } = held;
        let (api, page) = match holder {
            Holder::Repo(repo) => (cx.api_url(repo).to_string(), format!("{}/rules", urls::html(repo))),
            Holder::Org(org) => (
                format!("{}/orgs/{}", cx.api(), org.login),
                format!("{}/organizations/{}/settings/rules", urls::WEB, org.login),
            ),
        };
        "id": ruleset.id,
        "name": &ruleset.name,
        "target": ruleset.target.word(),
        "source_type": holder.type_name(),
        "source": holder.name(),
        "enforcement": ruleset.enforcement.word(),
        "node_id": held.node_id(),
        "_links": object! {
            "self": object! { "href": text!("{api}/rulesets/{}", ruleset.id) },
            "html": object! { "href": text!("{page}/{}", ruleset.id) },
        },
        "created_at": ruleset.created_at,
        "updated_at": ruleset.updated_at,
    }
}

pub fn shape(cx: &Context, held: Held, with_actors: bool) -> impl Json {
    listed(cx, held).and(object! {
        "conditions": serialized(&held.ruleset.conditions),
        "rules": list(&held.ruleset.rules, |rule| rule.to_json()),
        "bypass_actors": only(with_actors.then(|| serialized(&held.ruleset.bypass_actors))),
    })
}

fn codeowners_errors(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let commit = cx.git(repo)?.resolve(repo, cx.query("ref").unwrap_or(&repo.default_branch))?;
    let file = &cx.code_owners(repo, commit)?.ok_or_else(Error::not_found)?;
    cx.ok(object! {
        "errors": list(&file.errors, |error| object! {
            "line": error.line,
            "column": error.column,
            "kind": error.kind,
            "source": &error.source,
            "suggestion": &error.suggestion,
            "message": error.message(),
            "path": file.path,
        }),
    })
}
