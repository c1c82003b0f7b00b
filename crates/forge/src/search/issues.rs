//! Searching issues and pull requests.

use std::collections::HashSet;

use memchr::memmem::Finder;

use super::candidate::{Candidate, Context, Test, bad_value, score, time_test, truth};
use super::filter::Filter;
use super::range::Range;
use super::text::Needle;
use super::{Found, Search};
use crate::issues::Progress;
use crate::pulls::{self, Decision, Pull};
use crate::records::{Emoji, Issue, IssueKey, Kind, Project, Repo, ReviewState, State, StateReason, StatusState};
use crate::store::{Entry, Scanner};
use crate::{Result, Time, View, ci};

const SORTS: &[&str] = &[
    "created",
    "updated",
    "comments",
    "interactions",
    "reactions",
    "reactions-+1",
    "reactions--1",
    "reactions-smile",
    "reactions-thinking_face",
    "reactions-heart",
    "reactions-tada",
    "reactions-rocket",
    "reactions-eyes",
];

/// An issue or a pull request that may not have been loaded.
#[derive(Clone, Copy)]
pub struct IssueHit<'a> {
    pub repo: &'a Repo,
    kind: Kind,
    entry: Entry<'a>,
}

impl<'a> IssueHit<'a> {
    pub fn load(self) -> Result<&'a Issue> {
        Ok(self.entry.load()?)
    }

    fn all(repo: &'a Repo, kind: Kind) -> impl Iterator<Item = Self> {
        repo.of_kind(kind).entries().map(move |entry| Self { repo, kind, entry })
    }

    fn at(view: &'a View, IssueKey { repo, kind, number }: IssueKey) -> Option<Self> {
        let repo = view.db().repo(repo)?;
        Some(Self { repo, kind, entry: repo.of_kind(kind).entry_of(number)? })
    }

    fn key(self) -> IssueKey {
        IssueKey { repo: self.repo.id, kind: self.kind, number: self.entry.brief().number }
    }

    fn state(self) -> State {
        self.entry.brief().state
    }
}

pub fn issues<'a>(view: &'a View, search: Search) -> Result<Found<IssueHit<'a>>> {
    let filter = Filter::new(view, search)?;
    let lists = view.repos().flat_map(|repo| Kind::ALL.iter().map(move |kind| (repo, *kind)));
    let lists = lists.filter(|(repo, kind)| *kind == Kind::Pull || repo.settings.has_issues);
    let lists = lists.filter(|(repo, kind)| view.token_opens(repo, (*kind).into(), crate::Level::Read));
    let indexed_until = view.indexed_until();
    let is_indexed = |hit: &IssueHit| indexed_until.is_none_or(|until| hit.entry.brief().created_at <= until);
    let orders_unloaded =
        filter.sort_field().map_or(!filter.has_words(), |field| matches!(field, "created" | "updated" | "comments"));
    if let Some(needed) = search.needed.filter(|_| orders_unloaded) {
        let all = lists.flat_map(|(repo, kind)| IssueHit::all(repo, kind)).filter(is_indexed).collect();
        let hits = filter.keep_first(filter.sorted(all, SORTS, sort_key)?, needed)?;
        return Ok(filter.found(hits));
    }
    let keys = view.remembered("issue search", Search { needed: None, ..search }, || -> Result<_> {
        let mut hits = Vec::new();
        for (repo, kind) in lists {
            hits.extend(scan(&filter, IssueHit::all(repo, kind))?);
        }
        Ok(filter.sorted(hits, SORTS, sort_key)?.into_iter().map(IssueHit::key).collect())
    })?;
    Ok(filter.found(keys.iter().filter_map(|key| IssueHit::at(view, *key)).filter(is_indexed).collect()))
}

/// Those of one list's `hits` that pass. A record whose text lacks a clue is not parsed.
fn scan<'a>(filter: &Filter<'a, IssueHit<'a>>, hits: impl Iterator<Item = IssueHit<'a>>) -> Result<Vec<IssueHit<'a>>> {
    let required = filter.required();
    let clues: Vec<_> = required
        .iter()
        .filter_map(|test| test.clue.as_ref())
        .filter(|clue| !clue.is_empty())
        .map(Finder::new)
        .collect();
    let mut scanner = Scanner::default();
    let mut lower = Vec::new();
    let mut kept = Vec::new();
    for hit in hits.filter(|hit| required.iter().all(|test| !test.is_cheap || test.run(hit).unwrap_or(true))) {
        if !clues.is_empty()
            && let Some(text) = scanner.text(hit.entry)?
        {
            lower.clear();
            lower.extend(text.iter().map(u8::to_ascii_lowercase));
            if clues.iter().any(|clue| clue.find(&lower).is_none()) {
                continue;
            }
            scanner.load(hit.entry)?;
        }
        kept.extend(filter.passes(&hit)?.then_some(hit));
    }
    Ok(kept)
}

fn sort_key(hit: &IssueHit, field: Option<&str>, needles: &[Needle]) -> Result<(i64, Time, u64)> {
    let brief = hit.entry.brief();
    let rank = match field {
        None if needles.is_empty() => 0,
        None => score(needles, &hit.load()?.title),
        Some("created") => 0,
        Some("updated") => brief.updated_at.0,
        Some("comments") => brief.comments.into(),
        Some("interactions") => interactions(hit.load()?) as i64,
        Some(field) => {
            let emoji = field.strip_prefix("reactions-");
            let reactions = hit.load()?.reactions.iter();
            reactions.filter(|it| emoji.is_none_or(|name| name == emoji_name(it.content))).count() as i64
        }
    };
    Ok((rank, brief.created_at, brief.number))
}

fn emoji_name(emoji: Emoji) -> &'static str {
    match emoji {
        Emoji::Laugh => "smile",
        Emoji::Confused => "thinking_face",
        Emoji::Hooray => "tada",
        other => other.word(),
    }
}

fn interactions(issue: &Issue) -> usize {
    issue.reactions.len() + issue.comments.len()
}

type IssueTest<'a> = Test<'a, IssueHit<'a>>;

fn loaded<'a>(test: impl Fn(&Issue) -> bool + 'a) -> IssueTest<'a> {
    Test::dear(move |hit: &IssueHit| Ok(test(hit.load()?)))
}

/// A test that only pull requests can pass.
fn of_pull<'a>(view: &'a View, test: impl Fn(Pull<'a>) -> Result<bool> + 'a) -> IssueTest<'a> {
    Test::dear(move |hit: &IssueHit<'a>| Ok(hit.kind == Kind::Pull && test(Pull::new(view, hit.load()?)?)?))
}

impl<'a> Candidate<'a> for IssueHit<'a> {
    const PLACES: &'static [&'static str] = &["title", "body", "comments"];
    const GAPS: &'static [&'static str] = &["field."];

    fn has(&self, _: &View, place: &str, needle: &Needle) -> Result<bool> {
        let issue = self.load()?;
        Ok(match place {
            "title" => needle.is_in(&issue.title),
            "body" => needle.is_in(&issue.body),
            _ => issue.remarks().any(|remark| needle.is_in(remark.body)),
        })
    }

    fn word_test(view: &'a View, word: &str) -> Option<IssueTest<'a>> {
        if let Some(test) = has_commit(view, word) {
            return Some(test);
        }
        let number: u64 = word.trim_start_matches('#').parse().ok()?;
        Some(Test::cheap(move |hit: &Self| hit.entry.brief().number == number))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<IssueTest<'a>>> {
        if let Some(test) = context.repo_test(name, value, |hit: &Self| hit.repo)? {
            return Ok(Some(test));
        }
        let view = context.view;
        let word = value.to_lowercase();
        let is_it = move |other: &String| {
            other.eq_ignore_ascii_case(&word) || (!other.is_ascii() && other.to_lowercase() == word)
        };
        Ok(Some(match (name, value.to_ascii_lowercase().as_str()) {
            ("is", word) => is(view, word).unwrap_or_else(Test::never),
            ("sha" | "hash", word) => has_commit(view, word).unwrap_or_else(Test::never),
            ("state", word) | ("type", word @ ("issue" | "pr" | "pull-request")) => {
                is(view, word).ok_or_else(|| bad_value(name, value))?
            }
            ("project", word) => {
                let word = word.to_owned();
                in_project(view, true, move |project| project.full_name().eq_ignore_ascii_case(&word))
            }
            ("no" | "has", "project") => in_project(view, name == "has", |_| true),
            ("no", word) => has(word, false).ok_or_else(|| bad_value(name, value))?,
            ("has", word) => has(word, true).ok_or_else(|| bad_value(name, value))?,
            ("assignee" | "milestone" | "label" | "type", "*") => {
                has(name, true).ok_or_else(|| bad_value(name, value))?
            }
            ("team", team) => {
                let team = team.trim_start_matches('@').to_owned();
                loaded(move |issue| issue.names_user(&team))
            }
            ("team-review-requested", _) => {
                let team = view.team_named(value.trim_start_matches('@')).map(|(org, team)| team.full_name(org));
                loaded(move |pull| team.as_ref().is_some_and(|team| pull.requested_reviewers.contains(team)))
            }
            ("review-requested" | "team-review-requested-user", _) => {
                let login = context.login(value)?;
                let teams_only = name != "review-requested";
                let counts =
                    move |asked: &String| view.db().is_asked(asked, &login) && !(teams_only && *asked == login);
                loaded(move |pull| pull.requested_reviewers.iter().any(&counts))
            }
            ("label", _) => loaded(move |issue| issue.labels.iter().any(&is_it)).needing(value),
            ("milestone", _) => loaded(move |issue| issue.milestone.iter().any(&is_it)).needing(value),
            ("type", _) => loaded(move |issue| issue.issue_type.iter().any(&is_it)),
            ("reason", word) => {
                let reason: StateReason = word.replace([' ', '-'], "_").parse().map_err(|_| bad_value(name, value))?;
                loaded(move |issue| issue.state_reason == Some(reason))
            }
            ("created", _) => time_test(context.times(value)?, |hit: &Self| hit.entry.brief().created_at),
            ("updated", _) => time_test(context.times(value)?, |hit: &Self| hit.entry.brief().updated_at),
            ("closed" | "merged", _) => {
                let range = context.times(value)?;
                let is_merged = name == "merged";
                loaded(move |issue| range.has_time(if is_merged { issue.merged_at() } else { issue.closed_at }))
            }
            ("comments", _) => {
                let range = Range::of_numbers(value)?;
                Test::cheap(move |hit: &Self| range.has(hit.entry.brief().comments))
            }
            ("reactions" | "interactions", _) => {
                let range = Range::of_numbers(value)?;
                let counts_comments = name == "interactions";
                loaded(move |issue| {
                    range.has(if counts_comments { interactions(issue) } else { issue.reactions.len() })
                })
            }
            ("parent-issue" | "sub-issue" | "blocked-by" | "blocking", _) => relation(view, name, value)?,
            ("language", _) => super::repos::language_test(view, value, |hit: &Self| hit.repo)?,
            _ => return Ok(person(context, name, value)?.or(pull_qualifier(view, name, value)?)),
        }))
    }
}

/// Whether one of the projects that hold it passes `test` is to be as `wanted`.
fn in_project<'a>(view: &'a View, wanted: bool, test: impl Fn(&Project) -> bool) -> IssueTest<'a> {
    let items = view.projects().filter(|project| test(project)).flat_map(|project| &project.items);
    let held: HashSet<_> = items.filter_map(|item| item.content).collect();
    Test::cheap(move |hit: &IssueHit| held.contains(&hit.key()) == wanted)
}

/// None unless `word` could be the start of a SHA.
fn has_commit<'a>(view: &'a View, word: &str) -> Option<IssueTest<'a>> {
    let start = super::sha_start(word)?;
    Some(of_pull(view, move |pull| {
        Ok(pull.commits()?.iter().chain(&pull.merge_commit).any(|sha| sha.to_string().starts_with(&start)))
    }))
}

fn is<'a>(view: &'a View, word: &str) -> Option<IssueTest<'a>> {
    let cheap = |test: fn(&IssueHit) -> bool| Test::cheap(test);
    Some(match word {
        "issue" => cheap(|hit| hit.kind == Kind::Issue),
        "pr" | "pull-request" => cheap(|hit| hit.kind == Kind::Pull),
        "open" => cheap(|hit| hit.state() == State::Open),
        "closed" => cheap(|hit| hit.state() != State::Open),
        "merged" => cheap(|hit| hit.state() == State::Merged),
        "unmerged" => cheap(|hit| hit.kind == Kind::Pull && hit.state() != State::Merged),
        "queued" => cheap(|_| false),
        "pinned" => cheap(|hit| hit.kind == Kind::Issue && hit.repo.pinned.contains(&hit.entry.brief().number)),
        "draft" => loaded(|issue| issue.draft),
        "locked" => loaded(|issue| issue.locked),
        "blocked" => Test::dear(move |hit: &IssueHit| Ok(Progress::of(view, &hit.load()?.blocked_by)?.open() > 0)),
        "blocking" => Test::dear(move |hit: &IssueHit| Ok(Progress::of(view, &hit.load()?.blocking)?.open() > 0)),
        "unlocked" => loaded(|issue| !issue.locked),
        _ => return None,
    })
}

fn has<'a>(word: &str, wanted: bool) -> Option<IssueTest<'a>> {
    let has: fn(&Issue) -> bool = match word {
        "label" | "labels" => |issue| !issue.labels.is_empty(),
        "assignee" | "assignees" => |issue| !issue.assignees.is_empty(),
        "milestone" => |issue| issue.milestone.is_some(),
        "type" => |issue| issue.issue_type.is_some(),
        "parent-issue" => |issue| issue.parent.is_some(),
        "sub-issue" | "sub-issues" | "sub-issues-progress" => |issue| !issue.sub_issues.is_empty(),
        "blocked-by" => |issue| !issue.blocked_by.is_empty(),
        "blocking" => |issue| !issue.blocking.is_empty(),

        _ => return None,
    };
    Some(loaded(move |issue| has(issue) == wanted))
}

/// The value names an issue: `OWNER/REPO#NUMBER`, or a number in the candidate's own repository.
fn relation<'a>(view: &'a View, name: &str, value: &str) -> Result<IssueTest<'a>> {
    let (full_name, number) = value.split_once('#').unwrap_or(("", value));
    let number = number.parse().map_err(|_| bad_value(name, value))?;
    let repo = full_name.split_once('/').map(|(owner, name)| view.repo(owner, name).map_or(0, |repo| repo.id));
    let related: fn(&Issue) -> &[IssueKey] = match name {
        "parent-issue" => |issue| issue.parent.as_slice(),
        "sub-issue" => |issue| &issue.sub_issues,
        "blocked-by" => |issue| &issue.blocked_by,
        _ => |issue| &issue.blocking,
    };
    Ok(loaded(move |issue| {
        related(issue).contains(&IssueKey { repo: repo.unwrap_or(issue.repo), kind: Kind::Issue, number })
    }))
}

fn person<'a>(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<IssueTest<'a>>> {
    fn comments(issue: &Issue, login: &str) -> bool {
        issue.remarks().any(|remark| remark.author == login)
    }
    fn is_assigned(issue: &Issue, login: &str) -> bool {
        issue.assignees.iter().any(|assignee| assignee == login)
    }
    let test: fn(&Issue, &str) -> bool = match name {
        "author" => |issue, login| issue.author == login,
        "assignee" => is_assigned,
        "commenter" => comments,
        "mentions" => Issue::names_user,
        "involves" => |issue, login| {
            issue.author == login || is_assigned(issue, login) || comments(issue, login) || issue.names_user(login)
        },
        "reviewed-by" => |pull, login| {
            pull.reviews.iter().any(|review| review.author == login && review.state != ReviewState::Pending)
        },
        "user-review-requested" => |pull, login| pull.requested_reviewers.iter().any(|reviewer| reviewer == login),
        _ => return Ok(None),
    };
    let login = context.login(value)?;
    let clue = login.clone();
    Ok(Some(loaded(move |issue| test(issue, &login)).needing(&clue)))
}

fn pull_qualifier<'a>(view: &'a View, name: &str, value: &str) -> Result<Option<IssueTest<'a>>> {
    let branch = value.rsplit(':').next().unwrap_or(value).to_owned();
    Ok(Some(match name {
        "head" => of_pull(view, move |pull| Ok(pull.head.starts_with(&branch))),
        "base" => of_pull(view, move |pull| Ok(pull.base == branch)),
        "draft" => {
            let wanted = truth(name, value)?;
            of_pull(view, move |pull| Ok(pull.draft == wanted))
        }
        "status" => {
            let wanted: StatusState = value.parse().map_err(|_| bad_value(name, value))?;
            of_pull(view, move |pull| {
                Ok(match pull.head_sha().and_then(|head| ci::rollup(pull.repo, head)) {
                    Some(StatusState::Error) if wanted == StatusState::Failure => true,
                    state => state.unwrap_or(StatusState::Pending) == wanted,
                })
            })
        }
        "review" => {
            let wanted = match value.to_ascii_lowercase().replace('-', "_").as_str() {
                "none" => return Ok(Some(of_pull(view, |pull| Ok(pull.opinions().is_empty())))),
                "required" => Decision::ReviewRequired,
                word => word.parse().map_err(|_| bad_value(name, value))?,
            };
            of_pull(view, move |pull| Ok(pull.review_standing() == Some(wanted)))
        }
        "linked" => match value.to_ascii_lowercase().as_str() {
            "issue" => of_pull(view, |pull| Ok(!pull.closing_issues().is_empty())),
            "pr" => loaded(move |issue| !pulls::closing(view, issue).is_empty()),
            _ => return Err(bad_value(name, value)),
        },
        _ => return Ok(None),
    }))
}
