//! A pull request, its reviews and its inline comments, as REST has them.

use crate::rest::accounts::teams;
use crate::rest::prelude::*;
use forge::Sha;
use forge::pulls::{Note, Pull};
use forge::records::{AutoMerge, Issue, Repo, Review, Side, State};

/// With its counts and whether it can be merged.
pub fn full(cx: &Context, pull: Pull) -> impl Json {
    listed(cx, pull).and(object! {
        let is_unknown = cx.hides_mergeability();
        "merged": pull.state == State::Merged,
        "mergeable": if is_unknown { None } else { pull.mergeable()? },
        "rebaseable": if is_unknown { None } else { pull.rebaseable()? },
        "mergeable_state": if is_unknown { "unknown" } else { pull.merge_state()?.word() },
        "merged_by": pull.merged_by().map(|login| shapes::user(cx, login)),
        "comments": pull.comments.len(),
        "review_comments": pull.notes().into_iter().filter(|note| !note.is_pending()).count(),
        "maintainer_can_modify": pull.maintainer_can_modify,
        "commits": pull.commits()?.len(),
        "additions": pull.additions()?,
        "deletions": pull.deletions()?,
        "changed_files": pull.files()?.len(),
    })
}

/// As lists have it.
pub fn listed(cx: &Context, pull: Pull) -> impl Json {
    let top = object! {
        let api = cx.api_url(pull.repo);
        let page = &html_url(pull);
        let number = pull.number;
        "url": api_url(cx, pull),
        "id": pull.id,
        "node_id": pull.node_id(),
        "html_url": page,
        "diff_url": text!("{page}.diff"),
        "patch_url": text!("{page}.patch"),
        "issue_url": text!("{api}/issues/{number}"),
        "number": number,
        "state": if pull.is_open() { "open" } else { "closed" },
        "locked": pull.locked,
        "title": &pull.title,
        "user": shapes::user(cx, &pull.author),
    };
    let rest = object! {
        let repo = pull.repo;
        let api = cx.api_url(pull.repo);
        let number = pull.number;
        let head = pull.head_or_zeros();
        "created_at": pull.created_at,
        "updated_at": pull.updated_at,
        "closed_at": pull.closed_at,
        "merged_at": pull.merged_at(),
        "merge_commit_sha": pull.test_merge()?.or(pull.merge_commit),
        "assignee": pull.assignees.first().map(|login| shapes::user(cx, login)),
        "assignees": list(&pull.assignees, |login| shapes::user(cx, login)),
        "requested_reviewers": requested_users(cx, pull.record),
        "requested_teams": requested_teams(cx, pull.record),
        "labels": shapes::labels(cx, repo, pull.record),
        "milestone": shapes::milestone_of(cx, repo, pull.record),
        "draft": pull.draft,
        "commits_url": text!("{api}/pulls/{number}/commits"),
        "review_comments_url": text!("{api}/pulls/{number}/comments"),
        "review_comment_url": text!("{api}/pulls/comments{{/number}}"),
        "comments_url": text!("{api}/issues/{number}/comments"),
        "statuses_url": text!("{api}/statuses/{head}"),
        "head": branch(cx, pull.head_owner(), &pull.head, head, pull.head_repo()),
        "base": branch(cx, repo.owner(), &pull.base, pull.base_sha().unwrap_or(Sha::ZERO), Some(repo)),
        "_links": links([
            ("self", api_url(cx, pull)),
            ("html", html_url(pull)),
            ("issue", format!("{api}/issues/{number}")),
            ("comments", format!("{api}/issues/{number}/comments")),
            ("review_comments", format!("{api}/pulls/{number}/comments")),
            ("review_comment", format!("{api}/pulls/comments{{/number}}")),
            ("commits", format!("{api}/pulls/{number}/commits")),
            ("statuses", format!("{api}/statuses/{head}")),
        ]),
        "author_association": cx.association(repo, &pull.author),
        "auto_merge": pull.auto_merge.as_ref().map(|request| auto_merge(cx, pull, request)),
        "active_lock_reason": pull.lock_reason.map(|reason| reason.word()),
    };
    top.and(shapes::body_formats(cx, (!pull.body.is_empty()).then_some(&*pull.record.body))).and(rest)
}

fn branch(cx: &Context, owner: &str, name: &str, sha: Sha, repo: Option<&Repo>) -> impl Json {
    object! {
        "label": text!("{owner}:{name}"),
        "ref": name,
        "sha": sha,
        "user": shapes::user(cx, owner),
        "repo": repo.map(|repo| shapes::repository(cx, repo)),
    }
}

fn auto_merge(cx: &Context, pull: Pull, request: &AutoMerge) -> impl Json {
    object! {
        "enabled_by": shapes::user(cx, &request.enabled_by),
        "merge_method": request.method.word(),
        "commit_title": request.title.clone().map_or_else(|| pull.merge_title(request.method), Ok)?,
        "commit_message": request.message.clone().map_or_else(|| pull.merge_message(request.method), Ok)?,
    }
}

pub fn review(cx: &Context, pull: Pull, review: &Review) -> impl Json {
    review_saying(cx, pull, review, review.state.word().to_uppercase())
}

/// A timeline spells the state in lower case.
pub fn review_saying(cx: &Context, pull: Pull, review: &Review, state: impl Json) -> impl Json {
    let top = object! {
        "id": review.id,
        "node_id": pull.review_node_id(review),
        "user": shapes::user(cx, &review.author),
    };
    top.and(shapes::body_formats(cx, Some(&review.body))).and(object! {
        let page = format!("{}#pullrequestreview-{}", html_url(pull), review.id);
        "state": state,
        "html_url": &page,
        "pull_request_url": api_url(cx, pull),
        "author_association": cx.association(pull.repo, &review.author),
        "_links": links([("html", page), ("pull_request", api_url(cx, pull))]),
        "submitted_at": only(review.submitted_at()),
        "commit_id": review.commit,
    })
}

pub fn comment(cx: &Context, pull: Pull, note: Note) -> impl Json {
    lazy(move |out| {
        let Note { thread, comment, .. } = note;
        let place = &pull.place(note.thread)?;
        let url = &format!("{}/pulls/comments/{}", cx.api_url(pull.repo), comment.id);
        let page = &format!("{}#discussion_r{}", html_url(pull), comment.id);
        let original_commit = thread.commit.unwrap_or(Sha::ZERO);
        let side = |side: Side| side.word().to_uppercase();
        let top = object! {
            "url": url,
            "pull_request_review_id": comment.review,
            "id": comment.id,
            "node_id": pull.note_node_id(comment),
            "diff_hunk": &place.diff_hunk,
            "path": &thread.path,
            "commit_id": if place.is_outdated { original_commit } else { pull.head_or_zeros() },
            "original_commit_id": original_commit,
            "user": shapes::user(cx, &comment.author),
        };
        let rest = object! {
            "created_at": comment.created_at,
            "updated_at": note.updated_at(),
            "html_url": page,
            "pull_request_url": api_url(cx, pull),
            "author_association": cx.association(pull.repo, &comment.author),
            "_links": links([("self", url.clone()), ("html", page.clone()), ("pull_request", api_url(cx, pull))]),
            "reactions": shapes::reaction_rollup(url, &comment.reactions),
            "start_line": place.start_line,
            "original_start_line": thread.start_line,
            "start_side": thread.first_side().map(side),
            // GitHub puts a comment about a whole file on its first line.
            "line": thread.line.map_or(Some(1), |_| place.line),
            "original_line": thread.line.unwrap_or(1),
            "side": side(thread.side),
            "in_reply_to_id": only(note.reply_to().map(|first| first.id)),
            "original_position": place.original_position,
            "position": place.position,
            "subject_type": if thread.line.is_some() { "line" } else { "file" },
        };
        top.and(shapes::body_formats(cx, Some(&comment.body))).and(rest).write(out)
    })
}

fn links<const N: usize>(links: [(&'static str, String); N]) -> impl Json {
    map(links.map(|(name, url)| (name, object! { "href": url })))
}

fn api_url(cx: &Context, pull: Pull) -> String {
    format!("{}/pulls/{}", cx.api_url(pull.repo), pull.number)
}

fn html_url(pull: Pull) -> String {
    format!("{}/pull/{}", urls::html(pull.repo), pull.number)
}

pub fn requested_users(cx: &Context, pull: &Issue) -> impl Json {
    list(pull.requested_reviewers.iter().filter(|name| !name.contains('/')), |login| shapes::user(cx, login))
}

pub fn requested_teams(cx: &Context, pull: &Issue) -> impl Json {
    list(pull.requested_reviewers.iter().filter_map(|name| cx.team_named(name)), |team| teams::as_reviewer(cx, team))
}
