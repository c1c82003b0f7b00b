//! `gh issue create`.

use serde_json::Value;

use super::links::{self, Links};
use crate::conversation::attachments::AttachFlag;
use crate::conversation::compose::{Draft, Next, uses_editor};
use crate::conversation::lookup::require_issues;
use crate::conversation::{Kind, metadata, projects, templates};
use crate::{Command, Context, Error, Json, Repo, Result};

/// Open an issue
///
/// On a terminal, gh asks for a title and a body that the flags do not give. Anywhere else, both
/// are required. The new issue's address is printed.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh issue create --title \"Refund fails\" --body \"Seen on order 1042.\"
$ gh issue create -t \"Refund fails\" -F report.md --label bug,payments --assignee @me
$ gh issue create -t \"Write the migration\" -b \"\" --parent 11")]
pub struct Args {
    /// Assign these users ("@me" is you)
    #[arg(short, long, value_name = "login", value_delimiter = ',')]
    assignee: Vec<String>,
    #[command(flatten)]
    attach: AttachFlag,
    /// Issues, by number or URL, that hold this one up
    #[arg(long, value_name = "numbers", value_delimiter = ',')]
    blocked_by: Vec<String>,
    /// Issues, by number or URL, that this one holds up
    #[arg(long, value_name = "numbers", value_delimiter = ',')]
    blocking: Vec<String>,
    /// The issue's text
    #[arg(short, long)]
    body: Option<String>,
    /// Take the text from a file, or from stdin with "-"
    #[arg(short = 'F', long, value_name = "file", default_value = "")]
    body_file: String,
    /// Write the title and the text in your editor
    #[arg(short, long)]
    editor: bool,
    /// Add these labels
    #[arg(short, long, value_name = "name", value_delimiter = ',')]
    label: Vec<String>,
    /// Put it in this milestone
    #[arg(short, long, value_name = "name", default_value = "")]
    milestone: String,
    /// Make it a sub-issue of the issue with this number or URL
    #[arg(long, value_name = "number", default_value = "")]
    parent: String,
    /// Add it to these projects
    #[arg(short, long, value_name = "title", value_delimiter = ',')]
    project: Vec<String>,
    /// Go on from the file that a failed attempt saved
    #[arg(long, default_value = "")]
    recover: String,
    /// Start the text from this template
    #[arg(short = 'T', long, value_name = "name", default_value = "")]
    template: String,
    /// The issue's title
    #[arg(short, long)]
    title: Option<String>,
    /// Give it this issue type
    #[arg(long = "type", value_name = "name", default_value = "")]
    issue_type: String,
    /// Print the address of the form, filled in
    #[arg(short, long)]
    web: bool,
}

impl Command for Args {
    const ALIASES: &[&str] = &["new"];

    fn run(mut self, gh: &Context) -> Result {
        let interactive = self.check(gh)?;
        let attachments = self.attach.files(&[("--web", self.web)])?;
        let repo = gh.repo()?;
        let mut draft = self.draft(gh)?;
        if self.web {
            return self.browse(gh, &repo, &draft);
        }
        if gh.is_terminal() {
            writeln!(gh.err(), "\nCreating issue in {repo}\n")?;
        }
        let repository = gh.repository(&repo, "id,hasIssuesEnabled,viewerPermission")?;
        require_issues(&repo, &repository)?;
        draft.keep_on_failure(gh, Kind::Issue, |draft| {
            if self.editor {
                self.edit(gh, &repo, draft)?;
            } else if interactive && self.ask(gh, &repo, &repository, draft)? == Next::Browse {
                return gh.browse(&draft.url(gh, &repo, &repo.url("issues/new"), &[])?);
            }
            if draft.title.is_empty() {
                return Err(Error::new("title can't be blank"));
            }
            let mut input = draft.metadata_input(gh, &repo)?;
            input["repositoryId"] = repository.at("id").clone();
            attachments.add_to(gh, &repo, &draft.body, "", |body| {
                input["body"] = body.into();
                self.submit(gh, &repo, draft, input)
            })
        })
    }
}

impl Args {
    /// Settles the body and the editor, and says whether prompts are needed.
    fn check(&mut self, gh: &Context) -> Result<bool> {
        self.editor = uses_editor(gh, self.editor, self.web)?;
        if !self.body_file.is_empty() {
            self.body = Some(gh.read_text(&self.body_file)?);
        }
        if !self.recover.is_empty() && !gh.can_prompt() {
            return Err(Error::usage("`--recover` only supported when running interactively"));
        }
        if !self.template.is_empty() && self.body.is_some() {
            return Err(Error::new("`--template` is not supported when using `--body` or `--body-file`"));
        }
        let interactive = !self.editor && (self.title.is_none() || self.body.is_none());
        if interactive && !gh.can_prompt() {
            return Err(Error::usage("must provide `--title` and `--body` when not running interactively"));
        }

        Ok(interactive)
    }

    fn draft(&self, gh: &Context) -> Result<Draft> {
        if !self.recover.is_empty() {
            return Draft::recover(gh, &self.recover);
        }
        Ok(Draft {
            title: self.title.clone().unwrap_or_default(),
            body: self.body.clone().unwrap_or_default(),
            assignees: metadata::assignee_logins(gh, &self.assignee)?,
            labels: self.label.clone(),
            projects: self.project.clone(),
            milestone: self.milestone.clone(),
            ..Draft::default()
        })
    }

    fn browse(&self, gh: &Context, repo: &Repo, draft: &Draft) -> Result {
        let url = if *draft != Draft::default() {
            draft.url(gh, repo, &repo.url("issues/new"), &[("template", self.template.clone())])?
        } else if templates::list(gh, repo, Kind::Issue)?.is_empty() {
            repo.url("issues/new")
        } else {
            repo.url("issues/new/choose")
        };
        gh.browse(&url)
    }

    fn edit(&self, gh: &Context, repo: &Repo, draft: &mut Draft) -> Result {
        if !self.template.is_empty() {
            let template = templates::named(gh, repo, Kind::Issue, &self.template)?;
            draft.body = template.body;
            if draft.title.is_empty() {
                draft.title = template.title;
            }
        }
        draft.edit(gh)
    }

    fn ask(&mut self, gh: &Context, repo: &Repo, repository: &Value, draft: &mut Draft) -> Result<Next> {
        if self.title.as_ref().is_none_or(String::is_empty) {
            draft.ask_title(gh)?;
        }
        if self.body.as_ref().is_none_or(String::is_empty) {
            let template =
                if self.recover.is_empty() { templates::choose(gh, repo, Kind::Issue, &self.template)? } else { None };
            draft.ask_body(gh, template.as_ref().map_or("", |template| &template.body))?;
            self.template = template.map(|template| template.name).unwrap_or_default();
        }
        let may_triage = repository.at("viewerPermission") != "READ";
        if may_triage && self.issue_type.is_empty() {
            self.issue_type = super::edit::ask_type(gh, repo, "Issue type", "")?;
        }
        draft.ask_next(gh, repo, Kind::Issue, may_triage, Next::Submit)
    }

    fn submit(&self, gh: &Context, repo: &Repo, draft: &Draft, mut input: Value) -> Result {
        input["title"] = draft.title.as_str().into();
        if !self.template.is_empty() {
            input["issueTemplate"] = self.template.as_str().into();
        }
        let project_ids = projects::take_ids(&mut input);
        let issue = gh.api().mutate("createIssue", input, "issue{id,url}")?.at_mut("issue").take();
        if !draft.assignees.is_empty() {
            metadata::assign(gh, issue.at("id").text(), &draft.assignees)?;
        }
        projects::add(gh, issue.at("id"), &project_ids)?;
        let mut links = Links::new(gh, repo, issue.at("id").text());
        if !self.issue_type.is_empty() {
            links.set_type(&links::type_id(gh, repo, &self.issue_type, str::eq_ignore_ascii_case)?);
        }
        if !self.parent.is_empty() {
            links.add("parent", std::slice::from_ref(&self.parent), false)?;
        }
        links.add("blocked-by", &self.blocked_by, false)?;
        links.add("blocking", &self.blocking, false)?;
        links.apply()?;
        Ok(writeln!(gh.out(), "{}", issue.at("url").text())?)
    }
}
