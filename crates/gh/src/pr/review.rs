//! `gh pr review`.

use serde_json::json;

use super::body;
use super::lookup::Selector;
use crate::{Command, Context, Error, Result, markdown};

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Comment,
    Approve,
    RequestChanges,
}

/// Approve a pull request, ask for changes, or leave a review comment
///
/// With no argument, it is the current branch's. On a terminal, gh asks for what the flags do not say.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr review 19 --approve
$ gh pr review 20 --request-changes --body \"This needs a test.\"")]
pub struct Args {
    #[command(flatten)]
    selector: Selector,
    /// Approve it
    #[arg(short, long)]
    approve: bool,
    /// The review's text
    #[arg(short, long)]
    body: Option<String>,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    body_file: String,
    /// Comment with no verdict
    #[arg(short, long)]
    comment: bool,
    /// Ask for changes
    #[arg(short, long)]
    request_changes: bool,
}

impl Command for Args {
    fn run(mut self, gh: &Context) -> Result {
        self.selector.check(gh)?;
        let body = body::read(gh, self.body.take(), &self.body_file)?.unwrap_or_default();
        let verdict = self.verdict(gh, &body)?;
        let pull = self.selector.find(gh, &[])?;
        let (verdict, body) = verdict.map_or_else(|| ask(gh), |verdict| Ok((verdict, body)))?;
        let colors = gh.colors();
        let (event, mark, done) = match verdict {
            Verdict::Comment => ("COMMENT", colors.muted('-'), "Reviewed"),
            Verdict::Approve => ("APPROVE", colors.success_icon(), "Approved"),
            Verdict::RequestChanges => ("REQUEST_CHANGES", colors.red('+'), "Requested changes to"),
        };
        pull.perform(gh, "addPullRequestReview", json!({"event": event, "body": body}))
            .map_err(|error| error.context("failed to create review"))?;
        if gh.is_terminal() && gh.stderr_is_terminal() {
            writeln!(gh.err(), "{mark} {done} pull request {}", pull.name())?;
        }
        Ok(())
    }
}

impl Args {
    /// `None` if it must be asked for.
    fn verdict(&self, gh: &Context, body: &str) -> Result<Option<Verdict>> {
        const FLAGS: &str = "--approve, --request-changes, or --comment";
        let problem = match (self.approve, self.request_changes, self.comment, body) {
            (_, true, _, "") => "body cannot be blank for request-changes review".to_owned(),
            (_, _, true, "") => "body cannot be blank for comment review".to_owned(),
            (true, false, false, _) => return Ok(Some(Verdict::Approve)),
            (false, true, false, _) => return Ok(Some(Verdict::RequestChanges)),
            (false, false, true, _) => return Ok(Some(Verdict::Comment)),
            (false, false, false, "") if gh.can_prompt() => return Ok(None),
            (false, false, false, "") => format!("{FLAGS} required when not running interactively"),
            (false, false, false, _) => format!("--body unsupported without {FLAGS}"),
            _ => format!("need exactly one of {FLAGS}"),
        };
        Err(Error::usage(problem))
    }
}

fn ask(gh: &Context) -> Result<(Verdict, String)> {
    let chosen =
        gh.select("What kind of review do you want to give?", &["Comment", "Approve", "Request Changes"], 0)?;
    let verdict = [Verdict::Comment, Verdict::Approve, Verdict::RequestChanges][chosen];
    let body = gh.offer_editor("Review body", "", verdict == Verdict::Approve)?;
    if !body.is_empty() {
        write!(gh.out(), "Got:\n{}", markdown::render(gh, &body))?;
    } else if verdict != Verdict::Approve {
        return Err(Error::new("this type of review cannot be blank"));
    }
    if !gh.confirm("Submit?", true)? {
        writeln!(gh.err(), "Discarding.")?;
        return Err(Error::cancelled());
    }
    Ok((verdict, body))
}
