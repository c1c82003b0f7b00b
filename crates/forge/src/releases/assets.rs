//! The files attached to a release.

use super::changes::intent_on;
use crate::records::{Asset, Release, RepoId};
use crate::{Allowed, Change, Error, Intent, Result, Tx, View, assets};

const MOST_ASSETS: usize = 1000;

/// Returns the asset's id.
pub struct UploadAsset<'a> {
    pub repo: RepoId,
    pub release: u64,
    pub name: &'a str,
    pub label: Option<&'a str>,
    pub content_type: &'a str,
    pub content: &'a [u8],
}

impl Change for UploadAsset<'_> {
    type Output = u64;

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, self.repo, self.release)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<u64> {
        let release = tx.release(tx.repo_by_id(self.repo)?, self.release)?;
        let name = free_name(release, self.name, None)?;
        if release.assets.len() >= MOST_ASSETS {
            return Err(Error::invalid(
                "ReleaseAsset",
                "file_count",
                "custom",
                "file_count limited to 1000 assets per release",
            ));
        }
        if self.content.is_empty() {
            return Err(Error::invalid("ReleaseAsset", "size", "custom", "size must be greater than or equal to 1"));
        }
        let id = tx.new_id();
        let asset = Asset {
            name,
            id,
            label: self.label.map(str::to_owned),
            content_type: self.content_type.to_owned(),
            sha256: assets::store(tx.world(), self.content)?,
            size: self.content.len() as u64,
            uploader: tx.actor()?,
            created_at: tx.now(),
            updated_at: tx.now(),
            ..Asset::default()
        };
        tx.repo_mut(self.repo)?.release_mut(self.release)?.assets.push(asset);
        Ok(id)
    }
}

pub struct EditAsset {
    pub repo: RepoId,
    pub id: u64,
    pub name: Option<String>,
    pub label: Option<String>,
}

impl Change for EditAsset {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, self.repo, release_of(view, self.repo, self.id)?)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let (release, old) = tx.asset(tx.repo_by_id(self.repo)?, self.id)?;
        let name = self.name.map_or(Ok(old.name.clone()), |name| free_name(release, &name, Some(self.id)))?;
        let label = self.label.or_else(|| old.label.clone());
        let release = release.id;
        let new = Asset { name, label, updated_at: tx.now(), ..old.clone() };
        let assets = &mut tx.repo_mut(self.repo)?.release_mut(release)?.assets;
        *assets.iter_mut().find(|asset| asset.id == self.id).ok_or_else(Error::not_found)? = new;
        Ok(())
    }
}

/// Its content stays on the disk, since an earlier `db.json` may be put back.
pub struct DeleteAsset {
    pub repo: RepoId,
    pub id: u64,
}

impl Change for DeleteAsset {
    type Output = ();

    fn intent(&self, view: &View) -> Result<Intent> {
        intent_on(view, self.repo, release_of(view, self.repo, self.id)?)
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<()> {
        let release = release_of(tx, self.repo, self.id)?;
        tx.repo_mut(self.repo)?.release_mut(release)?.assets.retain(|asset| asset.id != self.id);
        Ok(())
    }
}

fn release_of(view: &View, repo: RepoId, asset: u64) -> Result<u64> {
    Ok(view.asset(view.repo_by_id(repo)?, asset)?.0.id)
}

/// `wanted` as GitHub would store it, unless an asset other than `own` has that name.
fn free_name(release: &Release, wanted: &str, own: Option<u64>) -> Result<String> {
    let name = plain_name(wanted);
    if name.is_empty() || name.len() > 255 {
        return Err(Error::invalid("ReleaseAsset", "name", "invalid", "name is invalid"));
    }
    if release.assets.iter().any(|asset| asset.name.eq_ignore_ascii_case(&name) && Some(asset.id) != own) {
        return Err(Error::invalid("ReleaseAsset", "name", "already_exists", "name already exists"));
    }
    Ok(name)
}

/// Each run of special characters becomes one dot, so that a name is never a path.
fn plain_name(name: &str) -> String {
    let is_kept = |symbol: char| symbol.is_ascii_alphanumeric() || "-_+@".contains(symbol);
    let words: Vec<_> = name.split(|symbol| !is_kept(symbol)).filter(|word| !word.is_empty()).collect();
    let prefix = if name.starts_with('.') && !words.is_empty() { "default." } else { "" };
    format!("{prefix}{}", words.join("."))
}

#[cfg(test)]
mod tests {
    use super::plain_name;

    #[test]
    fn names_are_made_plain_as_on_github() {
        let names = ["shop 1.0 (beta).tar.gz", "../../etc/passwd", ".env", ".."].map(plain_name);
        assert_eq!(names, ["shop.1.0.beta.tar.gz", "default.etc.passwd", "default.env", ""]);
    }
}
