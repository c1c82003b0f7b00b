//! Opening and editing issues.

use serde::Deserialize;

use super::labels::Names;
use super::named;
use crate::rest::prelude::*;
use forge::Tx;
use forge::issues::*;
use forge::pulls::{ClosePull, ReopenPull};
use forge::records::{IssueKey, Kind, State, StateReason};

/// GitHub takes a title or a milestone as a string or as a number.
#[derive(Deserialize)]
#[serde(untagged, expecting = "it is wrong, expected a string")]
enum Scalar {
    Text(String),
    Number(u64),
}

impl From<Scalar> for String {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Text(text) => text,
            Scalar::Number(number) => number.to_string(),
        }
    }
}

fn triage(body: Body) -> Result<Triage> {
    let one =
        body.nullable::<String>("assignee")?.map(|login| login.into_iter().filter(|login| !login.is_empty()).collect());
    Ok(Triage {
        labels: body.optional::<Names>("labels")?.map(Names::into_vec),
        assignees: body.optional("assignees")?.or(one),
        milestone: body.nullable("milestone")?.map(milestone_number).transpose()?,
        issue_type: body.nullable("type")?,
    })
}

/// An empty text takes the milestone away, as null does.
fn milestone_number(given: Option<Scalar>) -> Result<Option<u64>> {
    let Some(text) = given.map(String::from).filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    Ok(Some(text.parse().map_err(|_| forge::Error::invalid("Issue", "milestone", "invalid", ""))?))
}

fn issue_with_id(cx: &Context, body: Body, name: &'static str) -> Result<Option<IssueKey>> {
    Ok(body.optional(name)?.map(|id| by_id(cx, id)).transpose()?.map(|issue| issue.key()))
}

pub fn create(cx: &Context) -> Result<Response> {
    let body = cx.body()?;
    let title = body.required::<Scalar>("title")?.into();
    let create = CreateIssue { repo: cx.repo()?.id, title, body: body.optional("body")?.unwrap_or_default() };
    let triage = triage(body)?;
    let parent = issue_with_id(cx, body, "parent_issue_id")?;
    let (key, cx) = cx.transact(|tx| create.with(triage, parent, tx))?;
    cx.created(shapes::issue(&cx, cx.issue(key)?))
}

pub fn update(cx: &Context) -> Result<Response> {
    let issue = named(cx)?.key();
    let body = cx.body()?;
    let title = body.optional::<Scalar>("title")?.map(String::from);
    let text = body.nullable("body")?.map(Option::unwrap_or_default);
    let state = body.optional::<State>("state")?;
    let reason = body.optional::<StateReason>("state_reason")?;
    let triage = triage(body)?;
    let duplicate_of = issue_with_id(cx, body, "duplicate_issue_id")?;
    if state == Some(State::Merged) {
        return Err(forge::Error::invalid("Issue", "state", "invalid", "").into());
    }
    let ((), cx) = cx.transact(|tx| {
        EditText { issue, title, body: text }.apply_if_any(tx)?;
        triage.apply_or_drop(tx, issue)?;
        state.map_or(Ok(()), |state| set_state(tx, CloseIssue { issue, reason, duplicate_of }, state))
    })?;
    cx.ok(shapes::issue(&cx, cx.issue(issue)?))
}

fn set_state(tx: &mut Tx, close: CloseIssue, state: State) -> forge::Result<()> {
    let issue = close.issue;
    match (issue.kind, state) {
        (Kind::Issue, State::Open) => tx.apply(ReopenIssue { issue }),
        (Kind::Issue, _) => tx.apply(close),
        (Kind::Pull, State::Open) => tx.apply(ReopenPull(issue)),
        (Kind::Pull, _) => tx.apply(ClosePull(issue)),
    }
}

pub fn lock(cx: &Context, locked: bool) -> Result<Response> {
    let reason = if locked { cx.body()?.optional("lock_reason")? } else { None };
    cx.change(LockIssue { issue: named(cx)?.key(), locked, reason })?;
    no_content()
}

pub fn assign(cx: &Context) -> Result<Response> {
    set_assignees(cx, Edit::Add, 201)
}

pub fn unassign(cx: &Context) -> Result<Response> {
    set_assignees(cx, Edit::Remove, 200)
}

fn set_assignees(cx: &Context, edit: Edit, status: u16) -> Result<Response> {
    let issue = named(cx)?.key();
    let mut logins: Vec<String> = cx.body()?.optional("assignees")?.unwrap_or_default();
    if edit == Edit::Add {
        logins.iter().try_for_each(|login| cx.check_not_copilot(login))?;
    }
    // As GitHub documents, this route passes over those who cannot be assigned.
    logins.retain(|login| edit == Edit::Remove || is_assignable(cx, issue, login));
    let ((), cx) = cx.change(SetAssignees { issue, edit, logins })?;
    cx.reply(status, shapes::issue(&cx, cx.issue(issue)?))
}
