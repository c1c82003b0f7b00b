//! Users' SSH and GPG keys.

use crate::rest::prelude::*;
use forge::keys::{AddGpgKey, AddSshKey, DeleteKey, PublicKey};
use forge::records::{GpgKey, SshKey, User};

pub const ROUTES: &[Route] = &[
    get("/user/keys", all_ssh),
    post("/user/keys", add_ssh),
    get("/user/keys/{key}", one_ssh),
    delete("/user/keys/{key}", remove_ssh),
    get("/users/{login}/keys", |cx| cx.page(ssh_keys(cx)?, |key| object! { "id": key.id, "key": &key.key })),
    get("/user/ssh_signing_keys", all_ssh),
    post("/user/ssh_signing_keys", add_ssh),
    get("/user/ssh_signing_keys/{key}", one_ssh),
    delete("/user/ssh_signing_keys/{key}", remove_ssh),
    get("/users/{login}/ssh_signing_keys", all_ssh),
    get("/user/gpg_keys", all_gpg),
    post("/user/gpg_keys", add_gpg),
    get("/user/gpg_keys/{key}", one_gpg),
    delete("/user/gpg_keys/{key}", |cx| cx.change(DeleteKey::Gpg(cx.number("key")?)).and(no_content())),
    get("/users/{login}/gpg_keys", all_gpg),
];

fn is_for_signing(cx: &Context) -> bool {
    cx.pattern().contains("signing")
}

fn ssh_keys<'a>(cx: &'a Context) -> Result<Vec<&'a SshKey>> {
    Ok(cx.path_user()?.ssh_keys.iter().filter(|key| key.signing == is_for_signing(cx)).collect())
}

fn named_ssh<'a>(cx: &'a Context) -> Result<&'a SshKey> {
    let id = cx.number("key")?;
    ssh_keys(cx)?.into_iter().find(|key| key.id == id).ok_or_else(Error::not_found)
}

fn all_ssh(cx: &Context) -> Result<Response> {
    cx.page(ssh_keys(cx)?, |key| ssh_shape(cx, key))
}

fn one_ssh(cx: &Context) -> Result<Response> {
    cx.ok(ssh_shape(cx, named_ssh(cx)?))
}

fn add_ssh(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let change = AddSshKey { line: body.required("key")?, title: body.optional("title")?, signing: is_for_signing(cx) };
    cx.created(ssh_shape(cx, &cx.change(change)?.0))
}

fn remove_ssh(cx: &Context) -> Result<Response> {
    cx.change(DeleteKey::Ssh(named_ssh(cx)?.id))?;
    no_content()
}

fn ssh_shape(cx: &Context, key: &SshKey) -> impl Json {
    let access = object! { "url": text!("{}/user/keys/{}", cx.api(), key.id), "verified": true, "read_only": false };
    let common = object! { "id": key.id, "key": &key.key, "title": &key.title, "created_at": key.created_at };
    common.and((!key.signing).then_some(access))
}

fn all_gpg(cx: &Context) -> Result<Response> {
    let user = cx.path_user()?;
    cx.page(&user.gpg_keys, |key| gpg_shape(user, key))
}

fn one_gpg(cx: &Context) -> Result<Response> {
    let user = cx.viewer()?;
    let id = cx.number("key")?;
    cx.ok(gpg_shape(user, user.gpg_keys.iter().find(|key| key.id == id).ok_or_else(Error::not_found)?))
}

fn add_gpg(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let change = AddGpgKey { armored: body.required("armored_public_key")?, name: body.optional("name")? };
    cx.created(gpg_shape(cx.viewer()?, &cx.change(change)?.0))
}

fn gpg_shape(user: &User, key: &GpgKey) -> impl Json {
    lazy(move |out| {
        let certificate = &key.certificate()?;
        let is_own = move |email: &str| user.email.as_ref().is_some_and(|own| own.eq_ignore_ascii_case(email));
        let subkey = move |(subkey, id)| {
            let own =
                object! { "id": id, "primary_key_id": key.id, "raw_key": NULL, "emails": EMPTY, "subkeys": EMPTY };
            own.and(public_key(key, subkey))
        };
        let own = object! {
            "id": key.id,
            "name": &key.name,
            "primary_key_id": NULL,
            "raw_key": &key.armored,
            "emails": list(&certificate.emails, |email| object! { "email": email, "verified": is_own(email) }),
            "subkeys": list(certificate.subkeys.iter().zip(key.id + 1..), subkey),
        };
        own.and(public_key(key, &certificate.primary)).write(out)
    })
}

fn public_key(record: &GpgKey, key: &PublicKey) -> impl Json {
    object! {
        let [certifies, signs, encrypts_messages, encrypts_storage] = key.abilities();
        "key_id": &key.key_id,
        "public_key": &key.packet,
        "can_sign": signs,
        "can_encrypt_comms": encrypts_messages,
        "can_encrypt_storage": encrypts_storage,
        "can_certify": certifies,
        "created_at": record.created_at,
        "expires_at": key.expires_at,
        "revoked": key.is_revoked,
    }
}
