//! Searching discussions.

use super::candidate::{Candidate, Context, Test, bad_value, score, time_test};
use super::filter::Filter;
use super::range::Range;
use super::text::Needle;
use super::{Found, Search};
use crate::discussions::Topic;
use crate::records::Discussion;
use crate::{Level, Part, Result, View, mentions};

pub fn discussions<'a>(view: &'a View, search: Search) -> Result<Found<Topic<'a>>> {
    let filter = Filter::new(view, search)?;
    let repos = view.repos().filter(|repo| view.token_opens(repo, Part::Discussions, Level::Read));
    let kept = filter.keep(repos.flat_map(|repo| repo.topics_of_discussion()))?;
    filter.finish(kept, &["created", "updated", "comments", "top"], |topic, field, needles| {
        let discussion = topic.record;
        let rank = match field {
            None => score(needles, &discussion.title),
            Some("updated") => discussion.updated_at.0,
            Some("comments") => discussion.comments.len() as i64,
            Some("top") => discussion.upvotes.len() as i64,
            Some(_) => 0,
        };
        Ok((rank, discussion.created_at, discussion.number))
    })
}

fn of_record<'a>(test: impl Fn(&Discussion) -> bool + 'a) -> Test<'a, Topic<'a>> {
    Test::cheap(move |topic: &Topic| test(topic.record))
}

impl<'a> Candidate<'a> for Topic<'a> {
    const PLACES: &'static [&'static str] = &["title", "body", "comments"];

    fn has(&self, _: &View, place: &str, needle: &Needle) -> Result<bool> {
        Ok(match place {
            "title" => needle.is_in(&self.record.title),
            "body" => needle.is_in(&self.record.body),
            _ => self.record.all_comments().any(|comment| needle.is_in(&comment.body)),
        })
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        if let Some(test) = context.repo_test(name, value, |topic: &Self| topic.repo)? {
            return Ok(Some(test));
        }
        let word = value.to_lowercase();
        Ok(Some(match (name, word.as_str()) {
            ("is" | "state", "open") => of_record(|it| !it.closed),
            ("is" | "state", "closed") => of_record(|it| it.closed),
            ("is", "locked") => of_record(|it| it.locked),
            ("is", "unlocked") => of_record(|it| !it.locked),
            ("is", "answered") => of_record(|it| it.answer().is_some()),
            ("is", "unanswered") => of_record(|it| it.answer().is_none()),
            ("no", "label") => of_record(|it| it.labels.is_empty()),
            ("is" | "state" | "no", _) => return Err(bad_value(name, value)),
            ("label", _) => of_record(move |it| it.labels.iter().any(|label| label.to_lowercase() == word)),
            ("category", _) => Test::cheap(move |topic: &Self| {
                topic.repo.category(&word).is_some_and(|category| category.name == topic.record.category)
            }),
            ("created", _) => time_test(context.times(value)?, |topic: &Self| topic.record.created_at),
            ("updated", _) => time_test(context.times(value)?, |topic: &Self| topic.record.updated_at),
            ("closed", _) => {
                let range = context.times(value)?;
                of_record(move |it| range.has_time(it.closed_at))
            }
            ("comments", _) => {
                let range = Range::of_numbers(value)?;
                of_record(move |it| range.has(it.comments.len()))
            }
            _ => return person(context, name, value),
        }))
    }
}

fn person<'a>(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Topic<'a>>>> {
    fn comments(discussion: &Discussion, login: &str) -> bool {
        discussion.all_comments().any(|comment| comment.author == login)
    }
    fn names(discussion: &Discussion, login: &str) -> bool {
        let texts = discussion.all_comments().map(|comment| &comment.body);
        texts.chain([&discussion.body]).any(|text| mentions::names_user(text, login))
    }
    let test: fn(&Discussion, &str) -> bool = match name {
        "author" => |it, login| it.author == login,
        "commenter" => comments,
        "mentions" => names,
        "answered-by" => |it, login| it.answer().is_some_and(|answer| answer.author == login),
        "involves" => |it, login| it.author == login || comments(it, login) || names(it, login),
        _ => return Ok(None),
    };
    let login = context.login(value)?;
    Ok(Some(of_record(move |it| test(it, &login))))
}
