//! The fields of `Repository` about the viewer, and the others who have a part in it.

use super::account::{actor, matching};
use crate::graphql::prelude::*;
use forge::records::Repo;
use forge::repos::Affiliation;
use forge::{NodeId, NodeKind, Restricted, Role};

pub fn field<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let view = f.view;
    let with_access = || view.collaborators(repo, Affiliation::All, None);
    Ok(match f.name {
        "viewerPermission" => view.shown_role(repo).map(|role| Value::upper(role.word())).into(),
        "viewerCanAdminister" => view.has_role(repo, Role::Admin).into(),
        "viewerCanUpdateTopics" => view.has_role(repo, Role::Maintain).into(),
        "viewerCanCreateIssues" => (repo.settings.has_issues && repo.archived_at.is_none()).into(),
        "viewerDefaultCommitEmail" => view.viewer()?.commit_email().into(),
        "viewerPossibleCommitEmails" => Value::list([view.viewer()?.commit_email()]),
        "viewerDefaultMergeMethod" => match (repo.settings.allow_merge_commit, repo.settings.allow_squash_merge) {
            (true, _) => "MERGE".into(),
            (false, true) => "SQUASH".into(),
            (false, false) => "REBASE".into(),
        },
        "assignableUsers" | "mentionableUsers" => f.connection(matching(f, with_access()), |user| user)?,
        "suggestedActors" => {
            f.accept("capabilities");
            let logins = f.strs("loginNames");
            f.connection(
                matching(f, with_access())
                    .filter(|user| logins.as_ref().is_none_or(|logins| logins.contains(&user.login.as_str()))),
                |user| user,
            )?
        }
        "collaborators" => {
            if !view.may_read(repo, Restricted::Collaborators) {
                return Err(Error::forbidden("You do not have permission to view repository collaborators."));
            }
            let affiliation = match f.str("affiliation") {
                Some("OUTSIDE") => Affiliation::Outside,
                Some("DIRECT") => Affiliation::Direct,
                _ => Affiliation::All,
            };
            let login = f.str("login");
            let users = matching(f, view.collaborators(repo, affiliation, None))
                .filter(|user| login.is_none_or(|login| login.eq_ignore_ascii_case(&user.login)));
            let permission = |login| view.granted_role(repo, login).map(|role| Value::upper(role.word()));
            f.window()?.page(users, |user| Edge::new(user).with("permission", permission(&user.login))).into()
        }
        "stargazerCount" => repo.stars.len().into(),
        "viewerHasStarred" => repo.stars.iter().any(|star| Some(&*star.user) == view.login()).into(),
        "stargazers" => {
            let mut stars: Vec<_> = repo.stars.iter().collect();
            if f.order().is_some_and(|(_, is_descending)| is_descending) {
                stars.reverse();
            }
            f.window()?.page(stars, |star| Edge::new(actor(view, &star.user)).with("starredAt", star.created_at)).into()
        }
        "watchers" => f.connection(&repo.watchers, |login| actor(view, login))?,
        "viewerCanSubscribe" => true.into(),
        "viewerSubscription" => {
            if repo.watchers.contains(&view.viewer()?.login) { "SUBSCRIBED" } else { "UNSUBSCRIBED" }.into()
        }
        "deployKeys" if !view.may_read(repo, Restricted::DeployKeys) => {
            return Err(Error::forbidden("You do not have permission to view deploy keys."));
        }
        "deployKeys" => f.connection(&repo.deploy_keys, |key| {
            record([
                ("id", NodeId::in_repo(NodeKind::DeployKey, repo.id, key.id).into()),
                ("key", (&key.key).into()),
                ("title", (&key.title).into()),
                ("readOnly", (!key.can_write).into()),
                ("createdAt", key.created_at.into()),
                ("verified", true.into()),
                ("enabled", true.into()),
            ])
        })?,
        _ => super::repository_files::field(repo, f)?,
    })
}
