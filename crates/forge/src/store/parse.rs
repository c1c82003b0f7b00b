//! From the text of `db.json` to complete records, or to the place and cause of a mistake.

use std::path::Path;

use serde_json::Value;

use super::complete::{Mistake, complete};
use super::{migrate, place, tidy};
use crate::records::Db;
use crate::world::{Error, Result, World};

/// `world` supplies the refs that a hand-written file leaves out.
pub fn parse(path: &Path, bytes: &[u8], world: Option<&World>) -> Result<Db> {
    let mut db = parse_in_own_format(path, bytes, world)?;
    migrate::to_current(&mut db);
    Ok(db)
}

/// A file that names no format is of the present one.
pub(super) fn parse_in_own_format(path: &Path, bytes: &[u8], world: Option<&World>) -> Result<Db> {
    let damaged = |line, cause| Error::Damaged { path: path.to_owned(), line, cause };
    let text = str::from_utf8(bytes)
        .map_err(|error| {
            damaged(place::line_at(bytes, error.valid_up_to()), "this is not UTF-8 text; save the file as UTF-8".into())
        })?
        .trim_start_matches('\u{feff}');
    let located = |mistake: Mistake| damaged(place::line_of(text, &mistake), mistake.to_string());

    // Nearly every load is of a file in standin's own form, which needs no tree in between.
    let (mut db, moves) = match serde_json::from_str(text) {
        Ok(db) => (db, tidy::Moves::default()),
        Err(_) => {
            let mut top = place::parse_without_repeats(text)
                .map_err(|error| damaged(error.line(), place::cause(text, &error)))?;
            let moves = tidy::world(&mut top).map_err(located)?;
            (read(&top).map_err(|mistake| located(moves.undo(mistake)))?, moves)
        }
    };
    complete(&mut db, world).map_err(|mistake| located(moves.undo(mistake)))?;
    Ok(db)
}

fn read(top: &Value) -> std::result::Result<Db, Mistake> {
    serde_path_to_error::deserialize(top).map_err(|error| {
        let place = error.path().to_string();
        let cause = error.inner().to_string();
        let place = if place == "." { String::new() } else { place };
        let cause = misspelling(&cause, !place.contains(['.', '['])).unwrap_or_else(|| {
            cause
                .replace("missing field", "missing key")
                .replace("expected u64", "expected a whole number")
                .replace("expected a sequence", "expected a list")
        });
        Mistake { place, cause }
    })
}

/// Rewords serde's complaint about an unknown key, naming the one that was probably meant.
fn misspelling(complaint: &str, is_at_top: bool) -> Option<String> {
    let (key, expected) = complaint.strip_prefix("unknown field `")?.split_once("`, ")?;
    let own_keys = if is_at_top { Db::OWN_KEYS } else { &[] };
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).chain(own_keys.iter().copied()).collect();
    let nearest = known.iter().map(|name| (strsim::damerau_levenshtein(name, key), name)).min();
    Some(match nearest.filter(|(distance, _)| *distance <= 1 + key.len() / 4) {
        Some((_, name)) => format!("unknown key {key:?}; did you mean {name:?}?"),
        None => format!("unknown key {key:?}; the keys here are {}", known.join(", ")),
    })
}
