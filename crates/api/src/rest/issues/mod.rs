//! Issues, and what hangs on them. These routes take a pull request's number too.

pub mod attachments;
pub mod comments;
pub mod labels;
pub mod links;
pub mod milestones;
pub mod reactions;
mod read;
pub mod timeline;
mod write;

use super::prelude::*;
use forge::records::Issue;

pub const ROUTES: &[Route] = &[
    get("/issues", read::list_for_viewer),
    get("/user/issues", read::list_for_viewer),
    get("/orgs/{org}/issues", read::list_for_viewer),
    get("/orgs/{org}/issue-types", read::list_types),
    get("~/issues", read::list_in_repo),
    post("~/issues", write::create),
    get("~/issues/{number}", read::view),
    patch("~/issues/{number}", write::update),
    put("~/issues/{number}/lock", |cx| write::lock(cx, true)),
    delete("~/issues/{number}/lock", |cx| write::lock(cx, false)),
    get("~/assignees", read::list_assignable),
    get("~/assignees/{login}", read::check_assignable),
    get("~/issues/{number}/assignees/{login}", read::check_assignable),
    post("~/issues/{number}/assignees", write::assign),
    delete("~/issues/{number}/assignees", write::unassign),
];

/// The issue or pull request that the path names.
fn named<'a>(cx: &'a Context) -> Result<&'a Issue> {
    let repo = cx.repo()?;
    let number = cx.number("number")?;
    match repo.issue_or_pull(number) {
        Ok(issue) if !issue.is_pull() && !repo.settings.has_issues => {
            Err(Error::new(410, "Issues are disabled for this repo"))
        }
        Err(forge::Error::NotFound(_)) if repo.deleted_numbers.contains(&number) => {
            Err(Error::new(410, "This issue was deleted"))
        }
        found => Ok(found?),
    }
}
