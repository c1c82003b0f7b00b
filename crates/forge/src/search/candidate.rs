//! What each kind of search provides, and the qualifiers that the kinds share.

use super::invalid;
use super::range::Range;
use super::syntax::{Expr, Term};
use super::text::Needle;
use crate::records::Repo;
use crate::{Error, Result, Time, View};

const NO_SUCH_SCOPE: &str = "The listed users and repositories cannot be searched either because the resources do not exist or you do not have permission to view them.";
const NO_SUCH_USER: &str = "The listed users cannot be searched either because the users do not exist or you do not have permission to view the users.";

type Check<'a, T> = dyn Fn(&T) -> Result<bool> + 'a;
type RepoCheck = Box<dyn Fn(&Repo) -> bool>;

pub struct Test<'a, T> {
    passes: Box<Check<'a, T>>,
    /// Whether it needs nothing loaded.
    pub is_cheap: bool,
    /// Whether all the candidates in one repository fare alike.
    pub is_about_repo: bool,
    /// Letters and digits, in lower case, without which no record passes.
    pub clue: Option<String>,
}

impl<'a, T: 'a> Test<'a, T> {
    pub fn cheap(passes: impl Fn(&T) -> bool + 'a) -> Self {
        Self {
            passes: Box::new(move |candidate| Ok(passes(candidate))),
            is_cheap: true,
            is_about_repo: false,
            clue: None,
        }
    }

    pub fn never() -> Self {
        Self::cheap(|_| false)
    }

    pub fn dear(passes: impl Fn(&T) -> Result<bool> + 'a) -> Self {
        Self { passes: Box::new(passes), is_cheap: false, is_about_repo: false, clue: None }
    }

    /// For a test that only records with `text` in them, in any case, can pass.
    pub fn needing(self, text: &str) -> Self {
        let longest = text.split(|character: char| !character.is_ascii_alphanumeric()).max_by_key(|run| run.len());
        Self { clue: longest.map(str::to_ascii_lowercase), ..self }
    }

    pub fn run(&self, candidate: &T) -> Result<bool> {
        (self.passes)(candidate)
    }

    pub fn any(tests: Vec<Self>) -> Self {
        let is_cheap = tests.iter().all(|test| test.is_cheap);
        let any = Expr::Any(tests.into_iter().map(Expr::Leaf).collect());
        Self {
            passes: Box::new(move |candidate| any.holds(&mut |test| test.run(candidate))),
            is_cheap,
            is_about_repo: false,
            clue: None,
        }
    }
}

/// Something that search finds.
pub trait Candidate<'a>: Sized + 'a {
    /// What `in:` can name. Without it, the first `USUAL_PLACES` are searched.
    const PLACES: &'static [&'static str];
    const USUAL_PLACES: usize = Self::PLACES.len();
    /// GitHub's qualifiers for this kind that standin lacks. One that ends in a dot is a prefix.
    const GAPS: &'static [&'static str] = &[];

    fn needle(term: &Term) -> Needle {
        Needle::words(&term.text, term.is_quoted)
    }

    /// Whether `needle` is in one of `PLACES`.
    fn has(&self, view: &View, place: &str, needle: &Needle) -> Result<bool>;

    /// A test for a word that also finds candidates in another way, as an issue's number does.
    fn word_test(_view: &'a View, _word: &str) -> Option<Test<'a, Self>> {
        None
    }

    /// The test for one value of a qualifier; none if this kind has no such qualifier.
    fn qualifier(context: &mut Context<'a>, name: &str, value: &str) -> Result<Option<Test<'a, Self>>>;
}

/// What qualifiers are worked out with.
pub struct Context<'a> {
    pub view: &'a View,
    /// Whether the term being read is one that results must not match.
    pub negated: bool,
    /// For each repository or owner that the query asks for, whether it exists.
    scopes: Vec<bool>,
    users: Vec<bool>,
}

impl<'a> Context<'a> {
    pub fn new(view: &'a View) -> Self {
        Self { view, negated: false, scopes: Vec::new(), users: Vec::new() }
    }

    /// What is wrong if none of the repositories, or none of the users, that were asked for exists.
    pub fn objection(&self) -> Option<&'static str> {
        let objections = [(&self.scopes, NO_SUCH_SCOPE), (&self.users, NO_SUCH_USER)];
        objections
            .into_iter()
            .find(|(named, _)| !named.is_empty() && !named.contains(&true))
            .map(|(_, message)| message)
    }

    pub fn times(&self, value: &str) -> Result<Range> {
        Range::of_times(value, self.view.now())
    }

    /// The login, as records have it, that `@me`, `app/name` or a name in any case stands for.
    pub fn login(&mut self, value: &str) -> Result<String> {
        let name = match (value, value.strip_prefix("app/")) {
            ("@me", _) => self.view.viewer()?.login.clone(),
            (_, Some(app)) => format!("{app}[bot]"),
            _ => value.trim_start_matches('@').to_owned(),
        };
        self.view.check_not_copilot(&name)?;
        let account = self.view.db().account(&name);
        if !self.negated {
            self.users.push(account.is_some() || value.starts_with("app/"));
        }
        Ok(account.map_or(name, |account| account.login().to_owned()))
    }

    /// The qualifiers about the repository that a candidate is in.
    pub fn repo_test<T: 'a>(
        &mut self,
        name: &str,
        value: &str,
        repo_of: fn(&T) -> &Repo,
    ) -> Result<Option<Test<'a, T>>> {
        let view = self.view;
        let word = value.to_ascii_lowercase();
        let (exists, test): (_, RepoCheck) = match (name, word.as_str()) {
            ("repo", _) => {
                let id =
                    value.split_once('/').and_then(|(owner, name)| view.repo(owner, name).ok()).map(|repo| repo.id);
                (Some(id.is_some()), Box::new(move |repo| Some(repo.id) == id))
            }
            ("user" | "org" | "owner", _) => {
                let owner = if value == "@me" { view.viewer()?.login.clone() } else { word };
                (
                    Some(view.db().account(&owner).is_some()),
                    Box::new(move |repo| repo.owner().eq_ignore_ascii_case(&owner)),
                )
            }
            ("is", "public") => (None, Box::new(|repo| !repo.private)),
            ("is", "private") => (None, Box::new(|repo| repo.private)),
            ("is", "internal") => (None, Box::new(|_| false)),
            ("is", "archived") => (None, Box::new(|repo| repo.archived_at.is_some())),
            ("archived", _) => {
                let wanted = truth(name, value)?;
                (None, Box::new(move |repo| repo.archived_at.is_some() == wanted))
            }
            _ => return Ok(None),
        };
        self.scopes.extend(exists.filter(|_| !self.negated));
        Ok(Some(Test { is_about_repo: true, ..Test::cheap(move |candidate| test(repo_of(candidate))) }))
    }

    /// The same for what is on the default branches, which takes `fork:` too.
    pub fn branch_test<T: 'a>(
        &mut self,
        name: &str,
        value: &str,
        repo_of: fn(&T) -> &Repo,
    ) -> Result<Option<Test<'a, T>>> {
        Ok(match (self.repo_test(name, value, repo_of)?, name, value) {
            (None, "fork", "true") => Some(Test::cheap(|_| true)),
            (None, "fork", "false") => Some(Test::cheap(move |candidate| repo_of(candidate).parent.is_none())),
            (None, "fork", "only") | (None, "is", "fork") => {
                Some(Test::cheap(move |candidate| repo_of(candidate).parent.is_some()))
            }
            (None, "is", _) => Some(Test::never()),
            (None, "fork", _) => return Err(bad_value(name, value)),
            (test, ..) => test,
        })
    }
}

pub fn truth(name: &str, value: &str) -> Result<bool> {
    value.to_ascii_lowercase().parse().map_err(|_| bad_value(name, value))
}

pub fn bad_value(name: &str, value: &str) -> Error {
    invalid(format!("\"{value}\" is not a value of the search qualifier \"{name}\"."))
}

/// How many of the query's words are in `text`.
pub fn score(needles: &[Needle], text: &str) -> i64 {
    needles.iter().map(|needle| i64::from(needle.is_in(text))).sum()
}

pub fn time_test<'a, T: 'a>(range: Range, time: fn(&T) -> Time) -> Test<'a, T> {
    Test::cheap(move |candidate| range.has_time(time(candidate)))
}
