//! The key that secrets are sealed to. Only a world that executes jobs has one that opens anything.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

use crate::settings::LARGEST_VALUE;
use crate::world::World;
use crate::world::tokens::Tokens;
use crate::{Error, Result, View};

pub struct PublicKey {
    pub id: &'static str,
    /// In base64.
    pub key: String,
}

pub(crate) struct SecretKey(crypto_box::SecretKey);

impl SecretKey {
    /// It follows from `token.key`, so it is in no state or snapshot.
    pub fn of(world: &World) -> Result<Self> {
        Ok(Self(Tokens::load(world)?.derive_key("sealed secrets").into()))
    }

    /// None unless `sealed` is the base64 of a box for this key.
    pub fn open(&self, sealed: &str) -> Option<String> {
        let value = self.0.unseal(&BASE64_STANDARD.decode(sealed).ok()?).ok()?;
        Some(String::from_utf8_lossy(&value).into_owned())
    }
}

impl View {
    pub fn public_key(&self) -> Result<PublicKey> {
        if self.world().executes_jobs() {
            let key = BASE64_STANDARD.encode(SecretKey::of(self.world())?.0.public_key());
            return Ok(PublicKey { id: "3380204578043523367", key });
        }
        // A hash serves as the key, so that nobody has the private one.
        let mut key = Sha256::digest("a key that opens nothing");
        key[31] &= 0x7f;
        Ok(PublicKey { id: "3380204578043523366", key: BASE64_STANDARD.encode(key) })
    }

    /// What is kept of a secret's sealed value.
    pub(crate) fn sealed_to_keep(&self, sealed: &str) -> Result<Option<String>> {
        if !self.world().executes_jobs() {
            return Ok(None);
        }
        match SecretKey::of(self.world())?.open(sealed) {
            None => Err(Error::Unprocessable(
                "Bad request - validation failed due to an improperly encrypted secret".into(),
            )),
            Some(value) if value.len() > LARGEST_VALUE => Err(Error::Unprocessable("Value is too large.".into())),
            Some(_) => Ok(Some(sealed.into())),
        }
    }
}
