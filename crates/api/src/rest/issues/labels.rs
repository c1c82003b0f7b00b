//! A repository's labels, and those on an issue.

use serde::Deserialize;

use super::named;
use crate::rest::prelude::*;
use forge::issues::{Edit, SetLabels};
use forge::labels::{CreateLabel, DeleteLabel, EditLabel, LabelFields};
use forge::records::{Label, Repo};

pub const ROUTES: &[Route] = &[
    get("~/labels", |cx| page(cx, cx.repo()?, |_| true)),
    post("~/labels", create),
    get("~/labels/{name+}", |cx| one(cx, 200, cx.param("name"))),
    patch("~/labels/{name+}", update),
    delete("~/labels/{name+}", remove),
    get("~/issues/{number}/labels", list_on_issue),
    post("~/issues/{number}/labels", |cx| set_on_issue(cx, Edit::Add, given_names(cx)?)),
    put("~/issues/{number}/labels", |cx| set_on_issue(cx, Edit::Replace, given_names(cx)?)),
    delete("~/issues/{number}/labels", |cx| set_on_issue(cx, Edit::Replace, Vec::new()).and_then(|_| no_content())),
    delete("~/issues/{number}/labels/{name+}", remove_from_issue),
];

/// Labels given by name, or as objects with one.
#[derive(Deserialize)]
pub struct Names(Vec<Name>);

#[derive(Deserialize)]
#[serde(untagged)]
enum Name {
    Plain(String),
    Object { name: String },
}

impl Names {
    pub fn into_vec(self) -> Vec<String> {
        self.0.into_iter().map(|(Name::Plain(name) | Name::Object { name })| name).collect()
    }
}

/// The labels of `repo` that the request's path stands for, by name.
pub fn page(cx: &Context, repo: &Repo, is_meant: impl Fn(&Label) -> bool) -> Result<Response> {
    let labels = cx.arranged("labels in REST", (repo.id, cx.list_key()), &repo.labels, |labels| {
        labels.retain(|label| is_meant(label));
        labels.sort_by_cached_key(|label| label.name.to_lowercase());
    });
    cx.page(labels, |label| shapes::label(cx, repo, label))
}

fn one(cx: &Context, status: u16, name: &str) -> Result<Response> {
    let repo = cx.repo()?;
    cx.reply(status, shapes::label(cx, repo, repo.label(name).ok_or_else(Error::not_found)?))
}

fn fields(body: Body, name: Option<String>) -> Result<LabelFields> {
    let description = body.nullable("description")?.map(Option::unwrap_or_default);
    Ok(LabelFields { name, color: body.optional("color")?, description })
}

fn create(cx: &Context) -> Result<Response> {
    let fields = fields(cx.body()?, cx.body()?.required("name")?)?;
    let (name, cx) = cx.change(CreateLabel { repo: cx.repo()?.id, fields })?;
    one(&cx, 201, &name)
}

fn update(cx: &Context) -> Result<Response> {
    // Older clients send the new name as `name`.
    let fields = fields(cx.body()?, cx.body()?.optional("new_name")?.or(cx.body()?.optional("name")?))?;
    let (name, cx) = cx.change(EditLabel { repo: cx.repo()?.id, name: cx.param("name").into(), fields })?;
    one(&cx, 200, &name)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(DeleteLabel { repo: cx.repo()?.id, name: cx.param("name").into() })?;
    no_content()
}

fn list_on_issue(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    cx.page(named(cx)?.labels.iter().filter_map(|name| repo.label(name)), |label| shapes::label(cx, repo, label))
}

/// The body is `{"labels": [...]}` or just the array.
fn given_names(cx: &Context) -> Result<Vec<String>> {
    let body = cx.body()?;
    let names = match body.whole() {
        array if array.is_array() => {
            Names::deserialize(array).map_err(|_| Error::invalid_request("A label is not a string."))?
        }
        _ => body.required("labels")?,
    };
    Ok(names.into_vec())
}

fn set_on_issue(cx: &Context, edit: Edit, names: Vec<String>) -> Result<Response> {
    let ((), cx) = cx.change(SetLabels { issue: named(cx)?.key(), edit, names })?;
    cx.ok(shapes::labels(&cx, cx.repo()?, named(&cx)?))
}

fn remove_from_issue(cx: &Context) -> Result<Response> {
    let issue = named(cx)?;
    let label = cx.repo()?.label(cx.param("name")).filter(|label| issue.labels.contains(&label.name));
    set_on_issue(cx, Edit::Remove, vec![label.ok_or_else(|| Error::new(404, "Label does not exist"))?.name.clone()])
}
