//! The webhooks of repositories, organisations and Apps, and their deliveries.

use serde_json::{Map, Value};

use super::prelude::*;
use forge::hooks::{CreateHook, DeleteHook, EditHook, HookFields, Outcome, Owner, Redeliver, Trial, TryHook};
use forge::records::{BodyFormat, Hook};

macro_rules! routes {
    ($($owner:literal),* ; $($more:expr),*) => {&[$(
        get(concat!($owner, "/hooks"), all),
        post(concat!($owner, "/hooks"), create),
        get(concat!($owner, "/hooks/{hook}"), one),
        patch(concat!($owner, "/hooks/{hook}"), edit),
        delete(concat!($owner, "/hooks/{hook}"), remove),
        get(concat!($owner, "/hooks/{hook}/config"), |cx| cx.ok(config(named(cx)?))),
        patch(concat!($owner, "/hooks/{hook}/config"), edit_config),
        post(concat!($owner, "/hooks/{hook}/pings"), |cx| try_with(cx, Trial::Ping)),
        get(concat!($owner, "/hooks/{hook}/deliveries"), deliveries),
        get(concat!($owner, "/hooks/{hook}/deliveries/{delivery}"), delivery),
        post(concat!($owner, "/hooks/{hook}/deliveries/{delivery}/attempts"), redeliver),
    )* $($more),*]};
}

pub const ROUTES: &[Route] = routes!("~", "/orgs/{org}"; post("~/hooks/{hook}/tests", test), post("~/hooks/{hook}/test", test),
    get("/app/hook/config", |cx| cx.ok(config(named(cx)?))),
    patch("/app/hook/config", edit_config),
    get("/app/hook/deliveries", deliveries),
    get("/app/hook/deliveries/{delivery}", delivery),
    post("/app/hook/deliveries/{delivery}/attempts", redeliver)
);

fn owner(cx: &Context) -> Result<Owner> {
    Ok(match cx.param("org") {
        _ if cx.pattern().starts_with("/app/") => Owner::App(cx.own_app()?.id),
        "" => Owner::Repo(cx.repo()?.id),
        login => Owner::Org(cx.org(login)?.login.clone()),
    })
}

fn named<'a>(cx: &'a Context) -> Result<&'a Hook> {
    match owner(cx)? {
        owner @ Owner::App(_) => cx.hooks(&owner)?.first().ok_or_else(Error::not_found),
        owner => Ok(cx.hook(&owner, cx.number("hook")?)?),
    }
}

fn all(cx: &Context) -> Result<Response> {
    let owner = &owner(cx)?;
    cx.page(cx.hooks(owner)?, |hook| with_last_response(cx, owner, hook))
}

fn one(cx: &Context) -> Result<Response> {
    cx.ok(with_last_response(cx, &owner(cx)?, named(cx)?))
}

fn create(cx: &Context) -> Result<Response> {
    let owner = owner(cx)?;
    let (id, cx) = cx.change(CreateHook { owner: owner.clone(), fields: fields(cx.body()?)? })?;
    cx.created(with_last_response(&cx, &owner, cx.hook(&owner, id)?))
}

fn edit(cx: &Context) -> Result<Response> {
    one(&cx.change(EditHook { owner: owner(cx)?, id: named(cx)?.id, fields: fields(cx.body()?)? })?.1)
}

fn edit_config(cx: &Context) -> Result<Response> {
    cx.accept(&["url", "content_type", "secret", "insecure_ssl"]);
    let fields = config_fields(cx.body()?.whole())?;
    let (_, cx) = cx.change(EditHook { owner: owner(cx)?, id: named(cx)?.id, fields })?;
    cx.ok(config(named(&cx)?))
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteHook { owner: owner(cx)?, id: named(cx)?.id })?;
    no_content()
}

fn test(cx: &Context) -> Result<Response> {
    try_with(cx, Trial::LastPush)
}

fn try_with(cx: &Context, with: Trial) -> Result<Response> {
    cx.change(TryHook { owner: owner(cx)?, id: named(cx)?.id, with })?;
    no_content()
}

fn fields(body: Body) -> Result<HookFields> {
    body.choice("name", &["web"])?;
    let mut config = HookFields::default();
    if let Some(given) = body.optional::<Value>("config")? {
        // A whole configuration replaces the old one, secret and all.
        config = config_fields(&given)?;
        config.url.get_or_insert_default();
        config.content_type.get_or_insert_default();
        config.secret.get_or_insert_default();
        config.insecure_ssl.get_or_insert_default();
    }
    Ok(HookFields {
        active: body.optional("active")?,
        events: body.optional("events")?,
        add_events: body.optional("add_events")?.unwrap_or_default(),
        remove_events: body.optional("remove_events")?.unwrap_or_default(),
        ..config
    })
}

/// No complaint quotes a value, which might be the secret.
fn config_fields(config: &Value) -> Result<HookFields> {
    let invalid = |name| Error::from(forge::Error::invalid("Hook", "", "custom", format!("Config {name} is invalid")));
    if !config.is_object() && !config.is_null() {
        return Err(invalid("object"));
    }
    let text = |name| match &config[name] {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text.clone())),
        Value::Number(number) => Ok(Some(number.to_string())),
        _ => Err(invalid(name)),
    };
    let content_type = match text("content_type")?.as_deref() {
        None => None,
        Some("json" | "application/json") => Some(BodyFormat::Json),
        Some("form" | "application/x-www-form-urlencoded") => Some(BodyFormat::Form),
        Some(_) => return Err(invalid("content_type")),
    };
    let insecure_ssl = match text("insecure_ssl")?.as_deref() {
        None => None,
        Some(digit @ ("0" | "1")) => Some(digit == "1"),
        Some(_) => return Err(invalid("insecure_ssl")),
    };
    Ok(HookFields { url: text("url")?, secret: text("secret")?, content_type, insecure_ssl, ..HookFields::default() })
}

fn deliveries(cx: &Context) -> Result<Response> {
    let status = cx.query("status").map(|_| cx.query_choice("status", &["success", "failure"])).transpose()?;
    let mut all = cx.deliveries(named(cx)?).collect::<forge::Result<Vec<_>>>()?;
    all.retain(|(_, outcome)| status.is_none_or(|status| outcome.is_success() == (status == "success")));
    cx.page_by_cursor(all.iter(), |(id, _)| *id, |(id, outcome)| listed_delivery(*id, outcome))
}

fn delivery(cx: &Context) -> Result<Response> {
    let id = cx.number("delivery")?;
    let (request, outcome) = &cx.delivery(named(cx)?, id)?;
    let payload: Value = serde_json::from_str(&request.payload).map_err(Error::internal)?;
    let reply = outcome.reply.as_ref();
    cx.ok(listed_delivery(id, outcome).and(object! {
        "url": &request.url,
        "request": object! { "headers": serialized(&request.headers), "payload": payload },
        "response": object! {
            "headers": reply.map(|reply| serialized(&reply.headers)),
            "payload": reply.map(|reply| &reply.body),
        },
    }))
}

fn redeliver(cx: &Context) -> Result<Response> {
    cx.change(Redeliver { owner: owner(cx)?, hook: named(cx)?.id, delivery: cx.number("delivery")? })?;
    cx.reply(202, serialized(Map::new()))
}

pub fn shape(cx: &Context, owner: &Owner, hook: &Hook) -> impl Json {
    object! {
        let (kind, url, app) = match owner {
            Owner::Repo(id) => ("Repository", format!("{}/hooks/{}", cx.api_url(cx.repo_by_id(*id)?), hook.id), None),
            Owner::Org(login) => ("Organization", format!("{}/orgs/{login}/hooks/{}", cx.api(), hook.id), None),
            Owner::App(id) => ("App", format!("{}/app/hook", cx.api()), Some(cx.app_by_id(*id)?)),
        };
        "type": kind,
        "id": hook.id,
        "name": "web",
        "active": !hook.inactive,
        "events": app.map_or(&hook.events, |app| &app.events),
        "app_id": only(app.map(|app| app.id)),
        "config": config(hook),
        "updated_at": hook.updated_at,
        "created_at": hook.created_at,
        "url": &url,
        "test_url": only(matches!(owner, Owner::Repo(_)).then(|| format!("{url}/test"))),
        "ping_url": text!("{url}/pings"),
        "deliveries_url": text!("{url}/deliveries"),
    }
}

fn with_last_response(cx: &Context, owner: &Owner, hook: &Hook) -> impl Json {
    let last = object! {
        let last = cx.deliveries(hook).next().transpose()?.map(|(_, outcome)| outcome);
        let status = |last: &Outcome| if last.is_success() { "active" } else { "misconfigured" };
        "code": last.as_ref().and_then(|last| Some(last.reply.as_ref()?.code)),
        "status": last.as_ref().map_or("unused", status),
        "message": last.as_ref().map(|last| &last.status),
    };
    shape(cx, owner, hook).and(matches!(owner, Owner::Repo(_)).then_some(object! { "last_response": last }))
}

fn config(hook: &Hook) -> impl Json {
    object! {
        "content_type": hook.content_type.word(),
        "insecure_ssl": if hook.insecure_ssl { "1" } else { "0" },
        "secret": only(hook.secret.as_ref().map(|_| "********")),
        "url": &hook.url,
    }
}

fn listed_delivery(id: u64, outcome: &Outcome) -> impl Json {
    object! {
        let summary = &outcome.summary;
        "id": id,
        "guid": &summary.guid,
        "delivered_at": outcome.delivered_at,
        "redelivery": summary.redelivery,
        "duration": outcome.seconds,
        "status": &outcome.status,
        "status_code": outcome.reply.as_ref().map_or(0, |reply| reply.code),
        "event": &summary.event,
        "action": &summary.action,
        "installation_id": summary.installation,
        "repository_id": summary.repo,
        "throttled_at": NULL,
    }
}
