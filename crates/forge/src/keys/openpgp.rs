//! The facts that GitHub lists of an OpenPGP public key of version 4 (RFC 4880). No signature is verified.

use base64::prelude::{BASE64_STANDARD, Engine};
use ring::digest::{SHA1_FOR_LEGACY_USE_ONLY, digest};

use crate::Time;

const BEGIN: &str = "-----BEGIN PGP PUBLIC KEY BLOCK-----";
const END: &str = "-----END PGP PUBLIC KEY BLOCK-----";

const SIGNATURE: u8 = 2;
const PRIMARY_KEY: u8 = 6;
const USER_ID: u8 = 13;
const SUBKEY: u8 = 14;
const SECRET_KEYS: [u8; 2] = [5, 7];

pub struct Certificate {
    pub primary: PublicKey,
    pub subkeys: Vec<PublicKey>,
    pub emails: Vec<String>,
    /// The block alone.
    pub armored: String,
}

pub struct PublicKey {
    pub key_id: String,
    /// Its packet in base64.
    pub packet: String,
    pub expires_at: Option<Time>,
    pub is_revoked: bool,
    created_at: i64,
    flags: u8,
}

impl Certificate {
    pub fn parse(text: &str) -> Option<Self> {
        let (inside, _) = text.split_once(BEGIN)?.1.split_once(END)?;
        let is_data = |line: &&str| !line.contains(':') && !line.starts_with('=');
        let digits: String = inside.lines().map(str::trim).filter(is_data).collect();
        let bytes = BASE64_STANDARD.decode(digits).ok()?;
        let mut keys = Vec::<PublicKey>::new();
        let mut emails = Vec::new();
        let mut rest = &bytes[..];
        while !rest.is_empty() {
            match take_packet(&mut rest)? {
                (PRIMARY_KEY, body) if keys.is_empty() => keys.push(PublicKey::parse(PRIMARY_KEY, body)?),
                (tag, _) if keys.is_empty() || tag == PRIMARY_KEY || SECRET_KEYS.contains(&tag) => return None,
                (SUBKEY, body) => keys.push(PublicKey::parse(SUBKEY, body)?),
                (USER_ID, body) => emails.extend(email(&String::from_utf8_lossy(body))),
                (SIGNATURE, body) => keys.last_mut()?.note_signature(body)?,
                _ => {}
            }
        }
        let mut keys = keys.into_iter();
        Some(Self {
            primary: keys.next()?,
            subkeys: keys.collect(),
            emails,
            armored: format!("{BEGIN}{inside}{END}\n"),
        })
    }
}

fn email(user_id: &str) -> Option<String> {
    let address = user_id.rsplit('<').next()?.trim_end_matches('>');
    address.contains('@').then(|| address.to_owned())
}

impl PublicKey {
    fn parse(tag: u8, body: &[u8]) -> Option<Self> {
        let created_at = number(body.strip_prefix(&[4])?.get(..4)?);
        let length = u16::try_from(body.len()).ok()?.to_be_bytes();
        let fingerprint = digest(&SHA1_FOR_LEGACY_USE_ONLY, &[&[0x99], &length[..], body].concat());
        Some(Self {
            key_id: fingerprint.as_ref()[12..].iter().map(|byte| format!("{byte:02X}")).collect(),
            packet: BASE64_STANDARD.encode([&[0xc0 | tag], &encoded_length(body.len())[..], body].concat()),
            expires_at: None,
            is_revoked: false,
            created_at: created_at as i64,
            flags: 0,
        })
    }

    /// A signature that follows a key can revoke it, and say what it is for and how long it lasts.
    fn note_signature(&mut self, body: &[u8]) -> Option<()> {
        let [4, kind, _, _, rest @ ..] = body else {
            return Some(());
        };
        self.is_revoked |= matches!(kind, 0x20 | 0x28);
        let mut subpackets = rest.get(2..)?.get(..number(&rest[..2]))?;
        while !subpackets.is_empty() {
            let length = take_length(&mut subpackets)?;
            let (kind, data) = subpackets.split_off(..length)?.split_first()?;
            match (kind & 0x7f, data) {
                (9, [_, _, _, _]) => {
                    let lifetime = number(data) as i64;
                    self.expires_at = (lifetime > 0).then_some(Time(self.created_at + lifetime));
                }
                (27, [flags, ..]) => self.flags = *flags,
                _ => {}
            }
        }
        Some(())
    }

    /// Whether it can certify, sign, encrypt messages and encrypt storage.
    pub fn abilities(&self) -> [bool; 4] {
        [1, 2, 4, 8].map(|bit| self.flags & bit != 0)
    }
}

fn take_packet<'a>(bytes: &mut &'a [u8]) -> Option<(u8, &'a [u8])> {
    let (tag, length) = match *bytes.split_off_first()? {
        header @ 0xc0.. => (header & 0x3f, take_length(bytes)?),
        header @ 0x80.. => (header >> 2 & 0xf, number(bytes.split_off(..1_usize << (header & 3))?)),
        _ => return None,
    };
    Some((tag, bytes.split_off(..length)?))
}

fn take_length(bytes: &mut &[u8]) -> Option<usize> {
    Some(match usize::from(*bytes.split_off_first()?) {
        first @ ..192 => first,
        255 => number(bytes.split_off(..4)?),
        first => (first - 192) * 256 + usize::from(*bytes.split_off_first()?) + 192,
    })
}

fn encoded_length(length: usize) -> Vec<u8> {
    match length {
        ..192 => vec![length as u8],
        192..8384 => ((length - 192 + 192 * 256) as u16).to_be_bytes().to_vec(),
        _ => [&[255], &(length as u32).to_be_bytes()[..]].concat(),
    }
}

fn number(big_endian: &[u8]) -> usize {
    big_endian.iter().fold(0, |high, low| high << 8 | usize::from(*low))
}
