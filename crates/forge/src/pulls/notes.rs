//! Reading inline comments and their threads.

use super::Pull;
use crate::comments::CommentOrder;
use crate::records::{Kind, Repo, Review, ReviewState, Side, Thread, ThreadComment, with_key};
use crate::{Error, NodeId, NodeKind, Result, Time, View};

/// An inline comment, with its thread and its review.
#[derive(Clone, Copy)]
pub struct Note<'a> {
    pub thread: &'a Thread,
    pub comment: &'a ThreadComment,
    pub review: &'a Review,
}

impl<'a> Note<'a> {
    pub fn is_pending(self) -> bool {
        self.review.state == ReviewState::Pending
    }

    pub fn updated_at(self) -> Time {
        self.comment.edited_at.unwrap_or(self.comment.created_at)
    }

    /// The first comment of the thread, unless this is it.
    pub fn reply_to(self) -> Option<&'a ThreadComment> {
        self.thread.comments.first().filter(|first| first.id != self.comment.id)
    }
}

impl<'a> Pull<'a> {
    /// The inline comments that the user can see, thread by thread.
    pub fn notes(&self) -> Vec<Note<'a>> {
        self.record.threads.iter().flat_map(|thread| self.notes_of(thread)).collect()
    }

    pub fn notes_of(self, thread: &'a Thread) -> impl Iterator<Item = Note<'a>> {
        thread
            .comments
            .iter()
            .filter_map(move |comment| Some(Note { thread, comment, review: self.review(comment.review).ok()? }))
    }

    /// Those that came with the review `id`.
    pub fn notes_of_review(self, id: u64) -> Result<Vec<Note<'a>>> {
        let by_review = self.view.remembered("review comments by review", self.key(), || -> Result<_> {
            let threads = self.record.threads.iter().enumerate();
            let mut places: Vec<_> = threads
                .flat_map(|(index, thread)| {
                    thread.comments.iter().enumerate().map(move |(position, it)| (it.review, (index, position)))
                })
                .collect();
            places.sort_unstable();
            Ok(places)
        })?;
        let review = self.review(id)?;
        let threads = &self.record.threads;
        let note = |&(_, (index, position)): &(u64, (usize, usize))| Note {
            thread: &threads[index],
            comment: &threads[index].comments[position],
            review,
        };
        Ok(with_key(&by_review, id).iter().map(note).collect())
    }

    pub fn note(&self, id: u64) -> Result<Note<'a>> {
        self.notes().into_iter().find(|note| note.comment.id == id).ok_or_else(Error::not_found)
    }

    pub fn note_node_id(&self, comment: &ThreadComment) -> NodeId {
        NodeId::in_issue(NodeKind::ReviewComment, self.key(), comment.id)
    }

    /// The threads that the user can see, oldest first.
    pub fn threads(self) -> impl ExactSizeIterator<Item = &'a Thread> {
        self.view.arranged("threads", self.key(), &self.record.threads, move |threads| {
            threads.retain(|thread| self.notes_of(thread.record).next().is_some())
        })
    }

    pub fn thread(&self, id: u64) -> Result<&'a Thread> {
        self.threads().find(|thread| thread.id == id).ok_or_else(Error::not_found)
    }

    pub(super) fn has_unresolved_threads(&self) -> bool {
        self.notes().into_iter().any(|note| !note.is_pending() && note.thread.resolved_by.is_none())
    }
}

/// The submitted inline comments of one pull request of `repo`, or of all.
pub fn notes_in<'a>(
    view: &'a View,
    repo: &'a Repo,
    only: Option<u64>,
    order: CommentOrder,
) -> Result<impl ExactSizeIterator<Item = Result<(Pull<'a>, Note<'a>)>>> {
    let open = move |&(number, thread, comment): &(u64, usize, usize)| -> Result<_> {
        let pull = Pull { view, repo, record: repo.get(Kind::Pull, number)? };
        let (thread, comment) = (&pull.record.threads[thread], &pull.record.threads[thread].comments[comment]);
        Ok((pull, Note { thread, comment, review: pull.review(comment.review)? }))
    };
    let places = view.remembered("review comments", (repo.id, only, order), || -> Result<_> {
        let pulls = match only {
            Some(number) => vec![repo.get(Kind::Pull, number)?],
            None => repo.pulls.all()?,
        };
        let threads =
            pulls.into_iter().flat_map(|pull| pull.threads.iter().enumerate().map(|thread| (pull.number, thread)));
        let places = threads.flat_map(|(number, (index, thread))| {
            (0..thread.comments.len()).map(move |comment| (number, index, comment))
        });
        Ok(order.arrange(places.filter_map(|place| {
            let (_, note) = open(&place).ok().filter(|(_, note)| !note.is_pending())?;
            Some((note.comment.id, [note.comment.created_at, note.updated_at()], place))
        })))
    })?;
    Ok(places.opened(open))
}

/// The pull request that has the inline comment `id`.
pub fn with_note<'a>(view: &'a View, repo: &'a Repo, id: u64) -> Result<Pull<'a>> {
    for entry in repo.pulls.entries().rev() {
        let record = entry.load()?;
        if record.threads.iter().flat_map(|thread| &thread.comments).any(|comment| comment.id == id) {
            let pull = Pull::new(view, record)?;
            return pull.note(id).map(|_| pull);
        }
    }
    Err(Error::not_found())
}

impl Thread {
    /// The side of its first line, if it is about several.
    pub fn first_side(&self) -> Option<Side> {
        self.start_line.map(|_| self.start_side.unwrap_or(self.side))
    }
}
