//! Completes gists, users' keys and autolinks.

use std::collections::HashSet;

use super::{Checked, Context, mistake};
use crate::records::{Db, Repo};
use crate::repos::public_key;
use crate::{Time, gists};

pub(super) fn complete_gists(db: &mut Db, context: &mut Context) -> Checked {
    let mut stores: HashSet<_> = db.stored_repos().map(|repo| repo.store).collect();
    let mut names = HashSet::new();
    for (position, gist) in db.gists.iter_mut().enumerate() {
        let place = |key: &str| format!("gists[{position}].{key}");
        context.ids.fill(&mut gist.id, "gists", position);
        context.person(&mut gist.owner);
        gist.created_at.fill(Time::UNDATED);
        gist.updated_at.fill(gist.created_at);
        if gist.name.is_empty() {
            gist.name = gist.derived_name();
        }
        if !stores.insert(gist.id) {
            return mistake(place("id"), format!("a repository has the id {} too", gist.id));
        }
        if !gist.name.bytes().all(|byte| byte.is_ascii_hexdigit()) || !names.insert(gist.name.clone()) {
            return mistake(place("name"), "a gist's name is hexadecimal digits that no other has");
        }
        if gist.files.is_empty() == gist.head.is_none() {
            return mistake(place("files"), "a gist has either files or a head");
        }
        if let Some(name) = gist.files.keys().find(|name| !gists::is_file_name(name)) {
            return mistake(place("files"), format!("{name:?} is not the name of a file outside any folder"));
        }
    }
    Ok(())
}

pub(super) fn complete_keys(db: &mut Db, context: &mut Context) -> Checked {
    for (at, user) in db.users.iter_mut().enumerate() {
        for (position, key) in user.ssh_keys.iter_mut().enumerate() {
            let Some((public, comment)) = public_key(&key.key) else {
                return mistake(format!("users[{at}].ssh_keys[{position}].key"), "this is not a public key of OpenSSH");
            };
            key.key = public;
            if key.title.is_empty() {
                key.title = comment;
            }
            context.ids.fill(&mut key.id, format_args!("{} SSH keys", user.login), position);
            key.created_at.fill(Time::UNDATED);
        }
        for (position, key) in user.gpg_keys.iter_mut().enumerate() {
            if key.certificate().is_err() {
                return mistake(
                    format!("users[{at}].gpg_keys[{position}].armored"),
                    "this is not an armored public key",
                );
            }
            context.ids.fill(&mut key.id, format_args!("{} GPG key {position}", user.login), 0);
            key.created_at.fill(Time::UNDATED);
        }
    }
    Ok(())
}

pub(super) fn complete_autolinks(repo: &mut Repo, context: &mut Context) -> Checked {
    for (position, link) in repo.autolinks.iter_mut().enumerate() {
        context.ids.fill(&mut link.id, format_args!("{} autolinks", repo.full_name), position);
        if let Some((field, cause)) = link.fault() {
            return mistake(format!("autolinks[{position}].{field}"), cause);
        }
    }
    Ok(())
}
