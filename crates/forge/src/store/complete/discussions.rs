//! Completes a repository's discussions and their categories.

use std::collections::HashSet;
use std::mem;

use super::{Checked, Context, mistake};
use crate::Time;
use crate::records::{Discussion, DiscussionComment, DiscussionReason, Label, Reaction, Repo};

/// Comes after the issues, whose numbers it must avoid, and before the labels, which it may declare.
pub(super) fn complete(repo: &mut Repo, context: &mut Context) -> Checked {
    let mut slugs = HashSet::new();
    let mut ids = HashSet::new();
    for (position, category) in repo.discussion_categories.iter_mut().enumerate() {
        context.ids.fill(&mut category.id, format_args!("{} categories", repo.full_name), position);
        if !slugs.insert(category.slug()) || !ids.insert(category.id) {
            return mistake(format!("discussion_categories[{position}]"), "another category has this name or id");
        }
    }
    let mut discussions = mem::take(&mut repo.discussions);
    let mut numbers = HashSet::new();
    for (position, discussion) in discussions.iter_mut().enumerate() {
        let place = format!("discussions[{position}]");
        let number = discussion.number;
        if !(1..=i32::MAX as u64).contains(&number) || repo.kind_of(number).is_some() || !numbers.insert(number) {
            return mistake(format!("{place}.number"), format!("the number {number} is taken or out of range"));
        }
        // A file that writes discussions by hand means them to be seen.
        repo.settings.has_discussions |= discussion.id == 0;
        repo.last_number = repo.last_number.max(number);
        complete_discussion(discussion, repo, context).map_err(|mistake| mistake.under(&place))?;
        if !discussion.all_comments().map(|comment| comment.id).chain([discussion.id]).all(|id| ids.insert(id)) {
            return mistake(place, "it, or one of its comments, has the id of another");
        }
    }
    repo.discussions = discussions;
    Ok(())
}

fn complete_discussion(discussion: &mut Discussion, repo: &mut Repo, context: &mut Context) -> Checked {
    let name = format!("{} discussion {}", repo.full_name, discussion.number);
    context.ids.fill(&mut discussion.id, &name, 0);
    context.person(&mut discussion.author);
    discussion.created_at.fill(repo.created_at);
    for label in &mut discussion.labels {
        match repo.label(label) {
            Some(known) => label.clone_from(&known.name),
            None => repo.labels.push(Label { name: label.clone(), ..Label::default() }),
        }
    }
    let named = if discussion.category.is_empty() { "General" } else { &discussion.category };
    let Some(category) = repo.category(named) else {
        let known: Vec<_> = repo.categories().iter().map(|category| category.name.as_str()).collect();
        return mistake("category", format!("{named:?} is not one of {}", known.join(", ")));
    };
    discussion.category.clone_from(&category.name);
    complete_responses(&mut discussion.reactions, &mut discussion.upvotes, &name, discussion.created_at, context);
    complete_comments(&mut discussion.comments, &name, discussion.created_at, context);
    if discussion.comments.iter().flat_map(|comment| &comment.replies).any(|reply| !reply.replies.is_empty()) {
        return mistake("comments", "a reply cannot have replies");
    }
    let latest = discussion.all_comments().map(|comment| comment.created_at).max();
    discussion.updated_at.fill(latest.unwrap_or_default().max(discussion.created_at));
    discussion.closed |= discussion.closed_at.is_some();
    if discussion.closed {
        discussion.closed_at.get_or_insert(discussion.updated_at);
        discussion.state_reason.get_or_insert(DiscussionReason::Resolved);
    }
    match discussion.all_comments().filter(|comment| comment.is_answer).count() {
        0 => {}
        1 if category.answerable => {
            discussion.answer_chosen_at.get_or_insert(discussion.updated_at);
            context.person(discussion.answer_chosen_by.get_or_insert_with(|| discussion.author.clone()));
        }
        _ => return mistake("comments", "only one can be the answer, and only in a category that is answerable"),
    }
    Ok(())
}

fn complete_comments(comments: &mut [DiscussionComment], owner: &str, since: Time, context: &mut Context) {
    for (position, comment) in comments.iter_mut().enumerate() {
        context.ids.fill(&mut comment.id, format_args!("{owner} comments"), position);
        context.person(&mut comment.author);
        comment.created_at.fill(since);
        let name = format!("comment {}", comment.id);
        complete_responses(&mut comment.reactions, &mut comment.upvotes, &name, comment.created_at, context);
        complete_comments(&mut comment.replies, &name, comment.created_at, context);
    }
}

fn complete_responses(
    reactions: &mut [Reaction],
    votes: &mut [String],
    owner: &str,
    since: Time,
    context: &mut Context,
) {
    votes.iter_mut().for_each(|login| context.person(login));
    for (position, reaction) in reactions.iter_mut().enumerate() {
        context.ids.fill(&mut reaction.id, format_args!("{owner} reactions"), position);
        context.person(&mut reaction.user);
        reaction.created_at.fill(since);
    }
}
