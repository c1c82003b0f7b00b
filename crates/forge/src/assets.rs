//! The contents of release assets, logs, artifacts and caches: files named by their hash, written once and never changed.

use std::fs;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use sha2::{Digest, Sha256};

use super::Result;
use super::records::Asset;
use crate::world::tokens::hex;
use crate::world::{AtPath, World};

pub fn sha256(content: &[u8]) -> String {
    hex(&Sha256::digest(content))
}

pub(super) fn is_sha256(text: &str) -> bool {
    text.len() == 64 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Puts `content` safely on the disk, so that `db.json` may name it, and returns its hash.
pub(super) fn store(world: &World, content: &[u8]) -> Result<String> {
    let dir = world.assets_dir();
    let hash = sha256(content);
    let path = dir.join(&hash);
    fs::create_dir_all(&dir).at(&dir)?;
    // Writers take turns, so each can use the draft that a killed one has left.
    let draft = dir.join(".new");
    fs::remove_file(&draft).ok();
    let written =
        fs::File::create_new(&draft).and_then(|mut file| file.write_all(content).and_then(|()| file.sync_all()));
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft))).at(&path)?;
    fs::File::open(&dir).and_then(|dir| dir.sync_all()).at(&dir)?;
    Ok(hash)
}

/// The same for content of any size, without the world's lock. The draft is made in `scratch`. Also returns the size.
pub(super) fn store_from(world: &World, scratch: &Path, content: &mut dyn Read) -> Result<(String, u64)> {
    let dir = world.assets_dir();
    let mut store = || -> io::Result<_> {
        let mut draft = tempfile::NamedTempFile::new_in(scratch)?;
        let size = io::copy(content, &mut draft)?;
        draft.rewind()?;
        let mut hasher = Sha256::new();
        let mut piece = vec![0; 64 << 10];
        while let length @ 1.. = draft.read(&mut piece)? {
            hasher.update(&piece[..length]);
        }
        let hash = hex(&hasher.finalize());
        draft.as_file().sync_all()?;
        fs::create_dir_all(&dir)?;
        draft.persist(dir.join(&hash))?;
        fs::File::open(&dir)?.sync_all()?;
        Ok((hash, size))
    };
    Ok(store().at(&dir)?)
}

pub(super) fn open(world: &World, hash: &str) -> Result<fs::File> {
    match fs::File::open(world.assets_dir().join(Some(hash).filter(|hash| is_sha256(hash)).unwrap_or("none"))) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(crate::Error::Gone("Its content is gone.".into())),
        opened => Ok(opened.at(world.assets_dir())?),
    }
}

pub fn read(view: &crate::View, asset: &Asset) -> Result<Vec<u8>> {
    if let Some(text) = &asset.text {
        return Ok(text.clone().into_bytes());
    }
    let path = view.world().assets_dir().join(&asset.sha256);
    Ok(fs::read(&path).at(&path)?)
}
