//! Releases: who sees which, their order, and which is the latest.

mod assets;
mod changes;
mod notes;

use std::convert::Infallible;

pub use assets::{DeleteAsset, EditAsset, UploadAsset};
pub(super) use changes::tag_deleted;
pub use changes::{CreateRelease, DeleteRelease, EditRelease, MakeLatest, ReleaseFields};
pub use notes::NotesRequest;

use super::records::{Asset, Release, Repo};
use super::{Error, NodeId, NodeKind, Result, Role, View};

impl Repo {
    /// The release marked as the latest, else the newest full one, the higher version of a tie.
    pub fn latest_release(&self) -> Option<&Release> {
        let full = self.releases.iter().filter(|release| release.is_full());
        full.max_by_key(|release| (release.latest, release.created_at, version(&release.tag)))
    }

    /// The published release of `tag`.
    pub fn published_release(&self, tag: &str) -> Option<&Release> {
        self.releases.iter().find(|release| release.tag == tag && !release.draft)
    }

    fn release_mut(&mut self, id: u64) -> Result<&mut Release> {
        self.releases.iter_mut().find(|release| release.id == id).ok_or_else(Error::not_found)
    }
}

impl Asset {
    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::ReleaseAsset, repo.id, self.id)
    }
}

impl Release {
    pub fn assets_by_name(&self) -> Vec<&Asset> {
        let mut assets: Vec<_> = self.assets.iter().collect();
        assets.sort_by_cached_key(|asset| asset.name.to_lowercase());
        assets
    }

    pub fn node_id(&self, repo: &Repo) -> NodeId {
        NodeId::in_repo(NodeKind::Release, repo.id, self.id)
    }

    /// What its addresses have in place of a tag: a draft's may not exist.
    pub fn slug(&self) -> String {
        if !self.draft {
            return self.tag.clone();
        }
        format!("untagged-{:.20}", super::assets::sha256(&self.id.to_be_bytes()))
    }
}

#[derive(Clone, Copy, Hash)]
pub enum ReleaseOrder {
    Created,
    DraftsAsNewest,
    Name,
}

impl View {
    /// The newest first. Only those who can push see drafts.
    pub fn releases<'a>(&self, repo: &'a Repo) -> impl ExactSizeIterator<Item = &'a Release> + use<'a> {
        self.releases_by(repo, ReleaseOrder::Created, true)
    }

    pub fn releases_by<'a>(
        &self,
        repo: &'a Repo,
        order: ReleaseOrder,
        descending: bool,
    ) -> impl ExactSizeIterator<Item = &'a Release> + use<'a> {
        let sees_drafts = self.has_access(repo, Role::Write, crate::Part::Code, crate::Level::Write);
        self.arranged("releases", (repo.id, order, descending), &repo.releases, move |releases| {
            releases.retain(|release| sees_drafts || !release.draft);
            releases.sort_by_key(|release| release.created_at);
            match order {
                ReleaseOrder::Created => {}
                ReleaseOrder::DraftsAsNewest => releases.sort_by_key(|release| release.draft),
                ReleaseOrder::Name => {
                    releases.sort_by_key(|release| release.record.name.as_ref().unwrap_or(&release.record.tag));
                }
            }
            if descending {
                releases.reverse();
            }
        })
    }

    /// For asking of each release in a list.
    pub fn is_latest(&self, repo: &Repo, release: &Release) -> bool {
        let find = || Ok::<_, Infallible>(Vec::from_iter(repo.latest_release().map(|latest| latest.id)));
        let Ok(latest) = self.remembered("latest release", repo.id, find);
        latest.contains(&release.id)
    }

    pub fn release<'a>(&self, repo: &'a Repo, id: u64) -> Result<&'a Release> {
        self.releases(repo).find(|release| release.id == id).ok_or_else(Error::not_found)
    }

    /// The published release of `tag`, else a draft that is to have it.
    pub fn release_of_tag<'a>(&self, repo: &'a Repo, tag: &str) -> Option<&'a Release> {
        repo.published_release(tag).or_else(|| self.releases(repo).find(|release| release.tag == tag))
    }

    pub fn asset<'a>(&self, repo: &'a Repo, id: u64) -> Result<(&'a Release, &'a Asset)> {
        let find = |release: &'a Release| Some((release, release.assets.iter().find(|asset| asset.id == id)?));
        self.releases(repo).find_map(find).ok_or_else(Error::not_found)
    }
}

/// The numbers in a tag, to compare as a version.
fn version(tag: &str) -> Vec<u64> {
    tag.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}
