//! The text of `db.json` as standin saves it.

use std::sync::Arc;

use serde::Serialize;

use super::issues::{Issues, Source, Span};
use crate::records::{Db, Kind, Repo};
use crate::world::Result;
use crate::world::storage::{Opened, PIECE, Sink};

/// So many records are copied from the old file at a time.
const LONGEST_RUN: usize = 64;

/// Where each record is, for each repository's issues and then its pull requests.
#[derive(Default)]
pub(super) struct Layout(Vec<Vec<Span>>);

struct Writer<'a> {
    sink: Sink<'a>,
    /// How much the sink has had.
    given: usize,
    /// What comes after that.
    text: Vec<u8>,
    layout: Layout,
}

pub(super) fn render(db: &Db, sink: Sink) -> Result<Layout> {
    let mut out = Writer { sink, given: 0, text: Vec::new(), layout: Layout::default() };
    out.open_object(db, 0);
    out.issues_and_pulls(&db.primary, 1)?;
    if !db.repositories.is_empty() {
        out.key("repositories", 1);
        for (position, repo) in db.repositories.iter().enumerate() {
            out.line(if position == 0 { "[" } else { "," }, 2);
            out.open_object(repo, 2);
            out.issues_and_pulls(repo, 3)?;
            out.line("", 2);
            out.text.push(b'}');
        }
        out.line("", 1);
        out.text.push(b']');
    }
    out.text.extend(b"\n}\n");
    out.flush()?;
    Ok(out.layout)
}

impl Layout {
    /// Points the records of `db` at `file`, which holds this text.
    pub fn attach(&self, db: &mut Db, file: &Arc<Opened>) {
        for (repo, spans) in db.stored_repos_mut().zip(self.0.chunks(Kind::ALL.len())) {
            for (&kind, spans) in Kind::ALL.iter().zip(spans) {
                let source = Source { file: Arc::clone(file), repo: repo.id, kind };
                repo.of_kind_mut(kind).attach(source, spans);
            }
        }
    }
}

impl Writer<'_> {
    fn flush(&mut self) -> Result<()> {
        (self.sink)(&self.text)?;
        self.given += self.text.len();
        self.text.clear();
        Ok(())
    }

    fn issues_and_pulls(&mut self, repo: &Repo, depth: usize) -> Result<()> {
        self.list("issues", &repo.issues, depth)?;
        self.list("pulls", &repo.pulls, depth)
    }

    fn list(&mut self, key: &str, issues: &Issues, depth: usize) -> Result<()> {
        self.key(key, depth);
        self.text.push(b'[');
        let entries: Vec<_> = issues.entries().collect();
        let mut spans = Vec::with_capacity(entries.len());
        let separator = 2 + 2 * (depth + 1);
        let adjoin = |before: Option<Span>, after: Option<Span>| {
            before.zip(after).is_some_and(|(before, after)| before.start + before.length + separator == after.start)
        };
        // Each run of unchanged records is copied from the old file as it is.
        for run in entries
            .chunk_by(|before, after| adjoin(before.span(), after.span()))
            .flat_map(|run| run.chunks(LONGEST_RUN))
        {
            if self.text.len() >= PIECE {
                self.flush()?;
            }
            self.line(if spans.is_empty() { "" } else { "," }, depth + 1);
            let start = self.given + self.text.len();
            if let (Some(first), Some(last)) = (run[0].span(), run[run.len() - 1].span()) {
                issues.source().file.read_onto(first.start, last.start + last.length - first.start, &mut self.text)?;
                let moved = |span: Span| Span { start: start + span.start - first.start, ..span };
                spans.extend(run.iter().filter_map(|entry| entry.span()).map(moved));
            } else {
                self.value(run[0].load()?, depth + 1);
                spans.push(Span { start, length: self.given + self.text.len() - start });
            }
        }
        if !spans.is_empty() {
            self.line("", depth);
        }
        self.text.push(b']');
        self.layout.0.push(spans);
        Ok(())
    }

    /// Writes `record` without its closing brace, so that keys can follow.
    fn open_object(&mut self, record: &impl Serialize, depth: usize) {
        self.value(record, depth);
        self.text.truncate(self.text.len() - "\n}".len() - 2 * depth);
    }

    fn value(&mut self, record: &impl Serialize, depth: usize) {
        let text = serde_json::to_vec_pretty(record).expect("records have text keys only");
        let mut from = 0;
        // A line break inside a JSON string is escaped, so each of these starts a line.
        for end in memchr::memchr_iter(b'\n', &text) {
            self.text.extend(&text[from..end]);
            self.line("", depth);
            from = end + 1;
        }
        self.text.extend(&text[from..]);
    }

    fn key(&mut self, key: &str, depth: usize) {
        self.line(",", depth);
        self.text.extend(format!("\"{key}\": ").bytes());
    }

    /// Ends the line with `ending`, and indents the next.
    fn line(&mut self, ending: &str, depth: usize) {
        self.text.extend(ending.bytes());
        self.text.push(b'\n');
        self.text.resize(self.text.len() + 2 * depth, b' ');
    }
}
