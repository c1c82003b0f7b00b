//! Users' tokens: each is a login, signed with the world's random key.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::OpenOptionsExt;

use sha2::{Digest, Sha256};

use super::{AtPath, Result, World};

/// Tells a world's tokens from real ones.
pub const PREFIX: &str = "standin_";
/// Those of [`bots`](crate::bots), which are not signed but looked up.
pub const BOT_PREFIX: &str = "standin_bot_";
pub(super) const KEY_FILE: &str = "token.key";
const SIGNATURE_BYTES: usize = 16;

pub struct Tokens {
    key: Vec<u8>,
}

impl Tokens {
    pub fn create_key(world: &World) -> Result<()> {
        let path = world.dir().join(KEY_FILE);
        let mut key = [0; 32];
        getrandom::fill(&mut key).map_err(io::Error::other).at(&path)?;
        let mut file = File::options().write(true).create_new(true).mode(0o600).open(&path).at(&path)?;
        file.write_all(hex(&key).as_bytes()).at(&path)
    }

    pub fn load(world: &World) -> Result<Self> {
        let path = world.dir().join(KEY_FILE);
        let key = fs::read(&path).at(&path)?;
        if key.len() < 32 {
            return Err(io::Error::other("the key is too short")).at(&path);
        }
        Ok(Self { key })
    }

    pub fn issue(&self, login: &str) -> String {
        let signature = Sha256::new().chain_update(&self.key).chain_update(login).finalize();
        format!("{PREFIX}{}{}", hex(&signature[..SIGNATURE_BYTES]), hex(login.as_bytes()))
    }

    /// A key of the world's own for another purpose, which must be no possible login.
    pub(crate) fn derive_key(&self, purpose: &str) -> [u8; 32] {
        Sha256::new().chain_update(purpose).chain_update(&self.key).finalize().into()
    }

    /// The login that this world issued `token` to.
    pub fn owner(&self, token: &str) -> Option<String> {
        let digits = token.strip_prefix(PREFIX)?.get(SIGNATURE_BYTES * 2..)?;
        let byte = |at| u8::from_str_radix(digits.get(at..at + 2)?, 16).ok();
        let login = String::from_utf8((0..digits.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()?;
        // Comparing hashes keeps the time taken from telling how much of a guess was right.
        (Sha256::digest(self.issue(&login)) == Sha256::digest(token)).then_some(login)
    }
}

pub fn hex(bytes: &[u8]) -> String {
    let digits = bytes.iter().flat_map(|byte| [byte >> 4, byte & 15]);
    digits.map(|digit| char::from(b"0123456789abcdef"[usize::from(digit)])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_names_its_owner_in_its_own_world_only() {
        let ours = Tokens { key: vec![1; 32] };
        let theirs = Tokens { key: vec![2; 32] };
        let token = ours.issue("sam");
        assert_eq!(ours.owner(&token).as_deref(), Some("sam"));
        assert_eq!(theirs.owner(&token), None);
        assert_eq!(ours.owner(&token.replace(&hex(b"sam"), &hex(b"maria"))), None);
        assert_eq!(ours.owner("standin_é"), None);
    }
}
