//! The index beside a large `db.json`. Losing it costs only time.
//!
//! Every load reads its first part, which follows that part's length and checksum: a JSON line with
//! the records that are few, and a row of fixed size for each issue and pull request. After that come
//! the long lists, such as a busy repository's runs, each of which is read when it is first used.

use std::fs::{self, File};
use std::io::{self, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::issues::{Brief, Issues, Source, Span};
use crate::Time;
use crate::records::{Db, KeptApart, Kind, Repo, State};
use crate::world::storage::{Fingerprint, Lock, Opened, companion};

const ROW_BYTES: usize = 7 * 8;
const START_BYTES: usize = 2 * 8;

#[derive(Serialize, Deserialize)]
struct Head<D, R> {
    fingerprint: Fingerprint,
    db: D,
    repositories: R,
    /// How many rows each repository's issues, and then its pull requests, have.
    counts: Vec<usize>,
    /// For each of [`lists`], where it is if it is kept apart.
    apart: Vec<Option<Section>>,
}

#[derive(Serialize, Deserialize)]
struct Section {
    /// From the end of the first part.
    start: u64,
    length: usize,
    checksum: u64,
}

/// The lists that can grow long.
fn lists(db: &mut Db) -> Vec<&mut dyn KeptApart> {
    let mut lists: Vec<&mut dyn KeptApart> = vec![&mut db.users];
    for project in &mut db.projects {
        lists.push(&mut project.items);
    }
    for repo in std::iter::once(&mut db.primary).chain(&mut db.repositories) {
        lists.extend::<[&mut dyn KeptApart; _]>([
            &mut repo.labels,
            &mut repo.milestones,
            &mut repo.runs,
            &mut repo.statuses,
            &mut repo.discussions,
        ]);
    }
    lists
}

/// The records of `file`, if the index is of exactly its content.
pub(super) fn read(file: &Arc<Opened>) -> Option<(Fingerprint, Db)> {
    let path = companion(file.path(), "index");
    let index = Arc::new(File::open(&path).ok()?);
    let mut start = [[0; 8]; 2];
    index.read_exact_at(start.as_flattened_mut(), 0).ok()?;
    let [length, checksum] = start.map(u64::from_le_bytes);
    let body = Section { start: 0, length: length.try_into().ok()?, checksum }.read(&index, START_BYTES as u64)?;
    let (head, rows) = body.split_at(memchr::memchr(b'\n', &body)? + 1);
    let head: Head<Db, Vec<Repo>> = serde_json::from_slice(head).ok()?;
    let fingerprint = file.confirm(&head.fingerprint)?;

    let mut db = Db { repositories: head.repositories, ..head.db };
    let mut rows = rows.as_chunks().0.iter().map(decode);
    let mut counts = head.counts.into_iter();
    for repo in db.stored_repos_mut() {
        for &kind in Kind::ALL {
            let source = Source { file: Arc::clone(file), repo: repo.id, kind };
            *repo.of_kind_mut(kind) = Issues::stored(source, rows.by_ref().take(counts.next()?));
        }
    }
    for (list, section) in lists(&mut db).into_iter().zip(head.apart) {
        let Some(section) = section else { continue };
        let index = index.clone();
        let path = path.clone();
        list.read_later(Box::new(move || {
            section.read(&index, START_BYTES as u64 + length).unwrap_or_else(|| give_up_on(&path))
        }));
    }
    if fingerprint != head.fingerprint {
        // The stamp has settled, so later readers need not hash the file.
        write(file.path(), fingerprint, &db);
    }
    Some((fingerprint, db))
}

impl Section {
    fn read(&self, index: &File, offset: u64) -> Option<Vec<u8>> {
        if self.length as u64 > index.metadata().ok()?.len() {
            return None;
        }
        let mut bytes = vec![0; self.length];
        index.read_exact_at(&mut bytes, offset + self.start).ok()?;
        (checksum(&bytes) == self.checksum).then_some(bytes)
    }
}

/// An index with long lists is on the disk before it gets its name, and never changes after that. So
/// only a failing disk leads here, in the middle of a read that has no way to fail.
fn give_up_on(path: &Path) -> ! {
    fs::remove_file(path).ok();
    panic!("{} was damaged, and has been removed; try again", path.display())
}

/// Indexes records that are attached to the file. A world that cannot be written goes without.
pub(super) fn write(db_path: &Path, fingerprint: Fingerprint, db: &Db) {
    try_write(&companion(db_path, "index"), fingerprint, db).ok();
}

fn try_write(path: &Path, fingerprint: Fingerprint, db: &Db) -> io::Result<()> {
    let mut rest = db.clone();
    let mut long_lists = Vec::new();
    let mut apart = Vec::new();
    for list in lists(&mut rest) {
        apart.push(list.take_if_long().map(|json| {
            let section = Section { start: long_lists.len() as u64, length: json.len(), checksum: checksum(&json) };
            long_lists.extend(json);
            section
        }));
    }
    let conversations = || db.stored_repos().flat_map(|repo| [&repo.issues, &repo.pulls]);
    let counts = conversations().map(Issues::len).collect();
    let mut body =
        serde_json::to_vec(&Head { fingerprint, db: &rest, repositories: &rest.repositories, counts, apart })?;
    body.push(b'\n');
    for entry in conversations().flat_map(Issues::entries) {
        let span = entry.span().ok_or(io::ErrorKind::InvalidInput)?;
        body.extend(encode(entry.brief(), span).map(u64::to_le_bytes).as_flattened());
    }

    // A reader may write the index too, so the world's lock does not cover it.
    let _sole_writer = Lock::acquire(path).map_err(io::Error::other)?;
    let draft = companion(path, "new");
    let mut file = File::create(&draft)?;
    file.write_all([body.len() as u64, checksum(&body)].map(u64::to_le_bytes).as_flattened())?;
    file.write_all(&body)?;
    if !long_lists.is_empty() {
        file.write_all(&long_lists)?;
        file.sync_data()?;
    }
    fs::rename(draft, path)
}

/// Seeded with standin's version, since another one may complete records differently.
fn checksum(body: &[u8]) -> u64 {
    xxh3_64_with_seed(body, xxh3_64_with_seed(env!("CARGO_PKG_VERSION").as_bytes(), 0))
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
