//! Searching the commits of default branches.

use git2::{Commit, Signature};

use super::candidate::{Candidate, Context, Test, truth};
use super::filter::Filter;
use super::text::Needle;
use super::{Found, Search};
use crate::records::Repo;
use crate::{Result, Sha, Time, View};

pub struct CommitHit<'a> {
    pub repo: &'a Repo,
    commit: Commit<'a>,
}

pub fn commits<'a>(view: &'a View, search: Search) -> Result<Found<CommitHit<'a>>> {
    let filter = Filter::new(view, search)?;
    let mut covered = Vec::new();
    for (repo, tip) in filter.default_branches() {
        if filter.covers_repo_of(&CommitHit { repo, commit: view.git(repo)?.commit_at(tip)? })? {
            covered.push((repo, tip));
        }
    }
    let mut hits = Vec::new();
    let mut is_incomplete = false;
    'scan: for &(repo, tip) in &covered {
        let git = view.git(repo)?;
        for sha in git.commits_between(None, tip)?.into_iter().rev() {
            // One repository's long history must not cost the others their results.
            is_incomplete = covered.len() > 1 && view.budget().is_running_low();
            if is_incomplete {
                break 'scan;
            }
            hits.extend(filter.keep([CommitHit { repo, commit: git.commit_at(sha)? }])?);
        }
    }
    let mut found = filter.finish(hits, &["author-date", "committer-date"], |hit, field, _| {
        Ok(hit.person(field == Some("author-date")).when().seconds())
    })?;
    found.is_incomplete = is_incomplete;
    Ok(found)
}

impl CommitHit<'_> {
    pub fn sha(&self) -> Sha {
        Sha(self.commit.id())
    }

    pub fn message(&self) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(self.commit.message_bytes())
    }

    fn person(&self, is_author: bool) -> Signature<'_> {
        if is_author { self.commit.author() } else { self.commit.committer() }
    }
}

impl<'a> Candidate<'a> for CommitHit<'a> {
    const PLACES: &'static [&'static str] = &["message"];

    fn has(&self, _: &View, _: &str, needle: &Needle) -> Result<bool> {
        Ok(needle.is_in(&self.message()))
    }

    fn word_test(_: &'a View, word: &str) -> Option<Test<'a, Self>> {
        let start = super::sha_start(word)?;
        Some(Test::cheap(move |hit: &Self| hit.sha().to_string().starts_with(&start)))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        let view = context.view;
        let word = value.to_lowercase();
        let is_author = name.starts_with("author");
        let email = move |hit: &Self| String::from_utf8_lossy(hit.person(is_author).email_bytes()).to_lowercase();
        Ok(Some(match name {
            "author" | "committer" => {
                let login = context.login(value)?;
                Test::cheap(move |hit: &Self| {
                    view.db().user_by_email(&email(hit)).is_some_and(|user| user.login == login)
                })
            }
            "author-email" | "committer-email" => Test::cheap(move |hit: &Self| email(hit) == word),
            "author-name" | "committer-name" => {
                let needle = Needle::words(value, true);
                Test::cheap(move |hit: &Self| {
                    needle.is_in(&String::from_utf8_lossy(hit.person(is_author).name_bytes()))
                })
            }
            "author-date" | "committer-date" => {
                let range = context.times(value)?;
                Test::cheap(move |hit: &Self| range.has_time(Time(hit.person(is_author).when().seconds())))
            }
            "merge" => {
                let wanted = truth(name, value)?;
                Test::cheap(move |hit: &Self| (hit.commit.parent_count() > 1) == wanted)
            }
            "hash" => Test::cheap(move |hit: &Self| hit.sha().to_string().starts_with(&word)),
            "tree" => Test::cheap(move |hit: &Self| hit.commit.tree_id().to_string().starts_with(&word)),
            "parent" => Test::cheap(move |hit: &Self| {
                hit.commit.parent_ids().any(|parent| parent.to_string().starts_with(&word))
            }),
            _ => return context.branch_test(name, value, |hit: &Self| hit.repo),
        }))
    }
}
