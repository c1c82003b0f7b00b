//! `gh pr edit`.

use serde_json::{Value, json};

use super::fields::reviewer_name;
use super::lookup::{Pull, Selector};
use crate::conversation::Kind;
use crate::conversation::edit::{self, Edit, EditFlags, SetChange};
use crate::conversation::metadata::{COPILOT_REVIEWER, People};
use crate::{Command, Context, Error, Json, Result};

const PARTS: &[&str] = &["Title", "Body", "Reviewers", "Assignees", "Labels", "Projects", "Milestone"];

/// Change a pull request's title, text, base, reviewers, assignees, labels or milestone
///
/// With no argument, it is the current branch's. On a terminal, with no flags, gh asks what to change.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr edit 20 --title \"Clarify the refund policy\" --add-label documentation
$ gh pr edit 20 --add-reviewer sam,liwei --remove-assignee @me")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    #[command(flatten)]
    flags: EditFlags,
    /// Ask these users or teams for a review, or ask them again
    #[arg(long, value_name = "login", value_delimiter = ',')]
    add_reviewer: Option<Vec<String>>,
    /// Merge it into this branch instead
    #[arg(short = 'B', long, value_name = "branch")]
    base: Option<String>,
    /// Stop asking these users or teams for a review
    #[arg(long, value_name = "login", value_delimiter = ',')]
    remove_reviewer: Option<Vec<String>>,
}

impl Command for Args {
    fn run(self, gh: &Context) -> Result {
        let mut edit = Edit { base: self.base, ..self.flags.into_edit(gh)? };
        let mut reviewers = SetChange::of(self.add_reviewer.map(spelt_out), self.remove_reviewer.map(spelt_out));
        let interactive = edit.is_empty() && reviewers.is_none();
        if interactive && !gh.can_prompt() {
            return Err(Error::usage(
                "--title, --body, --reviewer, --assignee, --label, --project, or --milestone required when not running interactively",
            ));
        }
        let pull = self.selector.find(gh, &[edit::FIELDS, &["author", "reviewRequests"]].concat())?;
        let requests = pull.record.at("reviewRequests").nodes().iter();
        let requested: Vec<_> = requests.map(|request| reviewer_name(request.at("requestedReviewer"))).collect();
        if interactive {
            reviewers = ask(gh, &pull, &requested, &mut edit)?;
        }
        edit.with_attachments(gh, &pull.repo, Kind::PullRequest, &pull.record, |edit| {
            let edited = edit.apply(gh, &pull.repo, Kind::PullRequest, &pull.record);
            let ask_again =
                |change: SetChange| request_reviews(gh, pull.record.at("id"), &change.applied_to(requested));
            edited.and(reviewers.map_or(Ok(()), ask_again))?;
            Ok(writeln!(gh.out(), "{}", pull.text("url"))?)
        })
    }
}

/// Fills in `edit`, and returns the change of reviewers.
fn ask(gh: &Context, pull: &Pull, requested: &[String], edit: &mut Edit) -> Result<Option<SetChange>> {
    let mut reviewers = None;
    for part in edit::ask_parts(gh, PARTS)? {
        match part {
            "Reviewers" => {
                let people = People::Reviewers { author: pull.record.at("author").at("login").text() };
                reviewers = Some(SetChange::between(requested, &people.ask(gh, &pull.repo, requested)?))
            }
            _ => edit.ask(gh, &pull.repo, &pull.record, part)?,
        }
    }
    edit::confirm(gh).map(|()| reviewers)
}

fn spelt_out(names: Vec<String>) -> Vec<String> {
    let login = |name: String| if name.eq_ignore_ascii_case("@copilot") { COPILOT_REVIEWER.to_owned() } else { name };
    names.into_iter().map(login).collect()
}

/// Makes exactly these users, `org/team`s and `@copilot` the requested reviewers.
pub fn request_reviews(gh: &Context, id: &Value, names: &[String]) -> Result {
    let (bots, others): (Vec<_>, Vec<_>) =
        spelt_out(names.to_vec()).into_iter().partition(|name| name == COPILOT_REVIEWER);
    let (teams, users): (Vec<_>, Vec<_>) = others.into_iter().partition(|name| name.contains('/'));
    let bots = vec![format!("{COPILOT_REVIEWER}[bot]"); bots.len()];
    let input =
        json!({"pullRequestId": id, "userLogins": users, "botLogins": bots, "teamSlugs": teams, "union": false});
    gh.api().perform("requestReviewsByLogin", input)
}
