//! A repository's autolinks.

use crate::rest::prelude::*;
use forge::Restricted;
use forge::autolinks::{AddAutolink, DeleteAutolink};
use forge::records::{Autolink, Repo};

pub const ROUTES: &[Route] = &[
    get("~/autolinks", |cx| cx.ok(list(&repo(cx)?.autolinks, shape))),
    post("~/autolinks", create),
    get("~/autolinks/{autolink}", one),
    delete("~/autolinks/{autolink}", remove),
];

fn repo<'a>(cx: &'a Context) -> Result<&'a Repo> {
    cx.repo_to_read(Restricted::Autolinks)
}

fn one(cx: &Context) -> Result<Response> {
    let id = cx.number("autolink")?;
    cx.ok(shape(repo(cx)?.autolinks.iter().find(|link| link.id == id).ok_or_else(Error::not_found)?))
}

fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let link = Autolink {
        id: 0,
        key_prefix: body.required("key_prefix")?,
        url_template: body.required("url_template")?,
        numeric: body.optional("is_alphanumeric")? == Some(false),
    };
    cx.created(shape(&cx.change(AddAutolink { repo: repo(cx)?.id, link })?.0))
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteAutolink { repo: repo(cx)?.id, id: cx.number("autolink")? })?;
    no_content()
}

fn shape(link: &Autolink) -> impl Json {
    object! {
        "id": link.id,
        "key_prefix": &link.key_prefix,
        "url_template": &link.url_template,
        "is_alphanumeric": !link.numeric,
    }
}
