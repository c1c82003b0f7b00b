//! Completes what only pull requests have.

use std::collections::HashMap;

use super::Context;
use super::issue::complete_reactions;
use crate::records::{Issue, Repo, Review};

pub(super) fn complete(pull: &mut Issue, repo: &mut Repo, context: &mut Context) {
    if pull.base.is_empty() {
        pull.base.clone_from(&repo.default_branch);
    }
    if pull.head.is_empty() {
        pull.head = format!("pull-{}", pull.number);
    }
    if let (None, Some(tip)) = (pull.head_repo, repo.branch(&pull.head)) {
        let head = repo.refs.entry(pull.head_ref()).or_insert(tip);
        if pull.is_open() {
            *head = tip;
        }
    }
    let head = repo.refs.get(&pull.head_ref()).copied();
    pull.requested_reviewers.iter_mut().for_each(|name| context.reviewer(name));
    if let Some(auto_merge) = &mut pull.auto_merge {
        context.person(&mut auto_merge.enabled_by);
        auto_merge.enabled_at.fill(pull.created_at);
    }

    for issue in pull.linked_issues.iter_mut().filter(|issue| issue.repo == 0) {
        issue.repo = repo.id;
    }

    let id = pull.id;
    for (position, review) in pull.reviews.iter_mut().enumerate() {
        context.ids.fill(&mut review.id, format_args!("{id} reviews"), position);
        context.person(&mut review.author);
        review.commit = review.commit.or(head);
        review.created_at.fill(pull.created_at);
        complete_reactions(&mut review.reactions, review.id, review.created_at, context);
    }
    // Every inline comment belongs to a review: the one that it names, its author's first, or one made for it.
    let reviews = || pull.reviews.iter().enumerate().rev();
    let by_id: HashMap<_, _> = reviews().map(|(index, review)| (review.id, index)).collect();
    let mut by_author: HashMap<_, _> = reviews().map(|(index, review)| (review.author.clone(), index)).collect();
    pull.threads.retain(|thread| !thread.comments.is_empty());
    for (position, thread) in pull.threads.iter_mut().enumerate() {
        context.ids.fill(&mut thread.id, format_args!("{id} threads"), position);
        thread.commit = thread.commit.or(head);
        thread.resolved_by.iter_mut().for_each(|login| context.person(login));
        for (position, comment) in thread.comments.iter_mut().enumerate() {
            context.ids.fill(&mut comment.id, format_args!("{} comments", thread.id), position);
            context.person(&mut comment.author);
            let known = if comment.review == 0 { by_author.get(&comment.author) } else { by_id.get(&comment.review) };
            let index = known.copied().unwrap_or_else(|| {
                by_author.entry(comment.author.clone()).or_insert(pull.reviews.len());
                let mut review = Review { author: comment.author.clone(), commit: thread.commit, ..Review::default() };
                context.ids.fill(&mut review.id, format_args!("{id} reviews"), pull.reviews.len());
                review.created_at = comment.created_at.max(pull.created_at);
                pull.reviews.push(review);
                pull.reviews.len() - 1
            });
            comment.review = pull.reviews[index].id;
            comment.created_at.fill(pull.reviews[index].created_at);
            complete_reactions(&mut comment.reactions, comment.id, comment.created_at, context);
        }
    }
}
