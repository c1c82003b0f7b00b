//! A delivery's body, headers and signatures.

use std::io;

use ring::hmac;

use super::{Request, Summary};
use crate::Result;
use crate::records::{BodyFormat, Hook};
use crate::world::AtPath;
use crate::world::tokens::hex;

/// Random, since receivers take a repeated one for a repeated event, also after a reset.
pub fn new_guid() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| io::Error::other(error.to_string())).at("the random source")?;
    bytes[6] = bytes[6] & 0x0f | 0x40;
    bytes[8] = bytes[8] & 0x3f | 0x80;
    Ok([0..4, 4..6, 6..8, 8..10, 10..16].map(|part| hex(&bytes[part])).join("-"))
}

/// It holds signatures and no secret.
pub fn request(hook: &Hook, (target_type, target_id): (&str, u64), summary: Summary, payload: String) -> Request {
    let content_type = match hook.content_type {
        BodyFormat::Json => "application/json",
        BodyFormat::Form => "application/x-www-form-urlencoded",
    };
    let headers = [
        ("Accept", "*/*".to_owned()),
        ("Content-Type", content_type.into()),
        ("User-Agent", "GitHub-Hookshot/standin".into()),
        ("X-GitHub-Delivery", summary.guid.clone()),
        ("X-GitHub-Event", summary.event.clone()),
        ("X-GitHub-Hook-ID", hook.id.to_string()),
        ("X-GitHub-Hook-Installation-Target-ID", target_id.to_string()),
        ("X-GitHub-Hook-Installation-Target-Type", target_type.into()),
    ];
    let mut request = Request {
        summary,
        url: hook.url.clone(),
        insecure_ssl: hook.insecure_ssl,
        format: hook.content_type,
        headers: headers.into_iter().map(|(name, value)| (name.to_owned(), value)).collect(),
        payload,
    };
    if let Some(secret) = &hook.secret {
        let body = request.body();
        let sign = |algorithm| hex(hmac::sign(&hmac::Key::new(algorithm, secret.as_bytes()), body.as_bytes()).as_ref());
        request.headers.extend([
            ("X-Hub-Signature".into(), format!("sha1={}", sign(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY))),
            ("X-Hub-Signature-256".into(), format!("sha256={}", sign(hmac::HMAC_SHA256))),
        ]);
    }
    request
}

impl Request {
    pub fn body(&self) -> String {
        match self.format {
            BodyFormat::Json => self.payload.clone(),
            BodyFormat::Form => {
                form_urlencoded::Serializer::new(String::new()).append_pair("payload", &self.payload).finish()
            }
        }
    }
}
