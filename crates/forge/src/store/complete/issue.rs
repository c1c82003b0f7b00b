//! Completes what issues and pull requests have in common.

use std::fmt::Display;

use super::{Checked, Context, mistake};
use crate::Time;
use crate::records::{Event, Happened, Issue, Reaction, Repo, State, StateReason};

pub(super) fn complete(issue: &mut Issue, repo: &Repo, context: &mut Context) -> Checked {
    if !(1..=i32::MAX as u64).contains(&issue.number) {
        return mistake("number", format!("a number is from 1 to {}", i32::MAX));
    }
    if !issue.is_pull() && issue.state == State::Merged {
        return mistake("state", "an issue is open or closed; pull requests go under \"pulls\"");
    }
    let has_branch_or_reviews = !issue.head.is_empty() || !issue.base.is_empty() || !issue.reviews.is_empty();
    if !issue.is_pull() && has_branch_or_reviews {
        return mistake("number", "this has a branch or reviews, so it goes under \"pulls\"");
    }
    let name = &repo.full_name;
    let key = issue.key();
    let is_fresh = issue.id == 0;
    context.ids.fill(&mut issue.id, format_args!("{name} {key}"), 0);
    context.person(&mut issue.author);
    issue.assignees.iter_mut().for_each(|login| context.person(login));
    drop_repeats(&mut issue.assignees);
    drop_repeats(&mut issue.labels);
    issue.created_at.fill(repo.created_at);

    let mut latest = issue.created_at;
    for (position, comment) in issue.comments.iter_mut().enumerate() {
        context.ids.fill(&mut comment.id, format_args!("{name} {key} comments"), position);
        context.person(&mut comment.author);
        comment.created_at.fill(latest);
        latest = latest.max(comment.created_at);
        complete_reactions(&mut comment.reactions, comment.id, comment.created_at, context);
    }
    complete_reactions(&mut issue.reactions, issue.id, issue.created_at, context);
    complete_closing(issue, latest, context);
    issue.updated_at.fill(latest.max(issue.closed_at.unwrap_or_default()));

    if is_fresh && issue.events.is_empty() {
        issue.events = implied_events(issue);
    }
    for (position, event) in issue.events.iter_mut().enumerate() {
        context.ids.fill(&mut event.id, format_args!("{name} {key} events"), position);
        context.person(&mut event.actor);
        event.created_at.fill(issue.created_at);
        match &mut event.what {
            Happened::Assigned { assignee } | Happened::Unassigned { assignee } => context.person(assignee),
            Happened::ReviewRequested { reviewer } | Happened::ReviewRequestRemoved { reviewer } => {
                context.reviewer(reviewer)
            }
            _ => {}
        }
    }
    for (position, branch) in issue.linked_branches.iter_mut().enumerate() {
        context.ids.fill(&mut branch.id, format_args!("{name} {key} branches"), position);
        if branch.repo == 0 {
            branch.repo = repo.id;
        }
    }
    Ok(())
}

pub(super) fn complete_reactions(reactions: &mut [Reaction], subject: impl Display, date: Time, context: &mut Context) {
    for (position, reaction) in reactions.iter_mut().enumerate() {
        context.ids.fill(&mut reaction.id, format_args!("{subject} reactions"), position);
        context.person(&mut reaction.user);
        reaction.created_at.fill(date);
    }
}

/// `state` decides, so that changing only that by hand leaves a consistent record.
fn complete_closing(issue: &mut Issue, latest: Time, context: &mut Context) {
    if issue.is_open() {
        (issue.closed_at, issue.closed_by) = (None, None);
        issue.state_reason.take_if(|reason| *reason != StateReason::Reopened);
        return;
    }
    issue.closed_at.get_or_insert(latest.max(issue.updated_at));
    context.person(issue.closed_by.get_or_insert_with(|| issue.author.clone()));
    issue.state_reason.take_if(|reason| *reason == StateReason::Reopened);
    if !issue.is_pull() {
        issue.state_reason.get_or_insert(StateReason::Completed);
    }
}

/// The timeline that would have led to the record as it is written.
fn implied_events(issue: &Issue) -> Vec<Event> {
    let labels = issue.labels.iter().cloned().map(|label| Happened::Labeled { label });
    let assignees = issue.assignees.iter().cloned().map(|assignee| Happened::Assigned { assignee });
    let milestone = issue.milestone.clone().map(|milestone| Happened::Milestoned { milestone });
    let reviewers = issue.requested_reviewers.iter().cloned().map(|reviewer| Happened::ReviewRequested { reviewer });
    let opening = labels.chain(assignees).chain(milestone).chain(reviewers);
    let mut events: Vec<_> =
        opening.map(|what| Event { what, actor: issue.author.clone(), created_at: issue.created_at, id: 0 }).collect();

    if let (Some(created_at), Some(actor)) = (issue.closed_at, &issue.closed_by) {
        let merged = (issue.state == State::Merged).then_some(Happened::Merged { commit: issue.merge_commit });
        let closed = Happened::Closed { reason: issue.state_reason, closer: None, commit: None };
        events.extend(merged.into_iter().chain([closed]).map(|what| Event {
            what,
            actor: actor.clone(),
            created_at,
            id: 0,
        }));
    }
    events
}

fn drop_repeats(names: &mut Vec<String>) {
    for position in (1..names.len()).rev() {
        if names[..position].contains(&names[position]) {
            names.remove(position);
        }
    }
}
