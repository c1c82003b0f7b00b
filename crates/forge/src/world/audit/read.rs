//! Reading the log, one line at a time.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind};

use super::Entry;
use crate::world::{AtPath, Error, World};

/// Quotes inside a JSON string are escaped, so no command can hold these bytes.
const ENTRY_START: &[u8] = b"{\"time\":";

/// Visits each entry, oldest first, and returns how many lines were damaged.
///
/// A crash or a full disk can tear a line, and the next entry then continues it. That entry is read.
pub fn read<E: From<Error>>(world: &World, mut visit: impl FnMut(Entry) -> Result<(), E>) -> Result<u64, E> {
    let path = world.audit_path();
    let log = match File::open(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
        log => log.at(&path)?,
    };
    let mut damaged = 0;
    for line in BufReader::with_capacity(1 << 16, log).split(b'\n') {
        let line = line.at(&path)?;
        if line.trim_ascii().is_empty() {
            continue;
        }
        let entry = serde_json::from_slice(&line).ok().or_else(|| {
            damaged += 1;
            serde_json::from_slice(&line[memchr::memmem::rfind(&line, ENTRY_START)?..]).ok()
        });
        entry.map(&mut visit).transpose()?;
    }
    Ok(damaged)
}
