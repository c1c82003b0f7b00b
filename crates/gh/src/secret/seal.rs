//! Encrypts a secret's value as GitHub asks: in a sealed box of libsodium.

use base64::prelude::{BASE64_STANDARD, Engine};
use crypto_box::PublicKey;
use crypto_box::aead::rand_core::{self, CryptoRng, RngCore, impls};
use sha2::{Digest, Sha256};

use crate::{Context, Error, Result};

/// `key` and the result are in base64.
pub fn seal(gh: &Context, key: &str, value: &[u8]) -> Result<String> {
    // With the clock fixed, the same command must print the same bytes.
    let mut seed: [u8; 32] = Sha256::new().chain_update(key).chain_update(value).finalize().into();
    if !gh.surroundings()?.is_clock_fixed {
        getrandom::fill(&mut seed).map_err(Error::new)?;
    }
    seal_from(seed, key, value).ok_or_else(|| Error::new("failed to decode public key"))
}

fn seal_from(seed: [u8; 32], key: &str, value: &[u8]) -> Option<String> {
    let key = PublicKey::from_slice(&BASE64_STANDARD.decode(key).ok()?).ok()?;
    Some(BASE64_STANDARD.encode(key.seal(&mut Seeded(seed), value).ok()?))
}

/// Gives the box's one-time key, as hashes of a seed.
struct Seeded([u8; 32]);

impl CryptoRng for Seeded {}

impl RngCore for Seeded {
    fn next_u32(&mut self) -> u32 {
        impls::next_u32_via_fill(self)
    }

    fn next_u64(&mut self) -> u64 {
        impls::next_u64_via_fill(self)
    }

    fn fill_bytes(&mut self, bytes: &mut [u8]) {
        for chunk in bytes.chunks_mut(self.0.len()) {
            self.0 = Sha256::digest(self.0).into();
            chunk.copy_from_slice(&self.0[..chunk.len()]);
        }
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), rand_core::Error> {
        self.fill_bytes(bytes);
        Ok(())
    }
}

#[test]
fn the_owner_of_the_key_can_open_the_box() {
    let private = crypto_box::SecretKey::from([7; 32]);
    let sealed = seal_from([1; 32], &BASE64_STANDARD.encode(private.public_key()), b"hunter2").unwrap();
    assert_eq!(private.unseal(&BASE64_STANDARD.decode(sealed).unwrap()).unwrap(), b"hunter2");
}
