//! Completes a repository's releases, their assets, and its attachments.

use super::{Checked, Context, mistake};
use crate::records::{Asset, Repo};
use crate::{Time, assets};

pub(super) fn complete(repo: &mut Repo, context: &mut Context) -> Checked {
    for (position, release) in repo.releases.iter_mut().enumerate() {
        context.ids.fill(&mut release.id, format_args!("{} releases", repo.full_name), position);
        context.person(&mut release.author);
        if release.target.is_empty() {
            release.target.clone_from(&repo.default_branch);
        }
        release.created_at.fill(release.published_at.unwrap_or(repo.created_at));
        release.published_at = (!release.draft).then(|| release.published_at.unwrap_or(release.created_at));
        let defaults = (release.id, &*release.author, release.published_at.unwrap_or(release.created_at));
        complete_assets(&mut release.assets, "assets", defaults, context)
            .map_err(|mistake| mistake.under(format_args!("releases[{position}]")))?;
    }
    complete_assets(&mut repo.attachments, "attachments", (repo.id, "", repo.created_at), context)
}

/// `key` names the list, in the record with the id `owner`.
fn complete_assets(
    list: &mut [Asset],
    key: &str,
    (owner, uploader, created_at): (u64, &str, Time),
    context: &mut Context,
) -> Checked {
    for (position, asset) in list.iter_mut().enumerate() {
        context.ids.fill(&mut asset.id, format_args!("{owner} {key}"), position);
        if asset.uploader.is_empty() {
            uploader.clone_into(&mut asset.uploader);
        }
        context.person(&mut asset.uploader);
        asset.created_at.fill(created_at);
        asset.updated_at.fill(asset.created_at);
        if asset.content_type.is_empty() {
            asset.content_type = "application/octet-stream".into();
        }
        if asset.text.is_some() || asset.sha256.is_empty() {
            let text = asset.text.get_or_insert_default();
            (asset.sha256, asset.size) = (assets::sha256(text.as_bytes()), text.len() as u64);
        } else if !assets::is_sha256(&asset.sha256) {
            return mistake(format!("{key}[{position}].sha256"), "a hash is 64 hexadecimal digits");
        }
    }
    Ok(())
}
