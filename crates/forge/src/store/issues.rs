//! A repository's issues, or its pull requests, each parsed when it is first asked for.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Deserializer};

use crate::Time;
use crate::issues::Progress;
use crate::records::{Issue, Kind, RepoId, State};
use crate::world::storage::{Opened, PIECE};
use crate::world::{Error, Result};

/// In order of number.
#[derive(Clone, Debug, Default)]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(with = "Vec<Issue>"))]
pub struct Issues {
    slots: Vec<Slot>,
    source: Option<Source>,
    /// Counted once, since every REST reply about an issue or a repository has such counts.
    tally: OnceLock<Tally>,
}

#[derive(Clone, Debug, Default)]
struct Tally {
    open: usize,
    by_milestone: HashMap<u64, Progress>,
}

/// What lists filter and sort by, known without parsing the record.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Brief {
    pub number: u64,
    pub id: u64,
    pub state: State,
    pub created_at: Time,
    pub updated_at: Time,
    pub comments: u32,
    /// A hash of its milestone's title, or zero.
    pub(super) milestone: u64,
}

fn milestone_hash(title: &str) -> u64 {
    xxhash_rust::xxh3::xxh3_64(title.as_bytes())
}

/// Where a record's text is in the file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    pub start: usize,
    pub length: usize,
}

#[derive(Clone, Debug)]
pub(super) struct Source {
    pub file: Arc<Opened>,
    pub repo: RepoId,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
enum Slot {
    /// As the source has it.
    Stored(Brief, Span, OnceLock<Arc<Issue>>),
    InMemory(Arc<Issue>),
}

/// One issue or pull request that may not have been parsed yet.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    issues: &'a Issues,
    slot: &'a Slot,
}

impl Slot {
    fn brief(&self) -> Brief {
        match self {
            Self::Stored(brief, ..) => *brief,
            Self::InMemory(issue) => Brief {
                number: issue.number,
                id: issue.id,
                state: issue.state,
                created_at: issue.created_at,
                updated_at: issue.updated_at,
                comments: issue.comments.len() as u32,
                milestone: issue.milestone.as_deref().map_or(0, milestone_hash),
            },
        }
    }
}

impl Source {
    fn parse(&self, text: &[u8]) -> Result<Arc<Issue>> {
        let issue: Issue = serde_json::from_slice(text).map_err(|error| {
            Error::Unusable(format!(
                "{} changed while it was being read ({error}); try again",
                self.file.path().display()
            ))
        })?;
        Ok(Arc::new(Issue { repo: self.repo, kind: self.kind, ..issue }))
    }
}

impl<'a> Entry<'a> {
    pub fn brief(self) -> Brief {
        self.slot.brief()
    }

    pub fn load(self) -> Result<&'a Issue> {
        self.shared().map(|issue| &**issue)
    }

    fn shared(self) -> Result<&'a Arc<Issue>> {
        let (span, parsed) = match self.slot {
            Slot::InMemory(issue) => return Ok(issue),
            Slot::Stored(_, span, parsed) => (span, parsed),
        };
        if let Some(issue) = parsed.get() {
            return Ok(issue);
        }
        let source = self.issues.source();
        let issue = source.parse(&source.file.read(span.start, span.length)?)?;
        Ok(parsed.get_or_init(|| issue))
    }

    /// Where its unchanged text is.
    pub(super) fn span(self) -> Option<Span> {
        match self.slot {
            Slot::Stored(_, span, _) => Some(*span),
            Slot::InMemory(_) => None,
        }
    }
}

/// Goes through many entries of one list in order, with one read for all that lie together.
#[derive(Default)]
pub struct Scanner {
    start: usize,
    piece: Vec<u8>,
}

impl Scanner {
    /// The entry as `db.json` has it, if it is stored there and has not been parsed.
    pub fn text(&mut self, entry: Entry) -> Result<Option<&[u8]>> {
        let span = match entry.slot {
            Slot::Stored(_, span, parsed) if parsed.get().is_none() => span,
            _ => return Ok(None),
        };
        if span.start < self.start || span.start + span.length > self.start + self.piece.len() {
            let file = &entry.issues.source().file;
            self.start = span.start;
            self.piece.clear();
            file.read_onto(
                span.start,
                PIECE.min(file.size().saturating_sub(span.start)).max(span.length),
                &mut self.piece,
            )?;
        }
        Ok(Some(&self.piece[span.start - self.start..][..span.length]))
    }

    pub fn load<'a>(&mut self, entry: Entry<'a>) -> Result<&'a Issue> {
        if let (Some(text), Slot::Stored(.., parsed)) = (self.text(entry)?, entry.slot) {
            let issue = entry.issues.source().parse(text)?;
            parsed.get_or_init(|| issue);
        }
        entry.load()
    }
}

impl Issues {
    pub fn len(&self) -> usize {
        self.slots.len()
    }

    pub fn is_empty(&self) -> bool {
        self.slots.is_empty()
    }

    pub fn contains(&self, number: u64) -> bool {
        self.position(number).is_ok()
    }

    pub fn count_open(&self) -> usize {
        self.tally().open
    }

    pub fn in_milestone(&self, title: &str) -> Progress {
        self.tally().by_milestone.get(&milestone_hash(title)).copied().unwrap_or_default()
    }

    fn tally(&self) -> &Tally {
        self.tally.get_or_init(|| {
            let mut tally = Tally::default();
            for brief in self.slots.iter().map(Slot::brief) {
                tally.open += usize::from(brief.state == State::Open);
                if brief.milestone != 0 {
                    let progress = tally.by_milestone.entry(brief.milestone).or_default();
                    progress.total += 1;
                    progress.closed += usize::from(brief.state != State::Open);
                }
            }
            tally
        })
    }

    pub fn get(&self, number: u64) -> Result<Option<&Issue>> {
        self.position(number).ok().map(|index| self.entry(index).load()).transpose()
    }

    pub fn entry_of(&self, number: u64) -> Option<Entry<'_>> {
        self.position(number).ok().map(|index| self.entry(index))
    }

    /// Parses nothing. Filter and sort these by their briefs, then load only those to be shown.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = Entry<'_>> + ExactSizeIterator {
        self.slots.iter().map(|slot| Entry { issues: self, slot })
    }

    /// Parses every record.
    pub fn all(&self) -> Result<Vec<&Issue>> {
        let mut scanner = Scanner::default();
        self.entries().map(|entry| scanner.load(entry)).collect()
    }

    /// The records that `other` lacks or may have differently. One with the same text is not parsed.
    pub fn unlike(&self, other: &Self) -> Result<Vec<&Issue>> {
        let mut ours = Scanner::default();
        let mut theirs = Scanner::default();
        let mut found = Vec::new();
        for entry in self.entries() {
            let same_number =
                other.entry_of(entry.brief().number).map(|other| theirs.text(other)).transpose()?.flatten();
            if same_number.is_none() || ours.text(entry)? != same_number {
                found.push(ours.load(entry)?);
            }
        }
        Ok(found)
    }

    pub(crate) fn get_mut(&mut self, number: u64) -> Result<Option<&mut Issue>> {
        self.position(number).ok().map(|index| self.edit(index)).transpose()
    }

    /// Edits each record that `applies` to, leaving the others' text as it is.
    pub(crate) fn edit_where(
        &mut self,
        applies: impl Fn(&Issue) -> bool,
        mut edit: impl FnMut(&mut Issue),
    ) -> Result<()> {
        let chosen: Vec<bool> = self.all()?.into_iter().map(applies).collect();
        for index in (0..chosen.len()).filter(|index| chosen[*index]) {
            edit(self.edit(index)?);
        }
        Ok(())
    }

    /// Adds a record whose number is higher than any so far.
    pub(crate) fn push(&mut self, issue: Issue) {
        self.tally.take();
        self.slots.push(Slot::InMemory(Arc::new(issue)));
    }

    pub(crate) fn remove(&mut self, number: u64) {
        if let Ok(index) = self.position(number) {
            self.tally.take();
            self.slots.remove(index);
        }
    }

    /// The records of a file that has just been parsed.
    pub(super) fn parsed_mut(&mut self) -> impl Iterator<Item = &mut Issue> {
        self.slots.iter_mut().filter_map(|slot| match slot {
            Slot::InMemory(issue) => Some(Arc::make_mut(issue)),
            Slot::Stored(..) => None,
        })
    }

    pub(super) fn sort(&mut self) {
        self.slots.sort_by_key(|slot| slot.brief().number);
    }

    pub(super) fn stored(source: Source, records: impl Iterator<Item = (Brief, Span)>) -> Self {
        let slots = records.map(|(brief, span)| Slot::Stored(brief, span, OnceLock::new())).collect();
        Self { slots, source: Some(source), ..Self::default() }
    }

    /// Takes note that the records are now at `spans` in `source`.
    pub(super) fn attach(&mut self, source: Source, spans: &[Span]) {
        for (slot, saved) in self.slots.iter_mut().zip(spans) {
            match slot {
                Slot::Stored(_, span, _) => *span = *saved,
                Slot::InMemory(issue) => {
                    let parsed = OnceLock::from(Arc::clone(issue));
                    *slot = Slot::Stored(slot.brief(), *saved, parsed);
                }
            }
        }
        self.source = Some(source);
    }

    pub(super) fn source(&self) -> &Source {
        self.source.as_ref().expect("stored records have a source")
    }

    fn position(&self, number: u64) -> std::result::Result<usize, usize> {
        self.slots.binary_search_by_key(&number, |slot| slot.brief().number)
    }

    fn entry(&self, index: usize) -> Entry<'_> {
        Entry { issues: self, slot: &self.slots[index] }
    }

    fn edit(&mut self, index: usize) -> Result<&mut Issue> {
        let issue = Arc::clone(self.entry(index).shared()?);
        self.tally.take();
        self.slots[index] = Slot::InMemory(issue);
        match &mut self.slots[index] {
            Slot::InMemory(issue) => Ok(Arc::make_mut(issue)),
            Slot::Stored(..) => unreachable!("the slot was just replaced"),
        }
    }
}

impl PartialEq for Issues {
    fn eq(&self, other: &Self) -> bool {
        matches!((self.all(), other.all()), (Ok(ours), Ok(theirs)) if ours == theirs)
    }
}

impl FromIterator<Issue> for Issues {
    fn from_iter<I: IntoIterator<Item = Issue>>(issues: I) -> Self {
        Self { slots: issues.into_iter().map(|issue| Slot::InMemory(Arc::new(issue))).collect(), ..Self::default() }
    }
}

impl<'de> Deserialize<'de> for Issues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        let slots = Vec::<Arc<Issue>>::deserialize(deserializer)?.into_iter().map(Slot::InMemory).collect();
        Ok(Self { slots, ..Self::default() })
    }
}
