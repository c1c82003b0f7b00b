//! Titles and bodies, and the cross-references that a text leaves.

use crate::events::{Changes, Event, IssueAction};
use crate::records::{Happened, IssueKey, Kind};
use crate::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View, mentions};

const LONGEST_TITLE: usize = 256;
const LONGEST_BODY: usize = 65_536;

/// For issues and pull requests alike.
pub struct EditText {
    pub issue: IssueKey,
    pub title: Option<String>,
    pub body: Option<String>,
}

impl EditText {
    /// For a request that may ask only for other things, and then needs no right to edit.
    pub fn apply_if_any(self, tx: &mut Tx) -> Result<()> {
        if self.title.is_none() && self.body.is_none() { Ok(()) } else { tx.apply(self) }
    }
}

impl Change for EditText {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        let kind = if self.issue.kind == Kind::Pull { ChangeKind::PullEdit } else { ChangeKind::IssueEdit };
        Ok(Intent::on_issue(kind, view.issue(self.issue)?))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let old = tx.issue(self.issue)?;
        let title = self.title.as_deref().map(check_title).transpose()?.filter(|title| *title != old.title);
        let body = self.body.filter(|body| *body != old.body);
        let changes = Changes::of_body(&old.body, body.as_ref().unwrap_or(&old.body));
        let changes = changes.with("title", &old.title, title.as_ref().unwrap_or(&old.title));
        if !changes.is_empty() {
            tx.emit(self.issue.repo, Event::Issue(self.issue, IssueAction::Edited(changes)))?;
        }
        if let Some(to) = title {
            let from = std::mem::replace(&mut tx.issue_mut(self.issue)?.title, to.clone());
            tx.add_event(self.issue, Happened::Renamed { from, to })?;
        }
        if let Some(body) = body {
            check_body("Issue", &body)?;
            cross_reference(tx, self.issue, &body)?;
            let issue = tx.issue_mut(self.issue)?;
            (issue.body, issue.edited_at) = (body, Some(issue.updated_at));
        }
        Ok(())
    }
}

/// The title as GitHub keeps it, without the space around it.
pub(crate) fn check_title(title: &str) -> Result<String> {
    let title = title.trim();
    if title.is_empty() {
        return Err(Error::invalid("Issue", "title", "missing_field", "Title can't be blank"));
    }
    if title.chars().count() > LONGEST_TITLE {
        return Err(Error::invalid(
            "Issue",
            "title",
            "invalid",
            format!("Title is too long (maximum is {LONGEST_TITLE} characters)"),
        ));
    }
    Ok(title.to_owned())
}

pub(crate) fn check_body(resource: &'static str, body: &str) -> Result<()> {
    if body.chars().count() > LONGEST_BODY {
        let (field, code) = if resource == "IssueComment" { ("data", "unprocessable") } else { ("body", "custom") };
        let message = format!("Body is too long (maximum is {LONGEST_BODY} characters)");
        return Err(Error::invalid(resource, field, code, message));
    }
    Ok(())
}

/// Tells each issue that `text` mentions, once, that `source` did so.
pub(crate) fn cross_reference(tx: &mut Tx, source: IssueKey, text: &str) -> Result<()> {
    let what = Happened::CrossReferenced { source };
    for mention in mentions::issues(tx.db(), tx.repo_by_id(source.repo)?, text) {
        let is_news = tx.issue(mention.issue).is_ok_and(|target| !target.events.iter().any(|event| event.what == what));
        if is_news && mention.issue != source {
            tx.add_event(mention.issue, what.clone())?;
        }
    }
    Ok(())
}
