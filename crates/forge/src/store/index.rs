//! The index beside a large `db.json`. Losing it costs only time.
//!
//! It holds a checksum, a JSON line with everything but the issues and pull requests, and then
//! a row of fixed size for each of those.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::issues::{Brief, Issues, Source, Span};
use crate::Time;
use crate::records::{Db, Kind, Repo, State};
use crate::world::storage::{Fingerprint, Opened, companion};

const ROW_BYTES: usize = 7 * 8;

#[derive(Serialize, Deserialize)]
struct Head<D, R> {
    fingerprint: Fingerprint,
    db: D,
    repositories: R,
    /// How many rows each repository's issues, and then its pull requests, have.
    counts: Vec<usize>,
}

/// The records of `file`, if the index is of exactly its content.
pub(super) fn read(file: &Arc<Opened>) -> Option<(Fingerprint, Db)> {
    let bytes = fs::read(companion(file.path(), "index")).ok()?;
    let (sum, body) = bytes.split_first_chunk()?;
    if *sum != checksum(body) {
        return None;
    }
    let (head, rows) = body.split_at(memchr::memchr(b'\n', body)? + 1);
    let head: Head<Db, Vec<Repo>> = serde_json::from_slice(head).ok()?;
    let fingerprint = file.confirm(&head.fingerprint)?;

    let mut db = Db { repositories: head.repositories, ..head.db };
    let (mut rows, mut counts) = (rows.as_chunks().0.iter().map(decode), head.counts.into_iter());
    for repo in db.stored_repos_mut() {
        for &kind in Kind::ALL {
            let source = Source { file: Arc::clone(file), repo: repo.id, kind };
            *repo.of_kind_mut(kind) = Issues::stored(source, rows.by_ref().take(counts.next()?));
        }
    }
    if fingerprint != head.fingerprint {
        // The stamp has settled, so later readers need not hash the file.
        write(file.path(), fingerprint, &db);
    }
    Some((fingerprint, db))
}

/// Indexes records that are attached to the file. A world that cannot be written goes without.
pub(super) fn write(db_path: &Path, fingerprint: Fingerprint, db: &Db) {
    try_write(&companion(db_path, "index"), fingerprint, db).ok();
}

fn try_write(path: &Path, fingerprint: Fingerprint, db: &Db) -> io::Result<()> {
    let lists = || db.stored_repos().flat_map(|repo| [&repo.issues, &repo.pulls]);
    let counts = lists().map(Issues::len).collect();
    let mut body = serde_json::to_vec(&Head { fingerprint, db, repositories: &db.repositories, counts })?;
    body.push(b'\n');
    for entry in lists().flat_map(Issues::entries) {
        let span = entry.span().ok_or(io::ErrorKind::InvalidInput)?;
        body.extend(encode(entry.brief(), span).map(u64::to_le_bytes).as_flattened());
    }
    // The checksum exposes an index that is half written, or that two writers have mixed.
    let mut file = fs::File::create(path)?;
    file.write_all(&checksum(&body))?;
    file.write_all(&body)
}

/// Seeded with standin's version, since another one may complete records differently.
fn checksum(body: &[u8]) -> [u8; 8] {
    xxh3_64_with_seed(body, xxh3_64_with_seed(env!("CARGO_PKG_VERSION").as_bytes(), 0)).to_le_bytes()
}

fn encode(brief: Brief, span: Span) -> [u64; 7] {
    [
        brief.number | (brief.state as u64) << 62,
        brief.id,
        brief.created_at.0 as u64,
        brief.updated_at.0 as u64,
        span.start as u64,
        span.length as u64 | u64::from(brief.comments) << 32,
        brief.milestone,
    ]
}

fn decode(row: &[u8; ROW_BYTES]) -> (Brief, Span) {
    let word = |index: usize| u64::from_le_bytes(row.as_chunks().0[index]);
    let brief = Brief {
        number: word(0) << 2 >> 2,
        state: State::ALL[(word(0) >> 62) as usize % State::ALL.len()],
        id: word(1),
        created_at: Time(word(2) as i64),
        updated_at: Time(word(3) as i64),
        comments: (word(5) >> 32) as u32,
        milestone: word(6),
    };
    (brief, Span { start: word(4) as usize, length: word(5) as u32 as usize })
}
