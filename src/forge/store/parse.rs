//! From the text of `db.json` to complete records, or to the place and cause of a mistake.

use std::path::Path;

use super::complete::complete;
use crate::forge::records::Db;
use crate::world::{Error, Result, World};

pub fn parse(path: &Path, text: &[u8], world: Option<&World>) -> Result<Db> {
    let damaged = |line, cause| Error::Damaged {
        path: path.to_owned(),
        line,
        cause,
    };
    let mut db: Db =
        serde_json::from_slice(text).map_err(|error| damaged(error.line(), error.to_string()))?;
    complete(&mut db, world)
        .map_err(|mistake| damaged(1, format!("{}: {}", mistake.place, mistake.cause)))?;
    Ok(db)
}
