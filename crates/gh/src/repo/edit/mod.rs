//! `gh repo edit`.

mod interview;

use serde_json::{Map, Value, json};

use crate::text::quote;
use crate::{Command, Context, Error, Json, Repo, Result};

/// Change a repository's settings
///
/// `--flag=false` turns a setting off. On a terminal, with no flags, gh asks what to change.
#[derive(clap::Args)]
#[command(after_help = "\
$ gh repo edit --description \"The storefront\" --add-topic ecommerce
$ gh repo edit acme/docs --enable-wiki=false")]
pub struct Args {
    #[arg(value_name = "[<repository>]")]
    repository: Option<String>,
    /// Confirm that --visibility is meant
    #[arg(long)]
    accept_visibility_change_consequences: bool,
    /// Add a topic
    #[arg(long, value_delimiter = ',')]
    add_topic: Vec<String>,
    /// Let people fork it while it is private
    #[arg(long)]
    allow_forking: Option<bool>,
    /// Offer to update pull requests that are behind their base
    #[arg(long)]
    allow_update_branch: Option<bool>,
    /// Make this the default branch
    #[arg(long, value_name = "name")]
    default_branch: Option<String>,
    /// Delete a pull request's branch once it is merged
    #[arg(long)]
    delete_branch_on_merge: Option<bool>,
    /// What it is for
    #[arg(short, long)]
    description: Option<String>,
    /// Turn advanced security on
    #[arg(long)]
    enable_advanced_security: Option<bool>,
    /// Allow merging automatically when checks pass
    #[arg(long)]
    enable_auto_merge: Option<bool>,
    /// Turn discussions on
    #[arg(long)]
    enable_discussions: Option<bool>,
    /// Turn issues on
    #[arg(long)]
    enable_issues: Option<bool>,
    /// Allow merging with a merge commit
    #[arg(long)]
    enable_merge_commit: Option<bool>,
    /// Turn projects on
    #[arg(long)]
    enable_projects: Option<bool>,
    /// Allow merging by rebasing
    #[arg(long)]
    enable_rebase_merge: Option<bool>,
    /// Turn secret scanning on
    #[arg(long)]
    enable_secret_scanning: Option<bool>,
    /// Turn secret scanning of pushes on
    #[arg(long)]
    enable_secret_scanning_push_protection: Option<bool>,
    /// Allow merging by squashing
    #[arg(long)]
    enable_squash_merge: Option<bool>,
    /// Turn the wiki on
    #[arg(long)]
    enable_wiki: Option<bool>,
    /// The address of its home page
    #[arg(short, long, value_name = "URL")]
    homepage: Option<String>,
    /// Remove a topic
    #[arg(long, value_delimiter = ',')]
    remove_topic: Vec<String>,
    /// What a squashed commit says: {default|pr-title|pr-title-commits|pr-title-description}
    #[arg(long)]
    squash_merge_commit_message: Option<String>,
    /// Let new repositories start from it
    #[arg(long)]
    template: Option<bool>,
    /// Make it public, private or internal
    #[arg(long)]
    visibility: Option<String>,
}

impl Command for Args {
    fn run(mut self, gh: &Context) -> Result {
        let repo = self.repository.as_deref().map_or_else(|| gh.local_repo(), Repo::parse)?;
        if !gh.has_flags() {
            if !gh.can_prompt() {
                return Err(Error::usage("specify properties to edit when not running interactively"));
            }
            self.interview(gh, &repo)?;
        }
        if self.visibility.is_some() && !self.accept_visibility_change_consequences {
            return Err(Error::usage("use of --visibility flag requires --accept-visibility-change-consequences flag"));
        }
        let settings = self.settings()?;
        if settings.contains_key("security_and_analysis")
            && !gh.repository(&repo, "viewerCanAdminister")?.at("viewerCanAdminister").flag()
        {
            return Err(Error::new(
                "you do not have sufficient permissions to edit repository security and analysis features",
            ));
        }
        // As in gh, both requests are sent even if the first fails.
        let edited =
            if settings.is_empty() { Ok(Value::Null) } else { gh.api().patch(&repo.path(""), &settings.into()) };
        edited.and(self.edit_topics(gh, &repo))?;
        gh.tell(format!("{} Edited repository {repo}", gh.colors().success_icon()))
    }
}

impl Args {
    fn settings(&self) -> Result<Map<String, Value>> {
        let (squash_title, squash_message) = self.squash_text()?.unzip();
        let status = |on: Option<bool>| on.map(|on| json!({"status": if on { "enabled" } else { "disabled" }}));
        let security = given(json!({
            "advanced_security": status(self.enable_advanced_security),
            "secret_scanning": status(self.enable_secret_scanning),
            "secret_scanning_push_protection": status(self.enable_secret_scanning_push_protection),
        }));
        Ok(given(json!({
            "allow_auto_merge": self.enable_auto_merge,
            "allow_forking": self.allow_forking,
            "allow_merge_commit": self.enable_merge_commit,
            "allow_rebase_merge": self.enable_rebase_merge,
            "allow_squash_merge": self.enable_squash_merge,
            "allow_update_branch": self.allow_update_branch,
            "default_branch": self.default_branch,
            "delete_branch_on_merge": self.delete_branch_on_merge,
            "description": self.description,
            "has_discussions": self.enable_discussions,
            "has_issues": self.enable_issues,
            "has_projects": self.enable_projects,
            "has_wiki": self.enable_wiki,
            "homepage": self.homepage,
            "is_template": self.template,
            "security_and_analysis": Some(security).filter(|security| !security.is_empty()),
            "squash_merge_commit_message": squash_message,
            "squash_merge_commit_title": squash_title,
            "visibility": self.visibility,
        })))
    }

    /// The API's words for a squashed commit's title and message.
    fn squash_text(&self) -> Result<Option<(&str, &str)>> {
        let Some(style) = &self.squash_merge_commit_message else {
            return Ok(None);
        };
        match (self.enable_squash_merge, style.as_str()) {
            (None, _) => Err(Error::usage("--squash-merge-commit-message requires --enable-squash-merge")),
            (Some(false), _) => {
                Err(Error::usage("--squash-merge-commit-message cannot be used when --enable-squash-merge=false"))
            }
            (_, "default") => Ok(Some(("COMMIT_OR_PR_TITLE", "COMMIT_MESSAGES"))),
            (_, "pr-title") => Ok(Some(("PR_TITLE", "BLANK"))),
            (_, "pr-title-commits") => Ok(Some(("PR_TITLE", "COMMIT_MESSAGES"))),
            (_, "pr-title-description") => Ok(Some(("PR_TITLE", "PR_BODY"))),
            (_, other) => Err(Error::usage(format!(
                "invalid value for --squash-merge-commit-message: {}. Valid values are: default, pr-title, pr-title-commits, pr-title-description",
                quote(other)
            ))),
        }
    }

    fn edit_topics(&self, gh: &Context, repo: &Repo) -> Result {
        if self.add_topic.is_empty() && self.remove_topic.is_empty() {
            return Ok(());
        }
        let found = gh.api().get(&repo.path("topics"))?;
        let old: Vec<&str> = found.at("names").items().iter().map(Json::text).collect();
        let added = self.add_topic.iter().map(String::as_str).filter(|topic| !old.contains(topic));
        let new: Vec<&str> = old
            .iter()
            .copied()
            .chain(added)
            .filter(|topic| !self.remove_topic.iter().any(|gone| gone == topic))
            .collect();
        if new == old { Ok(()) } else { gh.api().put(&repo.path("topics"), &json!({"names": new})).map(drop) }
    }
}

/// An object's fields that are not null.
fn given(object: Value) -> Map<String, Value> {
    let Value::Object(mut fields) = object else {
        return Map::new();
    };
    fields.retain(|_, value| !value.is_null());
    fields
}
