//! `Release` and `ReleaseAsset`.

use super::commit::Commit;
use super::git_ref::Ref;
use crate::graphql::prelude::*;
use crate::rest::urls;
use forge::records::{self, Repo};
use forge::releases::ReleaseOrder;
use forge::{NodeId, NodeKind, View, markdown, mentions};

#[derive(Clone, Copy)]
pub struct Release<'a> {
    pub repo: &'a Repo,
    pub release: &'a records::Release,
}

pub fn node<'a>(view: &'a View, id: NodeId) -> forge::Result<Option<Value<'a>>> {
    let repo = view.repo_by_id(id.repo)?;
    if id.kind == NodeKind::Release {
        return Ok(Some(Release { repo, release: view.release(repo, id.id)? }.into()));
    }
    let (release, asset) = view.asset(repo, id.id)?;
    Ok(Some(Asset { of: Release { repo, release }, asset }.into()))
}

pub fn connection<'a>(repo: &'a Repo, f: &Field<'a>) -> Resolved<'a> {
    let (field, is_descending) = f.order().unwrap_or(("CREATED_AT", true));
    let order = if field == "NAME" { ReleaseOrder::Name } else { ReleaseOrder::Created };
    let releases = f.view.releases_by(repo, order, is_descending);
    f.connection(releases, |release| Release { repo, release })
}

impl Object for Release<'_> {
    fn type_name(&self) -> &'static str {
        "Release"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Self { repo, release } = *self;
        let view = f.view;
        Ok(match f.name {
            "id" => release.node_id(repo).into(),
            "databaseId" => release.id.into(),
            "name" => (&release.name).into(),
            "tagName" => (&release.tag).into(),
            "description" => (&release.body).into(),
            "descriptionHTML" => markdown::comment_html(&release.body).into(),
            "author" => view.find_user(&release.author).into(),
            "isDraft" => release.draft.into(),
            "isPrerelease" => release.prerelease.into(),
            "isLatest" => view.is_latest(repo, release).into(),
            "immutable" => false.into(),
            "createdAt" => release.created_at.into(),
            "publishedAt" => release.published_at.into(),
            "updatedAt" => release.updated_at().into(),
            "url" | "resourcePath" => {
                f.link(format_args!("{}/releases/tag/{}", repo.full_name, urls::path(&release.slug())))
            }
            "repository" => repo.into(),
            "tag" => Ref::named(repo, &format!("refs/tags/{}", release.tag)).into(),
            "tagCommit" => repo.tag(&release.tag).map(|sha| Commit::at(view, repo, sha)).into(),
            "mentions" => f.connection(
                view.users().iter().filter(|user| mentions::names_user(&release.body, &user.login)),
                |user| user,
            )?,
            "releaseAssets" => {
                let name = f.str("name");
                let assets =
                    release.assets_by_name().into_iter().filter(|asset| name.is_none_or(|name| asset.name == name));
                f.connection(assets, |asset| Asset { of: *self, asset })?
            }
            _ => return Err(f.gap()),
        })
    }
}

struct Asset<'a> {
    of: Release<'a>,
    asset: &'a records::Asset,
}

impl Object for Asset<'_> {
    fn type_name(&self) -> &'static str {
        "ReleaseAsset"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let Release { repo, release } = self.of;
        let asset = self.asset;
        Ok(match f.name {
            "id" => asset.node_id(repo).into(),
            "name" => (&asset.name).into(),
            "contentType" => (&asset.content_type).into(),
            "size" => asset.size.into(),
            "digest" => format!("sha256:{}", asset.sha256).into(),
            "downloadCount" => asset.downloads.into(),
            "createdAt" => asset.created_at.into(),
            "updatedAt" => asset.updated_at.into(),
            "uploadedBy" => f.view.user(&asset.uploader)?.into(),
            "release" => self.of.into(),
            "url" | "downloadUrl" => {
                let slug = release.slug();
                let name = urls::segment(&asset.name);
                f.link(format_args!("{}/releases/download/{}/{name}", repo.full_name, urls::path(&slug)))
            }
            _ => return Err(f.gap()),
        })
    }
}
