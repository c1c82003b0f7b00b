//! The contents of release assets: files named by their hash, written once and never changed.

use std::fs;
use std::io::Write;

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
    let (dir, hash) = (world.assets_dir(), sha256(content));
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

pub fn read(view: &crate::View, asset: &Asset) -> Result<Vec<u8>> {
    if let Some(text) = &asset.text {
        return Ok(text.clone().into_bytes());
    }
    let path = view.world().assets_dir().join(&asset.sha256);
    Ok(fs::read(&path).at(&path)?)
}
