//! `Gist` and `GistFile`, and a user's `PublicKey`s.

use crate::graphql::prelude::*;
use crate::rest::urls;
use forge::gists::{self, SHOWN_FILES, Version};
use forge::git::TreeItem;
use forge::records::{Gist, User};
use forge::repos::Language;

/// `User.gist` and `User.gists`.
pub fn of_user<'a>(user: &User, f: &Field<'a>) -> Resolved<'a> {
    if f.name == "gist" {
        return Ok(f.view.gist(f.text("name")).ok().filter(|gist| gist.owner == user.login).into());
    }
    let privacy = f.str("privacy").unwrap_or("PUBLIC");
    let is_meant =
        |gist: &&Gist| gist.owner == user.login && (privacy == "ALL" || gist.public == (privacy == "PUBLIC"));
    let mut all: Vec<_> = f.view.gists().filter(is_meant).collect();
    let (field, is_descending) = f.order().unwrap_or(("CREATED_AT", false));
    all.sort_by_key(|gist| if field == "CREATED_AT" { gist.created_at } else { gist.updated_at });
    if is_descending {
        all.reverse();
    }
    f.connection(all, |gist| gist)
}

/// `User.publicKeys`.
pub fn public_keys<'a>(user: &'a User, f: &Field<'a>) -> Resolved<'a> {
    let is_own = f.view.login() == Some(&user.login);
    f.connection(user.ssh_keys.iter().filter(|key| !key.signing), |key| {
        record([
            ("id", ids::unlinked("PK", &key.id.to_string())),
            ("key", (&key.key).into()),
            ("fingerprint", key.fingerprint().into()),
            ("createdAt", is_own.then_some(key.created_at).into()),
            ("updatedAt", is_own.then_some(key.created_at).into()),
        ])
    })
}

impl Object for &Gist {
    fn type_name(&self) -> &'static str {
        "Gist"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        Ok(match f.name {
            "id" => self.node_id().into(),
            "name" => (&self.name).into(),
            "description" => (&self.description).into(),
            "isPublic" => self.public.into(),
            "owner" => f.view.find_account(&self.owner).into(),
            "url" => self.url().into(),
            "resourcePath" => format!("/{}/{}", self.owner, self.name).into(),
            "createdAt" => self.created_at.into(),
            "updatedAt" => self.updated_at.into(),
            "pushedAt" => {
                let Version { git, commit, .. } = f.view.latest_version(self)?;
                git.read_commit(commit)?.committer.date.into()
            }
            "files" => {
                let latest = f.view.latest_version(self)?;
                let version = f.str("oid").map_or(Ok(latest), |oid| latest.at(oid))?;
                let limit = SHOWN_FILES.min(f.number("limit") as usize);
                Value::list(version.files()?.into_iter().take(limit).map(|item| File(version, item)))
            }
            // To fork, star or comment on a gist is a gap, so none has been.
            "isFork" | "viewerHasStarred" => false.into(),
            "stargazerCount" => 0.into(),
            "comments" | "forks" | "stargazers" => f.empty_connection()?,
            _ => return Err(f.gap()),
        })
    }
}

struct File<'a>(Version<'a>, TreeItem);

impl Object for File<'_> {
    fn type_name(&self) -> &'static str {
        "GistFile"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self(version, item) = self;
        let extension = item.path.rfind('.').map_or("", |dot| &item.path[dot..]);
        Ok(match f.name {
            "name" => (&item.path).into(),
            "encodedName" => urls::segment(&item.path).to_string().into(),
            "extension" => extension.into(),
            "size" => version.git.size_of(item.sha)?.into(),
            "isImage" => [".png", ".jpg", ".jpeg", ".gif"].contains(&extension).into(),
            "isTruncated" => version.content(item)?.is_truncated.into(),
            "encoding" => version.content(item)?.text.map(|_| "UTF-8").into(),
            "language" => match Language::of(&item.path) {
                Some(language) => language.into(),
                None => gists::language(&item.path).map(|name| record([("name", name.into())])).into(),
            },
            "text" => {
                let most = f.int("truncate").and_then(|most| most.try_into().ok()).unwrap_or(usize::MAX);
                version.content(item)?.text.map(|text| text.chars().take(most).collect::<String>()).into()
            }
            _ => return Err(f.gap()),
        })
    }
}
