//! Searching repositories.

use super::candidate::{Candidate, Context, Test, score, time_test, truth};
use super::filter::Filter;
use super::range::Range;
use super::text::Needle;
use super::{Found, Search};
use crate::records::{Repo, State};
use crate::{Result, View};

pub fn repos<'a>(view: &'a View, search: Search) -> Result<Found<&'a Repo>> {
    let filter = Filter::new(view, search)?;
    let repos = filter.keep(filter.repos())?;
    filter.finish(repos, &["stars", "forks", "help-wanted-issues", "updated"], |repo, field, needles| {
        let rank = match field {
            None => score(needles, repo.name()),
            Some("updated") => repo.pushed_at.0,
            Some(field) => count(view, repo, field)? as i64,
        };
        Ok((rank, repo.stars.len(), repo.updated_at))
    })
}

/// The number that a qualifier or an order is about.
fn count(view: &View, repo: &Repo, what: &str) -> Result<usize> {
    let open_with = |label: &str| {
        let open = repo.issues.entries().filter(|entry| entry.brief().state == State::Open);
        open.map(|entry| Ok(usize::from(entry.load()?.labels.iter().any(|name| name.eq_ignore_ascii_case(label)))))
            .sum()
    };
    match what {
        "stars" => Ok(repo.stars.len()),
        "followers" => Ok(repo.watchers.len()),
        "forks" => Ok(view.fork_count(repo)),
        "topics" => Ok(repo.topics.len()),
        "size" => Ok(view.survey(repo)?.kilobytes as usize),
        "good-first-issues" => open_with("good first issue"),
        _ => open_with("help wanted"),
    }
}

/// A test of the main language of a candidate's repository.
pub(super) fn language_test<'a, T: 'a>(view: &'a View, name: &str, repo_of: fn(&T) -> &Repo) -> Result<Test<'a, T>> {
    let mut ids = Vec::new();
    for repo in view.repos() {
        ids.extend(
            view.survey(repo)?.primary_language().is_some_and(|it| is_language(it.name, name)).then_some(repo.id),
        );
    }
    Ok(Test::cheap(move |candidate| ids.contains(&repo_of(candidate).id)))
}

/// Whether `given` is the language `name`, or a usual short form of it.
pub(super) fn is_language(name: &str, given: &str) -> bool {
    let given = given.to_ascii_lowercase().replace('-', " ");
    name.eq_ignore_ascii_case(match given.as_str() {
        "js" => "javascript",
        "ts" => "typescript",
        "py" => "python",
        "golang" => "go",
        "cpp" => "c++",
        "csharp" => "c#",
        "bash" | "sh" => "shell",
        "md" => "markdown",
        "yml" => "yaml",
        other => other,
    })
}

impl<'a> Candidate<'a> for &'a Repo {
    const PLACES: &'static [&'static str] = &["name", "description", "topics", "readme"];
    const USUAL_PLACES: usize = 3;
    const GAPS: &'static [&'static str] = &["has", "deployable", "deployed", "props."];

    fn has(&self, view: &View, place: &str, needle: &Needle) -> Result<bool> {
        Ok(match place {
            "name" => needle.is_in(&self.full_name),
            "description" => self.description.as_ref().is_some_and(|text| needle.is_in(text)),
            "topics" => self.topics.iter().any(|topic| needle.is_in(topic)),
            _ => view.community_file(self, "README")?.is_some_and(|(_, text)| needle.is_in(&text)),
        })
    }

    fn word_test(_: &'a View, word: &str) -> Option<Test<'a, Self>> {
        let part = word.to_lowercase();
        Some(Test::cheap(move |repo: &Self| repo.name().to_lowercase().contains(&part)))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        let view = context.view;
        let word = value.to_lowercase();
        let cheap = |test: fn(&Self) -> bool| Test::cheap(test);
        Ok(Some(match (name, word.as_str()) {
            ("is", "template") => cheap(|repo| repo.settings.is_template),
            ("is", "sponsorable") => cheap(|_| false),
            ("template" | "mirror", _) => {
                let wanted = truth(name, value)?;
                let is_template = name == "template";
                Test::cheap(move |repo: &Self| (is_template && repo.settings.is_template) == wanted)
            }
            ("created", _) => time_test(context.times(value)?, |repo: &Self| repo.created_at),
            ("pushed", _) => time_test(context.times(value)?, |repo: &Self| repo.pushed_at),
            ("topic", _) => Test::cheap(move |repo: &Self| repo.topics.contains(&word)),
            ("language", _) => language_test(view, value, |repo: &Self| repo)?,
            ("license", _) => Test::dear(move |repo: &Self| {
                let is_it = |key: String| {
                    key == word || key.strip_prefix(&word).is_some_and(|version| version.starts_with('-'))
                };
                Ok(view.survey(repo)?.license.as_ref().is_some_and(|(_, license)| is_it(license.key())))
            }),
            ("stars" | "followers" | "forks" | "topics" | "size" | "good-first-issues" | "help-wanted-issues", _) => {
                let range = Range::of_numbers(value)?;
                let what = name.to_owned();
                Test::dear(move |repo: &Self| Ok(range.has(count(view, repo, &what)?)))
            }
            _ => return context.branch_test(name, value, |repo: &Self| repo),
        }))
    }
}
