//! Searching accounts, and a repository's labels.

use super::candidate::{Candidate, Context, Test, bad_value, score, time_test};
use super::filter::Filter;
use super::range::Range;
use super::repos::language_test;
use super::syntax::Term;
use super::text::Needle;
use super::{Found, Search};
use crate::records::{Account, Label, Repo, User};
use crate::{Result, Time, View};

pub fn accounts<'a>(view: &'a View, search: Search) -> Result<Found<Account<'a>>> {
    let filter = Filter::new(view, search)?;
    let users = view.db().users.iter().filter(|user| !user.is_bot()).map(Account::User);
    let accounts = filter.keep(users.chain(view.db().orgs.iter().map(Account::Org)))?;
    filter.finish(accounts, &["followers", "repositories", "joined"], |account, field, needles| {
        Ok(match field {
            None => score(needles, account.login()),
            Some("joined") => joined(account).0,
            Some("repositories") => owned(view, *account).count() as i64,
            Some(_) => 0,
        })
    })
}

fn joined(account: &Account) -> Time {
    match account {
        Account::User(user) => user.created_at,
        Account::Org(org) => org.created_at,
    }
}

fn owned<'a>(view: &'a View, account: Account<'a>) -> impl Iterator<Item = &'a Repo> {
    view.repos().filter(move |repo| repo.owner() == account.login())
}

impl<'a> Candidate<'a> for Account<'a> {
    const PLACES: &'static [&'static str] = &["login", "name", "email", "fullname"];

    fn needle(term: &Term) -> Needle {
        Needle::part(&term.text)
    }

    fn has(&self, _: &View, place: &str, needle: &Needle) -> Result<bool> {
        let text = match (place, self) {
            ("login", _) => Some(self.login()),
            ("email", Account::User(user)) => user.email.as_deref(),
            ("email", Account::Org(_)) => None,
            (_, Account::User(user)) => user.name.as_deref(),
            (_, Account::Org(org)) => org.name.as_deref(),
        };
        Ok(text.is_some_and(|text| needle.is_in(text)))
    }

    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>> {
        let view = context.view;
        let needle = Needle::words(value, true);
        Ok(Some(match (name, value.to_ascii_lowercase().as_str()) {
            ("type", "user") => Test::cheap(|account| matches!(account, Account::User(_))),
            ("type", "org" | "organization") => Test::cheap(|account| matches!(account, Account::Org(_))),
            ("is", _) => Test::never(),
            ("type", _) => return Err(bad_value(name, value)),
            ("user" | "org", _) => {
                let login = context.login(value)?;
                Test::cheap(move |account: &Self| account.login() == login)
            }
            ("fullname", _) => Test::dear(move |account: &Self| account.has(view, "name", &needle)),
            ("location", _) => Test::cheap(
                move |account| matches!(account, Account::User(User { location: Some(place), .. }) if needle.is_in(place)),
            ),
            ("created", _) => time_test(context.times(value)?, joined),
            ("language", _) => {
                let test = language_test(view, value, |repo: &&Repo| repo)?;
                Test::dear(move |account: &Self| {
                    owned(view, *account).try_fold(false, |found, repo| Ok(found || test.run(&repo)?))
                })
            }
            ("repos" | "followers", _) => {
                let range = Range::of_numbers(value)?;
                let is_repos = name == "repos";
                Test::cheap(move |account: &Self| range.has(if is_repos { owned(view, *account).count() } else { 0 }))
            }
            _ => return Ok(None),
        }))
    }
}

pub fn labels<'a>(view: &'a View, repo: &'a Repo, search: Search) -> Result<Found<&'a Label>> {
    let filter = Filter::new(view, search)?;
    let labels = filter.keep(&repo.labels)?;
    filter.finish(labels, &["created", "updated"], |label, field, needles| {
        Ok(match field {
            None => score(needles, &label.name),
            Some("created") => label.created_at.0,
            Some(_) => label.updated_at.0,
        })
    })
}

impl<'a> Candidate<'a> for &'a Label {
    const PLACES: &'static [&'static str] = &["name", "description"];

    fn needle(term: &Term) -> Needle {
        Needle::part(&term.text)
    }

    fn has(&self, _: &View, place: &str, needle: &Needle) -> Result<bool> {
        Ok(needle.is_in(if place == "name" { &self.name } else { self.description.as_deref().unwrap_or_default() }))
    }

    fn qualifier(_: &mut Context<'a>, _: &str, _: &str) -> Result<Option<Test<'a, Self>>> {
        Ok(None)
    }
}
