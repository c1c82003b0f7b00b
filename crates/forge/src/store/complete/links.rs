//! Completes the links between issues: both ends of each, and the traces that mentions leave.

use std::collections::{BTreeMap, HashSet};

use super::{Checked, Context, mistake};
use crate::mentions;
use crate::records::{Db, Event, Happened, Issue, IssueKey};

/// How the other end of a link refers back.
type Backlink = fn(&mut Issue, IssueKey);

pub(super) fn complete(db: &mut Db, fresh: &[IssueKey], context: &mut Context) -> Checked {
    let mut backlinks: Vec<(IssueKey, IssueKey, Backlink)> = Vec::new();
    for issue in db.stored_repos_mut().flat_map(|repo| repo.issues.parsed_mut()) {
        let from = issue.key();
        let mut link = |to: &mut IssueKey, back: Backlink| {
            if to.repo == 0 {
                to.repo = from.repo;
            }
            backlinks.push((from, *to, back));
        };
        issue.duplicate_of.iter_mut().for_each(|to| link(to, |_, _| ()));
        issue.parent.iter_mut().for_each(|to| link(to, |parent, child| add(&mut parent.sub_issues, child)));
        issue.sub_issues.iter_mut().for_each(|to| link(to, |child, parent| child.parent = Some(parent)));
        issue.blocked_by.iter_mut().for_each(|to| link(to, |blocker, blocked| add(&mut blocker.blocking, blocked)));
        issue.blocking.iter_mut().for_each(|to| link(to, |blocked, blocker| add(&mut blocked.blocked_by, blocker)));
    }
    for (from, to, back) in backlinks {
        // The other end may have gone with a deleted repository.
        let Some(repo) = db.repo_mut(to.repo) else {
            continue;
        };
        match repo.get_mut(to.kind, to.number) {
            Ok(other) if to != from => back(other, from),
            _ => {
                return mistake("issues", format!("{from} is linked to {to}, which is not another issue here"));
            }
        }
    }
    let mut traces: BTreeMap<IssueKey, Vec<Event>> = BTreeMap::new();
    for (target, event) in fresh.iter().flat_map(|source| cross_references(db, *source)) {
        traces.entry(target).or_default().push(event);
    }
    for (key, events) in traces {
        if let Some(Ok(target)) = db.repo_mut(key.repo).map(|repo| repo.get_mut(key.kind, key.number)) {
            leave_traces(target, events, context);
        }
    }
    Ok(())
}

fn add(keys: &mut Vec<IssueKey>, key: IssueKey) {
    if !keys.contains(&key) {
        keys.push(key);
    }
}

/// The event for each issue that `source` mentions.
fn cross_references(db: &Db, source: IssueKey) -> Vec<(IssueKey, Event)> {
    let Some((repo, Ok(issue))) = db.repo(source.repo).map(|repo| (repo, repo.get(source.kind, source.number))) else {
        return Vec::new();
    };
    let comments = issue.comments.iter().map(|comment| (&comment.body, &comment.author, comment.created_at));
    let mut seen = HashSet::from([source]);
    let mut events = Vec::new();
    for (text, actor, created_at) in [(&issue.body, &issue.author, issue.created_at)].into_iter().chain(comments) {
        for target in mentions::issues(db, repo, text).into_iter().filter(|mention| seen.insert(mention.issue)) {
            let what = Happened::CrossReferenced { source };
            events.push((target.issue, Event { what, actor: actor.clone(), created_at, id: 0 }));
        }
    }
    events
}

/// Puts those of `traces` that `target` lacks among its events, by their times.
fn leave_traces(target: &mut Issue, mut traces: Vec<Event>, context: &mut Context) {
    let source = |event: &Event| match event.what {
        Happened::CrossReferenced { source } => Some(source),
        _ => None,
    };
    let known: HashSet<_> = target.events.iter().map(source).collect();
    traces.retain(|trace| !known.contains(&source(trace)));
    for (position, trace) in (target.events.len()..).zip(&mut traces) {
        context.ids.fill(&mut trace.id, format_args!("{} mentions", target.id), position);
    }
    traces.sort_by_key(|trace| trace.created_at);
    let mut traces = traces.into_iter().peekable();
    for event in std::mem::take(&mut target.events) {
        target.events.extend(std::iter::from_fn(|| traces.next_if(|trace| trace.created_at < event.created_at)));
        target.events.push(event);
    }
    target.events.extend(traces);
}
