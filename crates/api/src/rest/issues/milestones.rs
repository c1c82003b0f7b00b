//! Milestones.

use std::collections::HashSet;

use super::labels;
use crate::rest::prelude::*;
use forge::issues::{Filter, Order, Wanted};
use forge::milestones::{CreateMilestone, EditMilestone, MilestoneFields, progress};
use forge::records::Kind;

pub const ROUTES: &[Route] = &[
    get("~/milestones", list_all),
    post("~/milestones", create),
    get("~/milestones/{number}", |cx| one(cx, 200, cx.number("number")?)),
    patch("~/milestones/{number}", update),
    delete("~/milestones/{number}", remove),
    get("~/milestones/{number}/labels", list_labels),
];

fn list_all(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let state = cx.query_choice("state", &["open", "closed", "all"])?;
    let sort = cx.query_choice("sort", &["due_on", "completeness"])?;
    let descending = cx.descending(false)?;
    let milestones =
        cx.arranged("milestones in REST", (repo.id, state, sort, descending), &repo.milestones, |milestones| {
            milestones.retain(|milestone| state == "all" || state == milestone.state.word());
            match sort {
                "due_on" => milestones.sort_by_key(|milestone| milestone.due_on),
                _ => milestones.sort_by_key(|milestone| progress(repo, milestone).percent()),
            }
            if descending {
                milestones.reverse();
            }
        });
    cx.page(milestones, |milestone| shapes::milestone(cx, repo, milestone))
}

fn one(cx: &Context, status: u16, number: u64) -> Result<Response> {
    let repo = cx.repo()?;
    cx.reply(status, shapes::milestone(cx, repo, repo.milestone_numbered(number)?))
}

fn fields(body: Body, title: Option<String>) -> Result<MilestoneFields> {
    Ok(MilestoneFields {
        title,
        description: body.nullable("description")?,
        state: body.optional("state")?,
        due_on: body.nullable("due_on")?,
    })
}

fn create(cx: &Context) -> Result<Response> {
    let fields = fields(cx.body()?, cx.body()?.required("title")?)?;
    let (number, cx) = cx.change(CreateMilestone { repo: cx.repo()?.id, fields })?;
    one(&cx, 201, number)
}

fn update(cx: &Context) -> Result<Response> {
    let number = cx.number("number")?;
    let fields = fields(cx.body()?, cx.body()?.optional("title")?)?;
    let ((), cx) = cx.change(EditMilestone { repo: cx.repo()?.id, number, fields: Some(fields) })?;
    one(&cx, 200, number)
}

fn remove(cx: &Context) -> Result<Response> {
    cx.change(EditMilestone { repo: cx.repo()?.id, number: cx.number("number")?, fields: None })?;
    no_content()
}

fn list_labels(cx: &Context) -> Result<Response> {
    let repo = cx.repo()?;
    let milestone = Wanted::Named(repo.milestone_numbered(cx.number("number")?)?.title.clone());
    let mut used = HashSet::new();
    for item in (Filter { milestone, ..Filter::default() }).list(cx, repo, Kind::ALL, Order::default())?.iter() {
        used.extend(&cx.issue(item.key)?.labels);
    }
    labels::page(cx, repo, |label| used.contains(&label.name))
}
