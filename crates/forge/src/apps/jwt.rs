//! The JSON Web Tokens with which an App proves itself, checked as GitHub checks them.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use jiff::Timestamp;
use ring::signature::{RSA_PKCS1_2048_8192_SHA256, UnparsedPublicKey};
use serde_json::Value;

use crate::records::{Db, GithubApp};
use crate::world;
use crate::{Forge, Identity};

// Clients match these, to correct for their clock.
pub const UNDECODABLE: &str = "A JSON web token could not be decoded";
pub const NO_SUCH_APP: &str = "Integration not found";
const BAD_ISSUER: &str = "'Issuer' claim ('iss') must be an Integer";
const BAD_ISSUE_TIME: &str =
    "'Issued at' claim ('iat') must be an Integer representing the time that the assertion was issued";
const EXPIRED: &str = "'Expiration time' claim ('exp') must be a numeric value representing the future time at which the assertion expires";
const TOO_LONG: &str = "'Expiration time' claim ('exp') is too far in the future";
const MOST_SECONDS: f64 = 600.0;

pub(crate) fn is_jwt(token: &str) -> bool {
    token.matches('.').count() == 2
}

/// The App's public key as DER, or what is wrong with it.
pub(super) fn key_of(app: &GithubApp) -> Result<Vec<u8>, String> {
    let key = pem::parse(&app.public_key).ok().filter(|key| key.tag() == "RSA PUBLIC KEY");
    key.map(pem::Pem::into_contents)
        .ok_or_else(|| "public_key must be an RSA PUBLIC KEY, as `openssl rsa -RSAPublicKey_out` writes it".into())
}

impl Forge {
    /// The App signs by the machine's clock, so the world's does not count here.
    pub(crate) fn identify_app(&self, jwt: &str) -> world::Result<Identity> {
        Ok(match signer(&*self.store().load()?, jwt, Timestamp::now().as_second()) {
            Ok(app) => Identity::App { id: app.id, login: app.login() },
            Err(fault) => Identity::BadJwt(fault),
        })
    }
}

fn signer<'a>(db: &'a Db, jwt: &str, now: i64) -> Result<&'a GithubApp, &'static str> {
    let (signed, signature) = jwt.rsplit_once('.').ok_or(UNDECODABLE)?;
    let (header, claims) = signed.split_once('.').ok_or(UNDECODABLE)?;
    let claims = json(claims)?;
    if json(header)?["alg"] != "RS256" {
        return Err(UNDECODABLE);
    }
    let app = issuer(db, &claims["iss"])?;
    let key = UnparsedPublicKey::new(&RSA_PKCS1_2048_8192_SHA256, key_of(app).map_err(|_| UNDECODABLE)?);
    key.verify(signed.as_bytes(), &decoded(signature)?).map_err(|_| UNDECODABLE)?;

    claims["iat"].as_i64().filter(|issued| *issued <= now).ok_or(BAD_ISSUE_TIME)?;
    let left = claims["exp"].as_f64().map(|end| end - now as f64).filter(|left| *left > 0.0).ok_or(EXPIRED)?;
    if left > MOST_SECONDS { Err(TOO_LONG) } else { Ok(app) }
}

/// By its id, as a number or as text, or by its client id.
fn issuer<'a>(db: &'a Db, claim: &Value) -> Result<&'a GithubApp, &'static str> {
    match claim.as_u64().or_else(|| claim.as_str()?.parse().ok()) {
        Some(id) => db.app_by_id(id).ok_or(NO_SUCH_APP),
        None => db.apps.iter().find(|app| *claim == app.client_id()).ok_or(BAD_ISSUER),
    }
}

fn decoded(part: &str) -> Result<Vec<u8>, &'static str> {
    BASE64_URL_SAFE_NO_PAD.decode(part.trim_end_matches('=')).map_err(|_| UNDECODABLE)
}

fn json(part: &str) -> Result<Value, &'static str> {
    serde_json::from_slice(&decoded(part)?).map_err(|_| UNDECODABLE)
}
