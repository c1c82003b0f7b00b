//! Everything that has been said under an issue or a pull request, whatever its kind.

use super::Time;
use super::records::{Comment, Issue, Review, ReviewState, Thread, ThreadComment};

#[derive(Clone, Copy)]
pub struct Remark<'a> {
    pub id: u64,
    pub author: &'a str,
    pub body: &'a str,
    pub created_at: Time,
    pub record: Said<'a>,
}

#[derive(Clone, Copy)]
pub enum Said<'a> {
    Comment(&'a Comment),
    Review(&'a Review),
    Inline(&'a Thread, &'a ThreadComment),
}

impl Issue {
    /// Comments, reviews and inline comments, apart from those of pending reviews.
    pub fn remarks(&self) -> impl Iterator<Item = Remark<'_>> {
        let is_pending = |review: &Review| review.state == ReviewState::Pending;
        let remark = |id, author, body, created_at, record| Remark { id, author, body, created_at, record };
        let comments =
            self.comments.iter().map(move |it| remark(it.id, &it.author, &it.body, it.created_at, Said::Comment(it)));
        let reviews = self.reviews.iter().filter(move |it| !is_pending(it));
        let reviews = reviews.map(move |it| remark(it.id, &it.author, &it.body, it.created_at, Said::Review(it)));
        let inline =
            self.threads.iter().flat_map(|thread| thread.comments.iter().map(move |comment| (thread, comment)));
        let inline = inline.filter(move |(_, it)| !self.any_review(it.review).is_some_and(is_pending));
        comments.chain(reviews).chain(
            inline
                .map(move |(thread, it)| remark(it.id, &it.author, &it.body, it.created_at, Said::Inline(thread, it))),
        )
    }

    /// Whether its body or a remark has `@login`.
    pub fn names_user(&self, login: &str) -> bool {
        self.remarks()
            .map(|remark| remark.body)
            .chain([&*self.body])
            .any(|text| super::mentions::names_user(text, login))
    }
}
