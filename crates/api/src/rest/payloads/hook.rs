//! The payloads of a hook's events about itself.

use serde_json::{Value, json};

use super::value;
use crate::rest::hooks;
use crate::rest::prelude::*;
use forge::events::Scope;
use forge::hooks::Owner;
use forge::records::Hook;

pub fn ping(cx: &Context, scope: &Scope, hook: &Hook) -> Result<Value> {
    Ok(json!({ "zen": "Test it before you need it.", "hook_id": hook.id, "hook": shape(cx, scope, hook)? }))
}

pub fn deleted(cx: &Context, scope: &Scope, hook: &Hook) -> Result<Value> {
    let mut shape = shape(cx, scope, hook)?;
    if let Some(fields) = shape.as_object_mut() {
        fields.retain(|key, _| !key.ends_with("url"));
    }
    Ok(json!({ "hook_id": hook.id, "hook": shape }))
}

fn shape(cx: &Context, scope: &Scope, hook: &Hook) -> Result<Value> {
    let owner = match scope {
        Scope::Repo(id) => Owner::Repo(*id),
        Scope::Org(login) => Owner::Org(login.clone()),
        Scope::App(id) => Owner::App(*id),
    };
    value(hooks::shape(cx, &owner, hook))
}
