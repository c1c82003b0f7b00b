//! Pictures and videos that are uploaded to be shown in an issue, a pull request or a comment.

use super::records::{Asset, RepoId};
use super::{Allowed, Change, ChangeKind, Error, Intent, Result, Tx, View, assets};

/// Each extension that can be attached, with its media type.
const MEDIA_TYPES: &str = "png image/png,jpg image/jpeg,jpeg image/jpeg,gif image/gif,webp image/webp,\
    svg image/svg+xml,mp4 video/mp4,mov video/quicktime,webm video/webm";

/// Returns what its address ends in.
pub struct Attach<'a> {
    pub repo: RepoId,
    pub name: &'a str,
    pub content_type: &'a str,
    pub content: &'a [u8],
}

impl Change for Attach<'_> {
    type Output = String;

    fn intent(&self, view: &View) -> Result<Intent> {
        // To those who may not upload, GitHub says that there is no such place.
        if !view.may(view.repo_by_id(self.repo)?, ChangeKind::Attachment, None) {
            return Err(Error::not_found());
        }
        Ok(Intent::on_repo(ChangeKind::Attachment, self.repo, format!("attachment {}", self.name)))
    }

    fn perform(self, tx: &mut Tx, _: Allowed<Self>) -> Result<String> {
        self.check()?;
        let attachment = Asset {
            name: self.name.to_owned(),
            id: tx.new_id(),
            content_type: self.content_type.to_owned(),
            sha256: assets::store(tx.world(), self.content)?,
            size: self.content.len() as u64,
            uploader: tx.actor()?,
            created_at: tx.now(),
            updated_at: tx.now(),
            ..Asset::default()
        };
        let uuid = uuid(&attachment);
        tx.repo_mut(self.repo)?.attachments.push(attachment);
        Ok(uuid)
    }
}

impl Attach<'_> {
    fn check(&self) -> Result<()> {
        let extension = self.name.rsplit_once('.').unwrap_or_default().1.to_lowercase();
        let largest = if self.content_type.starts_with("video/") { 100 << 20 } else { 10 << 20 };
        let (field, message) = match () {
            () if !MEDIA_TYPES.split(',').any(|pair| pair.split_once(' ') == Some((&extension, self.content_type))) => {
                ("content_type", "content_type is not included in the list")
            }
            () if self.name.len() > 255 => ("name", "name is too long"),
            () if !(1..=largest).contains(&self.content.len()) => ("size", "size is not included in the list"),
            () => return Ok(()),
        };
        Err(Error::invalid("UserAsset", field, "custom", message))
    }
}

/// It follows from the record, so that the same commands give the same address.
fn uuid(attachment: &Asset) -> String {
    let hash = assets::sha256(format!("{} {}", attachment.id, attachment.sha256).as_bytes());
    format!("{}-{}-4{}-8{}-{}", &hash[..8], &hash[8..12], &hash[12..15], &hash[15..18], &hash[18..30])
}

impl View {
    /// The attachment whose address ends in `wanted`, if the user can see its repository.
    pub fn attachment(&self, wanted: &str) -> Result<&Asset> {
        let mut all = self.repos().flat_map(|repo| &repo.attachments);
        all.find(|attachment| uuid(attachment) == wanted).ok_or_else(Error::not_found)
    }
}
