//! `User`, `Bot` and `Organization`.

use super::repository;
use super::team::{self, TeamOf};
use super::{issue_list, issue_type};
use crate::graphql::prelude::*;
use forge::View;
use forge::issues::{Filter, Wanted};
use forge::records::{Account, Org, User};

/// The `Actor` with this login; null if the account is gone.
pub fn actor<'a>(view: &'a View, login: &str) -> Value<'a> {
    view.find_user(login).map(Account::User).or_else(|| view.find_account(login)).into()
}

pub fn avatar(f: &Field, account_id: u64) -> Value<'static> {
    let size = f.int("size").map(|size| format!("s={size}&")).unwrap_or_default();
    format!("https://avatars.githubusercontent.com/u/{account_id}?{size}v=4").into()
}

/// The users that `query` finds, by a part of their login or name.
pub fn matching<'a>(f: &Field, users: impl Iterator<Item = &'a User> + 'a) -> Box<dyn Iterator<Item = &'a User> + 'a> {
    let query = f.text("query").to_lowercase();
    if query.is_empty() {
        // A list that is left as it is can still skip to a page.
        return Box::new(users);
    }
    Box::new(users.filter(move |user| {
        [user.login.as_str(), user.commit_name()].iter().any(|name| name.to_lowercase().contains(&query))
    }))
}

impl<'a> From<Account<'a>> for Value<'a> {
    fn from(account: Account<'a>) -> Self {
        match account {
            Account::User(user) => user.into(),
            Account::Org(org) => org.into(),
        }
    }
}

impl Object for &User {
    fn type_name(&self) -> &'static str {
        if self.is_bot() { "Bot" } else { "User" }
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let bot_name = self.login.strip_suffix("[bot]");
        let mut orgs = f.view.orgs_of(self);
        Ok(match f.name {
            "login" => bot_name.unwrap_or(&self.login).into(),
            "name" => (&self.name).into(),
            "databaseId" => self.id.into(),
            "email" => self.email.as_deref().unwrap_or_default().into(),
            "createdAt" | "updatedAt" => self.created_at.into(),
            "avatarUrl" => avatar(f, self.id),
            "url" | "resourcePath" => {
                f.link(bot_name.map_or_else(|| self.login.clone(), |name| format!("apps/{name}")))
            }
            "isViewer" => (f.view.login() == Some(&self.login)).into(),
            "organizations" => f.connection(orgs, |org| org)?,
            "organization" => {
                let login = f.text("login");
                orgs.find(|org| org.login.eq_ignore_ascii_case(login)).into()
            }
            "issues" | "pullRequests" => {
                let written = Filter { author: Wanted::Named(self.login.clone()), ..Filter::default() };
                issue_list::connection(f.view.repos(), written, f)?
            }
            "userViewType" => "PUBLIC".into(),
            "bio" => (&self.bio).into(),
            "company" => (&self.company).into(),
            "location" => (&self.location).into(),
            "websiteUrl" => (&self.blog).into(),
            "starredRepositories" => repository::starred_by(self, f)?,
            "watching" => repository::connection(f, f.view.repos().filter(|repo| repo.watchers.contains(&self.login)))?,
            "contributionsCollection" => super::contributions::collection(self, f)?,
            "repositoriesContributedTo" | "topRepositories" => super::contributions::repositories(self, f)?,
            "issueComments" => super::contributions::issue_comments(self, f)?,
            "pronouns" | "status" => Value::Null,
            "isSiteAdmin"
            | "isEmployee"
            | "isHireable"
            | "isBountyHunter"
            | "isCampusExpert"
            | "isGitHubStar"
            | "isDeveloperProgramMember"
            | "isFollowingViewer" => false.into(),
            "followers" | "following" | "socialAccounts" => f.empty_connection()?,
            "gist" | "gists" => super::gist::of_user(self, f)?,
            "publicKeys" => super::gist::public_keys(self, f)?,
            _ => owner_field(Account::User(self), f)?,
        })
    }
}

impl Object for &Org {
    fn type_name(&self) -> &'static str {
        "Organization"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let viewer = f.view.login().unwrap_or_default();

        Ok(match f.name {
            "login" => (&self.login).into(),
            "name" => (&self.name).into(),
            "description" => (&self.description).into(),
            "databaseId" => self.id.into(),
            "createdAt" | "updatedAt" => self.created_at.into(),
            "avatarUrl" => avatar(f, self.id),
            "url" | "resourcePath" => f.link(&self.login),
            "viewerIsAMember" | "viewerCanCreateRepositories" => self.has_member(viewer).into(),
            "viewerCanAdminister" => self.has_owner(viewer).into(),
            "membersWithRole" => {
                let members = f.view.users().iter().filter(|user| self.has_member(&user.login));
                f.window()?
                    .page(members, |user| {
                        Edge::new(user).with("role", if self.has_owner(&user.login) { "ADMIN" } else { "MEMBER" })
                    })
                    .into()
            }
            "issueTypes" => issue_type::connection(&self.issue_types, f)?,
            "isVerified" => false.into(),
            "email" | "archivedAt" => Value::Null,
            "team" => f.view.team(self, f.text("slug")).ok().map(|team| TeamOf(self, team)).into(),
            "teams" => team::connection(self, f)?,
            "ruleset" | "rulesets" => super::ruleset::field(forge::rulesets::Holder::Org(self), f)?,
            "pendingMembers" => f.empty_connection()?,
            _ => owner_field(Account::Org(self), f)?,
        })
    }
}

/// What users and organisations have in common.
fn owner_field<'a>(account: Account<'a>, f: &Field<'a>) -> Resolved<'a> {
    Ok(match f.name {
        "id" => account.node_id().into(),
        "repository" => repository::named(f, account.login())?.into(),
        "repositories" => repository::owned_by(account, f)?,
        "location" | "websiteUrl" | "twitterUsername" => Value::Null,
        "viewerIsFollowing" | "hasSponsorsListing" => false.into(),
        "projects" | "pinnedItems" | "packages" => f.empty_connection()?,
        "projectV2" | "projectsV2" => super::project::among(f, f.view.projects_of(account.login()))?,
        "projectsUrl" | "projectsResourcePath" => f.link(super::project::list_path(f.view, account.login())),
        "viewerCanCreateProjects" => f.view.may_create_project(account).into(),
        _ => return Err(f.gap()),
    })
}
