//! What `gh repo edit` asks a person.

use serde_json::Value;

use super::Args;
use crate::text::pluralize;
use crate::{Context, Error, Json, Repo, Result};

impl Args {
    /// Sets the flags that the answers come to.
    pub(super) fn interview(&mut self, gh: &Context, repo: &Repo) -> Result {
        // Asked only so that a missing repository fails with GraphQL's message, as in gh.
        let is_in_organization = gh.repository(repo, "isInOrganization")?.at("isInOrganization").flag();
        let now = gh.api().get(&repo.path(""))?;
        let mut parts: Vec<_> = "Default Branch Name,Description,Home Page URL,Issues,Merge Options,Projects,\
                                 Template Repository,Topics,Visibility,Wikis"
            .split(',')
            .collect();
        if is_in_organization {
            parts.push("Allow Forking");
        }
        let text = |question, key| gh.input(question, now.at(key).text()).map(Some);
        let switch = |question, key| gh.confirm(question, now.at(key).flag()).map(Some);
        for at in gh.select_many("What do you want to edit?", &parts, &[])? {
            match parts[at] {
                "Default Branch Name" => self.default_branch = text("Default branch name", "default_branch")?,
                "Description" => self.description = text("Description of the repository", "description")?,
                "Home Page URL" => self.homepage = text("Repository home page URL", "homepage")?,
                "Issues" => self.enable_issues = switch("Enable Issues?", "has_issues")?,
                "Merge Options" => {
                    self.ask_strategies(gh, &now)?;
                    self.enable_auto_merge = switch("Enable Auto Merge?", "allow_auto_merge")?;
                    self.delete_branch_on_merge =
                        switch("Automatically delete head branches after merging?", "delete_branch_on_merge")?;
                }
                "Projects" => self.enable_projects = switch("Enable Projects?", "has_projects")?,
                "Template Repository" => self.template = switch("Convert into a template repository?", "is_template")?,
                "Topics" => self.ask_topics(gh, &now)?,
                "Visibility" => self.ask_visibility(gh, &now)?,
                "Wikis" => self.enable_wiki = switch("Enable Wikis?", "has_wiki")?,
                // gh suggests no, whatever the setting is.
                _ => self.allow_forking = Some(gh.confirm("Allow forking (of an organization repository)?", false)?),
            }
        }
        Ok(())
    }

    fn ask_strategies(&mut self, gh: &Context, now: &Value) -> Result {
        let names = ["Allow Merge Commits", "Allow Squash Merging", "Allow Rebase Merging"];
        let keys = ["allow_merge_commit", "allow_squash_merge", "allow_rebase_merge"];
        let allowed = names.iter().zip(keys).filter(|(_, key)| now.at(key).flag()).map(|(name, _)| name.to_string());
        let chosen = gh.select_many("Allowed merge strategies", &names, &allowed.collect::<Vec<_>>())?;
        if chosen.is_empty() {
            return Err(Error::new("you need to allow at least one merge strategy"));
        }
        [self.enable_merge_commit, self.enable_squash_merge, self.enable_rebase_merge] =
            [0, 1, 2].map(|at| Some(chosen.contains(&at)));
        if self.enable_squash_merge == Some(true) {
            let styles = ["default", "pr-title", "pr-title-commits", "pr-title-description"];
            let style = styles[gh.select("Default squash merge commit message", &styles, 0)?];
            self.squash_merge_commit_message = Some(style.to_owned());
        }
        Ok(())
    }

    fn ask_topics(&mut self, gh: &Context, now: &Value) -> Result {
        let added = gh.input("Add topics?(csv format)", "")?;
        self.add_topic = added.split(',').map(str::trim).filter(|topic| !topic.is_empty()).map(str::to_owned).collect();
        let topics: Vec<_> = now.at("topics").items().iter().map(Json::text).collect();
        if !topics.is_empty() {
            let removed = gh.select_many("Remove Topics", &topics, &[])?;
            self.remove_topic = removed.into_iter().map(|at| topics[at].to_owned()).collect();
        }
        Ok(())
    }

    fn ask_visibility(&mut self, gh: &Context, now: &Value) -> Result {
        let icon = gh.colors().warning_icon();
        let choices = ["public", "private", "internal"];
        writeln!(
            gh.err(),
            "{icon} Danger zone: changing repository visibility can have unexpected consequences; \
             consult https://gh.io/setting-repository-visibility before continuing."
        )?;
        let current = choices.iter().position(|choice| now.at("visibility") == *choice).unwrap_or(0);
        let chosen = choices[gh.select("Visibility", &choices, current)?];
        let [stars, watchers] = ["stargazers_count", "subscribers_count"].map(|key| now.at(key).int() as usize);
        if stars + watchers > 0 {
            let loss = format!("{} and {}", pluralize(stars, "star"), pluralize(watchers, "watcher"));
            writeln!(
                gh.err(),
                "{icon} Changing the repository visibility to {chosen} will cause permanent loss of {loss}."
            )?;
        }
        if gh.confirm(&format!("Do you want to change visibility to {chosen}?"), false)? {
            (self.visibility, self.accept_visibility_change_consequences) = (Some(chosen.to_owned()), true);
        }
        Ok(())
    }
}
