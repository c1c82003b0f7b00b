//! `ContributionsCollection`, and the other fields about what a user has done.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::{Date, Weekday};
use jiff::{Timestamp, ToSpan, tz::Offset};

use super::comment::IssueComment;
use super::repository;
use crate::graphql::prelude::*;
use forge::Time;
use forge::activity::{Contribution, Work, contributions};
use forge::comments::{CommentOrder, comments_in};
use forge::records::User;

const DAY: i64 = 24 * 60 * 60;
const YEAR: i64 = 365 * DAY;

pub fn collection<'a>(user: &'a User, f: &Field<'a>) -> Resolved<'a> {
    let to = f
        .time("to")
        .or(f.time("from").map(|from| Time(from.0 + YEAR).min(Timestamp::MAX.into())))
        .unwrap_or(f.view.now());
    let from = f.time("from").unwrap_or(Time(to.0 - YEAR).max(Timestamp::MIN.into()));
    if to.0 - from.0 > YEAR + DAY {
        return Err(Error::new("VALIDATION", "The total time spanned by 'from' and 'to' must not exceed 1 year"));
    }
    let org = f.str("organizationID").map(|id| ids::account(f.view, id)).transpose()?;
    let mut all = contributions(f.view, &user.login)?;
    all.retain(|it| (from..=to).contains(&it.occurred_at) && org.is_none_or(|org| org.login() == it.repo.owner()));
    Ok(Collection { user, from, to, all }.into())
}

/// `repositoriesContributedTo` and `topRepositories`.
pub fn repositories<'a>(user: &User, f: &Field<'a>) -> Resolved<'a> {
    let types = f.strs("contributionTypes");
    let since = f.time("since");
    let has_own = f.flag("includeUserRepositories") || f.name == "topRepositories";
    let type_name = |work| match work {
        Work::Commit => "COMMIT",
        Work::Issue => "ISSUE",
        Work::Pull => "PULL_REQUEST",
        Work::Review => "PULL_REQUEST_REVIEW",
        Work::Repository => "REPOSITORY",
    };
    let counts = |it: &Contribution| {
        Some(it.occurred_at) >= since && types.as_ref().is_none_or(|types| types.contains(&type_name(it.work)))
    };
    let ids: BTreeSet<_> =
        contributions(f.view, &user.login)?.into_iter().filter(counts).map(|it| it.repo.id).collect();
    repository::connection(
        f,
        f.view.repos().filter(|repo| ids.contains(&repo.id) && (has_own || repo.owner() != user.login)),
    )
}

pub fn issue_comments<'a>(user: &User, f: &Field<'a>) -> Resolved<'a> {
    let descending = f.order().map(|(_, is_descending)| is_descending);
    let order =
        CommentOrder { updated_since: None, by_update: descending.is_some(), descending: descending == Some(true) };
    let comments = comments_in(f.view, f.view.repos().map(|repo| repo.id).collect(), Some(&user.login), order)?;
    f.connection(comments, |found| found.map(|(issue, comment)| IssueComment { issue, comment }))
}

struct Collection<'a> {
    user: &'a User,
    from: Time,
    to: Time,
    all: Vec<Contribution<'a>>,
}

impl Object for Collection<'_> {
    fn type_name(&self) -> &'static str {
        "ContributionsCollection"
    }

    fn field<'a>(&'a self, f: &Field<'a>) -> Resolved<'a> {
        let count = |work| self.of(work).count().into();
        let repos = |work| self.of(work).map(|it| it.repo.id).collect::<BTreeSet<_>>().len().into();
        Ok(match f.name {
            "user" => self.user.into(),
            "startedAt" => self.from.into(),
            "endedAt" => self.to.into(),
            "hasAnyContributions" => (!self.all.is_empty()).into(),
            "restrictedContributionsCount" => 0.into(),
            "totalCommitContributions" => count(Work::Commit),
            "totalIssueContributions" => count(Work::Issue),
            "totalPullRequestContributions" => count(Work::Pull),
            "totalPullRequestReviewContributions" => count(Work::Review),
            "totalRepositoryContributions" => count(Work::Repository),
            "totalRepositoriesWithContributedCommits" => repos(Work::Commit),
            "totalRepositoriesWithContributedIssues" => repos(Work::Issue),
            "totalRepositoriesWithContributedPullRequests" => repos(Work::Pull),
            "totalRepositoriesWithContributedPullRequestReviews" => repos(Work::Review),
            "issueContributions" => self.connection(Work::Issue, "issue", f)?,
            "pullRequestContributions" => self.connection(Work::Pull, "pullRequest", f)?,
            "pullRequestReviewContributions" => self.connection(Work::Review, "pullRequest", f)?,
            "contributionCalendar" => self.calendar(),
            _ => return Err(f.gap()),
        })
    }
}

impl<'a> Collection<'a> {
    fn of(&self, work: Work) -> impl Iterator<Item = &Contribution<'a>> {
        self.all.iter().filter(move |it| it.work == work)
    }

    fn connection(&self, work: Work, subject: &'static str, f: &Field<'a>) -> Resolved<'a> {
        let mut items: Vec<_> = self.of(work).collect();
        if f.order().is_none_or(|(_, is_descending)| is_descending) {
            items.reverse();
        }
        f.connection(items, |it| {
            record([
                (subject, it.issue.into()),
                ("occurredAt", it.occurred_at.into()),
                ("repository", it.repo.into()),
                ("user", self.user.into()),
            ])
        })
    }

    fn calendar(&self) -> Value<'a> {
        let date = |time: Time| Offset::UTC.to_datetime(time.timestamp()).date();
        let days = date(self.from).series(1.day()).take_while(|day| *day <= date(self.to));
        let mut counts: BTreeMap<Date, usize> = days.map(|day| (day, 0)).collect();
        for contribution in &self.all {
            *counts.entry(date(contribution.occurred_at)).or_default() += 1;
        }
        let days: Vec<_> = counts.into_iter().collect();
        let day = |(date, count): &(Date, usize)| {
            record([
                ("date", date.to_string().into()),
                ("contributionCount", (*count).into()),
                ("weekday", i32::from(date.weekday().to_sunday_zero_offset()).into()),
            ])
        };
        let weeks = days.chunk_by(|_, (next, _)| next.weekday() != Weekday::Sunday);
        let weeks = weeks.map(|week| {
            record([
                ("firstDay", week[0].0.to_string().into()),
                ("contributionDays", Value::list(week.iter().map(day))),
            ])
        });
        record([("totalContributions", self.all.len().into()), ("weeks", Value::list(weeks))])
    }
}
