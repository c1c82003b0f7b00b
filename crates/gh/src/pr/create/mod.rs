//! `gh pr create`.

mod fill;
mod head;
mod submit;

use serde_json::Value;

use self::fill::Fill;
use self::head::Head;
use self::submit::Submission;
use super::lookup;
use crate::client::escape_segment;
use crate::conversation::attachments::{AttachFlag, Attachments};
use crate::conversation::compose::{Draft, Next, uses_editor};
use crate::conversation::{Kind, metadata, templates};
use crate::error::refuse_first;
use crate::text::quote;
use crate::{Command, Context, Error, Json, Repo, Result};

/// Open a pull request
///
/// It is from the current branch, which must have been pushed; on a terminal, gh offers to push
/// it. `--head` names another, as `branch` or `owner:branch`, and never pushes. The base is
/// `--base`, else the git setting `branch.NAME.gh-merge-base`, else the default branch.
///
/// On a terminal, gh asks for a title and a body that the flags do not give. Anywhere else, both
/// are required, or a `--fill` flag. The new pull request's address is printed.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh pr create --title \"Add a wishlist\" --body \"Fixes #14\"
$ gh pr create --head feature/wishlist --fill --reviewer sam --draft")]
pub struct Args {
    /// Assign these users ("@me" is you)
    #[arg(short, long, value_name = "login", value_delimiter = ',')]
    assignee: Vec<String>,
    #[command(flatten)]
    attach: AttachFlag,
    /// The branch to merge into
    #[arg(short = 'B', long, value_name = "branch", default_value = "")]
    base: String,
    /// The pull request's text
    #[arg(short, long)]
    body: Option<String>,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    body_file: String,
    /// Open it as a draft
    #[arg(short, long)]
    draft: bool,
    /// Print what would be opened; the branch may still be pushed
    #[arg(long)]
    dry_run: bool,
    /// Write the title and the text in your editor
    #[arg(short, long)]
    editor: bool,
    /// Take the title and the text from the commits
    #[arg(short, long)]
    fill: bool,
    /// Take the title and the text from the first commit
    #[arg(long)]
    fill_first: bool,
    /// Like --fill, with each commit's whole message
    #[arg(long)]
    fill_verbose: bool,
    /// The branch with the changes (default [current branch])
    #[arg(short = 'H', long, value_name = "branch", default_value = "")]
    head: String,
    /// Add these labels
    #[arg(short, long, value_name = "name", value_delimiter = ',')]
    label: Vec<String>,
    /// Put it in this milestone
    #[arg(short, long, value_name = "name", default_value = "")]
    milestone: String,
    /// Do not let maintainers push to the branch
    #[arg(long)]
    no_maintainer_edit: bool,
    /// Add it to these projects
    #[arg(short, long, value_name = "title", value_delimiter = ',')]
    project: Vec<String>,
    /// Go on from the file that a failed attempt saved
    #[arg(long, default_value = "")]
    recover: String,
    /// Ask these users or teams for a review
    #[arg(short, long, value_name = "handle", value_delimiter = ',')]
    reviewer: Vec<String>,
    /// Start the text from this template
    #[arg(short = 'T', long, value_name = "file", default_value = "")]
    template: String,
    /// The pull request's title
    #[arg(short, long)]
    title: Option<String>,
    /// Print the address of the form, filled in
    #[arg(short, long)]
    web: bool,
}

/// Where the pull request goes, and where it comes from.
struct Route {
    repo: Repo,
    /// With `id` and `viewerPermission`.
    repository: Value,
    base: String,
    head: Head,
}

impl Command for Args {
    const ALIASES: &[&str] = &["new"];

    fn run(mut self, gh: &Context) -> Result {
        self.check(gh)?;
        let attachments = self.attach.files(&[("--web", self.web), ("--dry-run", self.dry_run)])?;
        let route = self.route(gh)?;
        let mut draft = self.draft(gh, &route)?;
        if self.web {
            return self.browse(gh, &route, &draft);
        }
        refuse_duplicate(gh, &route)?;
        self.announce(gh, &route)?;
        if !self.editor && (self.fill().is_some() || (self.title.is_some() && self.body.is_some())) {
            return self.submit(gh, &route, &draft, &attachments, self.draft);
        }
        if !self.recover.is_empty() {
            draft = Draft::recover(gh, &self.recover)?;
        }
        draft.keep_on_failure(gh, Kind::PullRequest, |draft| match self.write(gh, &route, draft)? {
            Next::Browse => self.browse(gh, &route, draft),
            next => self.submit(gh, &route, draft, &attachments, self.draft || next == Next::SubmitAsDraft),
        })
    }
}

fn refuse_duplicate(gh: &Context, Route { repo, base, head, .. }: &Route) -> Result {
    let pulls = lookup::by_head(gh, repo, &head.label, &[]);
    let pulls = pulls.map_err(|error| error.context("error checking for existing pull request"))?;
    match pulls.iter().find(|pull| pull.at("state") == "OPEN" && pull.at("baseRefName") == base.as_str()) {
        Some(pull) => Err(Error::new(format!(
            "a pull request for branch {} into branch {} already exists:\n{}",
            quote(&head.label),
            quote(base),
            pull.at("url").text()
        ))),
        None => Ok(()),
    }
}

impl Args {
    fn fill(&self) -> Option<Fill> {
        let flags = [(self.fill, Fill::Subjects), (self.fill_first, Fill::First), (self.fill_verbose, Fill::Messages)];
        flags.into_iter().find_map(|(given, fill)| given.then_some(fill))
    }

    /// Also settles the body and the editor.
    fn check(&mut self, gh: &Context) -> Result {
        refuse_first([
            (!self.recover.is_empty() && !gh.can_prompt(), "`--recover` only supported when running interactively"),
            (self.draft && self.web, "the `--draft` flag is not supported with `--web`"),
            (!self.reviewer.is_empty() && self.web, "the `--reviewer` flag is not supported with `--web`"),
            (self.no_maintainer_edit && self.web, "the `--no-maintainer-edit` flag is not supported with `--web`"),
            (self.fill && self.fill_first, "`--fill` is not supported with `--fill-first`"),
            (self.fill_verbose && self.fill_first, "`--fill-verbose` is not supported with `--fill-first`"),
            (self.fill_verbose && self.fill, "`--fill-verbose` is not supported with `--fill`"),
        ])?;
        self.editor = uses_editor(gh, self.editor, self.web)?;
        if !self.body_file.is_empty() {
            self.body = Some(gh.read_text(&self.body_file)?);
        }
        let lacks_text = !self.web && self.fill().is_none() && (self.title.is_none() || self.body.is_none());
        refuse_first([
            (
                !self.template.is_empty() && self.body.is_some(),
                "`--template` is not supported when using `--body` or `--body-file`",
            ),
            (
                lacks_text && !gh.can_prompt(),
                "must provide `--title` and `--body` (or `--fill` or `fill-first` or `--fillverbose`) when not running interactively",
            ),
            (self.dry_run && self.web, "`--dry-run` is not supported when using `--web`"),
        ])
    }

    fn route(&self, gh: &Context) -> Result<Route> {
        let repo = gh.repo()?;
        let repository = gh.repository(&repo, "id,nameWithOwner,viewerPermission,defaultBranchRef{name}")?;
        let repo = Repo::parse(repository.at("nameWithOwner").text())?;
        let head = if self.head.is_empty() { Head::current(gh, &repo)? } else { Head::named(&self.head)? };
        let configured = || gh.checkout().ok()?.config(&format!("branch.{}.gh-merge-base", head.local_branch));
        let base = Some(self.base.clone()).filter(|base| !base.is_empty()).or_else(configured);
        let base = base.unwrap_or_else(|| repository.at("defaultBranchRef").at("name").text().to_owned());
        if head.label == base {
            let name = quote(&base);
            return Err(Error::new(format!(
                "head branch {name} is the same as base branch {name}, cannot create a pull request"
            )));
        }
        Ok(Route { repo, repository, base, head })
    }

    fn draft(&self, gh: &Context, route: &Route) -> Result<Draft> {
        let (title, body) = match self.fill() {
            Some(fill) => {
                fill.text(gh, route).map_err(|error| error.context("could not compute title or body defaults"))?
            }
            None if self.web || (self.title.is_some() && self.body.is_some()) => Default::default(),
            None => Fill::Subjects.text(gh, route).unwrap_or_default(),
        };
        Ok(Draft {
            title: self.title.clone().unwrap_or(title),
            body: self.body.clone().unwrap_or(body),
            assignees: metadata::assignee_logins(gh, &self.assignee)?,
            labels: self.label.clone(),
            projects: self.project.clone(),
            milestone: self.milestone.clone(),
            reviewers: self.reviewer.clone(),
        })
    }

    fn announce(&self, gh: &Context, route: &Route) -> Result {
        let doing = if self.dry_run {
            "Dry Running"
        } else if self.draft {
            "Creating draft"
        } else {
            "Creating"
        };
        if gh.can_prompt() {
            let head = gh.colors().cyan(&route.head.label);
            let base = gh.colors().cyan(&route.base);
            writeln!(gh.err(), "\n{doing} pull request for {head} into {base} in {}\n", route.repo)?;
        }
        Ok(())
    }

    /// Completes the draft in the editor or by prompts, and says what to do with it.
    fn write(&self, gh: &Context, route: &Route, draft: &mut Draft) -> Result<Next> {
        if self.editor {
            if !self.template.is_empty() {
                draft.body = templates::named(gh, &route.repo, Kind::PullRequest, &self.template)?.body;
            }
            draft.edit(gh)?;
            return if draft.title.is_empty() { Err(Error::new("title can't be blank")) } else { Ok(Next::Submit) };
        }
        if self.title.is_none() {
            draft.ask_title(gh)?;
        }
        if self.body.is_none() {
            let choose = || templates::choose(gh, &route.repo, Kind::PullRequest, &self.template);
            let template = self.recover.is_empty().then(choose).transpose()?.flatten();
            draft.ask_body(gh, template.as_ref().map_or("", |template| &template.body))?;
        }
        let default = if self.draft { Next::SubmitAsDraft } else { Next::Submit };
        draft.ask_next(gh, &route.repo, Kind::PullRequest, route.repository.at("viewerPermission") != "READ", default)
    }

    fn browse(&self, gh: &Context, route: &Route, draft: &Draft) -> Result {
        route.head.push(gh, &route.repo)?;
        let page =
            route.repo.url(format!("compare/{}...{}", escape_segment(&route.base), escape_segment(&route.head.label)));
        gh.browse(&draft.url(
            gh,
            &route.repo,
            &page,
            &[("expand", "1".to_owned()), ("template", self.template.clone())],
        )?)
    }

    fn submit(&self, gh: &Context, route: &Route, draft: &Draft, attachments: &Attachments, is_draft: bool) -> Result {
        route.head.push(gh, &route.repo)?;
        let submission = Submission { route, draft, is_draft, maintainer_can_modify: !self.no_maintainer_edit };
        let metadata = submission.check(gh)?;
        if self.dry_run {
            return submission.describe(gh);
        }
        attachments.add_to(gh, &route.repo, &draft.body, "no pull request was created", |body| {
            submission.send(gh, body, metadata)
        })
    }
}
